"""Three guests with phones, and what they do."""

from playwright.sync_api import expect

from tests.support.cafe import until

NAMES = ("Zoé Müller", "<img src=x onerror=1>", "")


def sit(page, seat, name=""):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name=f"Seat {seat}").tap()


def heading(page):
    return page.get_by_role("heading", level=1)


def until_view(site, holds):
    assert until(lambda: holds(site.call("show-view")))


def touch(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def sees(page, text):
    expect(page.get_by_text(text)).to_be_visible()


def remember_what_shows(page):
    """For words that go by themselves, sooner than a busy machine may look."""
    page.evaluate("""() => {
        window.shown = "";
        new MutationObserver(() => shown += document.body.innerText)
            .observe(document.body, { childList: true, subtree: true });
    }""")


def has_shown(page, text):
    page.wait_for_function("text => shown.includes(text)", arg=text)


def rest_finger(page):
    """Until the page would no longer take a touch for the rest of a double tap."""
    page.wait_for_function(
        "at => performance.now() > at + 450", arg=page.evaluate("performance.now()")
    )


def buzz(page):
    rest_finger(page)
    page.locator("#buzzer.hot").tap()


def start_pets(site):
    site.call("start-pets", {"reader": False})
    for seat in (1, 2, 3):
        site.call("join", seat)
    site.call("set-classic", True)
    site.call("set-practice", False)
    site.call("begin", 1)
