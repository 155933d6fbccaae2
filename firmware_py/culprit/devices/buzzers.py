"""Buzzers on gpiozero pins, each between its pin and ground. Every edge is posted as it is."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from gpiozero import InputDevice

from culprit.devices.events import Clock, Edge, Post
from culprit.devices.pins.factory import QueueFactory

_SAME_CLOCK = 0.05
_OLDEST_STAMP = 60.0
# gpiozero's own back ends cannot say whether an edge is on its way, so they are given this long.
_GRACE = 0.003


class Buzzers:
    def __init__(
        self,
        factory: Any,
        pins: Sequence[int],
        clock: Clock,
        post: Post,
        *,
        normally_closed: bool = False,
    ) -> None:
        self._factory = factory
        # Found once: measuring it at each edge would add the jitter that the stamps are free of.
        offset = clock() - factory.ticks()
        offset = 0.0 if abs(offset) < _SAME_CLOCK else offset
        # gpiozero holds callbacks weakly, so this list is all that keeps the buzzers alive.
        self._buzzers: list[_Buzzer] = []
        with ExitStack() as opened:
            for seat, pin in enumerate(pins, 1):
                contact = opened.enter_context(InputDevice(pin, pull_up=True, pin_factory=factory))
                self._buzzers.append(_Buzzer(contact, seat, normally_closed, offset, clock, post))
            for buzzer in self._buzzers:
                opened.callback(buzzer.stop_listening)
                buzzer.listen()
            for buzzer in self._buzzers:
                buzzer.post_if_down()
            self.close = opened.pop_all().close

    def read_to_end(self, now: float) -> float:
        """Post every edge that is waiting, and return the time up to which none is missing."""
        if isinstance(self._factory, QueueFactory):
            return self._factory.read_to_end(now)
        return now - _GRACE


class _Buzzer:
    def __init__(
        self,
        contact: Any,
        seat: int,
        normally_closed: bool,
        offset: float,
        clock: Clock,
        post: Post,
    ) -> None:
        self._pin, self._seat, self._offset = contact.pin, seat, offset
        self._clock, self._post = clock, post
        self._pressed_level = int(normally_closed)  # an open contact is pulled up
        self._is_down = False

    def listen(self) -> None:
        self._pin.when_changed = self._changed

    def post_if_down(self) -> None:
        """One that is stuck down has no edge, and the self-test must still be able to name it."""
        now = self._clock()
        if self._pin.state == self._pressed_level:
            self._tell(now, True)

    def stop_listening(self) -> None:
        try:
            self._pin.when_changed = None
        finally:
            if self._is_down:  # its release would never be heard
                self._tell(self._clock(), False)

    def _changed(self, ticks: float, level: int) -> None:
        at, now = ticks + self._offset, self._clock()
        # Some of gpiozero's own back ends stamp with wall time, or in other units.
        believable = now - _OLDEST_STAMP <= at <= now + _SAME_CLOCK
        self._tell(at if believable else now, level == self._pressed_level)

    def _tell(self, at: float, down: bool) -> None:
        self._is_down = down
        self._post(Edge(at, self._seat, down))
