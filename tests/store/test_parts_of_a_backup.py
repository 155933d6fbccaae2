"""`restore --only`: which part a setting belongs to, and what is passed over."""

import pytest

from culprit.decks.shelf import Shelf
from culprit.games.cases.deck import Deck, Statement
from culprit.settings.file import change_all, load
from tests.store.helpers import CAT, FISH, open_store, run

DECK, STICKER = "The deck our-box", "Sticker AA: Red fish on the table, Blue cat in the backup"


def furnish(home, sentence, card):
    Shelf(home / "decks").save("our-box", Deck("Our box", {1: Statement(sentence)}))
    Shelf(home / "decks").save("same", Deck("Same", {1: Statement("I did it")}))
    with open_store(home) as store:
        store.registry.enrol("AA", card)
        store.registry.enrol("BB", CAT)


@pytest.fixture
def backup(home, tmp_path, monkeypatch):
    other, path = tmp_path / "other", tmp_path / "other.zip"
    furnish(other, "Dog did it", CAT)
    change_all(other, {"table.name": "Window", "table.language": "fr"})
    with monkeypatch.context() as patch:
        patch.setenv("CULPRIT_HOME", str(other))
        assert run("backup", path).exit_code == 0
    furnish(home, "Bear did it", FISH)
    return path


@pytest.mark.parametrize(
    ("part", "name", "language"), [("hardware", "Window", "en"), ("rules", "", "fr")]
)
def test_the_name_is_hardware_and_the_language_a_rule(home, backup, part, name, language):
    assert run("restore", backup, "--only", part).exit_code == 0
    table = load(home).settings.table
    assert (table.name, table.language) == (name, language)


@pytest.mark.parametrize("flags", [(), ("--dry-run",)])
@pytest.mark.parametrize(
    ("parts", "named"),
    [("cards,decks", f"{DECK}; {STICKER}"), ("cards", STICKER), ("decks", DECK)],
)
def test_what_the_table_keeps_in_place_of_the_backups_is_named(home, backup, parts, named, flags):
    result = run("restore", backup, "--only", parts, *flags)
    assert result.exit_code == 0 and result.stderr.endswith(f"differs: {named}\n")
    assert Shelf(home / "decks").load("our-box").statements[1].text == "Bear did it"
