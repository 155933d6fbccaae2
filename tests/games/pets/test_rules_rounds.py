"""Turns, tokens, undoing and the even pace."""

import pytest
from msgspec.structs import replace

from culprit.games.pets import even
from culprit.games.pets.moves import Accuse, Buzz, Crowd, EndDrumroll, Join, Open, Tap, Undo
from culprit.games.pets.rounds import drumroll_ends
from culprit.games.pets.state import NO_READER, Board, Phase, Player, Round
from tests.games.pets.steps import (
    CAT,
    FISH,
    HOUSE,
    SPOKEN,
    accusing,
    all_of,
    card,
    lost_by,
    opening,
    racing,
)

NO_CATS = ((2, "cat"), (3, "cat"), (1, "fish"))
ONE_HAND = (*all_of(3), *all_of(1))
ROBOT = Player(3, 3, robot="fair")


def test_a_card_passes_the_turn_and_a_blame_opens_the_race():
    game = opening()
    assert game.refusal(CAT) == "no-accusation-now"
    assert game.do(1, *card(1, "cat")) == ["played 1 cat"]
    assert game.board == Board(Phase.ACCUSING, 1, ((1, "cat"),))
    assert game.do(1, FISH) == ["accused 1 fish"]
    assert (game.board.phase, game.state.race.opened) == (Phase.RACING, game.at)
    assert game.refusal(CAT) == "no-accusation-now"
    game.do(Buzz(3), *card(3, "fish"))
    assert game.board == Board(Phase.ACCUSING, 3, ((1, "cat"), (3, "fish")))


def test_spoken_a_card_opens_the_race_and_picking_the_pet_keeps_the_claim():
    game = opening(way=SPOKEN).then(*card(1, "cat"))
    assert game.do(Buzz(2), FISH, Tap(2, "fish")) == [
        "claimed 2",
        "accused 1 fish",
        "played 2 fish",
    ]


def test_the_opening_card_is_picked_on_screen_only_with_no_reader():
    assert opening().refusal(Open("cat")) == "not-now"
    game = opening(way=NO_READER)
    assert game.do(Open("cat")) == ["played 1 cat"] and game.state.race.opened == game.at
    assert game.refusal(Open("fish")) == "not-now"


def test_a_blame_that_no_other_player_can_answer_takes_a_token_after_the_drumroll():
    game = accusing(NO_CATS)
    assert game.do(CAT) == ["drumroll cat"]
    ended = Round(1, "unanswered", "cat", NO_CATS, (1, 2, 3), game.at)
    assert game.board == Board(Phase.OPENING, 1, rounds=(ended,))
    assert game.do(Buzz(2), Tap(1, "cat"), Crowd(), 2.75) == []
    assert game.refusal(Undo()) == game.refusal(Join(4)) == "not-now"
    assert game.do(0.25) == ["unanswered 1 cat"] and drumroll_ends(game.state) is None
    assert game.do(EndDrumroll(), Tap(1, "cat")) == ["played 1 cat"]


@pytest.mark.parametrize(
    ("pet", "said"), [("fish", "last-hand 2 fish"), ("cat", "unanswered 1 cat")]
)
def test_the_last_hand_takes_the_token_only_if_the_blame_is_passed(pet, said):
    game = accusing(((2, "cat"), *ONE_HAND))
    assert game.do(Accuse(pet), 3) == [f"drumroll {pet}", said]


def test_spoken_the_last_hands_card_needs_no_buzz_and_wins_no_race():
    game = accusing(ONE_HAND, way=SPOKEN, hosted=True)
    assert game.do(Tap(2, "cat")) == ["last-hand 2 cat"]  # with no drumroll
    assert (game.board.buzzes, game.state.finish) == ({}, None)


@pytest.mark.parametrize(("others", "winners"), [((), (2, 3)), ((2,), (3,))])
def test_the_third_token_ends_the_game_and_the_fewest_share_the_win(others, winners):
    game = accusing(NO_CATS, rounds=lost_by(1, *others)).then(CAT, 3)
    assert game.state.winners is None
    game = accusing(NO_CATS, rounds=game.board.rounds).then(CAT)
    assert game.do(EndDrumroll()) == ["unanswered 1 cat", "over"]
    assert game.state.winners == winners
    assert game.refusal(Buzz(2)) == "game-over"
    assert game.do(Undo()) == ["undone"] and game.state.tokens(1) == 2


@pytest.mark.parametrize(
    ("rule", "youngest", "starter"),
    [("taker", 2, 1), ("youngest", 2, 2), ("youngest", 5, 1), ("next", 2, 3)],
)
def test_the_house_says_who_opens_the_next_round(rule, youngest, starter):
    game = accusing(NO_CATS, house=replace(HOUSE, next_starter=rule), youngest=youngest)
    assert game.then(CAT).board.turn == starter


def test_a_robots_token_leaves_the_opening_to_the_next_person():
    game = accusing((*all_of(2), *all_of(1)), seats=(1, 2, ROBOT)).then(CAT)
    assert (game.state.tokens(3), game.board.turn) == (1, 1)


def test_an_undo_goes_back_one_step_revives_buzzers_and_runs_the_race_afresh():
    game = racing()
    board = game.board
    game.do(Buzz(2), *card(2, "cat"), Buzz(3), *card(3, "fish"))
    assert game.do(1, Undo()) == ["undone"]
    assert (game.board, game.state.race.opened) == (board, game.at)
    assert game.state.players == racing().state.players
    assert game.then(Buzz(2), Undo()).state.race.claim is None
    assert game.board == accusing().board
    assert game.refusal(Undo()) == "nothing-to-undo"


def test_undoing_stops_at_the_start_of_the_round_just_ended():
    game = opening((1, 2), way=NO_READER)
    for _ in range(2):
        game.do(Open("fish"), CAT, Buzz(2), CAT, Buzz(1), CAT, 3)
    assert game.do(*[Undo()] * 7) == [*["undone"] * 6, "nothing-to-undo"]
    assert (game.board.phase, len(game.board.rounds)) == (Phase.OPENING, 1)


def test_at_the_even_pace_each_token_behind_gives_two_second_chances_a_round():
    pile = (*all_of(2, but="fish"), *all_of(3, but="fish"), (1, "cat"))
    game = accusing(pile, rounds=lost_by(1, 1, 2, 3), even=True)
    assert game.do(CAT) == ["spared 1 cat"] and game.state.race.opened == game.at
    assert game.refusal(CAT) == "ruled-out 1 cat"
    assert game.do(Accuse("parrot")) == ["spared 1 parrot"]
    assert game.board.ruled_out == ("cat", "parrot")
    assert game.do(Accuse("rabbit")) == ["drumroll rabbit"]


def test_a_pet_is_ruled_out_for_one_turn():
    game = accusing(NO_CATS, rounds=lost_by(1), even=True, way=NO_READER)
    assert game.then(CAT, FISH, Buzz(2)).do(CAT) == ["accused 2 cat"]


def test_there_is_no_second_chance_for_a_robot_at_the_plain_pace_or_with_nobody_to_blame():
    assert even.second_chances(opening((1, 2, ROBOT), lost_by(3), even=True).state, 3) == 0
    assert accusing(NO_CATS, rounds=lost_by(1)).do(CAT) == ["drumroll cat"]
    pile = (*all_of(2), *all_of(3), (1, "cat"))
    assert accusing(pile, rounds=lost_by(1), even=True).do(CAT) == ["drumroll cat"]


@pytest.mark.parametrize(
    ("buzzes", "takers", "starts"),
    [
        ({}, (1,), {1: 0.6, 2: 0, 3: 0}),
        ({}, (1, 1, 1, 2), {1: 1.5, 2: 0.6, 3: 0}),
        ({1: (0.5,), 2: (0.6, 0.834, 5)}, (1,), {1: 0.17, 2: 0, 3: 0}),
        ({1: (0.5,), 2: (0.75,), 5: (9,)}, (2,), {1: 0, 2: 0.93, 3: 0.33}),
    ],
)
def test_head_starts_follow_the_usual_buzz_and_the_tokens(buzzes, takers, starts):
    first, *rest = lost_by(*takers)
    assert even.adapted(opening().state, (replace(first, buzzes=buzzes), *rest)) == starts


def test_a_robot_gets_no_head_start():
    assert even.adapted(opening((1, 2, ROBOT)).state, lost_by(3)) == {1: 0, 2: 0}


def test_the_even_pace_begins_from_the_last_game_and_then_follows_this_one():
    seats = (1, Player(2, 2, "child"), Player(3, 3, "child", head_start=0.25))

    def starts(game):
        return [game.state.head_start(seat) for seat in game.state.seats]

    assert starts(opening(seats)) == [0, 0.75, 0.75]
    assert starts(opening(seats, even=True)) == [0, 0.75, 0.25]
    assert starts(opening(seats, lost_by(1), even=True)) == [0, 0.75, 0.25]
    game = accusing(NO_CATS, seats, lost_by(2, 2), even=True).then(CAT)
    assert starts(game) == [0.6, 1.2, 0]


def test_a_round_keeps_its_winning_buzzes():
    game = accusing(seats=(1, 2), way=NO_READER).then(CAT, 1, Buzz(2), CAT)
    assert (game.board.rounds[0].buzzes, game.board.buzzes) == ({2: (1,)}, {})
