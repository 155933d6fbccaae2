"""What the first start needs beyond plain settings."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from culprit import durable
from culprit.api import machine as api
from culprit.api.attention import Concern
from culprit.devices.events import Devices, Post
from culprit.errors import InputError
from culprit.features.settings import LiveSettings
from culprit.games.seats import OWNER, SEATS
from culprit.settings import file
from culprit.settings.model import Hardware
from culprit.store.store import Store
from culprit.system.protocol import FIRST_START
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import say

_STEP, _CAFE_WAITS = "first_start_step", "cafe_waits"


def was_set_up(store: Store) -> bool:
    """By a first start that asked for all that a table needs, so that what it lacks is news."""
    return store.preference(_STEP) is not None


class SettingUp:
    def __init__(
        self,
        table: Table,
        data: Path | None,
        settings: LiveSettings,
        open_devices: Callable[[Hardware, Post], Devices] | None,
    ) -> None:
        self._data, self._settings, self._open_devices = data, settings, open_devices
        self._table, self._searching = table, False
        self.is_first_start = data is not None and os.path.lexists(data / FIRST_START)
        settings.followers.append(lambda old: self._open_cafe())

    def concerns(self, now: float) -> Iterator[Concern]:
        if self._table.store.preference(_CAFE_WAITS) and not self._settings.now.cafe.enabled:
            yield Concern("pin", say("attention-cafe-waits"), say("attention-pin-remedy"), True)

    @api.ShowSetUp.handler
    def show(self, call: Call, query: api.ShowSetUp) -> api.SetUp:
        waits = call.store.preference(_CAFE_WAITS, False)
        return api.SetUp(call.store.preference(_STEP, ""), waits or self._settings.now.cafe.enabled)

    @api.ReachStep.handler
    def reach_step(self, call: Call, command: api.ReachStep) -> None:
        call.store.set_preference(_STEP, command.step)
        self._open_cafe()  # the power may have gone just as the PIN was set

    @api.ChoosePlace.handler
    def choose_place(self, call: Call, command: api.ChoosePlace) -> Task[None]:
        waits = command.is_cafe and not self._settings.now.owner.pin
        if not waits and command.is_cafe != self._settings.now.cafe.enabled:
            yield from self._settings.change(call, {"cafe.enabled": command.is_cafe})
        yield call.store.set_preference(_CAFE_WAITS, waits)

    def _open_cafe(self) -> None:
        if self._settings.now.owner.pin and self._table.store.preference(_CAFE_WAITS):
            self._table.send(api.ChoosePlace(True), OWNER)

    @api.EndFirstStart.handler
    def end_first_start(self, call: Call, command: api.EndFirstStart) -> Task[None]:
        def remove() -> None:
            with suppress(FileNotFoundError):
                if self._data:
                    (self._data / FIRST_START).unlink()
                    durable.sync(self._data)

        self.is_first_start = False
        return call.wait_until_saved(call.store.run(remove))

    @api.FindReader.handler
    def find_reader(self, call: Call, command: api.FindReader) -> Task[None]:
        from culprit.doctor.reader_search import candidates, search

        settings, open_devices = self._settings.now, self._open_devices
        if self._searching:
            raise InputError(say("welcome-reader-busy"))

        def look() -> str | None:
            readers = []
            for reader in candidates():
                with suppress(InputError):  # its pins have another job
                    readers.append(
                        file.changed(settings, "hardware.reader", reader).hardware.reader
                    )
            return search(readers, settings.hardware, open_devices) if open_devices else None

        self._searching, found = True, None
        try:
            # The table's own driver would hold the port.
            self._settings.adopt(file.changed(settings, "hardware.reader", "none"))
            found = yield from call.in_background(look)
        finally:
            self._searching = False
            if not found:
                before = settings.hardware.reader
                self._settings.adopt(file.changed(self._settings.now, "hardware.reader", before))
        if not found:
            raise InputError(say("welcome-reader-none"))
        yield from self._settings.change(call, {"hardware.reader": found})

    @api.SeatBuzzers.handler
    def seat_buzzers(self, call: Call, command: api.SeatBuzzers) -> Task[None]:
        """A lamp moves with its buzzer. Wired buzzers that are not named fill the other seats."""
        wired = {seat: old for seat, old in enumerate(command.buzzers, 1) if isinstance(old, int)}
        if len(set(wired.values())) < len(wired):
            raise InputError(say("welcome-buzzer-twice"))
        wired |= {seat: seat for seat in SEATS if seat not in (*wired, *wired.values())}
        spare = (old for old in SEATS if old not in wired.values())
        order = [(wired.get(seat) or next(spare)) - 1 for seat in SEATS]
        usb = [name if isinstance(name, str) else "" for name in command.buzzers]
        hardware = self._settings.now.hardware
        return self._settings.change(
            call,
            {
                "hardware.buzzer_pins": [hardware.buzzer_pins[old] for old in order],
                "hardware.lamp_pins": [hardware.lamp_pins[old] for old in order],
                "hardware.usb_buzzers": usb if any(usb) else [],
            },
        )
