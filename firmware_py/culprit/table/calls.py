"""Runs commands that must wait, for the disk or for their next slice, and gives their replies."""

import logging
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from culprit.api.protocol import Reply
from culprit.errors import InputError
from culprit.games.seats import Sender
from culprit.store.store import Store
from culprit.table.game_fault import GameFault
from culprit.text.fonts import font_warning
from culprit.text.message import Text, say

log = logging.getLogger(__name__)

R = TypeVar("R")
# Starts a piece of work that must not hold up the table's thread.
Spawn = Callable[[Callable[[], None]], object]


def in_a_thread(work: Callable[[], None]) -> None:
    threading.Thread(target=work, name="background", daemon=True).start()


class BackgroundJob(Generic[R]):
    """Work that waits on something slow. Not on the store's thread, where tokens would wait too."""

    def __init__(self, work: Callable[[], R], spawn: Spawn, wake: Callable[[], None]) -> None:
        self.done = False
        self._value: R | None = None
        self._error: Exception | None = None

        def run() -> None:
            try:
                self._value = work()
            except Exception as error:
                self._error = error
            self.done = True
            wake()

        spawn(run)

    def result(self) -> R:
        if self._error:
            raise self._error
        return cast(R, self._value)


class Gate:
    """Commands wait at it until it is `done`."""

    done = False


# A ticket of the store's, a job, a gate, or None to go on at the table's next step.
Wait = int | BackgroundJob[Any] | Gate | None
Task = Generator[Wait, None, R]

_FAILED = say("table-failed")


OnReply = Callable[[Reply], object]


@dataclass(frozen=True)
class Call:
    """Who sent a feature's command and when, and the ways in which its handler may wait."""

    sender: Sender
    now: float
    store: Store
    spawn: Spawn
    wake: Callable[[], None]
    notes: list[Text] = field(default_factory=list)  # for the reply

    def warn_of_fonts(self, *texts: str) -> None:
        """The texts are kept all the same: a font may be installed later."""
        if warning := font_warning(*texts):
            self.notes.append(warning)

    def in_background(self, work: Callable[[], R]) -> Task[R]:
        job = BackgroundJob(work, self.spawn, self.wake)
        yield job
        return job.result()

    def save(self, change: Callable[[], R]) -> Task[R]:
        """Make a change to the store that lasts, or is taken back and refused."""
        with self.store.attempt() as attempt:
            result = change()
        yield self.store.ticket
        if why := self.store.take_back_if_failed(attempt):
            raise InputError(say("table-not-saved", why=why))
        return result

    def wait_until_saved(self, ticket: int) -> Task[None]:
        """For a job that the store runs, such as writing a file."""
        yield ticket
        if failure := self.store.failure(ticket):
            raise InputError(say("table-not-saved", why=failure))


class RuledOut(InputError):
    """The game's rules refused it, and have said so to all."""


class Runner:
    def __init__(self) -> None:
        self._waiting: list[tuple[Wait, Task[Any], OnReply | None]] = []

    @property
    def has_slices(self) -> bool:
        return any(ticket is None for ticket, _, _ in self._waiting)

    def start(
        self, task: Task[Any], on_reply: OnReply | None, committed: Callable[[], int]
    ) -> None:
        """Run it until it ends, or has to wait."""
        try:
            while (ticket := next(task)) is not None and _is_over(ticket, committed()):
                pass
        except StopIteration as done:
            _tell(on_reply, Reply(True, value=done.value))
        except InputError as error:
            _tell(on_reply, Reply(False, error.message, said=isinstance(error, RuledOut)))
        except GameFault:
            _tell(on_reply, Reply(False, _FAILED))
            raise
        except Exception:
            log.exception("A command failed")
            _tell(on_reply, Reply(False, _FAILED))
        else:
            self._waiting.append((ticket, task, on_reply))

    def go_on(self, committed: Callable[[], int]) -> bool:
        """Give each task that can go on its turn, oldest first. True if a wait has ended."""
        reached = committed()
        ready = [it for it in self._waiting if it[0] is None or _is_over(it[0], reached)]
        before = self.has_slices
        for waiting in ready:
            self._waiting.remove(waiting)
            self.start(*waiting[1:], committed)
        return any(ticket is not None for ticket, _, _ in ready) or before != self.has_slices


def _is_over(wait: int | BackgroundJob[Any] | Gate, committed: int) -> bool:
    return wait <= committed if isinstance(wait, int) else wait.done


def _tell(on_reply: OnReply | None, reply: Reply) -> None:
    try:
        if on_reply:
            on_reply(reply)
    except Exception:
        log.exception("A front end failed to take its reply")
