"""The self-test's readings, and shutting down."""

from msgspec import Struct

from culprit.doctor.finding import Finding
from culprit.games.commands import Command, Query
from culprit.text.message import Text


class DeviceReadings(Struct, frozen=True):
    held: tuple[int, ...]
    stuck: tuple[int, ...]
    has_reader: bool
    good_reads: int
    faults: tuple[Finding, ...]
    unread: str = ""  # what the reader said, if it has never named a card


class SoundOutput(Struct, frozen=True):
    value: str  # for the setting sound.output
    label: Text


class ShowDevices(Query[DeviceReadings]):
    audience = "owner"


class ListSoundOutputs(Query[list[SoundOutput]]):
    audience = "owner"


class ShowHealth(Query[list[Finding]]):
    audience = "owner"


class ShowLog(Query[list[str]]):
    audience = "owner"


class CanShutDown(Query[bool]):
    audience = "table"


class ShutDown(Command[None]):
    pass
