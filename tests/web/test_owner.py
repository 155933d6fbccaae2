"""Each of the owner's jobs, done on a phone."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from culprit.games.seats import Sender
from culprit.system.client import SOCKET
from tests.support.cafe import until
from tests.support.pretend_pi import PretendPi
from tests.support.running import cli, send
from tests.support.sweeps import sweep
from tests.web.looking import look
from tests.web.owning import change, download, told, touch, visit

PAGES = ("", "settings", "decks", "decks/retail", "cards", "players", "figures", "tables", "upkeep")


def play_a_campaign():
    (culprit,) = json.loads(cli("cases", "--dossier", 1, "--json").stdout)[0]["culprits"]
    send("campaign normal", "pick 1", "start", f"answer {culprit}", "stop")


@pytest.mark.parametrize("width", sweep([360, 1280], quick=[360]))
@pytest.mark.sweep
def test_every_page(site, open_phone, width):
    send("case 1", "name 2 <b>Zoé</b>", "pick 1", "start", "answer 1")
    page = open_phone(site.link("owner")["url"], viewport={"width": width, "height": 740})
    page.wait_for_url("**/owner/")
    for path in PAGES:
        page.goto(f"{site.origin}/owner/{path}")
        if path == "figures":
            expect(page.locator("svg")).to_have_count(4)
        look(page, path.replace("/", "-") or "owner")


def test_settings_and_crimes_take_effect_at_once(site, page):
    visit(page, "Settings")
    page.locator("[name='pets.crimes']").fill("ate the <homework>\n\nhid the keys")
    page.get_by_label("Normal pace").select_option(label="3 s")
    touch(page, "Save")
    told(page, "Saved")
    settings = site.call("show-settings")
    assert settings["pets.crimes"] == ["ate the <homework>", "hid the keys"]
    assert settings["pets.normal_seconds"] == 3
    page.locator("[name='pets.crimes']").fill("x" * 41)
    touch(page, "Save")
    told(page, "Your own crimes must be up to")


@pytest.mark.sweep
def test_a_deck_is_typed_uploaded_chosen_printed_and_deleted(site, page):
    visit(page, "Decks")
    page.get_by_label("Its name").fill("Our <own>")
    page.get_by_label("Type or paste").fill("1, Peacok did it")
    expect(page.locator("output")).to_contain_text("did you mean Peacock?")
    page.get_by_label("Type or paste").fill("1, Any carnivore is lying")
    expect(page.locator("output")).to_contain_text("1 Every carnivore is lying.")
    look(page, "typing")
    change(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("Our <own>")
    file = {"name": "more.csv", "mimeType": "text/csv", "buffer": "2;I did it\r\n".encode("utf-16")}
    page.get_by_label("Or choose a file").set_input_files(file)
    expect(page.locator("#entry output")).to_contain_text("I did it")
    change(page, "Save", page.locator("[data-deck]"))
    expect(page.locator("details.line")).to_have_count(2)
    change(page, "Use this deck")
    expect(page.get_by_role("button", name="Use this deck")).to_have_count(0)
    assert site.call("show-settings")["cases.deck"] == "our-own"
    page.get_by_label("Just one card").fill("2")
    assert (
        "I did it" in PdfReader(io.BytesIO(download(page, "Make the PDF"))).pages[0].extract_text()
    )
    touch(page.locator("#actions"), "Delete")
    page.wait_for_url("**/owner/decks")
    assert [deck["key"] for deck in site.call("list-decks")] == ["house", "retail"]


@pytest.mark.sweep
def test_a_retail_card_is_corrected(site, page):
    visit(page, "Decks")
    visit(page, "Retail")
    expect(page.get_by_text("model-labelled")).to_be_visible()
    card = page.locator("details").nth(2)
    card.locator("summary").click()
    card.get_by_label("What does card 3 say?").fill("Nobody but Dog did it")
    expect(card.locator("output")).to_contain_text("Dog")
    touch(card, "Save")
    expect(card).to_contain_text("Your correction.")
    assert site.call("show-deck", "retail")["cards"][2]["text"] == "Nobody but Dog did it"


@pytest.mark.sweep
def test_the_whole_kit_is_a_pdf(page):
    visit(page, "Cards")
    assert len(PdfReader(io.BytesIO(download(page, "Make the PDF"))).pages) > 40


@pytest.mark.sweep
def test_names_are_approved_changed_and_deleted_and_scores_too(site, page):
    play_a_campaign()
    site.call("sign", "Owls")
    site.call("change-settings", {"cafe.enabled": True})
    site.call("set-name", 2, "<i>Bo</i>", sender=Sender("seat", 2))
    visit(page, "Players")
    change(page, "Approve")
    page.locator("summary", has_text="<i>Bo</i>").click()
    page.get_by_label("Name").fill("Bo")
    change(page, "Save")
    expect(page.locator("details[open] summary")).to_contain_text("Bo Games")
    assert [player["name"] for player in site.call("list-players")] == ["Bo"]
    change(page, "Delete", page.locator("details"))
    expect(page.get_by_text("Nobody has taken a name")).to_be_visible()
    change(page, "Remove the name", page.locator("section", has_text="All time"))
    expect(page.get_by_text("Owls")).to_have_count(0)
    touch(page.locator("section", has_text="All time"), "Delete")
    expect(page.get_by_text("No campaign yet")).to_have_count(2)


@pytest.mark.sweep
def test_the_figures_and_their_csv(page):
    send("case 1", "pick 1", "start", "answer 1", "pick 2", "start", "answer 1")
    visit(page, "Figures")
    assert ", 2;" in page.get_by_role("img", name="Games by day").get_attribute("aria-label")
    assert download(page, "Download the CSV") == cli("stats", "--csv").stdout_bytes


@pytest.mark.sweep
def test_a_backup_is_downloaded_and_restored_and_a_bad_one_changes_nothing(site, page):
    site.call("change-settings", {"cases.hint_stars": 2})
    visit(page, "Health")
    backup = download(page, "Download a backup")
    assert "phones.json" not in zipfile.ZipFile(io.BytesIO(backup)).namelist()
    site.call("change-settings", {"cases.hint_stars": 3})

    def offer(content):
        file = {"name": "b.zip", "mimeType": "application/zip", "buffer": content}
        page.get_by_label("The backup’s file").set_input_files(file)
        touch(page, "What would change?")

    offer(backup[:-40])
    told(page, "This file is not a usable backup")
    offer(backup)
    expect(page.locator("output")).to_contain_text("Stars for a hint")
    assert site.call("show-settings")["cases.hint_stars"] == 3
    touch(page, "Restore")
    told(page, "Restored.")
    assert site.call("show-settings")["cases.hint_stars"] == 2


@pytest.mark.sweep
def test_a_phone_is_revoked(page):
    visit(page, "Health")
    touch(page, "Remove")
    expect(page.get_by_text("Scan the code")).to_be_visible()
    look(page, "revoked")


@pytest.mark.sweep
def test_the_bar_shows_how_far_the_service_says_that_its_work_has_come(page):
    visit(page, "Figures")
    expect(page.get_by_role("img", name="Games by hour")).to_be_visible()
    held = []
    page.route("**/plays.csv*", lambda route: held.append(route))
    page.route("**/owner/progress", lambda route: route.fulfill(json={"done": 0.25}))
    touch(page, "Download the CSV")
    expect(page.locator("#progress")).to_have_attribute("value", "0.25")
    held[0].continue_()
    expect(page.locator("#progress")).to_be_hidden()


@pytest.fixture
def pi(tmp_path_factory, monkeypatch):
    with PretendPi(tmp_path_factory.mktemp("pi")) as pi:
        monkeypatch.setenv(SOCKET, str(pi.address))
        yield pi


@pytest.mark.sweep
def test_an_update_is_sent_and_checked_and_waits_for_the_table(pi, site, page):
    visit(page, "Health")
    look(page, "update")

    def offer(path):
        page.get_by_label("The update file").set_input_files(path)
        touch(page, "Send it to the table")

    offer(pi.update_file("8.0", key="stranger"))
    told(page, "does not come from the maker")
    offer(pi.update_file("9.0"))
    told(page, "Version 9.0 is ready")
    assert (site.call("show-updates")["waiting"]["version"], pi.version) == ("9.0", "1.0.0")
    token, digest = site.link("owner")["token"], site.call("show-updates")["waiting"]["digest"]
    assert site.fetch("POST", "/owner/command", token, ["install-update", [digest]]).status == 403


@pytest.fixture
def stick(pi):
    return pi.plug()


@pytest.mark.sweep
def test_the_stick_gets_a_copy_and_a_pulled_one_is_named(pi, stick, site, page):
    visit(page, "Health")
    expect(page.get_by_role("button", name="Copy to the stick")).to_have_count(0)
    until(lambda: site.call("adopt-stick", pi.system.sticks()[0].id) or True)
    before = set(stick.rglob("*.zip"))
    page.reload()
    change(page, "Copy to the stick")
    assert set(stick.rglob("*.zip")) > before
    pi.pull()
    change(page, "Copy to the stick")
    expect(page.locator("#news")).to_have_class("wrong")
