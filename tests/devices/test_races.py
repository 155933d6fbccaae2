"""No ruling rests on silence: the table reads the kernel's queue to its end, however late it is."""

import pytest

from culprit.devices.events import CardArrived, Edge, Press
from culprit.devices.pins.lines import QUEUE_LENGTH
from tests.support.race_trials import SPIKE, LateTable, races
from tests.support.sweeps import few_or_all


def at_once(work):
    work()


def never(work):
    pass


@pytest.mark.parametrize("count", few_or_all(40, 1000))
@pytest.mark.parametrize("late", [0, 0.05])
def test_every_press_is_ranked_in_its_true_order_and_no_spike_is_one(count, late):
    for race in races(count, late=late, spikes=True):
        assert race.pressed == race.seats


@pytest.mark.parametrize("count", few_or_all(40, 1000))
@pytest.mark.parametrize("kernel_late", [1e-4, 0.002, 0.02])
def test_a_kernel_that_is_late_in_queueing_loses_no_press_and_makes_none(count, kernel_late):
    for race in races(count, late=0.02, kernel_late=kernel_late, spikes=True):
        assert sorted(race.pressed) == sorted(race.seats)


def test_the_usual_ways_get_such_races_wrong():
    played = list(races(100, spikes=True))
    for rule in ("first Button to call back", "the same with a bounce_time"):
        assert sum(race.winners[rule] != race.seats[0] for race in played) >= 5


def test_a_ruling_waits_for_an_earlier_edge_that_only_its_number_gives_away():
    table, held_up = LateTable(), []
    chip = table.panel.chip
    chip.to_queue = held_up.append
    table.panel.set_contact(1, True)
    table.panel.set_contact(1, False)  # in mid-bounce, its level says nothing
    chip.to_queue = at_once
    table.clock.run_until(0.0001)
    table.panel.set_contact(2, True)
    table.clock.run_until(0.004)
    assert not table.presses
    for work in held_up:
        work()
    table.panel.set_contact(1, True)
    table.clock.run_until(0.1)
    assert [press.seat for press, _ in table.presses] == [1, 2]


def test_a_card_does_not_pass_a_press_that_is_still_in_the_kernel():
    table, held_up = LateTable(), []
    table.panel.chip.to_queue = held_up.append
    table.clock.run_until(1.0)
    table.panel.set_contact(3, True)
    table.inputs.post(card := CardArrived(1.01, "04"))
    assert (table.inputs.take(1.02), table.inputs.deadline) == (None, pytest.approx(1.021))
    held_up[0]()
    assert [table.inputs.take(1.03), table.inputs.take(1.03)] == [Press(1.0, 3), card]


def test_a_spike_whose_end_is_lost_is_no_press_and_holds_nobody_up_for_long(caplog):
    table = LateTable()
    table.panel.set_contact(1, True)
    table.clock.run_until(SPIKE)
    table.panel.chip.to_queue = never
    table.panel.set_contact(1, False)
    table.panel.chip.to_queue = at_once
    table.play([Edge(0.01, 2, True)])
    table.clock.run_until(1.0)
    [(press, ruled_at)] = table.presses
    assert press == Press(0.01, 2) and ruled_at < 0.12
    assert "lost 1 edges" in caplog.text


def test_a_press_whose_edge_is_lost_counts_from_when_it_was_seen():
    table = LateTable()
    table.clock.run_until(5.0)
    table.step()
    table.clock.run_until(9.0)
    table.panel.chip.to_queue = never
    table.panel.set_contact(1, True)
    table.panel.chip.to_queue = at_once
    table.play([Edge(9.5, 2, True)])
    table.clock.run_until(10.0)
    assert {press for press, _ in table.presses} == {Press(9.5, 1), Press(9.5, 2)}


def test_a_queue_that_overflows_is_noticed_by_its_numbers_and_makes_no_press(caplog):
    table = LateTable()
    table.panel.set_contact(1, True)
    table.clock.run_until(SPIKE)
    table.panel.chip.to_wake = never
    table.panel.set_contact(1, False)
    starts = [0.1 + number * 0.002 for number in range(QUEUE_LENGTH // 2)]
    edges = [Edge(at + after, 1, not after) for at in starts for after in (0, SPIKE)]
    table.play(edges)
    table.panel.buzzers.read_to_end, read = lambda now: 0.0, table.panel.buzzers.read_to_end
    table.clock.run_until(2.0)
    table.panel.buzzers.read_to_end = read
    table.clock.run_until(3.0)
    assert (table.presses, table.inputs.debouncer.held) == ([], {})
    assert "lost 1 edges" in caplog.text
