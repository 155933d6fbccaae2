"""What each form means, held against the oracle's reading of it."""

import pytest

from tests.games.cases.statements.oracle import (
    BEAR,
    CM,
    DOG,
    HORSE,
    PANTHER,
    PEACOCK,
    SHARK,
    World,
    assert_means,
    formula_of,
    holds,
)
from tests.support.sweeps import sweep

ANY_SIZE = (2, 3, 4, 7)

# Each is given the world and the set of suspects of whom the what-part is true.
NAMED = {
    "Shark": lambda w, yes: SHARK in yes,
    "Panther or I": lambda w, yes: {PANTHER, w.me} & yes,
    "Dog and Bear": lambda w, yes: {DOG, BEAR} <= yes,
    "Neither Shark nor I": lambda w, yes: not {SHARK, w.me} & yes,
    "Dog or Bear, but not both,": lambda w, yes: (DOG in yes) != (BEAR in yes),
    "Dog, Bear or Horse": lambda w, yes: {DOG, BEAR, HORSE} & yes,
    "Exactly two of Dog, Bear and Horse": lambda w, yes: len({DOG, BEAR, HORSE} & yes) == 2,
    "Only Dog": lambda w, yes: yes == {DOG},
    "Someone taller than Dog": lambda w, yes: w.over(173) & yes,
    "A suspect next to Shark": lambda w, yes: w.beside(SHARK) & yes,
    "Dog or a herbivore": lambda w, yes: ({DOG} | w.plants) & yes,
}
UNNAMED = {
    "I": lambda w, yes: w.me in yes,
    "A carnivore": lambda w, yes: w.meat & yes,
    "No herbivore": lambda w, yes: not w.plants & yes,
    "All carnivores": lambda w, yes: w.meat <= yes,
    "Not all carnivores": lambda w, yes: not w.meat <= yes,
    "Only carnivores": lambda w, yes: yes <= w.meat,
    "Someone taller than 178 cm": lambda w, yes: w.over(178) & yes,
    "Someone at least 178 cm tall": lambda w, yes: w.over(177) & yes,
    "Someone shorter than me": lambda w, yes: w.under(CM[w.me]) & yes,
    "Everyone taller than me": lambda w, yes: w.over(CM[w.me]) <= yes,
    "Everyone else": lambda w, yes: w.all - {w.me} <= yes,
    "A suspect next to me": lambda w, yes: w.beside(w.me) & yes,
    "The suspects next to me": lambda w, yes: w.beside(w.me) <= yes,
    "Exactly one suspect next to me": lambda w, yes: len(w.beside(w.me) & yes) == 1,
    "Three adjacent suspects": lambda w, yes: any(row <= yes for row in w.rows(3)),
    "No two adjacent suspects": lambda w, yes: not any(row <= yes for row in w.rows(2)),
    "The culprit": lambda w, yes: w.did & yes,
    "The culprits": lambda w, yes: w.did <= yes,
    "Two culprits": lambda w, yes: len(w.did & yes) >= 2,
    "Exactly one carnivore": lambda w, yes: len(w.meat & yes) == 1,
    "Only two suspects": lambda w, yes: len(yes) == 2,
    "At least two suspects": lambda w, yes: len(yes) >= 2,
    "At most one herbivore": lambda w, yes: len(w.plants & yes) <= 1,
    "Fewer than three liars": lambda w, yes: len(w.lie & yes) < 3,
    "A lying carnivore under 190 cm": lambda w, yes: w.lie & w.meat & w.under(190) & yes,
    "The tallest culprit": lambda w, yes: w.did and max(w.did, key=CM.get) in yes,
}
WHAT = {
    "did it": lambda w: w.did,
    "didn't do it": lambda w: w.all - w.did,
    "is lying": lambda w: w.lie,
    "is telling the truth": lambda w: w.all - w.lie,
    "is a carnivore": lambda w: w.meat,
    "is next to a liar": lambda w: {seat for seat in w.all if w.beside(seat) & w.lie},
    "is guilty but isn't lying": lambda w: w.did - w.lie,
}


@pytest.mark.parametrize("who", sweep(NAMED | UNNAMED, quick=[*NAMED | UNNAMED][::4]))
def test_any_who_part_goes_with_any_what_part(who):
    quantifier = (NAMED | UNNAMED)[who]
    for index, (what, members) in enumerate(WHAT.items()):
        sizes = (7,) if who in NAMED else ANY_SIZE if index < 2 else (4,)
        assert_means(f"{who} {what}.", lambda w, of=members: quantifier(w, of(w)), sizes)


SENTENCES = {
    "Dog is innocent.": lambda w: DOG not in w.did,
    "Bear is guilty.": lambda w: BEAR in w.did,
    "Panther or I did it (or both).": lambda w: {PANTHER, w.me} & w.did,
    "Either Dog or Bear did it.": lambda w: {DOG, BEAR} & w.did,
    "Either Dog or Bear did it, but not both.": lambda w: len({DOG, BEAR} & w.did) == 1,
    "Horse and Bear are lying.": lambda w: {HORSE, BEAR} <= w.lie,
    "All carnivores are telling the truth.": lambda w: not w.meat & w.lie,
    "Three adjacent suspects are innocent.": lambda w: any(not r & w.did for r in w.rows(3)),
    "Two culprits are lying.": lambda w: len(w.did & w.lie) >= 2,
    "If Dog is lying, Shark did it.": lambda w: DOG not in w.lie or SHARK in w.did,
    "Shark did it and Dog is lying.": lambda w: SHARK in w.did and DOG in w.lie,
    "Shark is innocent or a herbivore is lying.": lambda w: SHARK not in w.did or w.plants & w.lie,
    "Dog is lying or Bear did it, but not both.": lambda w: (DOG in w.lie) != (BEAR in w.did),
    "Shark did it if and only if Dog is lying.": lambda w: (SHARK in w.did) == (DOG in w.lie),
    "Shark did it only if Dog is lying.": lambda w: SHARK not in w.did or DOG in w.lie,
    "Dog did it and Bear or I am lying.": lambda w: DOG in w.did and {BEAR, w.me} & w.lie,
    "(Dog and Bear) or Horse did it.": lambda w: {DOG, BEAR} <= w.did or HORSE in w.did,
    "Dog and (Bear or Horse) did it.": lambda w: DOG in w.did and {BEAR, HORSE} & w.did,
    "The culprits have the same diet.": lambda w: w.did <= w.meat or w.did <= w.plants,
    "The culprits have different diets.": lambda w: w.did & w.meat and w.did & w.plants,
    "Two liars are next to each other.": lambda w: any(row <= w.lie for row in w.rows(2)),
    "Dog did it alone.": lambda w: w.did == {DOG},
}


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_sentence_means_what_it_says(sentence):
    assert_means(sentence, SENTENCES[sentence])


def test_culprits_next_to_each_other_make_one_unbroken_row():
    def in_a_row(world):
        return world.did in world.rows(len(world.did))

    assert_means("The culprits are next to each other.", in_a_row, (2, 3, 4, 5, 6, 7))
    assert_means("The culprits aren't all next to each other.", lambda w: not in_a_row(w), (5,))


@pytest.mark.parametrize(
    ("sentence", "world", "true"),
    [
        ("Horse and Bear are lying", World(7, 1, {1}, {BEAR}), False),
        ("Horse and Bear are lying", World(7, 1, {1}, {HORSE, BEAR}), True),
        ("Panther or Peacock did it (or both)", World(5, 3, {PANTHER, PEACOCK}, set()), True),
        ("Panther or Peacock did it (or both)", World(5, 3, {PEACOCK, DOG}, set()), True),
        ("Panther or Peacock did it (or both)", World(5, 3, {SHARK, DOG}, set()), False),
        ("Someone taller than me did it", World(5, DOG, {DOG}, set()), False),
        ("Someone taller than me did it", World(5, DOG, {DOG, SHARK}, set()), True),
        ("A herbivore did it", World(5, 1, {PEACOCK, SHARK}, set()), True),
        ("A herbivore did it", World(5, 1, {DOG, SHARK}, set()), False),
        ("A Suspect next to me did it", World(4, PANTHER, {2}, set()), True),
        ("A Suspect next to me did it", World(4, PANTHER, {4}, set()), True),
        ("A Suspect next to me did it", World(4, PANTHER, {3}, set()), False),
    ],
)
def test_the_rulebooks_notes_on_statements(sentence, world, true):
    assert holds(formula_of(sentence, world.me, world.size), world) is true
