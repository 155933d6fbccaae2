"""Backups to and from a USB stick. It is mounted only while it is worked on."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from culprit import durable
from culprit.api import backups as api
from culprit.api.backups import StickFile, Sticks
from culprit.api.protocol import LARGEST_UPLOAD
from culprit.errors import InputError
from culprit.features.backups import Backups, make_way_for
from culprit.features.machine.setting_up import SettingUp
from culprit.features.settings import LiveSettings
from culprit.games.seats import OWNER
from culprit.system.client import System
from culprit.system.protocol import UPDATE_SUFFIX, Stick
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import Text, say, sentences

LOOK_SECONDS = 3.0
# Not in the store, where noting a copy would be a change that calls for another.
_LAST_COPY = "last-stick-copy.json"
_MOST_UPDATES = 12

_Found = tuple[list[Stick], list[StickFile], list[StickFile]]


class UsbSticks:
    def __init__(
        self,
        table: Table,
        system: System,
        disks: Callable[[], object],
        data: Path | None,
        backups: Backups,
        settings: LiveSettings,
        setting_up: SettingUp,
    ) -> None:
        """What `disks` gives changes when one comes or goes."""
        self._system, self._disks, self._data, self._backups = system, disks, data, backups
        self._table, self._settings, self._setting_up = table, settings, setting_up
        self._one_at_a_time = threading.Lock()
        self._found: _Found = [], [], []
        self._trouble: Text = ""
        self._seen: object = None  # the disks
        self._tried: Path | None = None  # the backup that these sticks were last offered
        self._look_at = 0.0
        self._following = False
        self._last_copy: float | None = None
        with suppress(OSError, msgspec.DecodeError):
            if data and system.present:
                self._last_copy = msgspec.json.decode((data / _LAST_COPY).read_bytes(), type=float)

    def tick(self, now: float) -> float | None:
        """Notices a stick that comes or goes, and a backup that it has yet to get."""
        if now >= self._look_at:
            self._look_at = now + LOOK_SECONDS
            if not self._following and (self._disks() != self._seen or self._is_behind()):
                self._following = True
                self._table.send(api.FollowSticks(), OWNER)
        return self._look_at

    @property
    def now(self) -> Sticks:
        sticks, backups, updates = self._found
        return Sticks(bool(sticks), tuple(backups), tuple(updates), self._last_copy, self._trouble)

    @api.ShowSticks.handler
    def show(self, call: Call, query: api.ShowSticks) -> Sticks:
        return self.now

    @api.FollowSticks.handler
    def follow_sticks(self, call: Call, command: api.FollowSticks) -> Task[None]:
        try:
            if (disks := self._disks()) != self._seen:
                self._seen, self._tried, self._trouble = disks, None, ""
                self._found = yield from call.in_background(self._search)
            if self._is_behind():
                yield from self._copy(call, asked=False)
        except InputError as error:
            self._trouble = error.message
        finally:
            self._following = False

    @api.CopyToStick.handler
    def copy_to_stick(self, call: Call, command: api.CopyToStick) -> Task[None]:
        self._found = yield from call.in_background(self._search)
        yield from self._copy(call, asked=True)

    @api.FetchBackup.handler
    def fetch_backup(self, call: Call, command: api.FetchBackup) -> Task[str]:
        from culprit.store.backups import stick

        upload = os.urandom(8).hex()
        path = self._backups.incoming(upload)

        def fetch() -> None:
            with self.mounted(command.file.stick) as folder:
                make_way_for(path)
                stick.fetch(folder, command.file.name, path, LARGEST_UPLOAD)

        yield from call.in_background(fetch)
        return upload

    @contextmanager
    def mounted(self, stick: str, writable: bool = False) -> Iterator[Path]:
        """For a background job."""
        with self._one_at_a_time:
            folder = self._system.mount(stick, writable)
            try:
                yield folder
            finally:
                with suppress(InputError):  # it has been pulled out
                    self._system.unmount(stick)

    def _is_behind(self) -> bool:
        """A table that is yet to be set up has nothing to keep, and may be about to restore.

        But a power cut or a café's timer can break the first start off, and play goes on.
        """
        is_new = self._tried != (self._table.store.last_backup or Path())
        is_in_use = not self._setting_up.is_first_start or self._table.play is not None
        return bool(self._found[0]) and is_new and is_in_use

    def _copy(self, call: Call, *, asked: bool) -> Task[None]:
        from culprit.store.backups import stick
        from culprit.store.backups.archive import Label

        table, store = self._table, call.store

        def copy(backup: Path, label: Label) -> bool:
            with self.mounted(self._writable().id, writable=True) as folder:
                copied = stick.copy_to(folder, backup, store.table_id, label, asked=asked)
            with suppress(OSError):
                if copied and self._data:
                    durable.write(self._data / _LAST_COPY, msgspec.json.encode(label.made))
            return copied

        failure: Text | None = store.warning
        if asked or self._tried is None:
            yield (ticket := store.backup_now(asked=False))
            failure = store.failure(ticket)
        backup, label = store.last_backup, Label(self._settings.now.table.name, table.wall())
        self._tried = backup or Path()
        try:
            # With a failing SD card the last backup is worth a copy, though it is not the latest.
            if backup is None:
                raise InputError(failure or say("store-keeps-nothing"))
            if (yield from call.in_background(lambda: copy(backup, label))):
                self._last_copy = label.made
                self._found = yield from call.in_background(self._search)
            if failure:
                raise InputError(sentences(say("stick-stale"), failure))
        except InputError as error:
            self._trouble = error.message
            raise
        self._trouble = ""

    def _writable(self) -> Stick:
        sticks = self._found[0]
        if not sticks:
            raise InputError(say("stick-none"))
        best = min(sticks, key=lambda it: (not it.usable, it.read_only))
        if not best.usable:
            raise InputError(say("stick-unusable"))
        if best.read_only:
            raise InputError(say("stick-read-only"))
        return best

    def _search(self) -> _Found:
        from culprit.store.backups.stick import backups_on

        sticks, backups, updates = self._system.sticks(), [], []
        for stick in (it.id for it in sticks if it.usable):
            with suppress(InputError, OSError), self.mounted(stick) as folder:
                for name, label in backups_on(folder):
                    known = (label.table, label.made) if label else ()
                    backups.append(StickFile(stick, name, *known))
                # A Mac leaves a hidden twin beside each file.
                names = sorted(it.name for it in folder.glob(f"[!.]*{UPDATE_SUFFIX}"))
                updates += [StickFile(stick, name) for name in names if name.isprintable()]
        return sticks, backups, updates[-_MOST_UPDATES:]
