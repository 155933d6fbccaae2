"""What makes each round after the first a different game.

dark: the blamed pet comes slowly out of the dark.
dog: the neighbour's dog is sometimes called first, and whoever goes for it has missed.
rush: the table passes the blame itself, faster and faster.
team: everybody races one robber robot, and nobody takes a token.
"""

from statistics import median

from culprit.games.pets.cards import PETS
from culprit.games.pets.state import PetsState, Phase

TWISTS = ("dark", "dog", "rush", "team")

DARK_SECONDS = 4.0  # until the whole pet shows
DOG_SECONDS = 2.2
_DOG_CHANCE = 0.3
_FIRST_GAP_SECONDS, _LAST_GAP_SECONDS, _QUICKER_A_CARD = 2.8, 1.0, 0.13
_FEWEST_FOR_A_RUSH = 3  # two would only take turns
POINTS_TO_ROB = 3
_TEAM_CARDS_A_PLAYER = 4
# The robber takes this much longer than the quickest person who holds the pet usually does.
_ROBBER_SLOWNESS, _ROBBER_SPREAD = 1.3, 0.2
_QUICKEST_ROBBER_SECONDS = 1.35
_UNKNOWN_RACER_SECONDS = 2.5


def of_next_round(game: PetsState) -> str:
    """Each needs the table to know the blame."""
    if not game.is_party or game.way.spoken:
        return ""
    fitting = [it for it in game.twists if it != "rush" or len(game.seats) >= _FEWEST_FOR_A_RUSH]
    return fitting[len(game.board.rounds) % len(fitting)] if fitting else ""


def dog_comes(game: PetsState, pet: str) -> bool:
    """Always to the second race, so that everybody meets it, and never to one among robots."""
    if game.board.twist != "dog" or set(game.holders(pet)) <= set(game.robots):
        return False
    cards = len(game.board.pile)
    return cards == 2 or game.chance(0, f"dog {cards}").random() < _DOG_CHANCE


def table_blames(game: PetsState) -> bool:
    return game.board.twist == "rush" and game.board.phase is Phase.ACCUSING


def rush_gap(game: PetsState) -> float:
    return max(_LAST_GAP_SECONDS, _FIRST_GAP_SECONDS - _QUICKER_A_CARD * len(game.board.pile))


def rushed_pet(game: PetsState) -> str:
    """One that somebody holds, since nobody may take a token for the table's blame."""
    held = [pet for pet in PETS for _ in game.holders(pet)]
    return game.chance(0, f"rush {len(game.board.pile)}").choice(held or PETS)


def team_goal(game: PetsState) -> int:
    """The cards that the team must have on the pile."""
    return _TEAM_CARDS_A_PLAYER * len(game.seats)


def robber_arrives(game: PetsState) -> float | None:
    """When it takes the blamed pet. It cannot while somebody has the pad or is in line."""
    board, race = game.board, game.race
    if board.twist != "team" or board.accused is None or race.claim or race.queue:
        return None
    people = [seat for seat in game.holders(board.accused) if seat in game.people]
    usual = min((_usual_seconds(game, seat) for seat in people), default=_UNKNOWN_RACER_SECONDS)
    luck = game.chance(0, f"robber {len(board.pile)} {board.robbed}")
    seconds = usual * _ROBBER_SLOWNESS * luck.lognormvariate(0, _ROBBER_SPREAD)
    return race.opened + max(_QUICKEST_ROBBER_SECONDS, seconds)


def _usual_seconds(game: PetsState, seat: int) -> float:
    times = [it for ended in game.board.rounds for it in ended.buzzes.get(seat, ())]
    return median(times) if times else _UNKNOWN_RACER_SECONDS
