"""All that the table may ask of root. A connection carries one request and its reply, as JSON."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from culprit.text.message import Message

LONGEST_REQUEST = 100_000
UPDATE_SUFFIX = ".culprit-update"
LARGEST_UPDATE = 300_000_000
# On the boot partition, with any ending that an editor gives it.
PIN_FILE = "forgot-pin"
# In the data folder. Only a new install and a wipe leave it, and the first start removes it.
FIRST_START = "first-start"


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """Never change a tag: during an update, one release's table talks to another's service."""


class ShowWifi(Request, frozen=True, tag="ShowWifi"):
    pass


class SetCountry(Request, frozen=True, tag="SetCountry"):
    code: str


class Scan(Request, frozen=True, tag="Scan"):
    pass


class Join(Request, frozen=True, tag="Join"):
    name: str
    password: str


class MakeNetwork(Request, frozen=True, tag="MakeNetwork"):
    name: str


class TurnWifiOff(Request, frozen=True, tag="TurnWifiOff"):
    pass


class ListSticks(Request, frozen=True, tag="ListSticks"):
    pass


class Mount(Request, frozen=True, tag="Mount"):
    stick: str
    writable: bool


class Unmount(Request, frozen=True, tag="Unmount"):
    stick: str


class CheckUpdate(Request, frozen=True, tag="CheckUpdate"):
    """The file comes with it as an open descriptor, so root opens no path for the table."""


class InstallUpdate(Request, frozen=True, tag="InstallUpdate"):
    digest: str


class ShowLastUpdate(Request, frozen=True, tag="ShowLastUpdate"):
    pass


class ShowClock(Request, frozen=True, tag="ShowClock"):
    pass


class SetClock(Request, frozen=True, tag="SetClock"):
    seconds: int


class SetZone(Request, frozen=True, tag="SetZone"):
    zone: str


class TakePinFile(Request, frozen=True, tag="TakePinFile"):
    pass


class Wipe(Request, frozen=True, tag="Wipe"):
    settings: Annotated[str, Meta(max_length=LONGEST_REQUEST // 2)]


AnyRequest = (
    ShowWifi
    | SetCountry
    | Scan
    | Join
    | MakeNetwork
    | TurnWifiOff
    | ListSticks
    | Mount
    | Unmount
    | CheckUpdate
    | InstallUpdate
    | ShowLastUpdate
    | ShowClock
    | SetClock
    | SetZone
    | TakePinFile
    | Wipe
)


class Reply(Struct, frozen=True):
    value: Any = None
    refusal: Message | str | None = None


class Wifi(Struct, frozen=True):
    # "absent" has no radio. "idle" is on, and in no network.
    mode: Literal["absent", "off", "idle", "joined", "own"]
    country: str = ""
    name: str = ""
    password: str = ""  # only of the table's own network
    addresses: tuple[str, ...] = ()  # IPv4: the Wi-Fi's first, then a cable's


class Network(Struct, frozen=True):
    name: str
    signal: int  # per cent
    locked: bool


class Stick(Struct, frozen=True):
    id: str
    label: str
    size: int
    usable: bool  # FAT, exFAT or NTFS
    read_only: bool
    folder: str = ""  # where it is mounted


class News(Struct, frozen=True):
    version: str
    heading: str
    text: str


class Update(Struct, frozen=True):
    version: str
    installed: str
    digest: str
    news: tuple[News, ...] = ()  # of every version that the table would gain


# Each of the last two leaves the old version, with its data.
OutcomeState = Literal["trying", "installed", "failed", "interrupted"]


class Outcome(Struct, frozen=True):
    state: OutcomeState
    version: str
    previous: str
    id: str  # new for each attempt, so that the table tells of it once


class Clock(Struct, frozen=True):
    zone: str
    from_network: bool
    from_battery: bool = False
