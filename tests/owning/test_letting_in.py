"""A paired phone whose hour is over, in a real browser."""

import re

import pytest

from culprit.games.seats import SCREEN
from tests.web.conftest import browser, open_phone, site  # noqa: F401


@pytest.mark.sweep
def test_a_phone_can_ask_again_and_opens_by_itself_after_a_lost_connection(site, open_phone):  # noqa: F811
    page = open_phone(site.link("owner")["url"])
    page.get_by_text("Health and backups").wait_for()
    key = next(key for key, it in site.call("list-passes").items() if it["label"] != "culprit link")
    site.call("ask-in", key, "192.0.2.1")
    site.call("let-in", key, "192.0.2.1", sender=SCREEN)  # which ends its hour at this address
    page.reload()
    page.route("**/is-in", lambda route: route.abort(), times=1)
    for _ in range(2):
        with page.expect_request("**/is-in"):
            page.get_by_role("button", name="Ask to be let in").click()
    site.call("let-in", key, "127.0.0.1", sender=SCREEN)
    page.get_by_text("Health and backups").wait_for()


def test_no_script_or_style_outlasts_an_update_in_a_phone(site):  # noqa: F811
    page = site.fetch("GET", "/owner/", site.link("owner")["token"]).body.decode()
    paths = re.findall(r'"(/[^"]+\.(?:js|css))"', page)
    assert len(paths) >= 2 and not any(it.startswith("/s/") for it in paths)
    answers = [site.fetch("GET", it) for it in paths]
    assert {(it.status, it.headers["Cache-Control"]) for it in answers} == {(200, "no-store")}
