"""The table with no window: the real clock, and the simulator's buzzers and cards."""

from culprit.api.playing import Resume
from culprit.games.seats import OWNER
from culprit.process.notify import Notifier
from culprit.sim.desktop_rig import DesktopRig
from culprit.table.table import Table


class Headless:
    def __init__(self, table: Table, desktop: DesktopRig, notifier: Notifier) -> None:
        self._table, self._desktop, self._notifier = table, desktop, notifier
        self._quitting = False
        table.send(Resume(), OWNER)

    def run(self) -> None:
        table = self._table
        self._notifier.ready()
        while not self._quitting:
            self._desktop.step()
            due, now = table.step(), table.clock()
            watchdog_due = self._notifier.feed(now, table.store.alive())
            # At least once a second, since a signal's handler cannot safely wake this thread.
            dues = (due, self._desktop.next_due, watchdog_due, now + 1.0)
            table.woken.wait(max(0.0, min(it for it in dues if it is not None) - now))

    def quit(self) -> None:
        self._quitting = True
