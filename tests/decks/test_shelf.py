"""Keeping the owner's decks."""

import csv
import errno
import io
import os
from dataclasses import replace

import pytest

from culprit.decks.built_in import HOUSE, RETAIL, house_deck
from culprit.decks.files import read_deck
from culprit.decks.shelf import Shelf, with_statement
from culprit.decks.writing import full_form, short_form
from culprit.errors import InputError
from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.logic.dossiers import DOSSIERS
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.statements.errors import StatementError

TEXTS = ('=1+1, "quoted"', "@home", "'=x", "-x", "a\\b; c|d 🦊", "# 1", "If so", "or both")
TEXTS += ("x;=1+1", "x;'@a", 'x; "-1"')
AWKWARD = {number: Statement(text, "If I lie, I did it") for number, text in enumerate(TEXTS, 1)}


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "data" / "decks")


def test_a_new_shelf_holds_the_built_in_decks(shelf):
    assert shelf.keys() == [HOUSE, RETAIL]
    assert shelf.load(HOUSE) is house_deck()


def test_a_deck_comes_back_as_it_was_saved(shelf):
    suspects = (replace(SUSPECTS[0], name='Zoë "Z"', diet="herbivore"), *SUSPECTS[1:])
    dossiers = (replace(DOSSIERS[0], counted="truths", count=(0, 2)), *DOSSIERS[1:])
    deck = Deck('Our "box"', AWKWARD, suspects, dossiers)
    assert shelf.load(shelf.add(deck)) == deck


def test_a_deck_is_filled_as_its_cards_come_up(shelf):
    key = shelf.add(Deck("Our box", {}))
    for number, text in ((9, "I did it"), (4, "Dog is lying"), (9, "Bear  did it")):
        shelf.save(key, with_statement(shelf.load(key), number, text))
    assert shelf.load(key).statements == {4: Statement("Dog is lying"), 9: Statement("Bear did it")}


def test_a_card_that_would_spoil_the_deck_is_refused():
    full = Deck("Full", dict.fromkeys(range(1, 501), Statement("I did it")))
    for number, text, message in (
        (1, "Peacok did it", "did you mean Peacock"),
        (501, "I did it", "limit is 500"),
    ):
        with pytest.raises(StatementError, match=message):
            with_statement(full, number, text)
    with pytest.raises(StatementError, match="numbers run from 1"):
        with_statement(Deck("Empty", {}), 0, "I did it")
    assert with_statement(full, 500, "I lie").statements[500].text == "I lie"


def test_keys_are_safe_and_new(shelf):
    names = ("Our box", "our  BOX!", "House", "../../Zoë's", "箱")
    keys = [shelf.add(Deck(name, {})) for name in names]
    assert keys == ["our-box", "our-box-2", "house-2", "zoes", "deck"]
    assert shelf.keys() == [HOUSE, RETAIL, *sorted(keys)]


@pytest.mark.parametrize("key", [HOUSE, "../box", "", "a/b"])
def test_no_key_reaches_outside_the_shelf_or_changes_the_house_deck(shelf, key):
    with pytest.raises(InputError):
        shelf.save(key, Deck("Box", {}))
    with pytest.raises(InputError):
        shelf.remove(key)


def test_a_save_that_fails_leaves_the_old_deck(shelf, tmp_path, monkeypatch):
    key = shelf.add(Deck("Box", AWKWARD))

    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        shelf.save(key, Deck("Box", {}))
    assert shelf.load(key).statements == AWKWARD
    assert [path.name for path in (tmp_path / "data" / "decks").rglob("*.toml*")] == [
        "box.toml"
    ] * 2


def test_a_macs_csv_keeps_its_accents(tmp_path):
    typed = "number,statement,means\r1,J'ai volé,I did it\r"
    (tmp_path / "box.csv").write_bytes(typed.encode("mac_roman"))
    assert read_deck(tmp_path / "box.csv").statements[1].text == "J'ai volé"


def test_a_deck_of_translated_cards_is_known_for_toml_under_any_name(tmp_path):
    (tmp_path / "box.toml.txt").write_bytes(full_form(Deck("box", AWKWARD)).encode())
    assert read_deck(tmp_path / "box.toml.txt") == Deck("box", AWKWARD)


def test_text_stays_text_in_a_spreadsheet_and_reads_back_unchanged(tmp_path):
    text = short_form(Deck("box", AWKWARD))
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    cells += [cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "+", "-", "@"))]
    (tmp_path / "box.csv").write_bytes(text.encode())
    assert read_deck(tmp_path / "box.csv") == Deck("box", AWKWARD)
