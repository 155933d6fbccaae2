"""The table as a machine: its version and clock, a forgotten PIN, and wiping it."""

from functools import cache

from culprit.api import machine as api
from culprit.api.machine import About
from culprit.errors import InputError
from culprit.features.attention import Attention
from culprit.features.calendar import Calendar
from culprit.features.machine import places
from culprit.features.party.language import Language
from culprit.features.pin import PinLock
from culprit.features.settings import LiveSettings
from culprit.games.plugin import Event
from culprit.games.seats import OWNER
from culprit.settings import file
from culprit.settings.keys import PIN, SURVIVE_A_WIPE
from culprit.system.client import System
from culprit.system.protocol import Clock
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import say

_CLOCK_LOOKS = (0.0, 60.0, 240.0)  # seconds after the start


@cache
def version_number() -> str:
    from importlib.metadata import version

    return version("culprit-table")


class Machine:
    def __init__(
        self,
        table: Table,
        system: System,
        settings: LiveSettings,
        lock: PinLock,
        language: Language,
        calendar: Calendar,
        attention: Attention,
    ) -> None:
        self._table, self._system, self._settings = table, system, settings
        self._lock, self._language = lock, language
        self._calendar, self._attention = calendar, attention
        self._clock: Clock | None = None
        self._looks = [table.clock() + it for it in _CLOCK_LOOKS]
        self._offset = table.wall() - table.clock()

    def tick(self, now: float) -> float | None:
        """The network may set the clock at any time, and then it usually jumps."""
        if self._calendar.is_set:
            return None
        offset, self._offset = self._offset, self._table.wall() - now
        if (self._looks and now >= self._looks[0]) or abs(self._offset - offset) > 1:
            self._looks = [it for it in self._looks if it > now]
            self._table.send(api.LookAtClock(), OWNER)
        return self._looks[0] if self._looks else None

    @api.HasService.handler
    def has_service(self, call: Call, query: api.HasService) -> bool:
        return self._system.present

    @api.ShowAbout.handler
    def about(self, call: Call, query: api.ShowAbout) -> About:
        present, is_trusted = self._system.present, self._calendar.is_trusted
        return About(version_number(), present, self._table.wall(), self._clock, is_trusted)

    @api.ListCountries.handler
    def countries(self, call: Call, query: api.ListCountries) -> dict[str, str]:
        return places.countries(self._language.now)

    @api.ListZones.handler
    def zones(self, call: Call, query: api.ListZones) -> list[str]:
        return places.zones_to_offer(query.country, self._table.wall())

    @api.LookAtClock.handler
    def look_at_clock(self, call: Call, command: api.LookAtClock) -> Task[None]:
        return self._read_clock(call)

    @api.SetClock.handler
    def set_clock(self, call: Call, command: api.SetClock) -> Task[None]:
        yield from call.in_background(
            lambda: self._system.set_clock(int(command.local.timestamp()))
        )
        self._calendar.is_set = True
        yield from self._read_clock(call)

    @api.SetZone.handler
    def set_zone(self, call: Call, command: api.SetZone) -> Task[None]:
        yield from call.in_background(lambda: places.set_zone(self._system, command.zone))
        yield from self._read_clock(call)

    @api.TakePinFile.handler
    def take_pin_file(self, call: Call, command: api.TakePinFile) -> Task[None]:
        if (yield from call.in_background(self._system.take_pin_file)):
            self._lock.forgive()
            yield from self._settings.change(call, {PIN: ""})
            self._attention.add("pin", say("about-pin-cleared"))
            self._table.say(Event("pin-cleared"))

    @api.Wipe.handler
    def wipe(self, call: Call, command: api.Wipe) -> Task[None]:
        if self._settings.now.lacks_pin:
            raise InputError(say("pin-cafe-first"))
        wiring = file.afresh(self._settings.now, SURVIVE_A_WIPE).decode()
        yield from call.in_background(lambda: self._system.wipe(wiring))

    def _read_clock(self, call: Call) -> Task[None]:
        self._clock = clock = yield from call.in_background(self._system.clock)
        self._calendar.is_set |= clock.from_network or clock.from_battery
