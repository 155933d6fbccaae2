"""What an owner does on their pages."""

from pathlib import Path

from playwright.sync_api import expect


def touch(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def change(page, name, within=None):
    """Until the page has been brought up to date, and says what happened."""
    page.evaluate("document.querySelector('#news').replaceChildren()")
    touch(within or page, name)
    expect(page.locator("#news")).not_to_be_empty()
    page.wait_for_load_state()


def visit(page, name):
    with page.expect_event("load"):
        page.get_by_role("link", name=name).click()


def told(page, text):
    expect(page.locator("#news")).to_contain_text(text)


def download(page, name):
    with page.expect_download(timeout=600_000) as caught:
        touch(page, name)
    return Path(caught.value.path()).read_bytes()


def new_deck(site, page, rows):
    page.goto(f"{site.origin}/owner/decks")
    page.get_by_label("Its name").fill("Ours")
    page.get_by_label("Type or paste").fill(rows)
    with page.expect_event("load"):
        touch(page, "Save")
