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
from culprit.store.results import Results, read_result
from culprit.store.rows import TABLE_ID, Changes, Rows, new_id, of_kind
from culprit.store.writer import Batch, Job, Writer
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
        # For the players. The writer adds one if it finds damage later.
        self.notices: list[Text] = []
        self.ticket = 0
        self.committed = 0
        self.on_commit: Callable[[], None] | None = None
        self._preferences = of_kind(live, "preference")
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
    def last_backup(self) -> Path | None:
        return self._disk.last_backup if self._disk else None

    def preference(self, name: str, default: Any = None) -> Any:
        return json.loads(self._preferences[name]) if name in self._preferences else default

    def set_preference(self, name: str, value: object) -> int:
        self._preferences[name] = json.dumps(value)
        return self._write(Changes({("preference", name): self._preferences[name]}))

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

    def restore(self, path: Path, parts: Collection[str] | None = None) -> int:
        """Restores a backup, or some `parts` of it. Once it is committed, call `finish_restore`."""
        from culprit.store.backups import restoring

        if parts is not None:
            restoring.check_parts(parts)
        if self._restore_ticket:
            raise InputError(say("store-restore-under-way"))

        def job() -> None:
            if self._disk is None:
                raise InputError(say("store-keeps-nothing"))
            self._restored = self._disk.restore(restoring.read(path, restoring.UPLOADED), parts)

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
        for part in (self.results, self.players, self.progress, self.registry):
            part.load(live)
        self._preferences = of_kind(live, "preference")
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
                batch.changes.live[kind, storable_text(key)] = value and storable_text(value)
            batch.changes.history.update(changes.history)
        if self._restore_ticket:
            self._since_restore.live.update(changes.live)
        return self.ticket

    def _run(self, ticket: int, job: Job) -> None:
        try:
            job()
        except Exception as error:
            if not isinstance(error, InputError | OSError):
                log.exception("A job of the store failed")
            self._failures[ticket] = _why(error)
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


def _why(error: Exception) -> Text:
    if isinstance(error, InputError):
        return error.message
    cause = getattr(error, "strerror", None) or str(error) or repr(error)
    return say("store-job-failed", cause=cause)


def _no_backup() -> None:
    raise InputError(say("store-keeps-nothing"))
