"""What may be seen of a case: no card before it is flipped, and no guess but the viewer's own."""

from msgspec import Struct

from culprit.games.cases.coach import Coach
from culprit.games.cases.ladder import CHAPTERS, LADDER
from culprit.games.cases.logic.case import Hint, Marks
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.logic.trials import Trial
from culprit.games.cases.play import interrogation, rules
from culprit.games.cases.play.campaign import limits
from culprit.games.cases.play.state import (
    CaseFile,
    CasesState,
    Claim,
    Dealing,
    Guess,
    Mode,
    Result,
    Stage,
)
from culprit.games.cases.play.supposing import trial_of
from culprit.games.cases.play.verdicts import GUESS_SECONDS
from culprit.games.cases.stories import Story, story_of, story_of_rung
from culprit.games.seats import Sender
from culprit.text.message import Text


class CardView(Struct, frozen=True):
    laid: bool
    wanted: int | None = None  # the card to fetch
    number: int | None = None  # on the back of a real card
    text: str | None = None  # once it is face up, if the table knows it
    wording: Text = ""  # the same, for a reader of any language
    pictures: tuple[str | int, ...] = ()  # the same again, in the ladder's first chapter


class Attempt(Struct, frozen=True):
    """A campaign, as one column of the campaign sheet shows it, and as it is stored."""

    level: str
    results: tuple[Result, ...]
    score: int
    rank: str | None


class CampaignView(Struct, frozen=True):
    attempt: Attempt
    badges: int
    failed: bool
    over: bool
    given_up: bool
    place: int  # of the case on the table, from 1
    cases: int
    parks: bool  # if it is put away now
    ranked: bool  # it may still get on the boards
    repeat: bool  # this party has seen the case that waits, and has been told


class Revealed(Struct, frozen=True):
    seat: int
    seconds: float
    culprits: tuple[int, ...]
    right: bool


class RivalsView(Struct, frozen=True):
    seats: tuple[int, ...]
    queue: tuple[int, ...]  # the first of them is guessing
    guessed: tuple[int, ...]
    guess_began: float
    guess_ends: float
    own_guess: tuple[int, ...]
    revealed: tuple[Revealed, ...]  # every guess, once the verdict is in
    wins: tuple[int, ...]  # of each of `seats`, in this sitting
    all_at_once: bool
    answered: tuple[int, ...]
    halfway: tuple[int, ...]  # they have picked some of the culprits, and may take those back


class Ruled(Struct, frozen=True):
    claim: Claim
    text: Text
    otherwise: Marks  # how things could still be, if there was not enough evidence
    cards: tuple[int, ...]  # that the ruling rests on


class HearingView(Struct, frozen=True):
    points: dict[int, int]  # by seat
    team: bool
    leaders: tuple[int, ...]
    called: int | None
    turned: tuple[int, ...]
    board: Marks
    queue: tuple[int, ...]  # the first of them has the floor
    pointed: int | None  # at this suspect
    floor_ends: float
    out: dict[int, float | None]  # until that time, or until the next card
    claims: tuple[Claim, ...]
    ruled: Ruled | None  # the last claim, until the next card


class CasesView(Struct, frozen=True):
    mode: Mode
    dealing: Dealing
    deck: str
    timed: bool
    stage: Stage
    dossier: Dossier
    number: int | None
    suspects: tuple[Suspect, ...]
    cards: tuple[CardView, ...]
    next_suspect: int | None
    dealt: bool
    ready: bool
    fault: str | None  # "ambiguous" or "impossible"
    unread: tuple[int, ...]
    self_checked: bool
    started: float
    seconds: float
    limits: tuple[int, ...]
    stars: int
    marks: Marks
    hints: tuple[Hint, ...]
    named: tuple[int, ...]
    naming: tuple[float, float] | None  # when the time to name the culprits began, and ends
    result: Result | None
    truth: Marks
    campaign: CampaignView | None
    rivals: RivalsView | None
    story: Story
    gentle: bool
    rung: int | None
    lessons: tuple[str, ...]  # the ideas that this rung brings in
    medal: bool  # so far
    missed: tuple[int, ...]  # the first answer, once the second try is under way
    hint_price: int  # in stars
    suppose_price: int
    supposed: tuple[int, ...] | None
    trial: Trial | None  # once as many are supposed as there are culprits
    pause_costs: bool  # a pause now would keep the campaign off the leaderboard
    practice: bool
    climbers: tuple[int, ...]  # the seats whose ladder it is
    coach: Coach | None
    hearing: HearingView | None


def attempt_of(campaign: CasesState) -> Attempt:
    return Attempt(campaign.level or "", campaign.results, campaign.score, campaign.rank)


def view_of(state: CasesState, viewer: Sender, at: float, paused: bool) -> CasesView:
    case = state.current_case
    result = state.results[-1] if case.stage is Stage.VERDICT else None
    # A pause must not be thinking time.
    face_up = result is not None or (case.clock_runs and not paused)
    shown = set(range(1, len(case.cards) + 1) if face_up else ())
    questioning = state.mode is Mode.INTERROGATION
    if questioning and not result:
        shown.intersection_update(case.hearing.turned)
    thinking = case.stage is Stage.SOLVING and not paused
    ends = rules.deadline(state) if case.stage is Stage.NAMING else None
    campaign = _campaign(state) if state.mode is Mode.CAMPAIGN else None
    return CasesView(
        state.mode,
        state.dealing,
        state.deck,
        state.timed,
        case.stage,
        case.dossier,
        case.number,
        state.suspects[: case.dossier.suspects],
        tuple(_card(state, index, index + 1 in shown) for index in range(len(case.cards))),
        case.next_suspect,
        case.dealt,
        case.ready,
        case.verdict.status if case.verdict and case.faulty else None,
        case.unread,
        case.self_checked,
        case.started,
        case.seconds(at),
        limits(case.dossier),
        result.stars if result else state.stars_left(at),
        case.marks,
        case.hints,
        case.named,
        None if ends is None else (case.stopped, ends),
        result,
        _truth(case) if result else Marks(),
        campaign,
        _rivals(state, viewer) if state.mode is Mode.COMPETE else None,
        story_of_rung(state.rung)
        if state.rung and not state.practice
        else story_of(state.story + len(state.results) - (result is not None)),
        state.gentle,
        state.rung,
        LADDER[state.rung - 1].lessons if state.rung and not state.practice else (),
        state.medal,
        case.missed,
        state.hint_price(at),
        0 if state.mode is Mode.LADDER else state.hint_price(at),
        case.supposed if thinking else None,
        trial_of(case) if thinking and not state.checks_marks else None,
        campaign is not None and campaign.ranked and case.clock_runs,
        state.practice,
        state.seats if state.rung else (),
        _coach(state) if state.checks_marks and case.stage is Stage.SOLVING else None,
        _hearing(state, at) if questioning else None,
    )


def _card(state: CasesState, index: int, face_up: bool) -> CardView:
    case = state.current_case
    card, wanted = case.cards[index], case.wanted[index] if case.wanted else None
    if card is None:
        return CardView(False, wanted)
    text = card.text if face_up and card.meaning else None
    wording: Text = ""
    if text:
        from culprit.games.cases.statements.writing.wording import wording_of

        wording = wording_of(card, state.suspects)
    pictures = _pictures(state, index + 1) if text and state.rung in CHAPTERS[0] else ()
    return CardView(True, wanted, None if case.dealt else card.number, text, wording, pictures)


# What puts statements and proofs into words is imported late, so that the table starts sooner.


def _coach(state: CasesState) -> Coach:
    from culprit.games.cases.coaching import coach_of

    return coach_of(state)


def _pictures(state: CasesState, suspect: int) -> tuple[str | int, ...]:
    from culprit.games.cases.proofs.phrasing.background import statement_of
    from culprit.games.cases.statements.writing.pictures import pictures_of

    case = state.case
    said = statement_of(case.cards[suspect - 1], suspect, case.suspects)
    return pictures_of(said, suspect, case.suspects) if said else ()


def _truth(case: CaseFile) -> Marks:
    """What every fitting world agrees on. The liars of a unique case may still differ."""
    if case.self_checked or case.verdict is None or case.culprits is None:
        return Marks()
    everyone = frozenset(range(1, case.dossier.suspects + 1))
    liars = [frozenset(group) for group in case.verdict.solutions[0].liars]
    guilty = frozenset(case.culprits)
    return Marks(everyone.difference(*liars), everyone.intersection(*liars), guilty=guilty)


def _campaign(state: CasesState) -> CampaignView:
    case = state.current_case
    return CampaignView(
        attempt_of(state),
        state.badges,
        state.failed,
        state.over,
        state.given_up,
        len(state.results) + (case.stage is not Stage.VERDICT),
        len(state.dossiers),
        state.parks,
        state.for_the_boards,
        case.stage is Stage.LAYING and case.warned,
    )


def _rivals(state: CasesState, viewer: Sender) -> RivalsView:
    case = state.current_case
    own = (it.culprits for it in (*case.guesses, *case.queue) if it.seat == viewer.seat)
    return RivalsView(
        state.seats,
        tuple(guess.seat for guess in case.queue),
        tuple(guess.seat for guess in case.guesses),
        case.guess_ends - GUESS_SECONDS,
        case.guess_ends,
        next(own, ()),
        tuple(_revealed(state, it) for it in case.guesses if case.stage is Stage.VERDICT),
        tuple(sum(result.winner == seat for result in state.results) for seat in state.seats),
        state.all_at_once,
        tuple(it.seat for it in case.guesses if len(it.culprits) == case.dossier.culprits),
        tuple(
            it.seat
            for it in (*case.guesses, *case.queue)
            if 0 < len(it.culprits) < case.dossier.culprits
        ),
    )


def _hearing(state: CasesState, at: float) -> HearingView:
    case, hearing, ruled = state.current_case, state.current_case.hearing, None
    if hearing.claims and (last := hearing.claims[-1]).turned == len(hearing.turned):
        from culprit.games.cases.rulings import explained

        ruled = Ruled(last, *explained(state.case, hearing.turned, last))
    return HearingView(
        interrogation.points(state),
        state.team,
        interrogation.leaders(state),
        interrogation.called(case) if case.clock_runs else None,
        hearing.turned,
        hearing.board,
        tuple(it.seat for it in case.queue),
        next((it for floor in case.queue[:1] for it in floor.culprits), None),
        case.guess_ends,
        interrogation.sitting_out(case, at),
        hearing.claims,
        ruled,
    )


def _revealed(state: CasesState, guess: Guess) -> Revealed:
    seconds = round(guess.buzzed - state.current_case.started, 3)
    return Revealed(guess.seat, seconds, guess.culprits, guess.culprits == state.results[-1].answer)
