from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.proofs.export import proof_lines
from culprit.games.cases.proofs.phrasing.background import background
from culprit.games.cases.proofs.proof import prove
from culprit.text.catalogue import english
from tests.games.cases.helpers import (
    HOUSE,
    assert_good_proof,
    case_of,
    dossier_of,
    meanings,
    proof_of,
    random_case,
    rulebook_case,
    stored,
)
from tests.games.cases.proofs.checker import depth, length
from tests.support.sweeps import sweep


def lines(case):
    return proof_lines(prove(case), english)


def unique(cases):
    return [case for case in cases if solve(case.dossier, meanings(case)).status == "unique"]


@pytest.mark.parametrize("number", sweep(range(1, 21), quick=[7]))
def test_every_step_of_every_stored_case_is_sound_needed_and_in_plain_words(number):
    for case in stored(number):
        assert_good_proof(case)
        assert depth(proof_of(case)) <= 1


def test_the_rulebooks_example():
    assert_good_proof(rulebook_case())
    assert lines(rulebook_case()) == [
        "Shark says “Peacock is lying”. One calls the other a liar, so of Peacock and Shark "
        "exactly one lies and one tells the truth. That makes one who is lying. The dossier says "
        "that only one suspect is lying. So Panther is telling the truth.",
        "Panther is telling the truth, so the card “Someone shorter than 170 cm did it” is true. "
        "Only Peacock is shorter than 170 cm. That means Peacock did it.",
        "Case closed: Peacock is the one culprit!",
    ]


def test_a_step_names_the_neighbours_heights_and_diets_that_it_uses():
    first, second, third, *_ = lines(stored(15)[2])
    assert "Shark's neighbours are Peacock and Iguana." in first
    assert "The herbivores are Peacock, Iguana and Horse." in second
    assert "Dog is 173 cm tall, and Peacock and Iguana are shorter." in third


@pytest.mark.parametrize(
    ("means", "notes"),
    [
        ("Shark did it", []),
        ("A suspect next to me did it", ["Panther's neighbours are Peacock and Iguana."]),
        ("Someone taller than 200 cm did it", ["Nobody is taller than 200 cm."]),
        (
            "The tallest liar did it",
            ["From tallest to shortest they are Shark, Panther, Peacock and Iguana."],
        ),
        (
            "Two adjacent suspects are lying",
            ["The circle goes Panther, Peacock, Shark and Iguana, then Panther again."],
        ),
    ],
)
def test_so_it_does_for_a_card_in_another_language(means, notes):
    deck = Deck("Ours", {1: Statement("C'est écrit en français", means)})
    card = deck.card(1, 1, deck.dossier(3))
    assert list(map(english, background(card, 1, deck.suspects[:4]))) == notes
    assert background(replace(card, meaning=("lies", 4)), 1, deck.suspects[:4]) == ()


def test_the_first_case_is_short_and_speaks_only_of_who_did_it():
    case = HOUSE.case(HOUSE.dossier(1), (5, 2, 3))
    assert_good_proof(case)
    assert length(proof_of(case)) <= 4
    assert "lies" not in repr(meanings(case))


@pytest.mark.sweep
def test_any_unique_case_has_a_good_proof_whatever_its_formulas_and_counts():
    rng = Random(3)
    cases = unique(random_case(rng) for _ in range(2500))
    assert len(cases) > 300
    for case in cases:
        assert_good_proof(case)


@pytest.mark.sweep
def test_any_unique_deal_has_a_good_proof():
    rng = Random(4)
    numbers = list(HOUSE.statements)
    dossiers = [HOUSE.dossier(12), HOUSE.dossier(20)] * 700
    cases = unique(HOUSE.case(dossier, rng.sample(numbers, 7)) for dossier in dossiers)
    for case in cases:
        assert_good_proof(case)
    assert len(cases) > 50


def test_a_supposition_goes_inside_another_where_it_must():
    case = HOUSE.case(HOUSE.dossier(17), (36, 33, 45, 47, 46, 24, 42))
    assert_good_proof(case)
    assert depth(proof_of(case)) == 2


def test_and_deeper_still_for_cards_that_each_say_an_odd_number_of_things_hold():
    def odd(liars, culprits):
        atoms = [("lies", int(seat)) for seat in liars] + [("did", int(seat)) for seat in culprits]
        return reduce(lambda a, b: ("and", ("or", a, b), ("not", ("and", a, b))), atoms)

    said = ("53 16", "631 643", "25 32", "263 4", "56 243", "435 24")
    case = case_of(dossier_of(6, 1, (0, 6)), [odd(*each.split()) for each in said])
    assert_good_proof(case)
    assert depth(proof_of(case)) == 3


def test_when_everyone_did_it_there_is_nothing_to_prove():
    case = case_of(dossier_of(2, 2, (0, 2)), [("did", 1), ("did", 2)])
    assert lines(case) == ["Case closed: Panther and Peacock are the two culprits!"]


@pytest.mark.parametrize("said", [("and",), ("lies", 1)], ids=["ambiguous", "impossible"])
def test_a_case_with_no_single_answer_has_no_proof(said):
    with pytest.raises(ValueError, match="single answer"):
        prove(case_of(dossier_of(2, 1, (0, 2)), [said, ("and",)]))
