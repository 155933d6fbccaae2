"""What the table does when its date cannot be trusted, and when it jumps."""

import gzip
import shutil
import zipfile
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from culprit.features.calendar import Calendar
from culprit.features.pin import WEARING_SECONDS
from culprit.games.seats import OWNER
from culprit.settings import file
from culprit.store.store import Store
from tests.store.helpers import campaign, open_store
from tests.support.evening import GAME, Evening
from tests.support.player import Player, settings_with

HOUR, NEW_YEAR = 3600, 1_767_268_800
CAFE = settings_with({"cafe.enabled": True, "owner.pin": "2468"})


@pytest.mark.parametrize(
    "wall_at_start",
    [lambda day: NEW_YEAR + 10 * HOUR * day, lambda day: 0],
    ids=["counts only the time it is on", "starts in 1970"],
)
def test_with_no_clock_each_start_is_a_new_day(wall_at_start):
    store = Store.in_memory()
    days = [
        Calendar(store, lambda: 0, lambda day=day: wall_at_start(day), f"boot {day}", False).today()
        for day in range(7)
    ]
    assert [(it - days[0]).days for it in days] == list(range(7))


def test_a_restart_of_the_program_alone_is_no_new_day_and_a_set_clock_is_believed():
    store = Store.in_memory()
    first, again = (Calendar(store, lambda: 0, lambda: NEW_YEAR, "boot", False) for _ in range(2))
    assert first.today() == Calendar(store, lambda: 0, lambda: NEW_YEAR, "boot", False).today()
    later = Calendar(store, lambda: 0, lambda: NEW_YEAR, "next boot", False)
    assert later.today() == date(2026, 1, 2) and not again.is_trusted
    later.is_set = True
    assert later.today() == date(2026, 1, 1)


def test_an_installed_table_deals_a_new_case_each_day_until_its_owner_sets_the_clock(pi):
    cases = []
    for _ in range(3):
        player = Player(pi.boot())
        player.send("start-cases", {"mode": "daily"})
        cases.append(player.state.day)
    player.wait(400)
    assert len(set(cases)) == 3 and [it.part for it in player.send("show-attention").value] == [
        "clock"
    ]
    assert player.send("set-clock", "2026-01-01T12:00:00").ok
    assert player.send("show-attention").value == []


def visit(evening):
    evening.do("set-name", 1, "Zebedee", by=OWNER)
    evening.do("stand", 1)


def is_known(evening):
    return "Zebedee" in evening.pages()


def test_a_guest_is_kept_for_a_day_after_their_last_visit():
    evening = Evening(settings=CAFE)
    visit(evening)
    evening.sim.wait(23 * HOUR)
    visit(evening)
    evening.sim.wait(23 * HOUR)
    assert is_known(evening)
    evening.sim.wait(2 * HOUR)
    assert not is_known(evening)


@pytest.mark.parametrize("jump", [90 * 24 * HOUR, -90 * 24 * HOUR])
def test_a_clock_that_jumps_forgets_no_guest_sooner_or_later(jump):
    evening = Evening(settings=CAFE)
    visit(evening)
    evening.sim.wait(HOUR)
    evening.sim.wall_offset += jump
    evening.sim.wait(22 * HOUR)
    assert is_known(evening)
    evening.sim.wait(2 * HOUR)
    assert not is_known(evening)


def test_a_clock_that_starts_over_at_each_boot_forgets_them_too():
    evening = Evening(settings=CAFE)
    visit(evening)
    for _ in range(2):
        evening.sim.wait(10 * HOUR)
        evening = Evening(settings=CAFE, store=evening.table.store)
    assert is_known(evening)
    evening.sim.wait(5 * HOUR)
    assert not is_known(evening)


def test_a_team_name_that_nobody_approves_is_forgotten_too():
    evening = Evening(settings=CAFE)
    store = evening.table.store
    store.results.save(replace(campaign("key", 9), ended=evening.table.wall()))
    store.set_preference("teams_waiting", {"key": "Zebedee"})
    evening.sim.wait(23 * HOUR)
    assert evening.do("list-waiting-names", by=OWNER).value
    evening.sim.wait(2 * HOUR)
    assert not evening.do("list-waiting-names", by=OWNER).value


def everything_in(home):
    for path in (it for it in home.rglob("*") if it.is_file()):
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as zipped:
                for name in zipped.namelist():
                    content = zipped.read(name)
                    yield path.name, gzip.decompress(content) if ".gz" in name else content
        else:
            yield path.name, path.read_bytes()


def test_a_forgotten_name_leaves_every_file_even_with_cafe_mode_off(home):
    file.change_all(home, {"cafe.enabled": True, "owner.pin": "2468"})
    with open_store(home) as store:
        evening = Evening(store=store, settings=CAFE, settings_folder=home, data_folder=home)
        evening.lines("pets 1 2 no-reader", "name 1 Zebedee", *GAME)
        backup = evening.do("back-up", by=OWNER).value
        evening.do("upload", "ab" * 8, Path(backup).read_bytes(), by=OWNER)
        assert evening.do("restore", "ab" * 8, by=OWNER).ok
        evening.do("upload", "ef" * 8, Path(backup).read_bytes(), by=OWNER)  # only for a preview
        (home / "damaged/000001").mkdir(parents=True)
        shutil.copy(home / "store.sqlite3", home / "damaged/000001")
        evening.do("end-party")
        evening.do("change-settings", {"cafe.enabled": False}, by=OWNER)
        assert len({name for name, it in everything_in(home) if b"Zebedee" in it}) >= 3
        evening.sim.wait(25 * HOUR)
        assert [name for name, it in everything_in(home) if b"Zebedee" in it] == []
        assert store.results.totals()["pets"] == 1
        evening.do("upload", "cd" * 8, (home / "replaced/000001.zip").read_bytes(), by=OWNER)
        assert evening.do("restore", "cd" * 8, by=OWNER).ok


def test_wrong_pins_wear_off():
    evening = Evening(settings=CAFE)
    for _ in range(12):
        evening.do("unlock", "0000")
        evening.sim.wait(evening.view.pin_wait + 1)
    evening.sim.wait(8 * WEARING_SECONDS + 600)
    evening.do("unlock", "0000")
    assert evening.view.pin_wait == 0 and evening.do("unlock", "2468").ok
