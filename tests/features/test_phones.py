"""Phones, as the table sees them: fair races, seats, and codes that run out."""

from random import Random

import pygame
import pytest
import zxingcpp

from culprit.api.phones import digest
from culprit.features.phones.passes import PAIRING_SECONDS
from culprit.features.phones.powers import POWER_SECONDS
from culprit.games.seats import OWNER, Sender
from culprit.web.clock import PhoneClock, is_news, whole_ms
from tests.support import phone_races
from tests.support.commands import named
from tests.support.habits import player_with
from tests.support.phone_races import Phone
from tests.support.player import Player


@pytest.mark.sweep
def test_races_go_by_the_touch_and_not_by_its_arrival():
    fair, by_arrival = phone_races.run(200, False), phone_races.run(200, True)
    assert fair["clear right"] == fair["clear"] > 80
    assert by_arrival["clear right"] < 0.85 * by_arrival["clear"]


@pytest.mark.parametrize(
    ("lags", "shown_after"),
    [({}, 0.0015), ({1: 0.002}, 0.0025), ({1: 0.1}, 0.101), ({1: 9.0}, 0.401)],
)
def test_a_wired_buzz_waits_only_as_long_as_the_phones_in_play_need(lags, shown_after):
    table = phone_races.Table()
    table.open_race()
    table.do("web-lags", lags)
    table.sim.buzz(4)
    table.sim.wait(shown_after - 0.0011)
    assert table.claims == []
    table.sim.wait(0.0011)
    assert table.claims == [4]


def test_a_race_in_which_the_service_died_has_no_winner_yet():
    table = phone_races.Table()
    table.open_race()
    table.do("web-lags", {1: 0.1})
    table.sim.buzz(4)
    table.sim.wait(0.05)
    table.sim.table.send(named("web-down"), OWNER, at=float("-inf"))
    table.sim.wait(1)
    table.sim.buzz(5)
    table.sim.wait(0.02)
    assert table.claims == [5]


@pytest.mark.parametrize(
    ("lags", "news"),
    [
        ({1: 0.100, 2: 0.090}, False),
        ({1: 0.091, 2: 0.020}, False),
        ({1: 0.089, 2: 0.020}, True),
        ({1: 0.100, 2: whole_ms(0.1001)}, True),
        ({1: 0.100}, True),
        ({1: 0.100, 2: 0.020, 3: 0.0}, True),
    ],
)
def test_the_table_hears_of_a_seat_or_a_longer_wait_at_once_but_not_of_jitter(lags, news):
    assert is_news({1: 0.100, 2: 0.020}, lags) == news


def test_a_stamp_is_never_earlier_than_the_link_allows_nor_later_than_its_arrival():
    clock = PhoneClock()
    assert clock.stamp(-1e9, 10.0) == 10.0
    for sent in range(10):
        clock.note(sent, 500 + sent + 0.02, sent + 0.04)
    assert clock.stamp(519.99, 20.0) == pytest.approx(19.99)
    assert clock.stamp(0.0, 20.0) == pytest.approx(19.978) and clock.stamp(1e9, 20.0) == 20.0


def test_a_clock_that_stood_still_in_a_pocket_is_learnt_again():
    phone = Phone(Random(1), uneven=0)
    for sent in range(60):
        phone.ping(sent)
    phone._zero -= 30
    for sent in range(100, 140):
        phone.ping(sent)
    assert phone.clock.stamp(phone.read(150.0), 150.05) == pytest.approx(150.0, abs=0.01)


def test_an_owners_code_runs_out():
    player = Player()
    player.send("web-up", "http://localhost")
    early, late = (player.send("make-link", "owner").value.url.partition("#")[2] for _ in range(2))
    assert player.send("redeem", early, "", False).value.role == "owner"
    player.wait(PAIRING_SECONDS)
    assert not player.send("redeem", late, "", False).ok


def test_pairing_is_behind_the_pin_and_the_players_code_is_not():
    player = player_with({"owner.pin": "2468"})
    player.send("web-up", "http://192.168.100.200:8080")
    player.app.send(named("make-link", "owner"), then=pytest.fail)
    player.touch("phone")
    picture = player.picture()
    pixels = memoryview(pygame.image.tobytes(picture, "RGB")[::3]).cast(
        "B", picture.get_size()[::-1]
    )
    assert [it.text for it in zxingcpp.read_barcodes(pixels)] == [
        player.table.view(OWNER).phones.player_link
    ]


def test_a_phone_loses_its_seat_when_its_player_leaves():
    table = phone_races.Table()
    table.sim.table.send(named("stand", 2), Sender("seat", 2))
    table.sim.wait(0.1)
    table.do("sit", 2)
    assert set(table.sim.table.view(OWNER).phones.seats) == {1, 3}


def test_minutes_played_and_games_abandoned_are_counted():
    player = Player()
    for lines in (["pets 1 2"], ["case 1", "pick 1", "start"], ["case 1", "pick 2", "start"]):
        player.send("lines", lines)
        player.wait(60 if lines[1:] else 5)
    player.send("lines", ["answer 1"])
    player.send("end-game")
    ((seconds, abandoned),) = player.send("show-usage").value.values()
    assert 115 <= seconds <= 122 and abandoned == 1


def test_a_paired_phone_has_its_powers_for_an_hour_from_one_address():
    player = player_with({"owner.pin": "2468"})
    player.send("web-up", "http://localhost")
    link = player.send("make-link", "owner", True).value
    admitted = player.send("redeem", link.url.partition("#")[2], "iPhone", False, "10.0.0.5").value
    key = digest(admitted.token)

    def powers():
        return [player.send("has-powers", key, it).value for it in ("10.0.0.5", "10.0.0.6")]

    assert powers() == [True, False]
    player.wait(POWER_SECONDS)
    assert powers() == [False, False] and player.send("has-powers", digest(link.token), "").value
    player.send("ask-in", key, "10.0.0.6")
    assert not player.send("let-in", key, "10.0.0.6").ok
    player.app.close()
    player.touch("gear")
    player.type("2468")
    player.app.scene.enter()
    player.wait(0.1)
    player.touch("Let in: iPhone")
    assert powers() == [False, True] and "Let in: iPhone" not in player.text
