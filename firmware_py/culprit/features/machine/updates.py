"""Updating from a signed file: it is checked at once, and installed when the table confirms it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from culprit.api import machine as api
from culprit.api.machine import Updates
from culprit.errors import InputError
from culprit.features.attention import Attention
from culprit.features.backups import Backups
from culprit.features.machine.sticks import UsbSticks
from culprit.games.commands import Command
from culprit.games.seats import OWNER, Sender
from culprit.system.client import System
from culprit.system.protocol import Outcome, Update
from culprit.table.calls import Call, Gate, Task
from culprit.table.table import Table
from culprit.text.message import Text, say

_TOLD = "update_told"
_LOOK_SECONDS = 2.0
_LONGEST_TRIAL_SECONDS = 600.0  # twice what the root service allows


class Updater:
    def __init__(
        self,
        table: Table,
        system: System,
        sticks: UsbSticks,
        backups: Backups,
        attention: Attention,
    ) -> None:
        self._table, self._system, self._attention = table, system, attention
        self._sticks, self._backups = sticks, backups
        self._waiting: Update | None = None
        self._last: Outcome | None = None
        self.trial: Gate | None = None  # while the old version, and its data, may still come back
        self._look_at: float | None = None
        self._trial_ends = table.clock() + _LONGEST_TRIAL_SECONDS

    def gate(self, command: Command[Any], sender: Sender) -> Gate | None:
        if self.trial is None or isinstance(command, api.LookAtUpdate):
            return None
        if sender.role in ("guest", "seat", "remote"):
            raise InputError(say("update-holds"))
        return self.trial

    def tick(self, now: float) -> float | None:
        if self._look_at is not None and now >= self._look_at:
            self._look_at = None
            self._table.send(api.LookAtUpdate(), OWNER)
        return self._look_at

    @api.ShowUpdates.handler
    def updates(self, call: Call, query: api.ShowUpdates) -> Updates:
        return Updates(self._waiting, _worded(self._last))

    @api.LookAtUpdate.handler
    def look_at_update(self, call: Call, command: api.LookAtUpdate) -> Task[None]:
        with suppress(InputError):  # the service restarts as the trial ends
            self._last = yield from call.in_background(self._system.last_update)
        last, now = self._last, self._table.clock()
        if last and last.state == "trying" and now < self._trial_ends:
            self.trial, self._look_at = self.trial or Gate(), now + _LOOK_SECONDS
            return
        if self.trial:
            self.trial.done, self.trial = True, None
            call.wake()
        is_good = last is not None and last.state in ("trying", "installed")
        if last and call.store.preference(_TOLD) != [last.id, is_good]:
            call.store.set_preference(_TOLD, [last.id, is_good])
            self._attention.notices.append(_worded(last))
            if not is_good:
                self._attention.add("update", _worded(last), say("attention-report-remedy"))

    @api.CheckUpdate.handler
    def check_update(self, call: Call, command: api.CheckUpdate) -> Task[Update]:
        def check() -> Update:
            with self._sticks.mounted(command.file.stick) as folder:
                return self._system.check_update(folder / command.file.name)

        if command.file not in self._sticks.now.updates:
            raise InputError(say("stick-file-gone", file=command.file.name))
        return self._check(call, check)

    @api.CheckUploadedUpdate.handler
    def check_uploaded_update(self, call: Call, command: api.CheckUploadedUpdate) -> Task[Update]:
        path = self._backups.incoming(command.upload)

        def check() -> Update:
            try:
                return self._system.check_update(path)
            finally:
                path.unlink(missing_ok=True)

        return self._check(call, check)

    @api.DropUpdate.handler
    def drop_update(self, call: Call, command: api.DropUpdate) -> None:
        self._waiting = None

    @api.InstallUpdate.handler
    def install_update(self, call: Call, command: api.InstallUpdate) -> Task[None]:
        self._waiting = None
        yield call.store.ticket
        yield from call.in_background(lambda: self._system.install_update(command.digest))

    def _check(self, call: Call, check: Callable[[], Update]) -> Task[Update]:
        self._waiting = None
        self._waiting = update = yield from call.in_background(check)
        return update


def _worded(last: Outcome | None) -> Text:
    return (
        say(f"update-ended-{last.state}", version=last.version, previous=last.previous)
        if last
        else ""
    )
