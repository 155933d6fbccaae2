"""A short run of the soak, and proof that it notices what it is there to notice."""

import pytest

from culprit.screen.pets.racing import Racing
from culprit.screen.scene import Scene
from tests.support.soak import Soak, cafe_table


def run(folder, days, inputs):
    with cafe_table(folder, seed=3) as player:
        soak = Soak(player, folder, seed=3)
        return soak, list(soak.days(days, inputs))


@pytest.mark.sweep
def test_three_days_of_random_inputs_and_faults(tmp_path):
    soak, (first, _, last) = run(tmp_path, 3, 6000)
    assert last.inputs == 6000 and last.games > first.games > 0
    assert len(soak.scenes) >= 15 and len(soak.crowd.faults) >= 6
    assert last.descriptors <= first.descriptors
    assert last.store_mb < 8


@pytest.mark.sweep
def test_a_short_day_of_random_inputs_and_faults(tmp_path):
    soak, (evening,) = run(tmp_path, 1, 600)
    assert evening.inputs == 600 and len(soak.scenes) >= 5


@pytest.mark.sweep
def test_the_soak_notices_a_crash(tmp_path, monkeypatch):
    monkeypatch.setattr(Racing, "_side", lambda *_: 1 / 0)
    with pytest.raises((AssertionError, ZeroDivisionError), match="division"):
        run(tmp_path, 1, 3000)


@pytest.mark.sweep
def test_the_soak_notices_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr(Scene, "back", lambda self: None)
    with pytest.raises(AssertionError, match="no way home"):
        run(tmp_path, 1, 3000)
