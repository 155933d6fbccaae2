"""Buzz and slap on the screen: its defaults, its teaching, and what a family sees and hears."""

import pytest

from culprit.api.party import Stand
from culprit.assembly import Home
from culprit.games.pets.cards import PETS
from culprit.games.pets.state import JUST_TAP, NO_READER, PAD, SLAP
from culprit.screen.drawing.canvas import Line
from culprit.screen.pets.racing import SWEEP_DELAY_SECONDS, Racing
from tests.support.habits import lose_a_round, player_with, start_pets
from tests.support.player import Player
from tests.support.tours.party import choose_plainly, take_face
from tests.support.tours.race import RELEASE_2_CHOICES, blame, play_on, win_race

READER = {"hardware.reader": "rc522"}


@pytest.mark.parametrize(
    ("settings", "way"),
    [(READER, PAD), (READER | {"hardware.buzzers": True}, SLAP), ({}, SLAP)],
    ids=["a reader alone", "wired buzzers", "the simulator"],
)
def test_the_table_picks_the_way_by_its_hardware(settings, way):
    player = player_with(settings)
    player.touch("pets")
    assert player.state.way == way


def test_the_join_screen_has_the_seats_start_and_one_way_to_the_rest():
    player = Player()
    player.touch("pets")
    player.buzz(1, 2, 3, 4)
    seats = [name for name in player.names if name.startswith(("seat", "join"))]
    assert len(seats) == 6 and {*player.names} - {*seats} == {"back", "Start", "more"}


@pytest.mark.parametrize(("answer", "way"), [("As before", JUST_TAP), ("Try it", SLAP)])
def test_a_table_that_remembers_just_tap_is_offered_the_new_way_once(answer, way):
    home = Home()
    player = Player(home)
    player.table.features.remember_choices("pets", RELEASE_2_CHOICES)
    player.touch("pets")
    assert player.state.way == JUST_TAP
    player.touch(answer, "back")
    player.restart(home)
    player.touch("pets")
    assert (player.scene, player.state.way, player.state.even) == ("Joining", way, False)
    assert player.app.scene.game.will_practise == (way == SLAP)


def test_any_other_remembered_way_is_kept_with_no_question():
    player = Player()
    way = {"spoken": False, "buzzers": True, "reader": False}
    player.table.features.remember_choices("pets", RELEASE_2_CHOICES | {"way": way})
    player.touch("pets")
    assert (player.scene, player.state.way) == ("Joining", NO_READER)


@pytest.mark.parametrize("way", ["slap", "never", "pad, aloud"])
def test_the_youngest_starts_with_the_card_that_she_taps(way):
    player = Player()
    player.touch("pets")
    player.buzz(1, 2, 3)
    choose_plainly(player, way)
    player.touch("Start")
    player.tap_pet(3, "turtle")
    assert (player.state.youngest, player.state.board.pile) == (3, ((3, "turtle"),))


@pytest.mark.parametrize("command", ["leave", Stand.tag])
def test_whoever_leaves_is_named(command):
    player = Player()
    player.touch("pets")
    player.buzz(1, 2, 3)
    take_face(player, 2, "owl", "Dad")
    player.send(command, 2)
    assert "Dad has left the game" in player.text


def hears_out(player):
    player.wait(0.2)
    player.until(lambda: player.app.narrator.is_done)


def test_a_newcomer_is_told_each_step_and_is_in_a_race_within_30_seconds():
    """Nobody acts until the table has said all that it has to say."""
    player = Player()
    player.until(lambda: player.scene == "Attract", 200)
    began = player.sim.clock()
    for step in (1, "pets", (1, 2, 3, 4), "Start", 3, "cat"):
        if isinstance(step, str):
            player.touch(step)
        else:
            player.buzz(*step if isinstance(step, tuple) else [step])
        hears_out(player)
    player.touch("fish")
    assert player.state.board.accused == "fish"
    assert player.sim.clock() - began < 30, player.spoken
    hears_out(player)
    assert player.spoken[-2:] == [
        "Fish, did you do it?",
        "Find that card, buzz, and slap it on the pile!",
    ]


def test_the_table_leads_the_chant_only_in_practice_and_practises_only_once():
    player = Player()
    player.touch("pets")
    player.buzz(1, 2, 3)
    player.touch("Start", "Red", "cat")
    hears_out(player)
    assert "It wasn’t my cat!" in player.spoken
    for pet in ("fish", "rabbit", "turtle"):
        player.touch(pet)
        win_race(player)
    player.until(lambda: player.scene == "Racing")
    assert "Three poops end the game. Whoever has the fewest wins!" in player.spoken
    player.spoken.clear()
    player.touch("cat")
    hears_out(player)
    assert "wasn’t my cat" in player.text and not any("wasn’t" in it for it in player.spoken)
    player.touch("pause", "Leave the game", "Yes", "pets", "Start")
    assert (player.scene, player.state.board.twist) == ("Racing", "")


@pytest.mark.parametrize("lingers", [False, True])
def test_the_next_round_comes_within_six_seconds_unless_somebody_lingers(lingers):
    player = start_pets(Player(), (1, 2, 3), "slap")
    player.touch("cat")
    play_on(player, "cat")
    player.touch(*["linger"] * lingers)
    player.wait(5.8)
    assert ("Next round" in player.names, "cat" in player.names) == (lingers, not lingers)


def test_whoever_is_caught_hears_so_and_not_the_call_again():
    player = start_pets(Player(), (1, 2, 3), "slap")
    player.touch("cat")
    while not player.state.race.claim:
        pet = blame(player)
        player.wait(3)
        player.buzz(seat := player.state.holders(pet)[0])
    player.wait(1.6)
    player.tap_pet(seat, pet)
    hears_out(player)
    assert player.spoken[-2] == "Prove it!" and player.spoken[-1].startswith("Caught,")


def test_a_head_start_is_always_explained_and_twice_aloud():
    player = start_pets(Player(), (1, 2, 3, 4), "never")
    player.send("set-pace", 3, "child")
    player.touch("cat")
    for _ in range(3):
        player.touch("fish")
        player.buzz(2, 3, 4)
        assert "A head start beat you, Blue. Take your card back." in player.text
        hears_out(player)
        player.send("undo")
        player.send("undo")
    assert sum("head start" in it for it in player.spoken) == 2


def test_only_the_last_hand_is_told_to_search():
    player = start_pets(Player(), (1, 2), "never")
    player.touch("cat", "cat")
    player.buzz(2)
    player.touch("cat")
    assert "Red, search your hand!" in player.text


def test_a_buzzer_alone_picks_a_pet_in_under_two_seconds_on_average():
    taken = []
    for pet in PETS:
        player = start_pets(Player(), way="never")
        player.touch("cat")
        began = player.sim.clock()
        player.sim.rig.press(1)
        player.wait(SWEEP_DELAY_SECONDS + (PETS.index(pet) + 0.7) * Racing.sweep_step)
        player.sim.rig.release(1)
        player.until(lambda player=player: player.state.board.accused)
        assert player.state.board.accused == pet
        taken.append(player.sim.clock() - began)
    assert sum(taken) / len(taken) < 2


def test_on_a_flat_screen_the_instruction_and_the_call_face_every_side():
    player = start_pets(player_with({"screen.flat": True}), way="slap")
    for pet, word in (("cat", "blame"), ("fish", "Fish")):
        player.touch(pet)
        lines = [it for it, _ in player.app.canvas.shapes if isinstance(it, Line)]
        assert {it.turn for it in lines if word in it.text} == {0, 90, 180, 270}


def test_a_spoken_game_has_no_twists():
    player = start_pets(Player())
    lose_a_round(player)
    assert player.state.board.twist == ""
