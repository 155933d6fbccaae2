"""A case put to z3, as the baseline for speed and the tests' independent judge."""

import z3

DID = {seat: z3.Bool(f"did{seat}") for seat in range(1, 8)}
LIES = {seat: z3.Bool(f"lies{seat}") for seat in range(1, 8)}


def term(formula):
    kind, *parts = formula
    if kind in ("did", "lies"):
        return (DID if kind == "did" else LIES)[parts[0]]
    if kind == "atleast":
        wanted, *parts = parts
        if not 0 < wanted <= len(parts):
            return z3.BoolVal(wanted <= 0)
        return z3.AtLeast(*map(term, parts), wanted)
    join = {"not": z3.Not, "and": z3.And, "or": z3.Or, "if": z3.Implies}[kind]
    return join(*map(term, parts))


def counts(dossier):
    """A solver that knows the dossier's counts, as native cardinality constraints."""
    seats = range(1, dossier.suspects + 1)
    solver = z3.SimpleSolver()  # of z3's solvers, the quickest on problems this small
    for variables, (fewest, most) in ((DID, (dossier.culprits,) * 2), (LIES, dossier.lies)):
        group = [variables[seat] for seat in seats]
        solver.add(z3.AtLeast(*group, fewest), z3.AtMost(*group, most))
    return solver


def encode(dossier, formulas):
    solver = counts(dossier)
    solver.add(*(LIES[seat] != term(formula) for seat, formula in enumerate(formulas, 1)))
    return solver


def chosen(model, variables, suspects):
    return tuple(
        seat for seat in range(1, suspects + 1) if z3.is_true(model.eval(variables[seat], True))
    )


def culprits(solver, suspects):
    """The bare check: one world, then no other culprits. None unless the case is unique."""
    if solver.check() != z3.sat:
        return None
    found = chosen(solver.model(), DID, suspects)
    others = [DID[seat] for seat in range(1, suspects + 1) if seat not in found]
    solver.add(z3.Or(others))
    return found if solver.check() == z3.unsat else None


class Judge:
    """z3 at its best: a solver for each dossier, and each card's term built only once."""

    def __init__(self):
        self._solvers, self._terms = {}, {}

    def check(self, case):
        if case.dossier not in self._solvers:
            self._solvers[case.dossier] = counts(case.dossier)
        solver = self._solvers[case.dossier]
        solver.push()
        for seat, card in enumerate(case.cards, 1):
            if (seat, card.meaning) not in self._terms:
                self._terms[seat, card.meaning] = LIES[seat] != term(card.meaning)
            solver.add(self._terms[seat, card.meaning])
        found = culprits(solver, case.dossier.suspects)
        solver.pop()
        return found
