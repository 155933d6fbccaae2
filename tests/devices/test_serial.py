"""The serial readers through pyserial, over pseudo-terminals."""

import errno
import logging
import os
import select
import termios
import threading
import time

import pytest
import serial

from culprit.devices import serial_readers
from culprit.devices.link import ReaderLink
from culprit.devices.serial_readers import SILENCE, open_serial
from culprit.settings.reader_spec import parse_reader
from culprit.sim.clock import VirtualClock
from culprit.text.catalogue import english
from tests.devices.helpers import CAT, CLASSIC, Real, descriptors, name_of

EM = "3C00CE754C"
TALKERS = {
    "text": (b"Card UID: 04 A3 C6 CA E2 61 80\r\n", CAT),
    "rdm6300": (b"\x023C00CE754CCB\x03", EM),
    "id12": (b"\x023C00CE754CCB\r\n\x03", EM),
}


class Stepped:
    """A reader on a real port, stepped by hand on the virtual clock."""

    def __init__(self, cable, protocol):
        self.cable, self.clock, self.events = cable, VirtualClock(), []
        spec = parse_reader(f"serial:{cable.name}:{protocol}")
        self.link = ReaderLink(
            lambda: open_serial(spec, self.clock), self.clock, self.events.append
        )
        self.link.step()

    def wait(self, seconds):
        self.clock.run_until(self.clock() + seconds)
        self.link.step()

    def send(self, data, after=0.05):
        self.wait(after)
        self.cable.send(data)
        port = self.link.reader._port._serial
        while port.in_waiting < len(data):
            select.select([port], [], [], 1)
        self.link.step()

    def told(self):
        return [name_of(event) for event in self.events]


@pytest.fixture
def stepped(cable, monkeypatch):
    monkeypatch.setattr(serial_readers, "_WAIT", 0)
    made = []
    yield lambda protocol: made.append(Stepped(cable, protocol)) or made[-1]
    for each in made:
        each.link.close()


@pytest.mark.parametrize("protocol", TALKERS)
def test_repeats_are_one_visit_and_silence_ends_it(stepped, protocol):
    (frame, uid), reader = TALKERS[protocol], stepped(protocol)
    for _ in range(50):
        reader.send(frame, after=0.1)
    reader.send(frame, after=max(SILENCE.values()) + 0.01)
    assert reader.told() == [uid, "PadClear", uid]


def test_a_card_that_hovers_over_a_reader_that_names_it_once_is_one_visit(stepped):
    (frame, uid), reader = TALKERS["id12"], stepped("id12")
    for _ in range(3):
        reader.send(frame, after=0.6)
    assert reader.told() == [uid] + ["PadClear", "CardReturned"] * 2


def test_talk_that_names_no_card_is_quoted_until_one_is_understood(stepped):
    reader = stepped("text")
    reader.send(b"Tag #17\r\n\x1b[2J\xfe")
    reader.wait(0.5)
    assert reader.link.pad.unread == r"Tag #17 \x1B[2J\xFE"
    reader.send(f"\n{CAT}\n".encode())
    reader.send(b"Card SAK: 00\n", after=1)
    reader.wait(1)
    assert reader.link.pad.unread == ""


def test_another_card_arrives_at_once(stepped):
    reader = stepped("text")
    reader.send(f"{CAT}\n{CLASSIC}\n{CAT}\n".encode())
    assert reader.told() == [CAT, CLASSIC, CAT]


def test_half_a_line_from_long_ago_joins_no_other(stepped):
    reader = stepped("text")
    reader.send(b"04A3C6")
    reader.send(f"{CAT}\n".encode(), after=2)
    assert reader.told() == [CAT]


@pytest.mark.parametrize("protocol", TALKERS)
def test_a_reader_pulled_at_any_byte_comes_back_with_none_of_the_old_frame(
    stepped, cable, protocol
):
    (frame, uid), reader = TALKERS[protocol], stepped(protocol)
    for cut in range(1, len(frame) - 1):
        reader.events.clear()
        reader.send(frame[:cut])
        cable.pull()
        reader.wait(0.5)
        reader.wait(0.5)
        cable.plug()
        reader.wait(0.5)
        if cut > 6:  # before that, what is left of a line still holds its label
            reader.send(frame[cut:], after=0)
        before = reader.told()
        reader.send(frame, after=0)
        assert reader.told()[-1] == uid
        # The whole of a bare UID is a card, wherever its label went.
        if not (protocol == "text" and cut <= 10):
            assert before == ["Fault"]
            assert reader.told() == ["Fault", "Recovered", uid]
        reader.wait(2)


def test_2000_recoveries_leak_nothing(stepped, cable):
    def held():
        loggers = [logging.root, *logging.root.manager.loggerDict.values()]
        handlers = sum(len(getattr(logger, "handlers", ())) for logger in loggers)
        return descriptors(), threading.active_count(), handlers

    reader = stepped("text")
    before = held()
    for _ in range(2000):
        cable.pull()
        reader.wait(0.5)
        cable.plug()
        reader.wait(0.5)
        reader.wait(1.1)
    assert reader.told() == ["Fault", "Recovered"] * 2000
    assert all(now <= then for now, then in zip(held(), before, strict=True))


@pytest.mark.parametrize(
    "error", [termios.error(5, "I/O error"), OSError(5, "I/O error"), serial.SerialException()]
)
def test_each_way_that_pyserial_reports_an_unplug_is_a_fault(stepped, monkeypatch, error):
    def read(self, size):
        raise error

    reader = stepped("text")
    monkeypatch.setattr(serial.Serial, "read", read)
    reader.wait(0.1)
    [fault] = reader.events
    assert "no card reader at" in english(fault.problem)


@pytest.mark.parametrize("call", ["tcgetattr", "tcsetattr", "tcflush"])
@pytest.mark.parametrize(
    ("code", "named"), [(errno.EIO, "no card reader at"), (errno.ENOTTY, "not a serial port")]
)
def test_an_unplug_while_opening_is_told_from_a_wrong_port(stepped, monkeypatch, call, code, named):
    def fail(*arguments):
        raise termios.error(code, os.strerror(code))

    monkeypatch.setattr(termios, call, fail)
    [fault] = stepped("text").events
    assert named in english(fault.problem)


def test_a_second_program_is_refused_the_port(stepped):
    first, second = stepped("text"), stepped("text")
    assert "Another program" in english(second.events[0].problem)
    first.send(f"{CAT}\n".encode())
    assert first.told() == [CAT]


def test_the_speed_is_the_protocols_own(stepped, cable):
    stepped("rdm6300")
    assert termios.tcgetattr(cable.end)[4] == termios.B9600


class Pn532(threading.Thread):
    """Sleeps until woken and configured. With no card it answers a poll only if told to give up."""

    POLL = bytes.fromhex("00 00 FF 04 FC D4 4A 01 00 E1 00")
    CONFIGURE = bytes.fromhex("00 00 FF 05 FB D4 14 01 14 01 02 00")
    RETRIES = bytes.fromhex("00 00 FF 06 FA D4 32 05 FF 01 02 F3 00")
    ACK = bytes.fromhex("00 00 FF 00 FF 00")
    FOUND = bytes.fromhex("00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 A3 C6 CA E2 61 80 99 00")

    def __init__(self, cable, takes_retries=True):
        super().__init__(daemon=True)
        self.cable, self.takes_retries, self.card, self.done = cable, takes_retries, False, False
        self.lose_power()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.done = True
        self.join()

    def lose_power(self):
        self.awake = self.configured = self.gives_up = False

    def run(self):
        heard = b""
        while not self.done:
            if select.select([self.cable.end], [], [], 0.01)[0]:
                heard += os.read(self.cable.end, 100)
                self.awake = self.awake or b"\x55\x55\x00" in heard
                if heard.endswith((self.POLL, self.CONFIGURE, self.RETRIES)):
                    self.cable.send(self.answer(heard) if self.awake else b"")
                    heard = b""

    def answer(self, heard):
        if heard.endswith(self.CONFIGURE):
            self.configured = True
            return self.ACK + bytes.fromhex("00 00 FF 02 FE D5 15 16 00")
        if not self.configured:
            return b""
        if heard.endswith(self.RETRIES):
            self.gives_up = self.takes_retries
            return self.ACK + bytes.fromhex("00 00 FF 02 FE D5 33 F8 00") * self.gives_up
        nobody = bytes.fromhex("00 00 FF 03 FD D5 4B 00 E0 00") * self.gives_up
        return self.ACK + (self.FOUND if self.card else nobody)


@pytest.mark.parametrize("takes_retries", [True, False])
@pytest.mark.sweep
def test_a_pn532_is_woken_and_polled_and_again_after_losing_power(cable, takes_retries):
    with Pn532(cable, takes_retries) as pn532, Real(reader=f"serial:{cable.name}:pn532") as real:
        for _ in range(2):
            pn532.card = True
            # On the real clock, the second may be soon enough to be the same visit.
            assert real.next().uid == CAT
            pn532.card = False
            assert real.told(1) == ["PadClear"]
            pn532.lose_power()


def test_a_pn532_that_says_nothing_is_named(cable, monkeypatch):
    monkeypatch.setattr(serial_readers, "_ANSWER", 0.05)
    with Real(reader=f"serial:{cable.name}:pn532") as real:
        fault = real.next()
    assert ("HSU" in english(fault.remedy), fault.worked) == (True, False)


def test_a_reader_plugged_in_after_the_start_is_found(cable, hurried):
    cable.pull()
    with Real(reader=f"serial:{cable.name}:id12") as real:
        assert real.told(1) == ["Fault"]
        cable.plug()
        assert real.told(1) == ["Recovered"]
        sent = time.monotonic()
        cable.send(TALKERS["id12"][0])
        arrival = real.next()
        assert (arrival.uid, real.devices.good_reads) == (EM, 1)
        assert sent <= arrival.at <= time.monotonic()
