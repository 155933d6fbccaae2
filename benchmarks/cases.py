"""The case engine beside z3, on the same cases in the same run. Times are processor time."""

import gc
from statistics import mean
from time import process_time

from benchmarks.percentile import percentile
from culprit.decks.built_in import house_deck
from culprit.decks.stock import STOCK_FILE, house_cases
from culprit.games.cases.generating.generator import fresh_case
from culprit.games.cases.logic.case import Marks
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.proofs.export import proof_json
from culprit.games.cases.proofs.hints import hint
from culprit.games.cases.proofs.pages import walk, why_not
from culprit.games.cases.proofs.proof import prove
from culprit.text.catalogue import english
from scripts.make_cases import make_stock
from tests.support import z3_judge


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return process_time() - start, result


def our_check(case):
    return solve(case.dossier, [card.meaning for card in case.cards]).solutions[0].culprits


def fresh_z3_check(case):
    solver = z3_judge.encode(case.dossier, [card.meaning for card in case.cards])
    return z3_judge.culprits(solver, case.dossier.suspects)


def checking(cases):
    ours, answers = timed(lambda: [our_check(case) for case in cases])
    judge = z3_judge.Judge()
    warm, warm_answers = timed(lambda: [judge.check(case) for case in cases])
    fresh, fresh_answers = timed(lambda: [fresh_z3_check(case) for case in cases])
    if not answers == fresh_answers == warm_answers:
        raise SystemExit("The solver and z3 disagree.")
    print(f"Checking {len(cases):,} cases: {ours * 1e3:.0f} ms")
    print(f"  z3 reusing its solvers {warm:.2f} s: {warm / ours:.0f} times faster (reach: 50)")
    print(f"  z3 with new solvers {fresh:.2f} s: {fresh / ours:.0f} times faster")
    return warm, judge


def wrong_answer(case):
    culprits = our_check(case)
    return frozenset(seat % case.dossier.suspects + 1 for seat in culprits)


def explaining(cases, judge):
    jobs = {
        "proof": lambda case: proof_json(prove(case), english),
        "hint": lambda case: english(hint(case, Marks(), ()).text),
        "walk": lambda case: english(walk(case)[0].text),
        "why not": lambda case: english(why_not(case, wrong_answer(case))[0].text),
    }
    print("Dossiers 12 and 20, against z3's check on a reused solver (reach: 10 times)")
    for name, job in jobs.items():
        pairs = [(timed(job, case)[0], timed(judge.check, case)[0]) for case in cases]
        times = [ours for ours, _ in pairs]
        worst, ratio = percentile(times), percentile(ours / theirs for ours, theirs in pairs)
        print(
            f"  {name:8} mean {mean(times) * 1e3:.1f} ms, 99th percentile {worst * 1e3:.1f} ms"
            f" and {ratio:.1f} times z3"
            f" (whose mean is {mean(theirs for _, theirs in pairs) * 1e3:.1f} ms)"
        )


def slices(deck):
    times, totals = [], []
    for seed in range(50):
        work, first = fresh_case(deck, deck.dossier((12, 20)[seed % 2]), seed), len(times)
        ended = False
        while not ended:
            took, ended = timed(next, work, True)
            times.append(took)
        totals.append(sum(times[first:]))
    print(
        f"One fresh case of dossier 12 or 20: mean {mean(totals) * 1e3:.0f} ms,"
        f" its longest slice {max(times) * 1e3:.1f} ms"
    )


def main():
    deck = house_deck()
    cases = [
        deck.case(dossier, cards)
        for dossier in deck.dossiers
        for cards in house_cases(dossier.number)
    ]
    gc.freeze()  # or a collection of the 2,000 held here would be billed to whatever runs next
    z3_time, judge = checking(cases)
    explaining([case for case in cases if case.dossier.number in (12, 20)], judge)
    took, text = timed(make_stock)
    same = "the same as" if text == STOCK_FILE.read_text(encoding="ascii") else "not"
    print(f"Making and grading all {len(cases):,} ({same} the stored ones): {took:.1f} s")
    print(f"  {took / z3_time:.1f} times z3's check on reused solvers (reach: 5)")
    slices(deck)
    gc.unfreeze()
