import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import z3

from culprit.games.cases.logic.solver import Solution, solve
from tests.games.cases.helpers import (
    HOUSE,
    assert_good_proof,
    case_of,
    dossier_of,
    meanings,
    random_case,
    rulebook_case,
)
from tests.support import z3_judge

CLASSICS = Path(__file__).parents[5] / "shared" / "data" / "classics.json"


def agree_with_z3(case):
    """Each world that the solver gives fits, and z3 finds no other. Gives the status."""
    verdict = solve(case.dossier, meanings(case))
    judge = z3_judge.encode(case.dossier, meanings(case))
    seats = range(1, case.dossier.suspects + 1)
    ours = [(found.culprits, liars) for found in verdict.solutions for liars in found.liars]
    theirs = []
    while judge.check() == z3.sat:
        model = judge.model()
        pair = [z3_judge.chosen(model, each, len(seats)) for each in (z3_judge.DID, z3_judge.LIES)]
        theirs.append(tuple(pair))
        judge.add(
            z3.Or(
                *(z3_judge.DID[seat] != (seat in pair[0]) for seat in seats),
                *(z3_judge.LIES[seat] != (seat in pair[1]) for seat in seats),
            )
        )
    assert ours == sorted(theirs)
    sets = len({culprits for culprits, _ in theirs})
    assert verdict.status == {0: "impossible", 1: "unique"}.get(sets, "ambiguous")
    return verdict.status


def test_any_formulas_under_any_counts_come_out_as_in_z3():
    rng = Random(1)
    statuses = Counter(agree_with_z3(random_case(rng)) for _ in range(150))
    assert min(statuses[status] for status in ("unique", "ambiguous", "impossible")) >= 10


def test_random_deals_of_the_house_deck_come_out_as_in_z3():
    rng = Random(2)
    statuses = Counter()
    for dossier in HOUSE.dossiers * 5:
        in_play = [
            n for n in HOUSE.statements if max(HOUSE.named(n), default=0) <= dossier.suspects
        ]
        statuses[agree_with_z3(HOUSE.case(dossier, rng.sample(in_play, dossier.suspects)))] += 1
    assert len(statuses) == 3


def test_the_rulebooks_example_convicts_peacock_who_lied():
    case = rulebook_case()
    verdict = solve(case.dossier, meanings(case))
    assert verdict.status == "unique"
    assert verdict.solutions == (Solution((2,), ((2,),)),)


def test_a_case_is_unique_even_if_its_liars_may_differ():
    verdict = solve(dossier_of(3, 1, (1, 1)), [("lies", 2), ("lies", 1), ("did", 3)])
    assert verdict.status == "unique"
    assert verdict.solutions == (Solution((3,), ((1,), (2,))),)


def test_a_card_too_few_is_refused():
    with pytest.raises(ValueError, match="3 suspects cannot make 2 statements"):
        solve(HOUSE.dossier(1), [("did", 1), ("did", 2)])


@pytest.mark.skipif(not CLASSICS.exists(), reason="the published puzzles are not at hand")
def test_published_puzzles_come_out_as_published():
    puzzles = json.loads(CLASSICS.read_text(encoding="utf-8"))
    assert puzzles
    for puzzle in puzzles:
        dossier = dossier_of(puzzle["suspects"], puzzle["culprits"], puzzle["lies"])
        case = case_of(dossier, puzzle["statements"])
        found = [list(each.culprits) for each in solve(dossier, meanings(case)).solutions]
        assert found == [puzzle["answer"]], puzzle["source"]
        assert_good_proof(case)
