"""Close races through the simulated kernel queue, the real drivers and the table's ranking."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from culprit.devices.events import Edge, Press
from culprit.sim.clock import VirtualClock
from culprit.sim.pins import Panel
from culprit.table.inputs import Inputs

SPIKE = 50e-6


@dataclass(frozen=True)
class Race:
    seats: list[int]  # in their true order
    winners: dict[str, int]  # by each rule
    pressed: list[int]  # as Culprit ranked them
    ruled_after: float  # from the winner's first edge


class LateTable:
    """It wakes up to `late` after it should, and the kernel queues up to `kernel_late` late."""

    def __init__(self, late: float = 0.0, kernel_late: float = 0.0) -> None:
        self.clock, self._rng = VirtualClock(), random.Random(3)
        self._late = late
        self.presses: list[tuple[Press, float]] = []  # each with the time of its ruling
        self.inputs = Inputs(self._rng, lambda now: self.panel.buzzers.read_to_end(now))
        self.panel = Panel(self.clock, self._post)
        self.panel.chip.to_wake = partial(self._later, late)
        if kernel_late:
            self.panel.chip.to_queue = partial(self._later, kernel_late)
        self._steps_due: set[float | None] = set()

    def play(self, edges: list[Edge]) -> None:
        for edge in edges:
            self.clock.call_at(edge.at, partial(self.panel.set_contact, edge.seat, edge.down))

    def step(self) -> None:
        while event := self.inputs.take(self.clock()):
            if isinstance(event, Press):
                self.presses.append((event, self.clock()))
        if (due := self.inputs.deadline) is not None:
            self._step_at(due)

    def _post(self, edge: Edge) -> None:
        self.inputs.post(edge)
        self._step_at(self.clock())

    def _step_at(self, due: float) -> None:
        def step() -> None:
            self._steps_due.discard(due)
            self.step()

        if due not in self._steps_due:
            self._steps_due.add(due)
            self.clock.call_at(due + self._rng.uniform(0, self._late), step)

    def _later(self, most: float, work: Callable[[], object]) -> None:
        self.clock.call_at(self.clock() + self._rng.uniform(0, most), work)


def bouncing(rng: random.Random, seat: int, at: float, *, down: bool = True) -> list[Edge]:
    """A contact that changes at this time, and bounces for up to 6 ms."""
    bounce = rng.uniform(0, 0.006)
    times = sorted(at + rng.uniform(0, bounce) for _ in range(2 * rng.randrange(7)))
    return [Edge(when, seat, down == (n % 2 == 0)) for n, when in enumerate([at, *times])]


def races(
    count: int,
    *,
    tied: bool = False,
    late: float = 0.0,
    kernel_late: float = 0.0,
    spikes: bool = False,
) -> Iterator[Race]:
    """With `spikes`, one race in ten opens with 50 µs of noise on a lead that nobody presses."""
    rng, table = random.Random(2), LateTable(late, kernel_late)
    for _ in range(count):
        seats = rng.sample(range(1, 7), 6 if tied else rng.randint(2, 4))
        at, steady, edges = table.clock() + 0.01, {}, []
        if spikes and rng.random() < 0.1:
            noisy = rng.choice([seat for seat in range(1, 7) if seat not in seats])
            edges += [Edge(at - 0.005, noisy, True), Edge(at - 0.005 + SPIKE, noisy, False)]
        began = at
        for seat in seats:
            press = bouncing(rng, seat, at)
            steady[seat] = press[-1].at
            edges += press + bouncing(rng, seat, at + 0.08, down=False)
            at += 0 if tied else 50e-6 * 100 ** rng.random()
        table.play(edges)
        table.clock.run_until(at + 0.4)
        (first, ruled_at), pressed = table.presses[0], [press.seat for press, _ in table.presses]
        winners = {
            "Culprit": first.seat,
            # lgpio sorts the edges by their stamps, so lateness does these two no harm.
            "first Button to call back": min(edges, key=lambda edge: edge.at).seat,
            # It stamps the last bounce, plus a period that is the same for all.
            "the same with a bounce_time": min(seats, key=steady.__getitem__),
        }
        yield Race(seats, winners, pressed, ruled_at - began)
        table.presses.clear()
