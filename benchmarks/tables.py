"""Several tables on a real Mosquitto: four under random kills, and a newcomer among twenty."""

import os
import tempfile
import threading
import time
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

from benchmarks.percentile import percentile
from benchmarks.screen import SIZE, buzz_delays, spread
from benchmarks.wired import wired_table
from culprit.bridge import messages
from culprit.bridge.messages import RESULTS_IN_A_PAGE, Index, Page, Row, Status, encode, topic
from culprit.bridge.statistics import all_rows
from culprit.screen.display import open_display
from culprit.settings.model import Screen
from culprit.store.recovery import peek
from culprit.table.server import Server
from tests.support.cafe import MOSQUITTO, Cafe, CafeTable, Listener, open_cafe, until

GAMES = ("pets", "case", "compete", "campaign")
RESULTS, SECONDS_A_RESULT = 10_000, 0.008  # the pause is each table's
TIMED, RETURNS = 60, 3
TABLES, DAYS, GAMES_A_DAY = 20, 365, 40
RACES = 80


def play(table: CafeTable, keys: list[str]) -> None:
    """A result whose reply never came is saved again, as a resumed game would."""
    rng = Random(keys[0])
    for key in keys:
        result = (key, rng.choice(GAMES), rng.randrange(25), f"Team {key}")
        until(lambda result=result: table.call("save", *result) is None)
        time.sleep(SECONDS_A_RESULT)


def under_kills(cafe: Cafe, tables: list[CafeTable]) -> None:
    keys = [f"r{n}" for n in range(RESULTS)]
    players = [
        threading.Thread(target=play, args=(table, keys[n :: len(tables)]))
        for n, table in enumerate(tables)
    ]
    victims = {
        "tables": [it.table for it in tables],
        "bridges": [it.bridge for it in tables],
        "brokers": [cafe.broker],
    }
    rng, kills = Random(1), Counter[str]()
    for player in players:
        player.start()
    while any(player.is_alive() for player in players):
        time.sleep(rng.uniform(0, 3))
        kills[kind := rng.choice(list(victims))] += 1
        victim = rng.choice(victims[kind])
        victim.kill()
        time.sleep(rng.uniform(0, 0.5))
        victim.start()
    ended = time.monotonic()

    def figures(table: CafeTable) -> object:
        return table.call("show-plays"), table.call("show-boards")

    until(lambda: all(it.plays() == RESULTS and figures(it) == figures(tables[0]) for it in tables))
    settled = time.monotonic() - ended
    held = [all_rows(it.home, peek(it.home, history=True).contents, "") for it in tables]
    counts = [Counter(row.key for _, row in rows) for rows in held]
    lost = sum(key not in it for it in counts for key in keys)
    doubled = sum(count - 1 for it in counts for count in it.values())
    same = all(rows == held[0] for rows in held)
    killed = ", ".join(f"{count} {kind}" for kind, count in sorted(kills.items()))
    print(f"{RESULTS:,} results on {len(tables)} tables, killing {killed}:")
    print(f"  {lost} lost, {doubled} doubled; the same rows on all: {same}")
    print(f"  the same figures and boards {settled:.1f} s after the last result and restart")
    assert same and not lost and not doubled


def while_all_is_up(cafe: Cafe, tables: list[CafeTable]) -> None:
    rng, delays, bare = Random(2), [], []
    sender, receiver = cafe.listener(), cafe.listener("bare/#")
    for n in range(1, TIMED + 1):
        time.sleep(rng.uniform(0, 0.1))
        began = time.monotonic()
        rng.choice(tables).call("save", f"timed{n}", "pets")
        until(lambda n=n: all(it.plays() == RESULTS + n for it in tables), pause=0.01)
        delays.append(time.monotonic() - began)
        began = time.monotonic()
        sender.say(f"bare/{n}", "1", retain=False)
        until(lambda n=n: f"bare/{n}" in receiver.heard, pause=0.0002)
        bare.append(time.monotonic() - began)
    print(f"A result, from its saving until all four show it, {TIMED} times:")
    print(f"  median {percentile(delays, 50):.2f} s, longest {max(delays):.2f} s")
    print(f"  a bare message through the broker: {spread(bare)}")

    waits = []
    for n in range(1, RETURNS + 1):
        cafe.broker.kill()
        tables[0].call("save", f"apart{n}", "pets")
        time.sleep(rng.uniform(1, 2))
        cafe.broker.start()
        began = time.monotonic()
        until(lambda n=n: all(it.plays() == RESULTS + TIMED + n for it in tables))
        waits.append(time.monotonic() - began)
    print(
        f"From an empty broker's return until all show what they missed: {max(waits):.1f} s at most"
    )


class Simulated:
    """A table with a year of results, which says what a real one would."""

    def __init__(self, line: Listener, number: int) -> None:
        self._line, self._id, self._rng = line, f"{number:016x}", Random(number)
        self._pages: dict[int, str] = {}
        self._rows: list[Row] = []
        self.count = self.sent = 0
        line.say(topic(self._id, "status"), encode(Status(f"Table {number}", True)))
        self.play(DAYS * GAMES_A_DAY)

    def play(self, games: int) -> None:
        for left in reversed(range(games)):
            self._rows.append(self._row())
            number, self.count = self.count // RESULTS_IN_A_PAGE, self.count + 1
            if not left or len(self._rows) == RESULTS_IN_A_PAGE:
                payload = encode(Page(tuple(self._rows)))
                self._pages[number] = messages.digest_of(payload)
                self.sent += len(payload)
                self._line.say(topic(self._id, "results", number), payload)
                del self._rows[: len(self._rows) // RESULTS_IN_A_PAGE * RESULTS_IN_A_PAGE]
        self._line.say(topic(self._id, "index"), encode(Index(self._pages)))

    def _row(self) -> Row:
        rng, day = self._rng, date(2025, 1, 1) + timedelta(self.count // GAMES_A_DAY)
        id, key, game = rng.randbytes(8).hex(), rng.randbytes(8).hex(), rng.choice(GAMES)
        figures = (rng.randrange(25), "normal", rng.uniform(60, 3000), game == "campaign")
        return Row(id, day.isoformat(), game, 1, key, *figures, "", True)


def newcomer(cafe: Cafe) -> None:
    line = cafe.listener()
    others = [Simulated(line, number) for number in range(TABLES)]
    total, sent = sum(it.count for it in others), sum(it.sent for it in others)
    open_display(Screen(size=SIZE), kiosk=False)
    with wired_table(cafe.folder / "alone") as wired:
        alone, _ = buzz_delays(wired, RACES)

    new = CafeTable(cafe.folder / "new", {"cafe.broker": cafe.broker.url})
    caught_up, stop = [], threading.Event()

    def follow() -> None:
        """Once it has caught up, the others go on with two results a second."""
        began = time.monotonic()
        new.bridge.start()
        os.setpriority(os.PRIO_PROCESS, new.bridge.running.pid, 10)  # as its unit does
        until(
            lambda: (it := table.features.others.played) and sum(it.totals.values()) == total,
            120,
            0.1,
        )
        caught_up.append(time.monotonic() - began)
        while not stop.wait(0.5):
            Random().choice(others).play(1)

    with wired_table(new.home) as wired, Server(table := wired.window.table, new.home):
        cafe_settings = replace(table.features.settings.now.cafe, broker=cafe.broker.url)
        table.features.settings.adopt(replace(table.features.settings.now, cafe=cafe_settings))
        follower = threading.Timer(2.0, follow)  # as the first race opens
        follower.start()
        try:
            joined, _ = buzz_delays(wired, RACES)
            while follower.is_alive() and not caught_up:
                wired.run_for(0.5)
            status = Path(f"/proc/{new.bridge.running.pid}/status").read_text()
        finally:
            stop.set()
            follower.join()
            on_disk = sum(it.stat().st_size for it in (new.home / "bridge").iterdir())
            new.kill()
    peak = int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    print(f"A new table among {TABLES} with {total:,} results, in {sent / 1e6:.0f} MB of messages:")
    print(f"  caught up {caught_up[0]:.1f} s after its bridge was started")
    print(f"  the bridge's peak memory {peak:.0f} MB; its cache {on_disk / 1e6:.0f} MB on disk")
    print(f"  buzz to frame in {RACES} races, alone:   {spread(alone)}")
    print(f"  the same from the bridge's start on: {spread(joined)}")


def main() -> None:
    if not MOSQUITTO:
        print("Skipped: several tables need Mosquitto.")
        return
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as scratch, open_cafe(Path(scratch)) as cafe:
        tables = cafe.tables("a", "b", "c", "d")
        under_kills(cafe, tables)
        while_all_is_up(cafe, tables)
    with tempfile.TemporaryDirectory() as scratch, open_cafe(Path(scratch)) as cafe:
        newcomer(cafe)
