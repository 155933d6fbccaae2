"""Updating from a signed file: it is checked at once, and installed when the table confirms it."""

from collections.abc import Callable

from culprit.api import machine as api
from culprit.api.machine import Updates
from culprit.errors import InputError
from culprit.features.backups import Backups
from culprit.features.machine.sticks import UsbSticks
from culprit.system.client import System
from culprit.system.protocol import Outcome, Update
from culprit.table.calls import Call, Task
from culprit.text.message import Text, say

_TOLD = "update_told"


class Updater:
    def __init__(self, system: System, sticks: UsbSticks, backups: Backups) -> None:
        self._system, self._sticks, self._backups = system, sticks, backups
        self._waiting: Update | None = None
        self._last: Outcome | None = None

    @api.ShowUpdates.handler
    def updates(self, call: Call, query: api.ShowUpdates) -> Updates:
        return Updates(self._waiting, _worded(self._last))

    @api.LookAtUpdate.handler
    def look_at_update(self, call: Call, command: api.LookAtUpdate) -> Task[None]:
        store = call.store
        self._last = last = yield from call.in_background(self._system.last_update)
        if last is None:
            return
        told = [last.id, last.state in ("trying", "installed")]
        if store.preference(_TOLD) != told:
            store.set_preference(_TOLD, told)
            store.notices.append(_worded(last))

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
