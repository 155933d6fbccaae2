"""The owner's menu, teaching, the owner's own box, and café mode."""

from culprit.api.cards import ShowStock
from culprit.assembly import Home
from culprit.devices.events import Fault
from culprit.games.cards import PetCard, StatementCard
from tests.support.habits import answer, flip, lose_a_round, player_with, start_case, start_pets
from tests.support.player import Player


def sticker(index):
    return f"04A3C6{index:06X}80"


def test_all_86_cards_take_one_tap_each():
    player = Player()
    player.touch("gear", "Teach cards", "The printed kit", "New cards")
    for index in range(86):
        player.tap(sticker(index))
    assert "That was the last card." in player.text
    registry = player.table.store.registry
    assert [registry.card(sticker(index)) for index in range(86)] == list(
        player.app.ask(ShowStock()).cards
    )


def test_teaching_skips_goes_back_and_resumes():
    player = Player()
    player.touch("gear", "Teach cards", "The printed kit", "A whole box", "Skip", "Skip", "Back")
    player.tap(sticker(1))
    assert player.table.store.registry.card(sticker(1)) == PetCard(1, "fish")
    player.touch("back", "A whole box")
    assert "Red hamster" in player.text
    player.touch("back", "New cards", "Skip")
    assert "Red hamster" in player.text and "of 85" in player.text


def test_a_sticker_in_use_is_named_and_moves_only_when_asked():
    player = Player()
    registry = player.table.store.registry
    registry.enrol(sticker(1), StatementCard("house", 31))
    player.touch("gear", "Teach cards", "New cards")
    player.tap(sticker(1))
    assert "already on Statement 31" in player.text
    assert registry.card(sticker(1)) == StatementCard("house", 31)
    player.touch("Move it")
    assert registry.card(sticker(1)) == PetCard(1, "cat")


def test_a_lost_card_is_replaced_on_its_own_and_both_stickers_play():
    player = Player()
    player.table.store.registry.enrol(sticker(1), PetCard(1, "rabbit"))
    player.touch("gear", "Teach cards", "The printed kit", "One card", "Red", "rabbit")
    player.tap(sticker(2))
    player.touch("No")
    player.app.close()
    start_pets(player)
    for index in (1, 2):
        player.tap(sticker(index))
        assert player.state.board.pile == ((1, "rabbit"),)
        player.touch("undo", "Yes")


def test_the_stock_check_leaves_what_is_missing():
    player = Player()
    player.touch("gear", "Teach cards", "The printed kit", "Stock check")
    for card in player.app.ask(ShowStock()).cards:
        if isinstance(card, PetCard):
            player.tap_pet(card.colour, card.pet)
        elif card.number != 17:
            player.tap_statements(card.number)
    assert player.text.endswith("1 card not seen yet:\n17")


def test_the_box_is_asked_about_once():
    player = Player()
    player.touch("cases", "Open case", "No", "back", "Campaign")
    assert "No cards" in player.names


def test_wrong_pins_bring_a_wait_that_a_restart_does_not_end():
    player = player_with({"owner.pin": "2468"})
    player.touch("gear", *[*"1111", "Done"] * 3, *"2468", "Done")
    assert player.scene == "PinPad"
    player = Player(Home(player.table.store, player.table.features.settings.now))
    player.touch("gear", *"2468", "Done")
    assert "Too many tries" in player.text
    player.wait(30)
    player.touch(*"2468", "Done")
    assert "Owner’s menu" in player.text
    player.touch("back", "gear")
    assert player.scene == "PinPad"


def test_a_pin_that_was_typed_and_left_is_not_there_for_a_guest():
    player = player_with({"owner.pin": "2468"})
    player.touch("gear", *"2468")
    player.wait(70)
    player.touch("Done")
    assert player.scene == "PinPad" and not player.app.view.is_owner


def test_with_a_pin_a_guest_changes_nothing_that_lasts():
    player = player_with({"owner.pin": "2468", "cafe.enabled": True})
    before = player.table.features.settings.now
    player.buzz(1)
    player.touch("sound", "cases", "Open case")
    assert "No cards" in player.names and player.app.speaker.volume == 0
    player.until(lambda: player.scene == "Attract", 200)
    assert player.app.speaker.volume > 0 and player.table.features.settings.now == before
    assert player.table.store.preference("owns_box") is None


def test_an_abandoned_game_is_cleared_after_a_warning_and_the_screen_dims():
    player = player_with({"cafe.enabled": True})
    player.buzz(1)
    start_pets(player)
    player.wait(310)
    assert player.scene == "StillThere"
    player.buzz(2)
    assert player.scene == "Racing"
    player.wait(335)
    assert (player.scene, player.state) == ("Attract", None)
    bright = sum(player.picture().get_at((400, 440))[:3])
    player.wait(300)
    assert sum(player.picture().get_at((400, 440))[:3]) < bright / 4
    player.tap_pet(1, "cat")
    assert player.scene == "Home"


def test_a_case_within_its_limits_is_never_abandoned():
    player = player_with({"cafe.enabled": True, "cafe.abandon_minutes": 1})
    player.buzz(1)
    start_case(player, "Open case", "dossier 12")
    player.wait(12 * 60 + 50)
    assert player.scene == "Solving"
    player.wait(45)
    assert player.scene == "Attract"


def test_a_case_left_with_its_stopwatch_stopped_is_abandoned_in_the_end():
    player = player_with({"cafe.enabled": True})
    player.buzz(1)
    start_case(player, "Open case", "dossier 1", cards="Just the clock")
    player.touch("Accuse!")
    player.wait(8 * 60)
    assert player.scene == "Naming"
    player.wait(6 * 60)
    assert player.scene == "Attract"


def test_at_home_a_game_waits_for_ever():
    player = start_pets(Player())
    player.wait(86_400)
    assert player.scene == "Racing"


def test_a_team_signs_the_leaderboard_and_the_owner_removes_the_name():
    player = start_case(Player(), "Campaign", "Normal")
    answer(player)
    player.touch("Next case")
    flip(player)
    answer(player, right=False)
    player.touch("Stop here", "Add our name", *"Rude", "Done")
    assert player.text.count("Rude") == 2
    player.touch("back", "Done", "gear", "Best scores", "today 1", "Remove the name")
    assert "Rude" not in player.text and "Detectives" in player.text


def test_the_self_test_names_a_stuck_buzzer_a_fault_and_its_remedy():
    player = Player()
    player.sim.rig.press(4)
    player.wait(1)
    player.app.go_home()
    player.wait(0.1)
    player.table.post(Fault(player.sim.clock(), "lamps", "No lamps.", "Check pin 17."))
    player.touch("gear", "Self-test")
    player.wait(6)
    player.tap_pet(2, "cat")
    assert "Stuck down: buzzer 4." in player.text and "good reads. Blue cat" in player.text
    player.touch("Lamps")
    assert "Check pin 17." in player.text


def test_a_buzzer_that_nobody_has_hit_for_ten_games_is_flagged():
    player = start_pets(player_with({"hardware.buzzers": True}))
    for _ in range(10):
        assert max(player.table.store.preference("games_since_hit", {"1": 0}).values()) < 10
        for _ in range(3):
            lose_a_round(player)
        player.touch("Who won?", "Rematch", "Start")
    player.app.go_home()
    player.wait(0.1)
    player.touch("gear", "Self-test")
    assert "buzzer 3, 4, 5, 6." in player.text
