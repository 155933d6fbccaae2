from concurrent.futures import ThreadPoolExecutor

from culprit.api.view import Update
from culprit.games.plugin import Event
from culprit.games.seats import OWNER
from culprit.sim.virtual_table import VirtualTable
from culprit.table.feed import MOST_UNREAD_EVENTS, Feed


def next_update(sim, feed, seconds=60):
    with ThreadPoolExecutor(1) as pool:
        update = pool.submit(feed.next_update, seconds)
        while not update.done():
            sim.wait(0.01)
        return update.result()


def test_a_client_that_lags_costs_no_view_and_then_gets_the_latest_events():
    sim = VirtualTable()
    feed, events = Feed(sim.table, OWNER), [Event(str(n)) for n in range(300)]
    sim.wait(1)
    for event in events:
        feed.note([event])
    assert not sim.table.woken.is_set()
    assert next_update(sim, feed).events == tuple(events[-MOST_UNREAD_EVENTS:])


def test_with_no_change_the_view_is_given_again():
    sim = VirtualTable()
    feed = Feed(sim.table, OWNER)
    first = next_update(sim, feed)
    assert next_update(sim, feed, 0) == first == Update(sim.table.view(OWNER), ())
