"""The live voice. It is a character, the detectives' radio, and so each line ends with a beep."""

import io
import math
import wave
from array import array
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from culprit.speech.engine import ENGINE, RATE, VOICES, EngineError
from culprit.speech.lines import pieces

CACHED_PIECES = 12
LONGEST_PIECE_SECONDS = 15
_SAMPLE_BYTES = 2
_BLOCK = RATE // 100
_AUDIBLE = 150  # of 32,767
_MARGIN = 4 * _BLOCK  # keeps a soft start, such as the h of hamster
_PAUSE_SECONDS = 0.25
_BEEP_HZ, _BEEP_SECONDS, _BEEP_LEVEL = (1320, 990), 0.045, 1800


class Manner(NamedTuple):
    pitch: float
    pace: float
    clip_rate: float  # a recording is played this much higher, and so quicker too


HOST = Manner(1.0, 0.9, 1.0)
SUSPECTS = (
    Manner(1.25, 0.86, 1.14),
    Manner(1.5, 1.04, 1.3),
    Manner(0.76, 0.96, 0.94),
    Manner(1.38, 0.94, 1.22),
    Manner(1.12, 1.02, 1.07),
    Manner(0.87, 0.88, 1.0),
    Manner(0.66, 0.85, 0.88),
)


def manner_of(suspect: int | None) -> Manner:
    return SUSPECTS[suspect - 1] if suspect else HOST


def render(words: str, language: str, manner: Manner = HOST) -> Iterator[bytes]:
    """The line's samples, a piece at a time. Raises EngineError if the engine can say nothing."""
    said = pieces(words, language) if language in VOICES else []
    for index, piece in enumerate(said, 1):
        try:
            samples = _render_piece(piece, language, manner)
        except EngineError:
            check_engine(language)
            continue  # only these words were too much for it
        yield samples + (_beep() if index == len(said) else _silence(_PAUSE_SECONDS))


def check_engine(language: str) -> None:
    """Starts the engine if need be. Raises EngineError if it cannot say a word."""
    if language in VOICES and not ENGINE.samples("1", language, HOST.pitch, HOST.pace):
        raise EngineError("it makes no sound")


def as_wav(samples: bytes, rate: int = RATE, channels: int = 1) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((channels, _SAMPLE_BYTES, rate, 0, "NONE", ""))
        out.writeframes(samples)
    return file.getvalue()


@lru_cache(maxsize=CACHED_PIECES)
def _render_piece(piece: str, language: str, manner: Manner) -> bytes:
    """Without the engine's silence at either end, so that every call starts at once."""
    made = ENGINE.samples(piece, language, manner.pitch, manner.pace)
    samples = array("h", made)[: LONGEST_PIECE_SECONDS * RATE]
    blocks = range(0, len(samples), _BLOCK)

    def is_audible(at: int) -> bool:
        return max(samples[at : at + _BLOCK]) > _AUDIBLE

    first = next(filter(is_audible, blocks), 0)
    last = next(filter(is_audible, reversed(blocks)), 0)
    return samples[max(0, first - _MARGIN) : last + _MARGIN].tobytes()


def _silence(seconds: float) -> bytes:
    return bytes(_SAMPLE_BYTES * round(seconds * RATE))


@cache
def _beep() -> bytes:
    count = round(_BEEP_SECONDS * RATE)
    tones = (
        _BEEP_LEVEL * math.sin(math.pi * at / count) * math.sin(2 * math.pi * hz * at / RATE)
        for hz in _BEEP_HZ
        for at in range(count)
    )
    return _silence(0.08) + array("h", map(round, tones)).tobytes()
