"""Several tables: what the owner asks of the bridge, and what the bridge and its table exchange."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from culprit.games.cards import Card
from culprit.games.cases.deck import Deck
from culprit.games.commands import Command, Query
from culprit.settings.model import Cafe, ThisTable
from culprit.text.message import Text

# The owner's page asks for these. The table itself notes the rest of `ErrandKind`.
AskedErrand = Literal[
    "send-rules", "send-crimes", "send-deck", "settle", "hide", "join", "admit", "refuse", "revoke"
]
ErrandKind = AskedErrand | Literal["sticker", "delete-score", "remove-name", "new-season"]
Word = Annotated[str, Meta(max_length=200)]


class Errand(Struct, frozen=True):
    """Something that the bridge has yet to do or to pass on. It is stored until then."""

    id: str
    kind: ErrandKind
    subject: str = ""
    detail: str = ""


class TableReport(Struct, frozen=True):
    table_id: str
    committed: int  # changes whenever the store has
    table: ThisTable
    cafe: Cafe
    playing: bool
    faults: tuple[Text, ...]
    last_backup: str  # its path
    errands: tuple[Errand, ...]


class Ranked(Struct, frozen=True):
    key: str
    day: str
    name: str
    score: int
    level: str
    seconds: float


class Elsewhere(Struct, frozen=True):
    """What was played at the other tables."""

    board: tuple[Ranked, ...] = ()
    totals: dict[str, int] = {}
    days: dict[str, dict[str, int]] = {}


class KnownTable(Struct, frozen=True):
    id: str
    name: str
    run: str
    playing: bool
    version: str
    faults: tuple[str, ...]
    last_backup: str
    silent_since: float | None = None  # on the monotonic clock
    is_revoked: bool = False


class StickerClaim(Struct, frozen=True):
    """Which card one table takes a disputed sticker for."""

    id: str
    table: str
    card: Text


class JoinRequest(Struct, frozen=True):
    id: str
    name: str
    code: str


class HostView(Struct, frozen=True):
    requests: tuple[JoinRequest, ...]
    members: dict[str, str]  # their names, by id
    port: int
    home_assistant_password: str | None


class JoinerView(Struct, frozen=True):
    other_hosts: dict[str, str]  # their names, by id
    host: str | None
    code: str  # while it waits to be let in
    host_id: str = ""
    is_refused: bool = False


class Sending(Struct, frozen=True):
    """How the latest "Send to all" of one subject stands, by the tables' names."""

    count: int
    having: tuple[str, ...]
    lacking: tuple[str, ...]
    is_lost: bool  # this table's own never reached the broker


class Overview(Struct, frozen=True):
    connected: bool
    trouble: Text
    tables: tuple[KnownTable, ...]
    disputes: dict[str, tuple[StickerClaim, ...]]  # by UID
    set_aside: dict[str, Text]
    hosting: HostView | None = None
    joining: JoinerView | None = None
    sent: dict[str, Sending] = {}
    in_clear: tuple[str, ...] = ()  # those with whom this table still talks without TLS


class ShowTables(Query[Overview | None]):
    """None while no bridge is up."""

    audience = "owner"


class AskBridge(Command[None]):
    audience = "owner"
    kind: AskedErrand
    subject: Word = ""
    detail: Word = ""


class BridgeReport(Query[TableReport]):
    pass


class BridgeFlush(Command[None]):
    """Once this is answered, the store's file holds all that the last report spoke of."""


class BridgeDone(Command[None]):
    errands: set[str]


class BridgePlayed(Command[None]):
    played: Elsewhere


class BridgeOverview(Command[None]):
    overview: Overview | None = None


class BridgeRemove(Command[None]):
    scores: list[str]
    names: list[str]
    retired: list[str]


class BridgeStickers(Command[list[str]]):
    """Each is a UID, its card until now, and its new one. Gives the UIDs that were changed."""

    changes: list[tuple[str, Card | None, Card | None]]


class BridgeDeck(Query[Deck | None]):
    key: str


class BridgeTakeDeck(Command[None]):
    """What was changed here since `last`, the deck that was sent before, is kept."""

    key: str
    deck: Deck
    last: Deck | None
