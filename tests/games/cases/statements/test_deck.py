"""Laying a deck's cards."""

import subprocess
import sys

import pytest

from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.logic.case import Card
from culprit.games.cases.statements.errors import StatementError

DECK = Deck(
    "Test",
    {
        1: Statement("I did it"),
        2: Statement("C'est Requin", "Shark did it"),
        3: Statement("Dog or someone taller than Bear is lying"),
        4: Statement("Peacok did it"),
    },
)


def test_a_card_shows_its_text_and_means_what_it_does_in_its_seat():
    case = DECK.case(DECK.dossier(1), [2, 1, 1])
    assert [suspect.name for suspect in case.suspects] == ["Panther", "Peacock", "Shark"]
    assert case.cards == (
        Card(2, "C'est Requin", ("did", 3), "Shark did it"),
        Card(1, "I did it", ("did", 2)),
        Card(1, "I did it", ("did", 3)),
    )


def test_only_names_count_as_naming():
    assert [DECK.named(number) for number in (1, 2, 3)] == [set(), {3}, {5, 7}]


@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ([1, 2, 3], "Card 3 names Dog and Bear, who are not in play"),
        ([1, 2, 9], "no card 9"),
        ([1, 2, 4], "Card 4: Peacok: did you mean Peacock"),
        ([1, 2], "3 suspects need one card each"),
    ],
)
def test_a_case_that_cannot_be_laid_says_why(numbers, message):
    with pytest.raises(StatementError, match=message):
        DECK.case(DECK.dossier(1), numbers)


@pytest.mark.parametrize("number", [0, -1, 21])
def test_there_are_twenty_dossiers(number):
    with pytest.raises(StatementError, match="from 1 to 20"):
        DECK.dossier(number)


def test_lark_is_imported_only_when_a_sentence_is_read():
    script = """
import sys
from culprit.games.cases.statements.writing.builder import draft
from culprit.decks.built_in import house_deck
deck = house_deck()
draft(["i"], deck.suspects)
print("lark" in sys.modules, bool(deck.named(3)), "lark" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["False", "True", "True"]
