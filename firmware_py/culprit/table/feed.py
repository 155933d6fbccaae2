"""The views and events that one client of the socket is yet to get."""

import threading
from collections import deque
from collections.abc import Sequence
from queue import Empty, SimpleQueue

from culprit.api.playing import ShowView
from culprit.api.view import Update
from culprit.games.plugin import Event
from culprit.games.seats import Sender
from culprit.table.table import Table

MOST_UNREAD_EVENTS = 200


class Feed:
    """A client that lags gets the latest view, and the latest events.

    A change only queues the view's making. So the client's thread sleeps on until the table's next
    step, and takes no time from the frame that shows the change.
    """

    def __init__(self, table: Table, viewer: Sender) -> None:
        self._table, self._viewer = table, viewer
        self._unread: deque[Event] = deque(maxlen=MOST_UNREAD_EVENTS)
        self._updates: SimpleQueue[Update] = SimpleQueue()
        self._lock = threading.Lock()
        self._changed, self._awaited = True, False

    def note(self, events: Sequence[Event]) -> None:
        with self._lock:
            self._unread.extend(events)
            self._changed = True
            self._ask()

    def next_update(self, seconds: float) -> Update:
        """After so many seconds with no change, the view is given again."""
        with self._lock:
            self._awaited = True
            self._ask()
        try:
            return self._updates.get(timeout=seconds)
        except Empty:
            self.note(())
            return self._updates.get()

    def _ask(self) -> None:
        if self._changed and self._awaited:
            self._changed = self._awaited = False
            events = tuple(self._unread)
            self._unread.clear()
            self._table.send(
                ShowView(),
                self._viewer,
                lambda reply: self._updates.put(Update(reply.value, events)),
            )
