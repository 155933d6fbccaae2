"""Talking to the table that runs on a data folder."""

import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Self, cast

import msgspec

from culprit.api.backups import Upload
from culprit.api.protocol import (
    UPLOAD_PIECE,
    VERSION,
    Greeting,
    Reply,
    Request,
    address_in,
    new_socket,
)
from culprit.api.replies import read_reply
from culprit.errors import InputError
from culprit.games.commands import Command, R
from culprit.games.seats import OWNER, Sender
from culprit.text.message import Text

_PATIENCE_SECONDS = 120.0


class NoTable(InputError):
    pass


class TableStopped(InputError):
    pass


class Caller(ABC):
    """Whatever takes commands to a table, and waits for the replies."""

    def __init__(self) -> None:
        self.notes: tuple[Text, ...] = ()  # of the last reply

    @abstractmethod
    def reply_to(self, command: Command[Any], sender: Sender) -> Reply:
        """Raises Refused."""

    def call(self, command: Command[R], sender: Sender = OWNER) -> R:
        reply = self.reply_to(command, sender)
        self.notes = reply.notes
        return cast(R, reply.value)

    def upload(self, path: Path) -> str:
        """Hand the table a file. Gives the id by which it knows it."""
        upload = os.urandom(8).hex()
        with path.open("rb") as file:
            while piece := file.read(UPLOAD_PIECE):
                self.call(Upload(upload, piece))
        return upload


class Client(Caller):
    def __init__(self, data: Path) -> None:
        super().__init__()
        self._socket = new_socket()
        self._socket.settimeout(_PATIENCE_SECONDS)
        self._lines = self._socket.makefile("rb")
        try:
            self._connect(data)
        except BaseException:
            self.close()
            raise

    def reply_to(self, command: Command[Any], sender: Sender) -> Reply:
        self._socket.sendall(Request(command.tag, command.args, sender).encode())
        return read_reply(self.read_line(), command.reply_type())

    def send_on_close(self, command: Command[None]) -> None:
        """The table runs it when this connection ends, also if this process dies."""
        self._socket.sendall(Request(command.tag, command.args, how="on-close").encode())
        read_reply(self.read_line(), None)

    def read_line(self) -> bytes:
        try:
            line = self._lines.readline()
        except TimeoutError:
            raise TableStopped("the table does not answer") from None
        if not line.endswith(b"\n"):
            raise TableStopped("the table has stopped, or has too many clients")
        return line

    def close(self) -> None:
        self._lines.close()
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _connect(self, data: Path) -> None:
        try:
            with address_in(data) as address:
                self._socket.connect(address)
        except (FileNotFoundError, NotADirectoryError, ConnectionRefusedError):
            raise NoTable(f"no table is running on {data}; start one with `culprit run`") from None
        except PermissionError:
            raise InputError(
                f"only the table's own user and group may reach it, in {data}"
            ) from None
        version = msgspec.json.decode(self.read_line(), type=Greeting).culprit
        if version != VERSION:
            raise InputError(f"the running table speaks version {version}; restart it")


def running_table(data: Path) -> Client | None:
    try:
        return Client(data)
    except NoTable:
        return None
