import re
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from culprit.games.cases.logic.case import Marks
from culprit.games.cases.proofs.hints import hint
from culprit.text.catalogue import english
from tests.games.cases.helpers import (
    HOUSE,
    assert_plain_words,
    rulebook_case,
    sample,
    solution,
)
from tests.support.sweeps import few_or_all

FIRST = HOUSE.case(HOUSE.dossier(1), (5, 2, 3))


def all_hints(case, marks_at=lambda turn: Marks()):
    given = []
    while not given or not given[-1].names_culprit:
        given.append(hint(case, marks_at(len(given)), given))
        assert len(given) < 60
    return given


def assert_no_spoiler(case, given):
    culprits = solution(case).culprits
    *early, last = given
    assert len(early) >= 3
    assert len({english(each.text) for each in given}) == len(given)
    assert tuple(s.number for s in case.suspects if s.name in english(last.text)) == culprits
    for each in given:
        assert_plain_words(english(each.text))
        assert len(english(each.text)) <= 160
    for each in early:
        for seat in culprits:
            assert not re.search(
                rf"{case.suspects[seat - 1].name} (did it|is innocent)", english(each.text)
            )


def cleared_by(case, given):
    said = " ".join(
        " ".join(re.findall(r"((?:(?:[A-Z]\w+|and),? )+)(?:is|are) innocent", english(each.text)))
        for each in given
    )
    return {suspect.number for suspect in case.suspects if suspect.name in said}


@pytest.mark.parametrize("every", few_or_all(100, 50))
def test_hints_reach_the_culprits_and_none_before_gives_them_away(every):
    for case in sample(every):
        given = all_hints(case)
        assert_no_spoiler(case, given)
        assert english(given[0].text).startswith("Look at")
        assert given[0].seat is not None
        assert len(cleared_by(case, given[:-1])) < case.dossier.suspects - case.dossier.culprits


def test_so_they_do_whatever_the_players_mark_meanwhile():
    rng = Random(6)
    for case in sample(100):
        seats = range(1, case.dossier.suspects + 1)
        marks = [
            Marks(*(frozenset(s for s in seats if rng.random() < 0.2) for _ in range(4)))
            for _ in range(4)
        ]
        assert_no_spoiler(case, all_hints(case, lambda turn, marks=marks: marks[min(turn, 3)]))


def test_hints_rise_from_where_to_look_to_what_to_suppose_to_what_follows():
    look, suppose, follows, *_ = all_hints(rulebook_case())
    assert english(look.text).startswith("Look at the cards of Peacock and Shark. One calls")
    assert "of Peacock and Shark exactly one lies" in english(suppose.text)
    assert (
        english(follows.text) == "From Shark's card it follows that Panther is telling the truth."
    )


@pytest.mark.parametrize("taken", [1, 2, 3])
def test_a_hint_that_release_1_stored_as_english_still_counts_as_given(taken):
    given = all_hints(rulebook_case())
    stored = [structs.replace(each, text="As release 1 put it.") for each in given[:taken]]
    assert hint(rulebook_case(), Marks(), stored) == given[taken]


@pytest.mark.parametrize("every", few_or_all(100, 25))
def test_hints_point_at_cards_and_are_not_padded_with_general_advice(every):
    for case in sample(every):
        vague = [each.text.key for each in all_hints(case)[:-1] if not each.seat]
        assert vague in ([], ["hint-close"])


@pytest.mark.sweep
def test_a_hint_rings_each_card_that_it_names():
    for case in sample(50):
        for each in all_hints(case):
            text = english(each.text)
            named = " ".join(re.findall(r"\w+'s card|cards? of (?:[A-Z]\w+,? ?|and )+", text))
            assert {it.number for it in case.suspects if it.name in named} <= {
                each.seat,
                *each.cards,
            }


def test_a_suspect_whom_the_players_have_cleared_is_not_ruled_out_again():
    case = HOUSE.case(HOUSE.dossier(1), (31, 48, 9))
    assert "If it was Panther" in english(hint(case, Marks(), []).text)
    later = all_hints(case, lambda turn: Marks(cleared=frozenset({1})))
    assert not any("Panther is innocent" in english(each.text) for each in later)


def test_hints_start_from_what_the_players_have_found():
    assert hint(rulebook_case(), Marks(truthful=frozenset({1})), []).seat == 1


def test_a_wrong_mark_on_a_card_is_pointed_out_once_and_not_built_on():
    marks = Marks(lying=frozenset({1}))
    first = hint(rulebook_case(), marks, [])
    assert (english(first.text), first.seat) == (
        "You marked Panther's card as false. That mark is wrong.",
        1,
    )
    assert hint(rulebook_case(), marks, [first]) == hint(rulebook_case(), Marks(), [])


def test_clearing_the_culprit_is_called_wrong_without_saying_whom():
    first = hint(rulebook_case(), Marks(cleared=frozenset({1, 2})), [])
    assert "wrong" in english(first.text)
    assert first.seat is None
    assert not any(suspect.name in english(first.text) for suspect in rulebook_case().suspects)


def test_a_later_wrong_mark_on_a_suspect_is_pointed_out_too():
    first = hint(rulebook_case(), Marks(guilty=frozenset({3})), [])
    second = hint(rulebook_case(), Marks(cleared=frozenset({1, 2})), [first])
    assert "wrong" in english(first.text)
    assert "wrong" in english(second.text)


def test_a_mark_that_may_be_right_is_not_called_wrong():
    cards = tuple(
        HOUSE.loose_card(text, seat, FIRST.dossier)
        for seat, text in enumerate(("Peacock is lying", "Panther is lying", "I did it"), 1)
    )
    case = replace(FIRST, cards=cards)
    assert hint(case, Marks(lying=frozenset({1})), []) == hint(case, Marks(), [])


def test_three_hints_come_first_even_when_the_marks_have_solved_the_case():
    marks = Marks(cleared=frozenset({2, 3}))
    assert_no_spoiler(FIRST, all_hints(FIRST, lambda turn: marks))
