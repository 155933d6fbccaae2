"""The table as a machine: its version and clock, a forgotten PIN, and wiping it."""

from datetime import datetime
from functools import cache
from typing import Annotated

from msgspec import Meta

from culprit.errors import InputError
from culprit.games.commands import command
from culprit.games.seats import SCREEN
from culprit.settings import file
from culprit.settings.keys import PIN, SURVIVE_A_WIPE
from culprit.system.client import System
from culprit.system.protocol import Clock
from culprit.table.calls import Task
from culprit.table.table import Call
from culprit.tasks.answers import About
from culprit.tasks.machine import places
from culprit.tasks.settings import SettingsTasks
from culprit.text.message import say


def require_the_table(call: Call) -> None:
    """A stolen phone must not be enough."""
    if call.sender != SCREEN:
        raise InputError(say("about-at-the-table"))


@cache
def _version() -> str:
    from importlib.metadata import version

    return version("culprit-table")


class AboutTasks:
    def __init__(self, system: System, settings: SettingsTasks) -> None:
        self._system, self._settings = system, settings
        self._clock: Clock | None = None

    @command("has-service", is_query=True)
    def has_service(self, call: Call) -> bool:
        return self._system.present

    @command("about", "owner", is_query=True)
    def about(self, call: Call) -> About:
        return About(_version(), self._system.present, call.table.wall(), self._clock)

    @command("countries", "owner", is_query=True)
    def countries(self, call: Call) -> dict[str, str]:
        return places.countries(call.table.language)

    @command("zones", "owner", is_query=True)
    def zones(self, call: Call, country: places.Country) -> list[str]:
        return places.zones_of(country)

    @command("look-at-clock", "owner", stirs=False)
    def look_at_clock(self, call: Call) -> Task:
        self._clock = yield from call.in_background(self._system.clock)

    @command("set-clock", "owner")
    def set_clock(self, call: Call, local: Annotated[datetime, Meta(tz=False)]) -> Task:
        yield from call.in_background(lambda: self._system.set_clock(int(local.timestamp())))
        yield from self.look_at_clock(call)

    @command("set-zone", "owner")
    def set_zone(self, call: Call, zone: Annotated[str, Meta(max_length=64)]) -> Task:
        yield from call.in_background(lambda: places.set_zone(self._system, zone))
        yield from self.look_at_clock(call)

    @command("take-pin-file", "owner", stirs=False)
    def take_pin_file(self, call: Call) -> Task:
        table = call.table
        if (yield from call.in_background(self._system.take_pin_file)):
            table.pin.forgive()
            yield from self._settings.set(call, {PIN: ""})
            table.store.notices.append(say("about-pin-cleared"))

    @command("wipe", "owner")
    def wipe(self, call: Call) -> Task:
        require_the_table(call)
        wiring = file.afresh(call.table.settings, SURVIVE_A_WIPE).decode()
        yield from call.in_background(lambda: self._system.wipe(wiring))
