"""A bought box and the printed kit: teaching the right deck, and mending the wrong one."""

import pytest
from pypdf import PdfReader

from culprit.api.cards import ImportCards, MoveStickers, ShowStock
from culprit.games.cards import PetCard, StatementCard
from tests.support.habits import flip
from tests.support.player import Player
from tests.support.tours.ladder import skip_unmasking
from tests.support.tours.machine import adopt, choose

CASE = (4, 7, 10)  # of our own, for dossier 1. The publisher's are not ours to hold.


def sticker(number):
    return f"04A3C6{number:06X}80"


def taught_as_house(p):
    tags = [(sticker(it), StatementCard("house", it)) for it in range(1, 51)]
    assert p.send(ImportCards([*tags, (sticker(99), PetCard(1, "cat"))], False)).ok
    return p


def solve(p):
    flip(p)
    p.touch("Accuse!", *(f"suspect {it}" for it in p.state.current_case.culprits), "answer")
    skip_unmasking(p)
    assert "Case solved!" in p.text and p.state.deck == "retail"


@pytest.mark.sweep
@pytest.mark.parametrize("answers_at_once", [True, False])
def test_from_a_blank_table_a_bought_box_is_taught_and_its_first_case_played(pi, answers_at_once):
    p = Player(pi.boot(fresh=True))
    while p.scene != "Teach":
        p.touch("A bought box" if p.scene == "Cards" and answers_at_once else "onward")
    p.touch("Teach cards")
    if not answers_at_once:  # then no card can be taught until the question is answered
        assert p.names == ["back", "A bought box", "The printed kit"]
        p.touch("A bought box")
    for place in range(1, 87):
        assert f"Card {place} of 86" in p.text
        assert "Retail box" in p.text or place <= 36
        p.tap(sticker(place - 36 if place > 36 else 100 + place))
    p.touch("Done")
    assert "Every card is taught" in p.text
    p.touch("Next", "Skip", "Done")

    p = Player(pi.boot())
    p.tap(sticker(CASE[0]))
    p.touch("Open case")
    assert p.app.canvas.stops[0].name == "setup-box" and "House cards" not in p.names
    p.touch("We own the box", "dossier 1")
    assert "Pick a case on your dossier" in p.text.replace("\n", " ")
    for number in CASE:
        p.tap(sticker(number))
    solve(p)


@pytest.mark.parametrize(
    ("answer", "taught", "is_enough"),
    [
        ("A bought box", slice(36), True),
        ("A bought box", slice(36, 86), True),
        ("A bought box", slice(35, 86), False),
        ("The printed kit", slice(36), False),
    ],
)
def test_one_bought_game_is_enough_but_half_a_kit_is_not(pi, answer, taught, is_enough):
    p = Player(pi.boot(fresh=True))
    while p.scene != "Teach":
        p.touch(answer if p.scene == "Cards" else "onward")
    cards = p.app.ask(ShowStock()).cards[taught]
    p.send(ImportCards([(sticker(at), it) for at, it in enumerate(cards)], False))
    assert ("One game is taught" in p.text) == is_enough and "Teach cards" in p.names
    p.touch("onward", "onward")
    assert ("Stickers" not in p.names) == is_enough


def test_the_printed_kit_comes_first_on_a_table_that_has_it():
    p = Player()
    p.touch("gear", "Teach cards", "The printed kit")
    assert "Teach cards: House deck" in p.text
    p.touch("back", "back", "cases", "Open case")
    assert p.app.canvas.stops[0].name == "setup-house"


def test_a_box_that_was_taught_as_the_house_deck_is_mended_at_its_first_card():
    p = taught_as_house(Player())
    p.set("owner.pin", "2468")
    p.touch("cases", "Open case", "We own the box", "dossier 1")
    p.tap(sticker(CASE[0]))
    p.touch("Move the stickers", *"2468", "Done")
    for number in CASE[1:]:
        p.tap(sticker(number))
    solve(p)
    assert p.table.features.settings.now.cases.deck == "retail"
    assert p.table.store.registry.card(sticker(99)) == PetCard(1, "cat")


def test_once_the_stickers_are_moved_the_house_cards_are_no_longer_offered():
    p = taught_as_house(Player())
    p.send("own-cards", "kit")
    assert p.send(MoveStickers("house", "retail")).ok
    p.touch("cases", "Open case")
    assert p.app.canvas.stops[0].name == "setup-box" and "House cards" not in p.names


def test_or_in_the_owners_menu_and_a_second_move_changes_nothing():
    p = taught_as_house(Player())
    p.touch("gear", "Teach cards", "Other cards", "A bought box", "Move the stickers")
    assert len(p.app.ask(ShowStock()).untaught) == 35 and "Move the stickers" not in p.names
    assert not p.send(MoveStickers("house", "retail")).ok
    assert not p.send(MoveStickers("retail", "no-such-deck")).ok
    assert p.table.store.registry.card(sticker(50)) == StatementCard("retail", 50)


def test_a_table_with_both_decks_only_says_that_the_card_is_the_others():
    p = taught_as_house(Player())
    p.send("teach", sticker(60), StatementCard("retail", 1))
    p.touch("cases", "Open case", "No", "We own the box", "dossier 1")
    p.tap(sticker(4))
    assert p.scene == "Laying" and "another deck" in p.text


@pytest.mark.sweep
def test_the_screen_puts_the_staffs_sheet_on_the_stick(pi):
    p = Player(pi.boot(**{"table.language": "de"}), reader=False)
    assert not p.send("save-kit", "staff", "a4").ok
    stick = adopt(p, pi)
    p.touch("gear", "Teach cards", "Print the kit", "Paper")
    choose(p, "For the staff")
    (pdf,) = stick.glob("*/*/culprit-staff.pdf")
    page = PdfReader(pdf).pages[0]
    assert pdf.parent.name in p.text
    assert round(page.mediabox.width) == 612 and "Tischleitung" in page.extract_text()
