"""Playing from the retail box, and from an owner's deck, with nothing but the screen."""

import json
from pathlib import Path

import pytest

from culprit.assembly import Home
from culprit.decks.built_in import retail_deck
from culprit.decks.shelf import Shelf
from culprit.games.cards import StatementCard
from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.statements.writing.builder import draft
from tests.support.habits import answer, flip, player_with
from tests.support.player import Player, settings_with
from tests.support.tours.ladder import skip_unmasking

SHARED = Path(__file__).parents[3] / "shared" / "data" / "retail-deck.json"
OURS = (4, 7, 10)  # a case of our own, for dossier 1


def sticker(index):
    return f"04A3C6{index:06X}80"


def build(player, sentence):
    """Find the sentence among the grammar's parts, and touch them."""
    paths = [[]]
    for chosen in paths:
        it = draft(chosen, SUSPECTS)
        if it.sentence == sentence:
            return player.touch(*chosen, "Save")
        if len(chosen) < 3:
            paths += [[*chosen, choice.id] for choice in it.choices]
    raise AssertionError(f"{sentence} cannot be built")


def key(player, *numbers):
    player.touch("Key a card")
    for number in numbers:
        player.touch(*str(number), "Done")


def with_the_box(player, dossier=1, cards="We own the box"):
    player.table.store.set_preference("owns_box", True)
    player.touch("cases", "Open case", cards, f"dossier {dossier}")
    return player


def at_home(home, deck=None, **settings):
    shelf = Shelf(home / "decks")
    if deck:
        shelf.save("our-box", deck)
    return Player(Home(settings=settings_with(settings), shelf=shelf))


@pytest.mark.sweep
@pytest.mark.skipif(not SHARED.exists(), reason="needs the publisher's sample cases")
def test_each_printed_sample_is_keyed_in_and_played_to_its_proof():
    for dossier, cards, culprits in json.loads(SHARED.read_text())["samples"]:
        player = with_the_box(Player(reader=False), dossier)
        key(player, *cards)
        flip(player)
        player.touch("Hint", "Accuse!", *(f"suspect {it}" for it in culprits), "answer")
        skip_unmasking(player)
        assert "Case solved!" in player.text
        player.touch("Why?")
        assert player.scene == "Walk"


def test_owning_the_box_chooses_its_deck_and_says_how_sure_that_is():
    player = Player()
    player.touch("cases", "Open case", "Yes, we do")
    assert "has not been checked against a real box" in player.text
    player.touch("OK")
    assert (
        player.table.features.settings.now.cases.deck == "retail"
        and "Fresh cases" not in player.names
    )


def test_the_box_is_asked_about_once_even_with_no_answer_and_never_in_a_cafe():
    player = Player()
    player.touch("cases", "Open case")
    assert player.scene == "Question"
    player.touch("back", "back", "Campaign")
    assert player.scene == "Menu"
    guest = Player(Home(settings=settings_with({"cafe.enabled": True})))
    guest.touch("wake", "cases", "Open case")
    assert guest.scene == "Menu"


def test_the_box_is_never_dealt_on_screen():
    reply = Player().send("start-cases", {"deck": "retail", "dealing": "screen"})
    assert not reply.ok and reply.message.key == "cases-needs-the-box"


@pytest.mark.parametrize(
    ("cards", "rule"),
    [("We own the box", "2 lies"), ("Just the clock", "2 lies"), ("House cards", "3 truths")],
)
def test_dossier_18(cards, rule):
    assert f"Dossier 18: 2 culprits, {rule}" in with_the_box(Player(), 18, cards).text


def test_just_the_clock_is_from_the_box_even_when_asked_for_with_the_house_deck():
    player = Player()
    player.send("start-cases", {"dealing": "box", "dossier": 18})
    assert player.state.current_case.dossier.lies == (2, 2)


def test_an_unknown_sticker_is_taught_as_it_is_laid():
    player = with_the_box(Player())
    player.tap(sticker(1))
    player.touch("3", "1", "Done")
    assert player.state.current_case.numbers == (31, None, None)
    assert player.table.store.registry.card(sticker(1)) == StatementCard("retail", 31)
    player.tap(sticker(2))
    player.touch("7", "7", "Done")
    assert "no such card" in player.text and not player.table.store.registry.card(sticker(2))


def test_with_a_pin_teaching_is_the_owners_to_allow_and_keying_is_not():
    player = with_the_box(player_with({"owner.pin": "2468"}))
    player.tap(sticker(1))
    assert player.scene == "PinPad"
    player.touch(*"2468", "Done", "4", "Done")
    player.tap(sticker(2))
    assert player.scene == "PinPad"
    player.touch("back")
    key(player, 7, 10)
    assert player.state.current_case.numbers == OURS


def test_card_50_is_asked_for_only_when_its_case_is_over(home):
    player = with_the_box(at_home(home))
    key(player, 4, 2, 50)
    player.touch("After the case")
    flip(player)
    assert "Read card 50 itself." in player.text
    player.touch("Accuse!", "Right", "Enter it")
    build(player, "I did it.")
    player = with_the_box(at_home(home))
    key(player, 4, 2, 50)
    assert player.state.current_case.cards[2].text == "I did it."


def test_a_card_is_corrected_from_a_verdict_and_the_rest_stay_built_in(home):
    player = with_the_box(at_home(home))
    key(player, *OURS)
    flip(player)
    answer(player, right=False)
    player.touch("dossier", "Correct a card", "4")
    build(player, "Peacock did it.")
    player.touch("back", "dossier", "Judge it ourselves", "Right")
    assert player.state.results[0].solved
    deck = Shelf(home / "decks").load("retail")
    assert deck.own_statements() == {4: Statement("Peacock did it.")}
    assert deck.statements[2] == retail_deck().statements[2]


def test_the_owner_leafs_through_the_meanings_and_can_take_a_correction_back():
    player = Player()
    player.touch("gear", "Decks", "retail", "3", "Next")
    assert retail_deck().statements[4].text in player.text and "Model-labelled" in player.text
    player.touch("Change it")
    build(player, "Peacock did it.")
    player.wait(5)
    assert "Your correction." in player.text
    player.touch("Undo ours")
    assert retail_deck().statements[4].text in player.text


@pytest.mark.parametrize("own", [{}, {2: Statement("Shark is innocent")}])
@pytest.mark.parametrize("in_use", ["our-box", "house"])
def test_an_unfinished_box_is_offered_the_rest_and_keeps_what_it_has(home, own, in_use):
    player = at_home(home, Deck("Our box", own), **{"cases.deck": in_use})
    player.table.store.registry.enrol(sticker(1), StatementCard("our-box", 4))
    player.touch("cases", "Open case", "Fill the gaps", "OK", "We own the box", "dossier 1")
    player.tap(sticker(1))
    key(player, 2)
    texts = [card.text for card in player.state.current_case.cards[:2]]
    assert texts == [{**retail_deck().statements, **own}[number].text for number in (4, 2)]


def test_an_empty_deck_offers_no_fresh_cases_and_fills_as_its_cards_come_up():
    player = Player()
    player.touch("gear", "Decks", "New deck", "back", "back", "cases", "Open case")
    assert "Fresh cases" not in player.names
    player.touch("Our own cards", "dossier 1")
    for number, sentence in ((31, "Shark did it."), (2, "I did it."), (9, "Peacock is lying.")):
        player.tap(sticker(number))
        player.touch(*str(number), "Done", "Enter it now")
        build(player, sentence)
    flip(player)
    answer(player)
    assert "Shark did it. Peacock lied." in player.text


def test_a_new_deck_says_that_it_inherits_the_stickers_of_a_removed_one():
    player = Player()
    player.table.store.registry.enrol(sticker(1), StatementCard("our-box", 4))
    player.touch("gear", "Decks", "New deck")
    assert player.scene == "Question" and "an earlier deck" in player.text


def test_a_card_that_is_now_read_differently_is_flagged_until_the_owner_has_looked(home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "mine.toml").write_text(
        'name = "Mine"\n[statements]\n7 = "Any carnivore is lying"\n60 = "I did it"\n'
    )
    player = at_home(home, **{"cases.deck": "mine"})
    player.touch("cases", "Open case", "Our own cards")
    assert "reads differently card 7" in player.text
    player.app.close()
    player.touch("gear", "Decks", "mine", "7", "It is right")
    assert Shelf(home / "decks").load("mine").flags() == {}


def test_a_house_card_is_not_taken_for_the_boxs_card_of_that_number():
    player = with_the_box(Player())
    player.table.store.registry.enrol(sticker(1), StatementCard("house", 31))
    player.tap(sticker(1))
    assert "another deck" in player.text and player.state.current_case.next_suspect == 1
