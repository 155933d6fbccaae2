"""Races between phones and wired buzzers, through the real table, on the virtual clock."""

from collections import Counter
from functools import partial
from random import Random

from culprit.api.phones import digest
from culprit.games.seats import OWNER, Sender
from culprit.sim.virtual_table import VirtualTable
from culprit.web.clock import PhoneClock
from tests.support.commands import named

PHONES, WIRED = (1, 2, 3), (4, 5)
ACCUSER = 6
DELAYS = (0.005, 0.150)
DRIFT = 100e-6
CLEAR_GAP = 0.030
_RACES_A_PARTY = 20


class Phone:
    """Each direction of its link has a quickest delay of its own, and any up to the slowest."""

    def __init__(self, rng: Random, uneven: float) -> None:
        self._rng, self.clock = rng, PhoneClock()
        self._zero, self._pace = rng.uniform(0, 1e5), 1 + rng.uniform(-DRIFT, DRIFT)
        self._quickest = [DELAYS[0] + rng.uniform(0, uneven) for _ in range(2)]

    def read(self, now: float) -> float:
        return round(
            self._zero + now * self._pace, 3
        )  # a browser gives whole milliseconds at worst

    def delay(self, up: bool) -> float:
        return self._rng.uniform(self._quickest[up], DELAYS[1])

    def ping(self, sent: float) -> None:
        read_at = sent + self.delay(up=False)
        self.clock.note(sent, self.read(read_at), read_at + self.delay(up=True))


class Table:
    def __init__(self) -> None:
        self.sim, self.claims = VirtualTable(), []
        self.sim.table.watch(
            lambda events: self.claims.extend(it.seat for it in events if it.what == "claimed")
        )
        self.do("web-up", "http://localhost")
        for seat in PHONES:
            token = self.do("make-link", "player", True).token
            self.do("seat-phone", digest(token), seat, "")

    def do(self, name: str, *args: object):
        replies = []
        self.sim.table.send(named(name, *args), OWNER, replies.append)
        while not replies:
            self.sim.wait(0.001)
        assert replies[0].ok, replies
        return replies[0].value

    def race(self, touches: dict[int, float], phones: dict[int, Phone], by_arrival: bool) -> int:
        sim = self.sim
        self.do(
            "web-lags", {seat: 0.0 if by_arrival else it.clock.lag for seat, it in phones.items()}
        )
        for seat, at in touches.items():
            if seat in WIRED:
                sim.clock.call_at(at, partial(sim.buzz, seat))
                continue
            phone = phones[seat]
            arrives = at + phone.delay(up=True)
            stamp = arrives if by_arrival else phone.clock.stamp(phone.read(at), arrives)
            touch = (named("touch", seat), Sender("seat", seat), None, stamp)
            sim.clock.call_at(arrives, partial(sim.table.send, *touch))
        self.claims.clear()
        sim.run_until(max(touches.values()) + 0.5)
        return self.claims[0]

    def open_race(self) -> None:
        """The accusation is taken back and made again, which clears the queue."""
        if self.sim.table.play is None:
            self.do("start-pets", {})
            for seat in (*PHONES, *WIRED, ACCUSER):
                self.do("join", seat)
            self.do("set-practice", False)
            self.do("begin", ACCUSER)
            self.do("tap-pet", ACCUSER, "cat")
        else:
            self.do("undo")
        self.do("accuse", "fish")


def run(races: int, by_arrival: bool, uneven: float = 0.02) -> Counter[str]:
    rng, table, tally = Random(1), Table(), Counter[str]()
    for number in range(races):
        now = table.sim.clock()
        if number % _RACES_A_PARTY == 0:
            # A new party, whose first race comes three seconds after its phones connect.
            phones = {seat: Phone(rng, uneven) for seat in PHONES}
            pings = [now - 3 + 0.08 * count for count in range(25)]
        else:
            pings = [now - 1, now - 0.5]
        for phone in phones.values():
            for sent in pings:
                phone.ping(sent)
        table.open_race()
        racers = [rng.choice(PHONES)]
        racers += rng.sample(
            [it for it in (*PHONES, *WIRED) if it not in racers], rng.randint(1, 3)
        )
        touches = {seat: table.sim.clock() + 0.4 + rng.uniform(0, 0.2) for seat in racers}
        first, second = sorted(touches.values())[:2]
        kind = "clear" if second - first >= CLEAR_GAP else "close"
        tally[kind] += 1
        tally[f"{kind} right"] += touches[table.race(touches, phones, by_arrival)] == first
    return tally
