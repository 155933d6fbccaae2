"""The house rules of the race, and the ways to play."""

import pytest

from culprit.games.seats import OWNER
from culprit.sim import stickers
from culprit.sim.replay import Replay
from tests.support.commands import named
from tests.support.replays import outcome, play, said

FISH = ("pets 1 2 3 4", "1 tap 1 cat", "2 accuse fish")


def answered(*lines):
    return outcome(*lines)["pile"][1:]


def test_the_first_edge_wins_however_it_bounces():
    bounces = [f"{3 + step / 1000} {('press', 'release')[step % 2]} 3" for step in range(7)]
    lines = [*bounces[:4], "3.003 press 2", *bounces[4:], "3.5 tap 2 fish", "4 tap 3 fish"]
    assert answered(*FISH, *lines) == [[3, "fish"]]


def test_a_spike_on_a_lead_is_no_buzz():
    lines = ("3 press 3", "3.00005 release 3", "3.002 buzz 2", "3.5 tap 2 fish")
    assert answered(*FISH, *lines) == [[2, "fish"]]


@pytest.mark.parametrize(("at", "pile"), [(4.99, [[2, "fish"]]), (5.05, [])])
def test_the_first_buzzer_has_two_seconds(at, pile):
    assert answered(*FISH, "3 buzz 2", f"{at} tap 2 fish") == pile


@pytest.mark.parametrize(("again", "pile"), [(7.4, []), (7.6, [[2, "fish"]])])
def test_a_wrong_card_stays_in_hand_and_the_buzzer_is_dead_for_four_seconds(again, pile):
    assert answered(*FISH, "3 buzz 2", "3.5 tap 2 cat", f"{again} buzz 2", "8 tap 2 fish") == pile


def test_after_a_miss_the_next_buzzer_gets_a_fresh_two_seconds():
    lines = (*FISH, "3 buzz 2", "3.1 buzz 4", "3.2 buzz 3")
    assert answered(*lines, "6.9 tap 4 fish") == [[4, "fish"]]
    assert answered(*lines, "7.1 tap 4 fish", "8.9 tap 3 fish") == [[3, "fish"]]


def test_anothers_card_is_refused_and_the_claim_stands_still_while_it_blocks_the_pad():
    replay = Replay()
    replay.act("pets 1 2 3")
    for at, *action in ((1, "tap", 1, "cat"), (2, "accuse", "fish"), (3, "buzz", 2)):
        replay.run_until(at)
        replay.act(" ".join(map(str, action)))
    replay.run_until(4)
    replay.sim.tap(stickers.pet_uid(3, "fish"), seconds=5)
    replay.run_until(9.8)
    replay.act("tap 2 fish")
    replay.run_until(11)
    assert ("not-your-claim", 2) in said(replay)
    assert replay.report()["pile"] == [[1, "cat"], [2, "fish"]]


def test_a_card_with_no_buzz_is_refused():
    assert said(play(*FISH, "3 tap 2 fish"))[-1] == ("buzz-first", 2)


@pytest.mark.parametrize(("again", "pile"), [(2.3, []), (2.5, [[2, "fish"]])])
def test_a_false_start_does_not_count_and_kills_the_buzzer_for_half_a_second(again, pile):
    lines = ("pets 1 2", "1 tap 1 cat", "1.9 buzz 2", "2 accuse fish", f"{again} buzz 2")
    assert answered(*lines, "3 tap 2 fish") == pile


def test_a_buzzer_held_since_before_the_race_must_be_released_first():
    lines = ("pets 1 2", "1 tap 1 cat", "1.2 press 2", "2 accuse fish", "3 tap 2 fish")
    assert answered(*lines) == []
    assert answered(*lines, "4 release 2", "4.1 buzz 2", "4.5 tap 2 fish") == [[2, "fish"]]


def test_a_stuck_buzzer_holds_nobody_up():
    assert answered(*FISH, "2.5 press 4", "3 buzz 2", "5 tap 2 fish") == [[2, "fish"]]


def test_a_buzz_from_someone_who_lacks_the_pet_gives_nothing_away():
    lines = (*FISH, "3 buzz 2", "3.5 tap 2 fish", "4 accuse cat", "5 buzz 1")
    assert said(play(*lines))[-2:] == [("claimed", 1), ("too-slow", 1)]


def paced(paces, *actions):
    replay = Replay()
    replay.act("pets 1 2 3")
    for seat, pace in paces.items():
        replay.table.send(named("set-pace", seat, pace), OWNER)
    for at, *action in ((1, "tap", 1, "cat"), (2, "accuse", "fish"), *actions):
        replay.run_until(at)
        replay.act(" ".join(map(str, action)))
    replay.run_until(20)
    return replay.report()["pile"][1:]


@pytest.mark.parametrize(("pace", "seconds"), [("quick", 1), ("normal", 2), ("child", 4)])
def test_each_pace_has_its_own_time_to_tap(pace, seconds):
    assert paced({2: pace}, (3, "buzz", 2), (2.9 + seconds, "tap", 2, "fish"))
    assert not paced({2: pace}, (3, "buzz", 2), (3.1 + seconds, "tap", 2, "fish"))


@pytest.mark.parametrize(("late", "winner"), [(0.6, 3), (0.9, 2)])
def test_a_child_has_a_head_start(late, winner):
    taps = ((4.2, "tap", 2, "fish"), (4.6, "tap", 3, "fish"))
    assert paced({3: "child"}, (3, "buzz", 2), (3 + late, "buzz", 3), *taps) == [[winner, "fish"]]


def test_undo_takes_back_a_card_a_blame_and_a_token_as_far_as_the_round_just_ended():
    round_ = [
        "pets 1 2",
        "1 tap 1 cat",
        "2 accuse cat",
        "3 buzz 2",
        "3.5 tap 2 cat",
        "4 accuse cat",
    ]
    piles = [outcome(*round_, *["9 undo"] * count) for count in range(1, 6)]
    assert [len(report["pile"]) for report in piles] == [2, 1, 1, 0, 0]
    assert not any(report["rounds"] for report in piles)
    again = ["11 tap 2 cat", "12 accuse cat", "13 buzz 1", "13.5 tap 1 cat", "14 accuse cat"]
    assert len(outcome(*round_, *again, *["20 undo"] * 9)["rounds"]) == 1


SPOKEN = ("pets 1 2 3 spoken", "1 tap 1 cat")


def test_spoken_the_next_card_stands_for_the_blame():
    lines = ("2 buzz 2", "2.5 tap 2 rabbit", "3 buzz 1", "3.5 tap 1 fish")
    assert answered(*SPOKEN, *lines) == [[2, "rabbit"], [1, "fish"]]


def test_spoken_a_card_already_played_is_a_miss():
    replay = play(*SPOKEN, "2 buzz 2", "2.5 tap 2 fish", "3 buzz 1", "3.5 tap 1 cat")
    assert said(replay)[-1] == ("wrong-card", 1)


def test_spoken_when_nobody_answers_the_table_checks_the_pet():
    lines = (*SPOKEN, "2 buzz 2", "2.5 tap 2 cat", "9 accuse cat")
    assert answered(*lines, "10 buzz 3", "10.5 tap 3 fish") == [[2, "cat"]]
    report = outcome(*lines, "10 buzz 3", "10.5 tap 3 cat", "15 accuse cat")
    assert report["rounds"] == [{"guilty": 3, "why": "unanswered"}]


def test_no_buzzers_the_first_right_card_wins_and_a_wrong_one_costs_nothing():
    lines = ("pets 1 2 3 no-buzzers", "1 tap 1 cat", "2 accuse fish", "3 tap 2 rabbit")
    assert answered(*lines, "3.3 tap 2 fish", "3.6 tap 3 fish") == [[2, "fish"]]


def test_no_buzzers_two_cards_at_once_run_the_race_again():
    lines = ("pets 1 2 3 no-buzzers spoken", "1 tap 1 cat", "3 tap 2 fish", "3 tap 3 fish")
    assert answered(*lines) == []
    assert answered(*lines, "4 tap 3 fish") == [[3, "fish"]]


def test_no_reader_the_first_buzzer_that_holds_the_pet_has_played_it():
    lines = ("pets 1 2 3 no-reader", "1 open cat", "2 accuse fish", "3 buzz 2", "4 accuse cat")
    replay = play(*lines, "5 buzz 1", "5.1 buzz 3")
    assert ("lacks-pet", 1) in said(replay)
    assert replay.report()["pile"] == [[1, "cat"], [2, "fish"], [3, "cat"]]


@pytest.mark.parametrize(
    "action", ["tap statement 31", "tap 6 fish", "buzz 6", "open fish", "pick 1"]
)
def test_a_strange_card_or_press_gets_a_line_and_changes_nothing(action):
    replay = play(*FISH, f"3 {action}")
    assert replay.events[-1][1].trouble
    assert replay.table.play.state == play(*FISH).table.play.state
