"""One sticker is one card, whichever kind of reader it was taught on."""

import pytest

from culprit.games.cards import PetCard
from culprit.games.seats import OWNER
from culprit.text.catalogue import english
from tests.support.evening import Evening
from tests.support.player import settings_with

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
        ("1BF07641DC", "1BF07641"),  # the mfrc522 package adds a check byte
        ("119998398940", "1BF07641"),  # and its SimpleMFRC522 makes one number of that
        ("27241165", "1B180B41"),  # as release 2 read a sketch's 27,24,11,65
    ],
)
def test_either_spelling_finds_the_other(one, other):
    assert identified(one, (other, CAT)) == identified(other, (one, CAT)) == CAT


def test_a_number_that_fits_two_cards_is_neither():
    assert identified("3402015492", ("04A3C6CAE26180", CAT), ("04A3C6CAE26181", FISH)) is None


def test_a_sticker_that_only_begins_alike_is_another():
    assert identified("04A3C6CAE26181", ("04A3C6CAE26180", CAT)) is None


@pytest.mark.parametrize(("replace", "card"), [(False, CAT), (True, FISH)])
def test_an_import_knows_a_sticker_by_its_other_spelling_and_adds_no_twin(replace, card):
    evening = Evening()
    evening.do("import-cards", [("0009351929", CAT)], False, by=OWNER)
    assert evening.do("import-cards", [("09351929", FISH)], replace, by=OWNER).value == [CAT]
    assert evening.table.store.registry.by_card() == {card: ("0009351929",)}


@pytest.mark.parametrize(
    ("reader", "uid", "is_told"),
    [
        ("rc522", "3C00CE754C", True),  # a 125 kHz tag
        ("rc522", "8804A3C6E9", True),  # the beginning of a longer one
        ("rc522", "012345", True),
        ("serial:/dev/x:rdm6300", "04A3C6CAE26180", True),
        ("rc522", "09351929", False),
        ("rc522", "1BF07641DC", False),
        ("serial:/dev/x:id12", "0013530444", False),
        ("keyboard", "3C00CE754C", False),
    ],
)
def test_a_card_that_this_reader_can_never_match_is_named_at_once(reader, uid, is_told):
    evening = Evening(settings=settings_with({"hardware.reader": reader}))
    notes = evening.do("import-cards", [(uid, CAT)], False, by=OWNER).notes
    told = [it for it in evening.do("show-attention").value if it.part == "cards"]
    assert len(notes) == len(told) == is_told
    assert all("another kind of reader" in english(it) for it in notes)
    assert (CAT in evening.do("show-stock").value.untaught) == is_told


def test_teaching_such_a_card_again_ends_the_concern():
    evening = Evening(settings=settings_with({"hardware.reader": "rc522"}))
    evening.do("import-cards", [("3C00CE754C", CAT)], False, by=OWNER)
    assert evening.do("teach", "04A3C6CAE26180", CAT).ok
    assert "cards" not in [it.part for it in evening.do("show-attention").value]
