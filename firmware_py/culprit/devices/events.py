"""What devices tell the table. `at` is seconds on the table's monotonic clock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol

from msgspec import Struct

from culprit.text.message import Text


class Edge(Struct, frozen=True):
    """One raw change of a buzzer's contact, bounces included."""

    at: float
    seat: int
    down: bool


class Press(Struct, frozen=True):
    """A debounced press, stamped with its first edge."""

    at: float
    seat: int


class Release(Struct, frozen=True):
    at: float
    seat: int


class CardArrived(Struct, frozen=True):
    """A tag is alone on the pad. Sent once a visit; `uid` is upper-case hex."""

    at: float
    uid: str


class CardReturned(Struct, frozen=True):
    """The tag that just left is back: it hovers at the edge of range, or is tapped again."""

    at: float
    uid: str


@dataclass(frozen=True)
class PadCrowded:
    """Two or more tags answer at once. `uids` are those that could be read, in no fair order."""

    at: float
    uids: tuple[str, ...] = field(default=(), compare=False)


class PadClear(Struct, frozen=True):
    """The last tag has gone; `at` is when it was first missed."""

    at: float


@dataclass(frozen=True)
class Fault:
    """`device` ("reader", "buzzers" or "lamps") stopped working, or never `worked`."""

    at: float
    device: str
    problem: Text
    remedy: Text
    worked: bool = field(default=False, compare=False)


class Recovered(Struct, frozen=True):
    at: float
    device: str


PadEvent = CardArrived | CardReturned | PadCrowded | PadClear
DeviceEvent = Edge | PadEvent | Fault | Recovered
Post = Callable[[DeviceEvent], None]
Clock = Callable[[], float]


class Lamp(Enum):
    OFF = "off"
    ON = "on"
    FLASH = "flash"
    BLIP = "blip"


class Polling(Enum):
    FAST = "fast"  # a card is expected
    SLOW = "slow"  # a game is on, and a card may come unasked
    DROWSY = "drowsy"  # a card would only wake the table


class Devices(Protocol):
    """The table's side of its hardware, real or simulated. No call blocks."""

    @property
    def has_reader(self) -> bool: ...

    @property
    def good_reads(self) -> int:
        """Polls that read a whole UID, for the self-test."""

    @property
    def unread(self) -> str:
        """What a reader last said, as long as none of its talk has been understood."""

    def read_buzzers(self, now: float) -> float:
        """Post every edge that is waiting, and return the time up to which none is missing."""

    def poll_reader(self, polling: Polling) -> None:
        """How often to look for a card from now on."""

    def light(self, lamps: Mapping[int, Lamp]) -> None:
        """Set the seats' lamps; a seat left out goes dark."""

    def alive(self) -> bool:
        """Whether every device thread still runs, for the watchdog."""

    def close(self) -> None: ...


class NoDevices:
    """For a table that only takes commands."""

    has_reader, good_reads, unread = False, 0, ""

    def read_buzzers(self, now: float) -> float:
        return now

    def poll_reader(self, polling: Polling) -> None:
        pass

    def light(self, lamps: Mapping[int, Lamp]) -> None:
        pass

    def alive(self) -> bool:
        return True

    def close(self) -> None:
        pass
