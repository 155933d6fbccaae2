import os
import sqlite3
import threading
from contextlib import closing

import pytest

from culprit.errors import InputError
from culprit.store import folder, history, recovery, rows, writer
from culprit.store.journal import SavedGame
from culprit.store.registry import card_name, read_names
from culprit.store.store import Store
from culprit.text.catalogue import english
from tests.store.helpers import (
    CARD_31,
    CAT,
    FISH,
    Clock,
    campaign,
    files_in,
    furnish,
    open_store,
    view,
)


def test_everything_is_there_after_a_restart(home):
    with open_store(home) as store:
        furnish(store)
        before = view(store)
    with open_store(home) as store:
        assert view(store) == before
        assert (store.notices, store.warning) == ([], None)
    assert before["game"] == SavedGame('{"round": 2}', ['["tap"]'])


def test_while_the_disk_stalls_writes_are_read_back_and_then_share_a_commit(home):
    stalled, go, commits = threading.Event(), threading.Event(), []

    def stall():
        commits.append(1)
        stalled.set()
        assert go.wait(30)

    with open_store(home, before_commit=stall) as store:
        first = store.registry.enrol("AA", FISH)
        assert stalled.wait(30)
        furnish(store)
        assert store.registry.card("AA") == FISH
        assert store.results.best("campaign", None, 1)[0].name == "Zoë"
        assert store.committed < first
        assert read_names(home) == {}
        go.set()
        store.flush()
        assert store.committed == store.ticket
        assert len(read_names(home)) == 3
    assert len(commits) == 2


def test_nothing_of_a_transaction_is_written_before_its_end(home):
    seen = []
    with open_store(home) as store:
        store.on_commit = lambda: seen.append(len(read_names(home)))
        with store.transaction():
            store.registry.enrol("AA", CAT)
            with store.transaction():
                store.registry.enrol("BB", CAT)
            store.run(lambda: seen.append(len(read_names(home))))
            store.registry.enrol("CC", CAT)
    assert set(seen) == {0, 3}


def test_jobs_run_in_turn_off_the_tables_thread_and_report_their_errors(home):
    seen = []

    def refuse():
        raise InputError("no room")

    with open_store(home) as store:
        store.on_commit = lambda: 1 / 0
        store.registry.enrol("AA", CAT)
        good = store.run(lambda: seen.append((threading.current_thread().name, read_names(home))))
        store.registry.enrol("BB", CAT)
        bad, worse = store.run(refuse), store.run(lambda: 1 / 0)
        store.flush()
        assert seen == [("store", {"AA": "Blue cat"})]
        assert [english(store.failure(t) or "") for t in (good, bad, worse)] == [
            "",
            "no room",
            "The system says: division by zero.",
        ]
        assert store.alive()
    assert not store.alive()


def test_a_store_in_memory_commits_at_once_with_no_thread_or_file(home):
    threads = set(threading.enumerate())
    store = Store.in_memory()
    furnish(store)
    assert store.committed == store.ticket > 0
    assert "nothing to back up" in english(store.failure(store.backup_now()))
    assert (store.alive(), store.warning, store.last_backup) == (True, None, None)
    assert set(threading.enumerate()) <= threads  # an earlier test's may end meanwhile
    assert not home.exists()


def test_the_last_five_games_set_aside_are_kept(home):
    with open_store(home) as store:
        for game in range(8):
            store.journal.snapshot(f"game{game}")
            store.journal.set_aside()
        assert store.journal.saved_game() is None
    kept = str([*history.records(recovery.peek(home, history=True).contents.history, "set_aside")])
    assert [game for game in range(8) if f"game{game}" in kept] == [3, 4, 5, 6, 7]


def test_a_card_has_several_tags_and_a_tag_one_card():
    registry = Store.in_memory().registry
    registry.enrol("AA", CAT)
    registry.enrol("BB", CAT)
    assert registry.tags(CAT) == ("AA", "BB")
    registry.enrol("AA", CARD_31)
    assert (registry.tags(CAT), registry.card("AA")) == (("BB",), CARD_31)
    registry.forget("BB")
    assert (registry.cards(), registry.card("BB")) == ({CARD_31}, None)
    assert [card_name(CAT), card_name(CARD_31)] == ["Blue cat", "Statement 31 (house)"]


def test_odd_text_and_an_odd_folder_name_are_only_text(tmp_path):
    home = tmp_path / "50% a?b#c é"
    name = "'); DROP TABLE live; -- \0 \udc80 🐱"
    with open_store(home) as store:
        store.results.save(campaign("k", 9, name=name))
        store.set_preference("x'", {"a": [name]})
        store.preference("x'")["a"].clear()
        store.journal.snapshot('"\udc80"')
    with open_store(home) as store:
        assert store.results.best("campaign", None, 1)[0].name == name
        assert store.preference("x'") == {"a": [name]}
        assert store.journal.saved_game().snapshot == r'"\udc80"'
        assert store.notices == []


def test_a_second_copy_is_refused_until_the_first_closes(home):
    with open_store(home), pytest.raises(InputError, match=f"already running.*{home}"):
        open_store(home)
    open_store(home).close()


@pytest.mark.parametrize("still_open", [False, True])
def test_a_newer_store_is_refused_untouched(home, still_open):
    with open_store(home) as store:
        furnish(store)
    with closing(sqlite3.connect(home / "store.sqlite3")) as newer:
        newer.executescript(f"PRAGMA user_version = {rows.FORMAT + 1}; DROP TABLE seal")
        if not still_open:
            newer.close()
        before = files_in(home)
        for _ in range(2):
            with pytest.raises(InputError, match="newer version"):
                open_store(home)
        after = files_in(home)
    # The log's index is shared memory, which every reader writes in.
    index = home / "store.sqlite3-shm"
    assert {**after, index: None} == {**before, index: None}


def test_reading_names_makes_no_store(home):
    assert read_names(home) == {}
    assert not home.exists()


def test_backups_follow_the_start_the_last_enrolment_and_play(home):
    clock = Clock()

    def backups_after(seconds):
        clock.now += seconds
        for _ in range(2):  # the second waits for any backup that follows the first
            store.results.retract("none")  # a write of nothing
            store.flush()
        return len(folder.backups(home))

    with open_store(home, clock=clock) as store:
        assert backups_after(0) == 0
        assert backups_after(writer.BACKUP_AFTER_START) == 1
        assert backups_after(10 * writer.BACKUP_AFTER_PLAY) == 1
        for uid in ("AA", "BB", "CC"):
            store.registry.enrol(uid, CAT)
            store.flush()
            assert backups_after(writer.BACKUP_AFTER_CARDS - 1) == 1
        assert backups_after(1) == 2
        store.journal.snapshot("1")
        store.flush()
        assert backups_after(writer.BACKUP_AFTER_PLAY - 1) == 2
        assert backups_after(1) == 3
    assert len(folder.backups(home)) == 3


def test_a_backup_comes_with_no_write_to_wake_the_writer(home, monkeypatch):
    monkeypatch.setattr(writer, "BACKUP_AFTER_CARDS", 0.001)
    done = threading.Event()
    with Store.open(home, home) as store:
        store.on_commit = lambda: store.last_backup and done.set()
        store.registry.enrol("AA", CAT)
        assert done.wait(30)


@pytest.mark.sweep
def test_backups_rotate_by_number_whatever_their_dates(home):
    for n in range(70):
        with open_store(home) as store:
            store.set_preference("n", n)
        os.utime(store.last_backup, (1e9 - n * 1e6,) * 2)
    assert store.last_backup == folder.backups(home)[0].path
    assert [backup.number for backup in folder.backups(home)] == [70, 69, 68, 67, 64, 56]


def test_starts_that_change_nothing_push_out_no_backup(home):
    with open_store(home) as store:
        store.registry.enrol("AA", CAT)
    before = files_in(home / "backups")
    for _ in range(5):
        open_store(home).close()
    assert files_in(home / "backups") == before


def test_asking_for_a_backup_loses_none_and_the_folder_stays_bounded(home):
    for n in range(4):
        with open_store(home) as store:
            store.set_preference("n", n)
    with open_store(home) as store:
        for n in range(folder.MOST_ASKED + 10):
            before = {backup.path for backup in folder.backups(home)}
            superseded = {store.last_backup} if n >= folder.MOST_ASKED else set()
            store.set_preference("asked", n)
            for _ in range(2):
                store.backup_now()
            store.flush()
            after = {backup.path for backup in folder.backups(home)}
            assert after == before - superseded | {store.last_backup} != before
        assert recovery.last_good_backup(home).live["preference", "asked"] == str(n)
        store.set_preference("n", 9)
    assert len(folder.backups(home)) == 4 + folder.KEPT_ASKED


def test_a_table_keeps_its_id_and_no_two_share_one(home, tmp_path):
    ids = []
    for place in (home, home, tmp_path / "other"):
        with open_store(place) as store:
            ids.append(store.table_id)
    assert ids[0] == ids[1] != ids[2]


def test_a_settings_file_that_cannot_be_read_does_not_stop_the_backups(home):
    (home / "settings.toml").mkdir(parents=True)
    with open_store(home) as store:
        store.registry.enrol("AA", CAT)
    assert ("tag", "AA") in recovery.last_good_backup(home).live
