"""Many taps on the emulator, for Culprit and the mfrc522 package. Time is simulated."""

import logging
import random
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

from culprit.devices.events import CardArrived, DeviceEvent, Polling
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
    link.polling = Polling.FAST
    counts = []
    while len(counts) <= 1000:
        due = link.step()
        if link.rest == FAST:
            counts.append(chip.transfers)
        chip.now = max(chip.now, due)
    return (counts[-1] - counts[0]) / 1000


def lossy_taps(taps: int, *, polling: Polling) -> Counter[int]:
    """How many taps gave no arrival, one, two and so on."""
    rng, clock = random.Random(4), VirtualClock()
    events: list[DeviceEvent] = []
    rig = Rig(clock, events.append)
    rig.chip.add_noise(lose_one_in=17)
    rig.devices.poll_reader(polling)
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
    seconds: float, cards: int, *, polling: Polling = Polling.FAST, lose_one_in: int = 0
) -> int:
    """Of cards that are in range for only this long, as on a chute."""
    rng, clock = random.Random(5), VirtualClock()
    events: list[DeviceEvent] = []
    rig = Rig(clock, events.append)
    rig.chip.add_noise(lose_one_in=lose_one_in)
    rig.devices.poll_reader(polling)
    for _ in range(cards):
        clock.run_until(clock() + rng.uniform(0.2, 0.3))
        rig.place(uid := sticker(rng))
        clock.run_until(clock() + seconds)
        rig.lift(uid)
    return cards - sum(isinstance(event, CardArrived) for event in events)


def shortest_pass(cards: int, *, polling: Polling = Polling.FAST) -> float:
    passes = (ms / 1e3 for ms in range(10, 150))
    return next(it for it in passes if not missed_passes(it, cards, polling=polling))
