"""What players do again and again."""

from culprit.assembly import Home
from tests.support.player import Player, settings_with
from tests.support.tours.ladder import skip_unmasking
from tests.support.tours.party import choose_plainly


def player_with(settings, **how):
    return Player(Home(settings=settings_with(settings)), **how)


def start_pets(player, seats=(1, 2), way="aloud"):
    player.touch("pets")
    player.buzz(*seats)
    choose_plainly(player, way)
    player.touch("Start", "Red")
    return player


def lose_a_round(player):
    """In a spoken game of two, Blue takes a token."""
    if player.state.board.turn == 2:
        player.tap_pet(2, "fish")
        player.buzz(1)
    player.tap_pet(1, "cat")
    player.buzz(2)
    player.tap_pet(2, "cat")
    player.touch("cat")
    player.wait(3.5)


def flip(player):
    player.until(lambda: "Flip!" in player.names)
    player.touch("Flip!")
    player.wait(3.5)


def start_case(player, mode, *choices, cards="No cards"):
    player.table.store.set_preference("owns_box", False)
    player.touch("cases", mode, cards)
    if mode == "Compete":
        player.buzz(1, 2)
        player.touch("Start")
    player.touch(*choices)
    if cards in ("No cards", "Just the clock"):
        flip(player)
    return player


def answer(player, right=True):
    culprit = player.state.current_case.culprits[0]
    player.touch("Accuse!", f"suspect {culprit if right else culprit % 3 + 1}", "answer")
    skip_unmasking(player)
