"""Keeps a touch that was meant for the last screen from working the next."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from culprit.screen.drawing.canvas import Control

# Nobody sees a new control and reaches it sooner, and a double touch is quicker.
SEEING_SECONDS = 0.3


class _Layout(NamedTuple):
    since: float
    scene: object
    controls: Sequence[Control]

    def at(self, x: float, y: float) -> Control | None:
        return next((it for it in reversed(self.controls) if it.box.holds(x, y)), None)


class TouchGuard:
    def __init__(self) -> None:
        self._layouts: deque[_Layout] = deque()

    def shown(self, scene: object, controls: Sequence[Control], now: float) -> None:
        layouts = self._layouts
        if not layouts or layouts[-1].controls is not controls:
            layouts.append(_Layout(now, scene, controls))
        while len(layouts) > 1 and layouts[1].since <= now - SEEING_SECONDS:
            layouts.popleft()

    def allows(self, x: float, y: float) -> bool:
        """Whether the control at this spot is the one that the finger set out for."""
        seen, present = self._layouts[0], self._layouts[-1]
        meant, found = seen.at(x, y), present.at(x, y)
        if found is None:
            return True
        if found.buzzer is not None:  # a racer's finger is waiting already
            return meant is None or meant.buzzer == found.buzzer
        return seen.scene == present.scene and meant is not None and meant.name == found.name
