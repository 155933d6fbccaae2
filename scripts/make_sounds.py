"""Synthesise the table's sounds into assets/sounds: `python -m scripts.make_sounds`.

Only the standard library is needed, and the noise is seeded. Most notes lie in C major, so that
sounds which overlap agree, and little lies below 200 Hz, which a small speaker cannot play.
"""

import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from itertools import accumulate
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "assets" / "sounds"
RATE = 22_050
LOUDNESS_DB = -18.0  # of the loudest tenth of a second
CEILING = 0.7  # leaves room for a second sound on top
# These come many times a minute, or lie under other things.
SOFTER_DB = {"click": -9.0, "flip": -5.0, "count": -3.0, "drumroll": -2.0}

Samples = list[float]
# Each partial is a multiple of the pitch, a strength, and how much faster it dies away.
Timbre = Sequence[tuple[float, float, float]]

MARIMBA: Timbre = ((1, 1, 1), (4, 0.3, 3), (9.2, 0.06, 6))
BELL: Timbre = ((1, 1, 1), (2, 0.3, 1.5), (2.76, 0.2, 2.5), (5.4, 0.06, 4))
WOOD: Timbre = ((1, 1, 1), (1.58, 0.4, 1.5), (2.6, 0.25, 2))
FLUTE: Timbre = ((1, 1, 1), (2, 0.12, 1), (3, 0.04, 1))
REED: Timbre = tuple((n, 1 / n, 1) for n in (1, 3, 5, 7))
BRASS: Timbre = tuple((n, 1 / n**1.1, 1 + n / 6) for n in range(1, 9))


def hertz(note: str) -> float:
    step = "C.D.EF.G.A.B".index(note[0]) - note.count("b") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** ((step - 9) / 12)


def tone(pitch: Callable[[float], float], seconds: float, timbre: Timbre, decay: float) -> Samples:
    """A note whose pitch is a function of time. Its edges are rounded so that it does not tick."""
    samples, phase = [], 0.0
    for index in range(round(seconds * RATE)):
        time = index / RATE
        frequency = pitch(time)
        phase += math.tau * frequency / RATE
        level = sum(
            strength * math.exp(-time * decay * haste) * math.sin(phase * multiple)
            for multiple, strength, haste in timbre
            if frequency * multiple < RATE * 0.45
        )
        samples.append(level * min(1, time / 0.002, (seconds - time) / (seconds * 0.25)))
    return samples


def note(name: str, seconds: float, timbre: Timbre, decay: float) -> Samples:
    frequency = hertz(name)
    return tone(lambda _: frequency, seconds, timbre, decay)


def slide(start: str, end: str, seconds: float, timbre: Timbre, decay: float) -> Samples:
    low, high = hertz(start), hertz(end)
    return tone(lambda time: low * (high / low) ** (time / seconds), seconds, timbre, decay)


def rustle(seed: int, seconds: float, centre: float, decay: float) -> Samples:
    """Noise through a band-pass filter: paper, snares and cymbals."""
    chance = random.Random(seed)
    tuning = 2 * math.sin(math.pi * centre / RATE)
    samples, low, band = [], 0.0, 0.0
    for index in range(round(seconds * RATE)):
        time = index / RATE
        low += tuning * band
        band += tuning * (chance.uniform(-1, 1) - low - 0.8 * band)
        samples.append(band * math.exp(-time * decay) * min(1, (seconds - time) / 0.01))
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its gain and its samples."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += gain * sample
    return total


def tune(notes: str, beat: float, ring: float, timbre: Timbre, decay: float) -> Samples:
    played = (note(name, ring, timbre, decay) for name in notes.split())
    return mix(*((index * beat, 1, samples) for index, samples in enumerate(played)))


def boing() -> Samples:
    def pitch(time: float) -> float:
        return (230 + 520 * time) * (1 + 0.22 * math.sin(math.tau * 19 * time))

    return tone(pitch, 0.36, BRASS[:3], 5)


def drumroll() -> Samples:
    chance = random.Random(1)
    strokes = []
    for index in range(64):
        time = index * 2.91 / 63
        gain = (0.35 + 0.65 * (time / 3) ** 1.5) * chance.uniform(0.85, 1) * (1 - index % 2 * 0.2)
        strokes.append((time, gain, rustle(index, 0.09, 2300, 38)))
        strokes.append((time, gain * 0.45, slide("C4", "G3", 0.07, WOOD, 45)))
    return mix(*strokes)


def poop() -> Samples:
    """A toy raspberry, a falling whistle and a plop."""

    def flutter(time: float) -> float:
        return (135 - 130 * time) * (1 + 0.16 * math.sin(math.tau * 27 * time))

    lips = tuple((n, 1 / (1 + abs(n - 4) * 0.6), 1) for n in range(1, 13))
    return mix(
        (0, 0.4, tone(flutter, 0.38, lips, 1.5)),
        (0.4, 0.35, slide("G6", "G5", 0.3, FLUTE, 1)),
        (0.72, 1.2, slide("A3", "A5", 0.12, FLUTE, 14)),
    )


def fanfare() -> Samples:
    chord = [(0.72, 0.5, note(name, 0.95, BRASS, 1.8)) for name in ("C4", "G4", "E5", "C6")]
    return mix(
        (0, 1, tune("G4 C5 E5 G5", 0.12, 0.13, BRASS, 3)),
        (0.6, 1, note("E5", 0.12, BRASS, 3)),
        *chord,
        (0.72, 0.25, rustle(2, 0.9, 3400, 5)),
        (0.84, 0.3, tune("C6 E6 G6 C7", 0.08, 0.6, BELL, 6)),
    )


# The seats differ in instrument, rhythm and register at once: ding, honk-honk, boing, a bird,
# three knocks and a zap.
SOUNDS: dict[str, Callable[[], Samples]] = {
    "seat-1": lambda: note("C6", 0.5, BELL, 7),
    "seat-2": lambda: mix(*((0, 1, tune(n, 0.15, 0.11, REED, 2)) for n in ("E4 E4", "G4 G4"))),
    "seat-3": boing,
    "seat-4": lambda: mix(*((t, 1, slide("E6", "D7", 0.09, FLUTE, 4)) for t in (0, 0.13))),
    "seat-5": lambda: tune("G5 D5 G5", 0.085, 0.12, WOOD, 32),
    "seat-6": lambda: slide("C6", "C4", 0.32, REED[:2], 1),
    "accept": lambda: tune("G5 C6", 0.06, 0.22, MARIMBA, 16),
    "refuse": lambda: tune("D4 Bb3", 0.11, 0.13, REED[:3], 10),
    "miss": lambda: slide("A4", "A3", 0.36, BRASS[:4], 3),
    "race": lambda: mix(*((0, 1, note(n, 0.26, FLUTE, 7)) for n in ("G5", "C6", "E6"))),
    "click": lambda: note("C6", 0.04, WOOD, 90),
    "count": lambda: note("G5", 0.13, FLUTE, 6),
    "flip": lambda: mix((0, 1, rustle(3, 0.12, 1500, 22)), (0.07, 1, rustle(4, 0.08, 2800, 55))),
    "limit": lambda: tune("E5 C5", 0.26, 0.7, BELL, 5),
    "right": lambda: tune("C5 E5 G5 C6 E6", 0.085, 0.6, BELL, 6),
    "wrong": lambda: mix(
        (0, 1, tune("E4 Eb4", 0.24, 0.22, BRASS[:5], 2)),
        (0.48, 1, slide("D4", "C4", 0.55, BRASS[:5], 2)),
    ),
    "drumroll": drumroll,
    "poop": poop,
    "win": fanfare,
    "hint": lambda: tune("D5 A5 D6", 0.1, 0.4, MARIMBA, 9),
    "camera": lambda: mix(
        (0, 1, rustle(5, 0.05, 3000, 40)),
        (0.07, 1, rustle(6, 0.06, 2000, 40)),
        (0.07, 0.8, slide("G6", "C7", 0.25, FLUTE, 6)),
    ),
    "prove": lambda: tune("A5 E6 A5 E6", 0.06, 0.07, REED[:3], 4),
    "woof": lambda: mix(*((t, 1, slide("A4", "B3", 0.11, BRASS, 9)) for t in (0, 0.17))),
    "star": lambda: tune("E6 G6 C7", 0.045, 0.4, BELL, 10),
}


def loudness_db(samples: Sequence[float]) -> float:
    """The RMS level of the loudest tenth of a second, below full scale."""
    window = RATE // 10
    energy = [0.0, *accumulate(sample * sample for sample in [*samples, *[0.0] * window])]
    loudest = max(late - early for early, late in zip(energy, energy[window:], strict=False))
    return 10 * math.log10(loudest / window)


def render(name: str) -> list[int]:
    samples = SOUNDS[name]()
    wanted = LOUDNESS_DB + SOFTER_DB.get(name, 0)
    gain = min(10 ** ((wanted - loudness_db(samples)) / 20), CEILING / max(map(abs, samples)))
    return [round(sample * gain * 32767) for sample in samples]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in SOUNDS:
        samples = render(name)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
        print(f"{name}: {len(samples) / RATE:.2f} s")


if __name__ == "__main__":
    main()
