"""The game's settings, its ways to play, and when robots move."""

import pytest

from culprit.games.pets import moves, robots
from culprit.games.pets.rules import deadline
from culprit.games.pets.state import JUST_TAP, NO_READER, Phase, Player, Way
from tests.games.pets.steps import CALLED, CAT, NO_BUZZERS, SPOKEN, Game, accusing, opening, racing

WITH_A_ROBOT = (1, 2, Player(3, 3, robot="gentle"))


def test_a_change_of_way_takes_up_the_turn_afresh_with_a_clear_pad():
    game = accusing(way=NO_BUZZERS).then(moves.Crowd())
    assert game.do(1, moves.SetWay(SPOKEN)) == []
    assert (game.board.phase, game.state.race.opened) == (Phase.RACING, game.at)
    assert game.do(moves.Buzz(2), 2) == ["claimed 2", "too-slow 2"]
    assert game.do(moves.Buzz(3), moves.Tap(3, "cat")) == ["claimed 3", "played 3 cat"]
    assert game.then(moves.SetWay(CALLED)).board.phase is Phase.ACCUSING
    assert opening().then(moves.SetWay(SPOKEN)).board.phase is Phase.OPENING


def test_a_mended_reader_brings_back_the_way_that_was_lost_with_it():
    game = racing(way=SPOKEN).then(moves.LoseReader(), moves.LoseReader())
    assert (game.state.way, game.state.race.opened) == (NO_READER, game.at)
    assert game.do(1, moves.RegainReader()) == []
    assert game.state == racing(way=SPOKEN).then(1, moves.RegainReader()).state
    assert (game.state.way, game.state.race.opened) == (SPOKEN, game.at)


def test_a_way_chosen_while_the_reader_was_lost_stays():
    game = opening().then(moves.LoseReader(), moves.SetWay(NO_READER), moves.RegainReader())
    assert game.state.way == NO_READER


@pytest.mark.parametrize("dismissal", [moves.Leave(6), moves.SetClassic(True)])
@pytest.mark.parametrize(("chosen", "back"), [((), JUST_TAP), ((moves.SetWay(SPOKEN),), SPOKEN)])
def test_the_table_calls_for_a_robot_and_stops_when_it_goes(chosen, back, dismissal):
    game = Game(way=JUST_TAP, hosted=True).then(*chosen, moves.AddRobots("fair"))
    assert not game.state.way.spoken and game.state.way.buzzers == back.buzzers
    assert game.then(dismissal).state.way == back


def test_otherwise_a_leaver_does_not_change_the_way():
    for game in (Game(), opening(hosted=True), Game(way=NO_READER, hosted=True)):
        way = game.state.way
        assert game.then(moves.Leave(3)).state.way == way


def test_the_rulebooks_game_has_no_robots_no_even_pace_and_one_crime():
    game = Game(WITH_A_ROBOT).then(moves.SetEven(True), moves.SetCrimes(("car", "mud")))
    assert game.then(moves.SetClassic(False)).state.even
    assert game.then(moves.SetClassic(True)).state == Game((1, 2), classic=True).state
    assert game.then(moves.SetEven(False)).state.classic
    assert game.then(moves.SetClassic(False)).state == Game((1, 2)).state
    game.do(moves.SetClassic(True), moves.SetEven(True))
    assert game.state == Game((1, 2), even=True).state


@pytest.mark.parametrize("move", [moves.SetEven(True), moves.SetClassic(True), moves.SetCrimes(())])
def test_the_kind_of_game_is_settled_before_it_begins(move):
    assert opening().refusal(move) == "not-now"


def test_crimes_come_round_in_turn_until_one_is_picked():
    game = Game().then(moves.SetCrimes(("car", "mud")))
    assert [game.state.crime_in(index) for index in range(3)] == ["car", "mud", "car"]
    game.do(moves.SetCrime("cake"), moves.SetEasy(True))
    assert game.state == Game(crime="cake", easy=True).state and game.state.crime_in(1) == "cake"


def test_a_robot_buzzes_and_blames_at_its_own_times_and_nobody_blames_for_it():
    game = racing(seats=WITH_A_ROBOT)
    buzzes, _ = robots.next_move(game.state)
    assert deadline(game.state) == buzzes
    assert game.do(buzzes + 1 - game.at) == ["played 3 fish"]
    assert game.refusal(CAT) == "not-now"
    blames, blame = robots.next_move(game.state)
    assert game.do(1.25) == [f"accused 3 {blame.pet}"]
    assert game.state.race.opened == blames == buzzes + 2


def test_a_robot_waits_for_a_claim_that_ends_before_its_buzz():
    game = accusing(seats=(1, Player(2, 2, "quick"), WITH_A_ROBOT[2])).then(CAT, moves.Buzz(2))
    assert game.do(1) == ["too-slow 2"]


def test_with_no_reader_the_blame_is_called_and_there_are_buzzers():
    assert Game().then(moves.SetWay(Way(True, False, reader=False))).state.way == NO_READER
