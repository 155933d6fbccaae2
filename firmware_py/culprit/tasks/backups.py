"""Backing up, and restoring into the running table."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from culprit import durable
from culprit.errors import InputError
from culprit.games.commands import command
from culprit.games.seats import SCREEN
from culprit.settings import file as settings_file
from culprit.table.calls import Task
from culprit.table.table import Call
from culprit.tasks.answers import Restoration
from culprit.tasks.library import TableLibrary
from culprit.text.message import Message, say
from culprit.wire.protocol import LARGEST_UPLOAD

UploadId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{8,32}\Z")]


def make_way_for(incoming: Path) -> None:
    durable.make_folder(incoming.parent)
    for abandoned in set(incoming.parent.iterdir()) - {incoming}:
        abandoned.unlink()


class BackupTasks:
    def __init__(self, data: Path | None, settings: Path | None, library: TableLibrary) -> None:
        self._data, self._settings, self._library = data, settings, library

    @command("back-up", "owner")
    def back_up(self, call: Call) -> Task:
        """Gives the file's path."""
        yield from call.kept(call.table.store.backup_now())
        return str(call.table.store.last_backup)

    @command("upload", "owner")
    def upload(self, call: Call, upload: UploadId, piece: bytes) -> Task:
        """One more piece of a backup or an update. The sandbox cannot read a client's files."""
        path = self.incoming(upload)

        def append() -> None:
            make_way_for(path)
            with path.open("ab") as file:
                if file.tell() + len(piece) > LARGEST_UPLOAD:
                    raise InputError(say("upkeep-too-large", mb=LARGEST_UPLOAD // 10**6))
                file.write(piece)

        return call.kept(call.table.store.run(append))

    @command("preview-restore", "owner")
    def preview_restore(self, call: Call, upload: UploadId, parts: list[str] | None = None) -> Task:
        """What `restore` would change, a sentence for each thing."""
        from culprit.store.backups.restoring import UPLOADED
        from culprit.store.backups.transfer import preview

        path, settings = self.incoming(upload), self._settings
        data = path.parent.parent

        def look() -> list[Message]:
            try:
                return preview(path, data, settings or data, parts, UPLOADED)
            except OSError as error:
                raise InputError(say("store-job-failed", cause=error.strerror or "")) from None

        yield call.table.store.ticket
        return (yield from call.in_background(look))

    @command("restore", "owner")
    def restore(self, call: Call, upload: UploadId, parts: list[str] | None = None) -> Task:
        from culprit.store.backups.transfer import summary

        store, path = call.table.store, self.incoming(upload)
        ticket = store.restore(path, parts)
        # The backup may bring a PIN. Not afterwards, when the owner may have left the menu.
        call.table.pin.unlocked |= call.sender == SCREEN
        yield ticket
        restored = store.finish_restore()
        store.run(lambda: path.unlink(missing_ok=True))
        if restored is None:
            raise InputError(say("upkeep-not-restored", why=store.failure(ticket) or ""))
        self._library.forget()
        if self._settings:
            call.table.adopt(settings_file.load(self._settings).settings)
        yield store.ticket
        return Restoration(summary(restored.now), tuple(restored.changes), str(restored.replaced))

    def incoming(self, upload: str) -> Path:
        if self._data is None:
            raise InputError(say("store-keeps-nothing"))
        return self._data / "incoming" / f"{upload}.zip"
