import math
from array import array
from itertools import combinations, pairwise

import pygame
import pytest

from culprit.folders import asset
from culprit.games.pets.cards import PETS
from culprit.games.pets.state import CRIMES
from culprit.games.seats import SEATS
from scripts import make_sounds, make_voice
from scripts.make_sounds import RATE, loudness_db
from tests.support.sweeps import sweep

SOUNDS = [f"sounds/{name}.wav" for name in make_sounds.SOUNDS]
CLIPS = [f"voice/{name}.ogg" for name in make_voice.LINES]


@pytest.fixture(scope="module", autouse=True)
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    yield
    pygame.mixer.quit()


def heard(file):
    """The samples that pygame would play, from -1 to 1."""
    return [sample / 32768 for sample in array("h", pygame.mixer.Sound(asset(file)).get_raw())]


def pitch(samples):
    """In octaves, from how often the start of a sound crosses zero."""
    start = samples[: RATE // 12]
    return math.log2(sum(a * b < 0 for a, b in pairwise(start)))


def rhythm(samples):
    """The level of each 20 ms of the first half second, as a share of the loudest."""
    step = RATE // 50
    levels = [max(map(abs, samples[at : at + step]), default=0) for at in range(0, RATE // 2, step)]
    return [level / max(levels) for level in levels]


def test_every_file_comes_from_a_script():
    files = [path for folder in ("sounds", "voice") for path in asset(folder).iterdir()]
    assert {f"{path.parent.name}/{path.name}" for path in files} == {*SOUNDS, *CLIPS}


@pytest.mark.parametrize("name", sweep(make_sounds.SOUNDS, quick=[*make_sounds.SOUNDS][:3]))
def test_the_script_reproduces_the_sound(name):
    stored = [sample * 32768 for sample in heard(f"sounds/{name}.wav")]
    # Another machine's sine may round the other way.
    assert max(abs(a - b) for a, b in zip(stored, make_sounds.render(name), strict=True)) <= 1


@pytest.mark.parametrize("file", SOUNDS + CLIPS)
def test_it_starts_at_once_never_clips_and_ends_quietly(file):
    samples = heard(file)
    peak = max(map(abs, samples))
    assert max(map(abs, samples[: RATE // 50])) > peak / 100
    assert peak < 0.95
    assert abs(samples[-1]) < 0.01


@pytest.mark.parametrize("group", ["sounds", "voice"])
def test_loudness_is_even(group):
    softer = {f"sounds/{name}.wav" for name in make_sounds.SOFTER_DB}
    files = [file for file in SOUNDS + CLIPS if file.startswith(group) and file not in softer]
    levels = [loudness_db(heard(file)) for file in files]
    assert max(levels) - min(levels) < 2


@pytest.mark.parametrize("seats", list(combinations(SEATS, 2)), ids=str)
def test_two_seats_differ_in_pitch_or_rhythm(seats):
    one, other = (heard(f"sounds/seat-{seat}.wav") for seat in seats)
    assert abs(pitch(one) - pitch(other)) > 0.5 or math.dist(rhythm(one), rhythm(other)) > 1


def test_the_drumroll_lasts_three_seconds():
    assert len(heard("sounds/drumroll.wav")) / RATE == pytest.approx(3, abs=0.02)


def test_every_pet_and_crime_is_called_and_the_pet_comes_first():
    about_pets = (f"{line}{pet}" for line in ("", "chant-") for pet in PETS)
    assert set(make_voice.LINES) == {"youngest", *about_pets, *(f"crime-{it}" for it in CRIMES)}
    assert [pet for pet in PETS if not make_voice.LINES[pet].lower().startswith(pet)] == []


def test_the_assets_leave_the_wheel_under_ten_megabytes():
    assert sum(path.stat().st_size for path in asset().rglob("*") if path.is_file()) < 8_000_000
