"""What importing and removing decks keeps, and what it tells the owner."""

from pathlib import Path

import pytest

from culprit.decks.shelf import Shelf, with_statement
from culprit.games.cases.deck import Statement
from culprit.games.cases.generating.generator import fresh_cases
from tests.decks.helpers import run

FOX = """name = "Our box"
[statements]
1 = "Fox did it"
2 = "I lie"
[suspects.5]
name = "Fox"
[dossiers.1]
lies = 2
"""


@pytest.fixture(autouse=True)
def shelf(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fox.toml").write_text(FOX)
    Path("a.csv").write_text("1,Fox is lying\n3,I did it")
    run("deck import fox.toml")
    return Shelf(home / "decks")


def tag(card):
    Path("tags.csv").write_text(f"04A3C6CA,Statement {card}")
    run("cards import tags.csv")


def test_a_short_file_keeps_the_suspects_and_dossiers_of_the_deck_it_replaces(shelf):
    before = shelf.load("our-box")
    output = run("deck import a.csv --replace our-box")
    deck = shelf.load("our-box")
    assert (deck.name, deck.suspects, deck.dossiers) == (
        "Our box",
        before.suspects,
        before.dossiers,
    )
    assert (list(deck.statements), deck.named(1)) == ([1, 3], {5})
    for note in ("its own suspects", "its own dossiers", "sentences are gone: 2."):
        assert note in output


def test_a_full_file_replaces_only_the_tables_that_it_has(shelf):
    Path("b.toml").write_text('[statements]\n1 = "Dog did it"\n[suspects]')
    run("deck import b.toml --replace our-box")
    deck = shelf.load("our-box")
    assert (deck.suspects[4].name, deck.dossier(1).count) == ("Dog", (2, 2))


def test_a_second_deck_of_one_name_comes_with_a_way_to_merge_that_works(shelf):
    Path("Our box.csv").write_text("2,I did it\n3,Bear did it")
    output = run("deck import 'Our box.csv'")
    assert "remove our-box-2 and import the file again with --merge our-box" in output
    run("deck remove our-box-2 --yes")
    assert "cards' own: 2." in run("deck import 'Our box.csv' --merge our-box")
    texts = [card.text for card in shelf.load("our-box").statements.values()]
    assert texts == ["Fox did it", "I did it", "Bear did it"]


def test_a_merge_that_would_spoil_another_card_changes_nothing(shelf):
    before = shelf.load("our-box")
    Path("b.toml").write_text('[statements]\n[suspects.5]\nname = "Wolf"')
    assert "Card 1" in run("deck import b.toml --merge our-box", 2)
    assert shelf.load("our-box") == before


def test_a_file_of_corrections_goes_over_the_retail_deck(shelf):
    Path("b.csv").write_text("50,I lie")
    run("deck import b.csv --merge retail")
    deck = shelf.load("retail")
    assert (len(deck.statements), deck.own_statements()) == (50, {50: Statement("I lie")})


def test_the_tags_of_a_removed_deck_are_not_inherited_silently():
    tag("1 (our-box)")
    assert "1 sticker stays known" in run("deck remove our-box --yes")
    assert "1 sticker was taught for an earlier deck our-box" in run("deck import fox.toml")


def test_the_retail_deck_keeps_the_key_that_its_stickers_have(shelf):
    shelf.save("retail", shelf.load("our-box"))
    tag("1 (retail-2)")
    run("deck remove retail --yes")
    assert shelf.retail_key() == "retail-2"


def test_the_check_warns_of_a_card_that_is_always_true_or_false():
    Path("b.csv").write_text(
        "1,Someone did it\n2,Someone taller than 210 cm did it\n3,Four culprits are lying\n"
        "4,Someone taller than me did it\n5,The culprits are next to each other"
    )
    output = run("deck check b.csv")
    assert (output.count("always true"), output.count("always false")) == (1, 2)
    assert "Look again at card 1, 2, 3." in output


def test_a_stored_sentence_that_no_longer_reads_is_flagged_and_the_deck_opens_whole(shelf, home):
    run("deck export house copy.toml")
    text = Path("copy.toml").read_text().replace('"I did it."', '"Peacok did it"')
    (home / "decks" / "old.toml").write_text(text)
    deck = shelf.load("old")
    assert (len(deck.statements), list(deck.flags())) == (50, [1])
    assert "1 to look at" in run("deck list")
    assert "did you mean Peacock" in run("deck check old")
    assert not with_statement(deck, 1, "Peacock did it").flags()
    cases = fresh_cases(deck, deck.dossier(1), 0)
    assert len(cases) == 100 and not any(1 in cards for cards in cases)


def test_a_card_that_release_1_read_another_way_is_flagged_until_it_is_confirmed(shelf, home):
    sentence = "Any carnivore is lying"
    (home / "decks" / "old.toml").write_text(
        f'name = "Old"\n\n[statements]\n1 = "{sentence}"\n2 = "I did it"\n3 = "{sentence}"\n'
    )
    assert list(shelf.load("old").flags()) == [1, 3]
    assert "Now it reads: Every carnivore is lying." in run("deck check old")
    shelf.save("old", with_statement(shelf.load("old"), 4, "I lie"))
    assert list(shelf.load("old").flags()) == [1, 3]
    shelf.save("old", with_statement(shelf.load("old"), 1, sentence))
    assert list(shelf.load("old").flags()) == [3]
    shelf.save("old", shelf.load("old").confirm(3))
    assert not shelf.load("old").flags()


def test_a_sentence_that_is_imported_today_is_not_flagged(shelf):
    Path("new.csv").write_text("1,Any carnivore is lying")
    run("deck import new.csv")
    assert not shelf.load("new").flags()


def test_a_card_that_was_confirmed_and_has_changed_again_is_flagged_again(shelf, home):
    (home / "decks" / "old.toml").write_text(
        'name = "Old"\nconfirmed = [1, 2]\n\n[statements]\n1 = "Any carnivore is lying"\n'
        '2 = "The culprit is taller than any herbivore except Horse"\n'
    )
    assert list(shelf.load("old").flags()) == [2]
    shelf.save("old", shelf.load("old").confirm(2))
    assert not shelf.load("old").flags()
