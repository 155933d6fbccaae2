"""Interrogation: claims are ruled on the counts and the cards turned so far."""

from random import Random
from statistics import mean

import pytest
import z3

from culprit.games.cases.play.interrogation import KINDS, called, evidence_of, points, sitting_out
from culprit.games.cases.play.moves import Buzz, Deal, MakeClaim, Pass, Point, Reveal, Start
from culprit.games.cases.play.state import LaidCard, Mode
from culprit.games.cases.proofs.evidence import best_order
from culprit.games.cases.proofs.facts import fact, from_marks
from culprit.games.cases.proofs.plans import finish
from culprit.games.cases.view import view_of
from culprit.games.seats import SCREEN
from culprit.text.catalogue import english
from tests.games.cases.helpers import meanings, rulebook_case, stored
from tests.games.cases.play.steps import Sitting
from tests.support import z3_judge
from tests.support.sweeps import few_or_all
from tests.support.z3_judge import DID, LIES


def questioning(case=None, seats=(1, 2, 3), **more):
    """In the rulebook's case Peacock did it, and lies. Shark says that Peacock is lying."""
    case = case or rulebook_case()
    order = finish(best_order(case.dossier, meanings(case))).order
    sitting = Sitting(Mode.INTERROGATION, case.dossier, seats=seats, **more)
    return sitting.then(Deal(1, tuple(map(LaidCard.of, case.cards))), Start(0, order))


def claim(sitting, seat, kind, suspect):
    return sitting.do(Buzz(seat), MakeClaim(kind, suspect))[-1].split()[0]


def seen(sitting):
    return view_of(sitting.state, SCREEN, sitting.at, False)


def test_a_proved_claim_wins_a_point_once_and_stays_on_the_board():
    sitting = questioning().then(Reveal(3))
    assert claim(sitting, 1, "honest", 1) == "point"
    assert claim(sitting, 2, "honest", 1) == "claimed-already"
    hearing = seen(sitting).hearing
    assert (hearing.points, hearing.board.truthful, hearing.out) == ({1: 1, 2: 0, 3: 0}, {1}, {})
    assert len(hearing.claims) == 1 and hearing.ruled.cards == (3,)


def test_a_lucky_guess_earns_nothing_and_sits_out_until_the_next_card():
    sitting = questioning().then(Reveal(3))
    assert claim(sitting, 1, "guilty", 2) == "unproved"
    assert english(seen(sitting).hearing.ruled.text) == (
        "Not enough evidence. It could still be that Panther did it and Peacock is lying."
    )
    assert sitting.do(100, Buzz(1)) == ["sits-out seat=1"]
    assert sitting.then(Reveal(1)).do(Buzz(1)) == ["buzzed seat=1"]


def test_after_the_last_card_a_wrong_claim_sits_out_for_ten_seconds():
    sitting = questioning().then(Reveal(1), Reveal(2), Reveal(3))
    assert claim(sitting, 1, "guilty", 3) == "refuted"
    assert english(seen(sitting).hearing.ruled.text).startswith("Wrong: Shark is innocent.")
    assert sitting.do(9.9, Reveal(1), Buzz(1))[-1] == "sits-out seat=1"
    assert sitting.do(0.2, Buzz(1)) == ["buzzed seat=1"]


def test_what_follows_at_a_glance_is_filled_in_and_earns_nothing_but_never_a_culprit():
    sitting = questioning().then(Reveal(1), Reveal(2), Reveal(3))
    assert claim(sitting, 1, "honest", 3) == "point"
    board = sitting.case.hearing.board
    assert (board.lying, board.truthful) == ({2}, {1, 3})
    assert claim(sitting, 2, "lying", 2) == "claimed-already"
    assert [claim(sitting, 2, "innocent", it) for it in (1, 3)] == ["point", "point"]
    assert not sitting.case.hearing.board.guilty and not sitting.state.results
    assert sitting.then(30).do(Buzz(3), MakeClaim("guilty", 2))[-1] == "solved seat=2 number=3"
    assert (sitting.result.seconds, points(sitting.state)) == (30, {1: 1, 2: 2, 3: 1})


def test_a_tie_and_a_team_have_no_one_winner_and_a_miss_costs_a_team_a_star():
    for team in (False, True):
        sitting = questioning(team=team).then(Reveal(3))
        claim(sitting, 1, "honest", 1)
        claim(sitting, 3, "guilty", 1)
        claim(sitting.then(Reveal(1)), 2, "guilty", 2)
        assert (sitting.result.winner, sitting.result.stars) == (None, 2 if team else 3)
        assert seen(sitting).hearing.leaders == ((1, 2, 3) if team else (1, 2))


def test_the_floor_is_one_players_and_cannot_be_held_for_ever():
    sitting = questioning().then(Reveal(3))
    assert sitting.do(MakeClaim("honest", 1), Buzz(5)) == ["buzz-to-claim", "not-playing seat=5"]
    assert sitting.do(Buzz(1), Buzz(2), Buzz(1)) == ["buzzed seat=1", "in-line seat=2"]
    assert sitting.do(MakeClaim("honest", 1, 2), Pass(2)) == ["not-your-guess seat=2"] * 2
    assert sitting.do(7, Point(1, 1), 7, Point(1, 2), 1.1) == ["no-claim seat=1"]
    assert sitting.do(Pass(2)) == ["passed seat=2"]
    assert list(sitting_out(sitting.case, sitting.at)) == [1]


def test_no_card_is_seen_before_it_is_turned():
    assert [bool(it.text) for it in seen(questioning().then(Reveal(2))).cards] == [
        False,
        True,
        False,
    ]


def z3_ruling(solver, kind, suspect):
    said = (DID if kind in ("guilty", "innocent") else LIES)[suspect]
    said = said if kind in ("guilty", "lying") else z3.Not(said)
    if solver.check(z3.Not(said)) == z3.unsat:
        return "proved"
    return "refuted" if solver.check(said) == z3.unsat else "unproved"


@pytest.mark.parametrize("games", few_or_all(10, 1000))
def test_z3_agrees_with_every_ruling_every_counter_example_and_the_board(games):
    rulings = set()
    for seed in range(games):
        rng = Random(seed)
        case = rng.choice(stored(seed * 7 % 20 + 1))
        sitting, solver = questioning(case, (1, 2, 3, 4, 5, 6)), z3_judge.counts(case.dossier)
        everyone = range(1, case.dossier.suspects + 1)
        while not sitting.state.results:
            if called(sitting.case) and rng.random() < 0.3:
                turn = rng.choice([it for it in everyone if it not in sitting.case.hearing.turned])
                sitting.do(Reveal(turn))
                solver.add(LIES[turn] != z3_judge.term(case.cards[turn - 1].meaning))
            kind, suspect = rng.choice(list(KINDS)), rng.choice(everyone)
            before = sitting.case.hearing.claims
            sitting.do(3, Buzz(rng.randint(1, 6)), MakeClaim(kind, suspect))
            if sitting.case.hearing.claims == before:
                continue
            ruled = seen(sitting).hearing.ruled
            assert ruled.claim.ruling == z3_ruling(solver, kind, suspect)
            rulings.add(ruled.claim.ruling)
            if ruled.claim.ruling == "unproved":
                way = ruled.otherwise
                world = [DID[it] == (it in way.guilty) for it in everyone]
                assert (
                    solver.check(*world, *(LIES[it] == (it in way.lying) for it in everyone))
                    == z3.sat
                )
                among = way.guilty if kind in ("guilty", "innocent") else way.lying
                assert (suspect in among) != (kind in ("guilty", "lying"))
            board = from_marks(sitting.case.hearing.board)
            for name, code in KINDS.items():
                filled = (it for it in everyone if board & fact(code, it))
                assert all(z3_ruling(solver, name, it) == "proved" for it in filled)
    assert len(rulings) == 3


@pytest.mark.sweep
def test_a_player_who_reads_nothing_scores_below_an_honest_one_though_always_first_to_buzz():
    """The honest one needs five seconds for each claim. The other claims anything not yet shown."""
    rng, scores = Random(2), []
    for seed in range(100):
        sitting = questioning(rng.choice(stored(seed % 20 + 1)), (1, 2))
        everyone = range(1, sitting.case.dossier.suspects + 1)

        def unclaimed(sitting=sitting, everyone=everyone):
            board = from_marks(sitting.case.hearing.board)
            pairs = {
                "innocent": "guilty",
                "guilty": "innocent",
                "lying": "honest",
                "honest": "lying",
            }
            return [
                (kind, it)
                for kind in KINDS
                for it in everyone
                if not board & (fact(KINDS[kind], it) | fact(KINDS[pairs[kind]], it))
            ]

        while not sitting.state.results:
            while not sitting.state.results and 1 not in sitting_out(sitting.case, sitting.at):
                claim(sitting, 1, *rng.choice(unclaimed()))
            proved = evidence_of(sitting.case).proved
            if sound := [it for it in unclaimed() if proved & fact(KINDS[it[0]], it[1])]:
                claim(sitting.then(5), 2, *rng.choice(sound))
            elif not sitting.state.results:
                sitting.do(Reveal(called(sitting.case)))
        scores.append(points(sitting.state))
    blind, honest = (mean(it[seat] for it in scores) for seat in (1, 2))
    print(blind, honest)
    assert 2 * blind < honest
