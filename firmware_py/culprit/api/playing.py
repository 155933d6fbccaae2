"""Looking at the table, pausing and leaving games, and what a script plays."""

from typing import Annotated, Any

from msgspec import Meta

from culprit.api.view import TableView
from culprit.games.commands import Command, Query
from culprit.games.pets.cards import Pet
from culprit.games.seats import Seat

MOST_LINES = 10_000


class ShowView(Query[TableView]):
    audience = "anyone"


class EndGame(Command[None]):
    """Unless it is for good, a campaign is only parked."""

    audience = "table"
    for_good: bool = False


class ShowParked(Query[object]):
    """The parked game's view, as in a pause, or None."""

    audience = "table"


class Unpark(Command[None]):
    audience = "table"


class Pause(Command[None]):
    audience = "table"


class Resume(Command[None]):
    audience = "table"


class Lines(Command[dict[str, Any]]):
    """Plays a script's lines, and gives the JSON of `culprit send`."""

    lines: Annotated[list[str], Meta(max_length=MOST_LINES)]


class Hurry(Command[None]):
    """Comes before each line of a script, which no result screen may hold up."""


class Buzz(Command[None]):
    seat: Seat


class PressDown(Command[None]):
    seat: Seat


class LetGo(Command[None]):
    seat: Seat


class TapPet(Command[None]):
    colour: Seat
    pet: Pet


class TapStatement(Command[None]):
    number: int
