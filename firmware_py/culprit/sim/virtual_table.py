"""The real table on the simulated rig and a virtual clock, for replays, tests and the soak."""

from collections.abc import Callable
from random import Random

from culprit.assembly import Home, build_table
from culprit.devices.events import Devices, Post
from culprit.sim import stickers
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig

BUZZ_SECONDS = 0.08
JOB_SECONDS = 0.25  # that anything in the background takes
_EPOCH = 1_767_268_800.0  # noon on a day in 2026


class VirtualTable:
    def __init__(self, home: Home | None = None, *, seed: int = 0, reader: bool = True) -> None:
        self.clock = VirtualClock()
        self.wall_offset = _EPOCH
        self.rig: Rig

        def open_devices(post: Post) -> Devices:
            self.rig = Rig(self.clock, post, reader=reader)
            return self.rig.devices

        self.table = build_table(
            self.clock,
            open_devices,
            home or Home(),
            Random(seed),
            self._wall,
            stickers.card_under,
            spawn=lambda work: self.clock.call_at(self.clock() + JOB_SECONDS, work),
        )
        # A screen puts its own step here, which includes the table's.
        self.step: Callable[[], float | None] = self.table.step
        self.waits_for_disk = True
        self._visits: dict[str, int] = {}

    def run_until(self, when: float) -> None:
        due = self._step()
        while True:
            soon = min(time for time in (due, self.clock.next_due, when) if time is not None)
            self.clock.run_until(max(soon, self.clock()))
            if self.table.woken.is_set() or (due is not None and due <= self.clock()):
                due = self._step()
            elif soon >= when:
                return

    def wait(self, seconds: float) -> None:
        self.run_until(self.clock() + seconds)

    def buzz(self, seat: int, seconds: float = BUZZ_SECONDS) -> None:
        self.rig.press(seat)
        self.clock.call_at(self.clock() + seconds, lambda: self.rig.release(seat))

    def tap(self, uid: str, seconds: float = stickers.TAP_SECONDS) -> None:
        """A card tapped again before it has left just stays longer."""

        def leave() -> None:
            self._visits[uid] -= 1
            if not self._visits[uid]:
                del self._visits[uid]
                self.rig.lift(uid)

        if uid not in self._visits:
            self.rig.place(uid)
        self._visits[uid] = self._visits.get(uid, 0) + 1
        self.clock.call_at(self.clock() + seconds, leave)

    def _step(self) -> float | None:
        """The virtual clock stands still for a real store's thread, however slow the machine."""
        store = self.table.store
        committed, due = store.committed, self.step()
        if self.waits_for_disk:
            store.flush()
        return due if store.committed == committed else self.clock()

    def _wall(self) -> float:
        return self.wall_offset + self.clock()
