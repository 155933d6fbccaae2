"""Explanations as pages, for the table to show on the circle of suspects."""

from collections.abc import Iterator, Sequence
from itertools import product

from culprit.games.cases.logic.case import Case, Page
from culprit.games.cases.proofs.facts import (
    CLEARED,
    GUILT,
    GUILTY,
    LYING,
    TRUTHFUL,
    Facts,
    as_marks,
    facts,
    opposite,
)
from culprit.games.cases.proofs.phrasing.steps import StepPhraser
from culprit.games.cases.proofs.phrasing.terms import Clauses, Remark, counted
from culprit.games.cases.proofs.plans import finish
from culprit.games.cases.proofs.premises import Known
from culprit.games.cases.proofs.proof import (
    CardStep,
    ProofBuilder,
    Step,
    Supposition,
    prove,
    solvable,
)
from culprit.games.cases.proofs.search import best_plan
from culprit.text.message import Message, say, sentences

# Pages turn at the same places in every language, so their text is measured before it is worded.
_PAGE = 215  # about 200 characters of English at most
_CLAUSE = 17
_TRUTH = 18  # more, for one that speaks of telling the truth
_RULE = 50  # more, for a sentence that states a rule
_SHORT = {"capital": 0, "list": 3, "suspect": 6}  # by a key's first word
_FOLLOWS_ON = ("proof-then", "proof-but")


def walk(case: Case) -> tuple[Page, ...]:
    """The proof, ending on a page that names the culprits."""
    proof = prove(case)
    known = facts(GUILTY, proof.culprits)
    known |= facts(CLEARED, range(1, case.dossier.suspects + 1)) & ~opposite(known)
    for step in proof.steps:
        known |= gain(step)
    return (*pages_of(proof.steps, 0, 0), Page(proof.ending, known=as_marks(known)))


def why_not(case: Case, answer: frozenset[int]) -> tuple[Page, ...]:
    """Why this answer fails. There is nothing to say against the right one."""
    reasoner = solvable(case)
    clauses = Clauses(case)
    if not answer <= set(reasoner.suspects):
        raise ValueError("the answer names a suspect who is not in play")
    named = facts(GUILTY, answer)
    if len(answer) != case.dossier.culprits:
        text = counted("proof-wrong-number", len(answer), rule=clauses.culprit_count())
        return (Page(text, supposed=as_marks(named), contradiction=True),)
    state = reasoner.knowing(reasoner.start, named)
    if reasoner.fits & reasoner.left(state):
        return ()
    builder = ProofBuilder(case, reasoner)
    guilt = Known(state & GUILT, state & GUILT & ~named)
    steps: Sequence[Step] = _tally(builder.phraser, reasoner.suspects, guilt)
    if not steps:
        steps, _ = builder.tell(named, finish(best_plan(reasoner, state)))
    suppose = say("proof-suppose", fact=clauses.facts(named))
    return tuple(_trial(named, suppose, steps, 0, 0))


def _tally(phraser: StepPhraser, suspects: Sequence[int], known: Known) -> list[CardStep]:
    """The plainest failure: the answer makes too many cards false, or too many true."""
    judged: dict[int, Remark] = {}
    for suspect, true in product([*suspects] * len(suspects), (False, True)):
        if suspect not in judged and (
            remark := phraser.judged(suspect, true, known, by_lies=False)
        ):
            judged[suspect] = remark
            known = known._replace(facts=known.facts | remark.found)
    for kind in (LYING, TRUTHFUL):
        needed = known.facts & facts(kind)
        if needed.bit_count() > phraser.clauses.most(kind):
            too_many = phraser.clauses.too_many(
                kind, needed.bit_count(), len(judged) < len(suspects)
            )
            tally = (Remark((too_many,)),)
            readings: list[CardStep] = []
            for suspect, remark in reversed(judged.items()):
                if remark.found & needed:
                    needed |= remark.rests_on
                    last = not readings
                    readings.append(CardStep(suspect, (remark, *tally * last), contradiction=last))
            return readings[::-1]
    return []


def gain(step: Step) -> Facts:
    return opposite(step.supposed) if isinstance(step, Supposition) else step.found


def pages_of(steps: Sequence[Step], known: Facts, supposed: Facts) -> Iterator[Page]:
    for step in steps:
        if isinstance(step, Supposition):
            yield from _trial(step.supposed, step.text, step.steps, known, supposed)
            known, supposed = _with(known, supposed, gain(step))
            yield Page(step.upshot, None, as_marks(known), as_marks(supposed))
        else:
            yield from _reading(step, known, supposed)
            known, supposed = _with(known, supposed, gain(step))


def _with(known: Facts, supposed: Facts, found: Facts) -> tuple[Facts, Facts]:
    """What is found under a supposition is itself only supposed."""
    if supposed:
        return known, supposed & ~opposite(found) | found
    return known | found, supposed


def _trial(
    trying: Facts, text: Message, steps: Sequence[Step], known: Facts, supposed: Facts
) -> Iterator[Page]:
    yield Page(text, None, as_marks(known), as_marks(supposed | trying))
    yield from pages_of(steps, known, supposed | trying)


def _reading(step: CardStep, known: Facts, supposed: Facts) -> Iterator[Page]:
    """A step's sentences, on as few pages as hold them. A mark appears with its sentence."""
    page: list[Message] = []
    filled = 0
    for remark in step.remarks:
        for part, size in _parts(remark.sentences):
            if page and filled + size > _PAGE:
                yield Page(sentences(*page), step.suspect, as_marks(known), as_marks(supposed))
                page, filled = [], 0
            page += part
            filled += size
        known, supposed = _with(known, supposed, remark.found)
    yield Page(
        sentences(*page), step.suspect, as_marks(known), as_marks(supposed), step.contradiction
    )


def _parts(said: Sequence[Message]) -> list[tuple[list[Message], int]]:
    """Where a remark may turn the page: nowhere if it fits, and never between if and then."""
    sizes = [_size(sentence) for sentence in said]
    if sum(sizes) <= _PAGE:
        return [(list(said), sum(sizes))]
    parts: list[tuple[list[Message], int]] = []
    for sentence, size in zip(said, sizes, strict=True):
        if parts and sentence.key.startswith(_FOLLOWS_ON) and parts[-1][1] + size <= _PAGE:
            before, taken = parts.pop()
            parts.append(([*before, sentence], taken + size))
        else:
            parts.append(([sentence], size))
    return parts


def _size(message: Message) -> int:
    if message.key == "statement-built-in":
        return len(str(message.args["english"]))
    size = _SHORT.get(message.key.partition("-")[0], _CLAUSE)
    size += _RULE * message.key.startswith(("proof-promise", "proof-pair"))
    size += _TRUTH * message.key.endswith("truthful")
    for name, part in message.args.items():
        if isinstance(part, str):
            size += len(part)
        elif isinstance(part, Message) and name != "number":
            size += _size(part)
    return size
