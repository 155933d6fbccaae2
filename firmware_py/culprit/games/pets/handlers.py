"""When each command of Who Did It? is offered, and the moves that it stands for."""

from collections.abc import Callable

from culprit.games.commands import Undo
from culprit.games.pets import choices, commands, moves, rounds, seating, twists
from culprit.games.pets.state import PRACTICE, RELEASE, PetsState, Phase
from culprit.games.plugin import Context, Restart, Steps, trouble
from culprit.text.message import say

PetsContext = Context[PetsState]


def _when(holds: Callable[[PetsState], object]) -> Callable[[PetsState], bool]:
    """What is open after a token would tell how the round ended, so the drumroll offers nothing."""
    return lambda game: not game.drumroll and bool(holds(game))


def _turn(game: PetsState) -> int | None:
    return None if game.drumroll else game.board.turn


_joining = _when(lambda game: game.board.phase is Phase.JOINING)
_between_rounds = _when(seating.may_join)
_going_on = _when(lambda game: game.board.phase is not Phase.OVER)
_opening = _when(lambda game: game.board.phase is Phase.OPENING and game.way.opens_on_screen)
_blaming = _when(
    lambda game: (
        rounds.may_accuse(game) and game.board.turn in game.people and not twists.table_blames(game)
    )
)
_over = _when(lambda game: game.board.phase is Phase.OVER)


def follow_hardware(context: PetsContext) -> Steps:
    """A phone that takes a seat is a buzzer, which the table may not have had."""
    game, way = context.state, choices.usual_way(context)
    if game.hosted and game.release == RELEASE and _joining(game) and way != game.usual_way:
        yield moves.SetUsualWay(way)


class PetsHandlers:
    @commands.Join.offered(_between_rounds)
    def join(self, context: PetsContext, command: commands.Join) -> Steps:
        yield moves.Join(command.seat)

    @commands.JoinAsNew.offered(_between_rounds)
    def join_as_new(self, context: PetsContext, command: commands.JoinAsNew) -> Steps:
        if command.seat not in context.state.people or context.state.player(command.seat).returned:
            yield moves.Sit(command.seat, is_new=True)

    @commands.AddRobots.offered(_between_rounds)
    def add_robots(self, context: PetsContext, command: commands.AddRobots) -> Steps:
        yield moves.AddRobots(command.strength)

    @commands.Leave.offered(_going_on)
    def leave(self, context: PetsContext, command: commands.Leave) -> Steps:
        yield moves.Leave(command.seat)

    @commands.SetPace.offered(_going_on)
    def pace(self, context: PetsContext, command: commands.SetPace) -> Steps:
        yield moves.SetPace(command.seat, command.pace)

    @commands.SetColour.offered(_between_rounds)
    def colour(self, context: PetsContext, command: commands.SetColour) -> Steps:
        yield moves.SetColour(command.seat, command.colour)

    @commands.SetWay.offered(_joining)
    def way(self, context: PetsContext, command: commands.SetWay) -> Steps:
        if command.way.reader and not context.has_reader:
            yield trouble("no-reader", say("pets-needs-reader"))
        elif command.way.spoken and context.state.robots:
            yield trouble("robots", say("pets-robots-deaf"))
        else:
            yield moves.SetWay(command.way)

    @commands.ListCrimes.offered(lambda state: True)
    def crimes(self, context: PetsContext, command: commands.ListCrimes) -> tuple[str, ...]:
        return choices.all_crimes(context)

    @commands.SetCrime.offered(_joining)
    def crime(self, context: PetsContext, command: commands.SetCrime) -> Steps:
        if command.crime in choices.all_crimes(context):
            yield moves.SetCrime(command.crime)
        else:
            yield trouble("no-such-crime", say("pets-no-such-crime"))

    @commands.MixCrimes.offered(_joining)
    def mix_crimes(self, context: PetsContext, command: commands.MixCrimes) -> Steps:
        yield moves.SetCrimes(choices.shuffled_crimes(context))

    @commands.SetEven.offered(_joining)
    def even(self, context: PetsContext, command: commands.SetEven) -> Steps:
        yield moves.SetEven(command.even)

    @commands.SetClassic.offered(_joining)
    def classic(self, context: PetsContext, command: commands.SetClassic) -> Steps:
        yield moves.SetClassic(command.classic)
        if not command.classic:
            yield moves.SetCrimes(choices.shuffled_crimes(context))

    @commands.BeginAgain.offered(
        _when(lambda game: _joining(game) and seating.is_as_last_time(game))
    )
    def begin_again(self, context: PetsContext, command: commands.BeginAgain) -> Steps:
        yield from follow_hardware(context)
        yield moves.Begin(context.state.youngest)

    @commands.SetEasy.offered(_joining)
    def easy(self, context: PetsContext, command: commands.SetEasy) -> Steps:
        yield moves.SetEasy(command.easy)

    @commands.Begin.offered(_when(lambda game: _joining(game) and seating.has_enough(game)))
    def begin(self, context: PetsContext, command: commands.Begin) -> Steps:
        yield from follow_hardware(context)
        yield moves.Begin(command.youngest)
        game = context.state
        if command.pet and game.board.phase is Phase.OPENING and not game.board.pile:
            if game.way.opens_on_screen:
                yield moves.Open(command.pet)
            else:
                yield moves.Tap(game.player(game.board.turn).colour, command.pet)
                yield moves.Lift()

    @commands.SetPractice.offered(_when(lambda it: _joining(it) or it.board.twist == PRACTICE))
    def practice(self, context: PetsContext, command: commands.SetPractice) -> Steps:
        yield moves.SetPractice(command.practice)

    @commands.Open.offered(_opening, whose=_turn)
    def open(self, context: PetsContext, command: commands.Open) -> Steps:
        yield moves.Open(command.pet)

    @commands.Accuse.offered(_blaming, whose=_turn)
    def accuse(self, context: PetsContext, command: commands.Accuse) -> Steps:
        yield moves.Accuse(command.pet)

    @commands.ShowHolders.offered(_when(lambda game: game.board.accused))
    def show_holders(self, context: PetsContext, command: commands.ShowHolders) -> Steps:
        yield moves.ShowHolders()

    @Undo.offered(_when(lambda game: game.past))
    def undo(self, context: PetsContext, command: Undo) -> Steps:
        yield moves.Undo()

    @commands.Rematch.offered(_over)
    def rematch(self, context: PetsContext, command: commands.Rematch) -> Steps:
        yield Restart(choices.hosted_game(context))
