"""The simulated rig, kept in step with a real clock, for play on a desktop."""

from collections.abc import Callable
from functools import partial

from culprit.devices.events import Clock, Devices, Post
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig
from culprit.sim.stickers import TAP_SECONDS

# A key can go down and up between two looks at the keyboard, which a real contact cannot.
_SHORTEST_PRESS_SECONDS = 0.03


class DesktopRig:
    def __init__(self, real_clock: Clock) -> None:
        self._real_clock = real_clock
        self._clock = VirtualClock(real_clock())
        self._free_at: dict[int, float] = {}
        self.on_pad: set[str] = set()
        self.rig: Rig

    def open_devices(self, post: Post) -> Devices:
        self.rig = Rig(self._clock, post)
        return self.rig.devices

    def step(self) -> float | None:
        self._clock.run_until(self._real_clock())
        return self._clock.next_due

    @property
    def next_due(self) -> float | None:
        return self._clock.next_due

    def press(self, seat: int) -> None:
        self._edge(seat, self.rig.press)

    def release(self, seat: int) -> None:
        self._edge(seat, self.rig.release)

    def lay(self, uid: str, rest: bool = False) -> None:
        """Tap a card or leave it on the pad; or lift one that lies there."""
        self.step()
        if uid in self.on_pad:
            self._lift(uid)
            return
        self.on_pad.add(uid)
        self.rig.place(uid)
        if not rest:
            self._clock.call_at(self._clock() + TAP_SECONDS, partial(self._lift, uid))

    def _edge(self, seat: int, drive: Callable[[int], None]) -> None:
        when = max(self._real_clock(), self._free_at.get(seat, 0.0))
        self._free_at[seat] = when + _SHORTEST_PRESS_SECONDS
        self._clock.call_at(when, partial(drive, seat))

    def _lift(self, uid: str) -> None:
        if uid in self.on_pad:
            self.on_pad.remove(uid)
            self.rig.lift(uid)
