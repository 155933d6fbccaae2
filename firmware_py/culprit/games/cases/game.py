"""A Carnivore Did It! as the table's plug-in."""

from typing import Any

from culprit.errors import InputError
from culprit.games.cards import StatementCard
from culprit.games.cases.casebook import progress_of
from culprit.games.cases.climbing import ladder_book, note_leaving, open_daily, open_rung
from culprit.games.cases.commands import StartCases
from culprit.games.cases.events import event_of
from culprit.games.cases.handlers import CasesHandlers
from culprit.games.cases.library import HOUSE, Library
from culprit.games.cases.play import interrogation, moves, rules
from culprit.games.cases.play.campaign import LEVELS, limits
from culprit.games.cases.play.dealing import Dealer
from culprit.games.cases.play.state import (
    CasesState,
    Dealing,
    HouseRules,
    Mode,
    Ruling,
    Stage,
    blank_case,
)
from culprit.games.cases.proofs.facts import as_formula
from culprit.games.cases.script import ACTIONS, OPENINGS
from culprit.games.cases.setup import dossiers_for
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
    Reseated,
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
_FEWEST = {Mode.COMPETE: 2, Mode.INTERROGATION: 1}  # seats


class CasesGame(Game[CasesState]):
    name = "cases"
    opening_type, state_type, move_type = StartCases, CasesState, moves.AnyMove
    openings, actions = OPENINGS, ACTIONS

    def __init__(self, library: Library) -> None:
        self._library, self._dealer = library, Dealer(library)
        self.handlers = CasesHandlers(self._dealer, library)

    def open(self, opening: StartCases, context: Context[None]) -> CasesState:
        setup, party = opening.setup, context.party
        if setup.mode is Mode.LADDER:
            book = ladder_book(party, context.setting("cafe.enabled"), setup.seats)
            climbers = tuple(seat for seat in party.seats if seat in setup.seats)
            return open_rung(self._library, context, book, climbers, setup.rung, setup.dealing)
        if setup.mode is Mode.DAILY:
            return open_daily(self._library, context, setup.dealing)
        deck, campaign = self._library.deck(setup.deck), setup.mode is Mode.CAMPAIGN
        fewest = _FEWEST.get(setup.mode, 0)
        seats = tuple(sorted(set(setup.seats))) if fewest else ()
        if len(seats) < fewest:
            raise InputError(say("table-too-few") if fewest > 1 else say("setup-nobody"))
        if setup.mode is Mode.INTERROGATION and setup.dealing is Dealing.BOX:
            raise InputError(say("cases-ruling-must-know-cards"))
        if deck.retail and setup.dealing is Dealing.SCREEN:
            raise InputError(say("cases-needs-the-box"))
        known = dossiers_for(setup.deck, deck, setup.dealing)
        dossiers = tuple(
            known[n - 1] for n in (LEVELS[setup.level] if campaign else [setup.dossier])
        )
        return CasesState(
            HouseRules(
                context.setting("cases.hint_stars"), context.setting("cases.last_hint_fails")
            ),
            setup.mode,
            setup.dealing,
            setup.deck,
            tuple(deck.suspects),
            dossiers,
            blank_case(dossiers[0], setup.dealing),
            setup.level if campaign else None,
            seats,
            setup.timed or setup.mode is not Mode.OPEN,
            may_overrule=setup.deck != HOUSE
            and setup.dealing is Dealing.CARDS
            and setup.mode is not Mode.INTERROGATION,
            story=context.rng.randrange(len(STORIES)),
            team=setup.mode is Mode.INTERROGATION and (setup.team or len(seats) == 1),
            all_at_once=setup.all_at_once,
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
            case Reseated(seat) if state.racing and self.is_open_to_join(state):
                is_here = seat in context.party.seats
                seats = {*state.seats, seat} if is_here else {*state.seats} - {seat}
                if len(seats) >= _FEWEST[state.mode]:
                    yield moves.Reseat(tuple(sorted(seats)))
            case Tapped(StatementCard(state.deck, number)):
                yield from self._tapped(context, number)
            case Tapped(StatementCard()):
                yield trouble("strange-card", say("cards-other-deck"))
            case Tapped(card):
                yield trouble("strange-card", say("cards-of-pets" if card else "cards-unknown"))
            case "pad-crowded":
                yield trouble("crowded", say("cards-crowded"))
            case "opened" if state.practice:
                yield from self._dealer.draw(context)
            case "opened":
                yield from self._dealer.draw_if_on_screen(context)
            case "paused" | "restored" if state.current_case.clock_runs:
                yield moves.Unrank()
            case "leaving" if state.gentle and not state.results:
                note_leaving(self._library, state)
            # A campaign that is ended part-way, and not parked, is scored as it stands.
            case "leaving" if state.mode is Mode.CAMPAIGN and not state.over:
                yield moves.Stop()

    def _tapped(self, context: Context[CasesState], number: int) -> Steps:
        """A card that lies face up speaks. Any other is laid."""
        state, case = context.state, context.state.current_case
        if number in case.numbers and (case.clock_runs or (state.gentle and state.results)):
            suspect = case.numbers.index(number) + 1
            if state.mode is Mode.INTERROGATION:
                yield moves.Reveal(suspect)
            else:
                yield event_of(Ruling("speaks", None, suspect, suspect), state)
            return
        if state.gentle and case.dealt and case.stage is Stage.LAYING:
            yield self._dealer.switch(state, by_hand=True)
        yield from self._dealer.lay(context.state, number)

    def view(self, state: CasesState, viewer: Sender, at: float, paused: bool) -> CasesView:
        return view_of(state, viewer, at, paused)

    def is_open_to_join(self, state: CasesState) -> bool:
        return not state.racing or state.current_case.stage is Stage.LAYING

    def is_under_way(self, state: CasesState) -> bool:
        is_decided = state.mode is not Mode.CAMPAIGN and state.current_case.stage is Stage.VERDICT
        return not (state.over or is_decided)

    def keeps_secret(self, state: CasesState, seat: int) -> bool:
        case = state.current_case
        has_buzzed = any(it.seat == seat for it in (*case.queue, *case.guesses))
        return has_buzzed and case.stage is not Stage.VERDICT

    def buzzer(self, state: CasesState, seat: int, at: float) -> Buzzer:
        case = state.current_case
        if not (state.racing and seat in state.seats and case.stage is Stage.SOLVING):
            return "hidden"
        if any(it.seat == seat for it in (*case.queue, *case.guesses)):
            return "hidden"
        return "dead" if seat in interrogation.sitting_out(case, at) else "hot"

    def needs(self, state: CasesState, at: float) -> Needs:
        case, heartbeat = state.current_case, None
        if case.stage is Stage.SOLVING:
            counts = state.timed and case.limits_passed < len(limits(case.dossier))
            heartbeat = _HEARTBEAT_SECONDS if counts else _SLOW_HEARTBEAT_SECONDS
        between = case.stage in (Stage.LAYING, Stage.VERDICT)
        return Needs(
            _lamps(state, at),
            min(filter(None, interrogation.sitting_out(case, at).values()), default=None),
            card=state.dealing is Dealing.CARDS
            and not state.over
            and (between or state.mode is Mode.INTERROGATION),
            buzzers=state.racing,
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
            last, kind = state.results[-1], "compete" if state.racing and not state.team else "case"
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
        campaign, competing = state.mode is Mode.CAMPAIGN, state.mode is Mode.COMPETE
        keys = ("dossier", "seconds", "solved", "stars")
        report = {
            "results": [{key: getattr(result, key) for key in keys} for result in state.results],
            "badges": state.badges if campaign else None,
            "score": state.score if campaign else None,
            "rank": state.rank,
            "over": state.over,
            "winner": state.results[-1].winner if state.results and competing else None,
        }
        if state.mode is not Mode.INTERROGATION:
            return report
        from culprit.games.cases.proofs.export import formula_json

        claims = [
            {
                "seat": it.seat,
                "fact": formula_json(as_formula(interrogation.fact_of(it))),
                "ruling": it.ruling,
            }
            for it in state.current_case.hearing.claims
        ]
        points = {str(seat): won for seat, won in interrogation.points(state).items()}
        return report | {"claims": claims, "points": points}


def _parts(state: CasesState) -> tuple[Part, ...]:
    last = state.results[-1]
    if state.mode is Mode.CAMPAIGN:
        solved = sum(result.solved for result in state.results)
        return (Part(None, state.rank is not None, stars=max(0, state.score), cases=solved),)
    winners: tuple[int | None, ...] = (last.winner,) if state.racing else (None, *state.seats)
    if state.mode is Mode.INTERROGATION:
        winners = interrogation.leaders(state)
    return tuple(
        Part(seat, won, stars=last.stars if won else 0, cases=int(won))
        for seat in state.seats or (None,)
        for won in [last.solved and seat in winners]
    )


def _lamps(state: CasesState, at: float) -> dict[int, Light]:
    case = state.current_case
    if case.stage is Stage.VERDICT:
        winner = state.results[-1].winner
        return {winner: "flash"} if winner else {}
    out = interrogation.sitting_out(case, at)
    lamps: dict[int, Light] = {
        seat: "on" for seat in state.seats if state.racing and seat not in out
    }
    lamps |= {guess.seat: "blip" for guess in case.guesses}
    return lamps | {guess.seat: "flash" for guess in case.queue[:1]}
