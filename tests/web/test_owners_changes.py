"""A change on the owner's pages is made once, to what the owner saw, and throws nothing away."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from culprit.games.seats import Sender
from tests.support.running import send
from tests.web.looking import look
from tests.web.owning import change, download, new_deck, told, touch, visit
from tests.web.test_owner import play_a_campaign

pytestmark = pytest.mark.sweep

ROWS = "1, I did it\n2, Dog did it\n3, I did it or I did not do it"
CAT = {"card": "pet", "colour": 1, "pet": "cat"}


def card(page, number):
    details = page.locator(f"#statements details[data-key='{number}']")
    details.evaluate("it => { it.open = true; }")
    return details


def texts(site):
    return {it["number"]: it["text"] for it in site.call("show-deck", "ours")["cards"]}


def guest_types(site, seat, name):
    site.call("set-name", seat, name, sender=Sender("seat", seat))


def test_every_change_is_refused_the_second_time_and_from_a_stale_page(site, page):
    """Each is sent again as it was, which is all that a double tap or an older tab can do."""
    play_a_campaign()
    site.call("sign", "Owls")
    site.call("teach", "04AA", CAT)
    site.call("change-settings", {"cafe.enabled": True})
    for seat, name in enumerate(("Al", "Bo"), 1):
        guest_types(site, seat, name)
    site.link("player"), site.link("owner")
    answers = []

    def twice(route):
        first = route.fetch()
        again = route.fetch(post_data=route.request.post_data_buffer)
        answers.append((route.request.url, first.status, again.status, again.json()))
        route.fulfill(response=first)

    page.route(re.compile(r"/owner/(command|settings|import-deck)\?"), twice)
    new_deck(site, page, ROWS)
    card(page, 1).get_by_label("What does").fill("Shark did it")
    change(page, "Save", card(page, 1))
    change(page, "Delete", card(page, 2))
    page.get_by_label("Its name").fill("Theirs")
    page.get_by_label("Type or paste").fill("4, I did it")
    change(page, "Save", page.locator("#entry"))
    for name in ("Rename", "Use this deck", "Fill the gaps", "Keep only our own cards"):
        change(page, name)
    assert list(texts(site)) == [1, 3, 4]
    with page.expect_event("load"):
        touch(page.locator("#actions"), "Delete")
    page.goto(f"{site.origin}/owner/settings")
    page.get_by_label("Normal pace").select_option(label="3 s")
    change(page, "Save")
    page.goto(f"{site.origin}/owner/cards")
    change(page, "Forget")
    page.goto(f"{site.origin}/owner/players")
    for name in ("Approve", "Refuse", "Remove the name", "Start a new season"):
        change(page, name)
    page.locator("#players summary", has_text="Al").click()
    page.locator("#players input:visible").fill("Alan")
    change(page, "Save")
    change(page, "Delete")
    page.goto(f"{site.origin}/owner/upkeep")
    change(page, "Remove", page.locator("p", has_text="culprit link"))
    change(page, "New players’ link")
    assert len(answers) == 19
    for url, first, again, reason in answers:
        assert (first, again) == (200, 409) and "done already" in reason["error"], url


def test_a_name_that_was_retyped_is_shown_and_not_approved_and_a_double_tap_takes_one(site, page):
    site.call("change-settings", {"cafe.enabled": True})
    guest_types(site, 1, "Alice"), guest_types(site, 2, "Bo")
    visit(page, "Players")
    guest_types(site, 1, "Rude")
    change(page, "Approve", page.locator("p", has_text="Alice"))
    told(page, "That has changed")
    expect(page.get_by_text("Rude")).to_be_visible()
    first = page.get_by_role("button", name="Approve").first
    first.click()
    told(page, "Done")
    box = first.bounding_box()
    page.evaluate("document.body.dataset.settling = ''")  # however slow this machine is
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    assert len(site.call("list-waiting-names")) == 1


def test_saving_keeps_every_other_edit(site, page):
    visit(page, "Settings")
    page.get_by_label("Normal pace").select_option(label="3 s")
    page.locator("summary", has_text="Carnivore").click()
    page.get_by_label("Deck", exact=True).select_option(label="Retail box")
    change(page, "Save")
    settings = site.call("show-settings")
    assert (settings["pets.normal_seconds"], settings["cases.deck"]) == (3, "retail")
    expect(page.locator(".unsaved:visible")).to_have_count(0)

    new_deck(site, page, ROWS)
    for number in (1, 2):
        card(page, number).get_by_label("What does").fill("Shark did it")
    change(page, "Save", card(page, 1))
    expect(card(page, 2).get_by_label("What does")).to_have_value("Shark did it")
    expect(card(page, 2).locator("summary")).to_contain_text("Not saved yet", use_inner_text=True)
    expect(page.locator("#readings .wrong")).to_contain_text("always true")
    look(page, "unsaved")
    site.call("save-card", "ours", 2, "Iguana did it")
    change(page, "Save", card(page, 2))
    expect(card(page, 2).locator("summary")).to_contain_text("Iguana did it")
    change(page, "Save", card(page, 2))
    assert texts(site)[2] == "Shark did it"


def test_a_cards_own_words_and_its_meaning_are_both_kept(site, page):
    new_deck(site, page, ROWS)
    site.call("save-card", "ours", 1, "Ich war’s", "I did it")
    page.reload()
    card(page, 1).get_by_label("What does").fill("Ich war es")
    change(page, "Save", card(page, 1))
    saved = site.call("show-deck", "ours")["cards"][0]
    assert (saved["text"], saved["means"]) == ("Ich war es", "I did it")


def test_typed_rows_and_a_file_both_count_and_removing_the_rest_asks(site, page):
    new_deck(site, page, ROWS)
    asked = []
    page.on("dialog", lambda it: asked.append(it.message))
    file = {"name": "more.csv", "mimeType": "text/csv", "buffer": b"7,I did it"}
    page.get_by_label("Or choose a file").set_input_files(file)
    page.get_by_label("Type or paste").fill("8, Dog did it")
    page.get_by_label("other cards").select_option("replace")
    change(page, "Save", page.locator("#entry"))
    assert list(texts(site)) == [7, 8] and "Remove every card" in asked[0]
    expect(page.get_by_label("Type or paste")).to_have_value("")


def test_the_deck_in_play_is_printed_and_what_is_left_out_is_named(site, page):
    new_deck(site, page, ROWS)
    change(page, "Fill the gaps")
    page.goto(f"{site.origin}/owner/cards")
    pdf = PdfReader(io.BytesIO(download(page, "Make the PDF")))
    assert "Dog did it" in "".join(it.extract_text() for it in pdf.pages)
    told(page, "which are left out")


def test_a_correction_in_mid_case_says_when_it_applies(site, page):
    new_deck(site, page, "1, I did it\n2, Panther did it\n3, I did not do it")
    change(page, "Use this deck")
    site.call("start-cases", {"deck": "ours", "dealing": "cards", "dossier": 1})
    for number in (1, 2, 3):
        site.call("lay", number)
    if site.call("show-view")["play"]["state"]["fault"]:
        site.call("trust-dossier")
    send("start")
    card(page, 1).get_by_label("What does").fill("Shark did it")
    change(page, "Save", card(page, 1))
    told(page, "count from the next case")


def test_pairing_again_leaves_one_pass_which_is_marked(site, page):
    page.goto(site.link("owner")["url"])
    page.locator("#pair").click()
    page.wait_for_url("**/owner/")
    visit(page, "Health")
    expect(page.get_by_text("paired on")).to_have_count(2)  # and the link's own token
    expect(page.locator(".line", has_text="This phone")).to_contain_text("127.0.0.1")


def test_the_figures_show_empty_days_and_a_scale(page):
    send("case 1", "pick 1", "start", "answer 1")
    visit(page, "Figures")
    chart = page.get_by_role("img", name="Games by day")
    expect(chart.locator("rect")).to_have_count(14)
    expect(chart.locator(".scale")).to_have_text(["0", "1"])


def test_a_nameless_deck_prints_what_it_can_and_its_page_outlives_it(site, page):
    visit(page, "Decks")
    page.get_by_label("Type or paste").fill("1, Nobody but Dog did it")
    with page.expect_event("load"):
        touch(page, "Save")
    change(page, "Fill the gaps")
    expect(page.locator("#kit h2")).to_have_text("Print: New deck")
    page.locator("#statements summary").first.click()
    change(page, "Undo ours")
    expect(page.locator("#kit h2")).to_have_text("Print: House deck")
    site.call("remove-deck", "new-deck")
    change(page, "Keep only our own cards")
    told(page, "That has changed")
    expect(page.locator("h1")).to_have_text("Decks")
