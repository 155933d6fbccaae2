"""Races between phones and wired buzzers, through the real table, on the virtual clock."""

from tests.support.phone_races import run

RACES = 10_000


def main() -> None:
    print(f"{RACES:,} races of 2 to 4 players, at least one on a phone. The right winner, when:")
    for label, how in (
        ("by the phones' clocks", (False,)),
        ("baseline: by arrival", (True,)),
        ("by the clocks, one way up to 100 ms slower", (False, 0.1)),
    ):
        it = run(RACES, *how)
        clear, close = (
            f"{it[f'{kind} right'] / it[kind]:.2%} of {it[kind]:,}" for kind in ("clear", "close")
        )
        print(f"  {label:<44} 30 ms or more apart: {clear}; closer: {close}")
