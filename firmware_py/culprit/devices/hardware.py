"""Opens the real buzzers, lamps and reader. Trouble is posted as a `Fault`, and never raised."""

import threading
from collections.abc import Mapping

from culprit.devices.events import Clock, Devices, Fault, Lamp, Polling, Post
from culprit.devices.gpio import Gpio
from culprit.devices.link import Reader
from culprit.devices.reader_thread import ReaderThread
from culprit.errors import InputError
from culprit.settings.model import Hardware
from culprit.settings.reader_spec import ReaderSpec, parse_reader
from culprit.text.message import say

CHECK_SECONDS = 0.25
_CHECKS_TO_MEND = 8


def open_devices(hardware: Hardware, clock: Clock, post: Post) -> Devices:
    """`post` is called from other threads, so it should only queue."""
    try:
        spec = parse_reader(hardware.reader)
    except InputError as error:
        post(Fault(clock(), "reader", error.message, say("device-misnamed-remedy")))
        spec = ReaderSpec("none")
    return _RealDevices(hardware, spec, clock, post)


class _RealDevices:
    """One thread runs the reader. Another, the keeper, watches it and flashes the lamps."""

    def __init__(self, hardware: Hardware, spec: ReaderSpec, clock: Clock, post: Post) -> None:
        self._hardware, self._spec, self._clock = hardware, spec, clock
        on_spi = spec.kind in ("rc522", "mfrc522")
        self._gpio = Gpio(hardware, clock, post, reset=on_spi)
        self._wanted: Mapping[int, Lamp] = {}
        self._nudge = threading.Event()
        self._closed = False
        self._reader = self._keeper = None
        if on_spi or spec.kind == "serial":
            self._reader = ReaderThread(self._open_reader, clock, post)
        if self._reader or hardware.buzzers or hardware.lamps:
            self._keeper = threading.Thread(target=self._keep, name="keeper", daemon=True)
            self._keeper.start()

    @property
    def has_reader(self) -> bool:
        return self._spec.kind != "none"

    @property
    def good_reads(self) -> int:
        return self._reader.link.pad.good_reads if self._reader else 0

    @property
    def unread(self) -> str:
        return self._reader.link.pad.unread if self._reader else ""

    def read_buzzers(self, now: float) -> float:
        return self._gpio.read_buzzers(now)

    def poll_reader(self, polling: Polling) -> None:
        if self._reader:
            self._reader.link.polling = polling

    def light(self, lamps: Mapping[int, Lamp]) -> None:
        if self._hardware.lamps and lamps != self._wanted:
            self._wanted = dict(lamps)
            self._nudge.set()

    def alive(self) -> bool:
        threads = self._keeper is None or self._keeper.is_alive()
        return threads and (self._reader is None or self._reader.alive())

    def close(self) -> None:
        self._closed = True
        self._nudge.set()
        if self._keeper:
            self._keeper.join(timeout=1.0)
        if self._reader:
            self._reader.close()
        self._gpio.close()

    def _open_reader(self) -> Reader:
        if self._spec.kind == "serial":
            from culprit.devices.serial_readers import open_serial

            return open_serial(self._spec, self._clock)
        from culprit.devices.rc522 import Rc522
        from culprit.devices.spi import open_registers

        # In this order, so that a chip which another program holds is left alone.
        registers = open_registers(self._spec.kind)
        self._gpio.reset_reader()
        return Rc522(registers, self._clock, self._hardware.reader_gain_db)

    def _keep(self) -> None:
        checks, check_at = 0, self._clock() + CHECK_SECONDS
        while not self._closed:
            if self._clock() >= check_at:
                checks, check_at = checks + 1, self._clock() + CHECK_SECONDS
                if self._reader:
                    self._reader.check()
                if checks % _CHECKS_TO_MEND == 0:
                    self._gpio.mend()
            due = min(check_at, self._gpio.show(self._wanted))
            self._nudge.wait(due - self._clock())
            self._nudge.clear()
