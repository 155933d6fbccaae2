"""A real GPIO chip, through gpiod."""

import os
import select
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import gpiod
from gpiod.line import Bias, Direction, Edge, Value

from culprit.devices.pins.lines import QUEUE_LENGTH, Lines, QueuedEdge

_BIAS = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
_CONSUMER = "culprit"


class KernelChip:
    def __init__(self, path: Path) -> None:
        self._chip = gpiod.Chip(str(path))
        self.label = self._chip.get_info().label

    def output(self, line: int, level: bool) -> Lines:
        settings = gpiod.LineSettings(Direction.OUTPUT, output_value=_value(level))
        return _Request(self._chip.request_lines({line: settings}, _CONSUMER))

    def inputs(
        self, lines: Sequence[int], pull: str, on_edges: Callable[[], object] | None = None
    ) -> Lines:
        # No debounce: the kernel's stamps the last bounce, which would make races unfair.
        edges = Edge.BOTH if on_edges else Edge.NONE
        settings = gpiod.LineSettings(Direction.INPUT, edges, _BIAS[pull])
        request = self._chip.request_lines({tuple(lines): settings}, _CONSUMER, QUEUE_LENGTH)
        return _WatchedRequest(request, on_edges) if on_edges else _Request(request)

    def close(self) -> None:
        self._chip.close()


class _Request:
    def __init__(self, request: gpiod.LineRequest) -> None:
        self._request = request

    def levels(self) -> dict[int, bool]:
        lines = self._request.offsets
        values = self._request.get_values(lines)
        return {line: value is Value.ACTIVE for line, value in zip(lines, values, strict=True)}

    def drive(self, level: bool) -> None:
        self._request.set_value(self._request.offsets[0], _value(level))

    def take_edges(self) -> list[QueuedEdge]:
        edges: list[QueuedEdge] = []
        # A lead that crackles must not keep the table here, so one queue's worth is enough.
        while len(edges) < QUEUE_LENGTH and self._request.wait_edge_events(0):
            edges += map(_queued, self._request.read_edge_events())
        return edges

    def release(self) -> None:
        self._request.release()


class _WatchedRequest(_Request):
    """A thread sleeps in the kernel until there is an edge, so nothing polls."""

    def __init__(self, request: gpiod.LineRequest, on_edges: Callable[[], object]) -> None:
        super().__init__(request)
        self._stopped, self._stop = os.pipe()
        self._thread = threading.Thread(
            target=self._watch, args=(on_edges,), name="buzzers", daemon=True
        )
        self._thread.start()

    def release(self) -> None:
        os.close(self._stop)
        self._thread.join()
        os.close(self._stopped)
        super().release()

    def _watch(self, on_edges: Callable[[], object]) -> None:
        waited_for = (self._request.fd, self._stopped)
        while self._stopped not in select.select(waited_for, (), ())[0] and on_edges():
            pass


def _queued(event: gpiod.EdgeEvent) -> QueuedEdge:
    at, rose = event.timestamp_ns / 1e9, event.event_type is event.Type.RISING_EDGE
    return QueuedEdge(at, event.line_offset, rose, event.global_seqno, event.line_seqno)


def _value(level: bool) -> Value:
    return Value.ACTIVE if level else Value.INACTIVE
