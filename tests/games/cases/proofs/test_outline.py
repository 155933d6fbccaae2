import re

import pytest

from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.proofs.outline import by_trying, outline
from culprit.games.cases.proofs.pages import walk, why_not
from culprit.text.catalogue import english
from tests.support.sweeps import sweep


def unfolded(ideas):
    return tuple(page for idea in ideas for page in idea.details or [idea.page])


@pytest.mark.parametrize("dossier", sweep(range(1, 21), quick=[1, 7, 12]))
def test_five_steps_at_most_unfold_into_the_whole_proof(dossier):
    deck = house_deck()
    for cards in house_cases(dossier)[9::15]:
        case = deck.case(deck.dossier(dossier), cards)
        whole = walk(case)
        guilty = whole[-1].known.guilty
        wrong = guilty - {min(guilty)} | {min(whole[-1].known.cleared)}
        for ideas, pages in (
            (outline(case), whole),
            (outline(case, [wrong]), why_not(case, wrong) + whole),
        ):
            assert len(ideas) <= 5 and unfolded(ideas) == pages
            assert all(0 < len(english(idea.page.text)) < 300 for idea in ideas)


def test_the_ladders_first_half_is_explained_by_trying_each_suspect():
    deck = house_deck()
    cases = [
        deck.case(deck.dossier(it.dossier), house_cases(it.dossier)[it.case - 1]) for it in LADDER
    ]
    assert all(len(by_trying(case)) == case.dossier.suspects for case in cases[:30])
    assert by_trying(cases[-1]) == ()


def rung(number):
    deck, it = house_deck(), LADDER[number - 1]
    return deck.case(deck.dossier(it.dossier), house_cases(it.dossier)[it.case - 1])


def told(number):
    ideas = by_trying(rung(number)) or outline(rung(number), every_step=True)
    return " ".join(english(it.text) for idea in ideas for it in (idea.page, *idea.details))


def test_a_wrong_suspect_is_told_with_the_reason_why_each_card_is_false():
    first = by_trying(rung(6), [frozenset({3})])[0]
    assert english(first.page.text) == (
        "Suppose Shark did it. It was Shark, not Panther, so Panther's card is a lie."
        " Shark is a"
        " carnivore, so Shark's card is a lie. Then two would be lying, but only one suspect is"
        " lying."
    )
    assert first.cards == (1, 3)


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (1, "of Panther and Peacock exactly one lies"),
        (26, "When the first part of an “if” does not happen, the card counts as true."),
        (30, "That makes two who are telling the truth. The dossier says"),
        (32, "Panther is lying. That makes one who is lying."),
        (43, "Panther is lying. That makes two who are lying."),
        (50, "so Dog is lying. We know that Dog is lying."),
    ],
)
def test_no_step_is_skipped(number, words):
    assert words in told(number)


@pytest.mark.parametrize("number", [50, 52, 60])
def test_no_list_of_suspects_is_longer_than_four(number):
    assert not re.search(r"(\b[A-Z]\w+, ){3}[A-Z]\w+ and", told(number))
