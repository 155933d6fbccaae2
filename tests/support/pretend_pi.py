"""A table with a stand-in for the root service, whose sticks are folders. For tours and tests."""

from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from culprit.assembly import Home
from culprit.decks.shelf import Shelf
from culprit.errors import InputError
from culprit.settings import file
from culprit.store.store import Store
from culprit.system.client import System
from culprit.system.protocol import FIRST_START, Clock, Network, Outcome, Stick, Update, Wifi

PASSWORD = "Flat white #2 "


class PretendPi(System, ExitStack):
    def __init__(self, folder: Path) -> None:
        System.__init__(self, folder)
        ExitStack.__init__(self)
        self.folder = folder
        self.radio, self.zone = Wifi("off"), "Europe/London"
        self.plugged: dict[str, Stick] = {}
        self.mounts: dict[str, bool] = {}
        self.outcome: Outcome | None = None
        self.has_pin_file = False
        self.asked: list[tuple[str, object]] = []

    def boot(self, card: str = "card", fresh: bool = False, **settings: object) -> Home:
        """Switches the last table off."""
        self.close()
        data = self.folder / card
        data.mkdir(exist_ok=True)
        if fresh:
            (data / FIRST_START).touch()
        if settings:
            file.change_all(data, settings)
        store = self.enter_context(Store.open(data, data, clock=lambda: 0.0))
        loaded, shelf = file.load(data).settings, Shelf(data / "decks")
        return Home(store, loaded, data, shelf, data, system=self, disks=lambda: set(self.plugged))

    def plug(self, name: str = "stick", usable: bool = True, read_only: bool = False) -> Path:
        self.plugged[name] = Stick(name, name, 10**9, usable, read_only)
        (self.folder / name).mkdir(exist_ok=True)
        return self.folder / name

    def wifi(self) -> Wifi:
        return self.radio

    def set_country(self, code: str) -> Wifi:
        self.radio = replace(self.radio, country=code)
        return self.radio

    def scan(self) -> list[Network]:
        names = [
            "Café",
            "Vodafone_Homespot_Guests_5GHz_A1",
            *(f"FRITZ!Box 7590 {letter}X" for letter in "ABCDEFGHIJK"),
        ]
        return [Network(name, 90 - 5 * at, at != 2) for at, name in enumerate(names)]

    def join(self, name: str, password: str) -> Wifi:
        if password != PASSWORD:
            raise InputError("The password was refused.")
        self.radio = Wifi("joined", self.radio.country, name, "", ("192.168.178.123",))
        return self.radio

    def make_network(self, name: str) -> Wifi:
        self.radio = Wifi("own", self.radio.country, name, "k7mw-x2pq-9htd", ("10.42.0.1",))
        return self.radio

    def wifi_off(self) -> Wifi:
        self.radio = Wifi("off", self.radio.country)
        return self.radio

    def sticks(self) -> list[Stick]:
        return list(self.plugged.values())

    def mount(self, stick: str, writable: bool = False) -> Path:
        if stick not in self.plugged:
            raise InputError("The stick has gone.")
        self.mounts[stick] = writable
        return self.folder / stick

    def unmount(self, stick: str) -> None:
        del self.mounts[stick]

    def check_update(self, path: Path) -> Update:
        signed, _, version = path.read_text().partition(" ")
        if signed != "signed":
            raise InputError("It is not signed.")
        return Update(version, "1.0.0", f"digest of {version}")

    def install_update(self, digest: str) -> None:
        self.asked.append(("install", digest))

    def last_update(self) -> Outcome | None:
        return self.outcome

    def clock(self) -> Clock:
        return Clock(self.zone, from_network=False)

    def set_clock(self, seconds: int) -> None:
        self.asked.append(("clock", seconds))

    def set_zone(self, zone: str) -> None:
        self.zone = zone

    def take_pin_file(self) -> bool:
        had, self.has_pin_file = self.has_pin_file, False
        return had

    def wipe(self, settings: str) -> None:
        self.asked.append(("wipe", settings))
