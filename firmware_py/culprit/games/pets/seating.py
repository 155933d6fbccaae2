"""Who is playing: joining, colours, robots, leaving and coming back."""

from msgspec.structs import replace

from culprit.games.pets import moves
from culprit.games.pets.rounds import reopen, seat_after
from culprit.games.pets.state import (
    PRACTICE,
    RELEASE,
    Board,
    Outcome,
    PetsState,
    Phase,
    Player,
    says,
)
from culprit.games.seats import SEATS

FEWEST_PLAYERS = 2
_FEWEST_FOR_A_RACE = 3  # the accuser does not race


def may_join(game: PetsState) -> bool:
    """Until a round's first card. A script's game keeps the seats that it named for its first."""
    board = game.board
    takes_latecomers = bool(board.rounds) or (game.hosted and game.release == RELEASE)
    return board.phase is Phase.JOINING or (board.phase is Phase.OPENING and takes_latecomers)


def join(game: PetsState, seat: int) -> Outcome:
    """Whoever last left this seat is taken to be back, until told otherwise."""
    if not may_join(game):
        return says(game, "not-playing", seat)
    if seat in game.people:
        return says(replace(game, newest=seat), "joined", seat)
    leaver = next((it for it in reversed(game.leavers) if it.seat == seat and not it.robot), None)
    game = _add(game, leaver or _newcomer(game, seat))
    return says(replace(game, newest=seat), "returned" if leaver else "joined", seat)


def join_by_card(game: PetsState, colour: int) -> Outcome:
    """For a table with no buzzers: the card's colour takes a seat, its own if that is free."""
    if owner := next((it for it in game.people if game.player(it).colour == colour), None):
        return says(game, "joined", owner)
    seat = next((it for it in (colour, *SEATS) if it not in game.people), colour)
    game, _ = take_colour(_add(game, _newcomer(game, seat)), seat, colour)
    return says(game, "joined", seat)


def sit(game: PetsState, move: moves.Sit) -> Outcome:
    """Say who is in a seat. A leaver gets their tokens back, and nobody else gets them."""
    seat, known = move.seat, move.player_id
    is_new = seat not in game.people
    if is_new and not may_join(game):
        return says(game, "not-playing", seat)
    leaver = next((it for it in game.leavers if _is_back(it, move)), None)
    if is_new or (may_join(game) and (leaver or _was_mistaken(game.player(seat), move))):
        if not is_new:
            game = _remove(game, seat)
        game = _add(game, replace(leaver, seat=seat) if leaver else _newcomer(game, seat))
    player = replace(game.player(seat), player_id=known)
    if move.pace and not leaver:
        player = replace(player, pace=move.pace)
    game = game.with_player(player)
    if move.colour and may_join(game):
        game, _ = take_colour(game, seat, move.colour)
    return says(game, "joined", seat) if is_new else (game, ())


def _is_back(leaver: Player, move: moves.Sit) -> bool:
    if leaver.player_id:
        return leaver.player_id == move.player_id
    return bool(move.phone) and leaver.phone == move.phone


def _was_mistaken(player: Player, move: moves.Sit) -> bool:
    """Someone new was taken for the player who had left this seat."""
    return move.is_new or (player.returned and player.player_id not in ("", move.player_id))


def _newcomer(game: PetsState, seat: int) -> Player:
    known = {it.person or it.seat for it in (*game.players, *game.leavers)}
    is_used = seat in known and game.board.phase is not Phase.JOINING
    return Player(seat, seat, person=max(len(SEATS), *known) + 1 if is_used else 0)


def _add(game: PetsState, player: Player) -> PetsState:
    """A robot in that seat moves over, if there is room."""
    if player.seat in game.robots:
        robot, free = game.player(player.seat), _free_seats(game)
        game = replace(game, players=tuple(it for it in game.players if it is not robot))
        if free:
            person = 0 if game.board.phase is Phase.JOINING else robot.person or robot.seat
            game = _add(game, replace(robot, seat=free[-1], colour=free[-1], person=person))
    taken = {other.colour for other in game.players}
    colour = next(colour for colour in (player.colour, *SEATS) if colour not in taken)
    leavers = tuple(it for it in game.leavers if it.person != player.person)
    # An undo into a round that the newcomer never played would deal them a hand in it.
    game = game.with_player(replace(player, colour=colour))
    return replace(game, past=(), leavers=leavers)


def _remove(game: PetsState, seat: int) -> PetsState:
    leaver = replace(game.player(seat), dead_until=0.0, person=game.person(seat), returned=True)
    kept = (leaver,) if game.board.phase is not Phase.JOINING else ()
    players = tuple(player for player in game.players if player.seat != seat)
    return replace(game, players=players, leavers=(*game.leavers, *kept), past=(), newest=None)


def _free_seats(game: PetsState) -> list[int]:
    return [seat for seat in SEATS if seat not in game.seats]


def add_robots(game: PetsState, strength: str) -> Outcome:
    """One, or as many as it takes for a race. They cannot hear, so the table calls the blame."""
    if not _free_seats(game):
        return says(game, "full")
    for _ in range(max(1, _FEWEST_FOR_A_RACE - max(1, len(game.people)) - len(game.robots))):
        seat = _free_seats(game)[-1]
        game = _add(game, replace(_newcomer(game, seat), robot=strength))
    return says(replace(game, classic=False, newest=None), "robot", seat)


def take_colour(game: PetsState, seat: int, colour: int) -> Outcome:
    """Whoever had that colour gets this player's old one."""
    player = game.player(seat)
    for other in game.players:
        if other.colour == colour:
            game = game.with_player(replace(other, colour=player.colour))
    return says(game.with_player(replace(player, colour=colour)), "coloured", seat)


def begin(game: PetsState, youngest: int) -> Outcome:
    if not has_enough(game):
        return says(game, "too-few")
    twist = PRACTICE if game.way.lesson in game.to_learn else ""
    board = Board(Phase.OPENING, turn=youngest, twist=twist)
    game = replace(game, youngest=youngest, board=board, newest=None, last_seats=game.seats)
    return says(game, "begun", youngest)


def leave(game: PetsState, seat: int, at: float) -> Outcome:
    """Nobody takes a token because someone else walked away with the pet."""
    game, board = _remove(game, seat), game.board
    if board.phase is Phase.JOINING:
        return says(game, "left", seat)
    if not has_enough(game):
        board = Board(Phase.OVER, rounds=board.rounds)
    elif seat == board.turn or (board.pile and (not game.racers or game.last_hand)):
        starter = board.turn if board.turn in game.people else seat_after(game, board.turn)
        board = Board(Phase.OPENING, starter, rounds=board.rounds, twist=board.twist)
    elif board.accused and not game.holders(board.accused):
        board = replace(board, accused=None)
    return says(reopen(game, board, at), "left", seat)


def has_enough(game: PetsState) -> bool:
    return len(game.players) >= FEWEST_PLAYERS and bool(game.people)


def is_as_last_time(game: PetsState) -> bool:
    return has_enough(game) and game.seats == game.last_seats and game.youngest in game.people
