"""The many ways to say one thing, the suspects' own names, and what is refused."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading.parser import parse
from culprit.games.cases.statements.reading.vocabulary import PHRASES
from culprit.games.cases.statements.writing import readback
from culprit.text.catalogue import catalogue, english
from tests.games.cases.statements.oracle import assert_same, formula_of
from tests.games.cases.statements.test_meaning import NAMED, SENTENCES, UNNAMED, WHAT


def read_back(statement, suspects):
    return english(readback.read_back(statement, suspects))


VARIANTS = {
    "I didn't do it": [
        "I DIDN’T DO IT!",
        "i didnt do it",
        "I did not do it.",
        "“I’m innocent.”",
        "It wasn´t me",
        "I am not the culprit",
        "I'm  not\u00a0guilty\u200b",
        "I haven't done it…",
    ],
    "Dog is lying": [
        "Dog's lying",
        "The dog lies",
        "Suspect 5 is a liar",
        "Dog isn't telling the truth",
        "Dog doesn't tell the truth",
        "Dog's statement is false",
    ],
    "Dog or Bear did it": [
        "The culprit is Dog or Bear",
        "It was either Dog or Bear",
        "Dog and/or Bear did it",
        "Dog or Bear (or both) did it",
        "Dog did it, or Bear did it, or both",
        "At least one of Dog and Bear is guilty",
        "The culprit is one of Dog and Bear",
        "Dog did it unless Bear did it",
    ],
    "Dog or Bear did it, but not both": [
        "Dog or Bear did it (but not both)",
        "The culprit is either Dog or Bear, but not both",
        "Exactly one of Dog and Bear did it",
    ],
    "Dog and Bear did it": [
        "Both Dog & Bear are guilty",
        "Dog and Bear both did it",
    ],
    "Only Dog and Bear did it": ["Dog and Bear are the culprits", "The culprits are Dog and Bear"],
    "A suspect next to me did it": [
        "One of my neighbors did it",
        "A neighbour of mine is guilty",
        "Either of my neighbours did it",
        "The culprit is sitting next to me",
        "I am next to the culprit",
        "A suspect adjacent to me did it (or both)",
    ],
    "The suspects next to me didn't do it": [
        "Neither of my neighbours did it",
        "Both my neighbours are innocent",
        "Suspects next to me are innocent",
        "The two suspects beside me are both innocent",
        "I'm not next to a culprit",
        "There is no culprit next to me",
    ],
    "Someone taller than 175 cm did it": [
        "Somebody over 175cm tall did it",
        "The culprit is taller than 1.75 m",
        "A suspect who is taller than 1,75m did it",
        "Someone 176 cm or taller did it",
        "Someone not shorter than 176 centimeters is guilty",
    ],
    "Someone shorter than me did it": [
        "Someone shorter than I am did it",
        "I'm taller than the culprit",
    ],
    "A carnivore did it": [
        "The culprit is a meat-eater",
        "There is a carnivore among the culprits",
        "At least 1 of the culprits is carnivorous",
        "Someone with the same diet as Dog did it",
    ],
    "Two culprits are lying": [
        "Two or more of the culprits are liars",
        "More than one liar did it",
        "There are at least 2 lying culprits",
    ],
    "Three adjacent suspects are innocent": [
        "3 suspects in a row didn't do it",
        "There are three innocent suspects next to each other",
    ],
    "If Dog is lying, Shark did it": [
        "if dog is lying then shark did it",
        "If Dog is lying, then it was Shark",
        "If Dog is lying Shark did it",
        "Shark did it, if Dog is lying",
    ],
}


@pytest.mark.parametrize(
    ("variant", "plain"), [(each, plain) for plain, all_ in VARIANTS.items() for each in all_]
)
def test_a_variant_means_the_same(variant, plain):
    assert_same(variant, plain)


@pytest.mark.sweep
def test_the_read_back_can_be_typed_in_again():
    sentences = [f"{who} {what}" for who in NAMED | UNNAMED for what in WHAT]
    for sentence in [*sentences, *SENTENCES, *(at for all_ in VARIANTS.values() for at in all_)]:
        assert_same(read_back(parse(sentence, SUSPECTS), SUSPECTS), sentence)


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("A carnivore did it", "At least one carnivore did it."),
        ("Two culprits are lying", "At least two culprits are lying."),
        ("Either Dog or Bear did it", "Dog or Bear did it, or both."),
        ("The suspects next to me didn't do it", "Every suspect next to me is innocent."),
        ("Only one carnivore lies", "Exactly one carnivore is lying."),
    ],
)
def test_the_read_back_spells_out_what_the_card_leaves_open(sentence, words):
    assert read_back(parse(sentence, SUSPECTS), SUSPECTS) == words


def refusal(sentence, suspects=SUSPECTS):
    with pytest.raises(StatementError) as raised:
        formula_of(sentence, suspects=suspects)
    return str(raised.value)


@pytest.mark.parametrize(
    ("sentence", "one", "other"),
    [
        ("Dog and Bear or I did it", "(Dog and Bear) or I did it", "Dog and (Bear or I) did it"),
        (
            "I did it or Dog lies and Bear lies",
            "I did it or (Dog lies and Bear lies)",
            "(I did it or Dog lies) and Bear lies",
        ),
        (
            "Someone next to Shark or Dog did it",
            "Dog or someone next to Shark did it",
            "Someone next to (Shark or Dog) did it",
        ),
        ("Carnivores are lying", "All carnivores are lying", "A carnivore is lying"),
        (
            "I did it and Dog lies if Bear lies",
            "If Bear lies, I did it and Dog lies",
            "I did it and (if Bear lies, Dog lies)",
        ),
    ],
)
def test_two_readings_are_refused_with_both(sentence, one, other):
    offered = re.search('two readings: "(.*)" and "(.*)"', refusal(sentence))
    assert_same(offered[1], one)
    assert_same(offered[2], other)


@pytest.mark.parametrize(
    ("sentence", "message"),
    [
        ("Peacok did it", "Peacok: did you mean Peacock?"),
        ("Dgo is lieing", "Dgo: did you mean Dog? lieing: did you mean lying?"),
        ("Wolf did it", "The suspects are Panther, Peacock"),
        ("Dog is", '"Dog is" stops short. Next could come "lying"'),
        ("did it", "cannot start a statement"),
        ("Dog did it Bear is lying", '"Bear is lying" cannot follow "Dog did it"'),
        ("Dog, Bear did it", "not with a comma alone"),
        ("The suspect to my left did it", 'say "next to"'),
        ("3 is lying", "cannot follow"),
        ("Someone taller than 1.755 m did it", "a height"),
        ("Someone taller than 1.75 did it", "a height"),
        ("No carnivore or a liar did it", "Give each group its own"),
        ("Dog did it and someone else is lying", 'Say "other than me"'),
        ("Someone next to a liar taller than me did it", "not clear"),
        ("An adjacent suspect did it", "Say how many"),
        ("Exactly three adjacent suspects are lying", "Say how many"),
        ("The culprit is Dog and Bear", "Nobody is both"),
        ("Dog and Bear did it, but not both", 'joined by "or"'),
        ("Dog nor Bear did it", '"neither"'),
        ("(Dog did it", "no partner"),
        ("(" * 100 + "Dog" + ")" * 100 + " did it", "brackets at most"),
        ("Dog did it\x1b[2J", r"\x1b"),
        (" . ", "no sentence"),
        ("I did it" + " " * 293, "301 characters, and the limit is 300"),
        (" or ".join(["someone next to Dog or I or I"] * 8) + " did it", "too many ways"),
    ],
)
def test_a_refusal_names_its_cause(sentence, message):
    assert message in refusal(sentence)


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("Teh culprit is lying", "the"),
        ("Dog is guilt", "guilty"),
        ("A carnivor did it", "carnivore"),
        ("Peacok's neighbours are lying", "Peacock"),
        ("Peacok probably did it", "Peacock"),
        ("Whoevr did it is lying", "whoever"),
        ("Dog is crying", None),
        ("Mouse did it", None),
        ("Dog did it too", None),
        ("Dog is lying now", None),
        ("Dog never lies", None),
        ("The others are lying", None),
        ("Whenever Dog lies, Bear did it", None),
    ],
)
def test_only_a_likely_slip_gets_a_suggestion(sentence, meant):
    assert re.findall(r"did you mean (\w+)", refusal(sentence)) == ([meant] if meant else [])


def test_every_key_that_the_statements_name_is_in_the_catalogue():
    source = "".join(
        at.read_text("utf-8") for at in Path(readback.__file__).parents[1].rglob("*.py")
    )
    keys = set(re.findall(r'"((?:reading|statement|builder)-[a-z-]+)"', source))
    assert len(keys) > 80
    assert [key for key in keys if catalogue().pattern(key) is None] == []


def renamed(**names):
    return tuple(replace(at, name=names.get(at.name, at.name)) for at in SUSPECTS)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Polar Bear", "polar  bear"),
        ("Léopard", "LEOPARD"),
        ("Léopard", "Le\u0301opard"),
        ("Mr. Fox Jr.", "Mr. Fox Jr."),
        ("Mr. Fox", "mr fox"),
        ("O'Malley", "O’Malley"),
        ("Jean-Luc", "Jean Luc"),
        ("Tom and Jerry", "Tom and Jerry"),
        ("R2-D2", "R2D2"),
        ("Собака", "собака"),
        ("कुत्ता", "कुत्ता"),
        ("It", "It"),
        ("Guilty", "Guilty"),
        ("Truth", "Truth"),
        ("Or", "Or"),
    ],
)
def test_a_deck_may_rename_a_suspect(name, typed):
    suspects = renamed(Dog=name)
    for form in ("{} did it", "If {} is telling the truth, Bear or I did it", "I sit next to {}"):
        assert_same(form.format(typed), form.format("Dog"), suspects)
        spelt_out = read_back(parse(form.format(typed), suspects), suspects)
        assert_same(spelt_out, form.format("Dog"), suspects)
    assert "Dog" in refusal("Dog did it", suspects)


def test_a_name_that_reads_as_something_else_is_not_guessed():
    suspects = renamed(Dog="Nobody")
    assert '"No suspect did it." and "Suspect 5 did it."' in refusal("Nobody did it", suspects)
    assert_same("Suspect 5 did it", "Dog did it", suspects)


def test_diets_and_heights_are_the_decks_own():
    suspects = (replace(SUSPECTS[0], diet="herbivore", height_cm=169), *SUSPECTS[1:])
    assert formula_of("A carnivore did it", size=3, suspects=suspects) == ("did", 3)
    assert formula_of("Someone taller than me did it", size=3, suspects=suspects) == ("did", 3)


@pytest.mark.sweep
def test_any_run_of_known_words_is_read_or_refused():
    draw = random.Random(1)
    phrases = [at for table in PHRASES.values() for key in table for at in key.split("|")[:2]]
    phrases += ["Dog", "Bear", "175 cm", "and", "or"] * 8
    seeds = [f"{who} {what}" for who in NAMED | UNNAMED for what in WHAT] + [*SENTENCES] * 4
    seeds += [at for all_ in VARIANTS.values() for at in all_] * 3
    read = 0
    for _ in range(4000):
        words = draw.choice(seeds).rstrip(".").split()
        at = draw.randrange(len(words) + 1)
        words[at : at + draw.randrange(3)] = draw.choices(phrases, k=draw.randrange(1, 3))
        try:
            said = parse(" ".join(words), SUSPECTS)
        except StatementError:
            continue
        read += 1
        assert read_back(said, SUSPECTS).endswith(".")
        assert formula_of(" ".join(words))[0] in (
            "did",
            "lies",
            "not",
            "and",
            "or",
            "if",
            "atleast",
        )
    assert read > 50
