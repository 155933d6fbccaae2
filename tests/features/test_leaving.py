"""A party has an end, and so has being unlocked as the owner."""

import pytest

from culprit.assembly import Home
from culprit.features.party.leaving import EVENING_SECONDS, UNLOCKED_SECONDS
from culprit.games.seats import OWNER, REMOTE
from culprit.text.catalogue import english
from tests.support.evening import Evening
from tests.support.player import Player, settings_with

CAFE = settings_with({"cafe.enabled": True})
SOLVE = ("pick 1", "start", "answer 1")


def has_ended_for(evening, phone):
    refusal = evening.do("touch", phone.seat, by=phone)
    return not refusal.ok and "run out" in english(refusal.message)


@pytest.mark.parametrize("settings", [CAFE, settings_with({})], ids=["cafe", "home"])
def test_the_cross_ends_the_link_the_phones_and_the_seats(settings):
    player = Player(Home(settings=settings))
    player.send("web-up", "http://localhost")
    player.send("make-link", "player", True)
    player.app.close()
    player.touch("pets", "join 1")
    old = player.app.view
    player.touch("more", "clear", "Yes")
    new = player.app.view
    assert player.scene == "Joining" and new.party.members == () and new.party.id != old.party.id
    assert new.phones.player_link not in ("", old.phones.player_link)
    assert player.send("list-passes").value == {}


def test_a_cafes_next_party_inherits_no_phone_casebook_or_campaign():
    evening = Evening(settings=CAFE)
    phone = evening.seat_phone(1)
    evening.do("start-cases", {"mode": "daily"})
    evening.lines("start", "answer 1", "answer 2")
    evening.lines("campaign normal", *SOLVE, "badge")
    evening.do("end-game")
    assert (
        evening.do("show-parked").value and evening.do("show-casebook").value.week[-1] is not None
    )
    evening.do("end-party")
    assert has_ended_for(evening, phone) and evening.do("show-parked").value is None
    assert evening.do("show-casebook").value.week[-1] is None


def test_a_party_that_is_cleared_away_loses_its_phones_in_the_same_step():
    evening, seen = Evening(settings=CAFE), []
    evening.seat_phone(1)
    evening.table.watch(
        lambda events: seen.append((events, evening.table.view(OWNER).phones.seats))
    )
    evening.sim.wait(200)
    assert [seats for events, seats in seen if any(it.what == "party-left" for it in events)] == [
        {}
    ]


def test_at_home_idle_hours_end_the_phones_and_the_language_and_keep_the_rest():
    evening = Evening(settings=settings_with({"owner.pin": "2468"}))
    evening.lines("campaign normal", *SOLVE, "badge")
    evening.do("start-pets")
    phone = evening.seat_phone(1, "Al")
    evening.do("choose-language", "de")
    evening.sim.wait(EVENING_SECONDS - 60)
    assert evening.view.language == "de" and evening.view.phones.seats
    evening.sim.wait(120)
    assert has_ended_for(evening, phone) and evening.view.language == "en"
    assert evening.view.play.game == "pets" and evening.do("show-parked").value
    assert evening.names() == {1: "Al"} and evening.view.party.unconfirmed == (1,)


@pytest.mark.parametrize(("off_for", "ends"), [(60, False), (60 * 86_400, True)])
def test_the_time_that_a_table_was_off_counts_too(off_for, ends):
    evening = Evening()
    evening.do("note-activity")
    party = evening.view.party.id
    later = Evening(store=evening.table.store)
    later.sim.wall_offset += off_for
    later.do("show-view")
    assert (later.view.party.id != party) == ends


def test_a_wall_clock_that_jumps_in_mid_play_ends_no_party():
    evening = Evening()
    evening.do("note-activity")
    party = evening.view.party.id
    evening.sim.wall_offset += 86_400
    evening.do("show-view")
    assert evening.view.party.id == party


def cafe_race():
    evening = Evening(settings=CAFE)
    evening.do("start-pets", {"reader": False})
    phones = [evening.seat_phone(seat) for seat in (1, 2)]
    evening.do("begin", 1)
    return evening, *phones


def test_no_phone_keeps_a_game_that_nobody_plays():
    evening, one, _ = cafe_race()
    for _ in range(3):
        evening.sim.wait(120)
        for command in (("touch", 1), ("set-pace", 1, "quick"), ("set-name", 1, "Mango")):
            evening.do(*command, by=one)
        evening.do("change-settings", {"sound.volume": 50}, by=REMOTE)
    assert evening.view.play is None


def test_play_by_phones_alone_keeps_it():
    evening, one, two = cafe_race()
    evening.sim.wait(240)
    evening.do("open", "cat", by=one)
    evening.sim.wait(240)
    evening.do("accuse", "fish", by=one)
    evening.do("touch", 2, by=two)
    evening.sim.wait(240)
    assert evening.view.play.state.top == (2, "fish") and evening.view.clears_in is None


@pytest.mark.parametrize("cafe", [False, True])
def test_the_owners_menu_locks_itself_whatever_the_phones_send(cafe):
    player = Player(Home(settings=settings_with({"owner.pin": "2468", "cafe.enabled": cafe})))
    player.app.close()
    player.touch("gear")
    player.type("2468")
    player.app.scene.enter()
    player.wait(UNLOCKED_SECONDS - 10)
    player.touch("Settings")
    menu = player.app.scene
    for _ in range(17):
        player.wait(10)
        player.send("touch", 1)
        assert player.app.view.is_owner and player.app.scene is menu and not player.app.focus.shown
    player.wait(20)
    assert not player.app.view.is_owner and player.scene in ("Home", "Attract")


def next_evening():
    evening = Evening()
    for seat, name in enumerate(["Al", "Bo", "Cy", "Di"], 1):
        evening.do("set-name", seat, name)
    return Player(Home(evening.table.store))


def credited(player):
    player.send("start-cases")
    player.send("lines", ["start", "answer 1"])
    return sorted(it.name for it in player.send("list-players").value if it.plays)


@pytest.mark.parametrize(
    ("touches", "playing"),
    [
        (["All of us"], ["Al", "Bo", "Cy", "Di"]),
        (["seat 1", "seat 3", "That’s us"], ["Al", "Cy"]),
        (["Someone else"], []),
    ],
)
def test_a_new_evening_asks_who_is_playing_once(touches, playing):
    player = next_evening()
    player.touch("cases", *touches)
    assert "Open case" in player.text
    player.app.close()
    player.touch("cases")
    assert player.scene != "WhoIsHere" and credited(player) == playing


def test_nobody_is_credited_who_has_not_been_seen_this_evening():
    evening = Evening(store=next_evening().table.store)
    evening.do("set-face", 2, "owl")
    evening.do("start-cases")
    evening.lines("start", "answer 1")
    assert [it.name for it in evening.pages().values() if it.plays] == ["Bo"]


def test_a_case_from_last_time_asks_too():
    first = next_evening()
    first.send("start-cases")
    player = Player(Home(first.table.store))
    player.touch("Go on")
    assert player.scene == "WhoIsHere" and player.app.view.play.paused
    player.touch("seat 2", "That’s us")
    assert player.app.view.party.present == (2,) and not player.app.view.play.paused
