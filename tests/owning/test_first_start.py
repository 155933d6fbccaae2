"""Setting a new table up on its own screen."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from culprit.devices.events import CardArrived, Fault, PadClear
from culprit.doctor import reader_search
from culprit.settings.file import load
from culprit.settings.model import Hardware, Settings
from culprit.system.client import System
from tests.support.player import BuzzerPlayer, Player
from tests.support.tours.machine import adopt, choose


def go_to(p, step):
    while p.scene != step:
        p.touch("onward")
    return p


def test_only_a_table_with_the_marker_asks(pi):
    assert Player(pi.boot()).scene == Player().scene == "Home"
    assert Player(pi.boot(fresh=True)).scene == "Language"


@pytest.mark.parametrize("has_service", [True, False])
def test_enter_alone_skips_every_step_and_changes_nothing(pi, has_service):
    home = pi.boot(fresh=True)
    p, seen = Player(home if has_service else replace(home, system=System(None))), []
    while p.scene != "Home":
        seen.append(p.scene)
        p.type("\n")
    parts = ["Language", "Picture", "Stand", "Sound", "Place", "Reader", "Buzzers", "Cards"]
    assert seen == [*parts, *["Wifi", "Clock", "Stick"] * has_service, "Teach", "Pin", "Ready"]
    assert p.table.features.settings.now == Settings()
    assert Player(pi.boot()).scene == "Home"


@pytest.mark.sweep
def test_with_buzzers_alone_and_all_of_it_is_kept(pi):
    p = BuzzerPlayer(pi.boot(fresh=True))
    p.touch("de", "onward", "welcome-turn", "onward", "It lies flat", "minus", "onward")
    p.touch("In a café", "onward")
    p.buzz(3, 1)
    p.touch("onward", "A bought box", "welcome-name-it", *"Bar", "menu-done")
    go_to(p, "Pin").touch("pin-set", *"2468", "menu-done", *"2468", "menu-done", "onward", "onward")
    kept = load(pi.folder / "card").settings
    assert (kept.table.language, kept.screen.rotate, kept.sound.volume) == ("de", 90, 70)
    assert (kept.table.name, kept.owner.pin) == ("Bar", "2468")
    assert (kept.screen.flat, kept.cafe.enabled, kept.cases.deck) == (True, True, "retail")
    assert kept.hardware.buzzer_pins == (6, 4, 5, 12, 13, 16)
    assert kept.hardware.lamp_pins == (23, 17, 22, 24, 26, 27)
    assert p.scene == "Home" and not p.app.view.is_owner


def waiting(p):
    return {it.part for it in p.send("show-attention").value}


def test_what_was_skipped_is_named_and_then_waits_under_needs_attention(pi):
    p = go_to(Player(pi.boot(fresh=True)), "Place")
    p.touch("In a café")
    go_to(p, "Ready")
    assert "Ready to play" not in p.text
    assert {"Clock", "USB stick", "Stickers", "PIN"} <= set(p.names)
    p.touch("Done")
    assert waiting(p) == {"clock", "stick", "cards", "pin"}
    p = Player(pi.boot())
    p.wait(301)  # in which the network may yet set the clock
    assert waiting(p) == {"clock", "stick", "cards", "pin"}
    p.send("set-pin", "2468")
    p.until(lambda: p.app.view.cafe.enabled)
    assert "pin" not in waiting(p)


def test_a_table_with_no_cards_is_ready_once_it_has_its_clock_and_its_stick(pi):
    pi.plug()
    p = go_to(Player(pi.boot(fresh=True)), "Cards")
    p.touch("No cards")
    choose(go_to(p, "Clock"), "Set the clock", "IE", "Save", "Next", "Use this stick")
    p.wait(5)
    assert p.scene == "Stick"  # and its own copy is not offered as a backup to restore
    p.touch("Next", "Skip")
    assert "Ready to play!" in p.text and pi.zone == "Europe/Dublin"


def test_a_table_that_was_set_up_by_an_earlier_release_is_asked_nothing(pi):
    p = Player(pi.boot(**{"owner.pin": "2468"}))
    assert p.scene == "Home" and not waiting(p)


@pytest.mark.sweep
def test_after_a_long_pause_or_a_power_cut_at_any_step_it_goes_on_from_there(pi):
    p, seen = Player(pi.boot(fresh=True)), []
    while (step := p.scene) != "Home":
        seen.append(step)
        p.wait(700)
        assert p.scene == step
        p = Player(pi.boot())
        assert p.scene == step
        p.touch({"Place": "In a café", "Cards": "A bought box"}.get(step, "onward"))
    assert len(seen) == 15


@pytest.mark.parametrize("cut", [True, False])
def test_once_there_is_a_pin_it_says_why_it_asks_for_it(pi, cut):
    p = go_to(Player(pi.boot(fresh=True)), "Place")
    p.touch("In a café")
    go_to(p, "Pin").touch("Set a PIN", *"2468", "Done", *"2468", "Done")
    p = Player(pi.boot()) if cut else p
    p.wait(200)
    assert "Setting up stopped at “PIN”" in p.text and not p.app.view.is_owner
    p.touch("Go on", *"2468", "Done")
    assert p.scene == "Pin" and p.app.view.cafe.enabled


def test_a_restored_cafe_does_not_clear_its_own_first_start_away(pi):
    p = go_to(Player(pi.boot(fresh=True, **{"cafe.enabled": True})), "Wifi")
    p.wait(200)
    assert p.scene == "Wifi"


def test_a_home_table_becomes_a_cafes_later_and_can_be_turned_back(pi):
    p = Player(pi.boot())
    p.touch("gear", "This table", "Set up", "Home or café", "In a café")
    p.touch("Set a PIN", *"2468", "Done", *"2468", "Done")
    p.until(lambda: p.app.view.cafe.enabled)
    p.set("cafe.enabled", False)
    p.wait(1)
    assert not p.app.view.cafe.enabled and not waiting(p)


def test_an_answer_that_is_touched_twice_skips_no_step(pi):
    p = go_to(Player(pi.boot(fresh=True)), "Stand")
    answer = p.control("It lies flat").action
    answer(), answer()
    p.wait(0.5)
    assert p.scene == "Sound"


def test_a_buzzer_that_is_held_to_skip_its_step_keeps_its_seat(pi):
    p = go_to(Player(pi.boot(fresh=True)), "Buzzers")
    p.buzz(4, seconds=0.7)
    assert p.scene == "Cards" and p.table.features.settings.now == Settings()


def test_after_a_buzzer_is_pressed_twice_a_hold_still_goes_on(pi):
    p = go_to(Player(pi.boot(fresh=True)), "Buzzers")
    p.buzz(2, 2, 2, 1, 2, 2, 3, 3)
    p.buzz(3, seconds=0.7)
    assert p.scene == "Cards"
    assert p.table.features.settings.now.hardware.buzzer_pins[:3] == (5, 4, 6)


def test_joining_a_network_leads_back_to_the_step(pi):
    pi.networks = {"Open": ""}
    p = go_to(Player(pi.boot(fresh=True)), "Wifi")
    choose(p, "Set it up", "GB")
    assert "United Kingdom" in p.text
    choose(p, "Join a network", "network Open")
    assert p.scene == "Wifi" and "In the network “Open”" in p.text


def test_a_tables_name_has_its_digits_on_the_next_page(pi):
    p = go_to(Player(pi.boot(fresh=True, **{"cafe.enabled": True})), "Name")
    p.touch("Name it", "T", "123", "2", "Done")
    assert p.table.features.settings.now.table.name == "T2"


def test_wherever_a_missing_reader_stops_the_teaching_it_can_be_looked_for(pi):
    p = go_to(Player(pi.boot(fresh=True), reader=False), "Teach")
    choose(p, "Find the reader")
    assert "No reader saw a sticker" in p.text
    p.touch("OK", "Skip", "Skip", "Done", "gear", "Teach cards")
    assert "Find the reader" in p.names
    p.touch("OK", "Self-test", "Card reader")
    assert "Find the reader" in p.names


def test_a_backup_that_was_put_off_can_still_be_restored_at_the_sticks_step(pi):
    adopt(Player(pi.boot(**{"table.name": "Bar", "screen.flat": True})), pi)
    p = Player(pi.boot("spare", fresh=True))
    p.touch("Next")
    p.until(lambda: p.scene == "Question")
    p.touch("Not now")
    go_to(p, "Stick").touch("Restore")
    choose(p, p.app.canvas.stops[0].name, "Next", "Restore", "OK")
    assert p.app.view.screen.flat and p.scene == "Wifi"


def test_one_step_runs_again_from_the_owners_menu():
    p = Player()
    p.touch("gear", "This table", "Set up", "Picture", "Turn it", "Done")
    assert (p.scene, p.table.features.settings.now.screen.rotate) == ("Menu", 90)


def test_wired_and_usb_buzzers_share_the_seats():
    p, button = Player(), f"{'0' * 32}/0/1"
    assert p.send("seat-buzzers", [button, 1, "", 6]).ok
    assert p.table.features.settings.now.hardware.usb_buzzers == (button, "", "", "")
    assert p.table.features.settings.now.hardware.buzzer_pins == (5, 4, 6, 16, 13, 12)
    assert not p.send("seat-buzzers", [2, 2]).ok


def test_a_usb_buzzer_alone_can_leave_its_own_step(pi):
    p, button = go_to(Player(pi.boot(fresh=True)), "Buzzers"), f"{'0' * 32}/0/1"
    for seconds in (0.08, 0.7):
        assert p.scene == "Buzzers"
        p.app.scene.on_usb_button(button)
        p.buzz(1, seconds=seconds)  # which is how a button with no seat arrives
    assert (p.scene, p.table.features.settings.now.hardware.usb_buzzers) == ("Cards", (button,))


def test_a_reader_that_types_is_found_by_its_first_card(pi):
    p = go_to(Player(pi.boot(fresh=True)), "Reader")
    p.type("0012345678\n")
    assert (
        p.table.features.settings.now.hardware.reader == "keyboard" and "The reader works" in p.text
    )


def test_a_search_that_finds_nothing_leaves_the_reader_as_it_was(pi):
    p = go_to(Player(pi.boot(fresh=True, **{"hardware.reader": "rc522"})), "Reader")
    choose(p, "Find it")
    assert (
        "No reader saw a sticker" in p.text
        and p.table.features.settings.now.hardware.reader == "rc522"
    )


def test_the_search_tries_each_port_and_protocol_and_closes_each(tmp_path):
    (tmp_path / "dev/serial/by-id").mkdir(parents=True)
    (tmp_path / "dev/serial/by-id/usb-ch340").touch()
    (tmp_path / "dev/spidev0.0").touch()
    closed = []

    def open_devices(hardware, post):
        assert not hardware.buzzers
        post(PadClear(0))
        if hardware.reader == "rc522":
            post(Fault(0, "reader", "silent", ""))
        elif hardware.reader.endswith("id12"):
            post(CardArrived(0, "0102030405"))
        return SimpleNamespace(poll_reader=bool, close=lambda: closed.append(hardware.reader))

    readers = reader_search.candidates(tmp_path)
    found = reader_search.search(readers, Hardware(buzzers=True), open_devices, seconds=0)
    assert found == "serial:/dev/serial/by-id/usb-ch340:id12"
    assert closed == readers[:4]


def test_in_a_cafe_the_language_step_overrules_the_last_party(pi):
    p = Player(pi.boot(**{"cafe.enabled": True}))
    p.type(" ")
    p.touch("DE", "gear", "This table", "Set up", "Language", "en")
    assert p.app.view.language == "en"
