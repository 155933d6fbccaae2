"""A game that the program has never heard of, and what its faults and others' may cost."""

import pytest

from culprit.assembly import Home
from culprit.games.seats import OWNER, SCREEN
from culprit.sim.replay import Replay
from culprit.sim.virtual_table import VirtualTable
from culprit.store.store import Store
from tests.support.commands import named
from tests.support.running import running_table, send
from tests.table import quickest
from tests.table.quickest import Quickest


def test_it_is_played_killed_resumed_and_recorded_through_the_socket(home):
    with running_table([quickest.__file__]):
        assert send("quickest", "buzz 2", "award 1", "buzz 2")["points"] == [2, 1, 2]
    with running_table([quickest.__file__]):
        assert send("buzz 2") == {"game": "quickest", "points": [2, 1, 2, 2], "winner": 2}
    with Store.open(home, home) as store:
        assert [it.detail for it in store.results.recent("quickest", 5)] == ['{"won":2}']


@pytest.fixture
def replay():
    replay = Replay(VirtualTable(Home(more_games=[Quickest()])))
    replay.act("quickest")
    return replay


def buzz(replay, seat):
    replay.act(f"buzz {seat}")
    replay.sim.wait(0.2)


def test_it_gets_the_buzzers_and_the_lamps(replay):
    buzz(replay, 4)
    assert [seat for seat in range(1, 7) if replay.sim.rig.lamp(seat)] == [4]
    assert replay.table.view(SCREEN).offers(quickest.Award)


def test_a_front_end_that_keeps_failing_costs_the_game_nothing(replay, caplog):
    heard = []
    replay.table.watch(lambda events: 1 / 0)
    replay.table.watch(heard.extend)
    for seat in (1, 2, 3):
        buzz(replay, seat)
        replay.table.send(named("award", seat), OWNER, lambda reply: 1 / 0)
    replay.sim.wait(0.1)
    assert replay.report()["points"] == (1, 1, 2, 2, 3, 3) and len(heard) == 6
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("part", ["apply", "interpret", "view", "needs", "deadline"])
def test_a_games_own_fault_pauses_it_and_a_second_sets_it_aside(replay, monkeypatch, part):
    table = replay.table

    def fail_once():
        with monkeypatch.context() as patch:
            real, calls = getattr(Quickest, part), iter([lambda *_: 1 / 0])
            patch.setattr(Quickest, part, lambda *args: next(calls, real)(*args))
            table.send(named("buzz", 1), OWNER)
            replay.sim.wait(0.1)
            return table.view(SCREEN)

    assert fail_once().play.paused
    table.send(named("resume"), OWNER)
    view = fail_once()
    assert view.play is None and view.notice.key == "table-set-aside"
    assert table.store.journal.saved_game() is None


def test_a_saved_game_of_a_plug_in_that_is_gone_is_set_aside(replay):
    table = VirtualTable(Home(replay.table.store)).table
    assert table.play is None and table.view(SCREEN).notice.key == "table-set-aside"
