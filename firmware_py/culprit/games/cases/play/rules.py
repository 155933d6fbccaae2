"""The way into the rules: a state, a move and its time give a state and what is said."""

import dataclasses

from msgspec.structs import replace

from culprit.games.cases.logic.case import Hint, Marks
from culprit.games.cases.play import interrogation, laying, moves, supposing, trying, verdicts
from culprit.games.cases.play.campaign import limits
from culprit.games.cases.play.state import (
    CasesState,
    Dealing,
    Mode,
    Outcome,
    Ruling,
    Stage,
    Step,
    says,
    with_case,
)
from culprit.games.plugin import Tick

NAMING_SECONDS_A_CULPRIT = 8.0
_JUST_AFTER = 0.001


def apply(state: CasesState, move: moves.AnyMove, at: float) -> Outcome:
    """A refused move gives the same state back, with the reason as its ruling."""
    rulings: tuple[Ruling, ...] = ()
    while (due := deadline(state)) is not None and due <= at:
        state, more = _time_out(state, due)
        rulings += more
    state, more = _move(state, move, at)
    return state, rulings + more


def deadline(state: CasesState) -> float | None:
    """When the case next moves on by itself."""
    case = state.current_case
    if state.over:
        return None
    if case.stage is Stage.COUNTDOWN:
        return case.started
    if case.stage is Stage.ANSWERING:
        return case.guess_ends
    if case.stage is Stage.NAMING and state.gentle and len(case.named) < case.dossier.culprits:
        return None
    if case.stage is Stage.NAMING and not case.self_checked:
        return case.stopped + NAMING_SECONDS_A_CULPRIT * case.dossier.culprits
    if case.stage is not Stage.SOLVING:
        return None
    dues = [case.guess_ends + _JUST_AFTER] if case.queue else []
    if state.timed and case.limits_passed < len(limits(case.dossier)):
        dues.append(case.started + limits(case.dossier)[case.limits_passed] + _JUST_AFTER)
    return min(dues, default=None)


def _time_out(state: CasesState, at: float) -> Outcome:
    case = state.current_case
    if case.stage is Stage.COUNTDOWN:
        state = with_case(state, stage=Stage.SOLVING)
        return says(trying.begin(state) if state.checks_marks else state, "started")
    if case.stage is Stage.ANSWERING:
        return verdicts.end_guessing(state, case.stopped)
    if case.stage is Stage.NAMING and case.named:
        return _answer(state, case.named, case.stopped)
    if case.stage is Stage.NAMING:
        ruling = "nobody-named" if state.timed else "think-on"
        return says(with_case(state, stage=Stage.SOLVING), ruling)
    if case.queue and at > case.guess_ends:
        lapse = interrogation.lapse if state.mode is Mode.INTERROGATION else verdicts.lapse
        return lapse(state, case.guess_ends)
    passed = case.limits_passed + 1
    state = with_case(state, limits_passed=passed)
    if state.mode is Mode.CAMPAIGN and passed == len(limits(case.dossier)):
        return verdicts.close(state, at - _JUST_AFTER, False, "time")
    return says(state, "limit", number=passed)


def _move(state: CasesState, move: moves.AnyMove, at: float) -> Outcome:
    match move:
        case Tick():
            return state, ()
        case moves.Unrank():
            return replace(state, ranked=False), ()
        case moves.TrustDossier() if verdicts.may_overrule(state):
            return verdicts.overrule(state)
        case _ if state.over:
            return says(state, "campaign-over")
        case moves.Stop() if state.mode is Mode.CAMPAIGN:
            return says(replace(state, given_up=True), "over")
        case moves.Badge() if state.failed:
            spent = replace(state.results[-1], badge=True)
            state = replace(state, results=(*state.results[:-1], spent))
            return says(laying.moved_on(state), "badge")
        case _ if state.failed:
            return says(state, "badge-or-stop")
    stage = state.current_case.stage
    if stage is Stage.LAYING:
        return _set_up(state, move, at)
    if stage is Stage.VERDICT:
        if isinstance(move, moves.ChangeDossier):
            return laying.moved_on(replace(state, dossiers=(move.dossier,))), ()
        if state.gentle:
            return says(state, "case-closed")
        if not isinstance(move, moves.Next | moves.Order | moves.Deal | moves.Lay):
            return says(state, "case-closed")
        return _set_up(laying.moved_on(state), move, at)
    if stage is Stage.COUNTDOWN:
        return says(state, "not-now")
    if isinstance(move, moves.Answer):
        move = replace(move, culprits=tuple(sorted(set(move.culprits))))
    if not _names_suspects_in_play(state, move):
        return says(state, "no-such-suspect")
    if isinstance(move, moves.Name) and stage is Stage.NAMING:
        return _name(state, move.suspect, at), ()
    if isinstance(move, moves.Lay):
        return says(state, "case-under-way")
    if state.mode is Mode.COMPETE:
        return _compete(state, move, at)
    if state.mode is Mode.INTERROGATION:
        return interrogation.apply(state, move, at)
    notes = moves.MarkStatement | moves.MarkSuspect | moves.TakeHint
    if state.checks_marks and not isinstance(move, notes):
        return trying.apply(state, move, at)
    return _investigate(state, move, at)


def _names_suspects_in_play(state: CasesState, move: moves.AnyMove) -> bool:
    in_play = range(1, state.current_case.dossier.suspects + 1)
    if isinstance(move, moves.Answer):
        return bool(move.culprits) and all(suspect in in_play for suspect in move.culprits)
    if isinstance(move, moves.Name | moves.Pick | moves.MarkStatement | moves.MarkSuspect):
        return move.suspect in in_play
    if isinstance(move, moves.JudgeCard | moves.Reveal | moves.Point | moves.MakeClaim):
        return move.suspect in in_play
    if isinstance(move, moves.Suppose):
        return move.suspect is None or move.suspect in in_play
    return True


def _name(state: CasesState, suspect: int, at: float) -> CasesState:
    case = state.current_case
    if state.gentle:  # with no clock to stop, the wait for an answer runs from the latest name
        state = with_case(state, stopped=at)
        if case.named == (suspect,) and case.dossier.culprits == 1:
            return state
    others = tuple(named for named in case.named if named != suspect)
    named = others if suspect in case.named else (*others, suspect)[-case.dossier.culprits :]
    return with_case(state, named=named)


def _answer(state: CasesState, named: tuple[int, ...], stopped: float) -> Outcome:
    culprits = tuple(sorted(named))
    solved = culprits == state.current_case.culprits
    if state.gentle and not (solved or state.current_case.missed):
        return supposing.second_try(state, culprits)
    return verdicts.close(state, stopped, solved, "answer", culprits)


def _set_up(state: CasesState, move: moves.AnyMove, at: float) -> Outcome:
    case = state.current_case
    if state.gentle and isinstance(move, moves.Order | moves.Deal):
        # A given case may go from the screen to real cards and back. The next comes the same way.
        by_hand = isinstance(move, moves.Order)
        state = replace(state, dealing=Dealing.CARDS if by_hand else Dealing.SCREEN)
    match move:
        case moves.Next():
            return state, ()
        case moves.Reseat(seats):
            return replace(state, seats=seats), ()
        case moves.Order(number, cards):
            case = replace(laying.cleared(state), number=number, wanted=cards)
            return says(replace(state, current_case=case), "ordered", number=number)
        case moves.Deal(number, cards):
            return laying.deal(state, number, cards)
        case moves.Lay(card):
            return laying.lay(state, card)
        case moves.TakeBack(suspect):
            return laying.take_back(state, suspect)
        case moves.Reread(cards):
            return laying.reread(state, cards)
        case moves.Clear():
            return replace(state, current_case=laying.cleared(state)), ()
        case moves.TrustDossier() if case.faulty and state.mode is not Mode.INTERROGATION:
            return with_case(state, self_checked=True), ()
        case moves.Warn():
            return says(with_case(state, warned=True), "repeat")
        case moves.Start() if case.self_checked and state.mode is Mode.INTERROGATION:
            return says(state, "must-know-cards")
        case moves.Start(countdown, order) if case.ready:
            state = with_case(state, hearing=replace(case.hearing, order=order))
            state = with_case(state, stage=Stage.COUNTDOWN, started=at + countdown, warned=False)
            return says(state, "countdown") if countdown else _time_out(state, at)
        case moves.Start():
            return says(state, case.verdict.status if case.verdict else "cards-missing")
    return says(state, "not-started")


def _investigate(state: CasesState, move: moves.AnyMove, at: float) -> Outcome:
    case = state.current_case
    solving = case.stage is Stage.SOLVING
    stopped = at if solving else case.stopped
    match move:
        case moves.MarkStatement(suspect) if solving:
            return with_case(state, marks=_next_mark(case.marks, suspect)), ()
        case moves.MarkSuspect(suspect) if solving:
            marks = dataclasses.replace(case.marks, cleared=case.marks.cleared ^ {suspect})
            return with_case(state, marks=marks), ()
        case moves.TakeHint(hint) if solving and not case.self_checked:
            return _take_hint(state, hint, at)
        case moves.Warn() if solving:
            return says(with_case(state, warned=True), "last-hint")
        case moves.Suppose(suspect) if solving and not case.self_checked:
            return supposing.suppose(state, suspect)
        case moves.StopSupposing() if solving:
            return with_case(state, supposed=None), ()
        case moves.Accuse() if solving:
            named = supposing.likely(case)
            state = with_case(state, stage=Stage.NAMING, stopped=at, named=named, supposed=None)
            return says(state, "accusing")
        case moves.Withdraw() if not solving:
            return with_case(state, stage=Stage.SOLVING), ()
        case moves.Answer(culprits) if not case.self_checked:
            return _answer(state, culprits, stopped)
        case moves.SelfCheck(right) if case.self_checked:
            return verdicts.close(state, stopped, right, "dossier")
    return says(state, "not-now")


def _compete(state: CasesState, move: moves.AnyMove, at: float) -> Outcome:
    solving = state.current_case.stage is Stage.SOLVING
    answering = state.current_case.stage is Stage.ANSWERING
    match move:
        case moves.Unpick(seat, suspect):
            return verdicts.unpick(state, seat, suspect), ()
        case moves.Pick(seat, suspect) if answering:
            return verdicts.answer_at_once(state, seat, suspect)
        case _ if answering:
            return says(state, "not-now")
        case moves.Buzz(seat) if solving:
            return verdicts.buzz(state, seat, at)
        case moves.Pick(seat, suspect, sealed) if solving:
            return verdicts.pick(state, seat, suspect, sealed, at)
        case moves.Answer(culprits, seat) if solving:
            return verdicts.guess(state, seat, culprits, at)
        case moves.Answer(printed, None):
            return verdicts.name_winner(state, printed, state.current_case.stopped, "dossier")
        case moves.Stop() if solving:
            return verdicts.stop(state, at)
        case moves.MarkStatement() | moves.MarkSuspect() | moves.TakeHint() | moves.Suppose():
            return says(state, "no-help")
    return says(state, "not-now")


def _next_mark(marks: Marks, suspect: int) -> Marks:
    if suspect in marks.truthful:
        return dataclasses.replace(
            marks, truthful=marks.truthful - {suspect}, lying=marks.lying | {suspect}
        )
    if suspect in marks.lying:
        return dataclasses.replace(marks, lying=marks.lying - {suspect})
    return dataclasses.replace(marks, truthful=marks.truthful | {suspect})


def _take_hint(state: CasesState, hint: Hint, at: float) -> Outcome:
    case = state.current_case
    if state.checks_marks:
        # The working stays, and a hint that is asked for again is not paid for again.
        hints = (*(it for it in case.hints if it != hint), hint)
        notebook = replace(case.notebook, last=Step("hint"))
        return says(with_case(state, hints=hints, notebook=notebook), "hint")
    if any(given.names_culprit for given in case.hints):
        return says(state, "no-more-hints")
    state = with_case(state, hints=(*state.current_case.hints, hint), warned=False, supposed=None)
    if hint.names_culprit and state.house.last_hint_fails:
        return verdicts.close(state, at, False, "hint")
    return says(state, "hint")
