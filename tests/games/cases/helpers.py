"""Cases for the engine's tests, and the standards that a proof and a set of cases must meet."""

import re
from collections import Counter
from functools import cache

from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.games.cases.logic.case import Card, Case
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.proofs.export import proof_json
from culprit.games.cases.proofs.proof import prove
from culprit.text.catalogue import english
from tests.games.cases.proofs.checker import Checker, between, frozen, length, table

HOUSE = house_deck()


def dossier_of(suspects, culprits, lies):
    return Dossier(0, suspects, culprits, "lies", tuple(lies), (2, 4, 8))


def case_of(dossier, formulas):
    cards = tuple(Card(None, "Some words.", frozen(formula)) for formula in formulas)
    return Case(dossier, SUSPECTS[: dossier.suspects], cards)


def rulebook_case():
    dossier = HOUSE.dossier(1)
    said = ("Someone shorter than 170 cm did it.", "Shark did it.", "Peacock is lying.")
    cards = tuple(HOUSE.loose_card(text, seat, dossier) for seat, text in enumerate(said, 1))
    return Case(dossier, SUSPECTS[:3], cards)


@cache
def stored(number):
    return [HOUSE.case(HOUSE.dossier(number), cards) for cards in house_cases(number)]


def sample(every):
    """Stored cases from all dossiers and all grades."""
    return [case for number in range(1, 21) for case in stored(number)[number % every :: every]]


def meanings(case):
    return [card.meaning for card in case.cards]


def solution(case):
    (only,) = solve(case.dossier, meanings(case)).solutions
    return only


def checker_for(case):
    return Checker(case.dossier.culprits, case.dossier.lies, meanings(case))


@cache
def proof_of(case):
    return proof_json(prove(case), english)


def random_formula(rng, suspects, depth=2):
    if not depth or rng.random() < 0.25:
        return (rng.choice(("did", "lies")), rng.randint(1, suspects))
    kind = rng.choice(("not", "and", "or", "if", "atleast"))
    count = {"not": 1, "if": 2}.get(kind) or rng.randint(0, 4)
    parts = [random_formula(rng, suspects, depth - 1) for _ in range(count)]
    return (kind, rng.randint(0, count + 1), *parts) if kind == "atleast" else (kind, *parts)


def random_case(rng):
    """Any counts and any formulas, as no deck would have them."""
    suspects = rng.randint(2, 7)
    count = tuple(sorted(rng.randint(0, suspects) for _ in range(2)))
    culprits = rng.randint(1, min(suspects, 4))
    dossier = Dossier(0, suspects, culprits, rng.choice(("lies", "truths")), count, (2, 4, 8))
    return case_of(dossier, [random_formula(rng, suspects) for _ in range(suspects)])


def assert_good_proof(case):
    dossier, checker, proof = case.dossier, checker_for(case), proof_of(case)
    assert checker.culprits(proof) == list(solution(case).culprits)
    assert not checker.spare_steps(proof), case
    assert not checker.late_steps(proof, checker.every), case
    unnamed = checker.unnamed_counts(proof, dossier.culprits, dossier.counted, dossier.count)
    assert not unnamed, (dossier, unnamed)
    for step, _ in checker.visit(proof, checker.every):
        assert_plain_words(step["text"])
        if "use" in step:
            assert case.cards[step["use"] - 1].text.rstrip(".") in step["text"]
            assert case.suspects[step["use"] - 1].name in step["text"]


def assert_plain_words(text):
    ours = re.sub("“.*?”", "card", text)
    assert re.fullmatch(r"[A-Z][A-Za-z0-9 ,.:'?!]*[.?!]", ours), text
    assert not re.search(r"  | [,.]|,[,.]|[.?!] [a-z]|\bnone\b", ours), text


def assert_good_set(deck, dossier, hands):
    """Every standard for a dossier's cases, judged by the checker's tables. Gives their lengths."""
    size, seats = dossier.suspects, range(1, dossier.suspects + 1)
    counts = between(size, "did", dossier.culprits, dossier.culprits)
    counts &= between(size, "lies", *dossier.lies)

    def culprits_left(cards):
        rows = counts
        for card in cards:
            rows &= card
        return [seat for seat in seats if rows & table(size, ("did", seat))]

    cases = [deck.case(dossier, hand) for hand in hands]
    different, constant, guilty = set(), 0, Counter()
    for hand, case in zip(hands, cases, strict=True):
        assert len(set(hand)) == size
        for seat, number in enumerate(hand, 1):
            assert deck.named(number) <= set(seats) - {seat}
        cards = [checker_for(case).cards[seat] & counts for seat in seats]
        culprits = culprits_left(cards)
        assert len(culprits) == dossier.culprits
        idle = [at for at in range(size) if culprits_left(cards[:at] + cards[at + 1 :]) == culprits]
        assert len(idle) <= size // 3
        constant += any(table(size, said) & counts in (0, counts) for said in meanings(case))
        different.add(tuple(cards))
        guilty.update(culprits)
    assert len(different) == len(hands) == 100
    assert constant <= 10
    share = 100 * dossier.culprits / size
    assert all(0.75 * share <= guilty[seat] <= 1.25 * share for seat in seats)
    lengths = [length(proof_of(case)) for case in cases]
    assert lengths == sorted(lengths)
    assert lengths[0] < lengths[-1]
    return lengths
