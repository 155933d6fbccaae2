"""The rulebook's modes of A Carnivore Did It!: stars, campaigns, badges, ranks and rivals."""

import pytest

from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.play.campaign import rank_for
from tests.support.replays import outcome, play, said, words


def verdict_of(dossier, cards):
    case = house_deck().case(house_deck().dossier(dossier), cards)
    return solve(case.dossier, [card.meaning for card in case.cards])


def right(dossier, case=7):
    culprits = verdict_of(dossier, house_cases(dossier)[case - 1]).solutions[0].culprits
    return " ".join(map(str, culprits))


def wrong(dossier):
    return next(str(seat) for seat in (1, 2, 3, 4) if str(seat) not in right(dossier).split())


def taps(cards, start=1):
    return [f"{start + index} tap statement {card}" for index, card in enumerate(cards)]


def open_case(*lines, dossier=1):
    return outcome(f"case {dossier}", "1 pick 7", "10.1 start", *lines)["results"]


@pytest.mark.parametrize(
    ("seconds", "stars"),
    [(1, 3), (120, 3), (120.01, 2), (240, 2), (240.01, 1), (480, 1), (480.01, 0), (5000, 0)],
)
def test_stars_follow_the_three_limits_and_a_late_open_case_is_still_solved(seconds, stars):
    expected = {"dossier": 1, "seconds": seconds, "solved": True, "stars": stars}
    assert open_case(f"{10.1 + seconds} answer {right(1)}") == [expected]


def test_a_wrong_answer_earns_nothing_and_is_final():
    results = open_case(f"20 answer {wrong(1)}", f"21 answer {right(1)}", "22 undo")
    assert [(it["solved"], it["stars"]) for it in results] == [(False, 0)]


def test_an_answer_must_name_exactly_the_culprits_in_any_order():
    one, other = right(13).split()
    answers = (f"{other} {one}", one, f"{one} {other} {wrong(13)}")
    solved = [open_case(f"20 answer {answer}", dossier=13)[0]["solved"] for answer in answers]
    assert solved == [True, False, False]


def test_each_hint_costs_a_star_and_the_one_that_names_the_culprit_fails_the_case():
    stars = [
        open_case(*["15 hint"] * count, f"20 answer {right(1)}")[0]["stars"] for count in range(4)
    ]
    assert stars == [3, 2, 1, 0]
    assert open_case(*["15 hint"] * 40, f"20 answer {right(1)}")[0]["solved"] is False


def test_cards_tapped_in_seat_order_are_checked_with_no_case_chosen():
    report = outcome("case 4", *taps(house_cases(4)[6]), "10 start", f"30 answer {right(4)}")
    assert report["results"] == [{"dossier": 4, "seconds": 20.0, "solved": True, "stars": 3}]


def test_a_card_twice_or_one_that_names_an_absent_suspect_is_refused():
    first, *rest = house_cases(1)[6]
    bear = next(n for n in house_deck().statements if 7 in house_deck().named(n))
    replay = play("case 1", *taps([first, first, bear, 99, *rest]), "10 start")
    assert [what for what, _ in said(replay)[1:4]] == ["card-twice", *["unplayable-card"] * 2]
    assert "Bear" in words(replay)[2]
    assert said(replay)[-1][0] == "started"


def test_cards_with_no_single_answer_are_named_before_the_clock_starts_and_can_be_put_right():
    good = house_cases(1)[6]
    fitting = (n for n in house_deck().statements if max(house_deck().named(n), default=0) <= 3)
    bad = next(
        n for n in fitting if n not in good and verdict_of(1, (*good[:2], n)).status != "unique"
    )
    misdeal = ("case 1", *taps([*good[:2], bad]), "5 start")
    assert said(play(*misdeal))[-1][0] in ("ambiguous", "impossible")
    for mend in (("6 undo", *taps(good[2:], 7)), taps(good, 6)):
        assert outcome(*misdeal, *mend, "10 start", f"11 answer {right(1)}")["results"][0]["solved"]


def campaign(level, first, *cases):
    """Each case is its seconds, or "wrong", and then any further actions."""
    lines = [f"campaign {level}"]
    for index, case in enumerate(cases):
        how, *after = case if isinstance(case, tuple) else (case,)
        at, dossier = 1000 * index, first + index
        answer = (
            f"{at + 60} answer {wrong(dossier)}"
            if how == "wrong"
            else f"{at + 2 + how} answer {right(dossier)}"
        )
        lines += [
            f"{at + 1} pick 7",
            f"{at + 2} start",
            answer,
            *(f"{at + 900} {it}" for it in after),
        ]
    return outcome(*lines)


@pytest.mark.parametrize(("level", "first"), [("normal", 1), ("advanced", 5), ("hard", 13)])
def test_a_campaign_is_eight_dossiers_in_a_row(level, first):
    report = campaign(level, first, *[60] * 8)
    assert [it["dossier"] for it in report["results"]] == list(range(first, first + 8))
    assert (report["score"], report["rank"], report["over"]) == (24, "Inspector", True)


def test_a_campaign_has_no_rank_until_it_is_over():
    report = campaign("normal", 1, 60, 60, 125)
    assert (report["score"], report["rank"], report["over"]) == (8, None, False)


def test_a_campaign_case_fails_when_the_third_limit_passes():
    assert campaign("normal", 1, 480)["results"][0]["stars"] == 1
    assert campaign("normal", 1, 481)["results"] == [
        {"dossier": 1, "seconds": 480.0, "solved": False, "stars": 0}
    ]


def test_a_failed_case_waits_for_a_badge_which_costs_a_star():
    assert len(campaign("normal", 1, "wrong", 60)["results"]) == 1
    report = campaign("normal", 1, ("wrong", "badge"), 60)
    assert (report["results"][1]["dossier"], report["badges"], report["score"]) == (2, 1, 2)


def test_a_badge_cannot_be_spent_on_a_solved_case():
    assert campaign("normal", 1, (60, "badge"))["badges"] == 2


def test_failing_with_no_badge_left_ends_the_campaign_at_once():
    report = campaign("normal", 1, 60, 60, 60, *[("wrong", "badge")] * 3, 60)
    assert len(report["results"]) == 6
    assert (report["badges"], report["score"], report["rank"], report["over"]) == (
        0,
        7,
        "Cadet",
        True,
    )


def test_players_may_stop_instead_and_a_failed_eighth_case_needs_no_badge():
    stopped = campaign("normal", 1, 60, ("wrong", "stop"))
    assert (stopped["badges"], stopped["score"], stopped["rank"], stopped["over"]) == (
        2,
        3,
        None,
        True,
    )
    last = campaign("normal", 1, *[60] * 7, ("wrong", "badge"))
    assert (last["badges"], last["score"], last["rank"]) == (2, 21, "Profiler")


def test_the_ladder_of_ranks():
    ladder = ["Cadet", "Rookie", "Officer", "Detective", "Profiler", "Inspector"]
    assert [rank_for(score) for score in range(6, 25)] == [
        None,
        *(it for it in ladder for _ in "abc"),
    ]


RIVALS = ("compete 4 1 2 3", "1 pick 7", "2 start")


def test_the_right_guess_with_the_earliest_buzz_wins_once_all_have_guessed():
    two = ("10 buzz 1", f"11 answer {wrong(4)}", "20 buzz 3", f"21 answer {right(4)}")
    assert outcome(*RIVALS, *two)["results"] == []
    assert outcome(*RIVALS, *two, "30 buzz 2", f"31 answer {right(4)}")["winner"] == 3
    assert outcome(*RIVALS, *two, "30 stop")["winner"] == 3


def test_a_buzz_lapses_after_five_seconds_and_the_next_in_line_guesses():
    lines = ("10 buzz 1", "11 buzz 2")
    assert outcome(*RIVALS, *lines, f"15 answer {right(4)}", "30 stop")["winner"] == 1
    assert outcome(*RIVALS, *lines, f"15.1 answer {right(4)}", "30 stop")["winner"] == 2


def test_each_rival_has_one_guess_and_no_hints():
    lines = ("9 hint", "10 buzz 1", f"11 answer {wrong(4)}", "12 buzz 1", f"13 answer {right(4)}")
    replay = play(*RIVALS, *lines, "20 stop")
    assert {("no-help", None), ("has-guessed", 1)} <= set(said(replay))
    assert (replay.report()["winner"], replay.report()["results"][0]["solved"]) == (None, False)
