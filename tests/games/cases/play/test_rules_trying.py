"""The ladder: the player marks the cards, and the table checks each step."""

from itertools import combinations
from random import Random
from statistics import mean

import pytest

from culprit.games.cases.coaching import coach_of, next_hint
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.play.moves import (
    Answer,
    Deal,
    JudgeCard,
    JudgeCount,
    Show,
    Start,
    Suppose,
    TakeHint,
)
from culprit.games.cases.play.state import LaidCard, Mode
from culprit.games.cases.play.trying import working_of
from culprit.text.catalogue import english
from tests.games.cases.helpers import stored
from tests.games.cases.play.steps import Sitting
from tests.games.cases.statements.oracle import World, holds


def climbing(rung, met_before=True):
    case = stored(LADDER[rung - 1].dossier)[LADDER[rung - 1].case - 1]
    more = {"rung": rung, "checks_marks": True, "met_before": met_before, "timed": False}
    sitting = Sitting(Mode.LADDER, case.dossier, **more)
    return sitting.then(Deal(1, tuple(map(LaidCard.of, case.cards))), Start())


def remark(sitting):
    return english(coach_of(sitting.state).remark)


def climb(rung, rng, mark, fits):
    """Tries suspects in a random order, and after a slip gives the other answer."""
    sitting = climbing(rung, met_before=False)
    while sitting.case.notebook.showing:
        sitting.do(Show())
        coach_of(sitting.state)
    dossier = sitting.case.dossier
    groups = list(combinations(range(1, dossier.suspects + 1), dossier.culprits))
    for group in rng.sample(groups, len(groups)):
        if sitting.state.results:
            break
        sitting.do(*map(Suppose, group))
        while working := working_of(sitting.case):
            if card := working.next_card:
                answer = mark(working, card)
                if sitting.do(JudgeCard(card, answer)) == ["slip"]:
                    sitting.do(JudgeCard(card, not answer))
            elif sitting.do(JudgeCount(answer := fits(sitting, working))) == ["slip"]:
                sitting.do(JudgeCount(not answer))
    return sitting


def really_fits(sitting, working):
    case, size = sitting.case, sitting.case.dossier.suspects
    liars = {card for card, true in working.marked.items() if not true}
    world = World(size, 0, set(case.supposed), liars)
    agree = all(holds(it.meaning, world) != (at in liars) for at, it in enumerate(case.cards, 1))
    return agree and case.dossier.lies[0] <= len(liars) <= case.dossier.lies[1]


@pytest.mark.parametrize("first_way", [True, False])
def test_sound_steps_solve_every_rung_with_three_stars_and_a_medal(first_way):
    for rung in range(1, 61):
        sitting = climb(
            rung, Random(rung), lambda it, at: it.settled.get(at, first_way), really_fits
        )
        assert (sitting.result.answer, sitting.result.stars) == (sitting.case.culprits, 3)
        assert sitting.state.medal


@pytest.mark.parametrize("habit", ["tosses a coin", "counts"])
@pytest.mark.sweep
def test_a_player_who_reads_nothing_averages_under_one_star(habit):
    """One who counts calls each card what most cards are, and never miscounts."""
    rng, stars = Random(1), []
    for rung in [*range(1, 61)] * 2:
        dossier = stored(LADDER[rung - 1].dossier)[0].dossier
        likely = sum(dossier.lies) < dossier.suspects

        def toss(*_):
            return rng.random() < 0.5

        habits = (
            (toss, toss) if habit == "tosses a coin" else (lambda *_, it=likely: it, really_fits)
        )
        stars.append(climb(rung, rng, *habits).result.stars)
    print(habit, mean(stars))
    assert mean(stars) < 1


def test_touching_a_suspect_marks_nothing_and_no_answer_is_taken_without_its_working():
    sitting = climbing(5).then(Suppose(1))
    assert not working_of(sitting.case).marked
    assert sitting.do(JudgeCount(True), Answer(sitting.case.culprits)) == ["try-first"] * 2


def test_a_wrong_mark_is_not_made_and_is_told_why_and_costs_one_star_however_often():
    sitting = climbing(6).then(Suppose(3))
    assert sitting.do(JudgeCard(3, True), JudgeCard(3, True)) == ["slip", "slip"]
    assert remark(sitting) == "Not quite. Shark is a carnivore, so Shark's card is a lie."
    assert not working_of(sitting.case).marked and sitting.state.stars_left(0) == 2


def test_giving_a_suspect_up_is_sound_only_once_the_marks_break_the_count():
    sitting = climbing(32).then(Suppose(1), JudgeCard(2, False))
    assert sitting.do(JudgeCount(True), JudgeCount(False)) == ["mark-all", "slip"]
    assert sitting.do(JudgeCard(3, False), JudgeCount(False)) == ["marked", "ruled-out"]
    assert sitting.case.marks.cleared == {1}
    assert sitting.then(Suppose(1)).case.supposed is None
    assert remark(sitting) == "Already ruled out: Panther."


def test_a_card_that_stays_open_is_tried_both_ways():
    sitting = climbing(32).then(
        Suppose(2), JudgeCard(2, True), JudgeCard(3, True), JudgeCard(4, False)
    )
    assert "Nothing settles it yet" in english(coach_of(sitting.state).question)
    sitting.do(JudgeCard(1, False), JudgeCount(False))
    assert remark(sitting) == "That way fails. Now we try Panther's card as true."
    assert sitting.then(JudgeCount(True)).result.stars == 3


def test_the_table_marks_only_to_show_a_new_idea_and_never_tries_the_culprit():
    for rung, it in enumerate(LADDER, 1):
        case = climbing(rung, met_before=False).case
        assert case.notebook.showing == bool(it.lessons) and case.supposed != case.culprits
    assert climbing(4).do(Show()) == ["try-first"]


def test_help_fades_with_the_climb():
    def said(rung):
        sitting = climbing(rung).then(Suppose(1))
        while card := (working := working_of(sitting.case)).next_card:
            sitting.do(JudgeCard(card, working.settled[card]))
        return bool(remark(sitting)), "We need" in english(coach_of(sitting.state).question)

    assert [said(5), said(14), said(44)] == [(True, True), (False, True), (False, False)]


def test_a_hint_goes_on_from_the_marks_and_is_paid_for_once():
    sitting = climbing(9).then(Suppose(2), JudgeCard(1, True))
    hint = next_hint(sitting.state)
    sitting.do(TakeHint(hint), TakeHint(hint))
    assert remark(sitting).startswith(
        "Look at Peacock's card. Peacock did it, and nobody is taller"
    )
    assert (sitting.case.supposed, sitting.state.stars_left(0)) == ((2,), 2)


def test_a_replay_earns_no_medal():
    assert climbing(5, met_before=False).state.medal and not climbing(5).state.medal
