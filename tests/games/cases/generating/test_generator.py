import os
import subprocess
import sys
from dataclasses import replace
from statistics import median

import pytest

from culprit.decks.stock import house_cases
from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.generating.generator import DeckTooSmall, fresh_case, fresh_cases
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.proofs.plans import finish
from scripts.make_cases import SEED
from tests.games.cases.helpers import (
    HOUSE,
    assert_good_proof,
    assert_good_set,
    proof_of,
    solution,
    stored,
)
from tests.games.cases.proofs.checker import length
from tests.support.sweeps import sweep


def deck_of(sentences):
    return Deck("Test", {number: Statement(text) for number, text in enumerate(sentences, 101)})


OWNERS = deck_of(
    [f"{suspect.name} {what}" for suspect in SUSPECTS for what in ("did it", "is lying")]
    + [f"Someone {how} than {cm} cm did it" for how in ("taller", "shorter") for cm in (170, 190)]
    + ["I am innocent", "A herbivore did it", "A carnivore is lying", "The culprit is lying"]
    + ["A suspect next to me did it", "Panther or I did it", "Someone taller than me did it"]
)


@pytest.mark.parametrize("number", sweep([1, 5, 10, 13], quick=[5]))
def test_a_fresh_set_is_new_and_as_good_as_the_stored_one(number):
    hands = fresh_cases(HOUSE, HOUSE.dossier(number), seed=7)
    lengths = assert_good_set(HOUSE, HOUSE.dossier(number), hands)
    assert median(lengths) == median(length(proof_of(case)) for case in stored(number))
    assert len(set(hands) & set(house_cases(number))) < 20


@pytest.mark.parametrize("number", sweep([1, 7, 14], quick=[1]))
def test_another_deck_gets_as_good_a_set(number):
    dossier = OWNERS.dossier(number)
    assert_good_set(OWNERS, dossier, fresh_cases(OWNERS, dossier, seed=1))


def test_a_dossier_with_counts_of_its_own_gets_as_good_a_set():
    dossier = replace(HOUSE.dossier(4), culprits=2, count=(1, 3))
    assert_good_set(HOUSE, dossier, fresh_cases(HOUSE, dossier, seed=1))


@pytest.mark.parametrize("hash_seed", ["1", "2"])
@pytest.mark.sweep
def test_the_stored_seed_gives_the_stored_cases_in_any_process(hash_seed):
    code = (
        "from culprit.games.cases.generating.generator import fresh_cases;"
        "from culprit.decks.built_in import house_deck;"
        f"deck = house_deck(); print(fresh_cases(deck, deck.dossier(7), {SEED!r}))"
    )
    env = {**os.environ, "PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed.strip() == repr(list(house_cases(7)))


def test_single_cases_come_in_slices_and_any_suspect_may_have_done_it():
    assert sum(1 for _ in fresh_case(HOUSE, HOUSE.dossier(20), 1)) > len(HOUSE.statements)
    dossier = HOUSE.dossier(5)
    hands = [finish(fresh_case(HOUSE, dossier, seed)) for seed in range(25)]
    assert hands[3] == finish(fresh_case(HOUSE, dossier, 3))
    assert len(set(hands)) == 25
    culprits = set()
    for hand in hands:
        case = HOUSE.case(dossier, hand)
        assert_good_proof(case)
        culprits.add(solution(case).culprits)
    assert len(culprits) == dossier.suspects


@pytest.mark.parametrize(
    ("sentences", "number"),
    [
        (["I did it", "Shark did it"], 1),
        (["Bear did it"] * 9, 1),
        (["A carnivore did it"] * 60, 20),
        ([f"{suspect.name} is lying" for suspect in SUSPECTS] * 2, 12),
    ],
    ids=["two cards", "absent suspect", "all alike", "nothing on guilt"],
)
@pytest.mark.sweep
def test_a_deck_that_makes_no_case_is_refused(sentences, number):
    deck = deck_of(sentences)
    with pytest.raises(DeckTooSmall, match=f"100 good cases for dossier {number}"):
        fresh_cases(deck, deck.dossier(number), seed=1)
    with pytest.raises(DeckTooSmall, match="a good case"):
        finish(fresh_case(deck, deck.dossier(number), seed=1))


def test_an_empty_deck_is_told_what_to_do():
    with pytest.raises(DeckTooSmall, match="no cards yet"):
        finish(fresh_case(deck_of([]), HOUSE.dossier(1), seed=1))


def test_a_deck_may_be_too_small_for_a_hundred_and_still_make_one():
    deck = deck_of(["I didn't do it", "Panther did it", "Peacock did it", "Shark is innocent"])
    with pytest.raises(DeckTooSmall):
        fresh_cases(deck, deck.dossier(1), seed=1)
    assert_good_proof(deck.case(deck.dossier(1), finish(fresh_case(deck, deck.dossier(1), 1))))
