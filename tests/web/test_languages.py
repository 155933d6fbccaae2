"""Each phone reads its own language, and the owner adds a voice."""

import io
import zipfile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from culprit.folders import asset
from culprit.speech.clips import clip_name, read_clip
from culprit.text.catalogue import catalogue
from culprit.text.message import say
from scripts.pack_voice import pack
from scripts.spoken_lines import statements
from tests.support.running import send
from tests.web.conftest import PHONE
from tests.web.looking import look

COUNT_LINES = """(all) => all.map(
    (it) => Math.round(it.offsetHeight / parseFloat(getComputedStyle(it).lineHeight)))"""
CLIP = asset("voice", "cat.ogg").read_bytes()


def words(language, key, **args):
    return catalogue(language).word(say(key, **args))


@pytest.mark.sweep
def test_three_phones_in_one_case_each_read_their_own_language(site, open_phone):
    site.call("change-settings", {"table.language": "it"})
    url, phones = site.link("player")["url"], {}
    for seat, (locale, language) in enumerate(
        {"de-AT": "de", "en-GB": "fr", "pl": "it"}.items(), 1
    ):
        phones[language] = page = open_phone(url, **PHONE, locale=locale)
        if language == "fr":
            page.locator("#languages summary").tap()
            page.get_by_role("link", name="FR").tap()
            expect(page.locator("html")).to_have_attribute("lang", "fr")
            page.goto(site.origin)
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.get_by_role("button", name=words(language, "menu-seat", seat=seat)).tap()
        expect(page.get_by_text(words(language, "web-no-game"))).to_be_visible()
    send("case 4", "pick 7", "start")
    said = set()
    for language, page in phones.items():
        expect(page.locator(".says").first).to_contain_text(".")  # once the cards are face up
        said |= {text := page.locator(".says").first.inner_text().strip()}
        assert text in statements(language)
        look(page, f"case-{language}")
        page.evaluate("document.fonts.ready")
        lines = page.locator(".mug small").evaluate_all(COUNT_LINES)
        assert lines == [2] * 4, "a suspect's height or diet is broken over two lines"
    assert len(said) == 3


@pytest.mark.parametrize(
    ("wishes", "language"),
    [("pl, es;q=0.4, de;q=0.8", "de"), ("fr;q=0, IT-ch", "it"), ("*", "en"), (";q=x,,", "en")],
)
@pytest.mark.sweep
def test_a_refusal_is_in_the_language_that_was_asked_for(site, wishes, language):
    refusal = site.fetch("GET", "/api/view", **{"Accept-Language": wishes})
    assert refusal.json["error"] == words(language, "web-error-401")


@pytest.mark.sweep
def test_the_owners_card_is_named_and_printed_in_the_phones_language(site):
    token = site.link("owner")["token"]
    pdf = site.fetch("GET", "/owner/kit.pdf?card=Hai", token, **{"Accept-Language": "de"})
    assert "Hai" in PdfReader(io.BytesIO(pdf.body)).pages[0].extract_text()


def without(voice, name, instead=None):
    changed = io.BytesIO()
    with zipfile.ZipFile(voice) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for entry in set(old.namelist()) - {name}:
            new.writestr(entry, old.read(entry))
        if instead:
            new.writestr(name, instead)
    return changed.getvalue()


@pytest.mark.sweep
def test_a_voice_is_added_and_removed_and_a_bad_one_changes_nothing(
    site, open_phone, home, tmp_path
):
    voice, sentence = tmp_path / "voice.zip", clip_name(statements("de")[0])
    assert pack("de", voice, lambda line: CLIP) > 150
    page = open_phone(site.link("owner")["url"])
    page.get_by_role("link", name="Health").tap()
    page.wait_for_url("**/owner/upkeep")  # and for its script

    def offer(content, answer):
        file = {"name": "v.zip", "mimeType": "application/zip", "buffer": content}
        page.get_by_label("A voice’s file").set_input_files(file)
        page.get_by_role("button", name="Add the voice").tap()
        expect(page.get_by_role("status").last).to_contain_text(answer)

    offer(voice.read_bytes()[:-40], "not a voice")
    offer(without(voice, "voice/fish.ogg"), "voice/fish.ogg is missing")
    offer(without(voice, "voice/cat.ogg", b"RIFF"), "voice/cat.ogg is missing or is not Ogg")
    offer(without(voice, "voice/cat.ogg", b"OggS" + bytes(2_000_000)), "at most")
    offer(without(voice, "language.txt", b"../x"), "does not speak")
    assert site.call("list-voices") == [] and read_clip(home, "de", sentence) is None
    offer(voice.read_bytes(), "The voice is added.")
    assert read_clip(home, "de", sentence) == CLIP and site.call("show-view")["voices"] == 1
    page.locator("form", has_text="Voices").get_by_role("button", name="Remove").tap()
    expect(page.get_by_role("status").last).to_contain_text("Done")
    assert read_clip(home, "de", sentence) is None
