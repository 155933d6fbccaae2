"""Proofs: a plan, told step by step with only the facts that it needs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from culprit.games.cases.logic.case import Case
from culprit.games.cases.proofs.facts import (
    CLEARED,
    GUILTY,
    LYING,
    TRUTHFUL,
    Fact,
    Facts,
    facts,
    honesty_of,
    kind_of,
    opposite,
    suspects_with,
    verdict_on,
)
from culprit.games.cases.proofs.phrasing.steps import StepPhraser
from culprit.games.cases.proofs.phrasing.terms import Remark
from culprit.games.cases.proofs.plans import Plan, Trial, finish
from culprit.games.cases.proofs.premises import Known
from culprit.games.cases.proofs.reasoner import IMPOSSIBLE, Reasoner
from culprit.games.cases.proofs.search import best_plan
from culprit.text.message import Message, say


@dataclass(frozen=True)
class CardStep:
    """A step that uses one card."""

    suspect: int
    remarks: tuple[Remark, ...]
    contradiction: bool

    @property
    def found(self) -> Facts:
        return sum(remark.found for remark in self.remarks)

    @property
    def sentences(self) -> list[Message]:
        return [sentence for remark in self.remarks for sentence in remark.sentences]


@dataclass(frozen=True)
class Supposition:
    supposed: Fact
    text: Message
    steps: tuple["Step", ...]
    upshot: Message


Step = CardStep | Supposition


@dataclass(frozen=True)
class Proof:
    steps: tuple[Step, ...]
    culprits: tuple[int, ...]
    ending: Message


def prove(case: Case) -> Proof:
    """The shortest proof found of who did it. The case must be unique."""
    reasoner = solvable(case)
    plan = finish(best_plan(reasoner, reasoner.start))
    builder = ProofBuilder(case, reasoner)
    steps, end = builder.tell(0, plan)
    guilty = end.facts & facts(GUILTY)
    culprits = suspects_with(GUILTY, guilty)
    clauses = builder.phraser.clauses
    by_elimination = guilty & end.counted and end.facts & facts(CLEARED)
    ending = say(
        "proof-end-rest" if by_elimination else "proof-end", fact=clauses.the_culprits(culprits)
    )
    return Proof(steps, culprits, ending)


def solvable(case: Case) -> Reasoner:
    reasoner = Reasoner.of(case)
    if not reasoner.worlds.agree(reasoner.fits):
        raise ValueError("only a case with a single answer can be explained")
    return reasoner


class _Deduction(NamedTuple):
    """A part of a card's reading, not yet in words."""

    finds: Facts  # or IMPOSSIBLE
    before: Known
    phrase: Callable[[Facts], Remark]  # given those of its facts that are needed


class _Read(NamedTuple):
    suspect: int
    deductions: list[_Deduction]


class _Tried(NamedTuple):
    supposed: Fact
    inner: list["_Read | _Tried"]


class ProofBuilder:
    """Tells a plan in three passes: what each move finds, what of that is needed, the counting."""

    def __init__(self, case: Case, reasoner: Reasoner) -> None:
        self.phraser = StepPhraser(case)
        self._reasoner = reasoner

    def tell(self, given: Facts, plan: Plan) -> tuple[tuple[Step, ...], Known]:
        """The steps of a plan that starts from these facts, and the last state that stands."""
        start = self._reasoner.start
        moves, end = self._follow(self._learn(Known(start, start), given), plan)
        refutes = not self._reasoner.fits & self._reasoner.left(end.facts)
        steps, _ = self._prune(moves, 0 if refutes else _sources(end.facts & facts(GUILTY), end))
        return self._count(steps, given), end

    def _learn(self, known: Known, found: Facts) -> Known:
        after = self._reasoner.knowing(known.facts, found)
        return Known(after, (known.counted | after & ~known.facts) & ~found)

    def _follow(self, known: Known, plan: Plan) -> tuple[list[_Read | _Tried], Known]:
        moves: list[_Read | _Tried] = []
        for move in plan:
            if isinstance(move, Trial):
                inner, _ = self._follow(self._learn(known, move.supposed), move.moves)
                moves.append(_Tried(move.supposed, inner))
                known = self._learn(known, opposite(move.supposed))
            else:
                deductions = list(self._deduce(known, move))
                moves.append(_Read(move, deductions))
                for deduction in deductions:
                    if deduction.finds != IMPOSSIBLE:
                        known = self._learn(known, deduction.finds)
        return moves, known

    def _deduce(self, known: Known, suspect: int) -> Iterator[_Deduction]:
        """First whether the card is true, if that is news; then what its words add."""
        phraser, before = self.phraser, known
        after = self._reasoner.read(known.facts, suspect)
        if after == IMPOSSIBLE:
            end = phraser.clash if known.facts & honesty_of(suspect) else phraser.neither
            yield _Deduction(IMPOSSIBLE, before, lambda _: end(suspect, before))
            return
        if honesty := after & honesty_of(suspect) & ~known.facts:
            true = honesty == verdict_on(suspect, True)
            yield _Deduction(
                honesty,
                before,
                lambda _: (
                    phraser.judged(suspect, true, before) or phraser.cornered(suspect, true, before)
                ),
            )
            known = self._learn(known, honesty)
        if new := after & ~known.facts:
            plain = phraser.plain(suspect, known, new)
            finds = plain | after & ~self._reasoner.knowing(known.facts, plain)
            if after & honesty_of(suspect):
                phrase = partial(phraser.drawn, suspect, known, spare=finds, fresh=bool(honesty))
            else:
                phrase = partial(phraser.either_way, suspect, known, spare=finds)
            yield _Deduction(finds, known, phrase)

    def _prune(self, moves: list[_Read | _Tried], needed: Facts) -> tuple[list[Step], Facts]:
        """From the end backwards, word what is needed. Gives the steps, and what they need."""
        clauses = self.phraser.clauses
        steps: list[Step] = []
        for move in reversed(moves):
            if isinstance(move, _Tried):
                inner, inner_needs = self._prune(move.inner, 0)
                learnt = opposite(move.supposed)
                needed = needed & ~learnt | inner_needs & ~move.supposed
                text = say("proof-suppose", fact=clauses.facts(move.supposed))
                upshot = say("proof-cannot-be", fact=clauses.facts(learnt))
                steps.append(Supposition(move.supposed, text, tuple(inner), upshot))
                continue
            remarks: list[Remark] = []
            for finds, before, phrase in reversed(move.deductions):
                if finds == IMPOSSIBLE or needed & finds:
                    remarks.insert(0, phrase(needed & finds))
                    needed = needed & ~remarks[0].found | _sources(remarks[0].rests_on, before)
            contradiction = move.deductions[-1].finds == IMPOSSIBLE
            steps.append(CardStep(move.suspect, tuple(remarks), contradiction))
        return steps[::-1], needed

    def _count(self, steps: Sequence[Step], told: Facts) -> tuple[Step, ...]:
        """Put in each piece of counting where it is first needed."""
        counted: list[Step] = []
        for step in steps:
            if isinstance(step, Supposition):
                inner = self._count(step.steps, told | step.supposed)
                counted.append(Supposition(step.supposed, step.text, inner, step.upshot))
                told |= opposite(step.supposed)
                continue
            remarks = []
            for remark in step.remarks:
                while untold := remark.rests_on & ~told:
                    remarks.append(self.phraser.counting.the_rest(told, kind_of(untold & -untold)))
                    told |= remarks[-1].found
                remarks.append(remark)
                told |= remark.found
            counted.append(CardStep(step.suspect, tuple(remarks), step.contradiction))
        return tuple(counted)


def _sources(wanted: Facts, known: Known) -> Facts:
    """These facts, with each that only counting gave replaced by those that were counted."""
    sources = wanted & ~known.counted
    for kind in (GUILTY, CLEARED, LYING, TRUTHFUL):
        if wanted & known.counted & facts(kind):
            sources |= known.facts & opposite(facts(kind))
    return sources
