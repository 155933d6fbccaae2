"""The date and the time zone. A Pi with no network has only its owner's word for them."""

import os
import struct
import time
from contextlib import suppress

from culprit.errors import InputError
from culprit.system.host import Failed, Host
from culprit.system.protocol import Clock
from culprit.text.message import say

_FIRST, _LAST = 1_704_067_200, 4_102_444_800  # 2024 and 2100
RTC_SET_TIME = 0x4024700A  # from linux/rtc.h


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
    with suppress(OSError):  # most Pis have no battery clock
        host.control("rtc0", RTC_SET_TIME, _as_rtc_time(seconds))
    with suppress(Failed):  # Bookworm's next boot starts from what this keeps
        host.run("fake-hwclock", "save", "force")
    with suppress(FileNotFoundError):  # the next boot starts from this file's date
        os.utime(host.root / "var/lib/systemd/timesync/clock", (seconds, seconds))
    host.run("sync")


def _as_rtc_time(seconds: int) -> bytes:
    """In UTC. hwclock would do this, but Trixie does not come with it."""
    year, month, day, hour, minute, second, weekday, yearday, _ = time.gmtime(seconds)
    days = (day, month - 1, year - 1900, (weekday + 1) % 7, yearday - 1)
    return struct.pack("9i", second, minute, hour, *days, 0)


def set_zone(host: Host, zone: str) -> None:
    if zone not in host.run("timedatectl", "list-timezones").split():
        raise InputError(say("system-clock-unknown-zone", zone=zone[:60]))
    host.run("timedatectl", "set-timezone", zone)
    host.run("sync")
