"""Serial readers: those that speak when they see a card, and the PN532, which is asked."""

import errno
import fcntl
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import serial

from culprit.devices.events import Clock, Polling
from culprit.devices.faults import DeviceError
from culprit.devices.frames import (
    LONGEST_LINE,
    Em4100Parser,
    Pn532Parser,
    TextParser,
    UidParser,
    pn532_frame,
    quotable,
)
from culprit.devices.iso14443 import Steps
from culprit.devices.pad import Pad
from culprit.settings.reader_spec import ReaderSpec
from culprit.text.message import say

# A card has gone when its reader has not named it for this long. An ID-12 names it only once.
SILENCE = {"text": 0.7, "rdm6300": 0.5, "id12": 0.25, "pn532": 0.5}

_WAIT = 0.05  # the longest that one read waits
_STALE = 1.0  # no frame has so long a gap in it
_MID_LINE = 0.02  # bytes that come this soon after opening were already on their way
_UTTERANCE = 0.5  # by then a reader that has begun to name a card has finished
_CHUNK = 4096

# A PN532's commands, from its user manual (UM0701-02).
_WAKE = b"\x55\x55" + bytes(14)
_NORMAL_MODE = b"\xd4\x14\x01\x14\x01"
_FEW_RETRIES = b"\xd4\x32\x05\xff\x01\x02"  # or else an empty pad gets no answer at all
_LIST_ONE_TAG = b"\xd4\x4a\x01\x00"
_ACK = b"\x00\x00\xff\x00\xff\x00"
_ANSWER = 0.25
_MOST_UNANSWERED = 3
_FAST, _SLOW = 0.005, 0.03


class Port:
    def __init__(self, spec: ReaderSpec) -> None:
        self.name = spec.port
        try:
            self._serial = serial.Serial(
                spec.port, spec.baud, timeout=_WAIT, write_timeout=_ANSWER, exclusive=True
            )
        except (OSError, termios.error, ValueError) as error:
            raise self._unopened(error) from error

    def read(self) -> bytes:
        with self._plugged_in():
            return self._serial.read(min(self._serial.in_waiting, _CHUNK) or 1)

    def write(self, data: bytes) -> None:
        with self._plugged_in():
            self._serial.write(data)

    def close(self) -> None:
        # A thread that is stuck in a read would keep the lock alive past the close.
        with suppress(OSError):
            fcntl.flock(self._serial.fileno(), fcntl.LOCK_UN)
        self._serial.close()

    @contextmanager
    def _plugged_in(self) -> Iterator[None]:
        try:
            yield
        # SerialException is an OSError. `is_open` stays true after an unplug.
        except (OSError, termios.error) as error:
            raise self._missing() from error

    def _missing(self) -> DeviceError:
        return DeviceError(
            say("device-port-missing", port=self.name), say("device-port-missing-remedy")
        )

    def _unopened(self, error: Exception) -> DeviceError:
        code = _errno(error)
        if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO, errno.EIO):
            return self._missing()
        causes = {errno.EACCES: "forbidden", errno.EPERM: "forbidden"}
        causes |= {errno.EAGAIN: "busy", errno.EBUSY: "busy"}
        cause = causes.get(code or 0, "wrong")
        return DeviceError(
            say(f"device-port-{cause}", port=self.name), say(f"device-port-{cause}-remedy")
        )


def _errno(error: BaseException) -> int | None:
    """A termios.error has it only as an argument, and pyserial wraps some in an error with none."""
    for each in (error, error.__context__):
        if isinstance(each, termios.error):
            return int(each.args[0])
        if isinstance(each, OSError) and each.errno:
            return each.errno
    return None


class Talker:
    """A reader that sends UIDs unasked, and never says that a card has gone."""

    rest = None

    def __init__(self, port: Port, protocol: str, clock: Clock) -> None:
        self._port, self._protocol, self._clock = port, protocol, clock
        self._opened_at = clock()

    def run(self, pad: Pad, polling: Callable[[], Polling]) -> Iterator[float]:
        parser: UidParser | None = None
        heard_at = began_at = self._opened_at
        said = b""
        pad.watched = True
        while True:
            data, now = self._port.read(), self._clock()
            pad.lapse(now, SILENCE[self._protocol])
            if data:
                if parser is None or now - heard_at > _STALE:
                    parser = self._parser(mid_line=now - self._opened_at < _MID_LINE)
                heard_at = now
                for uid in parser.feed(data):
                    pad.read(now, uid)
                began_at, said = began_at if said else now, (said + data)[:LONGEST_LINE]
            if said and now - began_at >= _UTTERANCE:
                pad.unread, said = "" if pad.good_reads else quotable(said), b""
            yield now

    def close(self) -> None:
        self._port.close()

    def _parser(self, *, mid_line: bool) -> UidParser:
        return TextParser(mid_line=mid_line) if self._protocol == "text" else Em4100Parser()


class Pn532:
    rest = None

    def __init__(self, port: Port, clock: Clock) -> None:
        self._port, self._clock = port, clock
        self._unanswered = 0

    def run(self, pad: Pad, polling: Callable[[], Polling]) -> Iterator[float]:
        while True:
            self._port.write(_WAKE)
            yield from self._ask(_NORMAL_MODE)
            if not self._unanswered:
                yield from self._ask(_FEW_RETRIES)
                self._unanswered = 0
            # One that falls silent has lost power, and sleeps until it is woken.
            while not self._unanswered:
                at = self._clock()
                reply = yield from self._ask(_LIST_ONE_TAG)
                self._report(pad, at, reply)
                is_keen = polling() is Polling.FAST or pad.in_doubt
                yield self._clock() + (_FAST if is_keen else _SLOW)

    def close(self) -> None:
        self._port.close()

    def _report(self, pad: Pad, at: float, reply: bytes | None) -> None:
        if reply is None:
            pad.lapse(self._clock(), SILENCE["pn532"])
        elif reply == b"\x00":
            pad.nothing(at)
        # The number of tags, this one's number, its ATQA and SAK, its UID's length, its UID.
        elif len(reply) > 5 and reply[5] in (4, 7, 10) and len(reply) >= 6 + reply[5]:
            pad.read(self._clock(), reply[6 : 6 + reply[5]].hex().upper())
        else:
            pad.unreadable(at)

    def _ask(self, command: bytes) -> Steps[bytes | None]:
        """The reply's data, or None if there is none in time."""
        self._port.write(pn532_frame(command))
        parser, wanted = Pn532Parser(), bytes((0xD5, command[1] + 1))
        opening, until = b"", self._clock() + _ANSWER
        while self._clock() < until:
            data = self._port.read()
            opening += data[: 64 - len(opening)]
            for body in parser.feed(data):
                if body.startswith(wanted):
                    self._unanswered = 0
                    return body[2:]
            yield self._clock()

        if _ACK in opening:
            self._unanswered = 0
            return None
        self._unanswered += 1
        if self._unanswered >= _MOST_UNANSWERED:
            raise DeviceError(
                say("device-pn532-silent", port=self._port.name), say("device-pn532-silent-remedy")
            )
        return None


def open_serial(spec: ReaderSpec, clock: Clock) -> Talker | Pn532:
    port = Port(spec)
    return Pn532(port, clock) if spec.protocol == "pn532" else Talker(port, spec.protocol, clock)
