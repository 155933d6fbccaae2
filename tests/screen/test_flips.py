"""With vsync, the table stays awake for buzzes and flips just before each refresh."""

import math

import pygame
import pytest

from culprit.screen.flips import Flips
from culprit.sim.clock import VirtualClock

PERIOD, PATCHES = 1 / 60, [pygame.Rect(0, 0, 10, 10)]


@pytest.fixture
def clock(monkeypatch):
    """With a display whose flip waits for the next refresh."""
    clock = VirtualClock(10.001)

    def update(patches):
        clock.run_until(math.ceil(clock() / PERIOD) * PERIOD)

    monkeypatch.setenv("SDL_RENDER_VSYNC", "1")
    monkeypatch.setattr(pygame.display, "update", update)
    monkeypatch.setattr(pygame.display, "get_current_refresh_rate", lambda: 60)
    monkeypatch.setattr(pygame.display, "get_window_size", lambda: (800, 480))
    return clock


@pytest.mark.parametrize("painted_after", [0.001, 0.012, 0.015, 0.04, 1.505])
def test_a_frame_meets_the_same_refresh_and_holds_the_table_up_for_3_ms(clock, painted_after):
    flips = Flips(clock)
    flips.flip(PATCHES)
    clock.run_until(painted := clock() + painted_after)
    clock.run_until(flipped := flips.due(PATCHES, painted))
    flips.flip(PATCHES)
    assert clock() == pytest.approx(math.ceil(painted / PERIOD) * PERIOD)
    assert clock() - flipped < 0.0031


def test_a_table_that_oversleeps_flips_at_once(clock):
    flips = Flips(clock)
    flips.flip(PATCHES)
    due = flips.due(PATCHES, clock())
    assert flips.due(PATCHES, due + 0.004) == due > clock()


@pytest.mark.parametrize(("vsync", "still_for"), [("0", 0.001), ("1", 5.001)])
def test_no_frame_is_held_back_when_the_refresh_is_not_known(clock, monkeypatch, vsync, still_for):
    monkeypatch.setenv("SDL_RENDER_VSYNC", vsync)
    flips = Flips(clock)
    flips.flip(PATCHES)
    assert flips.due(PATCHES, clock() + still_for) == clock() + still_for
