"""The ladder's order, as `culprit cases --ladder` lists it, and the case of the day."""

import json
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import mean, median
from zlib import crc32

import pytest
from click.testing import CliRunner

from culprit.cli.cases import command
from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.errors import InputError
from culprit.games.cases.generating.practice import practice_case
from culprit.games.cases.ladder import (
    CHAPTERS,
    LADDER,
    cards_known,
    case_of_the_day,
    ideas_in,
    taught_by,
)
from culprit.games.cases.logic.loops import has_loop
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.proofs.plans import finish
from culprit.games.cases.statements.reading.parser import parse
from culprit.games.cases.statements.writing.pictures import pictures_of
from tests.games.cases.proofs.checker import length
from tests.support.sweeps import sweep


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
    assert first >= 30 and LADDER[first].lessons == ("loop",)


def test_every_idea_is_taught_before_it_is_used_and_is_used_at_once():
    for rung, (dossier, number, lessons) in enumerate(LADDER, 1):
        used = ideas_in(stored(dossier, number))
        assert set(lessons) - {"accuser"} <= used <= set(taught_by(rung))
    assert "liars" in LADDER[0].lessons and "lying" in stored(1, 42).cards[1].text


def test_the_sixty_and_their_order_are_those_of_release_2():
    assert crc32(repr([rung[:2] for rung in LADDER]).encode()) == 3905497807


def test_the_chapters_cover_the_ladder_and_the_first_has_pictures():
    assert [rung for chapter in CHAPTERS for rung in chapter] == list(range(1, 61))
    for number in cards_known(CHAPTERS[0][-1]) & set(
        sum((house_cases(d)[c - 1] for d, c, _ in LADDER[:12]), ())
    ):
        assert pictures_of(parse(house_deck().statements[number].means, SUSPECTS), 2, SUSPECTS)
    said = parse("Shark didn't do it and someone taller than me is lying", SUSPECTS)
    assert pictures_of(said, 2, SUSPECTS) == (
        "shark",
        "no-handcuffs",
        "plus",
        "taller",
        "peacock",
        "mask",
    )


@pytest.mark.parametrize("rung", sweep(range(1, 61), quick=[1, 3, 26, 31, 51]))
def test_a_practice_case_has_the_rungs_idea_and_none_from_later(rung):
    dossier, number, lessons = LADDER[rung - 1]
    own = house_cases(dossier)[number - 1]
    cards = finish(practice_case(house_deck(), rung, own, Random(rung)))
    ideas = ideas_in(house_deck().case(house_deck().dossier(dossier), cards))
    assert cards != own and set(lessons) - {"accuser"} <= ideas <= set(taught_by(rung))


def test_the_ladder_takes_a_dossier_but_no_seed():
    lines = CliRunner().invoke(command, ["--ladder", "--dossier", "2"]).output.splitlines()
    assert lines[0] == "Count the truths" and lines[1].startswith("  13. Dossier  2, case")
    assert isinstance(
        CliRunner().invoke(command, ["--ladder", "--seed", "1"]).exception, InputError
    )


def test_no_case_of_the_day_comes_twice_in_a_year_or_is_on_the_ladder():
    year = {case_of_the_day(date(2027, 1, 1) + timedelta(day))[:2] for day in range(366)}
    assert len(year) == 366 and not year & {rung[:2] for rung in LADDER}
