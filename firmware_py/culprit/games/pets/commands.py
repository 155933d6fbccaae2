"""What the players of Who Did It? may ask for."""

from typing import Annotated

from msgspec import Meta

from culprit.games.commands import GameCommand, GameQuery, Opening
from culprit.games.party import Pace
from culprit.games.pets.cards import Pet
from culprit.games.pets.state import Strength, Way
from culprit.games.seats import Seat


class StartPets(Opening):
    way: Way | None = None  # or else the last one, or the one for this table's hardware
    plain: bool = False  # as a script has it: empty seats, and nothing but refereeing


class Join(GameCommand):
    audience = "players"
    seat: Seat


class JoinAsNew(GameCommand):
    """Whoever is in this seat is not the player who left it."""

    audience = "players"
    seat: Seat


class AddRobots(GameCommand):
    strength: Strength


class Leave(GameCommand):
    audience = "players"
    seat: Seat


class SetPace(GameCommand):
    audience = "players"
    seat: Seat
    pace: Pace


class SetColour(GameCommand):
    audience = "players"
    seat: Seat
    colour: Seat


class SetWay(GameCommand):
    way: Way


class ListCrimes(GameQuery[tuple[str, ...]]):
    pass


class SetCrime(GameCommand):
    crime: Annotated[str, Meta(max_length=200)]


class MixCrimes(GameCommand):
    pass


class SetEven(GameCommand):
    even: bool


class SetClassic(GameCommand):
    """The rulebook's own game: no robots, no even pace, one crime, no twists and no show."""

    classic: bool


class BeginAgain(GameCommand):
    pass


class SetEasy(GameCommand):
    easy: bool


class Begin(GameCommand):
    youngest: Seat
    pet: Pet | None = None  # the card that they have tapped, and open with


class SetPractice(GameCommand):
    """Whether to begin with a practice round. In one, False skips the rest of it."""

    practice: bool


class Open(GameCommand):
    audience = "players"
    pet: Pet


class Accuse(GameCommand):
    audience = "players"
    pet: Pet


class ShowHolders(GameCommand):
    pass


class Rematch(GameCommand):
    pass
