"""The idea of a proof in five steps at most, which unfold into the pages that they sum up."""

from collections.abc import Iterator, Sequence

from culprit.games.cases.logic.case import Case, Idea, Marks, Page
from culprit.games.cases.logic.trials import Trial, try_out
from culprit.games.cases.proofs.facts import (
    GUILT,
    GUILTY,
    LYING,
    TRUTHFUL,
    Facts,
    as_marks,
    each,
    facts,
)
from culprit.games.cases.proofs.pages import gain, pages_of, walk, why_not
from culprit.games.cases.proofs.phrasing.reasons import CardReasons
from culprit.games.cases.proofs.phrasing.terms import MOST_NAMES, Clauses
from culprit.games.cases.proofs.proof import CardStep, Step, Supposition, prove
from culprit.text.message import Text, say, sentences

MOST_STEPS = 5


def outline(
    case: Case, wrong: Sequence[frozenset[int]] = (), every_step: bool = False
) -> tuple[Idea, ...]:
    """With `every_step` only suppositions are summed up, however many steps that leaves."""
    clauses, whole = Clauses(case), walk(case)
    first = [_against(case, clauses, wrong)] if wrong else []
    if len(first) + len(whole) <= MOST_STEPS:
        return (*first, *map(Idea, whole))
    runs = [[step] for step in prove(case).steps]
    while not every_step and len(first) + len(runs) >= MOST_STEPS:
        at = min(range(len(runs) - 1), key=lambda at: len([*_cards(runs[at] + runs[at + 1])]))
        runs[at : at + 2] = [runs[at] + runs[at + 1]]
    ideas, known = list[Idea](), 0
    for run in runs:
        details, found = tuple(pages_of(run, known, 0)), sum(map(gain, run))
        known |= found
        if every_step and isinstance(run[0], CardStep):
            ideas += map(Idea, details)
            continue
        cards = tuple(sorted(set(_cards(run))))
        summary = Page(_summary(clauses, run, cards, found), known=as_marks(known))
        ideas.append(Idea(summary, details, cards) if details[1:] else Idea(details[0]))
    return (*first, *ideas, Idea(whole[-1]))


def by_trying(case: Case, wrong: Sequence[frozenset[int]] = ()) -> tuple[Idea, ...]:
    """The way that the ladder teaches: try each suspect in turn. Empty where that is not enough."""
    if case.dossier.culprits > 1 or case.dossier.suspects > MOST_STEPS:
        return ()
    clauses, whole = Clauses(case), walk(case)
    guilty, formulas = whole[-1].known.guilty, [card.meaning for card in case.cards]
    innocent = [frozenset({it}) for it in sorted(whole[-1].known.cleared)]
    if not all(try_out(case.dossier, formulas, tuple(it)).fails for it in innocent):
        return ()
    ideas = [
        _against(case, clauses, [it]) for it in sorted(innocent, key=lambda it: it not in wrong)
    ]
    text = say("why-only", who=clauses.names(guilty), rule=clauses.lie_count())
    return (
        *ideas,
        Idea(Page(text, known=try_out(case.dossier, formulas, tuple(guilty)).marks), whole),
    )


def _summary(clauses: Clauses, run: Sequence[Step], used: Sequence[int], found: Facts) -> Text:
    cards, last = clauses.cards(used), run[-1]
    if len(run) > 1 or isinstance(last, CardStep):
        # The marks on the circle show the rest.
        chief = [*each(found & GUILT), *each(found & ~GUILT)][: MOST_NAMES - 1]
        return say("why-cards", cards=cards, fact=clauses.facts(sum(chief)))
    end = last.steps[-1]
    breaks: Text = say("why-breaks")
    if isinstance(end, CardStep):
        miscount = end.sentences[-1].key.startswith("proof-then-")
        breaks = end.sentences[-1] if miscount else say("why-both", who=clauses.name(end.suspect))
    return sentences(last.text, say("why-follow", cards=cards), breaks, last.upshot)


def _cards(steps: Sequence[Step]) -> Iterator[int]:
    for step in steps:
        yield from _cards(step.steps) if isinstance(step, Supposition) else (step.suspect,)


def _against(case: Case, clauses: Clauses, wrong: Sequence[frozenset[int]]) -> Idea:
    """The first wrong answer in short, and all of them in full."""
    details = tuple(page for answer in wrong for page in why_not(case, answer))
    answer = tuple(sorted(wrong[0]))
    if len(answer) != case.dossier.culprits:
        return Idea(details[0], details if details[1:] else ())
    trial = try_out(case.dossier, [card.meaning for card in case.cards], answer)
    if not trial.fails:
        text = say("why-not-clash", who=clauses.names(answer), rule=clauses.lie_count())
        return Idea(Page(text, supposed=Marks(guilty=wrong[0]), contradiction=True), details)
    why, cards = _why_it_fails(case, trial)
    return Idea(Page(why, supposed=trial.marks, contradiction=True), details, cards)


def breaking_cards(clauses: Clauses, trial: Trial) -> tuple[int, ...]:
    """The first cards that make one too many lies, or one too many truths."""
    true = trial.outcome == "too-few"
    cards = [
        it for it in trial.order if it in (trial.marks.truthful if true else trial.marks.lying)
    ]
    return tuple(cards[: clauses.most(TRUTHFUL if true else LYING) + 1])


def _why_it_fails(case: Case, trial: Trial) -> tuple[Text, tuple[int, ...]]:
    """The cards that break the count, each with its reason unless they are many."""
    clauses, marks, true = Clauses(case), trial.marks, trial.outcome == "too-few"
    kind, culprits = TRUTHFUL if true else LYING, sorted(marks.guilty)
    cards = breaking_cards(clauses, trial)
    if len(cards) + len(culprits) > MOST_NAMES:
        who, rule = clauses.names(culprits), clauses.lie_count()
        none_lie = len(marks.truthful) == case.dossier.suspects
        key = "why-no-lies" if none_lie else f"why-not-{trial.outcome}"
        return say(key, who=who, rule=rule), cards
    reasons = CardReasons(case)
    text = sentences(
        say("proof-suppose", fact=clauses.facts(facts(GUILTY, culprits))),
        *(reasons.brief(it, true, marks) for it in cards),
        clauses.too_many(kind, len(cards))
        if len(cards) < 3
        else say(f"narrator-{case.dossier.counted}-{trial.outcome}"),
    )
    return text, cards
