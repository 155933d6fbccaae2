"""An interrogation's logic: what the cards turned so far prove, and in which order to turn them."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import combinations
from operator import and_
from typing import Literal, NamedTuple

from culprit.games.cases.logic.case import Formula
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.worlds import Group, worlds_of
from culprit.games.cases.proofs.facts import (
    GUILTY,
    Fact,
    Facts,
    as_formula,
    each,
    fact_worlds,
    facts,
    opposite,
    verdict_on,
)
from culprit.games.cases.proofs.plans import Sliced
from culprit.games.cases.proofs.reasoner import IMPOSSIBLE, Reasoner

Ruling = Literal["proved", "refuted", "unproved"]

_SHORT_PROOF = 3  # cards read, after at most one supposition


class Evidence:
    """The dossier's counts and the cards that are face up."""

    def __init__(self, dossier: Dossier, formulas: Sequence[Formula], turned: Sequence[int]):
        self._worlds = worlds_of(dossier)
        self._holding = fact_worlds(self._worlds)
        self._cards = {suspect: formulas[suspect - 1] for suspect in turned}
        self._left = self._worlds.all
        for suspect, formula in self._cards.items():
            self._left &= self._worlds.fitting(suspect, formula)

    def rule(self, claim: Fact) -> Ruling:
        holds = self._left & self._holding[claim]
        return "proved" if holds == self._left else "unproved" if holds else "refuted"

    @property
    def proved(self) -> Facts:
        return self._shared(self._left)

    def otherwise(self, claim: Fact) -> tuple[Group, Group]:
        """The culprits and the liars of a world that fits, and in which the claim fails.

        It is chosen with no sight of the cards that lie face down, so it gives nothing away.
        """
        return next(self._worlds.each(self._left & ~self._holding[claim]))

    def needed_for(self, proved: Fact) -> tuple[int, ...]:
        """The fewest cards that prove it."""
        fitting = {at: self._worlds.fitting(at, it) for at, it in sorted(self._cards.items())}
        against = self._worlds.all & ~self._holding[proved]
        hands = (hand for size in range(len(fitting) + 1) for hand in combinations(fitting, size))
        return next(it for it in hands if not reduce(and_, map(fitting.__getitem__, it), against))

    def at_a_glance(self, board: Facts, claim: Fact) -> Facts:
        """What a proved claim adds to the board with no thought. That is never a culprit.

        A card that states one plain fact ties it to its speaker's honesty, and a count that is
        full settles everyone else.
        """
        known = board | claim
        for suspect, formula in self._cards.items():
            for stated in (one for one in self._holding if as_formula(one) == formula):
                tie = stated | verdict_on(suspect, True)
                known |= next((it for it in (tie, opposite(tie)) if it & claim), 0)
        left = self._worlds.all
        for one in each(known):
            left &= self._holding[one]
        return self._shared(left) & ~board & ~claim & ~facts(GUILTY)

    def _shared(self, worlds: int) -> Facts:
        return sum(one for one, where in self._holding.items() if worlds & where == worlds)


class Questioning(NamedTuple):
    order: tuple[int, ...]
    telling: int  # cards that settle something by a short proof, until the culprits are certain


def best_order(dossier: Dossier, formulas: Sequence[Formula]) -> Sliced[Questioning]:
    """The order in which most cards settle something. Among equals, they do so soonest."""
    worlds = worlds_of(dossier)
    reasoner = Reasoner(worlds, [worlds.fitting(at, it) for at, it in enumerate(formulas, 1)])

    @cache
    def proved(turned: frozenset[int]) -> Facts:
        return Evidence(dossier, formulas, tuple(turned)).proved

    def tells(before: frozenset[int], turned: frozenset[int]) -> bool:
        state, cards = reasoner.knowing(reasoner.start, proved(before)), tuple(sorted(turned))
        for one in each(proved(turned) & ~state):
            end, read = reasoner.exhaust(reasoner.knowing(state, opposite(one)), cards)
            if end == IMPOSSIBLE and len(read) <= _SHORT_PROOF:
                return True
        return False

    # For each set of cards, the best way to have turned them: how many told, which, and the order.
    best: dict[frozenset[int], tuple[int, tuple[bool, ...], tuple[int, ...]]]
    best = {frozenset(): (0, (), ())}
    for _ in formulas:
        earlier, best = best, {}
        for before, (count, told, order) in earlier.items():
            solved = (proved(before) & facts(GUILTY)).bit_count() == dossier.culprits
            for suspect in set(worlds.suspects) - before:
                turned = before | {suspect}
                telling = not solved and tells(before, turned)
                way = (count + telling, (*told, telling), (*order, suspect))
                best[turned] = max(way, best.get(turned, way))
            yield
    ((count, _, order),) = best.values()
    return Questioning(order, count)
