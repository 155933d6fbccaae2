"""A whole third game: whoever buzzes first takes a point, and three points win.

Run as a program, this is a headless table that has it.
"""

from msgspec import Struct
from msgspec.structs import replace

from culprit.games.commands import GameCommand, Opening
from culprit.games.plugin import Event, Game, Move, Needs, Pressed, Record, Tick
from culprit.games.script_words import line, read_seat
from culprit.games.seats import Seat


class StartQuickest(Opening):
    goal: int = 3


class Award(GameCommand):
    to: Seat


class State(Struct, frozen=True):
    goal: int
    points: tuple[int, ...] = ()  # the seat that took each

    @property
    def winner(self):
        return next((seat for seat in self.points if self.points.count(seat) == self.goal), None)


class Score(Move, frozen=True, tag="score"):
    seat: int


class Handlers:
    @Award.offered(lambda state: not state.winner)
    def award(self, context, command):
        yield Score(command.to)


class Quickest(Game):
    name = "quickest"
    opening_type, state_type, move_type = StartQuickest, State, Score | Tick
    handlers = Handlers()
    openings = {"quickest": line("quickest", StartQuickest)}
    actions = {"award": line("award 2", Award, read_seat)}

    def open(self, opening, context):
        return State(opening.goal)

    def apply(self, state, move, at):
        if state.winner or isinstance(move, Tick):
            return state, ()
        return replace(state, points=(*state.points, move.seat)), [Event("point", seat=move.seat)]

    def interpret(self, context, signal):
        if isinstance(signal, Pressed):
            yield Score(signal.seat)

    def view(self, state, viewer, at, paused):
        return state

    def needs(self, state, at):
        return Needs(dict.fromkeys(state.points[-1:], "on"))

    def outcome(self, state):
        return state.winner

    def record(self, state):
        return Record("quickest", {"won": state.winner}) if state.winner else None

    def report(self, state):
        return {"points": state.points, "winner": state.winner}


if __name__ == "__main__":
    from culprit.cli.run import run_headless

    run_headless([Quickest()])
