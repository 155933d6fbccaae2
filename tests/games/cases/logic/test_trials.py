"""What Suppose shows, against every way of calling the cards true or false."""

from itertools import combinations, product

import pytest

from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.games.cases.logic.loops import has_loop
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.logic.trials import try_out


def holds(formula, guilty, lies):
    kind, *parts = formula
    if kind in ("did", "lies"):
        return parts[0] in guilty if kind == "did" else lies[parts[0] - 1]
    values = [holds(part, guilty, lies) for part in parts if isinstance(part, tuple)]
    if kind == "atleast":
        return sum(values) >= parts[0]
    if kind in ("not", "if"):
        return not values[0] or any(values[1:])
    return all(values) if kind == "and" else any(values)


@pytest.mark.parametrize("number", [1, 2, 4, 7, 10, 14])
def test_it_turns_only_what_is_certain_and_without_a_loop_turns_everything(number):
    deck = house_deck()
    dossier = deck.dossier(number)
    for cards in house_cases(number)[::4]:
        case = deck.case(dossier, cards)
        formulas = [card.meaning for card in case.cards]
        answer = solve(dossier, formulas).solutions[0].culprits
        for guilty in combinations(range(1, dossier.suspects + 1), dossier.culprits):
            trial = try_out(dossier, formulas, guilty)
            for lies in product((False, True), repeat=dossier.suspects):
                if all(
                    holds(it, guilty, lies) != lie for it, lie in zip(formulas, lies, strict=True)
                ):
                    assert all(lies[at - 1] for at in trial.marks.lying)
                    assert not any(lies[at - 1] for at in trial.marks.truthful)
            assert not (trial.fails if guilty == answer else trial.outcome == "fits")
            assert has_loop(case) or len(trial.order) == dossier.suspects
