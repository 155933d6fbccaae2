"""Has SVOX Pico say one sentence. Pico runs in a process of its own, which is started on demand."""

import json
import logging
import subprocess
import sys
import threading
from contextlib import suppress

from culprit.speech import engine_process

log = logging.getLogger(__name__)

RATE = 16_000  # of the samples, which are mono and of 16 bits
VOICES = {"de": "de-DE", "en": "en-US", "es": "es-ES", "fr": "fr-FR", "it": "it-IT"}
_VOLUME = 0.6  # at 1, Pico clips its own peaks


class EngineError(Exception):
    """The message is the cause, in the engine's own words."""


class Engine:
    def __init__(self) -> None:
        self.command = [sys.executable, "-P", engine_process.__file__]
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def samples(self, sentence: str, language: str, pitch: float, pace: float) -> bytes:
        """Tries twice, since the process may have been killed while it was idle."""
        request = {"text": sentence, "voice": VOICES[language], "pitch": pitch, "speed": pace}
        line = json.dumps({**request, "volume": _VOLUME}).encode() + b"\n"
        with self._lock:
            for _ in range(2):
                try:
                    return self._exchange(line)
                except (OSError, EOFError) as error:
                    cause = self.close() or str(error)
        log.warning("The speech engine failed: %s", cause)
        raise EngineError(cause)

    def close(self) -> str:
        """Gives the last line that the process wrote about an error, if it wrote any."""
        process, self._process = self._process, None
        if process is None:
            return ""
        with suppress(OSError):
            _, errors = process.communicate()
            return errors.decode(errors="replace").strip().rpartition("\n")[2]
        return ""

    def _exchange(self, request: bytes) -> bytes:
        pipe = subprocess.PIPE
        # In a session of its own, Ctrl-C does not reach it. It ends when its input closes.
        self._process = process = self._process or subprocess.Popen(
            self.command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        assert process.stdin and process.stdout
        process.stdin.write(request)
        process.stdin.flush()
        header = process.stdout.read(engine_process.LENGTH_BYTES)
        samples = process.stdout.read(length := int.from_bytes(header))
        if len(header) < engine_process.LENGTH_BYTES or len(samples) < length:
            raise EOFError("it crashed or hung")
        return samples


ENGINE = Engine()
