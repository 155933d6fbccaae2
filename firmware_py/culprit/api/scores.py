"""The boards of best campaigns, past campaign sheets, casebooks, and counts of plays."""

from typing import Annotated

from msgspec import Meta, Struct

from culprit.games.cases.casebook import Casebook
from culprit.games.cases.view import Attempt
from culprit.games.commands import Command, Query
from culprit.games.seats import Seat


class Score(Struct, frozen=True):
    key: str
    name: str
    score: int
    level: str
    seconds: float


class Plays(Struct, frozen=True):
    totals: dict[str, int]
    days: dict[str, dict[str, int]]  # the latest first


class ShowBoards(Query[dict[str, list[Score]]]):
    """The best campaigns of "today" and "ever"."""

    audience = "table"


class MaySign(Query[bool]):
    """Whether the campaign on the table has a place on a board, and no name yet."""

    audience = "table"


class Sign(Command[None]):
    audience = "table"
    name: str


class RemoveName(Command[None]):
    audience = "owner"
    key: str


class DeleteScore(Command[None]):
    audience = "owner"
    key: str


class NewSeason(Command[None]):
    audience = "owner"


class ListPastCampaigns(Query[list[Attempt]]):
    """The latest, oldest first, without the one that is on the table."""

    audience = "table"
    count: Annotated[int, Meta(ge=0, le=10)]


class ShowCasebook(Query[Casebook]):
    """Of the player or the team in these seats, or else the shared one."""

    audience = "table"
    seats: tuple[Seat, ...] = ()


class TakeOverStars(Command[None]):
    """Copy the shared ladder's stars and medals to the ladder of these seats."""

    audience = "table"
    seats: tuple[Seat, ...]


class ShowPlays(Query[Plays]):
    audience = "owner"
    with_other_tables: bool = True


class ShowUsage(Query[dict[str, tuple[int, int]]]):
    """Each day's seconds played, and games abandoned."""

    audience = "owner"
