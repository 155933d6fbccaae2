"""The reader and the buzzers on the emulator, beside what is commonly used. Time is simulated."""

import random
import time
from collections import Counter
from statistics import mean
from typing import Any

from benchmarks.percentile import percentile
from culprit.devices.events import CardArrived, DeviceEvent, Polling
from culprit.devices.registers import SpiRegisters
from culprit.devices.spi import PackageRegisters
from culprit.sim.chip import Chip
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig
from scripts.make_plans import FRICTION, SLOPE, TOSS, pass_seconds
from tests.support.device_trials import (
    TAP,
    empty_poll_transfers,
    lossy_taps,
    missed_passes,
    package_on,
    package_poll,
    shortest_pass,
    sticker,
)
from tests.support.race_trials import races

FLOOR = 0.0095
RACES = TAPS = 10_000
# An empty poll of the package's takes 2,013 calls, so it gets fewer cards.
PACKAGE_TAPS = 1_000


def latencies(cards: int, *, polling: Polling) -> list[float]:
    rng, clock = random.Random(1), VirtualClock()
    times: list[float] = []

    def note(event: DeviceEvent) -> None:
        if isinstance(event, CardArrived):
            times.append(rig.chip.now - came)  # the chip's time includes the last transfers

    rig = Rig(clock, note)
    rig.devices.poll_reader(polling)
    for _ in range(cards):
        clock.run_until(clock() + rng.uniform(0.2, 0.4))
        came, uid = clock(), sticker(rng)
        rig.place(uid)
        clock.run_until(came + TAP)
        rig.lift(uid)
    return times


def package_latencies(cards: int) -> list[float]:
    rng, chip, times = random.Random(1), Chip(), []
    with package_on(chip) as package:
        reader = package.MFRC522()
        start = chip.now
        package_poll(reader)
        empty_poll = chip.now - start
        for _ in range(cards):
            came, uid = chip.now + rng.uniform(0, empty_poll), sticker(rng)
            chip.place(uid, came)
            while not package_poll(reader):
                pass
            times.append(chip.now - came)
            chip.lift(uid)
    return times


def package_empty_poll_transfers() -> int:
    chip = Chip()
    with package_on(chip) as package:
        reader = package.MFRC522()
        before = chip.transfers
        package_poll(reader)
    return chip.transfers - before


def package_lossy_taps(taps: int) -> Counter[int]:
    """Its loop remembers the last UID, as a careful user's does. Each tap is another card."""
    rng, chip = random.Random(4), Chip()
    chip.add_noise(lose_one_in=17)
    tally: Counter[int] = Counter()
    with package_on(chip) as package:
        reader = package.MFRC522()
        for _ in range(taps):
            came, uid = chip.now + rng.uniform(0, 0.072), sticker(rng)
            chip.place(uid, came)
            arrivals, before = 0, None
            while chip.now < came + TAP:
                found = package_poll(reader)
                arrivals += bool(found and found != before)
                before = found or before
            chip.lift(uid)
            tally[arrivals] += 1
    return tally


def _row(name: str, figure: str) -> None:
    print(f"  {name:<32}{figure}", flush=True)


def _latency_row(name: str, times: list[float]) -> None:
    average, worst = mean(times), percentile(times)
    _row(
        name,
        f"mean {average * 1e3:5.1f} ms, {average / FLOOR:.2f}x the floor; "
        f"99th percentile {worst * 1e3:.1f} ms; {len(times):,} cards",
    )


def _taps_row(name: str, tally: Counter[int]) -> None:
    doubled = sum(taps for arrivals, taps in tally.items() if arrivals > 1)
    _row(name, f"{tally[0]:,} missed and {doubled:,} doubled of {tally.total():,}")


def _races_rows(title: str, **conditions: Any) -> None:
    print(f" {title}")
    played = list(races(RACES, **conditions))
    for rule in played[0].winners:
        _row(rule, f"{sum(race.winners[rule] != race.seats[0] for race in played):,}")
    made_up = sum(len(set(race.pressed) - set(race.seats)) for race in played)
    waits = [race.ruled_after * 1e3 for race in played]
    _row("Culprit's presses from spikes", f"{made_up:,}")
    _row("its ruling", f"median {percentile(waits, 50):.1f} ms, p99 {percentile(waits):.1f} ms")


def main() -> None:
    print("A 7-byte card entering the field, to its event (simulated time; reach: 1.5x of 9.5 ms)")
    _latency_row("Culprit, fast poll", latencies(2000, polling=Polling.FAST))
    _latency_row("Culprit, slow poll", latencies(2000, polling=Polling.SLOW))
    _latency_row("mfrc522, first 3 bytes only", package_latencies(500))

    print("SPI transfers in an empty poll, the watchdog's included (reach: 12 or fewer)")
    chip = Chip()
    _row("Culprit, reader rc522", f"{empty_poll_transfers(chip, SpiRegisters(chip)):g}")
    with package_on(chip) as package:
        registers = PackageRegisters(package.MFRC522, chip)
        _row("Culprit, reader mfrc522", f"{empty_poll_transfers(chip, registers):g}")
    _row("mfrc522", f"{package_empty_poll_transfers():,}")

    print(f"Wrong winners in {RACES:,} races, 50 µs to 5 ms apart (simulated time; reach: none)")
    _races_rows("on time, with no noise")
    print("From here on, a 50 µs spike comes before one race in ten")
    _races_rows("the table up to 50 ms late in reading the queue", late=0.05, spikes=True)
    _races_rows(
        "the kernel too, by up to 100 µs in queueing", late=0.05, kernel_late=1e-4, spikes=True
    )
    wins = Counter(race.winners["Culprit"] for race in races(3000, tied=True))
    _row("wins in 3,000 six-way ties", ", ".join(str(wins[seat]) for seat in range(1, 7)))

    quickest = pass_seconds(SLOPE, FRICTION[0], TOSS)
    print(f"A pass over the reader (simulated time; the chute's quickest: {quickest * 1e3:.0f} ms)")
    for polling in (Polling.FAST, Polling.SLOW):
        shortest = shortest_pass(500, polling=polling)
        missed = missed_passes(quickest, 5000, polling=polling, lose_one_in=17)
        _row(
            f"Culprit, {polling.value} poll",
            f"reads 500 of 500 in {shortest * 1e3:.0f} ms; "
            f"misses {missed} of 5,000 on the chute with one reply in 17 lost",
        )

    print("150 ms taps with one reply in 17 lost (simulated time; reach: none missed or doubled)")
    start = time.process_time()
    _taps_row("Culprit, fast poll", lossy_taps(TAPS, polling=Polling.FAST))
    _taps_row("Culprit, slow poll", lossy_taps(TAPS, polling=Polling.SLOW))
    cost = (time.process_time() - start) / (2 * TAPS)
    _taps_row("Culprit, with no game on", lossy_taps(TAPS, polling=Polling.DROWSY))
    _taps_row("mfrc522, keeping its last UID", package_lossy_taps(PACKAGE_TAPS))
    print(f"Simulating a tap takes {cost * 1e3:.2f} ms of this machine's processor.")
