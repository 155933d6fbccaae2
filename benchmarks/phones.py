"""Phones: fair races, and the real web service under a flood of bad requests on loopback."""

import asyncio
import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import aiohttp

from benchmarks import phone_races
from benchmarks.percentile import percentile
from benchmarks.screen import SIZE, buzz_delays, spread
from benchmarks.wired import wired_table
from culprit.api.client import Client
from culprit.games.seats import OWNER
from culprit.screen.display import open_display
from culprit.settings.model import Screen
from culprit.table.server import Server
from tests.support.cafe import free_port
from tests.support.commands import call_plainly
from tests.support.process import resident_mb

PHONES = 12
ROUNDS, RACES = 4, 125  # the kinds of run take turns, since this machine's speed drifts
SEATED = (0, 6)
_CORES = sorted(os.sched_getaffinity(0))
FLOOD_LINES, FLOOD_A_SECOND, LONGEST_FLOOD = 8, 1000, 200
_BAD = (
    b"GET /api/view HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer wrong\r\n\r\n",
    b"GET /nowhere HTTP/1.1\r\nHost: localhost\r\n\r\n",
    b"GET / HTTP/1.1\r\nHost: table.example\r\n\r\n",
    b"POST /j HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\n\r\n{",
    b"\x16\x03\x01 not HTTP\r\n\r\n",
)


@dataclass
class Measured:
    delays: list[float] = field(default_factory=list)  # from a wired buzz to its frame
    told: list[float] = field(default_factory=list)  # from a ruling to its phone
    waits: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)
    memory: float = 0.0


def flood(port, stop, sent) -> None:
    os.nice(19)  # a real one is sent from elsewhere, and cannot take the service's core from it

    async def line() -> None:
        writer, ends = None, time.monotonic() + LONGEST_FLOOD
        for request in cycle(_BAD):
            if stop.is_set() or (began := time.monotonic()) > ends:
                return
            if writer is None:
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request)
            await reader.read(65536)
            sent.value += 1
            if request is _BAD[-1]:
                writer.close()
                writer = None
            await asyncio.sleep(began + FLOOD_LINES / FLOOD_A_SECOND - time.monotonic())

    async def lines() -> None:
        await asyncio.gather(*(line() for _ in range(FLOOD_LINES)))

    asyncio.run(lines())


def phones(port, tokens, seated, ready, stop, results) -> None:
    """Some take seats, and the rest look on. The seated note when they are shown as first."""
    told = []

    async def phone(session, number, token) -> None:
        headers = {"Authorization": f"Bearer {token}"}
        async with session.ws_connect(f"http://127.0.0.1:{port}/ws", headers=headers) as line:
            if number <= seated:
                await line.send_json({"sit": number})
            async for message in line:
                now, parts = time.monotonic(), message.json()
                if "ping" in parts:
                    await line.send_json({"pong": parts["ping"], "t": now * 1000})
                if parts.get("ping", 0) >= 25:
                    ready.set()
                if "You were first" in parts.get("body", ""):
                    told.append(now)
                if stop.is_set():
                    return
            raise AssertionError("a phone was dropped")

    async def everyone() -> None:
        async with aiohttp.ClientSession() as session:
            await asyncio.gather(*(phone(session, *it) for it in enumerate(tokens, 1)))

    asyncio.run(everyone())
    results.send(told)


def _keep_apart(*others: int) -> None:
    """The table has a core to itself, as on a Pi, whose phones and flood run elsewhere."""
    *mine, theirs = _CORES
    for pid, cores in ((os.getpid(), mine or [theirs]), *((pid, [theirs]) for pid in others)):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            os.sched_setaffinity(int(thread.name), cores)


def with_phones(folder: Path, seated: int, measured: Measured) -> None:
    context = multiprocessing.get_context("spawn")
    ready, stop, sent = context.Event(), context.Event(), context.Value("i", 0)
    ours, theirs = context.Pipe(duplex=False)
    port = free_port()
    web = [
        "nice",
        "-n5",
        sys.executable,
        "-m",
        "culprit",
        "web",
        "--web",
        f"127.0.0.1:{port}",
        "--with-table",
    ]
    with (
        wired_table(folder) as wired,
        Server(wired.window.table, folder),
        subprocess.Popen(
            web, stdin=subprocess.PIPE, env={**os.environ, "CULPRIT_HOME": str(folder)}
        ) as service,
    ):
        table, tokens, rulings = wired.window.table, [], []
        while not table.view(OWNER).phones.address:
            wired.run_for(0.1)

        def link() -> None:
            with Client(folder) as client:
                tokens.extend(
                    call_plainly(client, "make-link", "player", True)["token"]
                    for _ in range(PHONES)
                )

        threading.Thread(target=link).start()
        while len(tokens) < PHONES:
            wired.run_for(0.1)
        others = [
            context.Process(target=phones, args=(port, tokens, seated, ready, stop, theirs)),
            context.Process(target=flood, args=(port, stop, sent)),
        ]
        others[0].start()
        while not ready.is_set():
            assert others[0].is_alive()
            wired.run_for(0.1)
        others[1].start()
        _keep_apart(service.pid, *(other.pid for other in others))
        began = time.monotonic()

        def note(events) -> None:
            if any(it.what == "claimed" for it in events):
                rulings.append(time.monotonic())
                measured.waits.append(table.inputs.wait)

        table.watch(note)
        try:
            measured.delays += buzz_delays(wired, RACES)[0]
            assert table.view(OWNER).phones.seats == dict.fromkeys(range(1, seated + 1), True)
            measured.memory = max(measured.memory, resident_mb(service.pid))
            measured.rates.append(sent.value / (time.monotonic() - began))
        finally:
            stop.set()
            while any(other.is_alive() for other in others):
                wired.run_for(0.1)  # their last requests wait for the table
    told = ours.recv()
    if seated:
        measured.told += [shown - ruled for ruled, shown in zip(rulings, told, strict=True)]


def main() -> None:
    phone_races.main()
    under_load()


def under_load() -> None:
    drivers = {
        "SDL_AUDIODRIVER": "dummy",
        "SDL_NO_SIGNAL_HANDLERS": "1",
        "SDL_VIDEODRIVER": "dummy",
    }
    alone: list[float] = []
    loaded = {seated: Measured() for seated in SEATED}
    with patch.dict(os.environ, drivers), tempfile.TemporaryDirectory() as scratch:
        open_display(Screen(size=SIZE), kiosk=False)
        _keep_apart()
        for turn in range(ROUNDS):
            with wired_table(Path(scratch, f"{turn}-alone")) as wired:
                alone += buzz_delays(wired, RACES)[0]
            for seated, measured in loaded.items():
                with_phones(Path(scratch, f"{turn}-{seated}"), seated, measured)
    print(f"A wired buzz to its frame with no service, of {len(alone)}: {spread(alone)}")
    for seated, it in loaded.items():
        flooded = f"{min(it.rates):.0f} or more bad requests a second"
        print(f"With {PHONES} phones, {seated} in the race, and {flooded}:")
        more = percentile(it.delays) / percentile(alone) - 1
        print(f"  a wired buzz to its frame: {spread(it.delays)} ({more:+.0%} at p99)")
        if seated:
            print(f"  the table's wait for a phone's buzz: {spread(it.waits)}")
            print(f"  a ruling to its phone's page: {spread(it.told)}")
        print(f"  the service's resident memory: {it.memory:.0f} MB")
