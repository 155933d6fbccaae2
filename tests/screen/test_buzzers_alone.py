"""Everything can be done with buzzers and nothing else."""

import pytest

from culprit.devices.events import Press, Release
from culprit.screen.focus import Focus
from culprit.screen.menus.buzzer_typing import BuzzerPad
from tests.support.habits import start_case, start_pets
from tests.support.player import BuzzerPlayer, Player
from tests.support.sweeps import sweep
from tests.support.tours.every_scene import TOURS
from tests.support.tours.ladder import skip_unmasking
from tests.support.tours.party import choose_plainly


@pytest.mark.parametrize(("width", "height"), sweep([(800, 480), (480, 800)], quick=[(800, 480)]))
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.sweep
def test_a_buzzer_reaches_every_control_of_every_scene(tour, width, height):
    """At each stop a second pair of hands goes round with a buzzer, choosing nothing."""
    player, tried = Player(size=(width, height)), set()
    for stop in tour(player):
        app, now = player.app, player.sim.clock()
        stops, scene = app.canvas.stops, app.scene
        wanted = {control.name for control in app.canvas.controls if control.buzzer is None}
        if isinstance(scene, BuzzerPad):  # it spells with presses: tests/owning/test_typing.py
            continue
        # In these a press takes a seat, starts or guesses, which the games below cover.
        if (kind := (player.scene, *sorted(wanted))) in tried or stop.startswith(
            ("join-empty", "guessing", "youngest", "answering", "interrogation-speaks")
        ):
            continue
        tried.add(kind)
        focus, reached = scene.focus, set()
        for seat in getattr(player.state, "seats", None) or [1]:
            reached |= _round_of_the_ring(Focus(app), seat, stops, now, scene.sweeps)
        scene.focus = focus
        assert wanted - reached == set(), stop


def _round_of_the_ring(hands, seat, stops, now, sweeps):
    ringed = []
    if sweeps:
        hands.press(Press(now, seat))
        ringed = [hands.ringed(stops, now + tenth / 10) for tenth in range(150)]
    else:
        for _ in range(len(stops) + 1):
            hands.press(Press(now, seat))
            hands.release(Release(now + 0.1, seat))
            ringed.append(hands.ringed(stops, now))
    return {control.name for control in ringed if control}


def test_a_whole_game_of_who_did_it():
    player = BuzzerPlayer(reader=False)
    player.touch("pets")
    player.buzz(1, 2)
    choose_plainly(player)
    player.touch("more", "classic", "back", "Start", "Red")
    while player.scene != "Winners":
        if player.state.board.turn == 2:
            player.touch("fish", "cat")
            player.buzz(1)
        else:
            player.touch("cat")
        player.touch("cat")
        player.buzz(2)
        player.touch("cat")
        player.wait(3.5)
        player.touch(player.app.canvas.stops[0].name)
    assert "Red wins!" in player.text
    player.touch("Rematch")
    assert (player.scene, player.state.seats) == ("Joining", (1, 2))


def test_a_whole_hard_campaign():
    player = start_case(BuzzerPlayer(), "Campaign", "Hard")
    while True:
        player.touch(
            "Accuse!", *(f"suspect {seat}" for seat in player.state.current_case.culprits), "answer"
        )
        skip_unmasking(player)
        if player.state.over:
            break
        player.touch("Next case", "Flip!")
        player.wait(3.5)
    player.touch("Our rank")
    assert "Inspector" in player.text


def test_the_accusers_spotlight_shows_nothing_until_they_let_go():
    player = start_pets(Player(), way="always")
    player.tap_pet(1, "cat")
    player.sim.rig.press(1)
    player.wait(1.4)
    assert player.state.board.accused is None
    player.sim.rig.release(1)
    player.wait(0.05)
    assert player.state.board.accused == "hamster" and "Hamster" in player.spoken[-1]


def test_holding_the_winning_buzz_on_into_ones_turn_blames_nobody():
    player = start_pets(Player(), way="always")
    player.tap_pet(1, "cat")
    player.touch("fish")
    player.sim.rig.press(2)
    player.wait(0.5)
    player.tap_pet(2, "fish")
    player.wait(1)
    player.sim.rig.release(2)
    player.wait(0.1)
    assert (player.state.board.turn, player.state.board.accused) == (2, None)


def test_rivals_without_phones_give_no_guess_until_all_answer_at_once():
    player = start_case(Player(), "Compete", "dossier 4")
    player.buzz(1)
    player.wait(60)
    player.touch("statement 1", "close-up")
    player.buzz(1)
    assert [it.culprits for it in player.state.current_case.guesses] == [()]
    player.buzz(2)
    assert player.scene == "Answering"
    assert not any(card.text for card in player.app.view.play.state.cards)
    (culprit,) = player.state.current_case.culprits
    player.wait(3.2 + 0.8 * (culprit - 1))
    player.buzz(2, 1)
    assert [it.culprits for it in player.state.current_case.guesses] == [(culprit,)] * 2
    assert player.state.results[0].winner == 1 and player.state.results[0].seconds < 5
