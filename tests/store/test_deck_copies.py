import shutil
from dataclasses import replace

import pytest

from culprit.decks.shelf import Shelf
from culprit.games.cases.deck import Deck, Statement
from culprit.store import deck_copies, recovery
from culprit.store.backups import archive
from culprit.text.catalogue import english
from tests.store.helpers import open_store, run

BOX = Deck("Box", {1: Statement("I did it"), 2: Statement("A carnivore did it")})


@pytest.fixture
def file(home):
    Shelf(home / "decks").save("box", BOX)
    open_store(home).close()
    return home / "decks/box.toml"


def start(home):
    with open_store(home) as store:
        at_once = list(store.notices)
    assert store.notices == at_once
    return [english(notice) for notice in at_once]


def backed_up(home):
    return {held.decks.get("box.toml") for _, held in recovery.good_backups(home)}


def test_a_file_cut_anywhere_is_named_and_brought_back(home, file):
    good = file.read_bytes()
    for at in range(len(good.rstrip())):
        file.write_bytes(good[:at] + bytes(at % 2 * 40))
        [notice] = start(home)
        assert "box.toml" in notice and file.read_bytes() == good
    assert (backed_up(home), start(home)) == ({good}, [])
    assert len([*(home / "damaged-decks").iterdir()]) == deck_copies.KEPT_DAMAGED


def test_with_no_copy_yet_it_comes_from_a_backup_or_is_at_least_named(home, file):
    good = file.read_bytes()
    shutil.rmtree(home / "decks/.last-good")
    file.write_bytes(b"")
    assert "is back" in start(home)[0] and file.read_bytes() == good
    (home / "decks/other.toml").write_text("junk")
    assert "other.toml is damaged" in start(home)[0]
    assert (home / "decks/other.toml").read_text() == "junk"


def test_damage_beside_a_running_table_gets_into_no_backup(home, file, tmp_path):
    good = file.read_bytes()
    with open_store(home) as store:
        store.flush()
        file.write_bytes(b"")
        run("backup", tmp_path / "b.zip")
        store.backup_now()
    assert archive.read(tmp_path / "b.zip").decks == {"box.toml": good}
    assert (backed_up(home), file.read_bytes(), len(store.notices)) == ({good}, good, 1)


@pytest.mark.parametrize("slip", ['3 = "Fox did it\n', "[suspects.5]\nheight_cm = -1\n"])
def test_an_edit_with_a_slip_is_kept_where_the_notice_says(home, file, slip):
    good = file.read_text()
    file.write_text(good + slip)
    [notice] = start(home)
    assert (home / notice.split()[-1].rstrip(".")).read_text() == good + slip
    assert file.read_text() == good


@pytest.mark.parametrize(
    "edit",
    [
        'name = "B"\n[statements]\n3 = "I did it"\n',
        'name = "B"\nbased_on = "retail"\n[statements]\n',
    ],
)
def test_a_good_edit_holds_and_becomes_the_copy(home, file, edit):
    file.write_text(edit)
    assert start(home) == []
    file.write_bytes(b"")
    assert start(home) and file.read_text() == edit


def test_a_last_card_or_a_deck_removed_on_purpose_stays_removed(home, file):
    shelf = Shelf(home / "decks")
    shelf.save("box", replace(BOX, statements={1: BOX.statements[1]}))
    assert (start(home), list(shelf.load("box").statements)) == ([], [1])
    shelf.remove("box")
    assert (start(home), [*home.glob("decks/**/*.toml")]) == ([], [])


def test_an_unchanged_deck_is_not_parsed(home, file, monkeypatch):
    monkeypatch.delattr(deck_copies, "_is_deck")
    assert start(home) == []
