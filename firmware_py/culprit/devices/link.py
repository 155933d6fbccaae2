"""Keeps one reader going: opens it, runs it, names its faults and opens it again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Protocol

from culprit.devices.events import Clock, PadClear, PadEvent, Polling, Post
from culprit.devices.faults import Health
from culprit.devices.pad import Pad

RETRY = 0.5
# A reader is mended once it has read a card, or has run this long: a loose lead must not flicker.
PROBATION = 1.0


class Reader(Protocol):
    @property
    def rest(self) -> float | None:
        """The time between polls, while it is between two that would find the same."""

    def run(self, pad: Pad, polling: Callable[[], Polling]) -> Iterator[float]:
        """Report to the pad for ever, yielding each time at which to go on. Raises on a fault."""

    def close(self) -> None: ...


def next_beat(now: float, period: float) -> float:
    """Polls keep to a fixed beat, so one that is late or left out moves no other."""
    return (now // period + 1) * period


class ReaderLink:
    """A thread calls `step` on the Pi, and the virtual clock does in the simulator."""

    def __init__(self, open_reader: Callable[[], Reader], clock: Clock, post: Post) -> None:
        self._open, self._clock, self._post = open_reader, clock, post
        self.pad = Pad(self._announce)
        self.health = Health("reader", post)
        self.polling = Polling.SLOW
        self.reader: Reader | None = None
        self._steps: Iterator[float] | None = None
        self._opened_at = 0.0

    @property
    def rest(self) -> float | None:
        """The time between steps, while they would all find the same."""
        if self.reader is None:
            return RETRY
        return None if self.health.problem else self.reader.rest

    def step(self) -> float:
        """Do what is due, and return when to be called again. Never raises."""
        try:
            if self._steps is None:
                self.reader = self._open()
                self._steps = self.reader.run(self.pad, lambda: self.polling)
                self._opened_at = self._clock()
            due = next(self._steps)
        # Whatever a driver raises, the reader must come back: termios.error is no OSError.
        except Exception as error:
            self.close()
            self.fail(error)
            return next_beat(self._clock() + RETRY / 10, RETRY)
        if self.health.problem and self._clock() - self._opened_at >= PROBATION:
            self.health.mended(self._clock())
        return due

    def fail(self, error: Exception) -> None:
        # Nobody can tell any more when a card leaves, and the game must not wait for it.
        self.pad.clear(self._clock())
        self.health.failed(self._clock(), error, worked=self.pad.watched)

    def close(self) -> None:
        reader, self.reader, self._steps = self.reader, None, None
        if reader is not None:
            with suppress(Exception):
                reader.close()

    def _announce(self, event: PadEvent) -> None:
        if not isinstance(event, PadClear):
            self.health.mended(event.at)
        self._post(event)
