"""`open_devices`, with its threads, over stand-ins for gpiod and spidev."""

import errno
import gc
import logging
import math
import os
import subprocess
import sys
import threading
import time
from unittest.mock import patch

import pytest
from gpiozero import Device

from culprit.devices import hardware, reader_thread
from culprit.devices.events import Edge, Lamp
from culprit.devices.link import ReaderLink
from culprit.devices.rc522 import Rc522
from culprit.devices.spi import open_registers
from culprit.settings.model import Hardware
from culprit.sim.clock import VirtualClock
from culprit.text.catalogue import english
from tests.devices.helpers import CAT, Real, descriptors, eventually, name_of
from tests.support.sweeps import few_or_all


@pytest.fixture
def watchful(monkeypatch, hurried):
    monkeypatch.setattr(hardware, "CHECK_SECONDS", 0.05)


@pytest.mark.parametrize(("reader", "has_reader"), [("none", False), ("keyboard", True)])
def test_with_no_hardware_nothing_is_imported_or_started(reader, has_reader):
    program = f"""
import sys, threading, time
from culprit.devices.events import Polling
from culprit.devices.hardware import open_devices
from culprit.settings.model import Hardware
devices = open_devices(Hardware(reader={reader!r}), time.monotonic, print)
devices.light({{}}), devices.poll_reader(Polling.FAST)
print(devices.has_reader, devices.alive(), threading.active_count())
print({{"gpiozero", "serial"}} & set(sys.modules))
devices.close()
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == f"{has_reader} True 1\nset()\n"


def test_off_a_pi_each_part_says_what_it_lacks():
    with Real(buzzers=True, lamps=True, reader="rc522") as real:
        faults = {fault.device: english(fault.problem) for fault in (real.next() for _ in range(3))}
        real.devices.light({1: Lamp.ON})
        assert real.devices.alive()
    assert "no Raspberry Pi pins" in faults["buzzers"]
    assert "no Raspberry Pi pins" in faults["lamps"]
    assert "spidev" in faults["reader"]


def test_a_misspelt_reader_is_a_fault():
    with Real(reader="rc552") as real:
        assert "rc552" in english(real.next().problem)
        assert not real.devices.has_reader


@pytest.mark.parametrize(
    ("label", "revision"),
    [
        ("pinctrl-rp1", 0xD04170),
        ("pinctrl-bcm2711", 0xC03114),
        ("pinctrl-bcm2835", 0xA02082),
        ("pinctrl-bcm2835", 0x902120),
    ],
    ids=["5", "4", "3", "Zero 2"],
)
def test_six_buzzers_give_the_kernels_stamps_on_each_pi(pi, label, revision):
    pi.labels[15], pi.revision = label, revision
    with Real(buzzers=True) as real:
        gc.collect()
        for seat, pin in enumerate(Hardware().buzzer_pins, 1):
            at = time.monotonic() - 0.003
            pi.edge(pin, 0, at)
            pi.edge(pin, 1, at + 50e-6)
            assert real.next() == Edge(pytest.approx(at, abs=1e-8), seat, True)
            assert real.next() == Edge(pytest.approx(at + 50e-6, abs=1e-8), seat, False)
        (request,) = set(pi.requests.values())
        assert (request.settings.bias.name, pi.open_chips) == ("PULL_UP", [15])
        assert not request.settings.debounce_period
    assert (pi.open_chips, pi.requests) == ([], {})


def test_a_stamp_in_wall_time_is_not_believed(pi):
    with Real(buzzers=True) as real:
        before = time.monotonic()
        pi.edge(4, 0, time.time())
        assert before <= real.next().at <= time.monotonic()


def test_a_buzzer_stuck_down_from_the_start_is_reported(pi):
    pi.levels[6] = 0
    with Real(buzzers=True) as real:
        edge = real.next()
    assert (edge.seat, edge.down) == (3, True)


def test_a_normally_closed_buzzer_is_pressed_when_it_opens(pi):
    pi.levels.update(dict.fromkeys(Hardware().buzzer_pins, 0))
    with Real(buzzers=True, buzzers_normally_closed=True) as real:
        pi.edge(5, 1)
        pi.edge(5, 0)
        assert [(edge.seat, edge.down) for edge in (real.next(), real.next())] == [
            (2, True),
            (2, False),
        ]


def test_lamps_that_light_on_low_rest_high(pi):
    with Real(lamps=True, lamps_active_low=True) as real:
        real.devices.light({2: Lamp.ON})
        eventually(lambda: pi.levels[22] == 0)
        assert [pi.levels[pin] for pin in Hardware().lamp_pins] == [1, 0, 1, 1, 1, 1]


def test_the_table_reads_a_long_queue_to_its_end_though_the_waiting_thread_never_wakes(pi):
    asleep = patch("culprit.devices.pins.kernel._WatchedRequest._watch")
    with asleep, patch.object(hardware, "CHECK_SECONDS", 100), Real(buzzers=True) as real:
        for number in range(200):
            pi.edge(4, number % 2)
        now = time.monotonic()
        assert (real.events.qsize(), real.devices.read_buzzers(now)) == (0, now)
        assert real.events.qsize() == 200


def test_a_chip_that_goes_away_releases_its_buzzers_is_named_and_comes_back(pi, watchful):
    with Real(buzzers=True) as real:
        pi.edge(4, 0)
        assert real.next().down
        pi.lost.add(5)
        assert real.devices.read_buzzers(7.0) == 7.0
        assert (real.next().down, real.next().device) == (False, "buzzers")
        pi.levels[4] = 1
        pi.lost.clear()
        assert real.told(1) == ["Recovered"]
        pi.edge(5, 0)
        assert (real.next().seat, real.devices.alive()) == (2, True)


def test_opening_and_closing_the_pins_leaks_nothing(pi):
    before = descriptors(), threading.active_count()
    for _ in range(10):
        with Real(buzzers=True, lamps=True):
            pass
    assert descriptors() <= before[0] and threading.active_count() <= before[1]


def test_another_back_end_of_gpiozeros_is_heard_and_given_time(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(Device, "pin_factory", None)
    with Real(buzzers=True) as real:
        Device.pin_factory.pin(5).drive_low()
        assert (real.next().seat, real.devices.read_buzzers(1.0)) == (2, 0.997)


def test_a_pin_in_use_is_named_and_taken_once_it_is_free(pi, watchful):
    pi.busy.add(13)
    with Real(buzzers=True, lamps=True) as real:
        fault = real.next()
        assert (fault.device, "busy" in english(fault.problem)) == ("buzzers", True)
        pi.busy.clear()
        assert real.told(1) == ["Recovered"]
        pi.edge(13, 0)
        assert real.next().seat == 5
        assert len(pi.requests[13].offsets) == 6


@pytest.mark.parametrize(("forbidden", "named"), [(True, "group gpio"), (False, "by keys")])
def test_a_header_out_of_reach_is_named(pi, forbidden, named):
    pi.forbidden, pi.labels[15] = forbidden, "other"
    with Real(buzzers=True) as real:
        assert named in english(real.next().remedy)
    assert pi.open_chips == []


def test_a_node_that_is_no_chip_is_not_blamed_on_the_users_groups(pi, monkeypatch):
    monkeypatch.setattr("gpiod.Chip", pi.real_chip)
    with Real(buzzers=True) as real:
        assert "no Raspberry Pi pins" in english(real.next().problem)


def test_lamps_flash_by_themselves_and_go_out_at_the_end(pi):
    with Real(lamps=True) as real:
        real.devices.light({1: Lamp.FLASH, 2: Lamp.ON})
        eventually(lambda: pi.writes.count((17, 1)) >= 2)
        assert (pi.levels[22], pi.levels[23]) == (1, 0)
    assert pi.levels[17] == pi.levels[22] == 0


def test_lamps_that_fail_come_back_as_they_should_be(pi, watchful):
    with Real(lamps=True) as real:
        pi.lost.add(17)
        real.devices.light({1: Lamp.ON})
        assert real.next().device == "lamps"
        pi.lost.clear()
        assert real.told(1) == ["Recovered"]
        eventually(lambda: pi.levels[17] == 1)


@pytest.mark.parametrize("kind", ["rc522", "mfrc522"])
def test_both_ways_to_the_registers_read_a_whole_uid_after_a_reset_on_our_pin(pi, bus, kind):
    bus.chip.place(CAT, 0)
    with Real(reader=kind) as real:
        assert real.told(1) == [CAT]
        assert pi.writes[-2:] == [(25, 0), (25, 1)]
        assert set(pi.requests) == {25}
    assert "RPi" not in sys.modules


@pytest.mark.parametrize(
    ("code", "named"), [(errno.ENOENT, "dtparam=spi=on"), (errno.EACCES, "group spi")]
)
def test_a_bus_out_of_reach_is_named(bus, code, named):
    bus.refusal = OSError(code, os.strerror(code))
    with Real(reader="rc522") as real:
        assert named in english(real.next().remedy)


def test_a_chip_that_another_program_holds_is_left_alone_until_it_lets_go(bus, tmp_path, hurried):
    holder = """
import os, sys, types
from culprit.devices.spi import open_registers
file = os.open(sys.argv[1], os.O_RDWR | os.O_CREAT)
spi = types.SimpleNamespace(open=lambda bus, device: None, fileno=lambda: file)
sys.modules["spidev"] = types.SimpleNamespace(SpiDev=lambda: spi)
open_registers("rc522")
print(flush=True)
sys.stdin.read()
"""
    bus.chip.place(CAT, 0)
    command = [sys.executable, "-c", holder, tmp_path / "spidev0.0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with Real(reader="rc522") as real:
            assert "Another program" in english(real.next().problem)
            assert bus.chip.transfers == 0
            other.stdin.close()
            assert real.told(2) == ["Recovered", CAT]


def test_a_read_that_blocks_for_ever_is_noticed_and_reopened_while_buzzers_work(pi, bus, watchful):
    bus.chip.place(CAT, 0)
    with Real(reader="rc522", buzzers=True) as real:
        assert real.told(1) == [CAT]
        with patch.object(reader_thread, "STUCK_CHECKS", math.inf):  # not noticed just yet
            bus.blocked = 1
            eventually(lambda: not bus.blocked)
            pi.edge(4, 0)
            assert real.told(1) == ["Edge"]
        assert real.told(4) == ["PadClear", "Fault", "Recovered", CAT]
        assert real.devices.alive()


@pytest.mark.sweep
def test_a_bus_that_stays_blocked_costs_few_threads_and_works_once_it_is_free(bus, watchful):
    bus.chip.place(CAT, 0)
    with Real(reader="rc522") as real:
        assert real.told(1) == [CAT]
        before = set(threading.enumerate())
        bus.flowing.clear()
        assert real.told(2) == ["PadClear", "Fault"]
        thread = real.devices._reader
        eventually(lambda: len(thread._stuck) == reader_thread.MOST_STUCK)
        for _ in range(100):
            thread.check()
        assert len(set(threading.enumerate()) - before) < reader_thread.MOST_STUCK
        assert real.devices.alive()
        bus.flowing.set()
        assert real.told(2) == ["Recovered", CAT]


@pytest.mark.parametrize("times", few_or_all(50, 2000))
@pytest.mark.parametrize("kind", ["rc522", "mfrc522"])
def test_recoveries_of_the_chip_leak_nothing(bus, monkeypatch, kind, times):
    clock, events = VirtualClock(), []
    monkeypatch.setattr(time, "monotonic", clock)
    link = ReaderLink(lambda: Rc522(open_registers(kind), clock, 38), clock, events.append)
    monkeypatch.setattr("culprit.devices.link.PROBATION", 0.02)
    bus.chip.place(CAT, 0)

    def run_until(told):
        events.clear()
        while told not in map(name_of, events):
            assert clock() < 5000
            clock.run_until(link.step())

    def held():
        return descriptors(), len(logging.getLogger("mfrc522Logger").handlers)

    run_until(CAT)
    before = held()
    for _ in range(times):
        bus.chip.stick_miso(0)
        run_until("Fault")
        bus.chip.stick_miso(None)
        run_until("Recovered")
    assert bus.opens == times + 1
    assert all(now <= then for now, then in zip(held(), before, strict=True))
    link.close()
