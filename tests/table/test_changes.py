"""Commands that change something go through a running table, and take effect at once."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from culprit.api.client import Client
from culprit.assembly import Home, build_table
from culprit.decks.shelf import Shelf
from culprit.devices.events import Fault
from culprit.games.seats import OWNER
from culprit.settings.file import load
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig
from tests.support.commands import call_plainly, named
from tests.support.running import cli, running_table, send


@pytest.fixture
def table(home):
    with running_table(), Client(home) as client:
        yield SimpleNamespace(call=partial(call_plainly, client))


def done(*args):
    result = cli(*args)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def texts(table, key):
    return {card["number"]: card["text"] for card in table.call("show-deck", key)["cards"]}


def test_a_setting(table, home):
    done("settings", "set", "sound.volume", "30")
    done("settings", "set", "pets.crimes", "ate the homework", "hid the keys")
    assert table.call("show-view")["sound"]["volume"] == load(home).settings.sound.volume == 30
    send("pets 1 2")
    assert table.call("list-crimes")[-2:] == ["ate the homework", "hid the keys"]
    refused = cli("settings", "set", "sound.volume", "900")
    assert refused.exit_code == 2 and "sound.volume" in refused.stderr


def test_settings_changed_at_once_are_all_kept(table, home):
    wanted = {"sound.volume": 10, "sound.mute": True, "screen.flat": True, "cases.hint_stars": 2}

    def change(key):
        with Client(home) as client:
            call_plainly(client, "change-settings", {key: wanted[key]})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(change, wanted))
    assert wanted.items() <= table.call("show-settings").items()
    settings = load(home).settings
    assert (settings.sound.volume, settings.sound.mute, settings.screen.flat) == (10, True, True)


def test_an_import_and_a_card_added_on_screen_are_both_kept(table, home, tmp_path):
    file = tmp_path / "box.csv"
    file.write_text("1,I did it\n")
    done("deck", "import", file, "--choose")
    assert (
        texts(table, "box") == {1: "I did it"}
        and table.call("show-settings")["cases.deck"] == "box"
    )
    file.write_text("1,I did it\n2,Shark is lying\n")
    done("deck", "import", file, "--replace", "box")
    table.call("save-card", "box", 3, "Peacock did it.")
    assert (
        set(texts(table, "box")) == set(Shelf(home / "decks").load("box").statements) == {1, 2, 3}
    )
    done("deck", "remove", "box", "--yes")
    assert [deck["key"] for deck in table.call("list-decks") if deck["in_use"]] == ["house"]


def test_a_full_deck_arrives_whole(table, home, tmp_path):
    file = tmp_path / "fox.toml"
    file.write_text(
        'name = "Fox"\n[statements]\n1 = { text = "Renard", means = "Fox did it" }\n'
        '[suspects.2]\nname = "Fox"\n[dossiers.1]\nlies = "1-2"\n'
    )
    done("deck", "import", file)
    from culprit.decks.files import read_deck

    assert Shelf(home / "decks").load("fox") == read_deck(file)


def test_cards_and_a_restore(table, tmp_path):
    file, backup = tmp_path / "cards.csv", tmp_path / "backup.zip"
    file.write_text("04A3C6CAE26180,Blue cat\n")
    assert "1 added" in done("cards", "import", file)
    done("backup", backup)
    file.write_text("04A3C6CAE26180,Red cat\n")
    assert cli("cards", "import", file).exit_code == 1
    done("cards", "import", file, "--replace")
    done("settings", "set", "sound.volume", "30")
    assert table.call("identify", "04A3C6CAE26180")["colour"] == 1
    send("pets 1 2", "tap 1 cat")
    undo = done("restore", backup).split()[-1]
    assert table.call("identify", "04A3C6CAE26180")["colour"] == 2
    assert send()["pile"] == [[1, "cat"]]
    done("settings", "set", "sound.volume", "50")
    done("restore", undo, "--only", "hardware")
    assert table.call("show-view")["sound"]["volume"] == 30
    refused = cli("restore", file)
    assert refused.exit_code == 2 and str(file) in refused.stderr


def test_new_wiring_is_taken_up_at_once():
    clock, opened = VirtualClock(), []

    def wire(hardware, post):
        opened.append(hardware.reader)
        return Rig(clock, post).devices

    table = build_table(
        clock, lambda post: Rig(clock, post).devices, Home(), Random(0), rewire=wire
    )
    table.post(Fault(0.0, "reader", "It is silent.", "Check its leads."))
    for values in ({"sound.volume": 10}, {"hardware.reader": "rc522"}):
        table.send(named("change-settings", values), OWNER)
        table.step()
    assert opened == ["rc522"] and table.view(OWNER).warnings == ()
