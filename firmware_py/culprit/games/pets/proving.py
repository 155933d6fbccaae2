"""Prove it!: when the table asks to see a slapped card, and what being caught costs."""

from msgspec.structs import replace

from culprit.games.pets.state import PRACTICE, PetsState, Place

CHANCE = 0.25  # of being asked, and as much again for each point of suspicion
SUSPICION_A_CATCH = 3  # each proof given takes one off
# Whoever is caught lets the others go first, by this long, until so many more cards are down.
BENCH_SECONDS, BENCH_CARDS = 2.5, 6
# The card is in hand already, so there is less time than the pace gives for finding it too.
_SHARE_OF_PACE, _LEAST_SECONDS = 0.75, 1.0
_REACH_A_SECOND_OF_SEARCH = 1.3
_AMPLE_SECONDS = 8.0
_PRACTISED_AT_CARD = 2


def is_asked(game: PetsState, seat: int) -> bool:
    """Whether this player's winning buzz must be followed by the card on the pad."""
    cards = len(game.board.pile)
    if not game.way.slap:
        return game.way.reader
    if game.board.twist == PRACTICE:
        return cards == _PRACTISED_AT_CARD
    chance = CHANCE * (1 + game.player(seat).suspicion)
    return game.chance(seat, f"proof {cards}").random() < chance


def seconds(game: PetsState, buzz: Place) -> float:
    """From winning the pad to the card."""
    seat = buzz.seat
    # Whoever was caught may be the only one with the pet, and the race has to end.
    if game.board.twist == PRACTICE or seat in game.race.caught:
        return _AMPLE_SECONDS
    by_pace = game.house.claim_seconds(game.pace(seat))
    if not game.way.slap:
        return by_pace
    allowed = min(by_pace, max(_LEAST_SECONDS, by_pace * _SHARE_OF_PACE))
    if not game.even:
        return allowed
    # Slow hands are slow at both, whereas a gambler's early buzz earns no more time.
    by_buzz = (buzz.buzzed - game.race.opened) * _REACH_A_SECOND_OF_SEARCH
    return max(allowed, min(by_buzz, game.house.child_seconds * _SHARE_OF_PACE))


def has_stakes(game: PetsState) -> bool:
    return game.way.slap and game.board.twist != PRACTICE


def catch(game: PetsState, seat: int) -> PetsState:
    """A script's buzz must count at the time that it gives, so nobody is benched in one."""
    player, board = game.player(seat), game.board
    if game.hosted:
        board = replace(board, benched=board.benched | {seat: len(board.pile) + BENCH_CARDS})
    game = game.with_player(replace(player, suspicion=SUSPICION_A_CATCH))
    return replace(game, board=board, race=replace(game.race, caught=(*game.race.caught, seat)))


def clear(game: PetsState, seat: int) -> PetsState:
    player = game.player(seat)
    return game.with_player(replace(player, suspicion=max(0, player.suspicion - 1)))


def wait_on_bench(game: PetsState, seat: int) -> float:
    has_rivals = any(it != seat for it in game.holders(game.board.accused or ""))
    return BENCH_SECONDS if has_rivals and is_benched(game, seat) else 0.0


def is_benched(game: PetsState, seat: int) -> bool:
    return len(game.board.pile) < game.board.benched.get(seat, 0)
