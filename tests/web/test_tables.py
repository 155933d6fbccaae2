"""The owner's page of all tables."""

import pytest
from playwright.sync_api import expect

from culprit.api.tables import HostView, JoinerView, JoinRequest, Overview
from culprit.bridge.home_assistant import config_topics
from culprit.web.pages import render
from tests.support.cafe import MOSQUITTO, open_cafe, until
from tests.support.running import cli
from tests.web.looking import look

CAT, FISH = ({"card": "pet", "colour": 1, "pet": pet} for pet in ("cat", "fish"))


@pytest.mark.sweep
@pytest.mark.skipif(not MOSQUITTO, reason="several tables need Mosquitto")
def test_the_owner_sees_every_table_settles_a_sticker_and_sends_rules(site, open_phone, tmp_path):
    page = open_phone(cli("link", "owner").stdout.strip())
    page.get_by_role("link", name="Tables").click()
    expect(page.get_by_text("not joined to any others")).to_be_visible()
    page.locator("[name='table.name']").fill("half typed")

    def touch(place, text):
        page.locator(place, has_text=text).get_by_role("button").click()

    with open_cafe(tmp_path) as cafe:
        other = cafe.table("other", {"cafe.broker": cafe.broker.url, "table.name": "<i>Bar"})
        until(lambda: other.call("teach", "04AA", FISH) is None)
        other.call("lines", ["pets 1 2 3"])
        other.call("save", "first", "pets")
        site.call("teach", "04AA", CAT)
        site.call("change-settings", {"cafe.broker": cafe.broker.url, "pets.miss_seconds": 9})
        cafe.listener().say("culprit/odd/status", '{"v": 7}')
        bar = page.locator("section", has=page.get_by_role("heading", name="<i>Bar"))
        expect(bar).to_contain_text("Playing")
        expect(page.get_by_text("It is of version 7")).to_be_visible()
        expect(page.get_by_text("Which card is the sticker 04AA on?")).to_be_visible()
        until(lambda: all(it["last_backup"] for it in site.call("show-tables")["tables"]))
        expect(page.get_by_text("(this table)")).to_have_count(1)
        expect(page.locator("input:focus")).to_have_value("half typed")
        look(page, "tables")

        touch("p", "says <i>Bar")
        expect(page.get_by_text("Which card")).to_have_count(0)
        until(lambda: site.call("show-taught-card", "04AA") == FISH)
        touch("p", "House rules")
        until(lambda: other.call("show-settings")["pets.miss_seconds"] == 9)
        expect(page.get_by_text("Last sending reached")).to_contain_text("<i>Bar")

        assistant, entities = cafe.listener("homeassistant/#"), config_topics(other.id)
        until(lambda: all(map(assistant.heard.get, entities)))
        other.kill()
        expect(bar).to_contain_text("Silent")
        touch("p", "It is gone for good")
        expect(bar).to_have_count(0)
        until(lambda: not any(assistant.heard[it] for it in entities))

        page.goto(f"{site.origin}/owner/figures")
        expect(page.get_by_role("heading", name="This table alone")).to_be_visible()
        expect(page.get_by_text("Games played in all: 0")).to_be_visible()
        page.get_by_role("link", name="All tables").click()
        expect(page.get_by_text("Games played in all: 1")).to_be_visible()


@pytest.mark.parametrize(
    ("access", "shown"),
    [
        ({"joining": JoinerView({}, None, "")}, "Looking for a table"),
        ({"joining": JoinerView({"ab": "Bar"}, None, "")}, "&#34;join&#34;,&#34;ab&#34;"),
        ({"joining": JoinerView({}, "Bar", "012345")}, "012345"),
        ({"joining": JoinerView({}, "Bar", "", "ab", True)}, "Bar does not let this table in"),
        (
            {"hosting": HostView((JoinRequest("cd", "Door", "012345"),), {}, 1884, None)},
            "&#34;admit&#34;,&#34;cd&#34;,&#34;012345&#34;",
        ),
        ({"hosting": HostView((), {"cd": "Door"}, 1884, "***")}, "on the table’s screen"),
    ],
)
def test_each_step_of_joining_is_on_the_page(access, shown):
    cafe = Overview(True, "", (), {}, {}, **access)
    settings = {"table.sharing": "join", "table.name": "", "pets.crimes": []}
    assert shown in render("owner/tables.html", cafe=cafe, settings=settings, decks=[])
