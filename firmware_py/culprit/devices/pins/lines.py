"""What the pin factory needs of a GPIO chip. The kernel gives it, and so does the simulator."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

QUEUE_LENGTH = 1024  # the most that the kernel allows


class QueuedEdge(NamedTuple):
    at: float
    line: int
    level: bool
    number: int  # among the edges of the whole request, from 1
    number_on_line: int


class Lines(Protocol):
    """One request to the kernel, for one line or several."""

    def levels(self) -> dict[int, bool]: ...

    def drive(self, level: bool) -> None: ...

    def take_edges(self) -> list[QueuedEdge]:
        """All that are in the queue. It does not wait."""

    def release(self) -> None: ...


class GpioChip(Protocol):
    def output(self, line: int, level: bool) -> Lines: ...

    def inputs(
        self, lines: Sequence[int], pull: str, on_edges: Callable[[], object] | None = None
    ) -> Lines:
        """With `on_edges`, edges are queued.

        It is called on any thread while some are waiting, until it returns something false.
        """

    def close(self) -> None: ...
