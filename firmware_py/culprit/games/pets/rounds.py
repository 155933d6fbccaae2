"""A turn: a card is played, the blame is passed, and sooner or later someone takes a token."""

from msgspec.structs import replace

from culprit.games.pets import even, twists
from culprit.games.pets.state import (
    DRUMROLL_SECONDS,
    NOBODY,
    PRACTICE,
    TOKENS_TO_END,
    Board,
    Outcome,
    PetsState,
    Phase,
    Race,
    Round,
    Ruling,
    says,
)

PRACTICE_CARDS = 4


def _rule(game: PetsState, board: Board, race: Race) -> PetsState:
    """Move on to a new board, and keep the old ones back to the start of the round just ended."""
    past = tuple(
        old for old in (*game.past, game.board) if len(old.rounds) >= len(board.rounds) - 1
    )
    return replace(game, board=board, past=past, race=race, newest=None, finish=None)


def play(game: PetsState, seat: int, pet: str, at: float) -> Outcome:
    """Accept a card. In the spoken way it stands for the accusation too."""
    if game.last_hand is not None:
        return _end_round(game, game.last_hand, "last-hand", pet, at, sudden=True)
    board = replace(
        game.board,
        phase=Phase.RACING if game.way.spoken else Phase.ACCUSING,
        turn=seat,
        pile=(*game.board.pile, (seat, pet)),
        accused=None,
        ruled_out=(),
    )
    game, played = says(_rule(game, board, Race(opened=at)), "played", seat, pet)
    more: tuple[Ruling, ...] = ()
    if board.twist == PRACTICE and len(board.pile) >= PRACTICE_CARDS:
        game, more = end_practice(game, at)
    elif board.twist == "team" and (len(board.pile) >= twists.team_goal(game) or game.last_hand):
        # One undo takes back both the card and the end of the round.
        ended, more = _end_round(game, NOBODY, "team-won", pet, at, sudden=True)
        game = replace(ended, past=ended.past[:-1])
    return game, (*played, *more)


def end_practice(game: PetsState, at: float, is_skipped: bool = False) -> Outcome:
    starter = game.youngest if game.youngest in game.people else game.people[0]
    board = Board(Phase.OPENING, starter, follows_practice=not is_skipped)
    to_learn = tuple(it for it in game.to_learn if it != game.way.lesson)
    game = replace(_rule(game, board, Race(opened=at)), past=(), to_learn=to_learn)
    return says(game, "practised")


def rob(game: PetsState, why: str, pet: str, at: float) -> Outcome:
    """The robber has a point, since the team was too slow or blamed a pet that is gone."""
    board = game.board
    if board.robbed + 1 >= twists.POINTS_TO_ROB:
        return _end_round(game, NOBODY, "team-lost", pet, at, sudden=True)
    ruled_out = board.ruled_out if game.holders(pet) else (*board.ruled_out, pet)
    board = replace(
        board, phase=Phase.ACCUSING, accused=None, robbed=board.robbed + 1, ruled_out=ruled_out
    )
    return says(_rule(game, board, Race(opened=at)), why, board.turn, pet)


def may_accuse(game: PetsState) -> bool:
    return game.board.phase in (Phase.ACCUSING, Phase.RACING) and game.board.accused is None


def accuse(game: PetsState, pet: str, at: float) -> Outcome:
    board = game.board
    if not may_accuse(game):
        return says(game, "no-accusation-now")
    if pet in board.ruled_out:
        return says(game, "ruled-out", board.turn, pet)
    if not game.holders(pet) and board.twist == "team":
        return rob(game, "robbed-by-blame", pet, at)
    if not game.holders(pet) and game.racers and even.second_chances(game, board.turn):
        board = replace(
            board, spared=(*board.spared, board.turn), ruled_out=(*board.ruled_out, pet)
        )
        return says(_rule(game, board, Race(opened=at)), "spared", board.turn, pet)
    sudden = not any(map(game.hand, game.people))
    if not game.holders(pet):
        return _end_round(game, board.turn, "unanswered", pet, at, sudden)
    if game.last_hand is not None:
        return _end_round(game, game.last_hand, "last-hand", pet, at, sudden)
    if twists.dog_comes(game, pet):
        race = Race(opened=at + twists.DOG_SECONDS, dog=True)
        return says(_rule(game, replace(board, phase=Phase.RACING, accused=pet), race), "dog")
    race = game.race if board.phase is Phase.RACING else Race(opened=at)
    game = _rule(game, replace(board, phase=Phase.RACING, accused=pet), race)
    return says(game, "accused", board.turn, pet)


def _end_round(
    game: PetsState, guilty: int, why: str, pet: str, at: float, sudden: bool
) -> Outcome:
    board = game.board
    if board.twist == PRACTICE:
        return end_practice(game, at)
    people = tuple(map(game.person, game.seats))
    ended = Round(
        guilty,
        why,
        pet,
        board.pile,
        game.seats,
        at,
        people=() if people == game.seats else people,
        buzzes={seat: it for seat, it in board.buzzes.items() if seat in game.seats},
        photos=board.photos,
        sudden=sudden,
    )
    if game.even:
        ended = replace(ended, head_starts=even.adapted(game, (*board.rounds, ended)))
    over = guilty != NOBODY and game.tokens(guilty) + 1 >= TOKENS_TO_END
    fresh = Board(
        phase=Phase.OVER if over else Phase.OPENING,
        turn=_next_starter(game, guilty),
        rounds=(*board.rounds, ended),
        twist="" if over else twists.of_next_round(game),
    )
    game = replace(_rule(game, fresh, Race(opened=at)), drumroll=True)
    return reveal(game) if sudden else says(game, "drumroll", pet=pet)


def drumroll_ends(game: PetsState) -> float | None:
    return game.board.rounds[-1].ended + DRUMROLL_SECONDS if game.drumroll else None


def reveal(game: PetsState) -> Outcome:
    if not game.drumroll:
        return game, ()
    ended = game.board.rounds[-1]
    over = [Ruling("over")] if game.board.phase is Phase.OVER else []
    verdict = Ruling(ended.why, ended.guilty or None, ended.accused)
    return replace(game, drumroll=False), (verdict, *over)


def _next_starter(game: PetsState, guilty: int) -> int:
    if game.house.next_starter == "youngest" and game.youngest in game.people:
        return game.youngest
    if game.house.next_starter == "next":
        return seat_after(game, game.board.pile[0][0])
    return guilty if guilty in game.people else seat_after(game, guilty)


def seat_after(game: PetsState, seat: int) -> int:
    """Only a person opens a round, since a robot cannot tell when the hands are taken up."""
    return next((other for other in game.people if other > seat), game.people[0])


def reopen(game: PetsState, board: Board, at: float) -> PetsState:
    """Take up a board afresh, in the way now being played, with nobody waiting for the pad."""
    if board.phase in (Phase.ACCUSING, Phase.RACING) and board.accused is None:
        board = replace(board, phase=Phase.RACING if game.way.spoken else Phase.ACCUSING)
    return replace(game, board=board, race=Race(opened=at), finish=None)


def undo(game: PetsState, at: float) -> Outcome:
    if not game.past:
        return says(game, "nothing-to-undo")
    revived = tuple(replace(player, dead_until=0.0) for player in game.players)
    game = reopen(replace(game, past=game.past[:-1], players=revived), game.past[-1], at)
    return says(game, "undone")
