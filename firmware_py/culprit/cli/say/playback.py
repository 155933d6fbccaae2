"""SDL, in a process of its own, since a command that draws nothing does not import pygame."""

import os
import subprocess
import sys

from culprit.devices.speakers import devices_to_try
from culprit.errors import InputError
from culprit.settings.model import Sound
from culprit.speech import radio
from culprit.speech.engine import RATE

_OPEN = f"""
import io, sys, pygame
try:
    pygame.mixer.init({RATE}, -16, 1, allowedchanges=0)
    sound = pygame.mixer.Sound(file=io.BytesIO(sys.stdin.buffer.read()))
except pygame.error as error:
    sys.exit(str(error))
"""
_DECODE = _OPEN + "sys.stdout.buffer.write(sound.get_raw())"
_PLAY = _OPEN + "sound.set_volume({}); sound.play(); pygame.time.wait({})"
_SPARE_SECONDS = 20


def decode(clip: bytes) -> bytes:
    """An Ogg clip's samples, or none if it is damaged."""
    return _with_sdl(_DECODE, clip, SDL_AUDIODRIVER="dummy").stdout


def play(samples: bytes, sound: Sound) -> None:
    if sound.mute or not sound.volume:
        raise InputError("The sound is silenced in the settings (sound.mute, sound.volume).")
    seconds = len(samples) / 2 / RATE + 0.3
    script = _PLAY.format((sound.volume / 100) ** 2, round(seconds * 1000))
    own = os.environ.get("AUDIODEV") if sound.output == "auto" else None
    causes = []
    for device in [own] if own else devices_to_try(sound.output):
        chosen = {"AUDIODEV": device} if device else {}
        played = _with_sdl(script, radio.as_wav(samples), seconds, **chosen)
        if played.returncode == 0:
            return
        causes.append(played.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    raise InputError(f"No speaker opens ({causes[0]}). Use --out FILE.wav to write the speech.")


def _with_sdl(
    script: str, file: bytes, seconds: float = 0, /, **environment: str
) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            [sys.executable, "-P", "-c", script],
            input=file,
            capture_output=True,
            env={**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1", **environment},
            timeout=seconds + _SPARE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise InputError("The sound driver does not answer.") from None
