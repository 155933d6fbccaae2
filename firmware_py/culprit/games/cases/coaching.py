"""What the table says of a climber's working. It says less the higher the climb."""

from dataclasses import replace
from functools import lru_cache

from culprit.games.cases.coach import Coach
from culprit.games.cases.labels import amount_of
from culprit.games.cases.ladder import chapter_of
from culprit.games.cases.logic.case import Case, Hint, Marks
from culprit.games.cases.logic.marking import Working
from culprit.games.cases.logic.trials import try_out
from culprit.games.cases.play.state import CasesState, Step
from culprit.games.cases.play.trying import still_possible, working_of
from culprit.games.cases.proofs.facts import GUILTY, facts
from culprit.games.cases.proofs.phrasing.reasons import CardReasons
from culprit.games.cases.proofs.phrasing.terms import Clauses, value
from culprit.text.message import Text, say, sentences

_LAST_CHAPTER_WITH_PRAISE = 1  # the reason is given for right marks too
_LAST_CHAPTER_WITH_A_COUNT = 3
_FEW_LEFT = 3  # suspects or pairs, which are then quicker to try than a proof is to follow


_reasons = lru_cache(maxsize=4)(CardReasons)


def coach_of(state: CasesState) -> Coach:
    notebook, working = state.current_case.notebook, working_of(state.current_case)
    step, chapter = notebook.last, chapter_of(state.rung or 1)
    remark, about = _remark(state, working, step, chapter) if step else ("", ())
    slipped = step is not None and step.what in ("wrong", "miscount")
    next_card = working.next_card if working else None
    hinted = step is not None and step.what == "hint"
    return Coach(
        working.as_marks(working.marked) if working else Marks(),
        step.card if step and step.what == "wrong" else next_card,
        remark,
        "" if slipped or hinted else _question(state, working, chapter),
        about,
        slipped or hinted or (notebook.showing and step is not None),
        slipped,
        notebook.showing,
        bool(notebook.marks) and chapter > _LAST_CHAPTER_WITH_PRAISE,
    )


def next_hint(state: CasesState) -> Hint:
    """From the marks of the try under way, or else from the tries that are over."""
    from culprit.games.cases.proofs.hints import hint, hints_against

    file, case = state.current_case, state.case
    if working := working_of(file):
        return _hint_on(case, working)
    left = still_possible(file)
    if file.notebook.ruled_out and len(left) <= _FEW_LEFT:
        formulas, clauses = [card.meaning for card in case.cards], Clauses(case)
        trials = (try_out(case.dossier, formulas, group) for group in left)
        hints = (it for trial in trials if trial.fails for it in hints_against(clauses, trial))
        if unheard := next((it for it in hints if it not in file.hints), None):
            return unheard
    in_all = frozenset(left[0]).intersection(*left)
    return hint(case, replace(file.marks, guilty=in_all), file.hints)


def _hint_on(case: Case, working: Working) -> Hint:
    card = working.next_card
    if card is None or working.outcome != "open":
        return Hint(_verdict(case, working))
    look = say("coach-look", who=Clauses(case).name(card))
    if card not in working.settled:
        return Hint(sentences(look, say("coach-open")), card)
    clue = _reasons(case).clue(card, working.settled[card], _before(working, card))
    return Hint(sentences(look, clue), card)


def _before(working: Working, card: int) -> Marks:
    """The cards that were settled before this one, so that no reason runs in a circle."""
    earlier = list(working.settled)[: list(working.settled).index(card)]
    return working.as_marks({it: working.settled[it] for it in earlier})


def _count(case: Case, working: Working) -> Text:
    dossier = case.dossier
    count = list(working.marked.values()).count(dossier.counted == "truths")
    return say(f"case-counted-{dossier.counted}", count=count, amount=amount_of(dossier))


def _verdict(case: Case, working: Working) -> Text:
    if working.outcome == "clash" and working.clash:
        tried = working.marked[working.clash]
        why = _reasons(case).brief(working.clash, not tried, working.as_marks(working.marked))
        return sentences(why, say(f"coach-clash-{value(tried)}"))
    if working.outcome in ("open", "fits"):
        return sentences(_count(case, working), say(f"coach-{working.outcome}-so-far"))
    too = say(f"narrator-{case.dossier.counted}-{working.outcome}")
    return sentences(_count(case, working), too)


def _question(state: CasesState, working: Working | None, chapter: int) -> Text:
    file, case = state.current_case, state.case
    if working is None:
        if len(left := still_possible(file)) == 1:
            return say("coach-last", who=Clauses(case).names(left[0]), count=len(left[0]))
        return say("case-suppose-whom", count=case.dossier.culprits - len(file.supposed or ()))
    clauses, card = Clauses(case), working.next_card
    suppose = say("proof-suppose", fact=clauses.facts(facts(GUILTY, file.supposed or ())))
    if file.notebook.showing:
        if card is None:
            return _verdict(case, working)
        return "" if file.notebook.marks else sentences(say("coach-watch"), suppose)
    if card is None:
        count = _count(case, working) if chapter <= _LAST_CHAPTER_WITH_A_COUNT else ""
        tried = [mark.card for mark in file.notebook.marks if mark.way]
        recheck = say("coach-recheck", who=clauses.name(tried[-1])) if tried else ""
        return sentences(count, recheck, say("coach-fits"))
    if card not in working.settled:
        return sentences(say("coach-look", who=clauses.name(card)), say("coach-open"))
    return sentences(suppose, say("coach-ask", who=clauses.name(card)))


def _remark(
    state: CasesState, working: Working | None, step: Step, chapter: int
) -> tuple[Text, tuple[int, ...]]:
    file, case = state.current_case, state.case
    clauses, card = Clauses(case), step.card
    if step.what == "hint":
        last = file.hints[-1]
        return last.text, (last.seat, *last.cards) if last.seat else ()
    if working is None:
        who = clauses.names(step.culprits)
        return say(f"coach-{step.what}", who=who, count=len(step.culprits)), ()
    if step.what == "miscount":
        return sentences(say("coach-no"), _verdict(case, working)), ()
    if step.what in ("assumed", "other-way"):
        hangs = say("coach-hangs") if file.notebook.showing and step.what == "assumed" else ""
        way = say(f"coach-{step.what}-{value(step.true)}", who=clauses.name(card))
        return sentences(hangs, way), (card,)
    if step.what == "right" and not (file.notebook.showing or chapter <= _LAST_CHAPTER_WITH_PRAISE):
        return "", ()
    reasons, marks = _reasons(case), _before(working, card)
    if file.notebook.showing:
        return reasons.full(card, step.true, marks), (card,)
    if step.what == "right":
        return sentences(say("coach-yes"), reasons.brief(card, step.true, marks)), ()
    return sentences(say("coach-no"), reasons.full(card, step.true, marks)), (card,)
