"""The local socket. Each client has a thread that does all its waiting, so the game does none."""

import logging
import math
import socket
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Self

import msgspec

from culprit.api.protocol import (
    LONGEST_REQUEST,
    NAME,
    VERSION,
    Greeting,
    Reply,
    Request,
    address_in,
    new_socket,
)
from culprit.errors import InputError
from culprit.games.commands import Command
from culprit.games.seats import Sender
from culprit.rate_limit import RateLimit
from culprit.table.feed import Feed
from culprit.table.table import Table

log = logging.getLogger(__name__)

MOST_CLIENTS = 32
_SEND_SECONDS = 10.0
_KEEP_ALIVE_SECONDS = 10.0


class Server:
    def __init__(self, table: Table, data: Path) -> None:
        """The table's store holds the folder's lock, so a socket found there is a dead one."""
        self._table, self._path = table, data / NAME
        self._clients: set[socket.socket] = set()
        self._turns = RateLimit(500, burst=50)  # of the table's thread, for all clients together
        self._listener = new_socket()
        try:
            self._path.unlink(missing_ok=True)
            with address_in(data) as address:
                self._listener.bind(address)
            self._path.chmod(0o660)  # before it listens
            self._listener.listen()
        except OSError as error:
            log.warning("Commands cannot reach this table: %s: %s", self._path, error)
        else:
            threading.Thread(target=self._accept, name="socket", daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(OSError):
            self._path.unlink()
        for line in (self._listener, *self._clients):
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        while self._path.exists():
            try:
                line, _ = self._listener.accept()
            except OSError:  # closed, or out of descriptors for now
                time.sleep(_SEND_SECONDS / 100)
                continue
            self._wait_for_turn()
            if len(self._clients) >= MOST_CLIENTS:
                line.close()
            else:
                self._clients.add(line)
                threading.Thread(target=self._serve, args=(line,), daemon=True).start()

    def _serve(self, line: socket.socket) -> None:
        on_close: list[tuple[Command[Any], Sender]] = []
        with suppress(OSError), line, line.makefile("rb") as requests:
            _write(line, Greeting(VERSION))
            while (text := requests.readline(LONGEST_REQUEST)).endswith(b"\n"):
                self._wait_for_turn()
                try:
                    request = msgspec.json.decode(text, type=Request)
                    if request.how == "watch":
                        self._stream(line, request.sender)
                    command = self._table.handlers.read(request.command, request.args)
                except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                    _write(line, Reply(False, f"that is no request: {error}"))
                except InputError as error:
                    _write(line, Reply(False, error.message))
                else:
                    if request.how == "on-close":
                        on_close = [(command, request.sender)]
                        _write(line, Reply(True))
                    else:
                        _write(line, self._call(command, request.sender, request.at))
            if len(text) >= LONGEST_REQUEST:
                _write(line, Reply(False, f"a request may be {LONGEST_REQUEST:,} bytes at most"))
        self._clients.discard(line)
        for command, sender in on_close:  # ahead of any press that still waits for a slow phone
            self._table.send(command, sender, at=-math.inf)

    def _call(self, command: Command[Any], sender: Sender, at: float | None) -> Reply:
        replies: SimpleQueue[Reply] = SimpleQueue()
        self._table.send(command, sender, replies.put, at)
        return replies.get()

    def _stream(self, line: socket.socket, viewer: Sender) -> None:
        """Until the client goes."""
        feed = Feed(self._table, viewer)
        stop = self._table.watch(feed.note)
        try:
            while True:
                _write(line, Reply(True, value=feed.next_update(_KEEP_ALIVE_SECONDS)))
        finally:
            stop()

    def _wait_for_turn(self) -> None:
        if wait := self._turns.book_turn():
            time.sleep(wait)


def _write(line: socket.socket, value: object) -> None:
    line.settimeout(_SEND_SECONDS)
    line.sendall(msgspec.json.encode(value) + b"\n")
    line.settimeout(None)
