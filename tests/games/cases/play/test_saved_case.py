"""A case under way does not depend on its deck."""

from culprit.assembly import Home
from culprit.decks.shelf import Shelf
from culprit.games.cases.deck import Deck, Statement
from tests.support.player import Player

SETUP = {"dealing": "cards", "deck": "mine", "dossier": 1}


def deck_where(culprit, bystander):
    blamed = (culprit, culprit, bystander)
    return Deck("Mine", {at: Statement(f"{it} did it") for at, it in enumerate(blamed, 1)})


def start(player):
    player.send("start-cases", SETUP)
    for number in (1, 2, 3):
        player.send("lay", number)
    player.send("start", False)


def test_a_saved_case_ends_under_its_old_meanings_after_its_deck_changed(home):
    shelf = Shelf(home / "decks")
    shelf.save("mine", deck_where("Peacock", "Shark"))
    kept = Home(shelf=shelf)
    start(Player(kept))
    shelf.save("mine", deck_where("Shark", "Peacock"))

    player = Player(kept)
    player.touch("Go on")
    player.wait(5)
    player.touch("Accuse!", "suspect 2", "answer")
    assert [(it.solved, it.answer) for it in player.state.results] == [(True, (2,))]
    assert player.state.case.cards[0].text == "Peacock did it"

    start(player)
    assert player.state.current_case.culprits == (3,)
