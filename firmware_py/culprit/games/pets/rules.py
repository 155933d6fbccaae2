"""The way into the rules: a game, a move and its time give a game and what the table says."""

from msgspec.structs import replace

from culprit.games.pets import moves, race, robots, rounds, seating, twists
from culprit.games.pets.state import (
    LATE_SECONDS,
    NO_READER,
    PRACTICE,
    RELEASE,
    Outcome,
    PetsState,
    Phase,
    Ruling,
    Way,
    says,
)
from culprit.games.plugin import Tick


def deadline(game: PetsState) -> float | None:
    if game.drumroll:
        return rounds.drumroll_ends(game)
    if twists.table_blames(game):
        return game.race.opened + robots.hastened(game, twists.rush_gap(game))
    robot = robots.next_move(game)
    dues = race.deadline(game), robot[0] if robot else None, twists.robber_arrives(game)
    return min((due for due in dues if due is not None), default=None)


def _go_on(game: PetsState, due: float) -> Outcome:
    """Do what falls due."""
    if game.drumroll:
        return rounds.reveal(game)
    if twists.table_blames(game):
        return rounds.accuse(game, twists.rushed_pet(game), due)
    if game.board.accused and twists.robber_arrives(game) == due:
        return rounds.rob(game, "robbed", game.board.accused, due)
    match robots.next_move(game):
        case at, moves.Accuse(pet) if at <= due:
            return rounds.accuse(game, pet, due)
        case at, moves.Buzz(seat) if at <= due:
            return race.line_up(game, seat, game.board.accused, due)
    return race.time_out(game, due)


def apply(game: PetsState, move: moves.AnyMove, at: float) -> Outcome:
    """A refused move gives the same game back, with the reason as its ruling."""
    rulings: tuple[Ruling, ...] = ()
    # A card at the very end of a claim is in time.
    while (due := deadline(game)) is not None and (
        due < at or (due == at and isinstance(move, Tick))
    ):
        game, more = _go_on(game, due)
        rulings += more
    game, more = _move(game, move, at)
    return game, rulings + more


def _move(game: PetsState, move: moves.AnyMove, at: float) -> Outcome:
    phase = game.board.phase
    match move:
        case Tick():
            return game, ()
        case moves.Cover():
            return race.cover(game, at), ()
        case moves.Lift():
            return race.lift(game, at), ()
        case moves.SetWay(way):
            game = replace(game, way_with_reader=None, chosen_way=way, offers_slap=False)
            return _set_way(game, way, at), ()
        case moves.SetUsualWay(way) if phase is Phase.JOINING:
            return _back_to_chosen_way(replace(game, usual_way=way)), ()
        case moves.LoseReader():
            kept = game.way if game.way.reader else game.way_with_reader
            return _set_way(replace(game, way_with_reader=kept), NO_READER, at), ()
        case moves.RegainReader():
            way = game.way_with_reader or game.way
            return _set_way(replace(game, way_with_reader=None), way, at), ()
        case moves.EndDrumroll():
            return rounds.reveal(game)
        # Whoever holds the last hand is still racing, and must not open the next round by it.
        case moves.Buzz() | moves.Tap() | moves.Crowd() if game.drumroll:
            return game, ()
        case moves.Buzz() | moves.Tap() if _is_left_over(game, at):
            return game, ()
        case moves.Sit(seat) if seat in game.people:
            return seating.sit(game, move)
        case _ if game.drumroll:
            return says(game, "not-now")
        case moves.Undo():
            return rounds.undo(game, at)
        case _ if phase is Phase.OVER:
            return says(game, "game-over")
        case moves.Join(seat):
            return seating.join(game, seat)
        case moves.Sit():
            return seating.sit(game, move)
        case moves.AddRobots(strength) if seating.may_join(game):
            game, rulings = seating.add_robots(game, strength)
            return replace(game, way=game.playable(game.way)), rulings
        case moves.Buzz(seat) if phase is Phase.JOINING or seat not in game.people:
            return seating.join(game, seat)
        case moves.Buzz(seat):
            return race.buzz(game, seat, at)
        case moves.Tap(colour, pet):
            return _tap(game, colour, pet, at)
        case moves.Crowd():
            return race.crowd(game, at)
        case moves.Open(pet) if phase is Phase.OPENING and game.way.opens_on_screen:
            return rounds.play(game, game.board.turn, pet, at)
        case moves.Accuse(pet) if game.board.turn not in game.robots and not twists.table_blames(
            game
        ):
            return rounds.accuse(game, pet, at)
        case moves.ShowHolders() if race.offers_holders(game, at):
            return replace(game, race=replace(game.race, holders_shown=True)), ()
        case moves.Leave(seat, phone) if seat in game.seats:
            game = game.with_player(replace(game.player(seat), phone=phone))
            game, rulings = seating.leave(game, seat, at)
            return _back_to_chosen_way(game), rulings
        case moves.SetPace(seat, pace) if seat in game.seats:
            player = replace(game.player(seat), pace=pace, head_start=None)
            return game.with_player(player), ()
        case moves.SetColour(seat, colour) if seat in game.seats and seating.may_join(game):
            return seating.take_colour(game, seat, colour)
        case moves.SetCrime(crime):
            return replace(game, crime=crime, crimes=()), ()
        case moves.SetCrimes(crimes) if phase is Phase.JOINING:
            return replace(game, crimes=crimes), ()
        case moves.SetEven(even) if phase is Phase.JOINING:
            return replace(game, even=even, classic=game.classic and not even), ()
        case moves.SetClassic(classic) if phase is Phase.JOINING:
            return _rulebook(game) if classic else replace(game, classic=False), ()
        case moves.SetPractice(practice) if phase is Phase.JOINING:
            others = tuple(it for it in game.to_learn if it != game.way.lesson)
            return replace(game, to_learn=(*others, game.way.lesson) if practice else others), ()
        case moves.SetPractice(False) if game.board.twist == PRACTICE:
            return rounds.end_practice(game, at, is_skipped=True)
        case moves.SetEasy(easy):
            return replace(game, easy=easy), ()
        case moves.Begin(youngest) if phase is Phase.JOINING and youngest in game.people:
            return seating.begin(game, youngest)
    return says(game, "not-now")


def _is_left_over(game: PetsState, at: float) -> bool:
    """A round has ended in mid-race, and a slower hand must not open the next one."""
    board = game.board
    was_cut_short = board.follows_practice or (board.rounds and not board.rounds[-1].guilty)
    return bool(was_cut_short) and not board.pile and at < game.race.opened + LATE_SECONDS


def _set_way(game: PetsState, way: Way, at: float) -> PetsState:
    game = replace(game, way=game.playable(way), covered=None, jammed=False)
    return rounds.reopen(game, game.board, at)


def _back_to_chosen_way(game: PetsState) -> PetsState:
    """Before a game, the last robot to go takes the table's calls with it."""
    if game.hosted and game.board.phase is Phase.JOINING and game.way.reader:
        return replace(game, way=game.playable(game.chosen_way or game.usual_way))
    return game


def _rulebook(game: PetsState) -> PetsState:
    people = tuple(player for player in game.players if not player.robot)
    game = replace(game, classic=True, even=False, crimes=(), players=people)
    return _back_to_chosen_way(game)


def _tap(game: PetsState, colour: int, pet: str, at: float) -> Outcome:
    owner = next((player.seat for player in game.players if player.colour == colour), None)
    joining = game.board.phase is Phase.JOINING
    if game.newest is not None and (joining or owner is None):
        return seating.take_colour(game, game.newest, colour)
    if joining and not game.way.buzzers and game.release == RELEASE:
        return seating.join_by_card(game, colour)
    if joining:
        return says(game, "join-first")
    if not game.way.reader:
        return says(game, "no-reader")
    game = race.cover(game, at)
    if owner is None or owner in game.robots:
        return says(game, "spare-colour")
    return race.tap(game, owner, pet, at)
