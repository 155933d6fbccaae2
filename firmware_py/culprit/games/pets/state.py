"""A game of Who Did It? at one moment. Hands and tokens follow from the pile and the rounds."""

from enum import StrEnum
from functools import cached_property, lru_cache
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from culprit.games.party import Pace
from culprit.games.pets.cards import PETS

TOKENS_TO_END = 3
DRUMROLL_SECONDS = 3.0
RELEASE = 3
# A blame takes longer than this to say, so until then a buzz or a card is for the last race.
LATE_SECONDS = 2.4
PACES: tuple[Pace, ...] = ("normal", "child", "quick")
CRIMES = ("living-room", "kitchen", "jacket", "car", "cake", "vase", "sofa", "sock", "mud", "paper")
PHOTO_SECONDS = 0.1  # a race this close is a photo finish
PRACTICE = "practice"  # stands in a twist's place
NOBODY = 0  # takes the token of a round that is played as a team

Strength = Literal["gentle", "fair", "sharp"]

Pile = tuple[tuple[int, str], ...]  # seat and pet, oldest first


class Phase(StrEnum):
    JOINING = "joining"
    OPENING = "opening"
    ACCUSING = "accusing"
    RACING = "racing"
    OVER = "over"


class Way(Struct, frozen=True):
    spoken: bool = False
    buzzers: bool = True
    reader: bool = True
    slap: bool = False  # the card goes on a pile, and to the pad only when the table asks

    @property
    def lesson(self) -> str:
        """Ways that differ less than this need no practice round of their own."""
        return "buzz" if self.buzzers else "pad"

    @property
    def opens_on_screen(self) -> bool:
        return self.slap or not self.reader


SLAP, PAD, NO_READER = Way(slap=True), Way(buzzers=False), Way(reader=False)
JUST_TAP = Way(spoken=True, buzzers=False)  # release 2's default


class HouseRules(Struct, frozen=True):
    quick_seconds: float
    normal_seconds: float
    child_seconds: float
    head_start_seconds: float
    miss_seconds: float
    false_start_seconds: float
    offer_seconds: float
    next_starter: str

    def claim_seconds(self, pace: str) -> float:
        return {"quick": self.quick_seconds, "child": self.child_seconds}.get(
            pace, self.normal_seconds
        )


class Player(Struct, frozen=True):
    seat: int
    colour: int
    pace: str = "normal"
    dead_until: float = 0.0
    person: int = 0  # whose tokens these are; 0 for the first in this seat, who has its number
    player_id: str = ""
    returned: bool = False  # after leaving this game
    robot: Strength | None = None
    head_start: float | None = None  # at the even pace, from the last game
    suspicion: int = 0  # raises the chance of being asked for proof
    phone: str = ""  # from which a leaver left


@lru_cache(maxsize=64)
def hand_after(pile: Pile, seat: int) -> tuple[str, ...]:
    return tuple(pet for pet in PETS if (seat, pet) not in pile)


class Round(Struct, frozen=True, omit_defaults=True):
    """A finished round, with what it takes to show all hands as proof."""

    guilty: int  # a seat, or NOBODY
    why: str  # "unanswered", "last-hand", "team-won" or "team-lost"
    accused: str
    pile: Pile
    seats: tuple[int, ...]
    ended: float
    people: tuple[int, ...] = ()  # who was in each of the seats, if not the first to have it
    buzzes: dict[int, tuple[float, ...]] = {}
    photos: tuple[int, ...] = ()
    head_starts: dict[int, float] = {}  # for the next round at the even pace, by person
    sudden: bool = False  # with no drumroll, since nobody had a hand to search

    def person(self, seat: int) -> int:
        return self.people[self.seats.index(seat)] if self.people and seat else seat


class Board(Struct, frozen=True):
    """All that an undo puts back."""

    phase: Phase = Phase.JOINING
    turn: int = 0  # the starter, then the accuser
    pile: Pile = ()
    accused: str | None = None
    rounds: tuple[Round, ...] = ()
    buzzes: dict[int, tuple[float, ...]] = {}  # the seconds that each seat's winning ones took
    photos: tuple[int, ...] = ()  # who won each of its photo finishes
    spared: tuple[int, ...] = ()  # who used a second chance in it, once for each
    ruled_out: tuple[str, ...] = ()  # the pets that this accuser has blamed in vain
    twist: str = ""  # one of TWISTS, or PRACTICE
    benched: dict[int, int] = {}  # who was caught, and the size of the pile that ends it
    robbed: int = 0  # the robber's points against the team
    follows_practice: bool = False


class Place(Struct, frozen=True):
    """A place in the queue for the pad."""

    seat: int
    due: float  # the buzz, plus any head start that others have on this player
    pet: str | None = None  # a card tapped before `due`
    buzzed: float = 0.0


class Claim(Struct, frozen=True):
    seat: int
    began: float
    ends: float
    place: Place | None = None


class Finish(Struct, frozen=True):
    """How the top card won its race."""

    at: float
    winner: Place
    second: int | None = None  # in a photo finish
    margin: float = 0.0


class Race(Struct, frozen=True):
    opened: float = 0.0
    claim: Claim | None = None
    queue: tuple[Place, ...] = ()
    holders_shown: bool = False
    dog: bool = False  # it is on show until the race opens
    caught: tuple[int, ...] = ()  # who has failed a proof in it


class PetsState(Struct, frozen=True, dict=True):
    house: HouseRules
    way: Way = Way()
    crime: str = CRIMES[0]  # one of CRIMES, or the owner's own words; see `crime_in`
    easy: bool = False
    players: tuple[Player, ...] = ()
    newest: int | None = None  # who takes the colour of a tapped card
    youngest: int = 0
    board: Board = Board()
    past: tuple[Board, ...] = ()
    race: Race = Race()
    covered: float | None = None  # since when a card has lain on the pad
    jammed: bool = False  # two cards met on the pad, and it has not been clear since
    drumroll: bool = False  # the players search their hands, and the last token is a secret
    way_with_reader: Way | None = None  # to go back to, once a failed reader is mended
    leavers: tuple[Player, ...] = ()
    hosted: bool = False  # not a script's game, which has none of what follows
    classic: bool = False  # the rulebook's own game, with no party
    even: bool = False
    crimes: tuple[str, ...] = ()  # one for each round, in turn
    seed: int = 0
    chosen_way: Way | None = None  # which robots or a failed reader may stand in the way of
    last_seats: tuple[int, ...] = ()  # when the party last began a game
    finish: Finish | None = None
    release: int = 2  # that began the game. Its stored moves must play out as they did then.
    usual_way: Way = JUST_TAP  # for this table's hardware, unless another is chosen
    offers_slap: bool = False  # to a table that remembers release 2's default
    twists: tuple[str, ...] = ()  # one for each round after the first, in turn
    to_learn: tuple[str, ...] = ()  # the lessons that still call for a practice round

    @property
    def is_party(self) -> bool:
        return self.hosted and not self.classic

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players if not player.robot)

    @property
    def robots(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players if player.robot)

    def playable(self, way: Way) -> Way:
        """A robot cannot hear a blame that is only said."""
        if not way.reader:
            return NO_READER
        spoken = way.spoken and not self.robots
        return Way(spoken, way.buzzers, slap=way.slap and way.buzzers and not spoken)

    def chance(self, seat: int, purpose: object) -> Random:
        """From the game's seed and the place in the game, so that a journal replays it."""
        return Random(f"{self.seed} {len(self.board.rounds)} {seat} {purpose}")

    def with_player(self, player: Player) -> "PetsState":
        others = [other for other in self.players if other.seat != player.seat]
        return replace(self, players=tuple(sorted([*others, player], key=lambda it: it.seat)))

    def crime_in(self, round_index: int) -> str:
        return self.crimes[round_index % len(self.crimes)] if self.crimes else self.crime

    def person(self, seat: int) -> int:
        return (self.player(seat).person if seat in self.seats else 0) or seat

    def pace(self, seat: int) -> str:
        """At the even pace nobody has to say theirs, but the table knows who is youngest."""
        is_little = self.even and self.release == RELEASE and seat == self.youngest
        return "child" if is_little else self.player(seat).pace

    def head_start(self, seat: int) -> float:
        player, rounds = self.player(seat), self.board.rounds
        by_pace = self.house.head_start_seconds if self.pace(seat) == "child" else 0.0
        if not self.even:
            return by_pace
        first = by_pace if player.head_start is None else player.head_start
        return rounds[-1].head_starts.get(self.person(seat), first) if rounds else first

    @cached_property
    def seats(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players)

    def player(self, seat: int) -> Player:
        return self.players[self.seats.index(seat)]

    def hand(self, seat: int) -> tuple[str, ...]:
        return hand_after(self.board.pile, seat)

    def tokens(self, seat: int) -> int:
        person = self.person(seat)
        return sum(ended.person(ended.guilty) == person for ended in self.board.rounds)

    @cached_property
    def racers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat != self.board.turn and self.hand(seat))

    def holders(self, pet: str) -> tuple[int, ...]:
        """Who, besides the accuser, still has this pet."""
        return tuple(seat for seat in self.racers if pet in self.hand(seat))

    @property
    def last_hand(self) -> int | None:
        holding = [seat for seat in self.seats if self.hand(seat)]
        return holding[0] if len(holding) == 1 else None

    @property
    def winners(self) -> tuple[int, ...] | None:
        if self.board.phase is not Phase.OVER:
            return None
        fewest = min(map(self.tokens, self.seats))
        return tuple(seat for seat in self.seats if self.tokens(seat) == fewest)


class Ruling(NamedTuple):
    """Something that the table says: what happened, or why a move was refused."""

    what: str
    seat: int | None = None
    pet: str | None = None


Outcome = tuple[PetsState, tuple[Ruling, ...]]


def says(game: PetsState, what: str, seat: int | None = None, pet: str | None = None) -> Outcome:
    return game, (Ruling(what, seat, pet),)
