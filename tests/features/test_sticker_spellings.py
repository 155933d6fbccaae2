"""One sticker is one card, whichever kind of reader it was taught on."""

import pytest

from culprit.games.cards import PetCard
from culprit.games.seats import OWNER
from tests.support.evening import Evening

CAT, FISH = PetCard(1, "cat"), PetCard(1, "fish")


def identified(tapped, *taught):
    evening = Evening()
    assert evening.do("import-cards", list(taught), False, by=OWNER).ok
    return evening.do("identify", tapped).value


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("0009351929", "09351929"),  # as it comes back from a spreadsheet
        ("1098313755", "1BF07641"),
        ("0468743745", "1BF07641"),
        ("3402015492", "04A3C6CAE26180"),
        ("0013530444", "3C00CE754C"),
        ("8061E2CAC6A304", "04A3C6CAE26180"),
        ("27241165", "1B180B41"),  # as release 2 read a sketch's 27,24,11,65
    ],
)
def test_either_spelling_finds_the_other(one, other):
    assert identified(one, (other, CAT)) == identified(other, (one, CAT)) == CAT


def test_a_number_that_fits_two_cards_is_neither():
    assert identified("3402015492", ("04A3C6CAE26180", CAT), ("04A3C6CAE26181", FISH)) is None


def test_a_sticker_that_only_begins_alike_is_another():
    assert identified("04A3C6CAE26181", ("04A3C6CAE26180", CAT)) is None
