"""Says one line at a time: a recording of its words if there is one, and otherwise the live voice.

A thread makes the sound, so that no frame waits for it. Only the screen's thread plays it.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from msgspec import Struct, field
from pygame.mixer import Sound

from culprit.folders import data_folder
from culprit.games.pets.cards import PETS
from culprit.screen.sound import Speaker
from culprit.speech import radio
from culprit.speech.clips import clip_name, named_lines, read_clip
from culprit.speech.engine import EngineError
from culprit.speech.lines import seconds_to_say

log = logging.getLogger(__name__)

_BREATH_SECONDS = 0.3  # between lines


class _Line(Struct):
    quiet_until: float  # with no sound, it lasts as long as it takes to read
    parts: deque[Sound] = field(default_factory=deque)
    is_made: bool = False
    sounds_until: float | None = None


class Voice:
    def __init__(self, speaker: Speaker, wake: Callable[[], object]) -> None:
        """`wake` is called from the thread when `step` has something new to do."""
        self._speaker, self._wake = speaker, wake
        self.fault = ""  # why the engine can say nothing
        self._language, self._made_for = "en", ("en", 0, 0)
        self._line: _Line | None = None
        self._calls: dict[str, list[Sound]] = {}  # empty until it is made
        self._thread = ThreadPoolExecutor(1, "voice")

    def follow(self, language: str, revision: int) -> None:
        """`revision` rises when the owner adds a voice or removes one."""
        made_for = (language, revision, self._speaker.openings)
        if made_for != self._made_for:
            self._language, self._made_for, self._calls = language, made_for, {}
            self.stop()
            if self._speaker.works:
                self.keep_ready(named_lines(language)[pet] for pet in PETS)
                self._in_thread(partial(self._check_engine, language))
        if self._line and not self._speaker.volume:
            self._speaker.stop_speech()

    def keep_ready(self, calls: Iterable[str]) -> None:
        for words in calls:
            if self._speaker.works and words not in self._calls:
                self._calls[words] = []
                sounds = self._sounds(words, clip_name(words, self._language), self._language)
                self._in_thread(partial(self._keep, self._calls, words, sounds))

    def say(self, words: str, now: float, suspect: int | None = None, call: bool = False) -> None:
        """Cuts off the last line. A call sounds at once, or else the race opens with a signal."""
        self.stop()
        self._line = line = _Line(now + seconds_to_say(words), is_made=True)
        if not (self._speaker.works and self._speaker.volume):
            return
        if not call:
            line.is_made = False
            sounds = self._sounds(words, clip_name(words, self._language), self._language, suspect)
            self._in_thread(partial(self._make, line, sounds))
        elif ready := self._calls.get(words):
            line.parts += ready
            self.step(now)
        else:
            self._speaker.play("race")
            self.keep_ready([words])

    def stop(self) -> None:
        if self._line:
            self._line = None
            self._speaker.stop_speech()

    @property
    def is_busy(self) -> bool:
        return self._line is not None

    def step(self, now: float) -> float | None:
        """Play the line's next part, or end the line. Returns when to be called again."""
        if (line := self._line) is None:
            return None
        if line.sounds_until is not None and now < line.sounds_until:
            return line.sounds_until
        is_made = line.is_made  # read first, since the thread may add a last part meanwhile
        if line.parts:
            self._speaker.play_speech(part := line.parts.popleft())
            line.sounds_until = now + part.get_length()
            return line.sounds_until
        if not is_made:
            return None
        ends = line.sounds_until + _BREATH_SECONDS if line.sounds_until else line.quiet_until
        if now < ends:
            return ends
        self._line = None
        return None

    def _in_thread(self, job: Callable[[], None]) -> None:
        def run() -> None:
            try:
                job()
            except EngineError as error:
                self.fault = str(error)
            except Exception:
                log.exception("A line could not be made")
            self._wake()

        self._thread.submit(run)

    # The rest runs in the thread.

    def _sounds(
        self, words: str, name: str, language: str, suspect: int | None = None
    ) -> Iterator[Sound]:
        manner, decode = radio.manner_of(suspect), self._speaker.decode
        clip = read_clip(data_folder(), language, name)
        if clip and (recorded := decode(clip, manner.clip_rate)):
            yield recorded
            return
        if self.fault:
            self._check_engine(language)
        for samples in radio.render(words, language, manner):
            if sound := decode(radio.as_wav(samples)):
                yield sound

    def _make(self, line: _Line, sounds: Iterator[Sound]) -> None:
        try:
            while line is self._line and (sound := next(sounds, None)):
                line.parts.append(sound)
                self._wake()
        finally:
            line.is_made = True

    def _keep(self, calls: dict[str, list[Sound]], words: str, sounds: Iterator[Sound]) -> None:
        """A call that cannot be made now is tried again when it is needed."""
        try:
            calls[words] = list(sounds)
        finally:
            if not calls[words]:
                del calls[words]

    def _check_engine(self, language: str) -> None:
        radio.check_engine(language)
        self.fault = ""
