"""Wi-Fi: the country, a network to join, or the table's own."""

from collections.abc import Callable
from contextlib import suppress

from culprit.api import machine as api
from culprit.errors import InputError
from culprit.features.machine.places import set_zone, zones_of
from culprit.features.phones.phones import Phones
from culprit.features.settings import LiveSettings
from culprit.system.client import System
from culprit.system.protocol import Network, Wifi
from culprit.table.calls import Call, Task

_LONGEST_NAME = 32  # bytes, in IEEE 802.11


class WifiRadio:
    def __init__(self, system: System, settings: LiveSettings, phones: Phones) -> None:
        self._system, self._settings, self._phones = system, settings, phones
        self._wifi = Wifi("absent")

    @api.ShowWifi.handler
    def wifi(self, call: Call, query: api.ShowWifi) -> Wifi:
        return self._wifi

    @api.LookAtWifi.handler
    def look_at_wifi(self, call: Call, command: api.LookAtWifi) -> Task[Wifi]:
        return self._change(call, self._system.wifi)

    @api.SetCountry.handler
    def set_country(self, call: Call, command: api.SetCountry) -> Task[Wifi]:

        def move() -> Wifi:
            wifi, zones = self._system.set_country(command.country), zones_of(command.country)
            with suppress(InputError):
                if zones and self._system.clock().zone not in zones:
                    set_zone(self._system, zones[0])
            return wifi

        return self._change(call, move)

    @api.ScanWifi.handler
    def scan_wifi(self, call: Call, command: api.ScanWifi) -> Task[list[Network]]:
        networks = yield from call.in_background(self._system.scan)
        yield from self._change(call, self._system.wifi)  # the radio is on now
        return networks

    @api.JoinWifi.handler
    def join_wifi(self, call: Call, command: api.JoinWifi) -> Task[Wifi]:
        return self._change(call, lambda: self._system.join(command.name, command.password))

    @api.MakeWifi.handler
    def make_wifi(self, call: Call, command: api.MakeWifi) -> Task[Wifi]:
        name = _network_name(self._settings.now.table.name, call.store.table_id[:4])
        return self._change(call, lambda: self._system.make_network(name))

    @api.WifiOff.handler
    def wifi_off(self, call: Call, command: api.WifiOff) -> Task[Wifi]:
        return self._change(call, self._system.wifi_off)

    def _change(self, call: Call, request: Callable[[], Wifi]) -> Task[Wifi]:
        wifi = yield from call.in_background(request)
        if wifi.addresses != self._wifi.addresses:
            self._phones.note_change()
        self._wifi = wifi
        return wifi


def _network_name(table: str, table_id: str) -> str:
    """A name that is cut gets the id, or two tables would be one network with two passwords."""
    room = _LONGEST_NAME - len(table_id) - 1
    start = table.encode()[:room].decode(errors="ignore").rstrip()
    names = (f"Culprit {table or table_id}", table, f"{start} {table_id}")
    return next(name for name in names if len(name.encode()) <= _LONGEST_NAME)
