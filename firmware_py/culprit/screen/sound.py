"""Plays the sounds. With no audio device it keeps trying, in silence."""

import io
import logging
import math
import os
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

import pygame

from culprit.devices import speakers
from culprit.folders import asset
from culprit.games.plugin import Event
from culprit.speech.radio import as_wav

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 30.0
_LOOK_SECONDS = 2.0
_BUFFER_FRAMES = 512
_DRUM_CHANNEL, _VOICE_CHANNEL = 0, 1

_FOR_SEAT = frozenset({"joined", "returned", "robot", "claimed", "queued", "buzzed", "in-line"})
_MISSES = frozenset(
    {"too-slow", "wrong-card", "lacks-pet", "false-start", "lapsed"}
    | {"caught", "fell-for-dog", "robbed", "robbed-by-blame"}
)
_CUES = {
    "played": "accept",
    "laid": "accept",
    "coloured": "accept",
    "taught": "accept",
    "sticker": "click",
    "guessed": "accept",
    "kept-secret": "accept",
    "answering": "race",
    "point": "star",
    "photo": "camera",
    "prove": "prove",
    "dog": "woof",
    "practised": "right",
    "team-won": "poop",
    "team-lost": "wrong",
    "spared": "hint",
    "award": "star",
    "drumroll": "drumroll",
    "unanswered": "poop",
    "last-hand": "poop",
    "dealt": "flip",
    "started": "flip",
    "limit": "limit",
    "hint": "hint",
    "supposed": "flip",
    "accusing": "race",
    "solved": "right",
    "failed": "wrong",
}


def cue_for(event: Event) -> str:
    if event.what in _FOR_SEAT:
        return f"seat-{event.seat}"
    if event.trouble:
        return "miss" if event.what in _MISSES else "refuse"
    return _CUES.get(event.what, "")


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self.output = "auto"
        self.works = False
        self.fault = ""  # why no device would open
        self.openings = 0  # a sound serves only the device that it was made for
        self._decoding, self._mixer = threading.Lock(), threading.Lock()
        self._waiting: deque[Callable[[], object]] = deque()
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._unloaded: list[str] = []
        self._owners_device = os.environ.get("AUDIODEV")
        self._devices: list[str] = []  # to try, best first
        self._looked_at, self._looked_for = -math.inf, self.output
        self._retry_at = 0.0
        self._patience = _FIRST_RETRY_SECONDS

    def attend(self, now: float) -> bool:
        """Do one small job: open the best device, or load a sound. False if there is none."""
        if now - self._looked_at >= _LOOK_SECONDS or self.output != self._looked_for:
            self._look(now)
        if not self.works and now >= self._retry_at:
            self._open(now)
        elif self._unloaded:
            if sound := self._load(name := self._unloaded.pop()):
                self._sounds[name] = sound
        else:
            return False
        return True

    def close(self) -> None:
        """SDL never reopens a device that it has dropped. Sounds are in that device's format."""
        with self._decoding, self._mixer:
            self._waiting.clear()
            self.works, self._sounds, self._unloaded = False, {}, []
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if self.volume and (sound := self._sounds.get(name)):
            # A drumroll is out of date once the token comes.
            self._play(sound, _DRUM_CHANNEL if name in ("drumroll", "poop") else None)

    def play_speech(self, sound: pygame.mixer.Sound) -> None:
        if self.works:
            self._play(sound, _VOICE_CHANNEL)

    def stop_speech(self) -> None:
        if self.works:
            self._ask_mixer(pygame.mixer.Channel(_VOICE_CHANNEL).stop)

    def decode(self, file: bytes, rate: float = 1.0) -> pygame.mixer.Sound | None:
        """A WAV or Ogg file, played at that rate. This alone may be called from any thread."""
        try:
            with self._decoding:
                if not self.works:
                    return None
                is_ogg = file.startswith(b"OggS")
                return _pitched(self._read_ogg(file) if is_ogg else _read_wav(file), rate)
        except (pygame.error, OSError) as error:
            log.warning("Cannot read a recording: %s", error)
            return None

    def _read_ogg(self, file: bytes) -> pygame.mixer.Sound:
        """SDL reads Ogg with its mixer locked. Reading through Python then could deadlock."""
        try:
            with tempfile.NamedTemporaryFile(buffering=0) as copy, self._mixer:
                copy.write(file)
                return pygame.mixer.Sound(copy.name)
        finally:
            self._ask_mixer()

    def _play(self, sound: pygame.mixer.Sound, channel: int | None) -> None:
        sound.set_volume(self.volume)
        play = sound.play if channel is None else partial(pygame.mixer.Channel(channel).play, sound)
        self._ask_mixer(play)

    def _ask_mixer(self, *requests: Callable[[], object]) -> None:
        """No frame waits while the mixer reads Ogg: the reading thread does these afterwards."""
        self._waiting.extend(requests)
        while self._waiting and self._mixer.acquire(blocking=False):
            try:
                while self._waiting:
                    self._waiting.popleft()()
            finally:
                self._mixer.release()

    def _look(self, now: float) -> None:
        """SDL's ALSA driver does not tell of a speaker or a screen that is plugged in later."""
        self._looked_at, self._looked_for = now, self.output
        own = self._owners_device
        devices = [own] if own and self.output == "auto" else speakers.devices_to_try(self.output)
        if devices != self._devices:
            self._devices, self._retry_at = devices, now
            self.close()

    def _open(self, now: float) -> None:
        first = self._patience == _FIRST_RETRY_SECONDS
        causes: list[str] = []
        for device in self._devices:
            try:
                with nullcontext() if first else _alsa_hushed(), _as_default(device):
                    pygame.mixer.init(44100, -16, 2, _BUFFER_FRAMES)
            except pygame.error as error:
                if first:
                    log.warning("No sound yet from %s: %s", device or "the default device", error)
                causes.append(str(error))
                continue
            pygame.mixer.set_reserved(2)
            self.openings += 1
            self.works, self.fault, self._patience = True, "", _FIRST_RETRY_SECONDS
            self._retry_at = now + self._patience  # in case it fails again at once
            self._unloaded = [it.stem for it in asset("sounds").glob("*.wav")]
            return
        self.fault = next(iter(causes), "")
        self._retry_at = now + self._patience
        self._patience = min(2 * self._patience, _LONGEST_RETRY_SECONDS)

    def _load(self, name: str) -> pygame.mixer.Sound | None:
        try:
            return pygame.mixer.Sound(asset("sounds", f"{name}.wav"))
        except (pygame.error, OSError) as error:
            log.warning("Cannot load the sound %s: %s", name, error)
            return None


def _read_wav(file: bytes) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(file=io.BytesIO(file))


def _pitched(sound: pygame.mixer.Sound, pitch: float) -> pygame.mixer.Sound:
    """Told that the samples have another rate, SDL resamples them: quicker and higher, or lower."""
    if pitch == 1 or not (mixer := pygame.mixer.get_init()):
        return sound
    rate, _, channels = mixer
    return _read_wav(as_wav(sound.get_raw(), round(rate * pitch), channels))


@contextmanager
def _as_default(device: str) -> Iterator[None]:
    kept = os.environ.pop("AUDIODEV", None)
    os.environ.update({"AUDIODEV": device} if device else {})
    try:
        yield
    finally:
        os.environ.pop("AUDIODEV", None)
        os.environ.update({"AUDIODEV": kept} if kept else {})


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """ALSA writes to standard error at every failed try, which would fill the journal all day."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
