"""Times each flip to just before the display's refresh.

With vsync a flip can hold up the one thread until the next refresh, and no buzz is ruled on or
sounded meanwhile. The picture appears at that refresh either way, so the table stays awake instead.
"""

import math
import os
import time

import pygame
from pygame import Rect

from culprit.devices.events import Clock

_MARGIN = 0.003
_WAITED = 0.0005  # a flip that slept for longer than this ended with a refresh
_TRUSTED_SECONDS = 2.0  # since SDL rounds 59.94 Hz to 60, which drifts by 1 ms a second


class Flips:
    def __init__(self, clock: Clock) -> None:
        has_vsync = os.environ.get("SDL_RENDER_VSYNC") == "1"
        self._period = 1 / (pygame.display.get_current_refresh_rate() or 60) if has_vsync else 0.0
        self._clock = clock
        self._refreshed_at = -_TRUSTED_SECONDS
        self._due = math.inf
        self._seconds_a_row = 0.0  # of work, to upload a frame

    def due(self, patches: list[Rect], now: float) -> float:
        """It holds until the flip, so that a table which wakes late still shows its frames."""
        since, lead = now - self._refreshed_at, _MARGIN + self._seconds_a_row * rows(patches)
        if not self._period or since >= _TRUSTED_SECONDS:
            return now
        self._due = min(self._due, now + max(0.0, self._period - since % self._period - lead))
        return self._due

    def flip(self, patches: list[Rect]) -> None:
        began, worked = self._clock(), time.thread_time()
        pygame.display.update(patches)
        self._due = math.inf
        ended, worked = self._clock(), time.thread_time() - worked
        if ended - began - worked > _WAITED:
            self._refreshed_at = ended
        if (uploaded := rows(patches)) > pygame.display.get_window_size()[1] / 2:
            self._seconds_a_row = worked / uploaded


def rows(patches: list[Rect]) -> int:
    """SDL uploads one band of the full width, which spans all the patches."""
    return patches[0].unionall(patches).h
