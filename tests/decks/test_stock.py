from collections import Counter
from hashlib import sha256
from statistics import median

import pytest

from culprit.decks.stock import STOCK_FILE, house_cases, stock_text, stored_cases
from culprit.games.cases.deck import Deck, Statement
from tests.games.cases.helpers import HOUSE, assert_good_set, proof_of, stored
from tests.games.cases.proofs.checker import length
from tests.support.sweeps import sweep

NUMBERS = range(1, 21)


@pytest.mark.parametrize("number", sweep(NUMBERS, quick=[7]))
def test_each_dossier_meets_every_standard(number):
    assert_good_set(HOUSE, HOUSE.dossier(number), house_cases(number))


def test_every_card_serves_in_twenty_cases():
    served = Counter(card for number in NUMBERS for hand in house_cases(number) for card in hand)
    assert len(HOUSE.statements) == 50
    assert min(served[card] for card in HOUSE.statements) >= 20


def test_the_two_dossiers_with_the_same_counts_share_no_case():
    assert not set(house_cases(17)) & set(house_cases(18))


@pytest.mark.sweep
def test_proofs_grow_from_dossier_to_dossier():
    medians = [median(length(proof_of(case)) for case in stored(number)) for number in NUMBERS]
    one_culprit, several = medians[:12], medians[12:]
    assert one_culprit == sorted(one_culprit)
    assert several == sorted(several)
    assert one_culprit[-1] >= 3 * one_culprit[0]
    assert several[-1] >= 2 * several[0]


def test_the_stored_numbers_never_change():
    text = stock_text(map(house_cases, NUMBERS))
    assert text == STOCK_FILE.read_text(encoding="ascii")
    numbers = repr([house_cases(number) for number in NUMBERS])
    assert sha256(numbers.encode()).hexdigest()[:16] == "8e429d9aaf337117"


def test_a_copy_of_the_house_deck_with_a_bare_or_still_has_its_cases():
    bare = {at: Statement(it.text.replace(" (or both)", "")) for at, it in HOUSE.statements.items()}
    assert stored_cases(Deck("Copy", bare), HOUSE.dossier(1)) == house_cases(1)


def test_every_or_of_the_house_deck_says_whether_both_will_do():
    texts = [card.text for card in HOUSE.statements.values() if " or " in card.text]
    assert len(texts) == 6 and all("both" in text for text in texts)
