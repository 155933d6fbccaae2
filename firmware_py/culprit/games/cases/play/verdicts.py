"""How a case ends, for a team and for rivals."""

from msgspec.structs import replace

from culprit.games.cases.play.state import (
    CasesState,
    Guess,
    Outcome,
    Result,
    Ruling,
    Stage,
    says,
    with_case,
)

GUESS_SECONDS = 5.0
ANSWER_SECONDS_A_CULPRIT = 15.0


def close(
    state: CasesState,
    stopped: float,
    solved: bool,
    how: str,
    answer: tuple[int, ...] = (),
    winner: int | None = None,
) -> Outcome:
    case = replace(state.current_case, stage=Stage.VERDICT, stopped=stopped, queue=())
    state = replace(state, current_case=case)
    stars = state.stars_left(stopped) if solved else 0
    seconds = case.seconds(stopped)
    result = Result(case.dossier.number, seconds, solved, stars, how, answer, winner)
    state = replace(state, results=(*state.results, result))
    verdict = Ruling("solved" if solved else "failed", winner, number=stars)
    return state, (verdict, *([Ruling("over")] if state.over else []))


def may_overrule(state: CasesState) -> bool:
    if not state.may_overrule or state.current_case.stage is not Stage.VERDICT or state.given_up:
        return False
    last = state.results[-1]
    return last.how == "answer" and not last.badge


def overrule(state: CasesState) -> Outcome:
    """The printed answer differs from the table's, so the players check this case themselves."""
    case = replace(state.current_case, stage=Stage.NAMING, self_checked=True, named=())
    return replace(state, current_case=case, results=state.results[:-1], ranked=False), ()


def buzz(state: CasesState, seat: int, at: float) -> Outcome:
    case = state.current_case
    if seat not in state.seats:
        return says(state, "not-playing", seat)
    if any(guess.seat == seat for guess in case.guesses):
        return says(state, "has-guessed", seat)
    if any(guess.seat == seat for guess in case.queue):
        return state, ()
    if state.all_at_once:
        state = with_case(state, guesses=(*case.guesses, Guess(seat, at)))
        everyone = len(case.guesses) + 1 == len(state.seats)
        return stop(state, at) if everyone else says(state, "kept-secret", seat)
    ends = case.guess_ends if case.queue else at + GUESS_SECONDS
    case = replace(case, queue=(*case.queue, Guess(seat, at)), guess_ends=ends)
    ruling = "buzzed" if len(case.queue) == 1 else "in-line"
    return says(replace(state, current_case=case), ruling, seat)


def lapse(state: CasesState, at: float) -> Outcome:
    """The guesser's time is up. A sealed guess goes in now, so that its timing tells nothing."""
    case = state.current_case
    if len(picked := case.queue[0].culprits) == case.dossier.culprits:
        return guess(state, None, picked, at)
    waiting = replace(case, queue=case.queue[1:], guess_ends=at + GUESS_SECONDS)
    return says(replace(state, current_case=waiting), "lapsed", case.queue[0].seat)


def _out_of_turn(state: CasesState, seat: int | None) -> Outcome | None:
    queue = state.current_case.queue
    if queue and seat in (None, queue[0].seat):
        return None
    return says(state, "not-your-guess", seat) if queue else says(state, "buzz-first")


def pick(state: CasesState, seat: int, suspect: int, sealed: bool, at: float) -> Outcome:
    if refusal := _out_of_turn(state, seat):
        return refusal
    case = state.current_case
    first, wanted = case.queue[0], case.dossier.culprits
    picked = (*(other for other in first.culprits if other != suspect), suspect)[-wanted:]
    if len(picked) == wanted and not sealed:
        return guess(state, seat, picked, at)
    return with_case(state, queue=(replace(first, culprits=picked), *case.queue[1:])), ()


def unpick(state: CasesState, seat: int, suspect: int) -> CasesState:
    case = state.current_case

    def without(guesses: tuple[Guess, ...]) -> tuple[Guess, ...]:
        return tuple(
            replace(it, culprits=tuple(other for other in it.culprits if other != suspect))
            if it.seat == seat and len(it.culprits) < case.dossier.culprits
            else it
            for it in guesses
        )

    return with_case(state, queue=without(case.queue), guesses=without(case.guesses))


def guess(state: CasesState, seat: int | None, culprits: tuple[int, ...], at: float) -> Outcome:
    if refusal := _out_of_turn(state, seat):
        return refusal
    case = state.current_case
    made = replace(case.queue[0], culprits=tuple(sorted(culprits)))
    case = replace(
        case, queue=case.queue[1:], guess_ends=at + GUESS_SECONDS, guesses=(*case.guesses, made)
    )
    state = replace(state, current_case=case)
    if len(case.guesses) == len(state.seats):
        return end_guessing(state, at)
    return says(state, "guessed", made.seat)


def stop(state: CasesState, at: float) -> Outcome:
    case = state.current_case
    if not (state.all_at_once and case.guesses):
        return end_guessing(state, at)
    ends = at + ANSWER_SECONDS_A_CULPRIT * case.dossier.culprits
    return says(with_case(state, stage=Stage.ANSWERING, stopped=at, guess_ends=ends), "answering")


def answer_at_once(state: CasesState, seat: int, suspect: int) -> Outcome:
    """A complete answer cannot be taken back, so nobody gains by watching the others."""
    case, wanted = state.current_case, state.current_case.dossier.culprits
    if all(guess.seat != seat for guess in case.guesses):
        return says(state, "buzz-first")
    guesses = tuple(
        replace(it, culprits=tuple(sorted({*it.culprits, suspect})))
        if it.seat == seat and len(it.culprits) < wanted
        else it
        for it in case.guesses
    )
    state = with_case(state, guesses=guesses)
    if all(len(guess.culprits) == wanted for guess in guesses):
        return end_guessing(state, case.stopped)
    return state, ()


def end_guessing(state: CasesState, at: float) -> Outcome:
    case = state.current_case
    if case.self_checked or case.culprits is None:
        return replace(
            state, current_case=replace(case, stage=Stage.NAMING, stopped=at, queue=())
        ), ()
    return name_winner(state, case.culprits, at, "answer")


def name_winner(state: CasesState, culprits: tuple[int, ...], at: float, how: str) -> Outcome:
    # Guesses are taken in the order of their buzzes.
    best = next((made for made in state.current_case.guesses if made.culprits == culprits), None)
    if best is None:
        return close(state, at, False, how, culprits)
    return close(state, best.buzzed, True, how, culprits, best.seat)
