"""A GPIO chip as Linux shows it: requests that own lines, and a queue of numbered edges."""

import errno
import os
from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import partial

from culprit.devices.events import Clock
from culprit.devices.pins.lines import QUEUE_LENGTH, Lines, QueuedEdge

Delay = Callable[[Callable[[], object]], object]


def _at_once(work: Callable[[], object]) -> None:
    work()


class SimulatedChip:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.levels: dict[int, bool] = {}
        self.owners: dict[int, SimulatedRequest] = {}
        # Two threads can be late: the kernel's that queues an edge, and ours that wakes for it.
        self.to_queue: Delay = _at_once
        self.to_wake: Delay = _at_once

    def set(self, line: int, level: bool) -> None:
        """Drive a line from outside, as a buzzer does."""
        was, self.levels[line] = self.levels.get(line, True), level
        if level != was and (request := self.owners.get(line)):
            request.interrupt(line)

    def output(self, line: int, level: bool) -> Lines:
        request = SimulatedRequest(self, [line], None)
        request.drive(level)
        return request

    def inputs(
        self, lines: Sequence[int], pull: str, on_edges: Callable[[], object] | None = None
    ) -> Lines:
        return SimulatedRequest(self, lines, on_edges)

    def close(self) -> None:
        pass


class SimulatedRequest:
    def __init__(
        self, chip: SimulatedChip, lines: Sequence[int], on_edges: Callable[[], object] | None
    ) -> None:
        if any(line in chip.owners for line in lines):
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        self._chip, self._lines, self._on_edges = chip, lines, on_edges
        self._queue: deque[QueuedEdge] = deque(maxlen=QUEUE_LENGTH)  # full, it drops the oldest
        self._interrupts = 0
        self._stamped: dict[int, tuple[float, int]] = {}  # and not yet queued
        self._queued: Counter[int] = Counter()
        chip.owners |= dict.fromkeys(lines, self)

    def interrupt(self, line: int) -> None:
        """A line has room for one stamp, which a second edge overwrites until it is queued."""
        if self._on_edges:
            self._interrupts += 1
            is_waiting = line in self._stamped
            self._stamped[line] = self._chip.clock(), self._interrupts
            if not is_waiting:
                self._chip.to_queue(partial(self._put, line, self._on_edges))

    def levels(self) -> dict[int, bool]:
        """A line that nothing drives is pulled up."""
        return {line: self._chip.levels.get(line, True) for line in self._lines}

    def drive(self, level: bool) -> None:
        self._chip.levels[self._lines[0]] = level

    def take_edges(self) -> list[QueuedEdge]:
        return [self._queue.popleft() for _ in range(len(self._queue))]

    def release(self) -> None:
        for line in self._lines:
            del self._chip.owners[line]

    def _put(self, line: int, on_edges: Callable[[], object]) -> None:
        at, number = self._stamped.pop(line)
        self._queued[line] += 1
        level = self._chip.levels[line]
        self._queue.append(QueuedEdge(at, line, level, number, self._queued[line]))
        self._chip.to_wake(on_edges)
