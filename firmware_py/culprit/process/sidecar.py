"""Keeps a helper process running beside the table for as long as it is wanted."""

import logging
import os
import sys
import threading
from collections.abc import Sequence
from time import monotonic
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from subprocess import Popen

log = logging.getLogger(__name__)

_FIRST_WAIT_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 30.0
_STEADY_SECONDS = 10.0


class Sidecar:
    """Its standard input closes when the table ends, however it ends, and it must then stop."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._command = [sys.executable, "-m", "culprit", *arguments, "--with-table"]
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._keep, name=arguments[0], daemon=True)
        self._process: Popen[bytes] | None = None

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._ended.set()
        if self._process:
            self._process.terminate()

    def _keep(self) -> None:
        import subprocess

        wait = _FIRST_WAIT_SECONDS
        while not self._ended.is_set():
            began = monotonic()
            # In a session of its own, so that Ctrl+C reaches only the table.
            with subprocess.Popen(
                self._command, stdin=subprocess.PIPE, start_new_session=True
            ) as process:
                self._process = process
                status = process.wait()
            steady = monotonic() - began > _STEADY_SECONDS
            wait = _FIRST_WAIT_SECONDS if steady else min(2 * wait, _LONGEST_WAIT_SECONDS)
            if not self._ended.wait(wait):
                log.warning("%s ended with status %s, and starts again", self._command[3], status)


def end_with_the_table() -> None:
    """For the helper process itself."""

    def watch() -> None:
        os.read(0, 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
