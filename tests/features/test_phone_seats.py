"""Whose a seat is, latecomers, and what phones wait for."""

import pytest

from culprit.api.phones import digest
from culprit.features.phones.seating import ASKING_SECONDS, DENIED_SECONDS
from culprit.games.cases.commands import Next
from culprit.games.seats import GUEST, OWNER, Sender
from culprit.screen.scene import TALLY_SECONDS
from tests.support.commands import named
from tests.support.evening import ROUND, Evening
from tests.support.habits import player_with
from tests.support.player import Player


def new_phone(send):
    send("web-up", "http://localhost")
    return digest(send("make-link", "player", True).value.token)


@pytest.fixture
def evening():
    it = Evening()
    it.as_owner = lambda *words: it.do(*words, by=OWNER)
    it.anna, it.red = it.seat_phone(1, "Anna"), it.seat_phone(2)
    it.guest = new_phone(it.as_owner)
    it.seat_of = lambda key: it.as_owner("list-passes").value[key].seat
    it.tokens = lambda: {each.seat: each.tokens for each in it.view.play.state.players}
    return it


def race(evening):
    assert evening.do("start-pets", {"reader": False}).ok
    evening.do("set-classic", True)
    evening.do("set-practice", False)
    assert evening.do("begin", 1).ok


def test_a_sleeping_phones_seat_moves_only_if_the_table_agrees(evening):
    assert evening.table.view(GUEST).phones.claims[1] == "owned"
    assert evening.as_owner("seat-phone", evening.guest, 1, "Bob").ok
    assert (evening.seat_of(evening.anna.pass_key), evening.seat_of(evening.guest)) == (1, None)
    assert not evening.as_owner("seat-phone", new_phone(evening.as_owner), 1, "").ok
    assert not evening.do("answer-for-seat", 1, True, by=evening.red).ok
    assert evening.do("answer-for-seat", 1, True).ok
    assert not evening.do("answer-for-seat", 1, True).ok
    assert (evening.seat_of(evening.anna.pass_key), evening.seat_of(evening.guest)) == (None, 1)
    assert evening.names()[1] == "Anna"


def test_a_no_stands_for_a_while_and_a_question_lapses(evening):
    evening.as_owner("seat-phone", evening.guest, 1, "")
    evening.do("answer-for-seat", 1, False)
    assert not evening.as_owner("seat-phone", evening.guest, 1, "").ok
    assert not evening.do("answer-for-seat", 1, True).ok
    evening.sim.wait(DENIED_SECONDS)
    assert evening.as_owner("seat-phone", evening.guest, 1, "").ok
    evening.sim.wait(ASKING_SECONDS)
    assert not evening.do("answer-for-seat", 1, True).ok


def test_a_phone_that_sits_down_elsewhere_has_withdrawn_its_question(evening):
    evening.as_owner("seat-phone", evening.guest, 1, "")
    evening.as_owner("seat-phone", evening.guest, 3, "")
    assert evening.view.phones.claims == {}


@pytest.mark.parametrize(("typed", "seat"), [("", 3), ("carla", 3), ("Bob", None)])
def test_a_player_with_no_phone_gets_their_seat_during_a_case(evening, typed, seat):
    evening.do("set-name", 3, "Carla")
    evening.do("start-cases", {"mode": "compete", "seats": [1, 2, 3]})
    evening.lines("start")
    assert evening.as_owner("seat-phone", evening.guest, 3, typed).ok
    assert evening.seat_of(evening.guest) == seat and evening.names()[3] == "Carla"


def test_a_seat_with_a_secret_guess_is_not_given_away(evening):
    evening.do("start-cases", {"mode": "compete", "seats": [1, 2, 3]})
    evening.lines("start", "buzz 3")
    evening.as_owner("seat-phone", evening.guest, 3, "")
    assert evening.seat_of(evening.guest) is None


def test_a_taken_name_gets_no_seat(evening):
    assert not evening.as_owner("seat-phone", evening.guest, 3, "anna").ok
    assert evening.seat_of(evening.guest) is None and 3 not in evening.names()


def test_whoever_sits_down_in_mid_round_is_in_the_next_under_their_name(evening):
    race(evening)
    evening.lines(*ROUND[:2])
    dora = evening.seat_phone(6, "Dora")
    assert evening.table.view(dora).phones.waiting == (6,)
    evening.lines(*ROUND[2:])
    evening.sim.wait(10)
    assert evening.tokens() == {1: 1, 2: 0, 6: 0} and evening.view.phones.waiting == ()
    evening.do("touch", 6, by=dora)
    assert evening.names()[6] == "Dora"


@pytest.mark.parametrize("is_skipped", [False, True])
def test_whoever_sits_down_during_the_practice_is_in_the_first_round(evening, is_skipped):
    assert evening.do("start-pets", {"reader": False}).ok
    evening.do("set-even", False)
    assert evening.do("begin", 1).ok
    evening.lines(*ROUND[:2])
    evening.seat_phone(6, "Dora")
    if is_skipped:
        evening.do("set-practice", False)
    else:
        evening.lines(*ROUND[2:5], "accuse parrot", "buzz 2")
    evening.sim.wait(1)
    assert evening.view.play.state.twist == ""
    assert evening.tokens() == {1: 0, 2: 0, 6: 0} and evening.view.phones.waiting == ()


def test_a_latecomer_is_dealt_in_although_the_table_restarts_in_that_round(evening):
    race(evening)
    evening.lines(*ROUND[:2])
    evening.seat_phone(6, "Dora")
    again = Evening(store=evening.table.store)
    assert again.do("resume").ok and again.view.phones.waiting == (6,)
    again.lines(*ROUND[2:])
    again.sim.wait(10)
    assert again.view.play.state.seats == (1, 2, 6) and again.names()[6] == "Dora"


def test_the_code_can_be_scanned_in_mid_game_and_a_seat_asked_for_there():
    player = player_with({"phones.enabled": True})
    anna, other = new_phone(player.send), new_phone(player.send)
    player.send("seat-phone", anna, 1, "Anna")
    player.send("lines", ["pets 1 2 no-reader", "open cat"])
    player.touch("pause", "Play with your phone")
    assert player.scene == "PlayersCode"
    player.send("seat-phone", other, 1, "")
    player.touch("Yes, let it", "back", "Go on")
    assert player.send("list-passes").value[other].seat == 1 and player.table.is_playing


def test_rivals_come_and_go_between_cases(evening):
    evening.do("start-cases", {"mode": "compete", "seats": [1, 2]})
    evening.lines("start")
    evening.seat_phone(4, "Dora")
    assert evening.view.play.state.rivals.seats == (1, 2)
    evening.lines("stop")
    evening.do("next")
    assert evening.view.play.state.rivals.seats == (1, 2, 4)
    assert evening.do("stand", 1, by=evening.anna).ok
    assert evening.view.play.state.rivals.seats == (2, 4)


@pytest.mark.parametrize("seat", [1, 5])
def test_tokens_follow_a_player_with_no_name_and_nobody_else(evening, seat):
    evening.do("stand", 1, by=evening.anna)
    nameless = evening.seat_phone(1)
    evening.seat_phone(3)
    race(evening)
    evening.lines("open cat", "accuse fish", "buzz 2", "accuse fish", "buzz 3", "accuse fish")
    evening.lines("buzz 1", "accuse fish")
    evening.sim.wait(10)
    assert evening.tokens()[1] == 1
    evening.do("stand", 1, by=nameless)
    assert 1 not in evening.tokens()
    evening.as_owner("seat-phone", evening.guest, 6 - seat, "")
    evening.as_owner("seat-phone", nameless.pass_key, seat, "")
    assert evening.tokens() == {seat: 1, 6 - seat: 0, 2: 0, 3: 0}


class Guests(Player):
    def seat_phone(self, seat, name=""):
        key = new_phone(self.send)
        assert self.send("seat-phone", key, seat, name).ok
        return Sender("seat", seat, key)

    def may_go_on(self, phone):
        return self.table.view(phone).offers(Next)


def test_no_phone_moves_on_before_the_result_has_been_seen():
    table, replies = Guests(), []
    anna, _ = table.seat_phone(1, "Anna"), table.seat_phone(2)
    table.send("start-cases", {"mode": "compete", "seats": [1, 2]})
    table.send("lines", ["start", "stop"])
    assert table.scene == "Unmasking" and table.table.view(anna).play.moment == "unmasking"
    table.table.send(named("next"), anna, replies.append)
    while table.scene == "Unmasking":
        table.wait(1)
    assert table.scene == "Standings" and not replies[0].ok and not table.may_go_on(anna)
    heard = []
    table.table.watch(lambda _: heard.append(table.may_go_on(anna)))
    table.wait(TALLY_SECONDS)
    assert heard[-1]


def test_the_table_is_asked_about_a_seat_only_when_nobody_is_racing():
    table = Guests()
    table.seat_phone(1, "Anna"), table.seat_phone(2)
    table.send("start-pets", {"reader": False})
    table.send("set-practice", False)
    table.touch("Start")
    assert table.table.view(Sender("seat", 1)).play.moment == "youngest"
    table.touch("Anna")
    table.send("lines", ROUND[:2])
    asker = table.seat_phone(1)
    assert not table.app.view.play.paused and "Pause to answer" in table.text
    table.touch("pause")
    assert "play as Anna" in table.text
    table.touch("Yes, let it")
    assert table.send("list-passes").value[asker.pass_key].seat == 1
