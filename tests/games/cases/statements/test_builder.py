"""Building a statement with no keyboard."""

import random
from dataclasses import replace

import pytest

from culprit.decks.built_in import house_deck, retail_deck
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading.parser import parse
from culprit.games.cases.statements.writing.builder import LONGEST_LABEL, draft
from culprit.text.catalogue import english
from tests.games.cases.statements.oracle import assert_same
from tests.support.sweeps import few_or_all

AWKWARD = tuple(
    replace(suspect, name=name)
    for suspect, name in zip(
        SUSPECTS,
        ("Nobody", "Me", "Lying Fox", "Fox", "Professor Hippopotamus III", "Zoë & Co.", "The Liar"),
        strict=True,
    )
)


def spell(wanted, chosen=()):
    """The choices that give this sentence, found as a player would find them."""
    step = draft(chosen, SUSPECTS)
    if step.sentence == wanted:
        return chosen
    if wanted.startswith(english(step.so_far).rstrip(" .…")):
        for choice in step.choices:
            if found := spell(wanted, (*chosen, choice.id)):
                return found
    return None


def assert_can_build(built, meant):
    assert spell(built), built
    assert_same(built, meant)


SAID_OTHERWISE = {
    "Either Dog or Horse did it, but not both.": "Dog or Horse did it, but not both.",
    "Three adjacent suspects are innocent.": "At least three adjacent suspects are innocent.",
}
FORMS = [
    *(card.text for card in house_deck().statements.values()),
    "No herbivore did it.",
    "The culprit is a carnivore.",
    "At least two suspects are lying.",
    "Shark is innocent or a herbivore is lying.",
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_can_be_built(form):
    built = SAID_OTHERWISE.get(form, form)
    assert_can_build(built.replace("lying, ", "lying, then "), form)


RETAIL = {
    1: "I did it",
    2: "I didn't do it",
    **{at: f"{name} did it" for at, name in enumerate(("Panther", "Shark", "Dog", "Bear"), 3)},
    **{at: f"{name} didn't do it" for at, name in enumerate(("Peacock", "Iguana", "Horse"), 7)},
    **{at: f"{name} is lying" for at, name in enumerate(("Peacock", "Shark", "Dog", "Horse"), 10)},
    14: "Panther and Peacock are lying",
    15: "Shark and Iguana are lying",
    16: "Horse and Bear are lying",
    17: "Neither Peacock nor Shark did it",
    18: "Neither Iguana nor Dog did it",
    19: "Panther or Peacock did it (or both)",
    20: "Peacock or Shark did it",
    21: "Horse or Bear did it",
    22: "Shark and Iguana are telling the truth",
    23: "Dog and Horse are telling the truth",
    24: "Neither Peacock nor I did it",
    25: "Neither Dog nor I did it",
    26: "Panther or I did it",
    27: "Horse or I did it",
    28: "Someone taller than me did it",
    29: "Someone shorter than me did it",
    30: "Someone taller than 175 cm did it",
    31: "Someone taller than 185 cm did it",
    32: "Someone shorter than 170 cm did it",
    33: "Someone shorter than 180 cm did it",
    34: "A carnivore did it",
    35: "A herbivore did it",
    36: "Someone next to me did it",
    37: "No suspect next to me did it",
    38: "A culprit is lying",
    39: "A culprit is telling the truth",
    40: "A culprit is between two liars",
    41: "At least two adjacent suspects are lying",
    42: "The tallest liar did it",
    43: "At least two culprits are lying",
    44: "A culprit is between two innocent suspects",
    45: "At least two adjacent suspects did it",
    46: "A carnivore and a herbivore did it",
    47: "A culprit is lying and another is telling the truth",
    48: "At least three adjacent suspects are innocent",
    49: "The shortest culprit is telling the truth",
}


@pytest.mark.sweep
@pytest.mark.parametrize("number", range(1, 50))
def test_every_retail_meaning_can_be_built(number):
    assert_can_build(f"{RETAIL[number]}.", retail_deck().statements[number].means)


def check(chosen, suspects):
    step = draft(chosen, suspects)
    ids = [choice.id for choice in step.choices]
    assert len(set(ids)) == len(ids) <= 12
    assert all(0 < len(english(choice.label)) <= LONGEST_LABEL for choice in step.choices)
    if step.sentence:
        parse(step.sentence, suspects)
        assert english(step.so_far) == step.sentence
    else:
        assert ids, f"a dead end after {chosen}"
    return step, ids


@pytest.mark.sweep
def test_every_shape_of_single_clause_parses():
    """Names, digits and numbers of one menu behave alike, so the first of each stands for all."""
    alike = {f"name-{at}" for at in "34567"} | {f"digit-{at}" for at in "234567890"}
    alike |= {f"count-{at}" for at in "3456"}
    paths, ends = [()], 0
    while paths:
        chosen = paths.pop()
        step, ids = check(chosen, SUSPECTS)
        skipped = {"if", *alike, *(("and", "or", "another") if step.sentence else ())}
        ends += bool(step.sentence)
        paths += [(*chosen, at) for at in ids if at not in skipped]
    assert ends > 1000


@pytest.mark.parametrize("paths", few_or_all(20, 600))
@pytest.mark.parametrize("suspects", [SUSPECTS, AWKWARD], ids=["standard", "awkward"])
def test_any_path_of_several_clauses_parses(suspects, paths):
    draw = random.Random(4)
    for _ in range(paths):
        chosen = []
        while ids := check(chosen, suspects)[1]:
            chosen.append(draw.choice(ids))
        assert draft(chosen, suspects).sentence


def test_the_sentence_shows_as_a_person_would_read_it():
    chosen = ["someone", "shorter", "height", "digit-1", "digit-7", "digit-0", "cm", "did"]
    shown = [english(draft(chosen[:at], SUSPECTS).so_far) for at in (0, 3, 6, 8)]
    assert shown == [
        "…",
        "Someone shorter than …",
        "Someone shorter than 170 …",
        "Someone shorter than 170 cm did it.",
    ]
    assert draft(chosen[:6], SUSPECTS).sentence is None


def test_a_finished_sentence_that_says_nothing_is_warned_of():
    assert "always true" in english(draft(["someone", "did"], SUSPECTS).warning)
    assert draft(["a", "carnivore", "did"], SUSPECTS).warning is None


def test_a_choice_that_was_not_offered_is_refused():
    with pytest.raises(StatementError, match='"cm" is not among the choices after "I"'):
        draft(["i", "cm"], SUSPECTS)
