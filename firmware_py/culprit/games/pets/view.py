"""What may be seen of a game of Who Did It? Which pets are gone is for the players to remember."""

from typing import Literal

from msgspec import Struct

from culprit.games.pets import awards, even, proving, race, rounds, seating, twists
from culprit.games.pets.awards import Award
from culprit.games.pets.cards import PETS
from culprit.games.pets.state import (
    DRUMROLL_SECONDS,
    JUST_TAP,
    SLAP,
    PetsState,
    Place,
    Player,
    Way,
    hand_after,
)
from culprit.games.seats import Sender


class PlayerView(Struct, frozen=True):
    seat: int
    colour: int
    pace: str
    tokens: int
    cards: int | None  # hidden during the drumroll
    dead_until: float
    has_accused: bool  # only once the players have asked who has it
    robot: str | None = None  # its strength
    head_start: float = 0.0
    second_chances: int = 0
    in_line: bool = False
    returned: bool = False  # and is taken for the player who left this seat
    benched: bool = False  # caught, so the others go first for a while


class ClaimView(Struct, frozen=True):
    seat: int
    began: float
    seconds: float
    left: float
    running: bool


class Photo(Struct, frozen=True):
    at: float
    first: int
    second: int
    margin: float


class Drumroll(Struct, frozen=True):
    began: float
    ends: float
    only_hand: int | None = None  # the one player who has anything to search


class Reveal(Struct, frozen=True):
    """The round just ended, with every hand as proof."""

    at: float
    guilty: int
    why: str
    accused: str
    culprit: str
    hands: dict[int, tuple[str, ...]]
    crime: str


class Robbery(Struct, frozen=True):
    """How the team stands against the robber."""

    goal: int  # cards
    points: int  # the robber's
    arrives: float | None


class Undoable(Struct, frozen=True):
    what: Literal["token", "card", "blame"]
    seat: int | None = None
    pet: str | None = None


class PetsView(Struct, frozen=True):
    phase: str  # a Phase, or "drumroll"
    way: Way
    crime: str
    easy: bool
    players: tuple[PlayerView, ...]
    youngest: int
    is_party: bool
    even: bool
    mixes_crimes: bool
    round: int  # from 1
    accused: str | None
    drumroll: Drumroll | None = None
    turn: int | None = None
    top: tuple[int, str] | None = None  # the seat and the pet of the last card played
    played: int = 0
    played_at: float = 0.0  # of a card that has just won a race
    gone: tuple[str, ...] = ()  # in an easy game, or after a second chance
    claim: ClaimView | None = None
    holders_at: float | None = None  # from when the table offers to show who has the pet
    reveal: Reveal | None = None
    winners: tuple[int, ...] | None = None
    undo: Undoable | None = None
    may_join: bool = False
    hand: tuple[str, ...] | None = None  # the viewer's own
    photo: Photo | None = None
    awards: dict[int, Award] = {}
    hosted: bool = False
    twist: str = ""
    opened: float = 0.0  # the race, or the wait for a blame
    dog: bool = False  # it is being called, and the blamed pet is still a secret
    robbery: Robbery | None = None
    will_practise: bool = False
    follows_practice: bool = False
    offers_slap: bool = False

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.players)

    def player(self, seat: int) -> PlayerView:
        return self.players[self.seats.index(seat)]


def view_of(game: PetsState, viewer: Sender, at: float) -> PetsView:
    board = game.board
    players = tuple(_player(game, player) for player in game.players)
    done, finish = len(board.rounds) - game.drumroll, game.finish
    shared = (
        *(game.way, game.crime_in(done), game.easy, players, game.youngest),
        *(game.is_party, game.even, bool(game.crimes), done + 1),
    )
    if (ends := rounds.drumroll_ends(game)) is not None:
        ended = board.rounds[-1]
        hands = [it for it in ended.seats if it != ended.pile[-1][0] and hand_after(ended.pile, it)]
        drumroll = Drumroll(ends - DRUMROLL_SECONDS, ends, hands[0] if len(hands) == 1 else None)
        return PetsView("drumroll", *shared, board.rounds[-1].accused, drumroll)
    offered = board.accused is not None and not game.race.holders_shown
    return PetsView(
        board.phase.value,
        *shared,
        None if game.race.dog else board.accused,
        turn=board.turn or None,
        top=board.pile[-1] if board.pile else None,
        played=len(board.pile),
        played_at=game.finish.at if game.finish else 0.0,
        gone=tuple(
            pet
            for pet in PETS
            if pet in board.ruled_out or (game.easy and board.pile and not game.holders(pet))
        ),
        claim=_claim(game, at),
        holders_at=game.race.opened + game.house.offer_seconds if offered else None,
        reveal=_reveal(game) if board.rounds and not board.pile else None,
        winners=game.winners,
        undo=_undoable(game),
        may_join=seating.may_join(game),
        hand=game.hand(viewer.seat) if viewer.seat in game.people and viewer.seat else None,
        photo=Photo(finish.at, finish.winner.seat, finish.second, finish.margin)
        if finish and finish.second
        else None,
        awards=awards.awards(game) if game.winners and game.is_party else {},
        hosted=game.hosted,
        twist=board.twist,
        opened=game.race.opened,
        dog=game.race.dog,
        robbery=Robbery(twists.team_goal(game), board.robbed, twists.robber_arrives(game))
        if board.twist == "team"
        else None,
        will_practise=game.way.lesson in game.to_learn,
        follows_practice=board.follows_practice and not board.pile,
        offers_slap=game.offers_slap and game.way == JUST_TAP and game.usual_way == SLAP,
    )


def _player(game: PetsState, player: Player) -> PlayerView:
    seat = player.seat
    held_back = game.drumroll and game.board.rounds[-1].guilty == seat
    return PlayerView(
        seat,
        player.colour,
        player.pace,
        game.tokens(seat) - held_back,
        None if game.drumroll else len(game.hand(seat)),
        player.dead_until,
        game.race.holders_shown and seat in game.holders(game.board.accused or ""),
        player.robot,
        0.0 if game.drumroll else game.head_start(seat),
        0 if game.drumroll else even.second_chances(game, seat),
        any(place.seat == seat for place in game.race.queue),
        player.returned,
        proving.is_benched(game, seat),
    )


def _claim(game: PetsState, at: float) -> ClaimView | None:
    if (claim := game.race.claim) is None:
        return None
    seconds = proving.seconds(game, claim.place or Place(claim.seat, claim.began))
    left = race.claim_left(game, claim, at)
    return ClaimView(claim.seat, claim.began, seconds, left, game.covered is None)


def _reveal(game: PetsState) -> Reveal:
    ended = game.board.rounds[-1]
    hands = {seat: hand_after(ended.pile, seat) for seat in ended.seats}
    if ended.why != "last-hand":
        culprit = ended.pile[-1][1]
    else:
        culprit = ended.accused if ended.accused in hands[ended.guilty] else hands[ended.guilty][0]
    at = ended.ended + (0.0 if ended.sudden else DRUMROLL_SECONDS)
    return Reveal(
        at,
        ended.guilty,
        ended.why,
        ended.accused,
        culprit,
        hands,
        game.crime_in(len(game.board.rounds) - 1),
    )


def _undoable(game: PetsState) -> Undoable | None:
    if not game.past:
        return None
    board, before = game.board, game.past[-1]
    if len(board.rounds) > len(before.rounds):
        return Undoable("token", board.rounds[-1].guilty)
    if len(board.pile) > len(before.pile):
        return Undoable("card", *board.pile[-1])
    return Undoable("blame", pet=None if game.race.dog else board.accused)
