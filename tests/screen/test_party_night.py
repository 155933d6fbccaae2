"""Who Did It? as a party, and the players' own scenes."""

import pygame

from culprit.api.scores import ShowBoards
from culprit.assembly import Home
from culprit.screen.drawing.canvas import Art
from culprit.screen.keyboard import Keyboard
from tests.support.habits import answer, flip, lose_a_round, player_with, start_case, start_pets
from tests.support.player import Player
from tests.support.tours.party import choose_plainly, play_round, take_face


def arts(player):
    return [kind.name for kind, _ in player.app.canvas.shapes if isinstance(kind, Art)]


def family(player):
    player.touch("pets")
    player.buzz(1, 2, 3)
    take_face(player, 2, "owl", "Zoé Müller")
    choose_plainly(player, "never")
    player.touch("more", "pace", "pace 2", "Done", "seat 2", "Colour", "Purple", "Start")
    player.buzz(3)
    return player


def test_whoever_buzzes_as_the_youngest_starts():
    player = family(Player())
    assert (player.scene, player.state.board.turn) == ("Racing", 3)


def test_same_as_last_time_takes_two_touches_even_after_a_restart():
    home = Home()
    before = family(Player(home))
    before.touch("pause", "Leave the game", "Yes")
    player = Player(home)
    player.touch("pets", "Start")
    game, zoe = player.state, player.state.player(2)
    assert (player.scene, game.seats, game.board.turn) == ("Racing", (1, 2, 3), 3)
    assert (zoe.colour, zoe.pace, game.way.reader) == (5, "child", False)
    assert "face-owl" in arts(player)


def test_a_known_player_brings_colour_and_pace_to_another_seat_and_is_called_by_name():
    player = family(Player())
    play_round(player)
    player.touch("pause", "Leave the game", "Yes", "pets", "more", "clear", "Yes")
    player.buzz(4, 1)
    player.touch("seat 4", "Zoé Müller", "Start", "Red", "cat")
    player.wait(2.5)
    player.buzz(4)
    assert (player.state.player(4).colour, player.state.player(4).pace) == (5, "child")
    assert "Too soon, Zoé Müller!" in player.text


def test_the_table_asks_whether_a_leaver_is_back():
    for reply, name, pace in (("That’s me", "Zoé Müller", "child"), ("Someone new", "", "normal")):
        player = family(Player())
        play_round(player)
        player.touch("pause", "Players", "player 2", "Leave", "Yes")
        player.buzz(2)
        player.touch(reply)
        assert (player.app.view.party.member(2).name, player.state.player(2).pace) == (name, pace)


def test_a_pace_is_changed_in_mid_round():
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    player.touch("pause", "Players", "player 2", "pace 2")
    assert player.state.player(2).pace == "child" and "Relaxed" in player.text


def test_each_round_has_a_new_crime_which_is_told_once():
    player = start_pets(Player())
    for _ in range(2):
        lose_a_round(player)
        player.wait(15)
    crimes = [line for line in player.spoken if line.endswith("Whose pet was it?")]
    assert len(crimes) == len(set(crimes)) == 3


def test_the_rulebooks_game_is_one_touch_away():
    player = Player()
    player.touch("pets")
    player.buzz(1, 2)
    player.touch("more", "robots", "Clever", "more", "practice", "classic", "back", "Start", "Red")
    player.tap_pet(1, "cat")
    game = player.state
    assert (game.robots, game.even, game.crimes, game.way.spoken) == ((), False, (), False)
    assert "wasn’t" not in player.text and "wasn’t" not in player.spoken[-1]


def test_in_we_say_it_the_prompt_follows_the_buzz():
    player = start_pets(Player(), (1, 3))
    player.tap_pet(1, "cat")
    player.buzz(3)
    assert "Green, tap your card!" in player.text and "blame a pet" not in player.text


def test_one_child_starts_a_game_against_robots():
    player = Player(reader=False)
    player.touch("pets")
    player.buzz(2)
    player.touch("more", "practice", "back", "Start", "Sleepy", "Start", "cat", "fish")
    player.until(lambda: "Robot is thinking" in player.text)
    assert not {"cat", "fish"} & set(player.names)


def test_with_less_motion_nothing_moves():
    player = family(player_with({"screen.less_motion": True}))
    while not player.state.winners:
        play_round(player)
        first = player.app.canvas.shapes
        player.wait(0.5)
        player.app.touched()
        assert player.app.canvas.shapes == first
        player.touch("Who won?" if player.state.winners else "Next round")
    first = player.app.canvas.shapes
    player.wait(3)
    player.app.touched()
    assert player.app.canvas.shapes == first and player.scene == "Winners"


def test_a_cafe_teams_own_name_waits_for_the_owner():
    player = start_case(Player(), "Campaign", "Normal")
    player.set("cafe.enabled", True)
    answer(player)
    player.touch("Next case")
    flip(player)
    answer(player, right=False)
    player.touch("Stop here", "Add our name", "My own", *"Rude", "Done")

    def board():
        return [it.name for it in player.app.ask(ShowBoards())["ever"]]

    (waiting,) = player.send("list-waiting-names").value
    assert board() == [""] and (waiting.name, waiting.of) == ("Rude", "team")
    player.send("judge-name", waiting.key, True)
    assert board() == ["Rude"]


def test_a_name_may_come_from_an_input_method_and_a_key_types_only_once():
    player = Player()
    player.touch("pets", "join 1", "seat 1", "Name")
    keyboard = Keyboard(player.app, player.table, print, print)
    keyboard.key_down(pygame.Event(pygame.KEYDOWN, key=0, scancode=0, mod=0, unicode="É"))
    keyboard.text_input("É")
    keyboard.text_input("üß")
    assert player.app.scene.typed == "Éüß"
