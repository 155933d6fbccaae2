"""Backing up, and restoring into the running table."""

from collections.abc import Callable
from pathlib import Path

from culprit import durable
from culprit.api import backups as api
from culprit.api.backups import Restoration
from culprit.api.protocol import LARGEST_UPLOAD
from culprit.backup_parts import Preview
from culprit.errors import InputError
from culprit.features.cards import Stickers
from culprit.features.library import TableLibrary
from culprit.features.pin import PinLock
from culprit.features.settings import LiveSettings
from culprit.table.calls import Call, Task
from culprit.text.message import say


def make_way_for(incoming: Path) -> None:
    durable.make_folder(incoming.parent)
    for abandoned in set(incoming.parent.iterdir()) - {incoming}:
        abandoned.unlink()


class Backups:
    def __init__(
        self,
        data: Path | None,
        settings: LiveSettings,
        library: TableLibrary,
        lock: PinLock,
        stickers: Stickers,
    ) -> None:
        self._data, self._settings, self._library, self._lock = data, settings, library, lock
        self._stickers = stickers
        self.after_restore: list[Callable[[str], None]] = []  # each is told the upload

    @api.BackUp.handler
    def back_up(self, call: Call, command: api.BackUp) -> Task[str]:
        yield from call.wait_until_saved(call.store.backup_now())
        return str(call.store.last_backup)

    @api.Upload.handler
    def upload(self, call: Call, command: api.Upload) -> Task[None]:
        path = self.incoming(command.upload)

        def append() -> None:
            make_way_for(path)
            with path.open("ab") as file:
                if file.tell() + len(command.piece) > LARGEST_UPLOAD:
                    raise InputError(say("upkeep-too-large", mb=LARGEST_UPLOAD // 10**6))
                file.write(command.piece)

        return call.wait_until_saved(call.store.run(append))

    @api.PreviewRestore.handler
    def preview_restore(self, call: Call, command: api.PreviewRestore) -> Task[Preview]:
        return self._preview(call, command)

    def _preview(self, call: Call, command: api.PreviewRestore | api.Restore) -> Task[Preview]:
        from culprit.store.backups.restoring import UPLOADED
        from culprit.store.backups.transfer import preview

        path, settings = self.incoming(command.upload), self._settings.folder
        data = path.parent.parent

        def look() -> Preview:
            try:
                return preview(
                    path, data, settings or data, command.parts, command.replace, UPLOADED
                )
            except OSError as error:
                raise InputError(say("store-job-failed", cause=error.strerror or "")) from None

        yield call.store.ticket
        return (yield from call.in_background(look))

    @api.Restore.handler
    def restore(self, call: Call, command: api.Restore) -> Task[Restoration]:
        from culprit.store.backups.transfer import summary

        store, path = call.store, self.incoming(command.upload)
        if command.parts is None and call.sender.role == "remote":  # it could change the PIN
            raise InputError(say("about-at-the-table"))
        if call.sender.role == "remote" and not self._settings.now.owner.pin:
            preview = yield from self._preview(call, command)
            if preview.needs_pin:
                raise InputError(say("pin-cafe-first"))
        ticket = store.restore(path, command.parts, command.replace)
        # Not afterwards, when the owner may have left the menu.
        self._lock.stay_open_for(call)
        yield ticket
        restored = store.finish_restore()
        store.run(lambda: path.unlink(missing_ok=True))
        if restored is None:
            raise InputError(say("upkeep-not-restored", why=store.failure(ticket) or ""))
        self._library.forget()
        if restored.now.settings is not None:
            self._settings.adopt_file(restored.now.settings)
        yield store.ticket
        for follow in self.after_restore:
            follow(command.upload)
        return Restoration(
            summary(restored.now),
            restored.preview,
            str(restored.replaced),
            self._stickers.warning(),
        )

    def incoming(self, upload: str) -> Path:
        if self._data is None:
            raise InputError(say("store-keeps-nothing"))
        return self._data / "incoming" / f"{upload}.zip"
