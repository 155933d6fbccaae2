"""Gets changes onto the disk, whatever state it is in. Only the writer thread calls this.

It keeps a copy of the live rows and of the history written since the last backup. So a failed
commit can be repeated, and a store that breaks in mid-play is built again with nothing lost.
"""

import errno
import logging
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING

from culprit import durable
from culprit.errors import InputError
from culprit.file_changes import complete_change
from culprit.settings import file as settings_file
from culprit.store import database, deck_copies, folder, history, journal, recovery, settings_rescue
from culprit.store.history import Damaged, History
from culprit.store.results import Result, ranked_results
from culprit.store.rows import TABLE_ID, Changes, Contents, Place, Rows, new_id
from culprit.text.catalogue import english
from culprit.text.message import Message, Text, say

if TYPE_CHECKING:
    from culprit.store.backups.archive import Archive
    from culprit.store.backups.restoring import Restored

log = logging.getLogger(__name__)

PARTS_CHECKED = 12  # at each backup, in turn, beside those that have changed


class Disk:
    def __init__(self, data: Path, settings: Path) -> None:
        self.notices: list[Text] = []
        self.warning: Message | None = None
        self.last_backup: Path | None = None
        self.live: Rows = {}
        self._data, self._settings = data, settings
        self._path = database.locate(data)
        self._lock: int | None = None
        self._db: database.Database | None = None
        self._unwritten = Changes()
        self._never_written: set[Place] = set()
        self._new_history = Changes().history
        self._commits = 0
        self._checks = 0
        # From a restore until the table has reloaded, it writes from what was replaced.
        self._game_only = False
        self._damaged_decks: set[Message] = set()
        # A store that is yet to be put in place.
        self._waiting: recovery.Found | None = None
        # Why the store could not be read. It is then never written, since memory knows less.
        self._out_of_reach: OSError | None = None
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def _open(self) -> None:
        try:
            durable.make_folder(self._data)
            self._lock = folder.lock(self._data)
            with suppress(OSError):  # a read-only disk is no reason not to read
                complete_change(self._data)
            found = recovery.find(self._data, alone=True)
        except OSError as error:
            self._out_of_reach = error
            self._warn(error)
            return
        self.live, self._commits = found.contents.live, found.contents.commits
        self._checks = self._commits  # so that each start checks other parts first
        if TABLE_ID not in self.live:
            self._remember(Changes({TABLE_ID: new_id()}))
        self.last_backup = next((backup.path for backup in folder.backups(self._data)), None)
        if found.notice:
            self._tell(found.notice)
        if not found.in_place:
            self._waiting = found
        if not self._writable():
            self._warn(OSError(errno.EROFS, os.strerror(errno.EROFS)))
        folder.sweep(self._data, self._settings)
        folder.drop_uploads(self._data)
        self.check_files()

    def attempt(self, changes: Changes) -> bool:
        """As `commit`, but changes that do not reach the disk now are never tried again."""
        before = copy(self.live), copy(self._new_history), copy(self._never_written)
        unwritten = Changes(copy(self._unwritten.live), copy(self._unwritten.history))
        self.commit(changes)
        if self.warning:
            self.live, self._new_history, self._never_written = before
            self._unwritten = unwritten
        return not self.warning

    def commit(self, changes: Changes) -> None:
        """Afterwards everything so far is on the disk, or `warning` says why not."""
        if self._game_only:
            changes = Changes(
                {place: row for place, row in changes.live.items() if journal.owns(place)},
                {key: row for key, row in changes.history.items() if key[0] == journal.TABLE},
            )
        self._remember(changes)
        try:
            self._write()
        except OSError as error:
            self._disconnect()
            self._warn(error)
        else:
            self._unwritten, self._never_written = Changes(), set()
            self.warning = None

    def check_files(self) -> None:
        """Brings damaged decks back, and keeps a copy of each good deck and of the settings."""

        def backed_up(name: str) -> Iterator[bytes]:
            held = (held.decks for _, held in recovery.good_backups(self._data))
            return (decks[name] for decks in held if name in decks)

        self.rescue_settings()
        settings_file.keep_copy(self._settings)
        found = list(deck_copies.mend(self._data, backed_up))
        for notice in found:
            if notice not in self._damaged_decks:
                log.warning("%s", english(notice))
                self._tell(notice)
        self._damaged_decks = set(found)

    def rescue_settings(self) -> None:
        if notice := settings_rescue.rescue(self._data, self._settings):
            self._tell(notice)

    def erase_guests(self, gone: Collection[str], seen_before: float) -> None:
        from culprit.store.backups.erasing import erase_guests

        if not self.warning:
            erase_guests(self._data, self.live, gone, seen_before)
            if self._db and gone:
                self._db.empty_log()

    def ranked_history(self) -> list[tuple[int, Result]]:
        """For any thread, since it only reads."""
        return ranked_results(recovery.peek(self._data, history=True).contents)

    def back_up(self, *, asked: bool) -> None:
        """Checks the store, mends it if need be, and writes the next backup if it would differ."""
        from culprit.store.backups import archive

        if self.warning:
            raise InputError(self.warning)
        self.check_files()
        last, held = next(recovery.good_backups(self._data), (None, None))
        contents = self._checked(held.contents.history if held else {})
        folder.sweep(self._data, self._settings)
        gathered = archive.gather(contents, self._data, self._settings, whole=False)
        if last and held and archive.are_alike(held, gathered) and (last.asked or not asked):
            self.last_backup = last.path
        else:
            path = folder.next_backup(self._data, contents.commits, asked=asked)
            archive.write(path, gathered)
            self.last_backup = path
            folder.rotate_backups(self._data)
        self._new_history = {}

    def restore(
        self, wanted: "Archive", parts: Collection[str] | None, replace: bool
    ) -> "Restored":
        """Afterwards only the game under way is written, until `reloaded`."""
        from culprit.store.backups import archive, restoring

        if self.warning:
            raise InputError(self.warning)
        self.check_files()
        backed_up = recovery.last_good_backup(self._data) or Contents()
        own = archive.gather(self._checked(backed_up.history), self._data, self._settings)
        self._disconnect()
        try:
            restored = restoring.restore(own, wanted, parts, replace, self._data, self._settings)
        except Damaged as damage:
            raise InputError(say("store-not-restored", cause=damage.message)) from damage
        contents = restored.now.contents
        self.live, self._commits, self._new_history = dict(contents.live), contents.commits, {}
        self._waiting, self._game_only = None, True
        # Or damage before the next backup would undo the restore.
        with suppress(OSError, InputError):
            complete_change(self._data)
            self.back_up(asked=False)
        return restored

    def reloaded(self) -> None:
        self._game_only = False

    def _checked(self, backed_up: History) -> Contents:
        """The whole store. Years of it are too slow to read, so most comes from a backup."""
        turns = len(backed_up) // PARTS_CHECKED + 1
        self._checks += 1
        turn = self._checks % turns
        parts = enumerate(sorted(backed_up.items()))
        trusted = {name: part for index, (name, part) in parts if index % turns != turn}
        try:
            contents = database.read(
                self._path, history=True, trusted=trusted, check_pages=turn == 0
            )
            if (contents.live, contents.commits) != (self.live, self._commits):
                raise Damaged(say("damage-commits"))
        except (Damaged, FileNotFoundError, InputError) as damage:
            # Under our lock no newer version has written, so a newer format is garbage too.
            contents = self._mend(damage)
            self.commit(Changes())
        return contents

    def close(self) -> None:
        self._disconnect()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _remember(self, changes: Changes) -> None:
        self._new_history.update(changes.history)
        self._unwritten.history.update(changes.history)
        for place, value in changes.live.items():
            if place not in self.live and place not in self._unwritten.live:
                self._never_written.add(place)
            self._unwritten.live[place] = value
            if value is not None:
                self.live[place] = value
                continue
            self.live.pop(place, None)
            # Forgotten outright, so that months on a full disk do not fill the memory.
            if place in self._never_written:
                self._never_written.remove(place)
                del self._unwritten.live[place]

    def _write(self) -> None:
        if self._out_of_reach:
            raise OSError(*self._out_of_reach.args)
        self._commits += 1
        if not self._waiting:
            if self._db is None:
                complete_change(self._data)
            try:
                self._db = self._db or database.Database(self._path)
                self._db.commit(self._unwritten, self._commits)
                folder.witness(self._data, self._commits)
                return
            except Damaged as damage:
                self._mend(damage)
            except OSError as error:
                # One garbled byte in its header makes SQLite call a writable file read-only.
                if error.errno != errno.EROFS or not self._writable():
                    raise
                self._mend(error)
        assert self._waiting
        durable.make_folder(self._data)
        contents = self._whole(self._waiting.contents)
        try:
            folder.install(self._data, contents, damaged=self._waiting.damaged)
        except Damaged as damage:
            raise OSError(errno.EIO, str(damage)) from damage
        self._waiting = None
        complete_change(self._data)
        folder.witness(self._data, self._commits)

    def _mend(self, damage: Exception) -> Contents:
        """Readies a new store, from memory and the best history there is."""
        log.warning("%s is damaged: %s", self._path, damage)
        self._disconnect()
        sources = [recovery.last_good_backup(self._data) or Contents()]
        with suppress(Damaged, InputError, OSError):
            sources.append(database.read(self._path, history=True, alone=True))
        contents = self._whole(max(sources, key=lambda source: source.commits))
        self._waiting = recovery.Found(contents, damaged=True)
        self._tell(say("store-repaired"))
        return contents

    def _whole(self, earlier: Contents) -> Contents:
        return Contents(
            self.live, history.changed(earlier.history, self._new_history), self._commits
        )

    def _writable(self) -> bool:
        paths = [self._data, *([self._path] if self._path.exists() else [])]
        return all(os.access(path, os.W_OK) for path in paths)

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _tell(self, notice: Message) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def _warn(self, error: OSError) -> None:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            warning = say("store-disk-full")
        elif self._out_of_reach:
            warning = say("store-out-of-reach")
        elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            warning = say("store-read-only")
        elif error.errno == errno.EBUSY:
            warning = say("store-locked")
        else:
            warning = say("store-disk-failing")
        if warning != self.warning:
            log.warning("%s (%s: %s)", english(warning), self._data, error.strerror)
        self.warning = warning
