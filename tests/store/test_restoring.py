"""Restoring into an open store, and by parts."""

import threading

import pytest

from culprit.decks.shelf import Shelf
from culprit.errors import InputError
from culprit.games.cases.deck import Deck, Statement
from culprit.settings.file import change_all, load
from culprit.store import recovery
from culprit.store.journal import SavedGame
from culprit.store.results import all_results
from culprit.text.catalogue import english
from tests.store.helpers import (
    CARD_31,
    CAT,
    FISH,
    campaign,
    files_in,
    furnish,
    open_store,
    play,
    pull_the_plug,
    run,
    view,
)

SHARED_TAG = "04A3C6CAE26180"


def set_up(home, volume, stars, pin, decks):
    change_all(home, {"sound.volume": volume, "cases.hint_stars": stars, "owner.pin": pin})
    for key in decks:
        Shelf(home / "decks").save(key, Deck(home.name, {1: Statement("I did it")}))


@pytest.fixture
def backup(home, tmp_path):
    """Another table's backup. This table has its own of everything."""
    set_up(tmp_path / "other", 10, 2, "1111", ["both", "theirs"])
    with open_store(tmp_path / "other") as other:
        furnish(other)
    set_up(home, 20, 3, "2222", ["both", "ours"])
    with open_store(home) as store:
        store.registry.enrol(SHARED_TAG, FISH)
        store.registry.enrol("AA", FISH)
        play(store, 3, 900)
        store.journal.snapshot("ours")
    return other.last_backup, view(other)


def test_an_open_store_takes_a_backup_and_keeps_its_game_and_id(home, backup, tmp_path):
    path, theirs = backup
    with open_store(home) as store:
        table_id, results = store.table_id, store.results
        ticket = store.restore(path)
        with pytest.raises(InputError, match="Another backup"):
            store.restore(path)
        store.flush()
        assert store.registry.card("AA") == FISH
        assert store.finish_restore().replaced.exists() and not store.failure(ticket)
        expected = theirs | {"game": SavedGame("ours", [])}
        assert view(store) == expected and store.results is results
        cut = pull_the_plug(store, home, tmp_path / "cut")
    with open_store(cut) as store:
        assert (view(store), store.table_id, store.notices) == (expected, table_id, [])
    assert load(home).settings.owner.pin == "1111"
    assert sorted(path.stem for path in home.glob("decks/*.toml")) == ["both", "theirs"]


@pytest.mark.parametrize("finished", [True, False])
def test_what_is_played_during_a_restore_is_kept(home, backup, finished):
    go = threading.Event()
    with open_store(home) as store:
        store.run(lambda: go.wait(30))
        store.restore(backup[0])
        store.results.save(campaign("during", 30))
        store.journal.append("during")
        go.set()
        store.flush()
        store.registry.enrol("BB", CAT)
        if finished:
            store.finish_restore()
    state = view(store)
    with open_store(home) as store:
        assert (view(store), store.registry.card("BB")) == (state, CAT)
    assert (state["game"].moves, state["totals"].total(), store.notices) == (["during"], 122, [])
    keys = [result.key for result in all_results(recovery.peek(home, history=True).contents)]
    assert keys == [*(f"g{n}" for n in range(120)), "best", "during"]


def test_a_restore_writes_a_lost_settings_file_again(home, backup, tmp_path):
    run("backup", tmp_path / "own.zip")
    (home / "settings.toml").unlink()
    run("restore", tmp_path / "own.zip")
    assert (load(home).settings.owner.pin, load(home).problems) == ("2222", ())


def test_a_bad_backup_leaves_an_open_store_as_it_was(home, backup):
    backup[0].write_bytes(b"junk")
    with open_store(home) as store:
        ticket = store.restore(backup[0])
        store.registry.enrol("BB", CAT)
        store.flush()
        assert store.finish_restore() is None
        assert "not a usable backup" in english(store.failure(ticket))
    with open_store(home) as store:
        assert (store.registry.card("AA"), store.registry.card("BB")) == (FISH, CAT)


@pytest.mark.parametrize("only", ["cards", "decks", "scores", "hardware", "rules", "Cards, rules"])
@pytest.mark.sweep
def test_only_the_parts_named_change_and_a_dry_run_says_how(home, backup, only):
    before = files_in(home)
    foretold = run("restore", backup[0], "--only", only, "--dry-run").stdout
    lines = len(only.split()) + (only == "scores")  # which names a player too
    assert files_in(home) == before and foretold.count("\n") == lines
    assert run("restore", backup[0], "--only", only).stdout.startswith(foretold)
    settings, shelf = load(home).settings, Shelf(home / "decks")
    with open_store(home) as store:
        taken = {
            "cards": CARD_31 in store.registry.cards(),
            "decks": shelf.has_file("theirs"),
            "scores": store.results.totals().total() == 121 and len(store.players.all()) == 1,
            "hardware": settings.sound.volume == 10,
            "rules": settings.cases.hint_stars == 2,
        }
        assert store.registry.tags(FISH) == (SHARED_TAG, "AA")
    assert taken == {part: part in only.lower() for part in taken}
    assert (settings.owner.pin, load(home).problems, store.notices) == ("2222", (), [])
    assert shelf.load("both").name == shelf.load("ours").name == home.name


@pytest.mark.parametrize("only", ["banana", ","])
def test_an_unknown_part_is_refused(home, backup, only):
    before = files_in(home)
    done = run("restore", backup[0], "--only", only)
    assert (done.exit_code, "scores, hardware or rules" in done.stderr) == (2, True)
    assert files_in(home) == before
