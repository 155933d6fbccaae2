"""Tells systemd how the table is doing, in the datagrams of sd_notify(3)."""

import os
import socket
from collections.abc import Mapping
from typing import Self

# systemd advises half the time-out. A quarter lets a slow frame and a lost datagram both pass.
_FEEDS_PER_TIMEOUT = 4
_RETRY_SECONDS = 1.0
# systemd drops a datagram over 4,096 bytes, and a character takes up to four.
_STATUS_CHARACTERS = 500


class Notifier:
    """No method blocks or raises. Without an address, none does anything."""

    def __init__(self, address: str | None = None, timeout: float | None = None) -> None:
        self._address = address
        self._period = timeout / _FEEDS_PER_TIMEOUT if timeout else None
        self._due: float | None = None
        self._unsent: dict[str, str] = {}

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        address = environment.get("NOTIFY_SOCKET", "")
        if not address.startswith(("/", "@")):
            return cls()
        if address.startswith("@"):
            address = "\0" + address[1:]
        return cls(address, _watchdog_seconds(environment))

    def ready(self) -> None:
        self._say("READY", "1")

    def status(self, text: str) -> None:
        """One line for `systemctl status`. A line break in it would start another message."""
        self._say("STATUS", " ".join(text.replace("\0", " ").split())[:_STATUS_CHARACTERS])

    def stopping(self) -> None:
        self._say("STOPPING", "1")

    def feed(self, now: float, healthy: bool) -> float | None:
        """Feed the watchdog if that is due and all is well. Returns when to call again."""
        self._flush()
        if self._period is None:
            return now + _RETRY_SECONDS if self._unsent else None
        if self._due is None or now >= self._due:
            fed = healthy and self._send("WATCHDOG=1")
            self._due = now + (self._period if fed else min(self._period, _RETRY_SECONDS))
        return min(self._due, now + _RETRY_SECONDS) if self._unsent else self._due

    def _say(self, key: str, value: str) -> None:
        if self._address is not None:
            self._unsent[key] = value
            self._flush()

    def _flush(self) -> None:
        # systemd's queue can be full at boot, and a lost READY would get the table restarted.
        lines = "\n".join(f"{key}={value}" for key, value in self._unsent.items())
        if lines and self._send(lines):
            self._unsent.clear()

    def _send(self, message: str) -> bool:
        if self._address is None:
            return False
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.setblocking(False)
                line.sendto(message.encode(errors="replace"), self._address)
        except OSError:
            return False
        return True


def _watchdog_seconds(environment: Mapping[str, str]) -> float | None:
    """The watchdog's time-out, unless it was meant for a parent of this process."""
    if environment.get("WATCHDOG_PID", str(os.getpid())) != str(os.getpid()):
        return None
    microseconds = environment.get("WATCHDOG_USEC", "")
    return int(microseconds) / 1e6 if microseconds.isdecimal() else None
