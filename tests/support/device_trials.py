"""Many taps and races on the emulator, for Culprit and the mfrc522 package. Time is simulated."""

import logging
import random
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

from culprit.devices.debounce import LATE, Debouncer
from culprit.devices.events import CardArrived, DeviceEvent, Edge, Press
from culprit.devices.link import ReaderLink
from culprit.devices.rc522 import FAST, Rc522
from culprit.devices.registers import Registers
from culprit.sim.chip import Chip
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig

TAP = 0.15


@contextmanager
def package_on(chip: Chip) -> Iterator[Any]:
    """The unmodified mfrc522 package, with the emulator for its SPI and nothing for its GPIO."""

    class SpiDev:
        xfer2 = staticmethod(chip.xfer2)

        def open(self, bus: int, device: int) -> None:
            pass

    pi = mock.Mock()
    stand_ins = {"spidev": mock.Mock(SpiDev=SpiDev), "RPi": pi, "RPi.GPIO": pi.GPIO}
    with mock.patch.dict(sys.modules, stand_ins):
        for name in [name for name in sys.modules if name.partition(".")[0] == "mfrc522"]:
            del sys.modules[name]
        import mfrc522

        with mock.patch.object(logging.getLogger("mfrc522Logger"), "handlers", []):
            yield mfrc522


def package_poll(reader: Any) -> list[int] | None:
    """The loop body of the package's own examples."""
    if reader.MFRC522_Request(reader.PICC_REQIDL)[0] != reader.MI_OK:
        return None
    status, uid = reader.MFRC522_Anticoll()
    return uid if status == reader.MI_OK else None


def sticker(rng: random.Random) -> str:
    return "04" + rng.randbytes(6).hex().upper()


def empty_poll_transfers(chip: Chip, registers: Registers) -> float:
    link = ReaderLink(lambda: Rc522(registers, lambda: chip.now, 38), lambda: chip.now, print)
    link.expected = True
    counts = []
    while len(counts) <= 1000:
        due = link.step()
        if link.rest == FAST:
            counts.append(chip.transfers)
        chip.now = max(chip.now, due)
    return (counts[-1] - counts[0]) / 1000


def bouncing(rng: random.Random, seat: int, at: float, *, down: bool = True) -> list[Edge]:
    """A contact that changes at this time, and bounces for up to 6 ms."""
    bounce = rng.uniform(0, 0.006)
    times = sorted(at + rng.uniform(0, bounce) for _ in range(2 * rng.randrange(7)))
    return [Edge(when, seat, down == (n % 2 == 0)) for n, when in enumerate([at, *times])]


def races(
    count: int, *, tied: bool = False, latest: float = LATE, spikes: bool = False
) -> Iterator[tuple[list[int], dict[str, int]]]:
    """Each race's seats in their true order, and its winner by each of four rules.

    An edge is delivered up to `latest` after its stamp. With `spikes`, one race in ten opens with
    50 µs of noise on a lead that nobody presses.
    """
    rng, clock = random.Random(2), VirtualClock()
    debouncer = Debouncer(random.Random(3))
    called: list[Edge] = []
    presses: list[Press] = []

    def settle() -> None:
        presses.extend(each for each in debouncer.settle(clock()) if isinstance(each, Press))
        if debouncer.deadline is not None:
            clock.call_at(debouncer.deadline, settle)

    def hear(edge: Any) -> None:
        called.append(edge)
        idle = debouncer.deadline
        debouncer.feed(edge)
        if debouncer.deadline != idle:
            settle()

    def deliver(edge: Edge) -> None:
        pin, late = rig.contacts[edge.seat], rng.uniform(0, latest)
        clock.call_at(edge.at + late, lambda: pin.deliver(edge.at, int(not edge.down)))

    rig = Rig(clock, hear, reader=False)
    for _ in range(count):
        seats = rng.sample(range(1, 7), 6 if tied else rng.randint(2, 4))
        at, steady = clock() + 0.01, {}
        if spikes and rng.random() < 0.1:
            noisy = rng.choice([seat for seat in range(1, 7) if seat not in seats])
            deliver(Edge(at - 0.005, noisy, True))
            deliver(Edge(at - 0.005 + 50e-6, noisy, False))
        for seat in seats:
            edges = bouncing(rng, seat, at)
            steady[seat] = edges[-1].at
            for edge in edges + bouncing(rng, seat, at + 0.08, down=False):
                deliver(edge)
            at += 0 if tied else 50e-6 * 100 ** rng.random()
        clock.run_until(at + 0.2)
        if latest <= LATE:
            assert sorted(press.seat for press in presses) == sorted(seats), "lost or doubled"
        downs = [edge for edge in called if edge.down]
        yield (
            seats,
            {
                "Culprit": presses[0].seat if presses else 0,
                # It may wait for every edge, however late.
                "earliest stamp, no debounce": min(downs, key=lambda edge: edge.at).seat,
                "order of callbacks": downs[0].seat,
                # It stamps the last bounce, plus a period that is the same for all.
                "lgpio's debounce rule": min(seats, key=steady.__getitem__),
            },
        )
        called.clear()
        presses.clear()


def lossy_taps(taps: int, *, expected: bool) -> Counter[int]:
    """How many taps gave no arrival, one, two and so on."""
    rng, clock = random.Random(4), VirtualClock()
    events: list[DeviceEvent] = []
    rig = Rig(clock, events.append)
    rig.chip.add_noise(lose_one_in=17)
    rig.devices.expect_card(expected)
    tally: Counter[int] = Counter()
    for _ in range(taps):
        uid = sticker(rng)
        rig.place(uid)
        clock.run_until(clock() + TAP)
        rig.lift(uid)
        clock.run_until(clock() + rng.uniform(0.1, 0.3))
        arrivals = [event.uid for event in events if isinstance(event, CardArrived)]
        assert set(arrivals) <= {uid}, "a wrong UID"
        tally[len(arrivals)] += 1
        events.clear()
    return tally


def missed_passes(
    seconds: float, cards: int, *, expected: bool = True, lose_one_in: int = 0
) -> int:
    """Of cards that are in range for only this long, as on a chute."""
    rng, clock = random.Random(5), VirtualClock()
    events: list[DeviceEvent] = []
    rig = Rig(clock, events.append)
    rig.chip.add_noise(lose_one_in=lose_one_in)
    rig.devices.expect_card(expected)
    for _ in range(cards):
        clock.run_until(clock() + rng.uniform(0.2, 0.3))
        rig.place(uid := sticker(rng))
        clock.run_until(clock() + seconds)
        rig.lift(uid)
    return cards - sum(isinstance(event, CardArrived) for event in events)


def shortest_pass(cards: int, *, expected: bool = True) -> float:
    passes = (ms / 1e3 for ms in range(10, 150))
    return next(it for it in passes if not missed_passes(it, cards, expected=expected))
