"""The ladder's order, as `culprit cases --ladder` lists it, and the case of the day."""

import json
from collections import Counter
from datetime import date, timedelta
from itertools import islice
from statistics import mean, median

import pytest
from click.testing import CliRunner

from culprit.cli.cases import command
from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.errors import InputError
from culprit.games.cases.ladder import LADDER, case_of_the_day
from culprit.games.cases.logic.loops import has_loop
from scripts.make_ladder import chapters, ideas_in, length


def stored(dossier, number):
    deck = house_deck()
    return deck.case(deck.dossier(dossier), house_cases(dossier)[number - 1])


@pytest.fixture(scope="module")
def listed():
    return json.loads(CliRunner().invoke(command, ["--ladder", "--explain", "--json"]).output)


def test_it_lists_sixty_different_stored_cases_up_to_two_culprits(listed):
    places = [(it["dossier"], it["case"]) for it in listed]
    assert len(set(places)) == 60 and places == [rung[:2] for rung in LADDER]
    assert all(tuple(it["cards"]) == house_cases(it["dossier"])[it["case"] - 1] for it in listed)
    assert [len(it["culprits"]) for it in listed] == [1] * 50 + [2] * 10


def test_proofs_begin_short_and_lengthen(listed):
    steps = [length(it["proof"]) for it in listed]
    assert max(steps[:10]) <= 4
    for average in (mean, median):
        first, second, third = (average(steps[at : at + 20]) for at in (0, 20, 40))
        assert first < second < third


def test_no_suspect_is_guilty_in_more_than_twelve_of_the_first_thirty(listed):
    assert max(Counter(it["culprits"][0] for it in listed[:30]).values()) <= 12


def test_loops_are_found_and_first_come_with_their_lesson():
    loops = [has_loop(stored(1, number)) for number in range(1, 101)]
    assert (sum(loops), sum(loops[:20])) == (38, 16)
    first = next(at for at, rung in enumerate(LADDER) if has_loop(stored(*rung[:2])))
    assert first >= 30 and LADDER[first].idea == "loop"


def test_each_idea_comes_alone_and_with_its_lesson():
    known = set()
    for dossier, number, idea in LADDER:
        new = ideas_in(stored(dossier, number)) - known
        assert new == ({idea} if idea else set())
        known |= new


def test_the_script_reproduces_the_ladders_first_chapters():
    made = [case for _, cases in islice(chapters(), 5) for case in cases]
    assert made == [rung[:2] for rung in LADDER[:16]]


def test_the_ladder_takes_a_dossier_but_no_seed():
    lines = CliRunner().invoke(command, ["--ladder", "--dossier", "2"]).output.splitlines()
    assert lines[0] == "Count the truths" and lines[1].startswith("  13. Dossier  2, case")
    assert isinstance(
        CliRunner().invoke(command, ["--ladder", "--seed", "1"]).exception, InputError
    )


def test_no_case_of_the_day_comes_twice_in_a_year_or_is_on_the_ladder():
    year = {case_of_the_day(date(2027, 1, 1) + timedelta(day))[:2] for day in range(366)}
    assert len(year) == 366 and not year & {rung[:2] for rung in LADDER}
