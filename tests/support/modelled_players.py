"""Modelled players of Who Did It?, on the real rules."""

from collections import Counter
from random import Random

from culprit.games.pets import moves, robots, rules
from culprit.games.pets.cards import PETS
from culprit.games.pets.robots import Skill
from culprit.games.pets.state import NO_READER, HouseRules, PetsState, Phase
from culprit.games.plugin import Tick
from culprit.settings.model import Pets

# The median seconds from a call to a buzz, and the chance of remembering a card.
FAMILY = {1: Skill(0.4, 0.9), 2: Skill(0.5, 0.8), 3: Skill(0.7, 0.7), 4: Skill(1.0, 0.6)}
HOUSE = HouseRules(*(getattr(Pets(), rule) for rule in HouseRules.__struct_fields__))


def play(people: dict[int, Skill], setup: list[moves.AnyMove], rng: Random) -> PetsState:
    """One game from scratch. Everyone who holds the pet buzzes, unless the race is over first."""
    game, now = PetsState(HOUSE, NO_READER, hosted=True, seed=rng.getrandbits(32)), 0.0
    for move in (*map(moves.Join, people), *setup, moves.Begin(max(people))):
        game, _ = rules.apply(game, move, now)
    memories = {}
    while game.winners is None:
        board, due = game.board, rules.deadline(game)
        if game.drumroll or (board.turn in game.robots and board.accused is None):
            game, _ = rules.apply(game, Tick(), now := due)
        elif board.phase is Phase.OPENING:
            memories = {seat: rng.random() for seat in people}
            game, _ = rules.apply(game, moves.Open(rng.choice(PETS)), now := now + 5)
        elif board.accused is None:
            sight, memory = robots.sight_of(game, board.turn), Random(memories[board.turn])
            pet = robots.blame(sight, people[board.turn], memory, rng)
            game, _ = rules.apply(game, moves.Accuse(pet), now := now + 2)
        else:
            holders = [seat for seat in game.holders(board.accused) if seat in people]
            buzzes = sorted((now + robots.reaction(people[it], rng), it) for it in holders)
            while game.board.accused:
                due = rules.deadline(game)
                if buzzes and (due is None or buzzes[0][0] < due):
                    now, seat = buzzes.pop(0)
                    game, _ = rules.apply(game, moves.Buzz(seat), now)
                else:
                    game, _ = rules.apply(game, Tick(), now := due)
    return game


def shares(people: dict[int, Skill], setup: list[moves.AnyMove], games: int) -> dict[int, float]:
    """Each person's share of the wins. A shared win is split, so all seats add up to one."""
    rng, wins = Random(1), Counter()
    for _ in range(games):
        winners = play(people, setup, rng).winners
        wins.update(dict.fromkeys(winners, 1 / len(winners)))
    return {seat: wins[seat] / games for seat in people}
