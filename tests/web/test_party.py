"""A whole party on weak Wi-Fi, with the service's real limits."""

from contextlib import ExitStack, suppress
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tests.support.weak_wifi import WeakWifi
from tests.web.playing import heading, sit, until_view

pytestmark = pytest.mark.sweep

NAMES = {1: "Anna", 2: "Ben", 3: "Dora"}
MOST_STEPS = 400
TOUCH_MS = 1500  # after which a guest gives up on a touch, and looks at the table again


class Guest:
    def __init__(self, site, open_phone, wifi, seat, rng):
        self.site, self.wifi, self.seat, self.rng = site, wifi, seat, rng
        self.page = open_phone(wifi.through(site.link("player")["url"]), "")
        while str(seat) not in site.call("show-view")["phones"]["seats"]:
            with suppress(Error):
                self.page.set_default_timeout(TOUCH_MS)
                sit(self.page, seat, NAMES[seat])
        self.page.set_default_timeout(60_000)

    def touch(self, selector):
        with suppress(Error):
            target = self.page.locator(selector).first
            box = target.bounding_box(timeout=TOUCH_MS)
            target.tap(timeout=TOUCH_MS)
            if box and self.rng.random() < 0.5:
                self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def reload(self):
        self.page.reload()

    def roam(self):
        self.wifi.cut()

    def sleep(self):
        self.wifi.is_lost = True
        until_view(self.site, lambda view: not view["phones"]["seats"][str(self.seat)])
        expect(self.page.locator("body")).to_have_attribute("data-line", "away")
        self.wifi.is_lost = False


def tokens_of(game):
    return {it["seat"]: it["tokens"] for it in game["players"]}


@pytest.mark.parametrize("site", ["culprit"], indirect=True)
@pytest.mark.parametrize("seed", [1, 2])
def test_nobody_loses_a_seat_a_name_or_a_token(site, open_phone, seed):
    rng, guests, tokens = Random(seed), {}, {}
    mishaps = [Guest.reload, Guest.roam, Guest.sleep] * 2
    rng.shuffle(mishaps)
    with ExitStack() as stack:

        def arrive(seat):
            wifi = stack.enter_context(WeakWifi(site.port, seed + seat, 0.15))
            guests[seat] = Guest(site, open_phone, wifi, seat, rng)

        arrive(1)
        arrive(2)
        site.call("start-pets", {"reader": False})
        site.call("set-classic", True)
        site.call("set-practice", False)
        site.call("begin", 1)
        for _ in range(MOST_STEPS):
            view = site.call("show-view")
            game = view["play"]["state"]
            named = {it["seat"]: it["name"] for it in view["party"]["members"]}
            assert named == {seat: NAMES[seat] for seat in guests}
            assert view["phones"]["seats"].keys() == set(map(str, guests))
            assert all(tokens_of(game)[seat] >= count for seat, count in tokens.items())
            tokens = tokens_of(game)
            if game["winners"]:
                break
            if game["phase"] == "racing" and 3 not in guests:
                arrive(3)
            elif mishaps and rng.random() < 0.3:
                mishaps.pop()(rng.choice(list(guests.values())))
            elif game["phase"] == "drumroll":
                until_view(site, lambda it: it["play"]["state"]["phase"] != "drumroll")
            elif game["phase"] == "racing":
                racers = [seat for seat in tokens if seat != game["turn"]]
                guests[rng.choice(racers)].touch("#buzzer.hot")
            else:
                guests[game["turn"]].touch(".tile:has-text('cat')")
        assert game["winners"] and tokens.keys() == NAMES.keys() and not mishaps
        for seat, guest in guests.items():
            page = guest.page
            expect(page.locator("body")).to_have_attribute("data-line", "live")
            expect(heading(page)).to_have_text(NAMES[seat])
            expect(page.get_by_label(f"{tokens[seat]} poop token")).to_be_visible()
            expect(page.locator(".call").first).to_contain_text(
                "You win!" if seat in game["winners"] else "Won by"
            )
