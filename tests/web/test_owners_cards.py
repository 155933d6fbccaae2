"""Teaching, replacing and counting stickers from the owner's phone."""

import re

import pytest
from playwright.sync_api import expect

from culprit.games.seats import SCREEN
from tests.web.looking import look
from tests.web.owning import change, new_deck, told, touch, visit
from tests.web.playing import until_view
from tests.web.with_a_pad import LaySticker

pytestmark = [
    pytest.mark.sweep,
    pytest.mark.parametrize("site", ["tests.web.with_a_pad"], indirect=True),
]

CAT, FISH, SPARE = (f"04A3C6CAE2618{digit}" for digit in range(3))


def lay(site, uid):
    before = site.call("show-view")["phones"]["last_sticker"]
    site.call(LaySticker(uid))
    until_view(site, lambda view: view["phones"]["last_sticker"] != before)


def visit_the_kits_cards(page):
    visit(page, "Cards")
    change(page, "The printed kit")


def test_nothing_is_taught_before_the_deck_is_known_and_a_wrong_deck_is_mended(site, page):
    visit(page, "Cards")
    expect(page.get_by_role("button", name="New cards")).to_be_disabled()
    site.call("teach", CAT, {"card": "statement", "deck": "house", "number": 4})
    change(page, "A bought box")
    expect(page.locator("#cards li").last).to_contain_text("Statement 50 (Retail box)")
    look(page, "wrong-deck")
    change(page, "Move the stickers")
    assert site.call("identify", CAT)["deck"] == "retail"


def test_cards_are_taught_and_a_replaced_sticker_counts_no_more(site, page):
    wanted = page.locator("#wanted")
    visit_the_kits_cards(page)
    touch(page, "New cards")
    for uid, label in ((CAT, "Red cat"), (FISH, "Red fish"), (CAT, "Red hamster")):
        expect(wanted).to_have_text(label)
        lay(site, uid)
    told(page, "That sticker is on Red cat")
    expect(page.locator("#cards li").nth(1)).to_contain_text("Replace")
    asked = page.locator("#job").bounding_box()
    assert page.locator("#news").bounding_box()["y"] > asked["y"] + asked["height"]
    look(page, "teaching")
    page.get_by_role("button", name="Skip").dblclick()
    expect(wanted).to_have_text("Red parrot")
    touch(page, "Done")
    expect(page.locator("#pad h2")).to_have_text("84 of 86 still to teach")
    touch(page.locator("#cards li").first, "Replace")
    expect(wanted).to_have_text("Red cat")
    lay(site, SPARE)
    told(page, "Done")
    assert site.call("list-stickers", site.call("identify", SPARE)) == [SPARE]
    site.call("teach", CAT, site.call("identify", SPARE))
    touch(page, "Done")
    expect(page.locator("#cards li").first).to_contain_text("Stickers: 2")


def test_taps_that_the_phone_missed_teach_nothing(site, page):
    visit_the_kits_cards(page)
    touch(page, "New cards")
    expect(page.locator("#wanted")).to_have_text("Red cat")
    page.context.set_offline(True)
    told(page, "does not answer")
    for uid in (CAT, FISH):
        site.call("lend-pad")
        lay(site, uid)
    page.context.set_offline(False)
    told(page, "may have missed a card")
    assert site.call("show-taught-card", FISH) is None
    lay(site, CAT)
    expect(page.locator("#wanted")).to_have_text("Red fish")


def test_a_phone_that_must_be_let_in_again_asks_without_losing_its_place(site, page):
    visit_the_kits_cards(page)
    touch(page, "New cards")
    expect(page.locator("#wanted")).to_have_text("Red cat")
    touch(page, "Skip")
    key = next(key for key, it in site.call("list-passes").items() if it["label"] != "culprit link")
    site.call("ask-in", key, "192.0.2.1")
    site.call("let-in", key, "192.0.2.1", sender=SCREEN)  # as after a restart, it has no powers
    with page.expect_response("**/ask-in"):
        touch(page, "Ask to be let in")
    site.call("let-in", key, "127.0.0.1", sender=SCREEN)
    expect(page.locator("#ask-in")).to_be_hidden()
    expect(page.locator("#wanted")).to_have_text("Red fish")
    site.call("lend-pad")
    lay(site, FISH)
    expect(page.locator("#wanted")).to_have_text("Red hamster")


def test_a_fault_in_typed_rows_names_no_file(site, page):
    visit(page, "Decks")
    page.get_by_label("Type or paste").fill("1, I did it\n2, blah")
    expect(page.locator("#entry output")).to_contain_text(re.compile("^Row 2: Card 2"))


def test_a_small_decks_stock_check_lists_what_was_held_back_even_after_a_forget(site, page):
    new_deck(site, page, "".join(f"{number}, I did it\n" for number in range(1, 11)))
    change(page, "Use this deck")
    cards = site.call("show-stock")["cards"]
    assert len(cards) == 36 + 10
    uids = [f"04A3C6CAE261{number:02}" for number in range(len(cards))]
    site.call("import-cards", list(zip(uids, cards, strict=True)), False)
    page.goto(f"{site.origin}/owner/cards")
    expect(page.locator("#kit h2")).to_have_text("Print: Ours")
    touch(page, "Stock check")
    for done, uid in enumerate(uids[:-2]):
        expect(page.locator("#wanted")).to_have_text(f"Missing: {len(cards) - done}")
        lay(site, uid)
    expect(page.locator("#cards li:visible")).to_have_count(2)
    change(page, "Forget", page.locator("#cards li:visible").first)
    expect(page.locator("#wanted")).to_have_text("Missing: 2")
    expect(page.locator("#cards li:visible")).to_have_count(2)
