"""The date and the time zone. A Pi with no network has only its owner's word for them."""

import os
import time
from contextlib import suppress

from culprit.errors import InputError
from culprit.system.host import Host
from culprit.system.protocol import Clock
from culprit.text.message import say

_FIRST, _LAST = 1_704_067_200, 4_102_444_800  # 2024 and 2100


def show(host: Host) -> Clock:
    told = dict(line.split("=", 1) for line in host.run("timedatectl", "show").splitlines())
    is_synchronised = told.get("NTPSynchronized") == "yes"
    return Clock(told.get("Timezone", "UTC"), is_synchronised, _agrees_with_battery(host))


def _agrees_with_battery(host: Host) -> bool:
    """A Pi 5 has a clock of its own even with no battery, but then that starts in 1970."""
    with suppress(OSError, ValueError):
        seconds = int((host.root / "sys/class/rtc/rtc0/since_epoch").read_text())
        return seconds >= _FIRST and abs(seconds - time.time()) < 120
    return False


def set_time(host: Host, seconds: int) -> None:
    if not _FIRST <= seconds < _LAST:
        raise InputError(say("system-clock-range"))
    # timedatectl would refuse, for as long as a network may set the clock.
    host.run("date", f"--set=@{seconds}")
    with suppress(FileNotFoundError):  # the next boot starts from this file's date
        os.utime(host.root / "var/lib/systemd/timesync/clock", (seconds, seconds))
    host.run("sync")


def set_zone(host: Host, zone: str) -> None:
    if zone not in host.run("timedatectl", "list-timezones").split():
        raise InputError(say("system-clock-unknown-zone", zone=zone[:60]))
    host.run("timedatectl", "set-timezone", zone)
    host.run("sync")
