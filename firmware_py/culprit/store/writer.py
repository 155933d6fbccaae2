"""The thread that waits on the disk, so that the table never does."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from math import inf

from msgspec import Struct, field

from culprit.errors import InputError
from culprit.store.disk import Disk
from culprit.store.rows import Changes
from culprit.text.message import Text, say

log = logging.getLogger(__name__)

# Seconds on the monotonic clock.
BACKUP_AFTER_START = 5.0  # out of the first frames' way
BACKUP_AFTER_CARDS = 10.0  # from the last tap, so that teaching a box makes few
BACKUP_AFTER_PLAY = 900.0
RETRY = 5.0

Job = Callable[[], object]


class Batch(Struct):
    """Jobs to run, and then one transaction. `ticket` is the last one in it."""

    ticket: int = 0
    jobs: list[tuple[int, Job]] = field(default_factory=list)
    changes: Changes = field(default_factory=Changes)
    # Of an attempt, which is written now or never: the rows as they were, and why it failed.
    undo: Changes | None = None
    failure: Text = ""


class Writer:
    def __init__(
        self,
        disk: Disk,
        finish: Callable[[Batch], None],
        run: Callable[[int, Job], None],
        clock: Callable[[], float],
        before_commit: Job | None,
    ) -> None:
        self._disk, self._finish, self._run = disk, finish, run
        self._clock, self._before_commit = clock, before_commit
        self._queue: deque[Batch] = deque()
        self._wake = threading.Condition()
        self._closing = False
        self.backup_trouble: Text = ""
        self._backup_due = clock() + BACKUP_AFTER_START
        self._cards_due = inf
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def submit(self, batch: Batch) -> None:
        with self._wake:
            # Merged, so that a slow disk makes commits larger and not the queue longer.
            if self._queue and not batch.jobs and batch.undo is self._queue[-1].undo is None:
                self._queue[-1].changes.add(batch.changes)
                self._queue[-1].ticket = batch.ticket
            else:
                self._queue.append(batch)
            self._wake.notify()

    def alive(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        with self._wake:
            self._closing = True
            self._wake.notify()
        self._thread.join()

    def back_up(self, *, asked: bool = True) -> None:
        """On the writer thread only."""
        # One that fails is tried again later.
        self._backup_due, self._cards_due = self._clock() + BACKUP_AFTER_PLAY, inf
        try:
            self._disk.back_up(asked=asked)
        except (OSError, InputError) as error:
            self.backup_trouble = why_failed(error)
            raise
        self._backup_due, self.backup_trouble = inf, ""

    def _work(self) -> None:
        try:
            # An empty commit puts a new store in place, and shows at once if the disk is full.
            self._disk.commit(Changes())
            self._finish(Batch())
            while batch := self._next():
                self._write(batch)
                self._finish(batch)
                if self._clock() >= min(self._backup_due, self._cards_due):
                    self._back_up_quietly()
            if self._disk.warning:
                self._disk.commit(Changes())
            if self._backup_due < inf:
                self._back_up_quietly()
        finally:
            self._disk.close()

    def _next(self) -> Batch | None:
        """The next batch; an empty one when a timer is due; None at the end."""
        with self._wake:
            wait = min(self._backup_due, self._cards_due) - self._clock()
            if self._disk.warning:
                wait = min(wait, RETRY)
            self._wake.wait_for(lambda: self._queue or self._closing, None if wait == inf else wait)
            if self._queue:
                return self._queue.popleft()
            return None if self._closing else Batch()

    def _write(self, batch: Batch) -> None:
        for ticket, job in batch.jobs:
            self._run(ticket, job)
        if batch.changes or self._disk.warning:
            if self._before_commit:
                self._before_commit()
            if batch.undo is None:
                self._disk.commit(batch.changes)
            elif not self._disk.attempt(batch.changes):
                batch.failure = self._disk.warning or ""
        if batch.changes or any(job != self.back_up for _, job in batch.jobs):
            self._backup_due = min(self._backup_due, self._clock() + BACKUP_AFTER_PLAY)
        if any(kind == "tag" for kind, _ in batch.changes.live):
            self._cards_due = self._clock() + BACKUP_AFTER_CARDS

    def _back_up_quietly(self) -> None:
        try:
            self.back_up(asked=False)
        except (OSError, InputError) as error:
            if not self._disk.warning:
                log.warning("No backup was made: %s", error)
        self._finish(Batch())


def why_failed(error: Exception) -> Text:
    if isinstance(error, InputError):
        return error.message
    cause = getattr(error, "strerror", None) or str(error) or repr(error)
    return say("store-job-failed", cause=cause)
