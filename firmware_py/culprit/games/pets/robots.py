"""The table's own players. They know what a person in their seat would, and no more."""

from random import Random
from typing import NamedTuple

from culprit.games.pets import moves, twists
from culprit.games.pets.cards import PETS
from culprit.games.pets.state import PRACTICE, RELEASE, PetsState, Phase, Pile, Strength

SPREAD = 0.25  # of the logarithm of a reaction time
_REACH_SECONDS = 0.9  # with no buzzers, people need this long again to get a card to the pad
_THINKING_SECONDS = 2.0  # long enough for the chant
# Nobody likes to watch robots play among themselves.
_HURRIED_THINKING_SECONDS, _HURRIED_RACE_SECONDS = 1.2, 1.0
_HASTE_A_CARD, _QUICKEST_STEP_SECONDS = 0.35, 0.25
_EXTRA_SECONDS = {"dark": twists.DARK_SECONDS * 0.4, PRACTICE: 4.0}


class Skill(NamedTuple):
    seconds: float  # the median from a call to a buzz
    memory: float  # the chance of remembering a card that someone else played


SKILLS: dict[Strength, Skill] = {
    "gentle": Skill(2.8, 0.4),
    "fair": Skill(1.5, 0.75),
    "sharp": Skill(0.8, 0.95),
}


class Sight(NamedTuple):
    """What one player has seen of the round."""

    seat: int
    others: tuple[int, ...]  # whoever else has cards left
    pile: Pile
    ruled_out: tuple[str, ...]


def sight_of(game: PetsState, seat: int) -> Sight:
    return Sight(
        seat, tuple(it for it in game.racers if it != seat), game.board.pile, game.board.ruled_out
    )


def reaction(skill: Skill, rng: Random) -> float:
    return skill.seconds * rng.lognormvariate(0, SPREAD)


def blame(sight: Sight, skill: Skill, memory: Random, rng: Random) -> str:
    """The pet that most others seem to hold. A `memory` seeded alike forgets the same cards."""
    recalled = {card for card in sight.pile if memory.random() < skill.memory}
    holders = {
        pet: sum((seat, pet) not in recalled for seat in sight.others)
        for pet in PETS
        if pet not in sight.ruled_out
    }
    return rng.choice([pet for pet in holders if holders[pet] == max(holders.values())])


def next_move(game: PetsState) -> tuple[float, moves.Accuse | moves.Buzz] | None:
    """What a robot will do if nobody is quicker, and when."""
    board, race = game.board, game.race
    if not game.robots or board.phase not in (Phase.ACCUSING, Phase.RACING):
        return None
    if race.dog or twists.table_blames(game):
        return None
    is_hurried = set(game.racers) <= set(game.robots)
    if board.accused is None:
        if (strength := game.player(board.turn).robot) is None:
            return None
        memory, rng = game.chance(board.turn, "memory"), game.chance(board.turn, len(board.pile))
        pet = blame(sight_of(game, board.turn), SKILLS[strength], memory, rng)
        seconds = _HURRIED_THINKING_SECONDS if is_hurried else _THINKING_SECONDS
        return race.opened + hastened(game, seconds), moves.Accuse(pet)
    waiting, buzzes = {place.seat for place in race.queue}, []
    for seat in game.racers:
        strength = game.player(seat).robot
        if strength and seat not in waiting and board.accused in game.hand(seat):
            seconds = reaction(SKILLS[strength], game.chance(seat, f"race {len(board.pile)}"))
            seconds += _EXTRA_SECONDS.get(board.twist, 0.0)
            buzzes.append((seconds + _REACH_SECONDS * (not game.way.buzzers), seat))
    if not buzzes:
        return None
    seconds, seat = min(buzzes)
    if is_hurried or (game.release == RELEASE and race_alone(game)):
        seconds = hastened(game, _HURRIED_RACE_SECONDS)
    return race.opened + seconds, moves.Buzz(seat)


def race_alone(game: PetsState) -> bool:
    """No person can win this race, so it waits for nobody."""
    pet = game.board.accused
    return pet is not None and set(game.holders(pet)) <= set(game.robots)


def hastened(game: PetsState, seconds: float) -> float:
    """Quicker for each card in a row that no person could have played."""
    if game.release != RELEASE:
        return seconds
    for seat, pet in reversed(game.board.pile):
        if seat in game.people or _is_for_people(game, pet):
            break
        seconds *= _HASTE_A_CARD
    return max(_QUICKEST_STEP_SECONDS, seconds)


def _is_for_people(game: PetsState, pet: str) -> bool:
    return any(pet in game.hand(seat) for seat in game.people)
