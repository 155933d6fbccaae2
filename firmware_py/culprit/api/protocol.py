"""What passes over the socket: one JSON object a line."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct, field

from culprit.errors import InputError
from culprit.games.seats import OWNER, Sender
from culprit.text.message import Text

VERSION = 2
NAME = "table.sock"
LONGEST_REQUEST = 4_000_000
LONGEST_LAG = 0.4  # seconds for which a phone's buzz is waited for, and can be dated back
LARGEST_UPLOAD = 200_000_000
UPLOAD_PIECE = 500_000
_LONGEST_ADDRESS = 100


class Greeting(Struct, frozen=True):
    culprit: int


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    command: str = ""
    args: tuple[Any, ...] = ()
    sender: Sender = field(default=OWNER, name="as")
    at: float | None = None  # when it was meant, on the monotonic clock, if that was before now
    # "on-close" keeps the command until the connection ends. "watch" asks for views, and has none.
    how: Literal["now", "on-close", "watch"] = "now"

    def encode(self) -> bytes:
        line = msgspec.json.encode(self)
        if len(line) >= LONGEST_REQUEST:
            raise InputError(f"the table takes {LONGEST_REQUEST:,} bytes at most at a time")
        return line + b"\n"


class Reply(Struct, frozen=True):
    ok: bool
    message: Text = ""  # why not
    value: Any = None
    said: bool = False  # the refusal is an event too, which every viewer has heard
    notes: tuple[Text, ...] = ()  # it was done, but the sender should know this


class Refused(InputError):
    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.message)
        self.said = reply.said


def new_socket() -> socket.socket:
    return socket.socket(socket.AF_UNIX, socket.SOCK_STREAM)


@contextmanager
def address_in(folder: Path) -> Iterator[str]:
    """A socket's address is short, so Linux reaches a deep folder through a descriptor."""
    if len(os.fsencode(folder / NAME)) <= _LONGEST_ADDRESS:
        yield str(folder / NAME)
        return
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield f"/proc/self/fd/{descriptor}/{NAME}"
    finally:
        os.close(descriptor)
