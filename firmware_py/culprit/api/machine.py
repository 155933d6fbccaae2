"""The table as a machine: its clock, Wi-Fi and updates, its first start, and wiping it."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from culprit.api.backups import StickFile, UploadId
from culprit.games.commands import Command, Query
from culprit.games.seats import SEATS, Seat
from culprit.system.protocol import Clock, Network, Update, Wifi
from culprit.text.message import Text

Country = Annotated[str, Meta(pattern=r"\A[A-Z]{2}\Z")]
Short = Annotated[str, Meta(max_length=128)]


class About(Struct, frozen=True):
    version: str
    has_service: bool
    now: float
    clock: Clock | None
    knows_date: bool = True


class Updates(Struct, frozen=True):
    waiting: Update | None  # checked, and yet to be confirmed
    last: Text  # how the last one ended


class SetUp(Struct, frozen=True):
    step: str  # that the first start last reached
    for_cafe: bool  # café mode is on, or waits for a PIN


class HasService(Query[bool]):
    """Whether this is an installed table, with the root service."""

    audience = "table"


class ShowAbout(Query[About]):
    audience = "owner"


class ListCountries(Query[dict[str, str]]):
    audience = "owner"


class ListZones(Query[list[str]]):
    """One for each time that the country keeps, the likeliest first."""

    audience = "owner"
    country: Country


class LookAtClock(Command[None]):
    pass


class SetClock(Command[None]):
    local: Annotated[datetime, Meta(tz=False)]


class SetZone(Command[None]):
    zone: Short


class TakePinFile(Command[None]):
    """Clears the PIN if the owner has left the file for that on the SD card."""


class Wipe(Command[None]):
    screen_only = True


class ShowWifi(Query[Wifi]):
    """As last seen. It holds no password but that of the table's own, which is for guests."""

    audience = "table"


class LookAtWifi(Command[Wifi]):
    pass


class SetCountry(Command[Wifi]):
    """The clock goes to its likeliest time zone, unless it is in one of the country's already."""

    country: Country


class ScanWifi(Command[list[Network]]):
    pass


class JoinWifi(Command[Wifi]):
    name: Short
    password: Short


class MakeWifi(Command[Wifi]):
    pass


class WifiOff(Command[Wifi]):
    pass


class ShowUpdates(Query[Updates]):
    audience = "owner"


class LookAtUpdate(Command[None]):
    """While an update is on trial, play waits. How it ended is told once."""


class CheckUpdate(Command[Update]):
    file: StickFile


class CheckUploadedUpdate(Command[Update]):
    audience = "owner"
    upload: UploadId


class DropUpdate(Command[None]):
    audience = "owner"


class InstallUpdate(Command[None]):
    """The `digest` is of the file that was shown, in case another has come since."""

    screen_only = True
    digest: str


class ShowSetUp(Query[SetUp]):
    audience = "table"


class ReachStep(Command[None]):
    """The first start goes on from this step, if it is cut short."""

    step: Short


class ChoosePlace(Command[None]):
    """A café's mode comes on once there is a PIN."""

    is_cafe: bool


class SaveKit(Command[str]):
    """Puts a PDF of the house kit, or of one sheet, on the table's stick. Gives its folder."""

    part: Literal["kit", "staff", "offset"]
    paper: Literal["a4", "letter"]


class EndFirstStart(Command[None]):
    pass


class FindReader(Command[None]):
    """Someone must be tapping a card meanwhile. The reader that reads it is taken into use."""


class SeatBuzzers(Command[None]):
    """For each seat: the seat that a wired buzzer has had so far, a USB button, or ""."""

    buzzers: Annotated[list[Seat | str], Meta(max_length=len(SEATS))]
