"""Work that goes on after the owner has left, or for longer than a café waits."""

import threading

import pytest

from culprit.features.party.vacancy import MENU_SECONDS
from culprit.sim import virtual_table
from tests.support.player import Player
from tests.support.tours.machine import adopt, choose


@pytest.fixture
def p(pi):
    player = Player(pi.boot(**{"owner.pin": "2468", "cafe.enabled": True}))
    adopt(player, pi)
    player.wait(10)
    player.type(" ")
    player.touch("gear")
    player.type("2468\n")
    player.touch("Backups", "Restore from the stick")
    return player


def test_a_restore_that_ends_after_the_owner_has_left_unlocks_nothing(p):
    p.set("pets.miss_seconds", 9)
    choose(p, p.app.canvas.stops[0].name, "Next")
    slow_card, p.sim.waits_for_disk = threading.Event(), False
    p.table.store.run(slow_card.wait)
    try:
        p.touch("Restore")
        while p.scene != "Home":
            p.touch("back")
    finally:
        slow_card.set()
    p.sim.waits_for_disk = True
    p.until(lambda: p.table.features.settings.now.pets.miss_seconds != 9)
    p.touch("gear")
    assert p.scene == "PinPad"


def test_a_cafe_waits_for_long_work_and_then_counts_afresh(p, monkeypatch):
    monkeypatch.setattr(virtual_table, "JOB_SECONDS", 2 * MENU_SECONDS)
    p.touch(p.app.canvas.stops[0].name)
    p.wait(3 * MENU_SECONDS - 5)
    assert p.scene == "Parts" and p.app.view.is_owner
    p.wait(10)
    assert p.scene == "Attract" and not p.app.view.is_owner


def test_what_the_owner_waited_for_does_not_open_over_someone_elses_menu(p, monkeypatch):
    monkeypatch.setattr(virtual_table, "JOB_SECONDS", 10)
    p.touch(p.app.canvas.stops[0].name)
    p.send("start-pets")
    p.send("end-game")
    p.touch("gear")
    p.wait(20)
    assert p.scene == "PinPad"
