"""The table as a Pi runs it, with the real clock and threads, on the simulated chips."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from culprit.assembly import Home, build_table
from culprit.devices import header, spi
from culprit.devices.hardware import open_devices
from culprit.devices.registers import SpiRegisters
from culprit.games.seats import OWNER
from culprit.process.notify import Notifier
from culprit.screen.window import Window
from culprit.settings.model import Hardware
from culprit.sim.chip import Chip
from culprit.sim.gpio_chip import SimulatedChip
from culprit.sim.pins import factory_on
from culprit.store.store import Store
from tests.support.commands import named
from tests.support.player import settings_with

_SETTINGS = {
    "hardware.buzzers": True,
    "hardware.lamps": True,
    "hardware.reader": "rc522",
    # So that one race can follow another quickly.
    "pets.normal_seconds": 0.25,
    "pets.miss_seconds": 0,
}


class LiveChip(Chip):
    busy_seconds = 0.0  # of this machine's time, spent on being the chip

    def xfer2(self, data: list[int], /) -> list[int]:
        began = time.monotonic()
        self.now = max(self.now, began)
        reply = super().xfer2(data)
        self.busy_seconds += time.monotonic() - began
        return reply


@dataclass(frozen=True)
class Wired:
    window: Window
    pins: SimulatedChip
    chip: LiveChip

    def set_contact(self, seat: int, closed: bool) -> None:
        self.pins.set(Hardware().buzzer_pins[seat - 1], not closed)

    def run_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.window.turn()

    def start_pets(self) -> None:
        self.send("pets 1 2 3 4 5 6")

    def send(self, *lines: str) -> None:
        self.window.table.send(named("lines", lines), OWNER)


@contextmanager
def wired_table(folder: Path, commit_seconds: float = 0.0) -> Iterator[Wired]:
    """The display must be open already."""
    settings, clock = settings_with(_SETTINGS), time.monotonic
    chip = LiveChip(clock())
    pins, registers = SimulatedChip(clock), SpiRegisters(chip)
    with ExitStack() as stack:
        stack.enter_context(patch.object(header, "open_header", lambda: factory_on(pins)))
        stack.enter_context(patch.object(spi, "open_registers", lambda kind: registers))
        slow = partial(time.sleep, commit_seconds)
        store = stack.enter_context(Store.open(folder, folder, before_commit=slow))
        devices = partial(open_devices, settings.hardware, clock)
        table = build_table(clock, devices, Home(store, settings), Random(1))
        stack.callback(table.devices.close)
        window = Window(table, None, Notifier())
        window.app.begin()
        yield Wired(window, pins, chip)
        assert not table.faults and not window.app.faults, table.faults
