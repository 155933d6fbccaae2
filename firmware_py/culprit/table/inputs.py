"""Puts everything that reaches the table in the order in which it happened."""

import heapq
import itertools
from collections import deque
from collections.abc import Callable
from random import Random

from msgspec import Struct

from culprit.devices.debounce import Debouncer
from culprit.devices.events import (
    DeviceEvent,
    Edge,
    Fault,
    PadEvent,
    Press,
    Recovered,
    Release,
)


class QueuedCall(Struct, frozen=True):
    """A command, which waits its turn like a press."""

    at: float
    run: Callable[[float], None]


class PhonePress(Press, frozen=True):
    """It is ranked like any press, but is only ever for the game."""


Input = Press | Release | PadEvent | Fault | Recovered | QueuedCall


_READ_AGAIN_SECONDS = 0.001


class Inputs:
    def __init__(self, rng: Random, read_buzzers: Callable[[float], float]) -> None:
        self._read_buzzers = read_buzzers
        self._now = self._known_to = 0.0  # no edge before the second is still to come
        self.debouncer = Debouncer(rng)
        self.buzzers_hit: set[int] = set()  # by their own contacts, not by touch or key
        self.wait = 0.0  # for a phone's buzz that was made sooner and arrives later
        self._held: float | None = None  # the press that is waiting so
        self._posted: deque[DeviceEvent | Input] = deque()
        self._waiting: list[tuple[float, bool, int, Input]] = []
        self._order = itertools.count()

    def post(self, event: DeviceEvent | Input) -> None:
        """The one method that other threads call."""
        self._posted.append(event)

    def take(self, now: float) -> Input | None:
        """The earliest input, unless a press that is still being ranked came before it."""
        self._now, self._known_to = now, self._read_buzzers(now)
        while self._posted:
            event = self._posted.popleft()
            if isinstance(event, Edge):
                self.debouncer.feed(event)
            else:
                self._line_up(event)
        for settled in self.debouncer.settle(self._known_to):
            self.buzzers_hit.add(settled.seat)
            self._line_up(settled)
        first = self._waiting[0][-1] if self._waiting else None
        self._held = first.at if isinstance(first, Press) and now < first.at + self.wait else None
        return heapq.heappop(self._waiting)[-1] if first and self.is_settled(first.at) else None

    @property
    def deadline(self) -> float | None:
        dues = (self.debouncer.deadline, None if self._held is None else self._held + self.wait)
        if self.read_again_at and (self._waiting or self.debouncer.deadline is not None):
            return self.read_again_at
        return min((due for due in dues if due is not None), default=None)

    @property
    def read_again_at(self) -> float | None:
        """When to ask again after an edge that is on its way."""
        return self._now + _READ_AGAIN_SECONDS if self._known_to < self._now else None

    def drop_presses(self) -> None:
        self._waiting = sorted(it for it in self._waiting if not isinstance(it[-1], Press))

    def is_settled(self, at: float) -> bool:
        """Whether every press up to `at` has been ranked."""
        if self._known_to < min(at, self._now):
            return False
        return all(it is None or at < it for it in (self.debouncer.pending_since, self._held))

    def _line_up(self, event: Input) -> None:
        after_presses = not isinstance(event, Press | Release)
        heapq.heappush(self._waiting, (event.at, after_presses, next(self._order), event))
