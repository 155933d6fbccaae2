"""Who Did It? as the table's plug-in."""

from collections.abc import Sequence
from typing import Any

from culprit.games.cards import PetCard
from culprit.games.commands import Command, Undo
from culprit.games.party import Seating
from culprit.games.pets import awards, choices, moves, race, rules, seating
from culprit.games.pets.cards import PETS
from culprit.games.pets.commands import Accuse, Begin, Join, Open, StartPets
from culprit.games.pets.events import event_of
from culprit.games.pets.handlers import PetsHandlers, follow_hardware
from culprit.games.pets.state import RELEASE, PetsState, Phase, Way
from culprit.games.pets.view import PetsView, view_of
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
from culprit.games.script_words import line, one_of, read_seats
from culprit.games.seats import Sender
from culprit.text.message import say

# A card that reached the pad in time may still be being read when its claim runs out.
_READING_SECONDS = 0.025

read_pet = one_of("a pet", PETS)


def _read_opening(words: Sequence[str]) -> list[Command[None]]:
    read_way = one_of("a seat or a way to play", ("spoken", "no-buzzers", "no-reader", "slap"))
    ways = {read_way(word) for word in words if not word.isdigit()}
    if "slap" in ways and len(ways) > 1:
        raise ValueError("slap goes with no other way to play")
    if "no-reader" in ways and len(ways) > 1:
        raise ValueError("no-reader goes with neither spoken nor no-buzzers")
    seats = read_seats([word for word in words if word.isdigit()])
    way = Way("spoken" in ways, "no-buzzers" not in ways, "no-reader" not in ways, "slap" in ways)
    return [StartPets(way, plain=True), *map(Join, seats), Begin(seats[0])]


class PetsGame(Game[PetsState]):
    name = "pets"
    opening_type, state_type, move_type = StartPets, PetsState, moves.AnyMove
    handlers = PetsHandlers()
    openings = {"pets": _read_opening}
    actions = {
        "open": line("open cat", Open, read_pet),
        "accuse": line("accuse fish", Accuse, read_pet),
        "undo": line("undo", Undo),
    }

    def open(self, opening: StartPets, context: Context[None]) -> PetsState:
        if opening.plain:
            way = opening.way or Way()
            seed = context.rng.getrandbits(32) if way.slap else 0
            return PetsState(choices.house_rules(context), way, seed=seed, release=RELEASE)
        return choices.hosted_game(context, opening.way)

    def apply(
        self, state: PetsState, move: moves.AnyMove, at: float
    ) -> tuple[PetsState, list[Event]]:
        after, rulings = rules.apply(state, move, at)
        return after, [event_of(ruling, state, after) for ruling in rulings]

    def deadline(self, state: PetsState) -> float | None:
        due = rules.deadline(state)
        return (
            due + _READING_SECONDS
            if due and state.race.claim and due == race.deadline(state)
            else due
        )

    def interpret(self, context: Context[PetsState], signal: Signal) -> Steps:
        game = context.state
        match signal:
            case Pressed(seat):
                # Or someone whom the party knows would join as a stranger.
                member = context.party.member(seat)
                if (
                    member
                    and member.player_id
                    and seat not in game.people
                    and seating.may_join(game)
                ):
                    yield from _follow_party(context, seat)
                    if seat in context.state.people:
                        return
                yield moves.Buzz(seat)
            case Reseated(seat, phone):
                yield from _follow_party(context, seat, phone)
                yield from follow_hardware(context)
            case Tapped(PetCard(colour, pet)):
                yield moves.Tap(colour, pet)
            case Tapped(card):
                yield moves.Cover()
                yield trouble("strange-card", say("cards-of-cases" if card else "cards-unknown"))
            case "pad-clear":
                yield moves.Lift()
            case "pad-crowded":
                yield moves.Crowd()
            case "hurry" if game.drumroll:
                yield moves.EndDrumroll()
            case "reader-lost" if game.way.reader:
                yield moves.LoseReader()
            case "reader-back" if game.way_with_reader:
                yield moves.RegainReader()
            case "buzzes-lost" if game.board.phase is Phase.RACING and not game.drumroll:
                yield moves.SetWay(game.way)  # which opens the race afresh
                yield trouble("race-again", say("phone-race-again"))
            case "restored":
                # Either one clears the pad: whoever had it, or whatever lay on it, is long gone.
                yield moves.RegainReader() if context.has_reader else moves.LoseReader()

    def view(self, state: PetsState, viewer: Sender, at: float, paused: bool) -> PetsView:
        return view_of(state, viewer, at)

    def is_open_to_join(self, state: PetsState) -> bool:
        return not state.drumroll and seating.may_join(state)

    def is_under_way(self, state: PetsState) -> bool:
        return state.drumroll or state.board.phase is not Phase.OVER

    def buzzer(self, state: PetsState, seat: int, at: float) -> Buzzer:
        phase = state.board.phase
        if phase is Phase.JOINING:
            return "ready"
        is_in_race = state.way.buzzers and state.board.turn != seat
        is_wanted_at_pad = state.race.claim is not None and state.race.claim.seat == seat
        if state.drumroll or phase is Phase.OVER or is_wanted_at_pad or not is_in_race:
            return "hidden"
        if seat in state.people and state.player(seat).dead_until > at:
            return "dead"
        return "hot" if phase is Phase.RACING else "ready"

    def needs(self, state: PetsState, at: float) -> Needs:
        phase = state.board.phase
        dead = [player.dead_until for player in state.players if player.dead_until > at]
        return Needs(
            {seat: it for seat, it in _lamps(state, at).items() if seat not in state.robots},
            min(dead, default=None),
            card=state.way.reader and phase not in (Phase.JOINING, Phase.OVER),
            buzzers=True,
            worth_resuming=bool(state.people) or phase is not Phase.JOINING,
        )

    def outcome(self, state: PetsState) -> object:
        return state.board.rounds, state.winners

    def record(self, state: PetsState) -> Record | None:
        if state.winners is None or not state.board.rounds:
            return None
        tokens = {seat: state.tokens(seat) for seat in state.seats}
        parts = tuple(
            Part(seat, seat in state.winners, awards.quickest_buzz(state, seat))
            for seat in state.people
        )
        return Record("pets", {"tokens": tokens, "won": state.winners}, participants=parts)

    def seating(self, state: PetsState) -> dict[int, Seating]:
        people = map(state.player, state.people)
        return {it.seat: Seating(it.colour, it.pace, it.player_id) for it in people}

    def choices(self, state: PetsState) -> choices.Choices | None:
        return choices.choices_of(state) if state.hosted else None

    def report(self, state: PetsState) -> dict[str, Any]:
        return {
            "rounds": [
                {"guilty": ended.guilty or None, "why": ended.why} for ended in state.board.rounds
            ],
            "tokens": {str(seat): state.tokens(seat) for seat in state.seats},
            "pile": [list(card) for card in state.board.pile],
            "winners": None if state.winners is None else list(state.winners),
        }


def _follow_party(context: Context[PetsState], seat: int, phone: str = "") -> Steps:
    game, member = context.state, context.party.member(seat)
    if member is None:
        if seat in game.people:
            yield moves.Leave(seat, phone)
    elif not game.hosted:
        if seat in game.people:
            yield moves.Sit(seat, member.player_id or "")
    elif seat not in game.people or game.player(seat).player_id != (member.player_id or ""):
        yield moves.Sit(seat, member.player_id or "", member.colour, member.pace, phone=phone)


def _lamps(game: PetsState, at: float) -> dict[int, Light]:
    """Who may race, who has won, and who is locked out."""
    board = game.board
    if game.drumroll:
        return {}
    if board.phase is Phase.JOINING:
        return dict.fromkeys(game.seats, "on")
    if game.winners is not None:
        return dict.fromkeys(game.winners, "flash")
    lamps: dict[int, Light] = (
        dict.fromkeys(game.racers, "on") if board.phase is Phase.RACING else {}
    )
    lamps |= {player.seat: "blip" for player in game.players if player.dead_until > at}
    if game.race.claim:
        lamps[game.race.claim.seat] = "flash"
    elif board.phase is not Phase.RACING:
        lamps[board.turn] = "flash"
    return lamps
