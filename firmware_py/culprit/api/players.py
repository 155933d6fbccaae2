"""The players whom the table knows, and the owner's say over their names."""

from msgspec import Struct

from culprit.games.commands import Command, Query


class PlayerPage(Struct, frozen=True):
    id: str
    name: str
    face: str
    colour: int | None
    plays: int
    wins: int
    quickest_buzz: float | None
    cases: int
    rank: str
    points: int
    next_rank_at: int | None  # points


class WaitingName(Struct, frozen=True):
    key: str
    name: str
    of: str  # "player" or "team"


class ListPlayers(Query[tuple[PlayerPage, ...]]):
    """Whoever played last comes first."""

    audience = "table"


class RenamePlayer(Command[None]):
    audience = "owner"
    player_id: str
    name: str


class DeletePlayer(Command[None]):
    audience = "owner"
    player_id: str


class ListWaitingNames(Query[list[WaitingName]]):
    audience = "owner"


class JudgeName(Command[None]):
    audience = "owner"
    key: str
    approved: bool
    name: str | None = None  # that the owner saw, since the guest may have typed another
