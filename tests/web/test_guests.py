"""Phones as guests really use them: double taps, odd browsers, old tabs and a poor network."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from culprit.api.client import Client
from tests.support.cafe import free_port, until
from tests.support.running import running_table, send
from tests.support.weak_wifi import WeakWifi
from tests.web.conftest import PHONE, Site
from tests.web.looking import look
from tests.web.playing import buzz, heading, rest_finger, sees, sit, start_pets, touch, until_view

pytestmark = pytest.mark.sweep

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("denied"); } });"""
NO_SOCKET = "window.WebSocket = class { close() {} };"


def finger(page, kind, at, point=None):
    """With the time of the touch given, a busy machine cannot stretch a double tap."""
    touch = {"type": kind, "touchPoints": [point] if point else [], "timestamp": at}
    page.screen.send("Input.dispatchTouchEvent", touch)


@pytest.mark.parametrize("is_held", [False, True], ids=["double tap", "held"])
def test_a_new_page_takes_no_touch_that_was_meant_for_the_buzzer(site, phones, is_held):
    start_pets(site)
    send("open cat", "accuse fish")
    page = phones[2]
    expect(page.locator("#buzzer")).to_have_class("hot")
    box, page.screen = page.locator("#buzzer").bounding_box(), page.context.new_cdp_session(page)
    over_the_cat, first = {"x": box["x"] + 85, "y": box["y"] + 30}, time.time()
    finger(page, "touchStart", first, over_the_cat)
    if not is_held:
        finger(page, "touchEnd", first + 0.05)
    sees(page, "pass the blame")
    expect(page.locator("[data-settling]")).to_have_count(0)
    assert page.evaluate(
        "({x, y}) => !!document.elementFromPoint(x, y).closest('.tile')", over_the_cat
    )
    if not is_held:
        finger(page, "touchStart", first + 0.3, over_the_cat)
    finger(page, "touchEnd", first + 0.35)
    touch(page, "turtle")
    sees(phones[3], "Turtle, did you do it?")


def test_all_six_pets_show_between_a_small_phones_own_bars(site, phones):
    page = phones[1]
    page.set_viewport_size({"width": 360, "height": 560})
    page.locator("#languages summary").tap()
    page.get_by_role("link", name="DE").tap()
    site.call("start-pets")
    site.call("begin", 1)
    expect(page.get_by_role("button", name="Schildkröte")).to_be_in_viewport(ratio=1)
    look(page, "six-pets")


def test_leaving_asks_first(site, phones):
    touch(phones[3], "Leave")
    look(phones[3], "leave")
    touch(phones[3], "Stay")
    expect(phones[3].locator("#question")).to_be_hidden()
    assert len(site.call("show-view")["party"]["members"]) == 3
    touch(phones[3], "Leave")
    phones[3].locator("#yes").tap()
    sees(phones[3], "Pick your seat")


def test_one_of_several_culprits_is_taken_back_while_the_seconds_show(site, phones):
    site.call("start-cases", {"mode": "compete", "dossier": 14, "seats": [1, 2, 3]})
    send("start")
    page, picked = phones[1], phones[1].locator("[aria-pressed=true]")
    buzz(page)
    expect(page.get_by_role("timer")).not_to_be_empty()
    page.locator("button.mug").first.tap()
    expect(picked).to_have_count(1)
    look(page, "two-culprits")
    rest_finger(page)
    picked.tap()
    expect(picked).to_have_count(0)


def test_a_guest_with_no_seat_reads_along_and_asks_for_a_sleeping_phones_seat(
    site, phones, open_phone
):
    send("case 11", "pick 5", "start")
    phones[1].goto("about:blank")
    guest = open_phone(site.link("player")["url"])
    expect(guest.locator(".says").first).to_contain_text(".")
    look(guest, "reading-along")
    onlooker = open_phone(site.link("player")["url"])
    sit(guest, 1)
    sees(guest, "the table has to agree")
    expect(onlooker.get_by_role("button", name="Seat 1")).to_be_disabled()
    expect(onlooker.get_by_text("the table has to agree")).to_be_hidden()
    site.call("answer-for-seat", 1, True)
    expect(heading(guest)).to_have_text("Zoé Müller")


def test_a_taken_name_stays_to_be_mended_through_a_change_of_language(site, phones, open_phone):
    page = open_phone(site.link("player")["url"], NO_STORAGE)
    sit(page, 4, "zoé müller")
    sees(page, "That player is in seat 1 already.")
    look(page, "seats")
    page.get_by_label("Your name").fill("Katharina")
    page.locator("#languages summary").tap()
    page.get_by_role("link", name="DE").tap()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.locator("[data-sit='4']").tap()
    site.call("start-pets", {"reader": False})
    expect(page.locator(".tokens")).to_be_visible()
    expect(heading(page)).to_have_text("Katharina")
    assert heading(page).bounding_box()["height"] < 45  # one line
    look(page, "katharina")
    expect(page.locator("#buzzer")).to_be_visible()
    page.locator("#languages summary").tap()
    page.get_by_role("link", name="EN").tap()
    touch(page, "Leave")


def test_a_dead_buzzer_looks_dead_and_counts_down(site, phones):
    site.call("change-settings", {"pets.miss_seconds": 5})
    site.call("start-pets", {})
    site.call("set-classic", True)
    site.call("set-practice", False)
    site.call("begin", 1)
    send("tap 1 cat", "accuse fish", "buzz 2")
    site.call("lines", ["tap 2 cat"])
    expect(phones[2].locator("#buzzer.dead [data-until]")).not_to_be_empty()
    look(phones[2], "dead")
    expect(phones[2].locator("#buzzer")).to_have_class("hot")


def test_a_page_says_when_its_packets_are_lost_and_comes_back(site, open_phone):
    with WeakWifi(site.port) as wifi:
        page = open_phone(wifi.through(site.link("player")["url"]))
        sit(page, 1, "Anna")
        site.call("start-pets", {"reader": False})
        expect(page.locator("#buzzer")).to_be_visible()
        wifi.is_lost = True
        page.evaluate("{ const now = Date.now(); Date.now = () => now + 2500; }")
        sees(page, "turn mobile data off")
        look(page, "away")
        wifi.is_lost = False
        page.evaluate("{ const now = Date.now(); Date.now = () => now + 9000; }")
        expect(page.locator("body")).to_have_attribute("data-line", "live")
        expect(heading(page)).to_have_text("Anna")


def test_a_phone_whose_websocket_never_opens_plays_all_the_same(site, phones, open_phone):
    page = open_phone(site.link("player")["url"], NO_SOCKET, **PHONE)
    sit(page, 4, "Dora")
    until_view(site, lambda view: view["phones"]["seats"].get("4"))
    start_pets(site)
    send("open cat", "accuse fish")
    buzz(page)
    sees(page, "pass the blame")


@pytest.mark.parametrize("role", ["player", "owner"])
def test_a_new_link_works_in_the_tab_of_an_old_one(site, open_phone, role):
    url = site.link(role)["url"]
    page = open_phone(url + "x")
    sees(page, "This link has run out")
    page.goto(url)
    if role == "owner":
        page.locator("#pair:enabled").tap()
    expect(heading(page)).to_have_text("Owner’s menu" if role == "owner" else "Pick your seat")


def test_an_owners_code_is_not_spent_by_a_page_that_is_only_loaded(site, open_phone):
    url, scanner = site.link("owner")["url"], open_phone("about:blank")
    scanner.goto(url, wait_until="networkidle")
    look(scanner, "pair")
    expect(heading(open_phone(url, NO_STORAGE))).to_have_text("Owner’s menu")


def test_a_phone_stays_paired_with_two_tables_on_one_computer(
    site, open_phone, tmp_path, monkeypatch
):
    page = open_phone(site.link("owner")["url"])
    page.wait_for_url("**/owner/")
    monkeypatch.setenv("CULPRIT_HOME", str(home := tmp_path / "other"))
    port = free_port()
    program = ("-m", "culprit", "run", "--headless", "--web", f"127.0.0.1:{port}")
    with running_table(program) as process, Client(home) as client:
        page.goto(until(partial(Site(process, client, port).link, "owner"))["url"])
        page.locator("#pair").tap()
        page.wait_for_url("**/owner/")
    assert page.goto(f"{site.origin}/owner/").status == 200
