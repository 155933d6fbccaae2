"""Talking to the table from an asyncio program."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, cast

import msgspec

from culprit.api.protocol import (
    LONGEST_REQUEST,
    VERSION,
    Greeting,
    Reply,
    Request,
    address_in,
)
from culprit.api.replies import read_reply
from culprit.api.view import Update
from culprit.errors import InputError
from culprit.games.commands import Command, R
from culprit.games.seats import OWNER, Sender

_MOST_CALLS = 12


class TableGone(ConnectionError):
    pass


class _Line:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    def send(self, request: Request) -> None:
        self.writer.write(request.encode())

    async def read(self) -> bytes:
        try:
            text = await self.reader.readline()
        except OSError as error:
            raise TableGone from error
        if not text.endswith(b"\n"):
            raise TableGone
        return text


class TableStream:
    """A connection serves one request at a time, so calls share a few."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._idle: list[_Line] = []
        self._calls = asyncio.Semaphore(_MOST_CALLS)

    async def call(self, command: Command[R], sender: Sender = OWNER) -> R:
        return cast(R, (await self.reply_to(command, sender)).value)

    async def reply_to(
        self, command: Command[Any], sender: Sender = OWNER, at: float | None = None
    ) -> Reply:
        """Raises Refused or TableGone."""
        async with self._calls:
            while self._idle and self._idle[-1].reader.at_eof():
                self._idle.pop().writer.close()
            line = self._idle.pop() if self._idle else await self._connect()
            try:
                line.send(Request(command.tag, command.args, sender, at))
                reply = read_reply(await line.read(), command.reply_type())
            except InputError:
                self._idle.append(line)
                raise
            except BaseException:
                line.writer.close()
                raise
            self._idle.append(line)
            return reply

    async def watch(self, viewer: Sender) -> AsyncIterator[Update]:
        """Each view, with its events. Ends only by TableGone."""
        line = await self._connect()
        try:
            line.send(Request(sender=viewer, how="watch"))
            while True:
                yield read_reply(await line.read(), Update).value
        finally:
            line.writer.close()

    @asynccontextmanager
    async def sending_on_close(self, command: Command[None]) -> AsyncIterator[None]:
        """The table runs that command when this block ends, or this process dies."""
        line = await self._connect()
        try:
            line.send(Request(command.tag, command.args, how="on-close"))
            read_reply(await line.read(), None)
            yield
        finally:
            line.writer.close()

    async def _connect(self) -> _Line:
        try:
            with address_in(self._data) as address:
                line = _Line(*await asyncio.open_unix_connection(address, limit=LONGEST_REQUEST))
        except OSError as error:
            raise TableGone from error
        if msgspec.json.decode(await line.read(), type=Greeting).culprit != VERSION:
            line.writer.close()
            raise TableGone("the table speaks another version")
        return line
