"""Choose the ladder from the stored cases: `python -m scripts.make_ladder` prints its chapters."""

from collections.abc import Iterator
from typing import Any

from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.games.cases.logic.case import Case
from culprit.games.cases.logic.loops import has_loop
from culprit.games.cases.proofs.export import proof_json
from culprit.games.cases.proofs.proof import prove

# The house cards that need each idea. The others are plain enough for the first lesson.
_CARDS = {
    "liars": {*range(16, 23), 26, 27, 32, 33, 37, 39, 40, 41, *range(44, 51)},
    "diet": {*range(23, 28), 43, 44, 45},
    "height": set(range(28, 34)),
    "neighbours": {*range(34, 39), 42},
    "counting": {41, 43, 44, 45},
    "if": {46, 47},
    "culprit": {39, 40, 41},
}
# For each idea, its rungs as a dossier and the length of proof to aim at.
PLAN = {
    "basics": [(1, 2)] * 2,
    "liars": [(1, 3)],
    "diet": [(1, 3)] * 4,
    "height": [(1, 3)] * 3 + [(3, 3)] * 2,
    "truths": [(2, 3)] * 3 + [(4, 4)],
    "neighbours": [(3, 3), (3, 4), (3, 4), (4, 4), (4, 5)],
    "counting": [(3, 4), (3, 4), (4, 5), (4, 5)],
    "if": [(3, 4), (4, 5), (5, 5), (5, 6), (6, 6)],
    "loop": [(1, 3), (3, 4), (3, 5), (4, 5), (5, 6)],
    "culprit": [(3, 4), (4, 5), (5, 6), (6, 7), (6, 7)],
    "range": [(7, 6), (7, 7), (7, 7), (7, 8)],
    "crowd": [(8, 7), (8, 8), (9, 8), (9, 9), (10, 10), (11, 10)],
    "pair": [
        *zip(
            (13, 13, 13, 14, 14, 14, 15, 15, 16, 17), (4, 5, 6, 7, 8, 8, 9, 10, 10, 12), strict=True
        )
    ],
}


def ideas_in(case: Case) -> set[str]:
    dossier, numbers = case.dossier, {card.number for card in case.cards}
    holds = {idea: bool(cards & numbers) for idea, cards in _CARDS.items()} | {
        "basics": True,
        "truths": dossier.counted == "truths",
        "loop": has_loop(case),
        "range": dossier.count[0] != dossier.count[1],
        "crowd": dossier.suspects > 5,
        "pair": dossier.culprits > 1,
    }
    return {idea for idea, it in holds.items() if it}


def length(steps: list[dict[str, Any]]) -> int:
    return sum(1 + length(step.get("steps", [])) for step in steps)


def chapters() -> Iterator[tuple[str, tuple[tuple[int, int], ...]]]:
    """Each rung has its chapter's idea and none from later. Culprits take turns."""
    deck, known = house_deck(), set[str]()
    guilty, taken = list[tuple[int, ...]](), list[tuple[int, int]]()
    for idea, rungs in PLAN.items():
        known.add(idea)
        for dossier, aim in rungs:
            choices = []
            for number, cards in enumerate(house_cases(dossier), 1):
                case = deck.case(deck.dossier(dossier), cards)
                if idea in (ideas := ideas_in(case)) and ideas <= known:
                    proof = prove(case)
                    miss = abs(length(proof_json(proof, str)) - aim)
                    worn = sum(it in before for it in proof.culprits for before in guilty[-6:])
                    worn += 4 * (proof.culprits in guilty[-1:])
                    words = sum(len(card.text.split()) for card in case.cards)
                    cost = 3 * miss + worn + len(ideas) + words / 10
                    choices.append(((dossier, number) in taken, cost, number, proof.culprits))
            _, _, number, culprits = min(choices)
            guilty.append(culprits)
            taken.append((dossier, number))
        yield idea, tuple(taken[-len(rungs) :])


if __name__ == "__main__":
    for name, chapter in chapters():
        print(f'    "{name}": {chapter},')
