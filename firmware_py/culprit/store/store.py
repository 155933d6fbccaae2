"""The store as the table sees it.

Reads come from memory. A write changes memory at once, is queued for the writer thread, and
gives a ticket; show what must not be lost once `committed` has reached that ticket. All of this
is for one thread, but for `on_commit`, which the writer calls.
"""

import json
import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from culprit.errors import InputError
from culprit.store.disk import Disk
from culprit.store.history import storable_text
from culprit.store.journal import Journal
from culprit.store.players import Players, Progress, read_player
from culprit.store.registry import Registry
from culprit.store.results import Result, Results, read_result
from culprit.store.rows import TABLE_ID, Changes, Place, Rows, new_id
from culprit.store.writer import Batch, Job, Writer, why_failed
from culprit.text.message import Message, Text, say

if TYPE_CHECKING:
    from culprit.store.backups.restoring import Restored

log = logging.getLogger(__name__)

_FAILURES_KEPT = 100


class Store:
    def __init__(self, live: Rows) -> None:
        self.table_id = live.get(TABLE_ID) or new_id()
        self.journal = Journal(live, self._write)
        self.results = Results(live, self._write, self.table_id)
        self.players = Players(live, self._write)
        self.progress = Progress(live, self._write, self.players)
        self.registry = Registry(live, self._write)
        # For the owner. The writer adds one if it finds damage later.
        self.notices: list[Text] = []
        self.ticket = 0
        self.committed = 0
        self.on_commit: Callable[[], None] | None = None
        self._live = dict(live)
        self._failures: dict[int, Text] = {}
        self._advance = threading.Condition()
        self._batch: Batch | None = None
        self._disk: Disk | None = None
        self._writer: Writer | None = None
        self._restore_ticket = 0
        self._restored: Restored | None = None
        self._since_restore = Changes()

    @classmethod
    def open(
        cls,
        data: Path,
        settings: Path,
        *,
        clock: Callable[[], float] = time.monotonic,
        before_commit: Job | None = None,
    ) -> Self:
        """Raises InputError only for a second copy of the program, or a newer version's store.

        `settings` is the settings' folder. `clock` times the backups. `before_commit` runs on the
        writer thread, where it can stand in for a slow disk.
        """
        disk = Disk(data, settings)
        try:
            store = cls(disk.live)
        except BaseException:
            disk.close()
            raise
        store._disk, store.notices = disk, disk.notices
        store._writer = Writer(disk, store._finish, store._run, clock, before_commit)
        store._writer.start()
        return store

    @classmethod
    def in_memory(cls) -> Self:
        return cls({})

    @property
    def warning(self) -> Message | None:
        """Why nothing is being kept. What is played meanwhile is written once that is mended."""
        return self._disk.warning if self._disk else None

    @property
    def backup_trouble(self) -> Text:
        return self._writer.backup_trouble if self._writer else ""

    @property
    def last_backup(self) -> Path | None:
        return self._disk.last_backup if self._disk else None

    def preference(self, name: str, default: Any = None) -> Any:
        row = self._live.get(("preference", name))
        return default if row is None else json.loads(row)

    def set_preference(self, name: str, value: object) -> int:
        return self._write(Changes({("preference", name): json.dumps(value)}))

    def remove_preference(self, name: str) -> int:
        return self._write(Changes({("preference", name): None}))

    def rescue_settings(self) -> None:
        """For a job that is about to change the settings file."""
        if self._disk:
            self._disk.rescue_settings()

    def erase_guests(self, gone: Collection[str], seen_before: float) -> None:
        """Takes forgotten guests out of the backups on the SD card too."""
        if disk := self._disk:
            self.run(lambda: disk.erase_guests(gone, seen_before))

    def ranked_history(self) -> list[tuple[int, Result]]:
        """It reads the whole store, so it is not for the table's thread."""
        return self._disk.ranked_history() if self._disk else []

    def run(self, job: Job) -> int:
        """Runs `job` on the writer thread, in turn. It precedes the writes of its transaction."""
        with self._joining() as batch:
            batch.jobs.append((batch.ticket, job))
        return self.ticket

    def backup_now(self, *, asked: bool = True) -> int:
        """One that was not `asked` for counts as an automatic one."""
        if (writer := self._writer) is None:
            return self.run(_no_backup)
        return self.run(writer.back_up if asked else lambda: writer.back_up(asked=False))

    def restore(
        self, path: Path, parts: Collection[str] | None = None, replace: bool = False
    ) -> int:
        """Restores a backup, or some `parts` of it. Once it is committed, call `finish_restore`."""
        from culprit.store.backups import restoring

        if parts is not None:
            restoring.check_parts(parts)
        if self._restore_ticket:
            raise InputError(say("store-restore-under-way"))

        def job() -> None:
            if self._disk is None:
                raise InputError(say("store-keeps-nothing"))
            wanted = restoring.read(path, restoring.UPLOADED)
            self._restored = self._disk.restore(wanted, parts, replace)

        self._since_restore = Changes(dict(self._batch.changes.live) if self._batch else {})
        self._restore_ticket = self.run(job)
        return self._restore_ticket

    def finish_restore(self) -> "Restored | None":
        """Reloads memory, and keeps what was stored meanwhile. None if the restore failed."""
        assert self.committed >= self._restore_ticket
        restored, self._restored, self._restore_ticket = self._restored, None, 0
        if restored is None or self._disk is None:
            return None
        later = self._since_restore.live
        kinds = ("tag", "preference", "played", "progress")
        plain = {at: row for at, row in later.items() if at[0] in kinds}
        live = {at: row for at, row in (restored.now.contents.live | plain).items() if row}
        self._load(live)
        with self.transaction():
            self.run(self._disk.reloaded)
            self._write(Changes(plain))
            # These have running numbers, which the backup may have used.
            for (kind, key), row in later.items():
                if kind == "result" and row:
                    self.results.save(read_result(row)[1])
                elif kind == "player" and row:
                    self.players.save(read_player(row)[1])
                elif kind == "player":
                    self.players.delete(key)
        return restored

    def failure(self, ticket: int) -> Text | None:
        """The error of a recent `run`, `backup_now` or `restore`."""
        return self._failures.get(ticket)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """One commit. Memory has changed by then, so it is made even if the block raises."""
        if self._batch:
            yield
            return
        batch = self._batch = Batch()
        try:
            yield
        finally:
            self._batch = None
            if batch.ticket and self._writer:
                self._writer.submit(batch)
            elif batch.ticket:
                for ticket, job in batch.jobs:
                    self._run(ticket, job)
                self._finish(batch)

    @contextmanager
    def attempt(self) -> Iterator[Batch]:
        """A transaction that is written now or never. Follow it with `take_back_if_failed`."""
        assert self._batch is None, "an attempt cannot be part of another transaction"
        with self.transaction():
            assert self._batch
            self._batch.undo = Changes()
            yield self._batch

    def take_back_if_failed(self, attempt: Batch) -> Text:
        """Once it is committed. Gives why it failed, or nothing."""
        if attempt.failure and attempt.undo:
            for place, row in attempt.undo.live.items():
                if self._live.get(place) == attempt.changes.live[place]:  # or a later write has it
                    self._put(place, row)
            self._load(self._live)
            self._write(Changes())  # what is cached by its ticket is now stale
        return attempt.failure

    def flush(self) -> None:
        """Waits for the disk. For commands and tests, never for the table."""
        with self._advance:
            while self.committed < self.ticket and self.alive():
                self._advance.wait(1)

    def alive(self) -> bool:
        return self._writer is None or self._writer.alive()

    def close(self) -> None:
        if self._restore_ticket and self.alive():
            self.flush()
            self.finish_restore()
        if self._writer:
            self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @contextmanager
    def _joining(self) -> Iterator[Batch]:
        with self.transaction():
            assert self._batch
            self._batch.ticket = self.ticket = self.ticket + 1
            yield self._batch

    def _write(self, changes: Changes) -> int:
        with self._joining() as batch:
            for (kind, key), value in changes.live.items():
                place, row = (kind, storable_text(key)), value and storable_text(value)
                if batch.undo is not None:
                    batch.undo.live.setdefault(place, self._live.get(place))
                batch.changes.live[place] = row
                self._put(place, row)
            batch.changes.history.update(changes.history)
        if self._restore_ticket:
            self._since_restore.live.update(changes.live)
        return self.ticket

    def _put(self, place: Place, row: str | None) -> None:
        if row is None:
            self._live.pop(place, None)
        else:
            self._live[place] = row

    def _load(self, live: Rows) -> None:
        self._live = dict(live)
        for part in (self.results, self.players, self.progress, self.registry):
            part.load(live)

    def _run(self, ticket: int, job: Job) -> None:
        try:
            job()
        except Exception as error:
            if not isinstance(error, InputError | OSError):
                log.exception("A job of the store failed")
            self._failures[ticket] = why_failed(error)
            if len(self._failures) > _FAILURES_KEPT:
                del self._failures[next(iter(self._failures))]

    def _finish(self, batch: Batch) -> None:
        with self._advance:
            self.committed = max(self.committed, batch.ticket)
            self._advance.notify_all()
        if wake := self.on_commit:
            try:
                wake()
            except Exception:
                # The screen may be gone already; what is still queued must be written.
                log.exception("The store could not wake the table")


def _no_backup() -> None:
    raise InputError(say("store-keeps-nothing"))
