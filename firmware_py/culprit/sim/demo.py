"""A whole game of each kind, played by the table against itself."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from culprit.decks.stock import house_cases
from culprit.games.pets.cards import PETS
from culprit.games.pets.state import Phase
from culprit.sim.replay import Replay

# Seconds to wait, then a line of a script.
Step = tuple[float, str]


def _state(replay: Replay) -> Any:
    """These players look at the cards, as no front end may."""
    assert replay.table.play
    return replay.table.play.state


def pets_steps(replay: Replay, rng: Random) -> Iterator[Step]:
    """Players who mostly remember which pets are gone, and now and then fumble."""
    while (game := _state(replay)).board.phase is not Phase.OVER:
        board = game.board
        if board.phase is Phase.OPENING:
            yield 5.0, f"tap {board.turn} {rng.choice(PETS)}"
        elif board.accused is None:
            held = [pet for pet in PETS if game.holders(pet)]
            yield 1.0, f"accuse {rng.choice(held if held and rng.random() < 0.6 else PETS)}"
        else:
            seat = rng.choice(game.holders(board.accused))
            yield 0.8, f"buzz {seat}"
            if rng.random() < 0.1:
                yield 0.5, f"tap {seat} {rng.choice([pet for pet in PETS if pet != board.accused])}"
                yield 4.0, f"buzz {seat}"
            yield 0.5, f"tap {seat} {board.accused}"
    yield 3.0, ""  # the last drumroll


def campaign_steps(replay: Replay, rng: Random) -> Iterator[Step]:
    """Detectives who take one hint and blunder once."""
    while not (campaign := _state(replay)).over:
        done = len(campaign.results)
        for number in rng.choice(house_cases(campaign.dossiers[done].number)):
            yield 1.0, f"tap statement {number}"
        yield 2.0, "start"
        if done == 2:
            yield 30.0, "hint"
        culprit = _state(replay).current_case.culprits[0]
        yield rng.uniform(40, 150), f"answer {culprit % 3 + 1 if done == 4 else culprit}"
        if done == 4:
            yield 5.0, "badge"


GAMES = {"pets": ("pets 1 2 3", pets_steps), "cases": ("campaign normal", campaign_steps)}


def perform(replay: Replay, game: str, rng: Random, after: Callable[[], None]) -> None:
    opening, steps = GAMES[game]
    replay.act(opening)
    for seconds, line in steps(replay, rng):
        replay.sim.wait(seconds)
        replay.act(line)
        replay.sim.wait(0.7)
        after()
