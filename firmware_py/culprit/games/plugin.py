"""What a game gives the table, and what the table tells a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from culprit.games.cards import Card
from culprit.games.commands import Opening
from culprit.games.party import Party, Seating, seat_name
from culprit.games.script_words import LineReader
from culprit.games.seats import Sender, colour_name
from culprit.text.message import Message, Text

S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)
Light = Literal["on", "flash", "blip"]
# A buzzer is of no use just now, may be needed soon, is in an open race, or is locked out.
Buzzer = Literal["hidden", "ready", "hot", "dead"]


class Move(Struct, frozen=True, tag_field="move", omit_defaults=True):
    """Each kind chooses a `tag`, under which the journal stores it."""


class Tick(Move, frozen=True, tag="tick"):
    """Time has passed."""


class Event(Struct, frozen=True, omit_defaults=True):
    """What the table says. Every viewer hears it, so it holds no secret."""

    what: str
    text: Text = ""
    trouble: bool = False  # a refusal, a miss or a fault
    seat: int | None = None
    about: str | int | None = None  # a pet, or a card's number


def trouble(what: str, text: Text, about: str | int | None = None) -> Event:
    return Event(what, text, trouble=True, about=about)


def with_name(event: Event, party: Party) -> Event:
    """An event's `who` is its seat, which may have a name or another colour."""
    text, member = event.text, party.member(event.seat or 0)
    if not (member and isinstance(text, Message) and "who" in text.args):
        return event
    if member.name or text.args["who"] == colour_name(member.seat):
        who = seat_name(party, member.seat)
        return replace(event, text=Message(text.key, text.args | {"who": who}))
    return event


class Restart(Struct, frozen=True):
    """End this game, and begin another of its kind."""

    state: Any


# What a command or a signal leads to, in turn. None lets the table attend to other things first.
Steps = Iterable[Move | Event | Restart | None]


class Pressed(Struct, frozen=True):
    seat: int


class Tapped(Struct, frozen=True):
    card: Card | None  # None for a sticker that the table does not know


class Reseated(Struct, frozen=True):
    """By a command of the party's, someone has taken or left this seat, or said who they are."""

    seat: int
    phone: str = ""  # tells one phone from another, for a player with no name


# "hurry" comes before each line of a script, which no result screen may hold up.
Signal = (
    Pressed
    | Tapped
    | Reseated
    | Literal["opened", "paused", "restored", "leaving", "hurry"]
    | Literal["pad-clear", "pad-crowded", "reader-lost", "reader-back", "buzzes-lost"]
)


class Context(Protocol[S_co]):
    """What a game may ask while it turns a command or a signal into moves."""

    @property
    def state(self) -> S_co:
        """As it stands now, after any move already given."""

    @property
    def at(self) -> float: ...

    @property
    def rng(self) -> Random: ...

    @property
    def has_reader(self) -> bool: ...

    @property
    def knows_pet_cards(self) -> bool:
        """Whether any has a sticker that the table was taught."""

    @property
    def has_buzzers(self) -> bool:
        """Wired, on USB or on phones."""

    @property
    def party(self) -> Party:
        """As it stood before any move of this command or signal."""

    def last_choices(self, game: str) -> Any:
        """What that game's `choices` last gave, as JSON values, or None."""

    def setting(self, key: str) -> Any: ...


class Needs(Struct, frozen=True):
    """What a state asks of the table."""

    lamps: Mapping[int, Light] = {}
    lamps_until: float | None = None  # when they change with no move
    card: bool = False  # one may come, so poll fast
    buzzers: bool = False  # they are played with
    heartbeat: float | None = None  # how often to note a running clock in the journal
    thinking: float = 0.0  # seconds of silence that are not idleness
    thinking_runs: bool = False  # and whether they are running out
    worth_resuming: bool = True
    parks: bool = False  # if it is put away, it waits while other games are played


class Part(Struct, frozen=True):
    """How one seat did in a finished game."""

    seat: int | None  # None for everyone in the party, who played together
    won: bool = False
    quickest_buzz: float | None = None  # seconds
    stars: int | None = None
    cases: int = 0  # solved


class Record(Struct, frozen=True):
    """A finished game. A sitting that leaves several numbers them."""

    kind: str
    detail: Any
    number: int | None = None
    score: int | None = None
    level: str | None = None
    seconds: float | None = None
    ranked: bool = False
    participants: tuple[Part, ...] = ()
    progress: tuple[tuple[str, str, int], ...] = ()  # a book, an entry, and a value to beat it


class Game(ABC, Generic[S]):
    """A game's rules are pure: states are frozen Structs, and time comes in as a number."""

    name: str
    # Raise it when a change to the rules could play stored moves out differently.
    rules_version = 1
    opening_type: type[Opening]
    state_type: Any
    move_type: Any  # a union of Moves, with Tick
    handlers: object  # has a method for each of its commands, marked as `offered`
    openings: Mapping[str, LineReader] = {}  # a script's first lines
    actions: Mapping[str, LineReader] = {}

    @abstractmethod
    def open(self, opening: Any, context: Context[None]) -> S: ...

    @abstractmethod
    def apply(self, state: S, move: Any, at: float) -> tuple[S, Sequence[Event]]:
        """A refused move gives the same state back."""

    @abstractmethod
    def interpret(self, context: Context[S], signal: Signal) -> Steps: ...

    @abstractmethod
    def view(self, state: S, viewer: Sender, at: float, paused: bool) -> Struct:
        """Plain data, with no secret that this viewer may not know."""

    @abstractmethod
    def outcome(self, state: S) -> object:
        """What must be on disk before it is shown, such as tokens and verdicts."""

    @abstractmethod
    def record(self, state: S) -> Record | None: ...

    @abstractmethod
    def report(self, state: S) -> dict[str, Any]:
        """The JSON of `culprit replay` and `culprit send`."""

    def deadline(self, state: S) -> float | None:
        """When the game next needs a Tick."""
        return None

    def seating(self, state: S) -> Mapping[int, Seating]:
        """The people in the game. The party follows as they come, change and go."""
        return {}

    def choices(self, state: S) -> Struct | None:
        """What to remember for the party's next game of this kind."""
        return None

    def is_open_to_join(self, state: S) -> bool:
        """Whether people may come and go now. Whoever sits down at another time waits for it."""
        return False

    def is_under_way(self, state: S) -> bool:
        """False once only its result is left on the screen."""
        return True

    def keeps_secret(self, state: S, seat: int) -> bool:
        """Whether this seat's view holds something that the others may not know."""
        return seat in self.seating(state) and not self.is_open_to_join(state)

    def buzzer(self, state: S, seat: int, at: float) -> Buzzer:
        return "ready"

    def needs(self, state: S, at: float) -> Needs:
        return Needs()
