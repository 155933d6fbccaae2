"""Runs a reader on a thread, and starts another if a read blocks."""

import threading
import time
from collections.abc import Callable

from culprit.devices.events import Clock, DeviceEvent, Post
from culprit.devices.faults import DeviceError
from culprit.devices.link import Reader, ReaderLink
from culprit.text.message import say

# Counted in checks and not in seconds, so that a process that was suspended blames nobody.
STUCK_CHECKS = 4
OPENING_CHECKS = 20  # the first opening imports packages, which is slow on a Pi
# Python cannot end a blocked thread. With this many left behind, wait for one to come back.
MOST_STUCK = 3
_SHORT_WAIT = 0.05


def _blocked() -> DeviceError:
    return DeviceError(say("device-blocked"), say("device-blocked-remedy"))


class _Worker(threading.Thread):
    def __init__(
        self, open_reader: Callable[[], Reader], clock: Clock, post: Post, before: "_Worker | None"
    ) -> None:
        super().__init__(name="reader", daemon=True)
        self._clock, self._post, self._before = clock, post, before
        self.link = ReaderLink(open_reader, clock, self._pass_on)
        self.dismissed = threading.Event()
        self.steps = 0
        if before:
            self.link.polling = before.link.polling
            self.link.pad.good_reads = before.link.pad.good_reads
            self.link.pad.watched = before.link.pad.watched
            self.link.health.problem = _blocked().problem

    def run(self) -> None:
        if self._before:
            # Here, because closing may block too. It frees the port, and may free the thread.
            self._before.link.close()
            self._before = None
        while not self.dismissed.is_set():
            due = self.link.step()
            self.steps += 1
            # Cheaper than waiting on the event, and a poll is never long in coming.
            if (wait := due - self._clock()) > _SHORT_WAIT:
                self.dismissed.wait(wait)
            elif wait > 0:
                time.sleep(wait)
        self.link.close()

    def _pass_on(self, event: DeviceEvent) -> None:
        if not self.dismissed.is_set():
            self._post(event)


class ReaderThread:
    def __init__(self, open_reader: Callable[[], Reader], clock: Clock, post: Post) -> None:
        self._open, self._clock, self._post = open_reader, clock, post
        self._stuck: list[_Worker] = []
        self._steps = self._checks = 0
        self._worker = _Worker(open_reader, clock, post, None)
        self._worker.start()

    @property
    def link(self) -> ReaderLink:
        return self._worker.link

    def alive(self) -> bool:
        """A reader that is blocked is a fault to play around, and no reason to restart."""
        return self._worker.is_alive() or self._worker.dismissed.is_set()

    def check(self) -> None:
        """Call four times a second."""
        worker = self._worker
        if not worker.dismissed.is_set():
            self._checks = self._checks + 1 if worker.steps == self._steps else 0
            self._steps = worker.steps
            if self._checks < (STUCK_CHECKS if worker.steps else OPENING_CHECKS):
                return
            self._give_up(worker)
        self._stuck = [each for each in self._stuck if each.is_alive()]
        if len(self._stuck) < MOST_STUCK:
            self._steps = self._checks = 0
            replacement = _Worker(self._open, self._clock, self._post, worker)
            replacement.start()
            self._worker = replacement

    def close(self) -> None:
        self._worker.dismissed.set()
        self._worker.join(timeout=0.5)

    def _give_up(self, worker: _Worker) -> None:
        # While it is still heard: its own thread is blocked, so this one may speak for it.
        worker.link.fail(_blocked())
        worker.dismissed.set()
        self._stuck.append(worker)
