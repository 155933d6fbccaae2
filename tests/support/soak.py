"""A café table under random inputs and faults, day after virtual day."""

import gc
import logging
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from unittest.mock import patch

from culprit.assembly import Home
from culprit.decks.shelf import Shelf
from culprit.settings import file as settings_file
from culprit.store.store import Store
from tests.support.crowd import PIN, Crowd, Sabotage
from tests.support.player import Player
from tests.support.process import descriptors, resident_mb

_DAY = 86_400
_INPUTS_A_FAULT = 300
_INPUTS_A_PICTURE = 100
_SECONDS_A_FRAME = 5.0  # of an animation; every input and ruling still gets its own
_LONGEST_WAIT_FOR_ATTRACT = 3 * 3600
_MOST_STEPS_HOME = 25
_SECONDS_STUCK = 31  # after which every buzzer is free


@dataclass(frozen=True)
class Evening:
    day: int
    inputs: int
    games: int
    objects: int
    resident_mb: float
    descriptors: int
    store_mb: float
    backups_mb: float


class _Errors(logging.Handler):
    """The table survives a fault by logging it, so the log is where a crash shows."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.found: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if not (record.exc_info and record.exc_info[0] is Sabotage):
            self.found.append(self.format(record))


@contextmanager
def cafe_table(folder: Path, seed: int) -> Iterator[Player]:
    """The real table, screen and store, on a virtual clock that stands still for the disk."""
    settings_file.change(folder, "cafe.enabled", True)
    settings_file.change(folder, "owner.pin", PIN)
    settings = settings_file.load(folder).settings
    player: Player | None = None
    with (
        patch.dict(os.environ, CULPRIT_POWER_OFF=""),
        Store.open(folder, folder, clock=lambda: player.sim.clock() if player else 0) as store,
    ):
        player = Player(Home(store, settings, folder, Shelf(folder / "decks")), seed=seed)
        app, lay_out = player.app, player.app._lay_out

        def with_few_frames(now: float):
            canvas = lay_out(now)
            canvas.again = canvas.again and max(canvas.again, now + _SECONDS_A_FRAME)
            return canvas

        player.faults_allowed = True
        app._lay_out = with_few_frames
        app.speaker.play = lambda name: None
        yield player


class Soak:
    def __init__(self, player: Player, folder: Path, seed: int) -> None:
        self.p, self._folder, self._rng = player, folder, Random(seed)
        self.crowd = Crowd(player, self._rng)
        self.scenes: Counter[str] = Counter()
        self.inputs = self.parties = 0

    def days(self, count: int, inputs: int) -> Iterator[Evening]:
        """Raises AssertionError at a crash or a dead end."""
        errors, log = _Errors(), logging.getLogger("culprit")
        with patch.object(log, "handlers", [errors]), patch.object(log, "propagate", False):
            for day in range(1, count + 1):
                while self.inputs < inputs * day // count:
                    self._party(min(self._rng.randint(5, 600), inputs - self.inputs))
                    assert not errors.found, f"by input {self.inputs}: {errors.found[0]}"
                self._walk_away()
                self.p.wait(max(60, day * _DAY - self.p.sim.clock()))
                assert not self.p.table.faults, f"never mended: {self.p.table.faults}"
                yield self._measure(day)

    def _party(self, inputs: int) -> None:
        p, rng, crowd = self.p, self._rng, self.crowd
        self.parties += 1
        crowd.keenness, crowd.is_owner = rng.choice((0, 0.5, 0.8, 0.95)), rng.random() < 0.1
        for _ in range(inputs):
            self.inputs += 1
            crowd.act()
            self.scenes[p.scene] += 1
            if rng.randrange(_INPUTS_A_FAULT) == 0:
                crowd.upset()
            if self.inputs % _INPUTS_A_PICTURE == 0:
                p.picture()
                p.app.prepare_one()
        if crowd.is_owner:
            p.wait(_SECONDS_STUCK)  # a buzzer that is still held may yet choose a setting
            for key, value in (("enabled", True), ("abandon_minutes", 5), ("dim_minutes", 10)):
                p.set(f"cafe.{key}", value)
            p.set("owner.pin", PIN)
        (self._walk_away if rng.random() < 0.3 else self._back_out)()
        assert p.app.view.cafe.enabled, f"by input {self.inputs} café mode is off"

    def _walk_away(self) -> None:
        """Left alone, the table must get ready for the next party, or be showing a notice."""
        p = self.p
        for _ in range(_LONGEST_WAIT_FOR_ATTRACT // 60):
            p.wait(60)
            if p.scene == "Attract" or p.app.scene is p.app.notice:
                return
        raise AssertionError(f"after input {self.inputs} it stays on {p.scene}:\n{p.text}")

    def _back_out(self) -> None:
        """From anywhere, the screen's own buttons must lead home."""
        p = self.p
        p.wait(_SECONDS_STUCK)
        for _ in range(_MOST_STEPS_HOME):
            if p.scene == "Home":
                return
            ways = ("Put it away", "Yes", "Leave the game", "OK", "wake", "back", "home", "pause")
            way = next((name for name in ways if name in p.names), None)
            p.touch(way) if way else p.wait(4)
        raise AssertionError(f"after input {self.inputs} no way home from {p.scene}: {p.names}")

    def _measure(self, day: int) -> Evening:
        store, folder = self.p.table.store, self._folder
        store.backup_now()
        store.flush()
        gc.collect()
        return Evening(
            day,
            self.inputs,
            sum(store.results.totals().values()),
            len(gc.get_objects()),
            resident_mb(),
            descriptors(),
            sum(path.stat().st_size for path in folder.glob("store.*")) / 1e6,
            sum(path.stat().st_size for path in folder.glob("backups/*")) / 1e6,
        )
