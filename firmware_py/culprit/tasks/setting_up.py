"""What the first start needs beyond plain settings."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from culprit import durable
from culprit.devices.events import Devices, Post
from culprit.errors import InputError
from culprit.games.commands import command
from culprit.games.seats import SEATS, Seat
from culprit.settings import file
from culprit.settings.model import Hardware
from culprit.system.protocol import FIRST_START
from culprit.table.calls import Task
from culprit.table.table import Call
from culprit.tasks.settings import SettingsTasks
from culprit.text.message import say


class SettingUpTasks:
    def __init__(
        self,
        data: Path | None,
        settings: SettingsTasks,
        open_devices: Callable[[Hardware, Post], Devices] | None,
    ) -> None:
        self._data, self._settings, self._open_devices = data, settings, open_devices
        self._searching = False

    @command("end-first-start", "owner")
    def end_first_start(self, call: Call) -> Task:
        def remove() -> None:
            with suppress(FileNotFoundError):
                if self._data:
                    (self._data / FIRST_START).unlink()
                    durable.sync(self._data)

        call.table.first_start = False
        return call.kept(call.table.store.run(remove))

    @command("find-reader", "owner")
    def find_reader(self, call: Call) -> Task:
        """Someone must be tapping a card meanwhile. The reader that reads it is taken into use."""
        from culprit.doctor.reader_search import candidates, search

        settings, open_devices = call.table.settings, self._open_devices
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
            call.table.adopt(file.changed(settings, "hardware.reader", "none"))
            found = yield from call.in_background(look)
        finally:
            self._searching = False
            if not found:
                before = settings.hardware.reader
                call.table.adopt(file.changed(call.table.settings, "hardware.reader", before))
        if not found:
            raise InputError(say("welcome-reader-none"))
        yield from self._settings.set(call, {"hardware.reader": found})

    @command("seat-buzzers", "owner")
    def seat_buzzers(
        self, call: Call, buzzers: Annotated[list[Seat | str], Meta(max_length=len(SEATS))]
    ) -> Task:
        """For each seat: the seat that a wired buzzer has had so far, a USB button, or "".

        A lamp moves with its buzzer. Wired buzzers that are not named fill the other seats.
        """
        wired = {seat: old for seat, old in enumerate(buzzers, 1) if isinstance(old, int)}
        if len(set(wired.values())) < len(wired):
            raise InputError(say("welcome-buzzer-twice"))
        wired |= {seat: seat for seat in SEATS if seat not in (*wired, *wired.values())}
        spare = (old for old in SEATS if old not in wired.values())
        order = [(wired.get(seat) or next(spare)) - 1 for seat in SEATS]
        usb = [name if isinstance(name, str) else "" for name in buzzers]
        hardware = call.table.settings.hardware
        return self._settings.set(
            call,
            {
                "hardware.buzzer_pins": [hardware.buzzer_pins[old] for old in order],
                "hardware.lamp_pins": [hardware.lamp_pins[old] for old in order],
                "hardware.usb_buzzers": usb if any(usb) else [],
            },
        )
