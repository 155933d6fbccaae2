"""A Carnivore Did It! as the table's plug-in."""

from typing import Any

from culprit.errors import InputError
from culprit.games.cards import StatementCard
from culprit.games.cases.casebook import note_forfeit, open_daily, open_rung, progress_of
from culprit.games.cases.commands import StartCases
from culprit.games.cases.events import event_of
from culprit.games.cases.handlers import CasesHandlers
from culprit.games.cases.library import HOUSE, Library
from culprit.games.cases.play import moves, rules
from culprit.games.cases.play.campaign import LEVELS, limits
from culprit.games.cases.play.dealing import Dealer
from culprit.games.cases.play.state import CasesState, Dealing, HouseRules, Mode, Stage, blank_case
from culprit.games.cases.script import ACTIONS, OPENINGS
from culprit.games.cases.setup import LESSON, dossiers_for
from culprit.games.cases.stories import STORIES
from culprit.games.cases.view import CasesView, attempt_of, view_of
from culprit.games.party import Seating
from culprit.games.plugin import (
    Buzzer,
    Context,
    Event,
    Game,
    Light,
    Needs,
    Part,
    Pressed,
    Record,
    Signal,
    Steps,
    Tapped,
    trouble,
)
from culprit.games.seats import Sender
from culprit.text.message import say

# After a power cut the stopwatch goes back at most this far. Past the limits it matters less.
_HEARTBEAT_SECONDS = 3.0
_SLOW_HEARTBEAT_SECONDS = 60.0


class CasesGame(Game[CasesState]):
    name = "cases"
    opening_type, state_type, move_type = StartCases, CasesState, moves.AnyMove
    openings, actions = OPENINGS, ACTIONS

    def __init__(self, library: Library) -> None:
        self._library, self._dealer = library, Dealer(library)
        self.handlers = CasesHandlers(self._dealer, library)

    def open(self, opening: StartCases, context: Context[None]) -> CasesState:
        setup = LESSON if opening.setup.lesson else opening.setup
        if setup.mode is Mode.LADDER:
            return open_rung(self._library, context, setup.rung)
        if setup.mode is Mode.DAILY:
            return open_daily(self._library, context)
        deck, campaign = self._library.deck(setup.deck), setup.mode is Mode.CAMPAIGN
        seats = tuple(sorted(set(setup.seats))) if setup.mode is Mode.COMPETE else ()
        if setup.mode is Mode.COMPETE and len(seats) < 2:
            raise InputError(say("table-too-few"))
        if deck.retail and setup.dealing is Dealing.SCREEN:
            raise InputError(say("cases-needs-the-box"))
        known = dossiers_for(setup.deck, deck, setup.dealing)
        dossiers = tuple(
            known[n - 1] for n in (LEVELS[setup.level] if campaign else [setup.dossier])
        )
        last_hint_fails = context.setting("cases.last_hint_fails") and not setup.lesson
        return CasesState(
            HouseRules(context.setting("cases.hint_stars"), last_hint_fails),
            setup.mode,
            setup.dealing,
            setup.deck,
            tuple(deck.suspects),
            dossiers,
            blank_case(dossiers[0], setup.dealing),
            setup.level if campaign else None,
            seats,
            setup.timed or setup.mode is not Mode.OPEN,
            setup.lesson,
            may_overrule=setup.deck != HOUSE and setup.dealing is Dealing.CARDS,
            story=context.rng.randrange(len(STORIES)),
        )

    def apply(
        self, state: CasesState, move: moves.AnyMove, at: float
    ) -> tuple[CasesState, list[Event]]:
        after, rulings = rules.apply(state, move, at)
        return after, [event_of(ruling, after) for ruling in rulings]

    def deadline(self, state: CasesState) -> float | None:
        return rules.deadline(state)

    def interpret(self, context: Context[CasesState], signal: Signal) -> Steps:
        state = context.state
        match signal:
            case Pressed(seat):
                yield moves.Buzz(seat)
            case Tapped() if state.gentle:
                yield trouble("no-cards-needed", say("menu-no-card-needed"))
            case Tapped(StatementCard(state.deck, number)):
                yield from self._dealer.lay(state, number)
            case Tapped(StatementCard()):
                yield trouble("strange-card", say("cards-other-deck"))
            case Tapped(card):
                yield trouble("strange-card", say("cards-of-pets" if card else "cards-unknown"))
            case "pad-crowded":
                yield trouble("crowded", say("cards-crowded"))
            case "opened" if state.lesson:
                yield from self._dealer.first_case(state)
            case "opened":
                yield from self._dealer.draw_if_on_screen(context)
            case "paused" | "restored" if state.current_case.clock_runs:
                yield moves.Unrank()
            case "leaving" if state.day and not state.results:
                note_forfeit(self._library, state)
            # A campaign that is ended part-way, and not parked, is scored as it stands.
            case "leaving" if state.mode is Mode.CAMPAIGN and not state.over:
                yield moves.Stop()

    def view(self, state: CasesState, viewer: Sender, at: float, paused: bool) -> CasesView:
        return view_of(state, viewer, at, paused)

    def buzzer(self, state: CasesState, seat: int, at: float) -> Buzzer:
        case = state.current_case
        may_buzz = seat in state.seats and all(
            it.seat != seat for it in (*case.queue, *case.guesses)
        )
        return "hot" if may_buzz and case.stage is Stage.SOLVING else "hidden"

    def needs(self, state: CasesState, at: float) -> Needs:
        case, heartbeat = state.current_case, None
        if case.stage is Stage.SOLVING:
            counts = state.timed and case.limits_passed < len(limits(case.dossier))
            heartbeat = _HEARTBEAT_SECONDS if counts else _SLOW_HEARTBEAT_SECONDS
        between = case.stage in (Stage.LAYING, Stage.VERDICT)
        return Needs(
            _lamps(state),
            card=state.dealing is Dealing.CARDS and between and not state.over,
            buzzers=bool(state.seats),
            heartbeat=heartbeat,
            # Detectives think in silence, so the time within a case's limits is never idle.
            thinking=0.0 if between else max(0.0, limits(case.dossier)[-1] - case.seconds(at)),
            thinking_runs=case.stage is Stage.SOLVING,
            worth_resuming=not (state.gentle and state.results),
            parks=state.parks,
        )

    def outcome(self, state: CasesState) -> object:
        return state.results, state.over

    def record(self, state: CasesState) -> Record | None:
        if not state.results:
            return None
        if state.mode is not Mode.CAMPAIGN:
            last, kind = state.results[-1], "compete" if state.mode is Mode.COMPETE else "case"
            return Record(
                kind,
                last,
                len(state.results),
                last.stars,
                seconds=last.seconds,
                participants=_parts(state),
                progress=progress_of(state),
            )
        if not state.over:
            return None
        seconds = sum(result.seconds for result in state.results)
        ranked = state.for_the_boards and state.score > 0
        about = (state.score, state.level, seconds, ranked, _parts(state))
        return Record("campaign", attempt_of(state), None, *about)

    def seating(self, state: CasesState) -> dict[int, Seating]:
        return dict.fromkeys(state.seats, Seating())

    def report(self, state: CasesState) -> dict[str, Any]:
        campaign = state.mode is Mode.CAMPAIGN
        keys = ("dossier", "seconds", "solved", "stars")
        return {
            "results": [{key: getattr(result, key) for key in keys} for result in state.results],
            "badges": state.badges if campaign else None,
            "score": state.score if campaign else None,
            "rank": state.rank,
            "over": state.over,
            "winner": state.results[-1].winner if state.results else None,
        }


def _parts(state: CasesState) -> tuple[Part, ...]:
    last = state.results[-1]
    if state.mode is Mode.CAMPAIGN:
        solved = sum(result.solved for result in state.results)
        return (Part(None, state.rank is not None, stars=max(0, state.score), cases=solved),)
    return tuple(
        Part(seat, won, stars=last.stars if won else 0, cases=int(won))
        for seat in state.seats or (None,)
        for won in [last.solved and seat == last.winner]
    )


def _lamps(state: CasesState) -> dict[int, Light]:
    case = state.current_case
    if case.stage is Stage.VERDICT:
        winner = state.results[-1].winner
        return {winner: "flash"} if winner else {}
    lamps: dict[int, Light] = dict.fromkeys(state.seats, "on")
    lamps |= {guess.seat: "blip" for guess in case.guesses}
    return lamps | {guess.seat: "flash" for guess in case.queue[:1]}
