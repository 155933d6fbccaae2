"""Buzz and slap, its practice round, and who is told what when a race is close."""

import pytest
from msgspec.structs import replace

from culprit.games.pets import even, proving
from culprit.games.pets.cards import PETS
from culprit.games.pets.moves import Accuse, Begin, Buzz, Join, Open, SetPractice, Tap, Undo
from culprit.games.pets.state import JUST_TAP, PAD, RELEASE, SLAP, Phase, Player
from tests.games.pets.steps import FISH, Game, accusing, card, lost_by, racing
from tests.support import replays

NEW = {"hosted": True, "release": RELEASE}


def slapping(*, asked, **more):
    """A race for the fish, in which seat 2 would be asked for proof, or would not."""
    games = (racing(way=SLAP, seed=seed, **NEW | more) for seed in range(100))
    return next(it for it in games if proving.is_asked(it.state, 2) == asked)


def test_the_first_buzzer_has_played_the_card_and_may_blame_at_once():
    game = slapping(asked=False)
    assert game.do(Buzz(2), Accuse("cat")) == ["played 2 fish", "accused 2 cat"]


def test_a_card_that_nobody_asked_for_is_not_scolded():
    assert slapping(asked=False).then(Buzz(2)).do(*card(2, "fish")) == []


def test_a_buzzer_that_lacks_the_pet_has_missed():
    game = racing(((2, "fish"), (1, "cat")), way=SLAP, **NEW)
    assert game.do(Buzz(2)) == ["lacks-pet 2"]


def test_proof_is_asked_in_one_race_of_four_and_of_whoever_was_caught_in_all():
    games = [racing(way=SLAP).state] * 1000
    games = [replace(it, seed=seed) for seed, it in enumerate(games)]
    assert 210 < sum(proving.is_asked(it, 2) for it in games) < 290
    assert all(proving.is_asked(proving.catch(it, 2), 2) for it in games)


def test_the_card_waits_for_its_proof():
    game = slapping(asked=True)
    assert game.do(Buzz(2), 1.5) == ["prove 2", "caught 2"]
    game = slapping(asked=True).then(Buzz(2))
    assert game.board.pile == ((1, "cat"),)
    assert game.do(1.25, Tap(2, "fish")) == ["played 2 fish"]


@pytest.mark.parametrize("failure", [(2,), card(2, "cat")], ids=["late", "wrong card"])
def test_whoever_is_caught_lets_the_others_go_first(failure):
    game = slapping(asked=True).then(Buzz(2))
    assert game.do(*failure) == ["caught 2"]
    assert game.do(4.5, Buzz(2), 1, Buzz(3), Tap(3, "fish")).count("played 3 fish") == 1


def test_the_only_holder_is_caught_once_and_then_has_ample_time():
    game = slapping(asked=True, pile=((3, "fish"), (1, "cat"))).then(Buzz(2))
    assert game.do(2, *card(2, "fish")) == ["caught 2"]
    assert game.do(4, Buzz(2), 5, Tap(2, "fish")) == ["prove 2", "played 2 fish"]


@pytest.mark.parametrize(("search", "seconds"), [(0, 1.5), (1, 2.6), (5, 3)])
def test_at_the_even_pace_a_slower_buzz_has_longer_to_reach_the_pad(search, seconds):
    game = slapping(asked=True, even=True)
    claim = game.then(search, Buzz(2)).state.race.claim
    assert claim.ends - claim.began == pytest.approx(seconds)


def test_whoever_is_under_suspicion_gets_no_extra_tries():
    state = slapping(asked=True, even=True, rounds=lost_by(2)).state
    assert [even.second_chances(it, 2) for it in (state, proving.catch(state, 2))] == [2, 0]


def test_a_script_slaps_and_waits_only_for_the_cards_that_it_is_asked_for():
    lines = ["pets 1 2 3 slap", "1 open cat"]
    cards = [(seat, pet) for pet in PETS[1:] for seat in (2, 3, 1)][:13]
    for turn, (seat, pet) in enumerate(cards, 1):
        at = 3 * turn
        lines += [f"{at} accuse {pet}", f"{at + 1} buzz {seat}", f"{at + 2} tap {seat} {pet}"]
    replay = replays.play(*lines)
    assert replay.report()["pile"] == [[1, "cat"], *map(list, cards)]
    assert 0 < [what for what, _ in replays.said(replay)].count("prove") < len(cards) / 2
    assert not [event for _, event in replay.events if event.trouble]


def test_a_script_benches_nobody():
    game = slapping(asked=True, hosted=False).then(Buzz(2), 6)
    assert game.do(Buzz(2), Tap(2, "fish")) == ["prove 2", "played 2 fish"]
    assert game.state.player(2).suspicion == proving.SUSPICION_A_CATCH - 1


@pytest.mark.parametrize("hosted", [True, False])
@pytest.mark.parametrize(("gap", "said"), [(1.125, "beaten"), (2.25, "beaten"), (2.5, "played")])
def test_the_same_pet_sooner_than_a_blame_can_be_said_came_second(hosted, gap, said):
    game = accusing(way=JUST_TAP, hosted=hosted, release=RELEASE).then(1, *card(2, "fish"))
    assert game.do(gap, Tap(3, "fish"))[0].split()[:2] == [said, "3"]


def test_whoever_was_not_in_that_race_may_answer_the_same_pet_at_once():
    game = accusing(way=JUST_TAP, **NEW).then(1, *card(2, "fish"))
    assert game.do(1.5, Tap(1, "fish")) == ["played 1 fish"]


def test_whoever_loses_to_a_head_start_is_told_so():
    game = racing(seats=(1, 2, Player(3, 3, "child")), way=PAD, **NEW)
    said = game.do(*card(2, "fish"), 0.5, *card(3, "fish"))
    assert said == ["played 3 fish", "overtaken 2"]


def test_several_who_lose_to_a_head_start_are_told_at_once():
    game = racing(seats=(1, 2, 3, Player(4, 4, "child")), way=PAD, **NEW)
    said = game.do(*card(2, "fish"), *card(3, "fish"), 0.5, *card(4, "fish"))
    assert said == ["played 4 fish", "overtaken 2", "overtaken 3", "overtook 4"]


def practising(way=SLAP):
    return Game(way=way, to_learn=("buzz", "pad"), **NEW).then(Begin(1))


def test_the_practice_is_four_cards_with_one_proof_and_costs_nothing():
    game = practising().then(Open("cat"), FISH, 1, Buzz(2), Accuse("rabbit"), 1)
    assert game.do(Buzz(3), 6, *card(3, "rabbit")) == ["prove 3", "played 3 rabbit"]
    assert game.do(Accuse("turtle"), 1, Buzz(2))[-1] == "practised"
    assert (game.board.phase, game.board.turn, game.board.pile) == (Phase.OPENING, 1, ())
    assert (game.board.rounds, game.state.to_learn) == ((), ("pad",))
    assert game.refusal(Undo()) == "nothing-to-undo"


def test_a_late_card_of_the_practice_opens_no_round():
    game = practising(PAD).then(*card(1, "cat"))
    for seat, pet in ((2, "fish"), (3, "fish"), (2, "cat")):
        game.do(Accuse(pet), 1, *card(seat, pet))
    assert game.do(1, *card(1, "cat")) == []
    assert game.do(2, *card(1, "cat")) == ["played 1 cat"]


def test_a_wrong_blame_ends_the_practice_with_no_token():
    game = Game((1, 2), way=SLAP, to_learn=("buzz",), **NEW).then(Begin(1), Open("cat"))
    assert game.do(Accuse("cat"), 1, Buzz(2), Accuse("cat"))[-1] == "practised"
    assert game.board.rounds == ()


def test_the_practice_can_be_skipped():
    game = practising().then(Open("cat"), SetPractice(False))
    assert (game.board.twist, game.board.pile, game.board.follows_practice) == ("", (), False)


def test_with_no_buzzers_a_card_takes_a_seat():
    game = Game((), way=PAD, **NEW).then(Tap(4, "cat"), Tap(2, "fish"), Tap(4, "fish"))
    assert [(it.seat, it.colour) for it in game.state.players] == [(2, 2), (4, 4)]
    assert game.do(Join(1), Tap(5, "cat")) == ["joined 1", "coloured 1"]
