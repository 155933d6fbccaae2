"""Takes the table's requests, each on a thread of its own."""

import logging
import os
import select
import socket
import struct
import threading
from contextlib import suppress

import msgspec

from culprit import durable
from culprit.errors import InputError
from culprit.system import changeover, clock, keyboard, protocol, sticks, updates, wifi
from culprit.system.host import Host
from culprit.system.protocol import LONGEST_REQUEST, PIN_FILE, AnyRequest, Reply
from culprit.text.message import say

log = logging.getLogger(__name__)

_IDLE_SECONDS = 60
_REQUEST_SECONDS = 10.0
_MOST_AT_ONCE = 16
_CREDENTIALS = struct.Struct("iII")  # process, user and group


class Service:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._radio, self._sticks, self._program = (threading.Lock() for _ in range(3))

    def serve(self, listener: socket.socket, stop: socket.socket) -> None:
        """Ends when idle for a while, or when `stop` can be read, but never in mid-request.

        systemd keeps the listener, and starts the service again for whoever waits there.
        While it has a network to be in, the service stays, and keeps it there.
        """
        busy: list[threading.Thread] = []
        while True:
            ready, _, _ = select.select([listener, stop], [], [], _IDLE_SECONDS)
            busy = [it for it in busy if it.is_alive()]
            if stop in ready or not (ready or busy or wifi.keep_trying(self._host)):
                break
            if not ready:
                continue
            line, _ = listener.accept()
            if len(busy) >= _MOST_AT_ONCE:
                line.close()
                continue
            busy.append(threading.Thread(target=self._answer, args=(line,)))
            busy[-1].start()
        for thread in busy:
            thread.join()

    def _answer(self, line: socket.socket) -> None:
        files: list[int] = []
        with line, suppress(OSError):
            line.settimeout(_REQUEST_SECONDS)
            try:
                first, files, _, _ = socket.recv_fds(line, 1, 1)
                with line.makefile("rb") as lines:
                    reply = self._reply(line, first + lines.readline(LONGEST_REQUEST), files)
            finally:
                for descriptor in files:
                    os.close(descriptor)
            line.sendall(msgspec.json.encode(reply) + b"\n")

    def _reply(self, line: socket.socket, text: bytes, files: list[int]) -> Reply:
        peer = line.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
        if _CREDENTIALS.unpack(peer)[1] != self._host.user:
            return Reply(refusal="only the table's user may ask")
        try:
            request = msgspec.json.decode(text, type=AnyRequest)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            return Reply(refusal=f"that is no request: {error}")
        try:
            return Reply(self._do(request, files))
        except InputError as error:
            return Reply(refusal=error.message)
        except Exception as error:
            log.exception("%s failed", type(request).__name__)
            return Reply(refusal=say("system-failed", cause=str(error)))

    def _do(self, request: AnyRequest, files: list[int]) -> object:
        host = self._host
        match request:
            case protocol.ShowWifi():
                return wifi.show(host)
            case protocol.SetCountry(code):
                with self._radio:
                    moved = wifi.set_country(host, code)
                keyboard.follow_country(host)  # before the reply, since a password is typed next
                return moved
            case protocol.Scan():
                with self._radio:
                    return wifi.scan(host)
            case protocol.Join(name, password):
                with self._radio:
                    return wifi.join(host, name, password)
            case protocol.MakeNetwork(name):
                with self._radio:
                    return wifi.make_network(host, name)
            case protocol.TurnWifiOff():
                with self._radio:
                    return wifi.turn_off(host)
            case protocol.ListSticks():
                with self._sticks:
                    return sticks.listed(host)
            case protocol.Mount(stick, writable):
                with self._sticks:
                    return sticks.mount(host, stick, writable)
            case protocol.Unmount(stick):
                with self._sticks:
                    sticks.unmount(host, stick)
            case protocol.CheckUpdate():
                if not files:
                    raise InputError("the update file must come with the request")
                with self._program:
                    return updates.check(host, files[0])
            case protocol.InstallUpdate(digest):
                with self._program:
                    updates.install(host, digest)
            case protocol.ShowLastUpdate():
                return changeover.last_outcome(host)
            case protocol.ShowClock():
                return clock.show(host)
            case protocol.SetClock(seconds):
                clock.set_time(host, seconds)
            case protocol.SetZone(zone):
                clock.set_zone(host, zone)
            case protocol.TakePinFile():
                return _take_pin_file(host)
            case protocol.Wipe(settings):
                with self._program:
                    changeover.begin_wipe(host, settings)
        return None


def _take_pin_file(host: Host) -> bool:
    """One that cannot be deleted does not count, or it would clear every later PIN too."""
    boot = host.boot_partition
    found = [it for it in boot.glob("*") if it.name.lower().partition(".")[0].strip() == PIN_FILE]
    for path in found:
        # Some phones and file managers can make only a folder.
        path.rmdir() if path.is_dir() else path.unlink()
    if found:
        durable.sync(boot)
        host.run("sync")
    return bool(found)
