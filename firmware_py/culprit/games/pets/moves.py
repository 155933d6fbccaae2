"""What can happen in Who Did It? The time of a move is handed to `rules.apply` beside it."""

from culprit.games.pets.state import Strength, Way
from culprit.games.plugin import Move, Tick


class Buzz(Move, frozen=True, tag="buzz"):
    seat: int


class Tap(Move, frozen=True, tag="tap"):
    colour: int
    pet: str


class Cover(Move, frozen=True, tag="cover"):
    """A card that is no pet lies on the pad."""


class Lift(Move, frozen=True, tag="lift"):
    """The pad is clear."""


class Crowd(Move, frozen=True, tag="crowd"):
    """Two cards are on the pad."""


class Open(Move, frozen=True, tag="open"):
    """The starter's card, picked on screen."""

    pet: str


class Accuse(Move, frozen=True, tag="accuse"):
    pet: str


class ShowHolders(Move, frozen=True, tag="show-holders"):
    pass


class Undo(Move, frozen=True, tag="undo"):
    pass


class Join(Move, frozen=True, tag="join"):
    seat: int


class Sit(Move, frozen=True, tag="sit"):
    """This player has the seat. None keeps a colour or a pace as it is."""

    seat: int
    player_id: str = ""
    colour: int | None = None
    pace: str | None = None
    is_new: bool = False  # and not the one who left it
    phone: str = ""


class AddRobots(Move, frozen=True, tag="add-robots"):
    strength: Strength


class Leave(Move, frozen=True, tag="leave"):
    seat: int
    phone: str = ""  # from which they left, and by which they are known if they have no name


class SetPace(Move, frozen=True, tag="set-pace"):
    seat: int
    pace: str


class SetColour(Move, frozen=True, tag="set-colour"):
    seat: int
    colour: int


class SetWay(Move, frozen=True, tag="set-way"):
    way: Way


class SetUsualWay(Move, frozen=True, tag="set-usual-way"):
    """The table has gained or lost its buzzers."""

    way: Way


class SetPractice(Move, frozen=True, tag="set-practice"):
    practice: bool


class LoseReader(Move, frozen=True, tag="lose-reader"):
    pass


class RegainReader(Move, frozen=True, tag="regain-reader"):
    pass


class EndDrumroll(Move, frozen=True, tag="end-drumroll"):
    pass


class SetCrime(Move, frozen=True, tag="set-crime"):
    crime: str


class SetCrimes(Move, frozen=True, tag="set-crimes"):
    crimes: tuple[str, ...]


class SetEven(Move, frozen=True, tag="set-even"):
    even: bool


class SetClassic(Move, frozen=True, tag="set-classic"):
    classic: bool


class SetEasy(Move, frozen=True, tag="set-easy"):
    easy: bool


class Begin(Move, frozen=True, tag="begin"):
    youngest: int


AnyMove = (
    Buzz
    | Tap
    | Cover
    | Lift
    | Crowd
    | Open
    | Accuse
    | ShowHolders
    | Undo
    | Join
    | Sit
    | AddRobots
    | Leave
    | SetPace
    | SetColour
    | SetWay
    | SetUsualWay
    | SetPractice
    | LoseReader
    | RegainReader
    | EndDrumroll
    | SetCrime
    | SetCrimes
    | SetEven
    | SetClassic
    | SetEasy
    | Begin
    | Tick
)
