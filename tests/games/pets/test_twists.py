"""The twists, on the pure rules."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from culprit.games.pets import moves, rules, twists
from culprit.games.pets.moves import Buzz, Undo
from culprit.games.pets.state import NO_READER, NOBODY, PAD, RELEASE, SLAP, Phase, Race
from culprit.games.pets.twists import TWISTS
from culprit.games.pets.view import view_of
from culprit.games.seats import SCREEN
from tests.games.pets.steps import CAT, FISH, SPOKEN, accusing, all_of, card
from tests.games.pets.test_properties import any_move
from tests.support.modelled_players import FAMILY, Sitting
from tests.support.sweeps import sweep

NO_CATS = ((2, "cat"), (3, "cat"), (1, "cat"))
TWO_CARDS = ((2, "cat"), (1, "cat"))


def twisted(twist, pile=((1, "cat"),), way=NO_READER, **more):
    game = accusing(pile, way=way, hosted=True, release=RELEASE, twists=TWISTS, **more)
    game.state = replace(game.state, board=replace(game.board, twist=twist), race=Race(game.at))
    return game


@pytest.mark.parametrize(
    ("more", "twist"), [({}, "dark"), ({"classic": True}, ""), ({"way": SPOKEN}, "")]
)
def test_a_twist_follows_the_plain_round_of_a_party(more, twist):
    assert twisted("", NO_CATS, **more).then(CAT, 3).board.twist == twist


@pytest.mark.parametrize(("way", "go"), [(NO_READER, (Buzz(2),)), (PAD, card(2, "fish"))])
def test_going_for_the_dog_is_a_miss_and_the_pet_is_a_secret_until_it_leaves(way, go):
    game = twisted("dog", TWO_CARDS, way)
    assert game.do(FISH, 0.5, *go) == ["dog", "fell-for-dog 2"]
    assert "fish" not in repr(view_of(game.state, SCREEN, game.at))
    assert game.do(2) == ["accused 1 fish"]
    assert game.then(*go).board.pile == TWO_CARDS
    assert game.do(2.5, *go) == ["played 2 fish"]


def test_in_a_rush_the_table_blames_only_pets_that_are_held_and_ever_sooner():
    game, gaps = twisted("rush"), []
    assert game.refusal(FISH) == "not-now"
    while not game.board.rounds:
        gaps.append(rules.deadline(game.state) - game.at)
        game.do(gaps[-1] + 1e-6)
        if game.board.accused:
            game.do(1, Buzz(game.state.holders(game.board.accused)[0]))
    assert game.board.rounds[0].why == "last-hand"
    assert all(later <= sooner + 1e-5 for sooner, later in pairwise(gaps))
    assert gaps[-1] < gaps[0] / 2


def test_two_players_get_no_rush():
    state = twisted("", seats=(1, 2)).state
    assert twists.of_next_round(replace(state, twists=("rush", "dog"))) == "dog"


def test_the_robber_wins_with_three_points_and_nobody_takes_a_token():
    game = twisted("team", NO_CATS)
    assert game.do(CAT, FISH, 10) == ["robbed-by-blame 1 cat", "accused 1 fish", "robbed 1 fish"]
    assert game.do(FISH, 10)[-1] == "team-lost fish"
    assert [game.state.tokens(seat) for seat in (1, 2, 3)] == [0, 0, 0]
    assert (game.board.phase, game.board.rounds[0].guilty) == (Phase.OPENING, NOBODY)


def test_the_team_wins_at_its_goal_and_one_undo_takes_that_back():
    pile = (*all_of(2, but="fish"), *all_of(3)[:2], *all_of(1)[:4])
    game = twisted("team", pile).then(FISH, 0.5)
    assert game.do(Buzz(2)) == ["played 2 fish", "team-won fish"]
    assert (game.then(Undo()).board.pile, game.board.accused) == (pile, "fish")


def test_the_robber_waits_for_a_proof():
    game = twisted("team", way=replace(SLAP, slap=False)).then(FISH, 1, Buzz(2))
    assert twists.robber_arrives(game.state) is None


@pytest.mark.parametrize("twist", TWISTS)
def test_robots_and_the_even_pace_play_every_twist_and_nobody_waits_long(twist):
    setup = [moves.SetEven(True), moves.AddRobots("fair")]
    sitting = Sitting({1: FAMILY[4]}, setup, Random(1), (twist, "dark"))
    rounds = sitting.game.board.rounds
    assert all(len({seat for seat, _ in it.pile}) == 3 for it in rounds[:3])
    assert max(sitting.idle) < 11


@pytest.mark.parametrize("seed", sweep(range(40), quick=range(4)))
@pytest.mark.sweep
def test_any_moves_in_any_twist_lead_to_an_end(seed):
    rng = Random(seed)
    game = twisted(TWISTS[seed % 4], way=rng.choice((SLAP, PAD)), seed=seed, even=seed % 3 == 0)
    state, at = game.state, game.at
    for _ in range(60_000):
        at += rng.expovariate(2)
        state, _ = rules.apply(state, any_move(rng, state, disruptive=seed % 8 > 3), at)
        view = view_of(state, SCREEN, at)
        assert len(set(state.board.pile)) == len(state.board.pile)
        assert not view.accused or view.drumroll or state.holders(view.accused)
        if view.winners:
            return
    pytest.fail("the game never ended")
