"""Turns the buzzers' raw edges into presses and releases, ranked by when they began."""

import math
import random
from bisect import insort
from typing import NamedTuple

from msgspec import Struct, field

from culprit.devices.events import Edge, Press, Release

CONTACT = 0.001  # less contact than this, in all, is noise
SPAN = 0.0071  # 6 ms of bounce, and then that much contact
_ROUNDING = 1e-7


class _Change(NamedTuple):
    at: float
    lot: float
    down: bool


class _Contact(Struct):
    """One buzzer. The first of `changes`, if any, may prove to be its next press or release."""

    down: bool = False
    changes: list[_Change] = field(default_factory=list)
    judged_to: float = -math.inf

    def verdict(self, known_to: float) -> bool | None:
        """Whether the first change is real, or None if it is too soon to tell."""
        began = self.changes[0].at
        complete = known_to >= began + SPAN
        closed = self._closed_for(min(known_to, began + SPAN))
        if self.down:
            # Any contact at all means that the opening was a bounce.
            return False if closed > 0 else complete or None
        return True if closed >= CONTACT else False if complete else None

    def verdict_due(self, began: float) -> float:
        """When that can be told, if no other edge comes."""
        last = self.changes[-1]
        if self.down or not last.down:
            return began + SPAN
        to_go = max(0.0, CONTACT - self._closed_for(last.at))
        return min(began + SPAN, last.at + to_go + _ROUNDING)

    def _closed_for(self, until: float) -> float:
        total = 0.0
        for change, after in zip(self.changes, [*self.changes[1:], None], strict=True):
            if change.at >= until:
                break
            if change.down:
                total += (min(after.at, until) if after else until) - change.at
        return total

    def drop_first(self) -> None:
        self.judged_to = self.changes.pop(0).at

    def next_change(self) -> _Change | None:
        """The earliest edge that would change the state."""
        return next((change for change in self.changes if change.down != self.down), None)


class Debouncer:
    """A press keeps the stamp of its first edge, however long the contact bounces."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._contacts: dict[int, _Contact] = {}
        self._held: dict[int, float] = {}

    def feed(self, edge: Edge) -> None:
        contact = self._contacts.setdefault(edge.seat, _Contact())
        # Edges after it have been judged, so alone it would tell of a state that is long gone.
        if edge.at < contact.judged_to:
            return
        # The lot is drawn once, here: drawing again at each look would favour clean contacts.
        change = _Change(edge.at, self._rng.random(), edge.down)
        insort(contact.changes, change, key=lambda each: each.at)

    def settle(self, known_to: float) -> list[Press | Release]:
        """What is certain, earliest first, once every edge up to that time has been fed.

        Nothing passes an undecided edge.
        """
        ranked: list[Press | Release] = []
        while first := self._first():
            change, seat = first
            if known_to < change.at:
                break
            contact = self._contacts[seat]
            while contact.changes[0] is not change:
                contact.drop_first()
            real = contact.verdict(known_to)
            if real is None:
                break
            contact.drop_first()
            if not real:
                continue
            contact.down = change.down
            if change.down:
                self._held[seat] = change.at
                ranked.append(Press(change.at, seat))
            else:
                del self._held[seat]
                ranked.append(Release(change.at, seat))
        for contact in self._contacts.values():
            while contact.changes and contact.changes[0].down == contact.down:
                if known_to < contact.changes[0].at:
                    break
                contact.drop_first()
        return ranked

    @property
    def deadline(self) -> float | None:
        """When to call `settle` next."""
        if not (first := self._first()):
            return None
        change, seat = first
        return self._contacts[seat].verdict_due(change.at)

    @property
    def pending_since(self) -> float | None:
        """The earliest stamp that a press or release still to be handed out can have."""
        first = self._first()
        return first[0].at if first else None

    @property
    def held(self) -> dict[int, float]:
        """The seats whose buzzers are down, and since when."""
        return dict(self._held)

    def _first(self) -> tuple[_Change, int] | None:
        waiting = [
            (change, seat)
            for seat, contact in self._contacts.items()
            if contact.changes and (change := contact.next_change())
        ]
        return min(waiting, default=None)
