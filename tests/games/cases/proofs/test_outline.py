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
    assert [english(idea.page.text) for idea in by_trying(cases[0], [frozenset({3})])] == [
        "If Shark did it, Peacock and Shark would be lying. But exactly one suspect is lying.",
        "If Peacock did it, Peacock and Shark would be lying. But exactly one suspect is lying.",
        "That leaves Panther. Then exactly one suspect is lying, just as the rule says!",
    ]
