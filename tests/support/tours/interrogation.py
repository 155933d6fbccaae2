"""The tour of an interrogation."""

from collections.abc import Iterator

from culprit.games.cases.play.interrogation import KINDS, called, evidence_of
from culprit.games.cases.proofs.facts import fact, from_marks
from tests.support.player import Player
from tests.support.tours.ladder import skip_unmasking


def claims(p: Player, ruling: str = "proved") -> list[tuple[str, int]]:
    """Those not on the board that would get this ruling. A culprit comes last."""
    case = p.state.current_case
    evidence, board = evidence_of(case), from_marks(case.hearing.board)
    return [
        (kind, suspect)
        for kind in sorted(KINDS, key="guilty".__eq__)
        for suspect in range(1, case.dossier.suspects + 1)
        if evidence.rule(one := fact(KINDS[kind], suspect)) == ruling and not board & one
    ]


def _claim(p: Player, seat: int, kind: str, suspect: int) -> None:
    p.buzz(seat)
    p.touch(f"suspect {suspect}", f"claim-{kind}")


def interrogation(p: Player) -> Iterator[str]:
    p.table.store.set_preference("owns_box", False)
    p.touch("cases", "Interrogation", "House cards")
    p.buzz(1, 2, 3, 4, 5, 6)
    yield "interrogators"
    p.touch("As rivals", "dossier 20")
    p.until(lambda: "All laid" in p.names)
    yield "interrogation-fetch"
    p.touch("All laid")
    yield "interrogation-laid"
    p.touch("Other case", "Draw one")
    p.until(lambda: "All laid" in p.names)
    p.touch("All laid", "Start")
    yield "interrogation-call"
    p.touch("Next card")
    p.wait(1)
    yield "interrogation-speaks"
    p.buzz(3, 4)
    yield "interrogation-floor"
    p.touch("suspect 2")
    yield "interrogation-claim"
    p.touch("Guilty", "Pass")
    yield "interrogation-unproved"
    while not p.state.results:
        if called(p.state.current_case) and not claims(p):
            p.touch("Next card", "close-up")
            continue
        count = len(p.state.current_case.hearing.claims)
        _claim(p, (1, 2, 5)[count % 3], *claims(p)[0])
        if count == 4:
            yield "interrogation-proved"
            _claim(p, 6, *claims(p, "refuted")[0])
            yield "interrogation-refuted"
    skip_unmasking(p)
    yield "interrogation-points"
    p.touch("home", "cases", "Interrogation", "No cards", "As a team", "dossier 3")
    p.until(lambda: "Start" in p.names)
    yield "interrogation-story"
    p.touch("Start", "Next card", "close-up", "Next card", "close-up")
    yield "interrogation-small"
    p.touch("pause", "Give up")
    skip_unmasking(p)
    yield "interrogation-given-up"
