"""Random games of Who Did It?, on the pure rules."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from culprit.games.pets import moves
from culprit.games.pets.cards import PETS
from culprit.games.pets.events import event_of
from culprit.games.pets.rules import apply
from culprit.games.pets.state import NO_READER, PACES, SLAP, HouseRules, PetsState, Phase, Way
from culprit.games.seats import SEATS
from culprit.settings.model import Pets
from culprit.text.catalogue import english

HOUSE = HouseRules(*(getattr(Pets(), rule) for rule in HouseRules.__struct_fields__))
WAYS = [Way(spoken, buzzers) for spoken in (False, True) for buzzers in (False, True)] + [
    NO_READER,
    SLAP,
]


def begun(seats, way, house=HOUSE):
    game = PetsState(house, way)
    for move in (*map(moves.Join, seats), moves.Begin(seats[0])):
        game, _ = apply(game, move, 0.0)
    return game


def any_move(rng, game, disruptive):
    seat, pet = rng.choice(SEATS), rng.choice(PETS)
    claim = game.race.claim
    colour = game.player(claim.seat).colour if claim and rng.random() < 0.7 else seat
    card = game.board.accused if game.board.accused and rng.random() < 0.7 else pet
    usual = [
        moves.Buzz(seat),
        moves.Tap(colour, card),
        moves.Lift(),
        moves.Accuse(pet),
        moves.Open(pet),
    ]
    rare = [
        moves.Crowd(),
        moves.Cover(),
        moves.Tick(),
        moves.ShowHolders(),
        moves.SetPace(seat, rng.choice(PACES)),
    ]
    if disruptive:
        rare += [
            moves.Undo(),
            moves.SetWay(rng.choice(WAYS)),
            moves.SetColour(seat, rng.choice(SEATS)),
        ]
        rare += [moves.Leave(seat)] * (rng.random() < 0.1)
    return rng.choice(rare if rng.random() < 0.15 else usual)


@pytest.mark.sweep
@given(st.integers(0, 2**32), st.integers(2, 6), st.sampled_from(WAYS), st.booleans())
def test_a_random_game_ends_loses_no_card_and_needs_at_most_13_tokens(seed, count, way, disruptive):
    check_a_random_game(seed, count, way, disruptive)


@pytest.mark.parametrize(("seed", "way"), list(enumerate(WAYS)))
def test_one_random_game_of_each_way_to_play(seed, way):
    check_a_random_game(seed, 2 + seed % 5, way, disruptive=seed % 2 == 0)


def check_a_random_game(seed, count, way, disruptive):
    rng = Random(seed)
    game, at = begun(rng.sample(SEATS, count), way), 0.0
    for _ in range(60_000):
        at += rng.expovariate(2)
        before, (game, rulings) = game, apply(game, any_move(rng, game, disruptive), at)
        assert all(english(event_of(ruling, before, game).text) for ruling in rulings)
        board = game.board
        assert len(set(board.pile)) == len(board.pile)
        for seat in game.seats:
            laid = [pet for owner, pet in board.pile if owner == seat]
            assert sorted([*laid, *game.hand(seat)]) == sorted(PETS)
        assert len({player.colour for player in game.players}) == len(game.players)
        assert sum(map(game.tokens, game.seats)) <= 13
        if board.phase is Phase.RACING and board.accused:
            assert game.holders(board.accused), "a race that nobody can win"
        if board.phase is Phase.OVER:
            assert max(map(game.tokens, game.seats)) == 3 or len(game.seats) < 2
            return
    pytest.fail("the game never ended")


@pytest.mark.parametrize(("rule", "starter"), [("taker", 3), ("youngest", 1), ("next", 2)])
def test_the_house_rule_says_who_starts_the_next_round(rule, starter):
    game = begun((1, 2, 3), NO_READER, replace(HOUSE, next_starter=rule))
    cat = moves.Accuse("cat")
    for move in (moves.Open("cat"), cat, moves.Buzz(2), cat, moves.Buzz(3), cat):
        game, _ = apply(game, move, 1.0)
    assert (game.tokens(3), game.board.turn) == (1, starter)


def test_nobody_takes_a_token_because_the_only_holder_left():
    game = begun((1, 2, 3), NO_READER)
    cat = moves.Accuse("cat")
    for move in (moves.Open("cat"), cat, moves.Buzz(2), cat, moves.Leave(3)):
        game, _ = apply(game, move, 1.0)
    assert (game.board.rounds, game.board.phase, game.board.turn) == ((), Phase.ACCUSING, 2)
