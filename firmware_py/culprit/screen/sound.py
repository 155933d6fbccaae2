"""Plays the sounds and the spoken calls. With no audio device it keeps trying, in silence."""

import io
import logging
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import pygame

from culprit.devices import speakers
from culprit.folders import asset, data_folder
from culprit.games.pets.cards import PETS
from culprit.games.plugin import Event
from culprit.text.speech import clip_name, read_clip

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 2.0
_LONGEST_RETRY_SECONDS = 30.0
_LOOK_SECONDS = 2.0
_BUFFER_FRAMES = 512

# Clips that no race waits for are read when they are played, and take no memory meanwhile.
_CALLS = tuple(f"voice/{pet}" for pet in PETS)
_CHANTS = tuple(f"voice/chant-{pet}" for pet in PETS)

_FOR_SEAT = frozenset({"joined", "returned", "robot", "claimed", "queued", "buzzed", "in-line"})
_MISSES = frozenset({"too-slow", "wrong-card", "lacks-pet", "false-start", "lapsed"})
_CUES = {
    "played": "accept",
    "laid": "accept",
    "coloured": "accept",
    "taught": "accept",
    "sticker": "click",
    "guessed": "accept",
    "photo": "camera",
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
    if event.what == "accused":
        return f"voice/{event.about}"
    if event.what == "begun":
        return f"voice/crime-{event.about}"
    return _CUES.get(event.what, "")


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self.output = "auto"
        self.works = False
        self.has_voice = True
        self._voice = ("en", 0)
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._unloaded: list[str] = []
        self._owners_device = os.environ.get("AUDIODEV")
        self._devices: list[str] = []  # to try, best first
        self._looked_at, self._looked_for = -math.inf, self.output
        self._retry_at = 0.0
        self._patience = _FIRST_RETRY_SECONDS

    def use_voice(self, language: str, revision: int) -> None:
        """`revision` rises when the owner adds a voice or removes one."""
        if self._voice != (language, revision):
            self._voice = (language, revision)
            self.has_voice = read_clip(data_folder(), language, _CALLS[0]) is not None
            for name in (*_CALLS, *_CHANTS):
                self._sounds.pop(name, None)
            self._unloaded += [*_CHANTS, *_CALLS] if self.works else []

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
        self.works, self._sounds, self._unloaded = False, {}, []
        pygame.mixer.quit()

    def play(self, name: str) -> None:
        """A name with no sound, such as an owner's own crime, is only shown."""
        if not (self.volume and self.works):
            return
        sound = self._sounds.get(name) or (self._load(name) if "/" in name else None)
        # With no voice, a race still opens with a sound, and the picture names the pet.
        if sound := sound or (self._sounds.get("race") if name in _CALLS else None):
            sound.set_volume(self.volume)
            # A call or a drumroll is out of date once the next one, or the token, comes.
            if name.startswith("voice/") or name in ("drumroll", "poop"):
                pygame.mixer.Channel(0).play(sound)
            else:
                sound.play()

    def can_say(self, words: str) -> bool:
        return read_clip(data_folder(), self._voice[0], clip_name(words)) is not None

    def speak(self, words: str, pitch: float = 1.0) -> None:
        """Cuts off whatever is being said. A clip is held only for as long as it plays."""
        if not self.works:
            return
        pygame.mixer.Channel(0).stop()
        if self.volume and words and (clip := self._load(clip_name(words))):
            sound = _pitched(clip, pitch)
            sound.set_volume(self.volume)
            pygame.mixer.Channel(0).play(sound)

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
        for device in self._devices:
            try:
                with nullcontext() if first else _alsa_hushed(), _as_default(device):
                    pygame.mixer.init(44100, -16, 2, _BUFFER_FRAMES)
            except pygame.error as error:
                if first:
                    log.warning("No sound yet from %s: %s", device or "the default device", error)
                continue
            pygame.mixer.set_reserved(1)
            self.works, self._patience = True, _FIRST_RETRY_SECONDS
            self._retry_at = now + self._patience  # in case it fails again at once
            self._unloaded = [*_CHANTS, *_CALLS, *(it.stem for it in asset("sounds").glob("*.wav"))]
            return
        self._retry_at = now + self._patience
        self._patience = min(2 * self._patience, _LONGEST_RETRY_SECONDS)

    def _load(self, name: str) -> pygame.mixer.Sound | None:
        try:
            if "/" not in name:
                return pygame.mixer.Sound(asset("sounds", f"{name}.wav"))
            clip = read_clip(data_folder(), self._voice[0], name)
            return pygame.mixer.Sound(file=io.BytesIO(clip)) if clip else None
        except (pygame.error, OSError) as error:
            log.warning("Cannot load the sound %s: %s", name, error)
            return None


def _pitched(sound: pygame.mixer.Sound, pitch: float) -> pygame.mixer.Sound:
    """Told that the samples have another rate, SDL resamples them: quicker and higher, or lower."""
    import wave

    if pitch == 1 or not (mixer := pygame.mixer.get_init()):
        return sound
    rate, bits, channels = mixer
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((channels, abs(bits) // 8, round(rate * pitch), 0, "NONE", ""))
        out.writeframes(sound.get_raw())
    file.seek(0)
    return pygame.mixer.Sound(file=file)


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
