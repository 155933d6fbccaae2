"""Needs attention: one list, for the owner alone."""

import logging

from culprit.assembly import Home
from culprit.devices.events import Fault, Recovered
from culprit.games.cards import PetCard
from culprit.games.seats import REMOTE, Sender
from culprit.process.recent_log import RecentLog
from culprit.store.backups import stick
from culprit.system import changeover
from culprit.system.protocol import Outcome
from culprit.text.catalogue import english
from culprit.text.message import say
from tests.store.helpers import open_store
from tests.support.commands import named
from tests.support.player import Player, settings_with
from tests.support.running import cli
from tests.support.tours.machine import adopt, choose


def parts(p):
    return {it.part for it in p.send("show-attention").value} - {"clock"}


def test_a_loss_waits_for_the_owner_over_restarts_and_no_guest_sees_it(pi):
    home = pi.boot(**{"owner.pin": "2468"})
    home.store.notices.append(say("store-from-backup"))
    p = Player(home)
    assert p.scene == "Home" and "damaged" not in p.text and p.app.view.attention == 1
    p = Player(pi.boot())
    p.touch("gear")
    p.type("2468")
    p.app.scene.enter()
    p.wait(0.1)
    p.touch("Needs attention: 1")
    assert "Games and cards from after it are lost" in p.text and "replace the SD card" in p.text
    p.touch("I have seen this")
    assert "Nothing needs attention" in p.text and parts(Player(pi.boot())) == set()


def test_the_doctor_shows_the_same_list(home):
    with open_store(home) as store:
        store.notices.append(say("store-from-backup"))
        Player(Home(store))
    assert "FAULT saved data  The saved data was damaged" in cli("doctor").stdout


def test_a_jammed_buzzer_stays_until_it_is_freed():
    p = Player()
    p.sim.rig.press(3)
    p.wait(70)
    (concern,) = p.send("show-attention").value
    assert "3" in english(concern.what) and not p.send("mark-seen", concern).ok
    p.sim.rig.release(3)
    p.wait(1)
    assert parts(p) == set()


def test_players_hear_how_to_play_on_and_the_owner_hears_the_cause():
    p = Player()
    p.table.post(Fault(p.sim.clock(), "reader", "MISO is stuck at 0.", "Check its lead."))
    p.table.post(Fault(p.sim.clock(), "lamps", "The pins are taken.", "Free them."))
    p.wait(0.1)
    assert "Play on by touch" in p.text and len(p.app.view.warnings) == 1
    assert {it.what for it in p.send("show-attention").value} == {
        "MISO is stuck at 0.",
        "The pins are taken.",
    }
    p.table.post(Recovered(p.sim.clock(), "reader"))
    assert parts(p) == {"lamps"}


def test_backups_that_cannot_be_written(pi):
    p = Player(pi.boot())
    (pi.folder / "card/backups").write_text("in the way")
    p.table.store.backup_now(asked=False)
    p.wait(1)
    assert parts(p) == {"backups"}
    (pi.folder / "card/backups").unlink()
    assert p.send("back-up").ok and parts(p) == set()


def test_a_stick_that_was_pulled_and_once_seen_does_not_nag_at_each_start(pi):
    p = Player(pi.boot())
    adopt(p, pi)
    pi.pull()
    p.wait(700)
    (gone,) = [it for it in p.send("show-attention").value if it.part == "stick"]
    assert "not plugged in" in english(gone.what) and p.send("mark-seen", gone).ok
    p = Player(pi.boot())
    p.wait(700)
    assert parts(p) == set()


def see_all(p):
    p.wait(700)
    for it in p.send("show-attention").value:
        assert p.send("mark-seen", it).ok


def test_having_seen_that_there_is_no_stick_does_not_hide_that_one_was_pulled(pi):
    p = Player(pi.boot())
    see_all(p)
    adopt(p, pi)
    pi.pull()
    p.wait(700)
    assert parts(p) == {"stick"}


def test_a_stick_that_was_seen_to_be_out_is_news_again_after_it_has_been_back(pi):
    p = Player(pi.boot())
    adopt(p, pi)
    pi.pull()
    see_all(p)
    pi.plug()
    p.wait(5)
    assert parts(p) == set()
    p.wait(3700)
    assert parts(p) == set()
    pi.pull()
    p = Player(pi.boot())
    p.wait(700)
    assert parts(p) == {"stick"}


def test_a_report_holds_the_list_the_versions_and_the_log_and_nothing_private(pi, monkeypatch):
    secrets = {"owner.pin": "73914682", "cafe.broker": "mqtt://barista:espresso@broker"}
    p = Player(pi.boot(**secrets))
    folder = adopt(p, pi)
    p.send("set-name", 1, "Zoé Müller")
    told = "It failed for zoé müller with 73914682 and espresso"
    RecentLog().emit(logging.makeLogRecord({"msg": told}))
    p.wait(30)
    assert p.send("save-report").ok
    report = next(folder.glob(f"{stick.FOLDER}/*/report.txt")).read_text()
    assert "- broker: This table cannot share with the others through the broker broker:" in report
    assert report.startswith("Culprit ") and "It failed for *** with *** and ***" in report


def test_play_waits_until_a_new_version_has_passed_its_trial(pi):
    attempt, replies = Outcome("trying", "1.1.0", "1.0.0", "a"), []
    changeover.note(pi, attempt, "trying")
    p = Player(pi.boot())
    for sender in (REMOTE, Sender("seat", 1)):
        p.table.send(named("set-name", 1, "Al"), sender, replies.append)
    p.table.send(named("teach", "04AA", PetCard(1, "cat")), Sender("owner"), replies.append)
    p.buzz(1)
    p.tap_pet(1, "cat")
    p.wait(40)
    assert p.scene == "OnTrial" and p.names == [] and [it.ok for it in replies] == [False] * 2
    assert p.table.store.registry.card("04AA") is None and p.table.play is None
    changeover.note(pi, attempt, "installed")
    p.wait(3)
    assert replies[-1].ok and "was updated" in p.text and parts(p) == set()


def test_cafe_mode_asks_for_a_pin_first_and_keeps_it():
    p = Player()
    assert not p.table.features.settings.now.cafe.enabled
    p.touch("gear", "Settings")
    while "Café mode" not in p.names:
        p.touch("next")
    p.touch("Café mode", "value True", "Set a PIN")
    for _ in range(2):
        assert not p.app.view.cafe.enabled
        p.type("2468")
        p.app.scene.enter()
        p.wait(0.2)
    assert p.app.view.cafe.enabled and p.app.view.has_pin
    p.app.send(named("set-pin", ""))
    p.wait(0.1)
    assert p.app.view.has_pin and "Turn café mode off first" in p.text


def test_a_cafe_with_no_pin_asks_at_each_start_and_cannot_be_wiped(pi):
    p = Player(pi.boot(**{"cafe.enabled": True}), skips_pin_question=False)
    assert "there is no PIN" in p.text and parts(p) == {"pin"}
    p.touch("Not now", "wake", "gear", "This table", "Wipe", "Next")
    choose(p, "Wipe it")
    assert "needs a PIN" in p.text and not changeover.is_underway(pi)


def test_a_paired_phone_cannot_turn_cafe_mode_on_without_a_pin():
    p, replies = Player(Home(settings=settings_with({}))), []
    p.table.send(named("change-settings", {"cafe.enabled": True}), REMOTE, replies.append)
    p.wait(0.1)
    assert "needs a PIN" in english(replies[0].message)
