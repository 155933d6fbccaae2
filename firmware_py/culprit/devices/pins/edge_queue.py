"""Reads the kernel's queue of edges to its end, and says up to when nothing can be missing.

The kernel stamps and numbers an edge in the interrupt, and a thread of its own then queues it. So
an empty queue is not quite proof: an edge may be between the two, or a full queue may have dropped
it. Either shows in the numbers, or in a line whose level is not what its last edge said.
"""

from collections.abc import Callable

from msgspec import Struct

from culprit.devices.faults import log
from culprit.devices.pins.lines import Lines, QueuedEdge

# By now a contact has stopped bouncing, so its level shows any edge that has not come.
BOUNCE = 0.006
# An edge that its line's level has shown for this long, and that has not come, is lost.
PATIENCE = 0.1


class _Line(Struct):
    level: bool
    changed_at: float
    agreed_at: float  # when it was last known to be at that level
    number: int = 0
    differs_since: float | None = None


class EdgeQueue:
    def __init__(self, lines: Lines, now: float, tell: Callable[[int, float, bool], None]) -> None:
        """`tell` gets each edge's line, stamp and level."""
        self._lines, self._tell = lines, tell
        self._known = {line: _Line(level, now, now) for line, level in lines.levels().items()}
        self._number, self._stamp = 0, now  # of the last edge before which none is missing
        self._early: dict[int, float] = {}  # the stamps of edges that have overtaken another
        self.lost = 0

    def read_to_end(self, now: float) -> float:
        """Tell every edge, and return the time up to which all have been told: mostly, `now`."""
        for edge in self._lines.take_edges():
            self._take(edge)
        by_level = (self._check(line, level, now) for line, level in self._lines.levels().items())
        return min(now, self._check_numbers(now), *by_level)

    def _take(self, edge: QueuedEdge) -> None:
        known = self._known[edge.line]
        if dropped := edge.number_on_line - known.number - 1:
            self._note_loss(dropped)
            if edge.level == known.level:
                self._make_up(edge.line, edge.at)
        elif edge.level == known.level:
            # The kernel looks at the level after the interrupt, and it had bounced back by then.
            self._change(edge.line, edge.at, not edge.level)
        known.number = edge.number_on_line
        if edge.number > self._number:
            self._early[edge.number] = edge.at
        self._change(edge.line, edge.at, edge.level)

    def _check_numbers(self, now: float) -> float:
        # Bounces that come faster than the kernel's thread share one edge, and leave a gap too.
        for number, at in sorted(self._early.items()):
            if number != self._number + 1 and now < at + BOUNCE:
                return self._stamp
            self._number, self._stamp = number, self._early.pop(number)
        return now

    def _check(self, line: int, level: bool, now: float) -> float:
        known = self._known[line]
        if level == known.level:
            known.agreed_at, known.differs_since = max(now, known.agreed_at), None
        elif known.differs_since is None:
            known.differs_since = now
        elif now >= known.differs_since + PATIENCE:
            self._note_loss(1)
            self._make_up(line, known.differs_since)
            known.agreed_at = now
        return known.agreed_at

    def _make_up(self, line: int, noticed: float) -> None:
        """Stamp a lost edge so that it neither draws a spike out nor gives a press a head start."""
        known = self._known[line]
        had_settled = known.agreed_at - known.changed_at >= BOUNCE
        self._change(line, noticed if had_settled else known.agreed_at, not known.level)

    def _change(self, line: int, at: float, level: bool) -> None:
        known = self._known[line]
        known.level, known.differs_since = level, None
        known.changed_at = known.agreed_at = at
        self._tell(line, at, level)

    def _note_loss(self, edges: int) -> None:
        before, self.lost = self.lost, self.lost + edges
        if self.lost.bit_length() > before.bit_length():  # a bad lead must not fill the log
            log.warning("The buzzers have lost %d edges. Check their leads for noise.", self.lost)
