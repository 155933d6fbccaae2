"""The exact solver: every world that fits a case, and whether they agree on the culprits."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from culprit.games.cases.logic.case import Formula
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.worlds import Group, worlds_of


class Solution(Struct, frozen=True):
    culprits: tuple[int, ...]
    liars: tuple[tuple[int, ...], ...]  # each set of liars that goes with these culprits


class Verdict(Struct, frozen=True):
    status: Literal["unique", "ambiguous", "impossible"]
    solutions: tuple[Solution, ...]


def solve(dossier: Dossier, formulas: Sequence[Formula]) -> Verdict:
    """Judge one statement for each suspect, in seat order. Everything comes in rising order."""
    if len(formulas) != dossier.suspects:
        raise ValueError(f"{dossier.suspects} suspects cannot make {len(formulas)} statements")
    worlds = worlds_of(dossier)
    left = worlds.all
    for suspect, formula in enumerate(formulas, 1):
        left &= worlds.fitting(suspect, formula)
    found: dict[Group, list[Group]] = {}
    for culprits, liars in worlds.each(left):
        found.setdefault(culprits, []).append(liars)
    solutions = tuple(Solution(culprits, tuple(liars)) for culprits, liars in found.items())
    if not solutions:
        return Verdict("impossible", ())
    return Verdict("unique" if len(solutions) == 1 else "ambiguous", solutions)
