from itertools import combinations
from random import Random

import pytest

from culprit.games.cases.logic.case import Marks
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.proofs.pages import walk, why_not
from culprit.text.catalogue import english
from tests.games.cases.helpers import (
    assert_plain_words,
    checker_for,
    meanings,
    random_case,
    rulebook_case,
    sample,
    solution,
    stored,
)
from tests.support.sweeps import few_or_all


def rows(checker, marks):
    left = checker.every
    for seats, kind, holds in (
        (marks.guilty, "did", True),
        (marks.cleared, "did", False),
        (marks.lying, "lies", True),
        (marks.truthful, "lies", False),
    ):
        for seat in seats:
            left &= checker.literal((kind, seat) if holds else ("not", (kind, seat)))
    return left


def assert_readable(pages):
    for page in pages:
        assert_plain_words(english(page.text))
        assert len(english(page.text)) <= 230


def wrong_answers(case):
    groups = combinations(range(1, case.dossier.suspects + 1), case.dossier.culprits)
    return [frozenset(group) for group in groups if group != solution(case).culprits]


@pytest.mark.parametrize("every", few_or_all(50, 10))
def test_a_walk_marks_as_known_only_what_is_so_and_ends_on_the_culprits(every):
    for case in sample(every):
        pages, checker = walk(case), checker_for(case)
        assert_readable(pages)
        fitting = checker.counts
        for card in checker.cards.values():
            fitting &= card
        known = checker.every
        for page in pages:
            now = rows(checker, page.known)
            assert now & fitting == fitting
            assert now & known == now, "a mark was taken back"
            assert page.supposed == Marks() or not rows(checker, page.supposed) & fitting
            assert page.supposed != Marks() or not page.contradiction
            known = now
        culprits = solution(case).culprits
        assert pages[-1].known.guilty == set(culprits)
        assert pages[-1].supposed == Marks()
        named = [
            suspect.number for suspect in case.suspects if suspect.name in english(pages[-1].text)
        ]
        assert tuple(named) == culprits


def test_a_wrong_answer_in_the_rulebooks_example():
    first, *_, last = why_not(rulebook_case(), frozenset({1}))
    assert (english(first.text), first.supposed) == (
        "Suppose Panther did it.",
        Marks(guilty=frozenset({1})),
    )
    assert english(last.text).endswith("Then two would be lying, but only one suspect is lying.")
    assert last.supposed.lying == {1, 2}


def assert_refuted(case, answer):
    pages, checker = why_not(case, answer), checker_for(case)
    assert pages[0].supposed == Marks(guilty=answer)
    assert pages[-1].contradiction
    assert all(page.known == Marks() and page.supposed.guilty >= answer for page in pages)
    assert not rows(checker, pages[-1].supposed) & checker.counts & checker.cards[pages[-1].seat]
    return pages


def test_each_wrong_answer_is_followed_to_its_own_contradiction():
    for case in sample(34):
        for answer in wrong_answers(case)[::2]:
            assert_readable(assert_refuted(case, answer))


def test_so_is_each_wrong_answer_to_a_case_of_any_formulas():
    rng = Random(5)
    cases = [random_case(rng) for _ in range(500)]
    for case in cases:
        if solve(case.dossier, meanings(case)).status == "unique":
            assert walk(case)[-1].known.guilty == set(solution(case).culprits)
            for answer in wrong_answers(case)[:4]:
                assert_refuted(case, answer)


@pytest.mark.parametrize(
    ("number", "answer", "text"),
    [
        (1, {1, 2}, "You named two suspects, but there is only one culprit."),
        (13, {4}, "You named one suspect, but there are exactly two culprits."),
        (20, set(), "You named nobody, but there are exactly three culprits."),
    ],
)
def test_an_answer_of_the_wrong_size(number, answer, text):
    assert [english(page.text) for page in why_not(stored(number)[0], frozenset(answer))] == [text]


def test_the_right_answer_has_no_fault_and_an_absent_suspect_is_refused():
    assert why_not(rulebook_case(), frozenset({2})) == ()
    with pytest.raises(ValueError, match="not in play"):
        why_not(rulebook_case(), frozenset({7}))
