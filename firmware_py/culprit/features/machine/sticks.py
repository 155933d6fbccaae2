"""Backups to and from a USB stick. It is mounted only while it is worked on.

A copy holds players' names, so only a stick that the owner has adopted gets one.
"""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from culprit import durable
from culprit.api import backups as api
from culprit.api.attention import Concern
from culprit.api.backups import OtherStick, StickFile, Sticks
from culprit.api.protocol import LARGEST_UPLOAD
from culprit.errors import InputError
from culprit.features.backups import Backups, make_way_for
from culprit.features.machine.setting_up import SettingUp, was_set_up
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

_MISSED_SECONDS = 600.0  # a stick may be taken out for a moment


class _Found(NamedTuple):
    sticks: Sequence[Stick] = ()
    own: Sequence[Stick] = ()  # those that hold a copy of this table's
    backups: Sequence[StickFile] = ()
    updates: Sequence[StickFile] = ()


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
        backups.after_restore.append(self._after_restore)
        self._one_at_a_time = threading.Lock()
        self._found, self._own_seen_at = _Found(), table.clock()
        self._restored_from: dict[str, str] = {}  # the last upload's stick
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
            self._own_seen_at = now if self._found.own else self._own_seen_at
            self._look_at = now + LOOK_SECONDS
            if not self._following and (self._disks() != self._seen or self._is_behind()):
                self._following = True
                self._table.send(api.FollowSticks(), OWNER)
        return self._look_at

    @property
    def now(self) -> Sticks:
        sticks, own, backups, updates = self._found
        others = (
            OtherStick(it.id, say("stick-named", label=it.label or "USB", gb=round(it.size / 1e9)))
            for it in sticks
            if it not in own
        )
        files = tuple(backups), tuple(updates)
        return Sticks(
            bool(sticks), *files, self._last_copy, self._trouble, bool(own), tuple(others)
        )

    def concerns(self, now: float) -> Iterator[Concern]:
        is_owed = self._last_copy is None and was_set_up(self._table.store)
        if self._found.own:
            if self._trouble:
                yield Concern("stick", say("attention-stick-copy"), self._trouble)
        elif self._system.present and (is_owed or now > self._own_seen_at + _MISSED_SECONDS):
            what = say("attention-no-stick" if self._last_copy is None else "attention-stick-gone")
            yield Concern("stick", what, say("stick-plug"), may_dismiss=True)

    @api.ShowSticks.handler
    def show(self, call: Call, query: api.ShowSticks) -> Sticks:
        return self.now

    @api.FollowSticks.handler
    def follow_sticks(self, call: Call, command: api.FollowSticks) -> Task[None]:
        try:
            if self._disks() != self._seen:
                yield from self._look(call)
            if self._is_behind():
                yield from self._copy(call, self._found.own, asked=False)
        except InputError as error:
            self._trouble = error.message
        finally:
            self._following = False

    @api.CopyToStick.handler
    def copy_to_stick(self, call: Call, command: api.CopyToStick) -> Task[None]:
        yield from self._look(call)
        yield from self._copy(call, self.own(), asked=True)

    @api.AdoptStick.handler
    def adopt_stick(self, call: Call, command: api.AdoptStick) -> Task[None]:
        yield from self._look(call)
        if not (chosen := [it for it in self._found.sticks if it.id == command.stick]):
            raise InputError(say("stick-none"))
        yield from self._copy(call, chosen, asked=True)

    def write_file(self, call: Call, name: str, content: bytes) -> Task[str]:
        """Into the table's own folder on its stick. Gives that folder's name."""
        from culprit.store.backups import stick

        def write() -> str:
            with self._mounted_to_write(self.own()[0]) as folder:
                return stick.write_file(folder, call.store.table_id, name, content)

        return call.in_background(write)

    def _after_restore(self, upload: str) -> None:
        """A new SD card goes on with the stick from which its owner has just restored it."""
        if self._setting_up.is_first_start and (stick := self._restored_from.get(upload)):
            self._table.send(api.AdoptStick(stick), OWNER)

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
        self._restored_from = {upload: command.file.stick}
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

    def _look(self, call: Call) -> Task[None]:
        self._seen, self._tried, self._trouble = self._disks(), None, ""
        self._found = yield from call.in_background(self._search)

    def _is_behind(self) -> bool:
        is_new = self._tried != (self._table.store.last_backup or Path())
        return bool(self._found.own) and is_new

    def _copy(self, call: Call, sticks: Sequence[Stick], *, asked: bool) -> Task[None]:
        from culprit.store.backups import stick
        from culprit.store.backups.archive import Label

        table, store = self._table, call.store

        def copy(backup: Path, label: Label) -> bool:
            copied, refusals = False, []
            for each in sticks:  # one that fails must not cost the next its copy
                try:
                    with self._mounted_to_write(each) as folder:
                        copied |= stick.copy_to(folder, backup, store.table_id, label, asked=asked)
                except InputError as error:
                    refusals.append(error)
            with suppress(OSError):
                if copied and self._data:
                    durable.write(self._data / _LAST_COPY, msgspec.json.encode(label.made))
            if refusals:
                raise refusals[0]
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

    def own(self) -> Sequence[Stick]:
        if not self._found.own:
            raise InputError(say("stick-not-ours" if self._found.sticks else "stick-none"))
        return self._found.own

    def _mounted_to_write(self, stick: Stick) -> AbstractContextManager[Path]:
        if not stick.usable:
            raise InputError(say("stick-unusable"))
        if stick.read_only:
            raise InputError(say("stick-read-only"))
        return self.mounted(stick.id, writable=True)

    def _search(self) -> _Found:
        from culprit.store.backups.stick import backups_on, has_copy_of

        sticks, own, backups, updates = self._system.sticks(), [], [], []
        for stick in (it for it in sticks if it.usable):
            with suppress(InputError, OSError), self.mounted(stick.id) as folder:
                if has_copy_of(folder, self._table.store.table_id):
                    own.append(stick)
                for name, (label, *counts) in backups_on(folder):
                    table, made = (label.table, label.made) if label else ("", None)
                    backups.append(StickFile(stick.id, name, table, made, *counts))
                # A Mac leaves a hidden twin beside each file.
                names = sorted(it.name for it in folder.glob(f"[!.]*{UPDATE_SUFFIX}"))
                updates += [StickFile(stick.id, name) for name in names if name.isprintable()]
        # An empty table's copy must not pass for the good one.
        backups.sort(key=lambda it: not (it.games or it.stickers or it.decks))
        return _Found(sticks, own, backups, updates[-_MOST_UPDATES:])
