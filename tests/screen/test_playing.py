"""Both games, played on the screen."""

from itertools import pairwise

import pygame
import pytest

from culprit.decks.stock import house_cases
from culprit.devices.events import Fault, Recovered
from culprit.screen.drawing.canvas import Art
from culprit.screen.pets.racing import Racing
from culprit.sim import stickers
from tests.support.habits import answer, flip, lose_a_round, player_with, start_case, start_pets
from tests.support.player import Player
from tests.support.tours.ladder import skip_unmasking
from tests.support.tours.party import choose_plainly


def arts(player):
    return [kind.name for kind, _ in player.app.canvas.shapes if isinstance(kind, Art)]


def test_a_player_joins_by_buzzing_and_takes_the_colour_of_the_card_they_tap():
    player = Player()
    player.touch("pets")
    player.buzz(2, 5)
    player.tap_pet(2, "cat")
    assert [(it.seat, it.colour) for it in player.state.players] == [(2, 5), (5, 2)]
    assert player.heard[-3:] == ["seat-2", "seat-5", "accept"]


def test_buzz_and_slap_is_offered_first_wherever_there_is_a_reader():
    with_reader, without = Player(), Player(reader=False)
    with_reader.touch("pets")
    without.touch("pets")
    assert with_reader.state.way.slap and not without.state.way.reader


def test_the_screen_never_shows_which_pets_are_gone_unless_the_game_is_easy():
    pictures = []
    for gone in ("cat", "fish"):
        player = start_pets(Player())
        player.tap_pet(1, gone)
        for seat, pet in ((2, "turtle"), (1, "rabbit"), (2, "parrot")):
            player.buzz(seat)
            player.tap_pet(seat, pet)
        pictures.append(player.app.canvas.shapes)
    assert pictures[0] == pictures[1]
    player = Player()
    player.touch("pets")
    player.buzz(1, 2)
    choose_plainly(player, "pad, aloud")
    player.touch("more", "easy", "back", "Start", "Red")
    player.tap_pet(1, "cat")
    player.tap_pet(2, "fish")
    assert arts(player).count("cross") == 1


def test_the_drumroll_hides_the_token_and_a_racing_card_opens_no_round():
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    player.buzz(2)
    player.tap_pet(2, "cat")
    player.touch("cat")
    player.tap_pet(2, "fish")
    assert "token" not in arts(player) and player.state.board.pile == ()
    player.wait(3)
    assert player.heard[-2:] == ["drumroll", "poop"]
    player.wait(2)
    assert arts(player).count("turtle") == 2  # both hands are shown


def test_a_player_joins_between_rounds_but_not_during_one():
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    player.buzz(4)
    assert "can join after this round" in player.text
    player.send("undo")
    lose_a_round(player)
    player.buzz(4)
    assert player.state.seats == (1, 2, 4)


def test_a_pause_stops_the_claims_clock():
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    player.buzz(2)
    player.touch("pause")
    player.wait(60)
    player.touch("Go on")
    player.tap_pet(2, "fish")
    assert player.state.board.pile == ((1, "cat"), (2, "fish"))


def test_after_ten_seconds_the_table_offers_to_show_who_holds_the_pet():
    player = start_pets(Player(), way="always")
    player.tap_pet(1, "cat")
    player.touch("fish")
    player.wait(9.5)
    assert "Who has it?" not in player.names
    player.wait(0.6)
    player.touch("Who has it?")
    assert arts(player).count("fish") == 2


def test_lamps_show_who_may_race_who_won_and_who_is_locked_out():
    player = start_pets(Player(), (1, 2, 3, 4))
    player.tap_pet(1, "cat")
    assert [seat for seat in range(1, 7) if player.sim.rig.lamp(seat)] == [2, 3, 4]
    player.buzz(2, 3)
    player.tap_pet(2, "cat")
    player.buzz(1, 3)
    player.tap_pet(1, "cat")
    assert player.table.referee.needs(player.app.now).lamps == {1: "blip", 3: "flash", 4: "on"}


def test_when_the_reader_fails_the_game_goes_on_by_touch_and_comes_back():
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    player.table.post(Fault(player.sim.clock(), "reader", "It is silent.", "Check its leads."))
    player.wait(0.1)
    assert "Play on by touch." in player.text
    player.touch("fish", "buzz 2")
    assert player.state.board.pile == ((1, "cat"), (2, "fish"))
    player.table.post(Recovered(player.sim.clock(), "reader"))
    player.wait(0.1)
    player.buzz(1)
    player.tap_pet(1, "turtle")
    assert len(player.state.board.pile) == 3 and "warning" not in player.names


def test_an_unknown_tag_gets_a_friendly_line():
    player = start_pets(Player())
    before = player.state
    player.tap(stickers.BLANK)
    assert "doesn’t know that card" in player.text and player.state == before


def test_a_fault_in_a_scene_never_costs_the_game(monkeypatch, caplog):
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    player.faults_allowed, before = True, player.state
    for _ in range(4):
        with monkeypatch.context() as patch:
            patch.setattr(Racing, "draw", lambda self, c: 1 / 0)
            player.buzz(6)
        player.touch("Go on")
        assert (player.scene, player.state) == ("Racing", before)
    assert "ZeroDivisionError" in caplog.text


def test_the_table_says_which_cards_to_fetch_and_names_a_wrong_one():
    player = start_case(Player(), "Open case", "dossier 1", "Draw a case", cards="House cards")
    cards = house_cases(1)[player.state.current_case.number - 1]
    assert "Fetch cards {}, {}, {}.".format(*cards) in player.text
    player.tap_statements(cards[1])
    assert f"Panther needs card {cards[0]}" in player.text
    player.tap_statements(*cards)
    sentence = player.state.current_case.cards[0].text
    assert sentence not in player.text
    flip(player)
    assert sentence in player.text
    player.touch("pause")
    assert sentence not in player.text


def test_a_drawn_case_is_one_not_yet_played_and_then_a_fresh_one():
    player = Player()
    for case in range(1, 100):
        player.table.store.results.mark_played("house", 1, case)
    start_case(player, "Open case", "dossier 1")
    assert player.state.current_case.number == 100
    answer(player)
    player.touch("Next case")
    flip(player)
    assert player.state.current_case.number is None and player.state.current_case.culprits


def test_the_stopwatch_stops_at_accuse_and_runs_on_if_nobody_is_named():
    player = start_case(Player(), "Open case", "dossier 1")
    player.wait(115)
    player.touch("Accuse!")
    player.wait(7)
    assert "1:55" in player.text
    player.wait(3)
    assert player.scene == "Solving" and "2:05" in player.text and "limit" in player.heard


def test_the_hint_that_loses_the_case_must_be_asked_for_twice():
    player = start_case(Player(), "Open case", "dossier 3")
    while "loses the case" not in player.text:
        player.touch("Hint")
    assert player.scene == "Solving"
    player.touch("Hint")
    skip_unmasking(player)
    assert "Out of hints" in player.text


def test_a_wrong_answer_is_explained_before_the_proof():
    player = start_case(Player(), "Open case", "dossier 1")
    answer(player, right=False)
    named = player.state.suspects[player.state.results[0].answer[0] - 1].name
    player.touch("Why?")
    first = player.text
    assert f"If {named} did it" in first
    player.touch("Next", "Back")
    assert player.text == first
    player.touch("How?")
    assert f"Suppose {named} did it" in player.text
    player.touch("back")
    assert player.text == first


def test_an_open_case_may_be_played_with_no_clock():
    player = start_case(Player(), "Open case", "clock", "dossier 1")
    player.wait(1000)
    assert "star" not in arts(player) and "limit" not in player.heard


def test_the_box_with_no_stickers_is_judged_by_its_players():
    player = start_case(Player(reader=False), "Campaign", "Normal", cards="Just the clock")
    player.wait(130)
    player.touch("Accuse!")
    player.wait(60)
    player.touch("Right")
    assert (player.state.results[0].stars, player.state.score) == (2, 2)


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_picture_and_touch_turn_together(rotate):
    size = (800, 480) if rotate == 180 else (480, 800)
    turned, upright = player_with({"screen.rotate": rotate}, size=size), Player()
    for player in (turned, upright):
        start_pets(player)
    expected = pygame.transform.rotate(upright.picture(), -rotate)
    same = pygame.mask.from_threshold(turned.picture(), 0, (40, 40, 40), expected).count()
    assert same > 0.999 * 800 * 480


def test_with_less_motion_a_round_end_asks_for_no_frames_between_its_two_pictures():
    frames = {}
    for less in (False, True):
        player = start_pets(player_with({"screen.less_motion": less}))
        painted = []
        player.app.paint = lambda canvas, painted=painted: painted.append(tuple(canvas.shapes))
        lose_a_round(player)
        player.wait(2)
        frames[less] = len(set(painted))
    assert frames[True] * 2 < frames[False]


def test_the_winners_seat_flashes_at_most_three_times_a_second():
    player = start_pets(Player())
    player.tap_pet(1, "cat")
    player.buzz(2)
    corner = player.control("buzz 2").box.inset(9)
    colours = []
    for _ in range(50):
        player.wait(0.02)
        colours.append(
            tuple(player.picture().get_at((int(corner.x + corner.w), int(corner.y + corner.h - 8))))
        )
    changes = sum(one != other for one, other in pairwise(colours))
    assert 2 <= changes <= 6
