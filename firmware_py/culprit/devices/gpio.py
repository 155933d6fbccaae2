"""Everything on the header's pins: buzzers, lamps and the reader's reset line."""

import math
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from culprit.devices import header
from culprit.devices.events import Clock, Lamp, Post
from culprit.devices.faults import Health
from culprit.settings.model import Hardware

if TYPE_CHECKING:
    from culprit.devices.buzzers import Buzzers
    from culprit.devices.lamps import Lamps

T = TypeVar("T")

_CRYSTAL_SECONDS = 0.05  # the RC522 is deaf until its crystal runs


class Gpio:
    """Any thread may call. Whatever could not be opened is tried again by `mend`."""

    def __init__(self, hardware: Hardware, clock: Clock, post: Post, *, reset: bool) -> None:
        self._hardware, self._clock, self._post = hardware, clock, post
        self._lock = threading.Lock()
        self._factory: Any = None
        self._buzzers: Buzzers | None = None
        self._lamps: Lamps | None = None
        self._reset: Any = None
        self._buzzer_health, self._lamp_health = Health("buzzers", post), Health("lamps", post)
        self._closed = False
        self.mend()
        if reset:
            # Most boards pull RST up by themselves, so the reader is worth trying without it.
            with suppress(Exception):
                factory = self._header()
                from gpiozero import OutputDevice

                pin = hardware.reader_reset_pin
                self._reset = OutputDevice(pin, initial_value=True, pin_factory=factory)

    def mend(self) -> None:
        hardware = self._hardware
        with self._lock:
            if self._closed:
                return
            if self._buzzers and (error := self._buzzer_error()):
                buzzers, self._buzzers = self._buzzers, None
                _close(buzzers)
                trouble = header.pin_trouble(error, hardware.buzzer_pins)
                self._buzzer_health.failed(self._clock(), trouble)
            elif hardware.buzzers and not self._buzzers:
                pins = hardware.buzzer_pins
                self._buzzers = self._claim(self._open_buzzers, pins, self._buzzer_health)
            if hardware.lamps and not self._lamps:
                self._lamps = self._claim(self._open_lamps, hardware.lamp_pins, self._lamp_health)

    def read_buzzers(self, now: float) -> float:
        """It takes no lock of its own, since the table must not wait for pins that are opening."""
        with suppress(Exception):  # `mend` finds the same fault, and names it
            if buzzers := self._buzzers:
                return buzzers.read_to_end(now)
        return now

    def show(self, lamps: Mapping[int, Lamp]) -> float:
        """Set the lamps, and return when to do so again."""
        with self._lock:
            try:
                return self._lamps.show(lamps, self._clock()) if self._lamps else math.inf
            except Exception as error:
                _close(self._lamps)
                self._lamps = None
                trouble = header.pin_trouble(error, self._hardware.lamp_pins)
                self._lamp_health.failed(self._clock(), trouble)
                return math.inf

    def reset_reader(self) -> None:
        """Waits, so it is for the reader's own thread."""
        with self._lock, suppress(Exception):
            if self._reset is None:
                return
            self._reset.off()  # 100 ns is enough, and no call is quicker than that
            self._reset.on()
        time.sleep(_CRYSTAL_SECONDS)

    def close(self) -> None:
        with self._lock:
            for part in (self._buzzers, self._lamps, self._reset, self._factory):
                _close(part)
            self._buzzers = self._lamps = self._reset = self._factory = None
            self._closed = True

    def _buzzer_error(self) -> Exception | None:
        assert self._buzzers
        try:
            self._buzzers.read_to_end(self._clock())
        except Exception as error:
            return error
        return None

    def _header(self) -> Any:
        if self._factory is None:
            self._factory = header.open_header()
        return self._factory

    def _claim(self, open_: Callable[[Any], T], pins: tuple[int, ...], health: Health) -> T | None:
        try:
            part = open_(self._header())
        except Exception as error:
            health.failed(self._clock(), header.pin_trouble(error, pins))
            return None
        health.mended(self._clock())
        return part

    def _open_buzzers(self, factory: Any) -> "Buzzers":
        from culprit.devices.buzzers import Buzzers

        pins, closed = self._hardware.buzzer_pins, self._hardware.buzzers_normally_closed
        return Buzzers(factory, pins, self._clock, self._post, normally_closed=closed)

    def _open_lamps(self, factory: Any) -> "Lamps":
        from culprit.devices.lamps import Lamps

        return Lamps(factory, self._hardware.lamp_pins, active_low=self._hardware.lamps_active_low)


def _close(part: Any) -> None:
    if part is not None:
        with suppress(Exception):
            part.close()
