"""Robots, the even pace, photo finishes, awards, and players who come and go."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from culprit.games.pets import awards, even, moves, robots
from culprit.games.pets.robots import Skill
from culprit.games.pets.rules import apply, deadline
from culprit.games.pets.state import JUST_TAP, NO_READER, PetsState, Phase, Way
from culprit.games.pets.view import view_of
from culprit.games.plugin import Tick
from culprit.games.seats import SCREEN, SEATS
from tests.games.pets.test_properties import WAYS, any_move
from tests.support.modelled_players import FAMILY, HOUSE, Sitting, shares, sittings
from tests.support.sweeps import sweep

CAT, FISH = moves.Accuse("cat"), moves.Accuse("fish")


class Game:
    def __init__(self, seats, *setup, way=NO_READER, hosted=True):
        self.state, self.at, self.said = PetsState(HOUSE, way, hosted=hosted), 0.0, []
        self.do(*map(moves.Join, seats), *setup, moves.Begin(seats[0]))

    def do(self, *steps):
        """Moves, and seconds to wait."""
        for step in steps:
            if isinstance(step, int | float):
                self.at, step = self.at + step, Tick()
            self.state, rulings = apply(self.state, step, self.at)
            self.said += [(it.what, it.seat) for it in rulings]
        return self.state

    def seat_1_loses(self):
        """It blames the cat, which everyone else has played."""
        self.do(moves.Open("fish"))
        for seat in self.state.seats[1:]:
            self.do(CAT, 0.5, moves.Buzz(seat), 2)
        return self.do(CAT, 0.5, moves.Buzz(1), 2, CAT, 4)


def test_a_leaver_comes_back_with_their_pace_and_tokens_and_a_newcomer_gets_neither():
    game = Game((1, 2, 3), moves.SetPace(1, "child"))
    game.seat_1_loses()
    back = game.do(moves.Leave(1), moves.Buzz(1))
    assert (back.player(1).pace, back.tokens(1)) == ("child", 1)
    new = game.do(moves.Sit(1, is_new=True))
    assert (new.player(1).pace, new.tokens(1)) == ("normal", 0)


def test_a_known_leaver_has_their_tokens_in_any_seat():
    game = Game((1, 2, 3), moves.Sit(1, "zoe", pace="child"))
    game.seat_1_loses()
    state = game.do(moves.Leave(1), moves.Sit(1, "bo"), moves.Sit(5, "zoe"))
    assert (state.tokens(1), state.tokens(5), state.player(5).pace) == (0, 1, "child")


def test_one_player_gets_two_robots_and_the_table_calls():
    game = Game((1,), moves.AddRobots("fair"), way=JUST_TAP)
    assert (game.state.robots, game.state.way) == ((5, 6), Way(False, False))
    assert game.do(moves.Tap(6, "cat")).board.pile == ()
    state = game.do(moves.Tap(1, "cat"), FISH, 2)
    assert state.board.pile[1] in ((5, "fish"), (6, "fish"))


def test_a_person_who_takes_a_robots_seat_is_no_robot():
    game = Game((1, 2), moves.AddRobots("gentle"))
    game.do(moves.Leave(6))
    game.seat_1_loses()
    assert game.do(moves.Buzz(6)).people == (1, 2, 6)


@pytest.mark.parametrize("strength", robots.SKILLS)
def test_robots_react_as_people_do(strength):
    game = Game((1, 2), moves.AddRobots(strength)).do(moves.Open("cat"), FISH)
    times = sorted(deadline(replace(game, seed=seed)) for seed in range(200))
    assert times[0] > 0.3 and times[-1] > 2 * times[0]
    assert times[100] == pytest.approx(robots.SKILLS[strength].seconds, rel=0.1)


def test_nobody_waits_long_for_a_race_between_robots():
    game = Game((1,), moves.AddRobots("gentle"))
    state = game.do(moves.Open("cat"), FISH, 1.1)
    assert len(state.board.pile) == 2 and state.board.buzzes == {}


def test_a_robot_blames_from_memory_and_not_from_the_hands():
    sight = robots.Sight(6, (1, 2), ((1, "cat"), (2, "cat"), (6, "cat")), ())

    def blunders(memory):
        picks = (robots.blame(sight, Skill(1, memory), Random(n), Random(-n)) for n in range(600))
        return Counter(picks)["cat"]

    assert blunders(1.0) == 0 < blunders(0.4) < blunders(0.0)


def test_robots_play_the_same_however_often_the_clock_is_read_and_after_a_restart():
    seldom, often = (Game((1,), moves.AddRobots("sharp")) for _ in range(2))
    seldom.do(moves.Open("cat"), FISH, 90)
    often.do(moves.Open("cat"), FISH)
    for _ in range(180):
        often.state = msgspec.json.decode(msgspec.json.encode(often.do(0.5)), type=PetsState)
    assert seldom.state == often.state and len(seldom.said) > 10


def test_a_robot_never_opens_a_round():
    for seed in range(5):
        game = Sitting({1: FAMILY[1]}, [moves.AddRobots("gentle")], Random(seed)).game
        assert {it.pile[0][0] for it in game.board.rounds} == {1}
        assert {it.guilty for it in game.board.rounds} - {1}


@pytest.mark.parametrize(("gap", "margin"), [(0.04, 0.04), (0.3, None)])
@pytest.mark.parametrize("way", [NO_READER, Way(), JUST_TAP], ids=str)
def test_a_close_race_is_a_photo_finish_and_costs_the_second_nothing(way, gap, margin):
    game = Game((1, 2, 3), way=way)
    game.do(moves.Tap(1, "cat") if way.reader else moves.Open("cat"), *[FISH] * (not way.spoken), 1)
    if way.buzzers:
        state = game.do(moves.Buzz(3), gap, moves.Buzz(2), moves.Tap(3, "fish"))
    else:
        state = game.do(moves.Tap(3, "fish"), gap, moves.Tap(2, "fish"))
    assert state.board.pile == ((1, "cat"), (3, "fish")) and state.player(2).dead_until == 0
    assert (state.finish.second, state.finish.margin) == ((2, margin) if margin else (None, 0))


def test_a_script_and_the_rulebooks_game_have_no_photo_finish():
    for game in (Game((1, 2, 3), hosted=False), Game((1, 2, 3), moves.SetClassic(True))):
        game.do(moves.Open("cat"), FISH, 1, moves.Buzz(3), 0.01, moves.Buzz(2))
        assert "photo" not in dict(game.said)


def test_a_late_card_is_told_so():
    game = Game((1, 2, 3), way=Way(spoken=True))
    game.do(moves.Tap(1, "cat"), moves.Lift(), moves.Buzz(3), 2.5, moves.Tap(3, "fish"))
    assert game.said[-1] == ("card-too-late", 3)
    game.do(5, moves.Lift(), moves.Buzz(2), moves.Tap(2, "fish"), 0.5, moves.Tap(3, "fish"))
    assert game.said[-1] == ("beaten", 3)


def test_the_even_pace_helps_whoever_is_behind_and_an_undo_takes_that_back():
    game = Game((1, 2, 3), moves.SetEven(True))
    state = game.seat_1_loses()
    assert [state.head_start(seat) for seat in (1, 2, 3)] == [0.6, 0, 0]
    assert game.do(moves.Undo()).head_start(1) == 0
    game.do(CAT, 4)
    state = game.seat_1_loses()
    assert game.said[-1] == ("spared", 1) and state.board.phase is Phase.ACCUSING
    assert (state.tokens(1), even.second_chances(state, 1)) == (1, 1)
    assert game.do(CAT) is state


@pytest.mark.sweep
def test_the_even_pace_lets_the_slowest_win():
    alone, helped = (list(sittings(FAMILY, it, 60)) for it in ([], [moves.SetEven(True)]))
    assert shares(alone)[4] < 0.03 < 0.1 < shares(helped)[4]


@pytest.mark.parametrize("seed", range(12))
def test_everybody_gets_an_award_that_is_true(seed):
    people = {seat: FAMILY[3]._replace(notice=0.3 + seat / 10) for seat in range(1, 3 + seed % 5)}
    game = Sitting(people, [], Random(seed)).game
    given, rounds = awards.awards(game), game.board.rounds
    cards = Counter(card for it in rounds for card in it.pile)
    played = Counter(seat for seat, _ in cards.elements())
    buzzes = sorted((t, seat) for it in rounds for seat, ts in it.buzzes.items() for t in ts)
    assert set(given) == set(people)
    for seat, award in given.items():
        taken = [it.why for it in rounds if it.guilty == seat]
        outs = [
            [
                s
                for n, (s, _) in enumerate(r.pile)
                if s not in dict(r.pile[n + 1 :]) and [c[0] for c in r.pile].count(s) == 6
            ][:1]
            for r in rounds
        ]
        assert {
            "quickest": award.figure == buzzes[0][0] and (award.figure, seat) in buzzes,
            "photo": award.figure == sum(it.photos.count(seat) for it in rounds) > 0,
            "escape": award.figure == outs.count([seat]) > 0,
            "memory": "unanswered" not in taken,
            "clean": not taken and award.figure == len(rounds),
            "cards": award.figure == played[seat] == max(played.values()),
            "collector": award.figure == len(taken) == 3,
            "friend": award.figure == cards[seat, award.pet] > 0,
        }[award.kind]


@pytest.mark.parametrize("seed", sweep(range(10), quick=[0, 1]))
def test_a_party_that_comes_and_goes_can_always_be_shown(seed):
    rng = Random(seed)
    game = Game((1, 2), moves.AddRobots("sharp"), moves.SetEven(True), way=rng.choice(WAYS))
    for _ in range(3000):
        seat = rng.choice(SEATS)
        sit = moves.Sit(seat, rng.choice(("", "al", "bo")), seat, is_new=rng.random() < 0.3)
        rare = rng.choice((sit, moves.AddRobots("gentle")))
        move = rare if rng.random() < 0.03 else any_move(rng, game.state, disruptive=True)
        state = game.do(rng.expovariate(2), move)
        view = view_of(state, SCREEN, game.at)
        for each in (state.person, lambda seat, state=state: state.player(seat).colour):
            assert len(set(map(each, state.seats))) == len(state.seats)
        assert not (state.robots and state.way.spoken)
        if view.winners:
            break
        assert state.board.phase is not Phase.OPENING or state.board.turn in state.people
    state = game.do(*(step for seat in game.state.people for step in (4, moves.Leave(seat))), 4)
    assert set(view_of(state, SCREEN, game.at).awards) == set(state.seats) != set()
