"""The store's files, cut short and garbled as a power cut can leave them."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from culprit.store import folder, history, recovery, rows
from culprit.store.results import all_results
from culprit.text.catalogue import english
from tests.store.helpers import (
    CAT,
    FISH,
    furnish,
    open_store,
    play,
    pull_the_plug,
    view,
)
from tests.support.sweeps import sweep

STORE, LOG = "store.sqlite3", "store.sqlite3-wal"
DESCRIPTORS = Path("/proc/self/fd")


def seeded_ids(seed):
    """Results are indexed by their ids, so these decide what lies at each place."""
    return patch.object(rows, "os", SimpleNamespace(urandom=random.Random(seed).randbytes))


@pytest.fixture(autouse=True)
def _same_ids():
    with seeded_ids(0):
        yield


@pytest.fixture(scope="module")
def cut(tmp_path_factory):
    """A folder at a power cut, and each state since its last backup, oldest first."""
    base = tmp_path_factory.mktemp("cut")
    # Each commit is made by itself, or the writer's pace would decide how the pages fill.
    with seeded_ids(1), open_store(base / "home") as store, store.transaction():
        furnish(store)
        play(store, 250, 300)  # pages that the log will not cover
    with seeded_ids(2), open_store(base / "home") as store:
        store.registry.enrol("AA", FISH)
        store.backup_now()
        store.flush()
        states = [view(store)]
        for n in range(4):
            with store.transaction():
                play(store, 1, 200 + n)
                store.journal.append(str(n))
            store.flush()
            states.append(view(store))
        return pull_the_plug(store, base / "home", base / "cut"), states


def harm(content, how, at, rng):
    if how == "cut":
        return content[:at]
    if how == "bit":
        return content[:at] + bytes([content[at] ^ 1 << rng.randrange(8)]) + content[at + 1 :]
    at -= at % 512
    sector = bytes(512) if how == "zeros" else rng.randbytes(512)
    return content[:at] + sector + content[at + 512 :]


def check_start(home, states):
    """It starts on a true state, says so if that is not the last, and is whole afterwards."""
    with open_store(home) as store:
        state = view(store)
        assert state in states
        assert state == states[-1] or store.notices
        store.set_preference("after", 1)
    assert store.warning is None
    after = recovery.find(home, history=True)
    assert after.in_place and not after.notice
    assert ("preference", "after") in after.contents.live
    assert {f"g{n}" for n in range(120)} <= {r.key for r in all_results(after.contents)}
    return bool(store.notices)


@pytest.mark.parametrize("how", sweep(["cut", "bit", "zeros", "noise"], quick=["bit"]))
@pytest.mark.parametrize("name", sweep([STORE, LOG], quick=[STORE]))
@pytest.mark.sweep
def test_damage_anywhere_loses_at_most_what_followed_the_backup(cut, tmp_path, name, how):
    source, states = cut
    content = (source / name).read_bytes()
    rng = random.Random(name + how)
    places = int(os.environ.get("CULPRIT_DAMAGE_PLACES", 25))
    most, noticed = max(places, 500), 0
    # Many places hold nothing.
    for tried, at in enumerate((0, 20, len(content) - 1, *rng.sample(range(len(content)), most))):
        if tried >= places + 3 and noticed >= 3:
            break
        home = shutil.copytree(source, tmp_path / "harmed")
        (home / name).write_bytes(harm(content, how, at, rng))
        noticed += check_start(home, states)
        shutil.rmtree(home)
    assert noticed >= 3


def test_garbage_in_each_field_of_the_header(home, tmp_path):
    with open_store(home) as store, store.transaction():
        furnish(store)
        states = [view(store)]
    content = (home / STORE).read_bytes()
    for at in (*range(16, 24), *range(24, 63, 4), 31, 47, 59, 62, 68, 92, 100, 103):
        copy = shutil.copytree(home, tmp_path / str(at))
        (copy / STORE).write_bytes(content[:at] + b"\x9b" + content[at + 1 :])
        check_start(copy, states)


@pytest.mark.parametrize("name", [STORE, LOG, "store.sqlite3-shm", "store.count"])
@pytest.mark.parametrize("content", [None, b"", b"junk" * 9000])
def test_a_file_that_is_gone_empty_or_junk(cut, home, name, content):
    source, states = cut
    shutil.copytree(source, home)
    (home / name).unlink()
    if content is not None:
        (home / name).write_bytes(content)
    assert check_start(home, states) == (name in (STORE, LOG))


@pytest.mark.parametrize("name", ["READ", "SHORT_READ", "CORRUPTFS"])
def test_a_sector_that_cannot_be_read_is_damage(cut, home, monkeypatch, name):
    source, states = cut
    shutil.copytree(source, home)
    connect = sqlite3.connect

    def connect_to_a_bad_sector(address, **options):
        if f"/{STORE}?" in address and not (home / "damaged").exists():
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = getattr(sqlite3, f"SQLITE_IOERR_{name}")
            raise error
        return connect(address, **options)

    monkeypatch.setattr(sqlite3, "connect", connect_to_a_bad_sector)
    assert check_start(home, states)


def test_a_whole_folder_starts_without_a_word(cut, home):
    source, states = cut
    assert not check_start(shutil.copytree(source, home), states[-1:])


def test_one_changed_letter_that_sqlite_cannot_see_is_caught_and_set_aside(home):
    with open_store(home) as store:
        store.registry.enrol("04A3C6CA", CAT)
    garbled = (home / STORE).read_bytes().replace(b"04A3C6CA", b"04A3C6CB")
    for _ in range(5):
        (home / STORE).write_bytes(garbled)
        with open_store(home) as store:
            assert store.registry.tags(CAT) == ("04A3C6CA",)
            assert "last backup" in english(store.notices[0])
    assert [path.read_bytes() for path in home.glob(f"damaged/*/{STORE}")] == [garbled] * 3


def test_a_bad_backup_is_passed_over_and_with_none_the_table_starts_empty(home):
    for uid in ("AA", "BB"):
        with open_store(home) as store:
            store.registry.enrol(uid, CAT)
    store.last_backup.write_bytes(store.last_backup.read_bytes()[:-30])
    (home / STORE).write_bytes(b"")
    with open_store(home) as store:
        assert store.registry.tags(CAT) == ("AA",)
    shutil.rmtree(home / "backups")
    (home / STORE).write_bytes(b"")
    with open_store(home) as store:
        assert store.registry.cards() == set()
        assert "no backup" in english(store.notices[0])
    with open_store(home) as store:
        assert store.notices == []


@pytest.mark.parametrize("name", sweep([STORE, LOG], quick=[LOG]))
@pytest.mark.parametrize("how", ["noise", "cut", "gone"])
def test_damage_in_mid_play_loses_nothing(home, tmp_path, name, how):
    with open_store(home) as store, store.transaction():
        furnish(store)
        play(store, 250, 300)
    with open_store(home) as store:
        with store.transaction():
            play(store, 80, 120)
        store.flush()
        size = (home / name).stat().st_size
        if how == "gone":
            (home / name).unlink()
        elif how == "cut":
            os.truncate(home / name, 5000)
        else:
            (home / name).write_bytes(random.Random(1).randbytes(size))
        with store.transaction():
            play(store, 5, 200)
        ticket = store.backup_now()
        later = pull_the_plug(store, home, tmp_path / "later")
        assert (store.failure(ticket), store.warning) == (None, None)
        assert "repaired" in english(store.notices[0])
        state = view(store)
    with open_store(later) as store:
        assert (view(store), store.notices) == (state, [])
    assert len([*all_results(recovery.find(later, history=True).contents)]) == 456


def test_damage_in_the_history_is_found_at_the_first_backup_and_never_backed_up(home):
    with open_store(home) as store, store.transaction():
        furnish(store)
    (home / STORE).write_bytes((home / STORE).read_bytes().replace(b"g0pets", b"gXpets"))
    with open_store(home) as store:
        assert store.notices == []
    assert "repaired" in english(store.notices[0])
    assert next(all_results(recovery.last_good_backup(home))).key == "g0"


def test_damage_deep_in_years_of_history_is_found_in_turn_and_costs_nothing(home, monkeypatch):
    monkeypatch.setattr(history, "NUMBERS_IN_A_PART", 10)
    with open_store(home) as store, store.transaction():
        play(store, 600)
    whole = (home / STORE).read_bytes()
    garbled = whole.replace(b"g40pets", b"gXXpets")
    assert garbled != whole
    (home / STORE).write_bytes(garbled)
    with open_store(home) as store:
        for n in range(600, 606):
            play(store, 1, n)
            store.backup_now()
            store.flush()
    assert "repaired" in english(store.notices[0])
    for contents in (
        recovery.find(home, history=True).contents,
        *(held.contents for _, held in recovery.good_backups(home)),
    ):
        keys = [result.key for result in all_results(contents)]
        assert len(keys) >= 600 and keys == [f"g{n}" for n in range(len(keys))]


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE participants SET won = 0",
        "DELETE FROM players",
        "UPDATE plays SET plays = 9",
        "DELETE FROM part_seals WHERE name = 'results'",
        "DROP TABLE set_aside",
    ],
)
def test_a_change_to_any_table_of_the_history_is_damage(home, edit):
    with open_store(home) as store, store.transaction():
        furnish(store)
    before = recovery.find(home, history=True).contents.history
    with closing(sqlite3.connect(home / STORE)) as db:
        db.executescript(edit)
    with open_store(home) as store:
        pass
    assert "repaired" in english(store.notices[0])
    assert recovery.find(home, history=True).contents.history == before


@pytest.mark.skipif(not DESCRIPTORS.is_dir(), reason="counts descriptors in /proc")
def test_repairs_in_a_row_leave_no_descriptors_notices_or_files(home):
    counts = []
    with open_store(home) as store:
        for n in range(40):
            store.set_preference("n", n)
            store.flush()
            counts.append(len(list(DESCRIPTORS.iterdir())))
            (home / STORE).unlink()
            store.set_preference("n", n)
            store.flush()
    assert max(counts[20:]) <= max(counts[:5])
    assert len(store.notices) == 1
    assert len(folder.numbered(home / "damaged")) <= folder.KEPT_ASIDE
