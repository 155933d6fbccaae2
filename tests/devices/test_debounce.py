import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from culprit.devices.debounce import Debouncer
from culprit.devices.events import Edge, Press, Release


def contact(seat, *times):
    """Closes at the first time, opens at the second, and so on."""
    return [Edge(at, seat, n % 2 == 0) for n, at in enumerate(times)]


def play(edges, debouncer=None):
    """Each event with the time it was handed out, settling only when asked to."""
    debouncer, out = debouncer or Debouncer(random.Random(0)), []
    for edge in [*sorted(edges, key=lambda edge: edge.at), None]:
        while (due := debouncer.deadline) is not None and (edge is None or due <= edge.at):
            out += [(event, due) for event in debouncer.settle(due)]
        if edge:
            debouncer.feed(edge)
    return out


def events(edges):
    return [event for event, _when in play(edges)]


def test_a_clean_press_is_out_in_1_ms_with_its_own_stamp():
    assert play(contact(3, 1.0)) == [(Press(1.0, 3), pytest.approx(1.001))]


def test_the_first_to_close_wins_however_long_it_bounces():
    bouncy = contact(1, 0, 0.00002, 0.006)
    assert events(bouncy + contact(2, 0.003)) == [Press(0, 1), Press(0.003, 2)]


@pytest.mark.parametrize("length", [0.0012, 0.003, 0.01, 0.08, 3.0])
def test_a_short_press_and_another_later_are_two(length):
    edges = contact(1, 0, length, 5, 5 + length)
    assert events(edges) == [Press(0, 1), Release(length, 1), Press(5, 1), Release(5 + length, 1)]


@pytest.mark.parametrize("spike", [1e-6, 50e-6, 0.0009])
@pytest.mark.parametrize("lead", [0, 0.0001, 0.003, 0.009, 1.0])
def test_a_spike_loses_to_a_real_press_and_holds_it_up_little(spike, lead):
    [(event, when)] = play(contact(1, 0, spike) + contact(2, lead))
    assert event == Press(lead, 2)
    assert when - lead < 0.0072


def test_a_lead_that_crackles_for_ever_presses_nothing_and_blocks_nobody():
    crackle = contact(1, *(n * 0.002 + gap for n in range(500) for gap in (0, 50e-6)))
    [(event, when)] = play(crackle + contact(2, 0.5001))
    assert event == Press(0.5001, 2)
    assert when < 0.508


def test_a_dropout_in_a_held_press_is_no_release():
    assert events(contact(1, 0, 0.5, 0.505, 1)) == [Press(0, 1), Release(1, 1)]


def test_a_stuck_buzzer_is_named_and_the_others_play_on():
    debouncer = Debouncer(random.Random(0))
    out = play(contact(4, 0) + contact(2, 60, 60.1), debouncer)
    assert [event for event, _when in out] == [Press(0, 4), Press(60, 2), Release(60.1, 2)]
    assert debouncer.held == {4: 0}
    assert debouncer.deadline is debouncer.pending_since is None


def test_pending_since_is_the_earliest_edge_whatever_came_first():
    debouncer = Debouncer(random.Random(0))
    debouncer.feed(Edge(1.002, 1, True))
    debouncer.feed(Edge(1.001, 2, True))
    assert (debouncer.settle(1.0015), debouncer.pending_since) == ([], 1.001)
    assert (debouncer.settle(1.0025), debouncer.pending_since) == ([Press(1.001, 2)], 1.002)


def test_a_bounce_delivered_after_its_press_was_judged_releases_nothing():
    debouncer = Debouncer(random.Random(0))
    play([Edge(0, 1, True), Edge(0.0002, 1, True)], debouncer)
    debouncer.settle(0.05)
    debouncer.feed(Edge(0.0001, 1, False))
    assert (debouncer.settle(1), debouncer.held) == ([], {1: 0})


def test_equal_stamps_favour_neither_a_seat_nor_a_clean_contact():
    rng, wins = random.Random(5), Counter()
    edges = contact(1, 0) + contact(2, 0, 0.0001, 0.006) + contact(3, 0)
    for _ in range(1500):
        wins[play(edges, Debouncer(rng))[0][0].seat] += 1
    assert all(440 < wins[seat] < 560 for seat in (1, 2, 3))


@given(st.lists(st.builds(Edge, st.floats(0, 0.1), st.integers(1, 3), st.booleans())))
def test_any_edges_give_presses_and_releases_by_turns_in_order_and_in_time(edges):
    out = play(edges)
    stamps = [event.at for event, _when in out]
    assert stamps == sorted(stamps)
    assert all(when - event.at < 0.0072 for event, when in out)
    for seat in (1, 2, 3):
        kinds = [type(event) for event, _when in out if event.seat == seat]
        assert kinds == ([Press, Release] * len(kinds))[: len(kinds)]
