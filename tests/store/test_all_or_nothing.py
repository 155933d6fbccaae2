"""Every operation that writes, stopped at each of its file steps by a kill and by a full disk."""

import errno
import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from culprit.api.phones import digest
from culprit.decks.shelf import Shelf
from culprit.features.phones.passes import Passes
from culprit.games.cases.deck import Deck, Statement
from culprit.games.seats import OWNER
from culprit.settings import file
from culprit.store import database, recovery
from culprit.store.backups import transfer
from culprit.store.players import Player
from culprit.store.results import all_results
from tests.store.file_steps import NEED_ROOM, at_each_step
from tests.store.helpers import CAT, FISH, campaign, open_store
from tests.support.evening import Evening
from tests.support.sweeps import sweep

SAMPLES = Path(__file__).parent / "samples"
UPLOAD = "ab" * 8
DECK = {"name": "New", "statements": {"1": {"text": "I did it"}}}
OPERATIONS = {
    "restore": ("restore", UPLOAD),
    "restore cards": ("restore", UPLOAD, ["cards"]),
    "restore and replace": ("restore", UPLOAD, ["cards", "decks", "rules"], True),
    "setting": ("change-settings", {"sound.volume": 10, "pets.miss_seconds": 1}),
    "pin": ("set-pin", "2468"),
    "pair": ("redeem", "CODE", "Android", False),
    "revoke": ("revoke", "KEY"),
    "teach": ("teach", "04CC", CAT),
    "import cards": ("import-cards", [["04CC", CAT], ["04AA", CAT]], True),
    "forget": ("forget-card", FISH),
    "add a card": ("save-card", "box", 3, "Dog did it"),
    "remove a card": ("remove-card", "box", 2),
    "import deck": ("import-deck", DECK, None, False),
    "rename deck": ("rename-deck", "box", "Crate"),
    "approve a name": ("judge-name", "own", True),
    "remove deck": ("remove-deck", "box"),
    "rename": ("rename-player", "al", "Alf"),
    "delete player": ("delete-player", "al"),
    "remove name": ("remove-name", "own"),
    "delete score": ("delete-score", "own"),
    "new season": ("new-season",),
}


def furnish(home, key, card, sentence, volume):
    file.change_all(home, {"sound.volume": volume, "pets.miss_seconds": volume / 10})
    cards = {1: Statement(sentence), 2: Statement("I did it")}
    for name in ("box", key):
        Shelf(home / "decks").save(name, Deck(name, cards))
    with open_store(home) as store:
        store.registry.enrol("04AA", card)
        store.registry.enrol(f"04{volume}", CAT)
        store.players.save(Player("al", key))
        store.results.save(replace(campaign(key, volume, name="Team"), ended=4e9))
        store.set_preference("teams_waiting", {key: "Owls"})


@contextmanager
def running(home):
    with open_store(home) as store:
        settings, shelf = file.load(home).settings, Shelf(home / "decks")
        folders = {"settings_folder": home, "data_folder": home}
        evening = Evening(store=store, settings=settings, shelf=shelf, **folders)
        evening.do("web-up", "http://localhost", by=OWNER)
        yield evening


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """A table with a paired phone, that phone's key, and another table's backup."""
    own, other = (tmp_path_factory.mktemp(name) for name in ("own", "other"))
    furnish(own, "own", FISH, "Bear did it", 20)
    furnish(other, "other", CAT, "Dog did it", 30)
    transfer.back_up(other / "backup.zip", other, other)
    with running(own) as evening:
        token = evening.do("make-link", "owner", True, by=OWNER).value.token
    return own, digest(token), (other / "backup.zip").read_bytes()


def memory(store, passes, settings, shelf):
    return (
        {card: store.registry.tags(card) for card in store.registry.cards()},
        [it.name for it in store.players.all()],
        [(it.key, it.name) for it in store.results.best("campaign", None, 9)],
        store.results.totals(),
        sorted(it.label for it in passes.all.values()),
        settings,
        {key: shelf(key) for key in shelf.__self__.keys()},  # noqa: SIM118
    )


def after_a_restart(home):
    with open_store(home) as store:
        store.run(bool)  # it comes after the migration, if there is one
        store.flush()
        loaded = file.load(home)
        assert not store.notices and not loaded.problems and not store.warning
        left = [it.name for it in home.rglob(".*") if "draft" in it.name or "change" in it.name]
        assert left == [] and not list(home.glob("incoming/*"))
        history = recovery.peek(home, history=True).contents
        state = memory(
            store, Passes(store, home, bool), loaded.settings, Shelf(home / "decks").load
        )
        return state, [(it.key, it.name, it.ranked) for it in all_results(history)]


def perform(start, name, home, places, step, then):
    """Gives whether it was confirmed. `then` is called at once, with what the table now shows."""
    own, key, backup = start
    with running(shutil.copytree(own, home)) as evening:
        evening.do("upload", UPLOAD, backup, by=OWNER)
        code = evening.do("make-link", "owner", by=OWNER).value.url.partition("#")[2]
        stand_ins = {"KEY": key, "CODE": code}
        words = [stand_ins.get(it, it) if isinstance(it, str) else it for it in OPERATIONS[name]]
        with at_each_step(places, step):
            reply = evening.do(*words, by=OWNER)
        features, library = evening.table.features, evening.table.games["cases"]._library
        then(
            memory(evening.table.store, features.phones.passes, features.settings.now, library.deck)
        )
        return reply.ok


@pytest.mark.parametrize("name", sweep(OPERATIONS, quick=["restore cards", "pin", "revoke"]))
def test_after_a_kill_all_is_old_or_all_is_new(start, name, tmp_path):
    home, kills = tmp_path / "home", []

    def kill(*_):
        kills.append(shutil.copytree(home, tmp_path / str(len(kills))))

    assert perform(start, name, home, [*NEED_ROOM, (os, "unlink")], kill, kill)
    old = after_a_restart(shutil.copytree(start[0], tmp_path / "old"))
    *states, new = map(after_a_restart, kills)
    assert old != new and old in states
    assert [at for at, it in enumerate(states) if it not in (old, new)] == []


@pytest.mark.parametrize("name", sweep(OPERATIONS, quick=["teach", "pin", "revoke", "pair"]))
def test_on_a_full_disk_it_is_done_or_refused_as_the_reply_says(start, name, tmp_path):
    old, done = after_a_restart(shutil.copytree(start[0], tmp_path / "old")), []
    for room in count():
        home, steps, shown = tmp_path / f"home-{room}", count(), []

        def step(room=room, steps=steps):
            if next(steps) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        def pull_the_plug(state, home=home, shown=shown):
            shown += [state, shutil.copytree(home, f"{home}-off")]

        is_confirmed = perform(start, name, home, NEED_ROOM, step, pull_the_plug)
        state = after_a_restart(Path(shown[1]))
        if is_confirmed:
            done.append(state)
        else:  # nor does it happen later, when there is room again
            assert shown[0] == old[0] and state == old == after_a_restart(home), room
        if next(steps) <= room:
            break
    assert len(done) <= room or name == "remove deck"  # which needs no room
    assert old != done[-1] == (shown[0], done[-1][1])
    assert all(it == done[-1] for it in done)


def test_a_migration_that_is_killed_keeps_every_game(tmp_path):
    home, kills = tmp_path / "home", []
    home.mkdir()
    shutil.copy(SAMPLES / "store-1.sqlite3", home / database.NAME)

    def kill():
        kills.append(shutil.copytree(home, tmp_path / str(len(kills))))

    with at_each_step([*NEED_ROOM, (os, "unlink")], kill), open_store(home) as store:
        store.run(bool)  # it comes after the migration, if there is one
        store.flush()
    whole = after_a_restart(home)
    assert len(kills) > 5 and whole[0][3].total() > 0
    assert [at for at, it in enumerate(kills) if after_a_restart(it) != whole] == []
