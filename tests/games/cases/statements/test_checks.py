"""What an owner is told of a sentence that reads."""

from dataclasses import replace

import pytest

from culprit.decks.built_in import house_deck, retail_deck
from culprit.games.cases.logic.dossiers import DOSSIERS
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.statements.checks import constant_warning, last_misread_by
from culprit.text.message import say

TRUE, FALSE = say("statement-always-true"), say("statement-always-false")


@pytest.mark.parametrize(
    ("sentence", "warning"),
    [
        ("Someone did it", TRUE),
        ("Dog is a carnivore", TRUE),
        ("I am guilty or innocent", TRUE),
        ("Someone taller than 200 cm did it", FALSE),
        ("Bear did it and Bear is innocent", FALSE),
        ("Four culprits are lying", FALSE),
        ("Three culprits are lying", None),
        ("I am a carnivore", None),
        ("Someone taller than 195 cm did it", None),
        ("Peacok did it", None),
        ("I am lying", say("statement-paradox")),
        ("What I say is false", say("statement-paradox")),
        ("I am telling the truth", None),
        ("I am lying and Dog did it", None),
    ],
)
def test_a_card_that_never_varies_is_warned_of(sentence, warning):
    assert constant_warning(sentence, SUSPECTS) == warning


def test_the_warning_follows_the_decks_own_suspects_and_dossiers():
    giants = tuple(replace(suspect, height_cm=300) for suspect in SUSPECTS)
    assert constant_warning("Someone taller than 175 cm did it", giants) == TRUE
    assert constant_warning("Two suspects did it", SUSPECTS, DOSSIERS[:12]) == FALSE


def test_no_built_in_card_is_constant_or_has_changed():
    for deck in (house_deck(), retail_deck()):
        for card in deck.statements.values():
            assert constant_warning(card.means, SUSPECTS) is None
            assert not last_misread_by(card.means, SUSPECTS)


@pytest.mark.parametrize(
    ("sentence", "changed"),
    [
        ("Anyone next to me is innocent", True),
        ("The culprit is taller than any herbivore", True),
        ("I didn't do it or lie", True),
        ("It is a carnivore who is lying", True),
        ("No herbivore or Shark is lying", True),
        ("Dog and Bear did it alone", True),
        ("The liars are Dog and Bear", True),
        ("Dog and Bear are the liars", True),
        ("My neighbours are a liar and a truth-teller", True),
        ("The culprits are the tallest and the shortest", True),
        ("The culprit is not Dog", True),
        ("There is a liar or a culprit next to me", True),
        ("If anyone next to me is lying, Dog did it", False),
        ("I am not taller than any herbivore", False),
        ("Dog didn't do it or is lying", False),
        ("It was a carnivore who did it", False),
        ("Dog did it alone", False),
        ("We are both lying", False),
    ],
)
def test_a_sentence_that_release_1_read_another_way_is_known(sentence, changed):
    assert last_misread_by(sentence, SUSPECTS) == changed


@pytest.mark.parametrize(
    "sentence",
    [
        "The culprit is taller than any herbivore except Horse",
        "The culprits are not next to each other",
        "The culprit is not a carnivore",
    ],
)
def test_so_is_one_that_release_2_read_another_way(sentence):
    assert last_misread_by(sentence, SUSPECTS) == 2
