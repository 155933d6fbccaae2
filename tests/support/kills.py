"""A table that plays until it is killed, and a search for what it lost."""

import itertools
import multiprocessing
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

from culprit.assembly import Home
from culprit.games.cards import PetCard
from culprit.games.cases.commands import StartCases
from culprit.games.cases.play.state import Mode
from culprit.games.cases.setup import Setup
from culprit.games.pets.commands import StartPets
from culprit.games.pets.state import PetsState
from culprit.games.seats import OWNER
from culprit.screen.owner.cards.teaching import Teaching
from culprit.settings.file import load
from culprit.sim.virtual_table import VirtualTable
from culprit.store.store import Store
from culprit.table.journal import Journal
from tests.support.commands import named
from tests.support.crowd import Crowd
from tests.support.player import Player

_SLOWEST_COMMIT = 0.03  # like an SD card, so that kills land between a ruling and its commit

# Whether it was on the screen or only decided; its kind; and what it was.
Fact = tuple[bool, str, Any]


def rulings(key: str, state: Any) -> list[tuple[str, Any]]:
    if isinstance(state, PetsState):
        return [("token", (key, n, it.guilty)) for n, it in enumerate(state.board.rounds)]
    return [("verdict", (key, n, it.stars)) for n, it in enumerate(state.results)]


def live(folder: Path, seed: int, line: Connection) -> None:
    """Play, teach cards and change a setting without end, and tell what each frame shows."""
    rng, disk_rng, told = Random(seed), Random(seed), set()

    def tell(*fact: Any) -> None:
        if fact not in told:
            told.add(fact)
            line.send(fact)

    def step() -> float | None:
        due = app.step()
        if play := table.play:
            for shown, state in ((False, play.state), (True, play.shown)):
                for ruling in rulings(play.key, state):
                    tell(shown, *ruling)
        if int(table.features.settings.now.owner.pin or 0) > first_pin:
            tell(True, "setting", int(table.features.settings.now.owner.pin))
        return due

    store = Store.open(
        folder, folder, before_commit=lambda: time.sleep(disk_rng.uniform(0, _SLOWEST_COMMIT))
    )
    p = Player(Home(store, load(folder).settings, folder), seed=seed)
    app, table, crowd = p.app, p.table, Crowd(p, rng)
    first_pin = int(table.features.settings.now.owner.pin or 0)
    pins = itertools.count(first_pin + 1)
    games = (StartPets(), StartCases(Setup(Mode.CAMPAIGN)))
    p.sim.step, p.sim.waits_for_disk = step, False
    for count in itertools.count():
        if not app.at_base:
            app.focus.choose(p.control("Go on") if "Go on" in p.names else app.canvas.stops[0])
        elif table.play is None or _over(table.play.shown):
            app.send(rng.choice(games))
        elif rng.random() < 0.02:
            table.send(named("set-pin", f"{(pin := next(pins)):08}"), OWNER)
            tell(False, "setting", pin)
        elif rng.random() < 0.02:
            uid, lesson = f"04{seed:06X}{count:06X}", Teaching(app, [PetCard(1, "cat")])
            p.wait(0.5)
            store.flush()  # a new PIN may be on its way
            p.wait(0.1)
            table.features.lock.unlocked_at = table.clock()
            app.open(lesson)
            p.wait(0.5)
            p.tap(uid)
            tell(False, "enrolment", uid)
            p.until(lambda: "Done" in p.names, 600)
            tell(True, "enrolment", uid)
            app.close()
        else:
            crowd.play()
        p.wait(0.4)


def _over(state: Any) -> bool:
    return state.winners is not None if isinstance(state, PetsState) else state.over


def kill(folder: Path, seed: int, wait: Callable[[Iterator[Fact]], list[Fact]]) -> list[Fact]:
    """Start a table, and kill it when `wait` returns. Gives all that it told."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "culprit.sim.pins"])
    ours, theirs = context.Pipe(duplex=False)
    table = context.Process(target=live, args=(folder, seed, theirs))
    table.start()
    theirs.close()

    def facts() -> Iterator[Fact]:
        with suppress(EOFError, OSError):
            while True:
                yield ours.recv()

    try:
        told = wait(facts())
    finally:
        table.kill()
        table.join()
    assert table.exitcode == -9, "the table ended by itself"
    with ours:
        return [*told, *facts()]


def lost(folder: Path, facts: list[Fact]) -> list[Fact]:
    """Looks in a copy, so that the next table has to recover the real files itself."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "copy")))
        with Store.open(copy, copy) as store:
            loaded, play = load(copy), Journal(store).read(VirtualTable().table.games)
            assert not store.notices and not loaded.problems, (store.notices, loaded.problems)
            under_way = rulings(play.key, play.state) if play else []
            recent = store.results.recent("pets", 15) + store.results.recent("campaign", 15)
            finished = {result.key for result in recent}

            def kept(kind: str, what: Any) -> bool:
                if kind == "setting":
                    return int(loaded.settings.owner.pin or 0) >= what
                if kind == "enrolment":
                    return store.registry.card(what) is not None
                return (kind, what) in under_way or what[0] in finished

            return [fact for fact in facts if not kept(*fact[1:])]
