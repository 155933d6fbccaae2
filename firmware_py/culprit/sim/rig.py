"""A table's hardware on the virtual clock: the real drivers, over simulated pins and a chip."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from culprit.devices.events import Devices, Lamp, Polling, Post
from culprit.devices.link import ReaderLink
from culprit.devices.rc522 import Rc522
from culprit.devices.registers import SpiRegisters
from culprit.settings.model import Hardware
from culprit.sim.chip import Chip
from culprit.sim.clock import VirtualClock
from culprit.sim.field import POWER_UP

if TYPE_CHECKING:
    from culprit.sim.pins import Panel

_FAULT_SECONDS = 2.0  # every poll is run for this long after a fault is injected


class Rig:
    """`skip=False` runs every poll, as the Pi does."""

    def __init__(
        self, clock: VirtualClock, post: Post, *, reader: bool = True, skip: bool = True
    ) -> None:
        self._clock = clock
        self.chip = Chip(clock())
        poller = Poller(clock, self.chip, post, skip=skip) if reader else None
        self._devices = _RigDevices(clock, post, poller)
        self.devices: Devices = self._devices

    @property
    def panel(self) -> "Panel":
        return self._devices.panel

    def press(self, seat: int) -> None:
        self.panel.set_contact(seat, True)

    def release(self, seat: int) -> None:
        self.panel.set_contact(seat, False)

    def place(self, uid_hex: str) -> None:
        self.chip.place(uid_hex, self._clock())

    def lift(self, uid_hex: str) -> None:
        self.chip.lift(uid_hex)

    def lamp(self, seat: int) -> bool:
        return self._devices.is_lit(seat)


class Poller:
    """Steps the RC522 driver on the clock, leaving out the polls that would find nothing new."""

    def __init__(self, clock: VirtualClock, chip: Chip, post: Post, *, skip: bool = True) -> None:
        self._clock, self._chip, self._skip = clock, chip, skip
        self.link = ReaderLink(self._open, self._chip_time, post)
        self._due = self._steady_from = clock()
        self._asleep = self._closed = False
        chip.before_change = self.wake
        clock.call_at(self._due, self._run)

    def wake(self, fault: bool = False) -> None:
        """Something is about to change. Run the poll that would be under way, up to now."""
        now = self._clock()
        self._steady_from = max(self._steady_from, now + (_FAULT_SECONDS if fault else POWER_UP))
        if self._asleep and (rest := self.link.rest):
            self._asleep = False
            self._due = max(self._due, now // rest * rest)
            self._run()

    def close(self) -> None:
        self._closed = True
        self.link.close()

    def _open(self) -> Rc522:
        return Rc522(SpiRegisters(self._chip), self._chip_time, Hardware().reader_gain_db)

    def _chip_time(self) -> float:
        return self._chip.now

    def _steady(self) -> bool:
        link = self.link
        if not link.rest or link.pad.looked_at <= self._steady_from:
            return False
        # After a lost reply the driver is content with an empty pad, and the next poll matters.
        return link.reader is None or link.pad.occupied == bool(self._chip.field.tags)

    def _run(self) -> None:
        if self._closed:
            return
        chip, link, now = self._chip, self.link, self._clock()
        while self._due <= now:
            chip.now = max(chip.now, self._due)
            self._due = link.step()
        if self._skip and self._steady():
            self._asleep = True
        else:
            self._clock.call_at(self._due, self._run)


class _RigDevices:
    def __init__(self, clock: VirtualClock, post: Post, poller: Poller | None) -> None:
        self._clock, self._post, self._poller = clock, post, poller
        self._panel: Panel | None = None
        self._wanted: Mapping[int, Lamp] = {}

    @property
    def panel(self) -> "Panel":
        """Built at the first press or lit lamp: importing gpiozero would hold up the start."""
        if self._panel is None:
            from culprit.sim.pins import Panel

            self._panel = Panel(self._clock, self._post)
        return self._panel

    @property
    def has_reader(self) -> bool:
        return self._poller is not None

    @property
    def good_reads(self) -> int:
        return self._poller.link.pad.good_reads if self._poller else 0

    @property
    def unread(self) -> str:
        return ""

    def read_buzzers(self, now: float) -> float:
        return self._panel.buzzers.read_to_end(now) if self._panel else now

    def poll_reader(self, polling: Polling) -> None:
        if self._poller and polling != self._poller.link.polling:
            self._poller.wake()
            self._poller.link.polling = polling

    def light(self, lamps: Mapping[int, Lamp]) -> None:
        if lamps != self._wanted:
            self._wanted = dict(lamps)
            self.panel.lamps.show(self._wanted, self._clock())

    def is_lit(self, seat: int) -> bool:
        if self._panel is None:
            return False
        # Worked out when looked at, so that a flashing lamp does not keep the clock busy.
        self._panel.lamps.show(self._wanted, self._clock())
        return self._panel.is_lit(seat)

    def alive(self) -> bool:
        return True

    def close(self) -> None:
        if self._panel:
            self._panel.close()
        if self._poller:
            self._poller.close()
