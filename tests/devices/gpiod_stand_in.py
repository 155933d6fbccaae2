"""gpiod's `Chip` and `LineRequest` with no kernel. Settings and events are gpiod's own types."""

import errno
import os
import select
import time
from collections import Counter, deque
from types import SimpleNamespace

from gpiod import EdgeEvent
from gpiod.line import Bias, Direction, Edge, Value


def _error(code):
    return OSError(code, os.strerror(code))


class Pi:
    def __init__(self, dev, labels):
        self.revision, self.labels = 0xD04170, labels
        self.open_chips, self.requests, self.levels, self.writes = [], {}, {}, []
        self.busy, self.lost, self.forbidden = set(), set(), False
        for number in labels:
            (dev / f"gpiochip{number}").touch()

    def edge(self, line, level, at=None):
        self.levels[line] = level
        self.requests[line].put(line, level, time.monotonic() if at is None else at)

    def chip(self, path):
        if self.forbidden:
            raise _error(errno.EACCES)
        number = int(path.rpartition("gpiochip")[2])
        self.open_chips.append(number)
        return SimpleNamespace(
            get_info=lambda: SimpleNamespace(label=self.labels[number]),
            request_lines=lambda *how: Request(self, *how),
            close=lambda: self.open_chips.remove(number),
        )


class Request:
    def __init__(self, pi, config, consumer, event_buffer_size=None):
        ((lines, self.settings),) = config.items()
        self.offsets = [lines] if isinstance(lines, int) else list(lines)
        if any(line in pi.busy or line in pi.requests for line in self.offsets):
            raise _error(errno.EBUSY)
        self._pi, self._counts, self._events = pi, Counter(), deque()
        self.fd, self._bell = os.pipe()  # it holds a byte for each event
        pi.requests |= dict.fromkeys(self.offsets, self)
        if self.settings.direction is Direction.OUTPUT:
            pi.levels[lines] = self.settings.output_value.value

    def put(self, line, level, at):
        if self.settings.edge_detection is Edge.BOTH:
            self._counts[line] += 1
            kind = EdgeEvent.Type.RISING_EDGE if level else EdgeEvent.Type.FALLING_EDGE
            numbers = self._counts.total(), self._counts[line]
            self._events.append(EdgeEvent(kind.value, int(at * 1e9), line, *numbers))
            os.write(self._bell, b"!")

    def wait_edge_events(self, timeout):
        return bool(select.select([self.fd], [], [], timeout)[0])

    def read_edge_events(self):
        return [self._events.popleft() for _ in os.read(self.fd, 64)]

    def get_values(self, lines):
        self._check(lines)
        pulled = int(self.settings.bias is Bias.PULL_UP)
        return [Value(self._pi.levels.get(line, pulled)) for line in lines]

    def set_value(self, line, value):
        self._check([line])
        self._pi.levels[line] = value.value
        self._pi.writes.append((line, value.value))

    def release(self):
        for line in self.offsets:
            del self._pi.requests[line]
        os.close(self.fd)
        os.close(self._bell)

    def _check(self, lines):
        if not self._pi.lost.isdisjoint(lines):
            raise _error(errno.ENODEV)
