"""The ladder's way to solve: the players try suspects and mark each card, and the table checks."""

import dataclasses
from itertools import combinations
from typing import Any

from msgspec.structs import replace

from culprit.games.cases.ladder import LADDER
from culprit.games.cases.logic.marking import Mark, Working
from culprit.games.cases.logic.trials import try_out
from culprit.games.cases.play import moves, verdicts
from culprit.games.cases.play.state import CaseFile, CasesState, Outcome, Step, says, with_case


def working_of(case: CaseFile) -> Working | None:
    """None until as many are supposed as there are culprits."""
    if case.supposed is None or len(case.supposed) != case.dossier.culprits:
        return None
    formulas = [card.meaning for card in case.cards if card]
    return Working(case.dossier, formulas, case.supposed, case.notebook.marks)


def still_possible(case: CaseFile) -> list[tuple[int, ...]]:
    """The suspects, or the pairs of them, that no try has ruled out."""
    groups = combinations(range(1, case.dossier.suspects + 1), case.dossier.culprits)
    return [group for group in groups if group not in case.notebook.ruled_out]


def needs_no_hint(case: CaseFile) -> bool:
    """Between tries, the table names the last suspects left for nothing."""
    return working_of(case) is None and len(still_possible(case)) == 1


def begin(state: CasesState) -> CasesState:
    """Where a new idea is met, the table tries some wrong suspects first, as an example."""
    case = state.current_case
    lessons = LADDER[state.rung - 1].lessons if state.rung else ()
    if not lessons or state.met_before or state.practice:
        return state
    formulas = [card.meaning for card in case.cards if card]
    # From the last, since the first suspect often speaks of themselves, which is a poor example.
    wrong = [group for group in still_possible(case) if group != case.culprits][::-1]
    choose = min if "loop" in lessons else max
    example = choose(wrong, key=lambda it: len(try_out(case.dossier, formulas, it).order))
    return _noted(with_case(state, supposed=example), showing=True)


def apply(state: CasesState, move: moves.AnyMove, at: float) -> Outcome:
    case = state.current_case
    working = working_of(case)
    match move:
        case moves.StopSupposing():
            return _put_aside(state), ()
        case moves.Show() if working and case.notebook.showing:
            if card := working.next_card:
                return _mark(state, working, card, working.settled.get(card, True))
            return _judge_count(state, working, False, at)
        case _ if case.notebook.showing:
            return says(state, "watch")
        case moves.Suppose(int(suspect)):
            return _suppose(state, suspect)
        case moves.JudgeCard(card, true) if working:
            return _mark(state, working, card, true)
        case moves.JudgeCount(fits) if working and working.marked:
            return _judge_count(state, working, fits, at)
    return says(state, "try-first")


def _noted(state: CasesState, **changes: Any) -> CasesState:
    return with_case(state, notebook=replace(state.current_case.notebook, **changes))


def _put_aside(state: CasesState, last: Step | None = None) -> CasesState:
    return _noted(with_case(state, supposed=None), marks=(), showing=False, last=last)


def _suppose(state: CasesState, suspect: int) -> Outcome:
    """With several culprits, a suspect who is touched again is let go."""
    case = state.current_case
    supposed, wanted = case.supposed or (), case.dossier.culprits
    if supposed == (suspect,) and wanted == 1:
        return state, ()
    if suspect in supposed:
        supposed = tuple(other for other in supposed if other != suspect)
    else:
        supposed = tuple(sorted((*supposed, suspect))) if len(supposed) < wanted else (suspect,)
    if supposed in case.notebook.ruled_out:
        return _put_aside(state, Step("again", culprits=supposed)), ()
    return with_case(_put_aside(state), supposed=supposed or None), ()


def _slip(state: CasesState, step: Step) -> Outcome:
    """The same slip twice running is one slip, as it may be one touch that came twice."""
    notebook = state.current_case.notebook
    return says(_noted(state, slips=notebook.slips + (step != notebook.last), last=step), "slip")


def _mark(state: CasesState, working: Working, card: int, true: bool) -> Outcome:
    if card in working.marked:
        return state, ()
    if working.settled.get(card, true) != true:
        return _slip(state, Step("wrong", card, not true))
    is_open = card not in working.settled
    marks = (*state.current_case.notebook.marks, Mark(card, true, int(is_open)))
    step = Step("assumed" if is_open else "right", card, true)
    return says(_noted(state, marks=marks, last=step), "marked")


def _judge_count(state: CasesState, working: Working, fits: bool, at: float) -> Outcome:
    case, outcome = state.current_case, working.outcome
    assert case.supposed
    if fits and outcome == "open":
        return says(state, "mark-all")
    if outcome == "open" or fits != (outcome == "fits"):
        return _slip(state, Step("miscount"))
    if fits:
        return verdicts.close(_put_aside(state), at, True, "answer", case.supposed)
    if marks := working.other_way():
        step = Step("other-way", marks[-1].card, marks[-1].true)
        return says(_noted(state, marks=marks, last=step), "marked")
    state = _put_aside(state, Step("ruled-out", culprits=case.supposed))
    state = _noted(state, ruled_out=(*case.notebook.ruled_out, case.supposed))
    cleared = case.marks.cleared | set(case.supposed).difference(
        *still_possible(state.current_case)
    )
    state = with_case(state, marks=dataclasses.replace(case.marks, cleared=cleared))
    return says(state, "ruled-out")
