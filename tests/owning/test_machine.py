"""Wi-Fi, updates, the clock, a forgotten PIN and wiping."""

import string
import threading
from datetime import datetime
from pathlib import Path
from random import Random

import pygame
import pytest
import zxingcpp

from culprit.assembly import build_table
from culprit.games.cards import PetCard
from culprit.games.seats import OWNER
from culprit.settings.file import parse
from culprit.sim.desktop_rig import DesktopRig
from culprit.store.backups.stick import FOLDER
from culprit.system import changeover, news
from culprit.system.protocol import UPDATE_SUFFIX, Outcome
from culprit.text.catalogue import english
from tests.support.commands import named
from tests.support.player import Player
from tests.support.tours.machine import NETWORKS, PASSWORD, adopt, choose


def at_wifi(pi, **settings):
    pi.networks = NETWORKS
    p = Player(pi.boot(**settings))
    choose(p, "gear", "about-title", "Wi-Fi", "IE")
    return p


def test_the_country_comes_first_and_moves_the_clock(pi):
    p = at_wifi(pi)
    assert (pi.system.wifi().country, pi.zone) == ("IE", "Europe/Dublin")
    choose(p, "wifi-country", "Another country", "J", "JP")
    assert (pi.system.wifi().country, pi.zone) == ("JP", "Asia/Tokyo")


@pytest.mark.parametrize(
    ("country", "cities"),
    [
        ("AU", "Sydney Brisbane Perth Adelaide Darwin"),
        ("CA", "Toronto Vancouver Edmonton"),
        ("BR", "Sao_Paulo Manaus Rio_Branco Noronha"),
        ("UA", "Kyiv Simferopol"),
        ("US", "New_York Chicago Los_Angeles Denver"),
        ("RU", "Moscow"),
        ("ES", "Madrid Canary"),
    ],
)
def test_a_country_with_several_times_offers_the_likeliest_first(country, cities):
    zones = Player().send("list-zones", country).value
    assert len(zones) > 1
    assert " ".join(it.rpartition("/")[2] for it in zones).startswith(cities)


def test_a_country_with_one_time_has_one_zone():
    p = Player()
    zones = [p.send("list-zones", it).value for it in ("DE", "GB", "AR", "UZ")]
    assert zones == [
        ["Europe/Berlin"],
        ["Europe/London"],
        ["America/Argentina/Buenos_Aires"],
        ["Asia/Tashkent"],
    ]


def test_the_table_asks_for_the_zone_and_shows_the_answer(pi):
    p = at_wifi(pi)
    choose(p, "wifi-country", "AU")
    assert "Which city has your time?" in p.text and pi.zone == "Australia/Sydney"
    choose(p, "Perth")
    assert "Time zone: Perth" in p.text and pi.zone == "Australia/Perth"


def test_the_settings_begin_with_what_an_owner_changes(pi):
    p = Player(pi.boot())
    p.touch("gear", "Settings")
    first = [it.name.removeprefix("setting-label-") for it in p.app.canvas.stops[:5]]
    assert first == ["sound-volume", "sound-mute", "sound-output", "cafe-enabled", "table-language"]


def test_a_wrong_password_can_be_corrected_and_its_spaces_count(pi):
    p = at_wifi(pi)
    choose(p, "Join a network", "network Café")
    p.type(PASSWORD.strip())
    choose(p, "Done")
    assert {"Back", "Try again"} <= set(p.names) and pi.system.wifi().mode == "idle"
    choose(p, "Try again", "Space", "Done")
    assert "In the network “Café”, at 192.0.2.7" in p.text


def test_every_character_of_a_password_has_a_key(pi):
    p = at_wifi(pi)
    choose(p, "Join a network", "network Café")
    pad, typed = p.app.scene, set()
    for _ in pad.pages:
        for key in [name for name in p.names if name.startswith("key ")]:
            pad.typed = ""
            p.touch(key, "Aa", key, "Space")
            typed |= set(pad.typed)
        p.touch("more keys")
    assert set(string.printable) - typed == set("\t\n\r\x0b\x0c")


def test_the_tables_own_network_has_two_codes_that_a_phone_can_read(pi):
    pi.lay(pi.state / "network-password", "k7mw-x2pq-9htd")
    p = at_wifi(pi, **{"table.name": "Tom; Zoë’s großer Ecktisch"})
    choose(p, "Make its own", "Yes")
    p.send("web-up", "http://10.42.0.1:8080")
    grey = memoryview(pygame.image.tobytes(p.picture(), "RGB")[::3]).cast("B", (480, 800))
    assert {code.text for code in zxingcpp.read_barcodes(grey)} == {
        r"WIFI:T:WPA;S:Tom\; Zoë’s großer Ecktisch;P:k7mw-x2pq-9htd;;",
        p.app.view.phones.player_link,
    }
    assert p.table.features.settings.now.phones.enabled
    p.touch("back", "back", "back", "back", "pets", "phone")
    assert "1. Join" in p.text


def test_an_update_from_a_stick_is_checked_and_then_confirmed(pi):
    folder = pi.plug()
    pi.update_file("2.0", key="forger").rename(folder / f"forged{UPDATE_SUFFIX}")
    (folder / f"._new{UPDATE_SUFFIX}").write_text("a Mac's")
    pi.update_file("2.0").rename(folder / f"new{UPDATE_SUFFIX}")
    p = Player(pi.boot())
    choose(p, "gear", "This table", "Update")
    assert len(p.names) == 3
    choose(p, "forged")
    assert "does not come from the maker" in p.text
    choose(p, "OK", "new")
    assert (
        "from version 1.0.0 to 2.0" in p.text and not changeover.is_underway(pi) and not pi.mounted
    )
    p.touch("Install")
    p.wait(1)
    assert changeover.is_underway(pi) and pi.system.last_update().version == "2.0"


def test_an_uploaded_update_and_a_wipe_need_someone_at_the_table(pi):
    p = Player(pi.boot())
    p.send("upload", "0123abcd", pi.update_file("2.0").read_bytes())
    digest = p.send("check-uploaded-update", "0123abcd").value.digest
    assert not p.send("install-update", digest).ok and not p.send("wipe").ok
    assert not changeover.is_underway(pi) and list((pi.folder / "card/incoming").iterdir()) == []
    p.touch("gear", "An update waits", "Install")
    p.wait(1)
    assert changeover.is_underway(pi) and pi.system.last_update().version == "2.0"


@pytest.mark.parametrize(
    ("state", "said"),
    [("installed", "was updated"), ("failed", "did not start"), ("interrupted", "cut short")],
)
def test_how_an_update_ended_is_told_once(pi, state, said):
    changeover.note(pi, Outcome(state, "2.0", "1.0.0", "a"), state)
    assert said in Player(pi.boot()).text
    p = Player(pi.boot())
    assert p.scene == "Home"
    p.touch("gear", "This table", "Update")
    assert said in p.text


def test_the_keypad_names_the_file_which_clears_the_pin_and_the_wait(pi):
    p = Player(pi.boot(**{"owner.pin": "2468"}))
    p.touch("gear")
    p.type("1111\n" * 3)
    p.touch("help")
    assert "“forgot-pin”" in p.text
    assert Player(pi.boot()).app.view.pin_wait
    (pi.boot_partition / "forgot-pin").touch()
    (told,) = Player(pi.boot()).send("show-attention").value
    assert told.what.key == "about-pin-cleared"
    view = Player(pi.boot()).app.view
    assert (view.has_pin, view.pin_wait) == (False, 0)


def test_an_update_shows_every_upgrade_step_before_it_offers_to_install(pi):
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    items = news.since(changelog, "2.0.0")
    steps = [it for it in items if it.heading.startswith(("After", "If you"))]
    pi.update_file("9.0", changelog=changelog).rename(pi.plug() / f"new{UPDATE_SUFFIX}")
    p = Player(pi.boot())
    p.touch("gear", "This table", "Update")
    p.until(lambda: "new" in p.text)
    choose(p, p.app.canvas.stops[0].name)
    read, spot = p.text, p.spot("Next")
    while "Install" not in p.names:
        p.touch("Next")
        read += p.text
    assert len(steps) > 10 and [it for it in steps if it.text not in read] == []
    assert p.spot("Next") == spot
    for _ in p.app.scene.pages:
        p.touch("Next")
        read += p.text
    assert [it for it in items if it.text not in read] == [] and "Install" in p.names


def test_a_restore_marks_the_newest_copy_and_shows_no_key_or_port(pi):
    old = {"cases.deck": "retail", "hardware.reader": "serial:/dev/ttyUSB0:text"}
    p = Player(pi.boot(**old))
    adopt(p, pi)
    p.send("teach", "04A3C6CAE26180", PetCard(1, "cat"))
    p.send("copy-to-stick")
    p = Player(pi.boot("spare", fresh=True))
    p.touch("Next")
    p.until(lambda: p.scene == "Question")
    p.touch("Restore")
    (newest,) = [it for it in p.app.canvas.stops if english(it.label).startswith("Newest")]
    choose(p, newest.name, "Next")
    assert "Stickers: 1 added" in p.text and "from House deck to Retail box" in p.text
    assert "the backup’s" in p.text and "/dev" not in p.text


def test_a_cafe_whose_pin_was_forgotten_asks_for_a_new_one_at_that_very_start(pi):
    home = pi.boot(**{"cafe.enabled": True, "owner.pin": "2468"})
    (pi.boot_partition / "forgot-pin").touch()
    p = Player(home, skips_pin_question=False)
    p.touch("Set a PIN", *"1357", "Done", *"1357", "Done")
    assert p.table.features.settings.now.owner.pin == "1357"


def test_the_clock_is_set_in_local_time_and_only_to_a_day_that_exists(pi):
    p = Player(pi.boot())
    p.touch("gear", "This table", "Clock")
    p.app.scene.values |= {"month": 1, "day": 1, "hour": 23, "minute": 0}
    choose(p, "day minus", "month plus", "hour plus", "minute minus", "Save")
    seconds = int(datetime(2026, 2, 28, 0, 59).timestamp())
    assert [it for it in pi.commands if it[0] == "date"] == [("date", f"--set=@{seconds}")]


def test_a_wipe_takes_two_answers_and_keeps_only_the_wiring(pi):
    mine = {"table.name": "Window", "cafe.broker": "mqtt://a:b@c", "phones.enabled": True}
    p = Player(pi.boot(**mine, **{"hardware.reader": "rc522"}))
    p.touch("gear", "This table", "Wipe", "Next")
    p.type("\n")
    assert p.scene == "ThisTable" and not changeover.is_underway(pi)
    p.touch("Wipe", "Next", "Wipe it")
    p.wait(1)
    pi.lay("etc/machine-id", "")
    changeover.finish(pi, lambda: None)
    left = parse((pi.data / "settings.toml").read_bytes()).settings
    assert left == parse(b'[hardware]\nreader = "rc522"').settings


def test_the_table_plays_and_stores_while_the_service_hangs(pi):
    answer, replies = threading.Event(), []
    pi.system.scan = lambda: answer.wait() and []
    table = build_table(float, DesktopRig(float).open_devices, pi.boot(), Random(0))

    def send(*command):
        table.send(named(*command), OWNER, replies.append)

    def until(count):
        table.step()
        while len(replies) < count:
            assert table.woken.wait(60)
            table.step()

    send("scan-wifi")
    send("change-settings", {"sound.volume": 10})
    until(1)
    assert [reply.value for reply in replies] == [
        None
    ] and table.features.settings.now.sound.volume == 10
    answer.set()
    until(2)
    assert replies[1].value == []


@pytest.mark.parametrize("name", ["Столик у окна", "The table by the big front window", "🐱" * 9])
def test_tables_with_long_names_have_networks_of_their_own(pi, name):
    made = set()
    pi.system.set_country("IE")
    for number in "12":
        p = Player(pi.boot(number, **{"table.name": f"{name} {number}"}))
        assert p.table.features.settings.now.table.name == f"{name} {number}"
        p.table.store.table_id = number * 32
        made.add(p.send("make-wifi").value.name)
    assert len(made) == 2 and all(name[:6] in it and len(it.encode()) <= 32 for it in made)


def test_a_wrong_password_leaves_the_tables_own_network_up(pi):
    p = Player(pi.boot())
    pi.networks["Café"] = r"a b\c;d#1"
    choose(p, "gear", "This table", "Wi-Fi", "GB", "Make its own", "Yes", "back")
    choose(p, "Join a network", "network Café")
    p.type("not the one")
    choose(p, "Done")
    assert "did not accept that password" in p.text and pi.system.wifi().mode == "own"
    p.touch("Try again")
    p.type("\b" * 11 + pi.networks["Café"])
    choose(p, "Done")
    assert "In the network “Café”, at 192.0.2.7" in p.text


def test_a_stick_gets_its_copy_and_gives_its_update_and_is_let_go(pi):
    p = Player(pi.boot())
    folder = pi.plug()
    pi.update_file("9.0").rename(folder / "culprit-9.0.culprit-update")
    assert p.send("adopt-stick", pi.system.sticks()[0].id).ok
    p.wait(10)
    assert len(list(folder.glob(f"{FOLDER}/*/*.zip"))) == 1
    choose(p, "gear", "This table", "Update", "culprit-9.0")
    assert "to 9.0?" in p.text and pi.disks[0].mounted is None
