"""The owner's large uploads, which reach the table in pieces: updates, voices and backups."""

import os
import tempfile
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path

from aiohttp import web

from culprit.api.backups import AddVoice, Restore, Upload
from culprit.api.machine import CheckUploadedUpdate, HasService
from culprit.api.protocol import LARGEST_UPLOAD, UPLOAD_PIECE
from culprit.api.stream import TableStream
from culprit.errors import InputError
from culprit.games.commands import Command, R
from culprit.games.seats import REMOTE
from culprit.text.message import say
from culprit.web import limits, work
from culprit.web.api import notes_response
from culprit.web.jobs import Worker


class Uploads:
    def __init__(self, table: TableStream, worker: Worker) -> None:
        self._table, self._worker = table, worker
        self._busy = False

    async def update(self, request: web.Request) -> web.Response:
        """It is only checked. Installing it takes someone at the table."""
        body = _body(request, LARGEST_UPLOAD)
        if not await self._call(HasService()):
            raise InputError(say("system-absent"))
        with self._alone():
            update = await self._call(CheckUploadedUpdate(await self._pass_on(body)))
        return notes_response(say("update-go-to-table", version=update.version))

    async def add_voice(self, request: web.Request) -> web.Response:
        body = _body(request, limits.BACKUP_BYTES)
        with self._alone():
            await self._call(AddVoice(await self._pass_on(body)))
        return notes_response(say("voices-added"))

    async def restore(self, request: web.Request) -> web.Response:
        """The whole file is checked first. Unless it is `sure`, it only says what would change."""
        body = _body(request, limits.BACKUP_BYTES)
        parts, replace = request.query.get("parts", "").split(","), "replace" in request.query
        with self._alone(), tempfile.TemporaryDirectory() as scratch:
            with (path := Path(scratch, "backup.zip")).open("wb") as file:
                async for piece in body:
                    file.write(piece)
            preview = await self._worker.run(work.preview_restore, path, parts, replace)
            if "sure" not in request.query:
                changes, differing = preview.changes, preview.differing
                notes = [*changes, *([say("restore-differing"), *differing] if differing else [])]
                return notes_response(
                    *notes or [say("web-no-change")], changes=len(changes), differing=len(differing)
                )
            upload = await self._pass_on(_pieces_of(path))
            restored = await self._call(Restore(upload, parts, replace))
        return notes_response(say("web-restored"), restored.warning, *restored.preview.changes)

    async def _call(self, command: Command[R]) -> R:
        return await self._table.call(command, REMOTE)

    async def _pass_on(self, pieces: AsyncIterable[bytes]) -> str:
        """Gives the id under which the table has them."""
        upload, piece = os.urandom(8).hex(), b""
        async for more in pieces:
            if len(piece := piece + more) >= UPLOAD_PIECE:
                await self._call(Upload(upload, piece))
                piece = b""
        await self._call(Upload(upload, piece))
        return upload

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """The table drops one upload when another begins."""
        if self._busy:
            raise web.HTTPTooManyRequests
        self._busy = True
        try:
            yield
        finally:
            self._busy = False


def _body(request: web.Request, most: int) -> AsyncIterable[bytes]:
    """A body of unstated length is refused too."""
    if (request.content_length or most + 1) > most:
        raise web.HTTPRequestEntityTooLarge(most, request.content_length or 0)
    return request.content.iter_chunked(UPLOAD_PIECE)


async def _pieces_of(path: Path) -> AsyncIterator[bytes]:
    with path.open("rb") as file:
        while piece := file.read(UPLOAD_PIECE):
            yield piece
