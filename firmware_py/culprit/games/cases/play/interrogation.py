"""Interrogation: the cards are turned one by one, and players buzz to claim what follows."""

from typing import Any

from msgspec.structs import replace

from culprit.games.cases.play import moves, verdicts
from culprit.games.cases.play.state import (
    CaseFile,
    CasesState,
    Claim,
    ClaimKind,
    Guess,
    Outcome,
    Ruling,
    says,
    with_case,
)
from culprit.games.cases.proofs.evidence import Evidence
from culprit.games.cases.proofs.facts import (
    CLEARED,
    GUILTY,
    LYING,
    TRUTHFUL,
    Fact,
    as_marks,
    fact,
    facts,
    from_marks,
    opposite,
)

CLAIM_SECONDS = 8.0  # to choose a suspect, and as long again to say what of them
READING_SECONDS = 6.0  # more for the next in line, while all see why a claim failed
SIT_OUT_SECONDS = 10.0
KINDS: dict[ClaimKind, int] = {
    "innocent": CLEARED,
    "guilty": GUILTY,
    "lying": LYING,
    "honest": TRUTHFUL,
}


def fact_of(claim: Claim) -> Fact:
    return fact(KINDS[claim.kind], claim.suspect)


def evidence_of(case: CaseFile, turned: int | None = None) -> Evidence:
    """As it stood with that many cards turned, or else as it stands."""
    formulas = [card.meaning for card in case.cards if card]
    return Evidence(case.dossier, formulas, case.hearing.turned[:turned])


def called(case: CaseFile) -> int | None:
    hearing = case.hearing
    order = hearing.order or range(1, case.dossier.suspects + 1)
    return next((suspect for suspect in order if suspect not in hearing.turned), None)


def sitting_out(case: CaseFile, at: float) -> dict[int, float | None]:
    return {seat: end for seat, end in case.hearing.out.items() if end is None or at < end}


def points(state: CasesState) -> dict[int, int]:
    claims = state.current_case.hearing.claims
    return {seat: sum(it.scores for it in claims if it.seat == seat) for seat in state.seats}


def leaders(state: CasesState) -> tuple[int, ...]:
    """Ties share, and so does a team."""
    won = points(state)
    return tuple(seat for seat in won if state.team or won[seat] == max(won.values()))


def apply(state: CasesState, move: moves.AnyMove, at: float) -> Outcome:
    case = state.current_case
    floor = case.queue[0] if case.queue else None
    match move:
        case moves.Reveal(suspect):
            return _reveal(state, suspect)
        case moves.Buzz(seat):
            return _buzz(state, seat, at)
        case moves.Stop():
            return verdicts.close(state, at, False, "answer")
        case moves.Point() | moves.MakeClaim() | moves.Pass() if floor is None:
            return says(state, "buzz-to-claim")
        case moves.Point(seat) | moves.MakeClaim(seat=seat) | moves.Pass(seat) if (
            floor and seat not in (None, floor.seat)
        ):
            return says(state, "not-your-guess", seat)
        case moves.Point(_, suspect) if floor:
            # Only the first choice buys time, or the floor could be held for ever.
            ends = case.guess_ends if floor.culprits else at + CLAIM_SECONDS
            queue = (replace(floor, culprits=(suspect,)), *case.queue[1:])
            return with_case(state, queue=queue, guess_ends=ends), ()
        case moves.MakeClaim(kind, suspect) if floor:
            return _claim(state, floor.seat, kind, suspect, at)
        case moves.Pass():
            return lapse(state, at)
    return says(state, "claims-only")


def lapse(state: CasesState, at: float) -> Outcome:
    """A buzz with no claim sits out too, unless the claim may have been taken while it queued."""
    case = state.current_case
    seat = case.queue[0].seat
    if case.hearing.waited:
        return says(_next_in_line(state, at), "passed", seat)
    return says(_next_in_line(_sent_out(state, seat, at), at), "no-claim", seat)


def _heard(state: CasesState, **changes: Any) -> CasesState:
    return with_case(state, hearing=replace(state.current_case.hearing, **changes))


def _reveal(state: CasesState, suspect: int) -> Outcome:
    turned = state.current_case.hearing.turned
    if suspect not in turned:
        state = _heard(state, turned=(*turned, suspect), out={})
    return says(state, "speaks", suspect=suspect, number=suspect)


def _buzz(state: CasesState, seat: int, at: float) -> Outcome:
    case = state.current_case
    if seat not in state.seats:
        return says(state, "not-playing", seat)
    if seat in sitting_out(case, at):
        return says(state, "sits-out", seat)
    if any(it.seat == seat for it in case.queue):
        return state, ()
    state = with_case(state, queue=(*case.queue, Guess(seat, at)))
    if case.queue:
        return says(state, "in-line", seat)
    return says(
        _heard(with_case(state, guess_ends=at + CLAIM_SECONDS), waited=False), "buzzed", seat
    )


def _next_in_line(state: CasesState, at: float) -> CasesState:
    state = with_case(state, queue=state.current_case.queue[1:], guess_ends=at + CLAIM_SECONDS)
    return _heard(state, waited=True)


def _sent_out(state: CasesState, seat: int, at: float) -> CasesState:
    case = state.current_case
    until = None if called(case) else at + SIT_OUT_SECONDS
    return _heard(state, out=case.hearing.out | {seat: until})


def _claim(state: CasesState, seat: int, kind: ClaimKind, suspect: int, at: float) -> Outcome:
    case, claimed = state.current_case, fact(KINDS[kind], suspect)
    hearing, state = case.hearing, _next_in_line(state, at)
    if any(it.ruling == "proved" and fact_of(it) == claimed for it in hearing.claims):
        return says(state, "claimed-already", seat)
    evidence, board = evidence_of(case), from_marks(hearing.board)
    ruling = evidence.rule(claimed)
    scores = ruling == "proved" and not board & claimed
    if scores:
        board |= claimed | evidence.at_a_glance(board, claimed)
    if ruling != "proved":
        state = _sent_out(state, seat, at)
        state = with_case(state, guess_ends=at + READING_SECONDS + CLAIM_SECONDS)
    if ruling == "refuted":
        # The table has just said so, which leaves nothing to work out.
        board |= opposite(claimed) & ~facts(GUILTY)
    claim = Claim(seat, kind, suspect, ruling, len(hearing.turned), scores)
    state = _heard(state, claims=(*hearing.claims, claim), board=as_marks(board))
    said = Ruling("point" if scores else "claimed-already" if ruling == "proved" else ruling, seat)
    if (board & facts(GUILTY)).bit_count() < case.dossier.culprits:
        return state, (said,)
    first, *tied = leaders(state)
    winner = None if tied or state.team else first
    return verdicts.close(state, at, True, "answer", case.culprits or (), winner)
