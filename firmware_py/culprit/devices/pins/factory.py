"""gpiozero's pins on a GPIO chip. All that are listened to share one request, and so one queue."""

import threading
from typing import Any

from gpiozero.pins.pi import PiFactory, PiPin

from culprit.devices.events import Clock
from culprit.devices.pins.edge_queue import EdgeQueue
from culprit.devices.pins.lines import GpioChip, Lines


class QueueFactory(PiFactory):  # type: ignore[misc]
    def __init__(self, chip: GpioChip, revision: int, clock: Clock) -> None:
        """The chip's stamps must be on this clock, as the kernel's are on `time.monotonic`."""
        super().__init__()
        self.chip, self._revision, self.ticks, self.pin_class = chip, revision, clock, _Pin
        self._heard: dict[int, _Pin] = {}
        self._lines: Lines | None = None
        self._queue: EdgeQueue | None = None
        self._error: Exception | None = None
        # Held from reading an edge until it is told, so that none is in another thread's hands.
        self._lock = threading.Lock()

    def read_to_end(self, now: float) -> float:
        """Run the callbacks of all waiting edges, and return the time up to which that is all."""
        with self._lock:
            if self._error:
                raise self._error
            return self._queue.read_to_end(now) if self._queue else now

    def level_of(self, line: int) -> bool:
        assert self._lines
        return self._lines.levels()[line]

    def hear(self, line: int, pin: "_Pin | None") -> None:
        """The kernel cannot add a line to a request or take one out, so it is made anew."""
        with self._lock:
            lines, self._lines, self._queue = self._lines, None, None
        if lines:
            lines.release()
        self._heard.pop(line, None)
        with self._lock:
            self._error = None
            if pin:
                self._heard[line] = pin
            if self._heard:
                (pull,) = {each.pull for each in self._heard.values()}
                self._lines = self.chip.inputs(list(self._heard), pull, self._on_edges)
                self._queue = EdgeQueue(self._lines, self.ticks(), self._tell)

    def close(self) -> None:
        super().close()
        self.chip.close()

    def _get_revision(self) -> int:
        return self._revision

    def _on_edges(self) -> bool:
        try:
            self.read_to_end(self.ticks())
        except Exception as error:
            self._error = error  # for the table's next read, since this thread has nobody to tell
        return self._error is None

    def _tell(self, line: int, at: float, level: bool) -> None:
        self._heard[line]._call_when_changed(at, int(level))


class _Pin(PiPin):  # type: ignore[misc]
    """Its line is claimed once its use is known, so that a lamp never flickers on the way."""

    def __init__(self, factory: QueueFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._own: Lines | None = None  # none while it is in the shared request, or closed
        self._function, self._pull = "input", "floating"

    def close(self) -> None:
        self.when_changed = None
        self._let_go()
        self._function, self._pull = "input", "floating"

    def output_with_state(self, state: bool) -> None:
        self._let_go()
        self._own, self._function = self.factory.chip.output(self._number, state), "output"

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, function: str) -> None:
        if function == "output":
            self.output_with_state(False)
        else:
            self._set_pull(self._pull)

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, pull: str) -> None:
        self._let_go()
        self._own = self.factory.chip.inputs([self._number], pull)
        self._function, self._pull = "input", pull

    def _get_state(self) -> bool:
        line = self._number
        return bool(self._own.levels()[line] if self._own else self.factory.level_of(line))

    def _set_state(self, state: bool) -> None:
        assert self._own
        self._own.drive(state)

    def _get_edges(self) -> str:
        return "both"

    def _enable_event_detect(self) -> None:
        self._let_go()
        self.factory.hear(self._number, self)

    def _disable_event_detect(self) -> None:
        self.factory.hear(self._number, None)

    def _let_go(self) -> None:
        own, self._own = self._own, None
        if own:
            own.release()
