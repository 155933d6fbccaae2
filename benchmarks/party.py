"""Does the even pace make a fair game of it? Modelled players, on the real rules."""

from culprit.games.pets import moves, robots
from culprit.games.pets.robots import Skill
from tests.support.modelled_players import FAMILY, shares

GAMES = 1000


def main() -> None:
    print(f"{GAMES} games each. Reactions are log-normal with sigma {robots.SPREAD}.")
    print(
        f"{'Reaction, memory':<28}"
        + "".join(f"{it.seconds * 1000:>7.0f} ms {it.memory:.0%}" for it in FAMILY.values())
    )
    for name, setup in (
        ("No help", []),
        ("The slowest at Relaxed", [moves.SetPace(4, "child")]),
        ("Even pace (aim: 15% to 35%)", [moves.SetEven(True)]),
    ):
        print(
            f"{name:<28}" + "".join(f"{it:>14.1%}" for it in shares(FAMILY, setup, GAMES).values()),
            flush=True,
        )
    child = Skill(1.5, 0.6)
    print(f"\nOne player ({child.seconds} s, {child.memory:.0%}), two robots, {GAMES // 4} games:")
    for strength in robots.SKILLS:
        won = shares({1: child}, [moves.AddRobots(strength)], GAMES // 4)[1]
        print(f"{strength:<28}{won:>14.1%}", flush=True)
