"""Is Buzz and slap fair, and does a gamble pay? Modelled players, on the real rules."""

from collections.abc import Iterable

from culprit.games.pets import moves, robots
from tests.support.modelled_players import FAMILY, failed_proofs, shares, sittings

GAMES = 400
EVEN, RELAXED = [moves.SetEven(True)], [moves.SetPace(4, "child")]


def row(name: str, figures: Iterable[float], form: str = ".1%") -> None:
    print(f"{name:<46}" + "".join(f"{it:>9{form}}" for it in figures), flush=True)


def family() -> None:
    for name in ("notice", "find", "reach"):
        row(f"Seconds to {name}", (getattr(it, name) for it in FAMILY.values()), ".2f")
    row("Cards remembered", (it.memory for it in FAMILY.values()), ".0%")
    row("Dogs buzzed for", (it.fooled for it in FAMILY.values()), ".0%")
    for name, setup, twisted in (
        ("No help", [], False),
        ("The slowest at Relaxed", RELAXED, False),
        ("Even pace, twists", EVEN, True),
    ):
        played = list(sittings(FAMILY, setup, GAMES, twisted))
        row(f"{name}: wins", shares(played).values())
        row(f"{name}: failed proofs", failed_proofs(played).values())
    won, lost = (sum(it.said[end, None] for it in played) for end in ("team-won", "team-lost"))
    row("Team rounds won", [won / (won + lost)])


def gamble() -> None:
    print("\nFour alike, of whom the first buzzes before finding the card: its wins, an honest")
    print("player's wins, and its failed proofs.")
    for seat in (1, 3):
        people = dict.fromkeys(FAMILY, FAMILY[seat]) | {1: FAMILY[seat]._replace(gambles=True)}
        for name, setup in (("no help", []), ("even pace", EVEN)):
            played = list(sittings(people, setup, GAMES, twisted=True))
            wins = shares(played)[1]
            row(f"Like player {seat}, {name}", (wins, (1 - wins) / 3, failed_proofs(played)[1]))


def against_robots() -> None:
    print("\nThe slowest player and two robots: wins, time with nothing to do, and its longest.")
    for strength in robots.SKILLS:
        setup = [*EVEN, moves.AddRobots(strength)]
        played = list(sittings({1: FAMILY[4]}, setup, GAMES // 4, twisted=True))
        idle = [seconds for it in played for seconds in it.idle]
        share = sum(idle) / sum(it.now for it in played)
        print(f"{strength:<46}{shares(played)[1]:>9.1%}{share:>9.1%}{max(idle):>7.1f} s")


def main() -> None:
    print(f"{GAMES} games a row. Every time is log-normal, with sigma {robots.SPREAD}.")
    family()
    gamble()
    against_robots()
