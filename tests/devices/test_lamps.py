import math
import random
from itertools import pairwise

import pytest

from culprit.devices.events import Lamp
from culprit.devices.lamps import Lamps
from culprit.sim.clock import VirtualClock
from culprit.sim.gpio_chip import SimulatedChip
from culprit.sim.pins import factory_on
from tests.devices.helpers import Simulated


def watch(rig, seconds, each_frame=lambda: None):
    lit = []
    for _ in range(round(seconds * 100)):
        each_frame()
        lit.append(rig.lamp(1))
        rig.wait(0.01)
    return lit


def lightings(lit):
    return [n for n, (before, after) in enumerate(pairwise([False, *lit])) if after and not before]


def test_only_the_seats_named_are_lit():
    rig = Simulated()
    rig.devices.light({1: Lamp.ON, 2: Lamp.ON})
    rig.devices.light({2: Lamp.ON, 3: Lamp.OFF, 6: Lamp.ON})
    assert [seat for seat in range(1, 7) if rig.lamp(seat)] == [2, 6]


@pytest.mark.parametrize(("lamp", "flashes", "share"), [(Lamp.FLASH, 8, 0.5), (Lamp.BLIP, 4, 0.1)])
def test_a_rhythm_starts_lit_and_is_not_restarted_by_asking_again(lamp, flashes, share):
    rig = Simulated(start=0.37, reader=False)
    lit = watch(rig, 3.99, lambda: rig.devices.light({1: lamp}))
    assert lit[0]
    assert len(lightings(lit)) == flashes
    assert sum(lit) / len(lit) == pytest.approx(share, abs=0.03)
    assert rig.clock.next_due is None


def test_no_lamp_lights_four_times_in_a_second_whatever_is_asked():
    rig, rng = Simulated(), random.Random(1)
    times = lightings(watch(rig, 20, lambda: rig.devices.light({1: rng.choice(list(Lamp))})))
    assert len(times) > 30
    assert all(fourth - first >= 100 for first, fourth in zip(times, times[3:], strict=False))


def test_deadlines_alone_drive_a_flash_and_bring_on_a_lamp_that_was_held_back():
    factory = factory_on(SimulatedChip(VirtualClock()))
    lamps, now, states = Lamps(factory, [17]), 7e6, []
    for _ in range(6):
        now = lamps.show({1: Lamp.FLASH}, now)
        states.append(factory.pin(17).state)
    assert (states, now) == ([True, False] * 3, pytest.approx(7e6 + 1.5, abs=1e-4))
    for lamp in [Lamp.ON, Lamp.OFF] * 3 + [Lamp.ON]:
        due = lamps.show({1: lamp}, now)
    assert not factory.pin(17).state
    assert lamps.show({1: Lamp.ON}, due) == math.inf
    assert factory.pin(17).state
