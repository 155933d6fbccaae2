"""Cards that hover or change their number, lost cards, and parts wired the other way round."""

import random

import pytest

from culprit.assembly import Home, build_table
from culprit.games.cards import PetCard
from culprit.games.seats import OWNER
from culprit.sim import stickers
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig
from tests.support.commands import named
from tests.support.habits import player_with, start_case, start_pets
from tests.support.player import Player

OLD, NEW, PHONE = "04A3C6CAE26180", "04A3C6CAE26181", "08A3C6CA"


def hover(player, uid, seconds=5, meanwhile=lambda: None):
    rng, until = random.Random(1), player.sim.clock() + seconds
    while player.sim.clock() < until:
        stay = rng.uniform(0.1, 0.5)
        player.sim.tap(uid, stay)
        player.wait(stay + rng.uniform(0.03, 0.3))
        meanwhile()


def troubles(player):
    heard = []
    player.table.watch(lambda events: heard.extend(it.what for it in events if it.trouble))
    return heard


def test_a_played_card_that_hovers_is_never_scolded_whatever_else_happens():
    player = start_pets(Player())
    heard = troubles(player)
    hover(
        player,
        stickers.pet_uid(1, "cat"),
        meanwhile=lambda: player.app.send(named("note-activity")),
    )
    assert (player.state.board.pile, heard) == (((1, "cat"),), [])


def test_a_card_tapped_before_its_buzz_counts_when_it_is_tapped_again_at_once():
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    heard, fish = troubles(player), stickers.pet_uid(2, "fish")
    hover(player, fish, 2)
    assert (len(player.state.board.pile), len(heard)) == (1, 1)
    player.sim.tap(fish)
    player.wait(0.2)
    player.buzz(2)
    player.tap(fish)
    assert player.state.board.pile[-1] == (2, "fish")


def test_a_card_that_hovers_is_taught_once():
    player = Player()
    heard = troubles(player)
    player.touch("gear", "Teach cards", "The printed kit", "New cards")
    hover(player, OLD)
    assert "Card 2 of" in player.text and "already" not in player.text and heard == []


@pytest.mark.parametrize(
    "way",
    [("gear", "Teach cards", "The printed kit", "New cards"), ("gear", "Decks", "house"), None],
)
def test_a_phone_is_refused_with_the_reason_wherever_cards_are_taught(way):
    player = Player()
    if way:
        player.touch(*way)
    else:
        start_case(player, "Open case", "dossier 1", cards="House cards")
    scene = player.scene
    player.tap(PHONE)
    assert "a phone or a bank card" in player.text
    assert (player.scene, player.table.store.registry.cards()) == (scene, set())


def test_a_keyboard_readers_decimal_number_is_no_phone():
    player = player_with({"hardware.reader": "keyboard"})
    assert player.send("teach", "08123456", PetCard(1, "cat")).ok
    assert not player.send("teach", PHONE, PetCard(1, "cat")).ok


def test_replacing_a_lost_card_offers_to_forget_its_old_sticker():
    player = Player()
    registry = player.table.store.registry
    registry.enrol(OLD, PetCard(1, "rabbit"))
    player.touch("gear", "Teach cards", "The printed kit", "One card", "Red", "rabbit")
    player.tap(NEW)
    player.touch("Yes")
    assert registry.tags(PetCard(1, "rabbit")) == (NEW,)


def test_a_sticker_can_be_forgotten_with_no_replacement():
    player = Player()
    registry = player.table.store.registry
    registry.enrol(OLD, PetCard(1, "rabbit"))
    player.touch(
        "gear", "Teach cards", "The printed kit", "One card", "Red", "rabbit", "Forget old", "No"
    )
    assert registry.card(OLD)
    player.touch("Forget old", "Yes")
    assert registry.card(OLD) is None and "Forget old" not in player.names


def test_the_self_test_suggests_the_settings_for_inverted_wiring():
    player = Player()
    player.touch("gear", "Self-test")
    player.app.focus.press = lambda press: True  # held since the start, so they choose nothing
    for seat in range(1, 7):
        player.sim.rig.press(seat)
    player.wait(6)
    player.touch("Buzzers", "Normally closed buzzers", "On", "Lamps", "Lamps light on low", "On")
    hardware = player.table.features.settings.now.hardware
    assert hardware.buzzers_normally_closed and hardware.lamps_active_low


def test_buzzers_that_seemed_stuck_are_let_go_when_the_setting_is_changed():
    def wire(post, stuck=()):
        rig = Rig(clock, post)
        for seat in stuck:
            rig.press(seat)
        return rig.devices

    clock = VirtualClock()
    table = build_table(
        clock,
        lambda post: wire(post, (1, 2)),
        Home(),
        random.Random(0),
        rewire=lambda _, post: wire(post),
    )
    held = []
    for values in ({"sound.volume": 50}, {"hardware.buzzers_normally_closed": True}):
        table.send(named("change-settings", values), OWNER)
        for _ in range(3):
            clock.run_until(clock() + 0.1)
            table.step()
        held.append(set(table.inputs.debouncer.held))
    assert held == [{1, 2}, set()]


def test_the_self_test_quotes_a_reader_that_is_not_understood(monkeypatch):
    player = Player()
    monkeypatch.setattr(type(player.table.devices), "unread", "Tag #17")
    player.touch("gear", "Self-test")
    assert "The reader said “Tag #17”" in player.text
