"""The checks that the self-test and `culprit doctor` share. They are quick and write nothing.

`root` is where /proc and /sys are looked for.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from culprit.doctor.finding import Finding
from culprit.kernel_files import ROOT, read_text
from culprit.text.message import Message, say

IDLE_GAMES = 10
LEAST_ROOM_MB = 50

# Bits of the firmware's answer to `vcgencmd get_throttled`.
_LOW_NOW = 1 << 0
_LOW_SINCE_BOOT = 1 << 16


def storage(folder: Path, root: Path = ROOT) -> Finding:
    """Whether what is written in `folder` will still be there tomorrow."""

    def fault(detail: Message, remedy: Message) -> Finding:
        return Finding("storage", False, detail, remedy)

    real = Path(os.path.realpath(folder))
    # The table makes its folder on first start, so a missing one is judged by its parent.
    place = next(p for p in (real, *real.parents) if os.path.lexists(p))
    try:
        disk = os.statvfs(place)
    except OSError:
        return fault(
            say("health-storage-unreadable", folder=str(folder)),
            say("upkeep-check-card"),
        )
    if disk.f_flag & os.ST_RDONLY:
        return fault(
            say("health-storage-read-only", folder=str(folder)),
            say("upkeep-check-card"),
        )
    if not place.is_dir() or not os.access(place, os.W_OK | os.X_OK):
        return fault(
            say("health-storage-forbidden", folder=str(folder)),
            say("health-storage-forbidden-remedy"),
        )
    if _file_system(place, root) in {"overlay", "tmpfs", "ramfs"}:
        return fault(
            say("health-storage-overlay", folder=str(folder)),
            say("health-storage-overlay-remedy"),
        )
    room = disk.f_bavail * disk.f_frsize // 10**6
    # Some file systems have no fixed number of files, and report 0 of 0.
    if room < LEAST_ROOM_MB or (disk.f_files and not disk.f_favail):
        return fault(
            say("health-storage-full", folder=str(folder)),
            say("health-storage-full-remedy"),
        )
    return Finding("storage", True, say("health-storage-free", room=room))


def _file_system(place: Path, root: Path) -> str:
    """The type of the deepest mount over `place`; of two on one spot, the later."""
    depth, kind = 0, ""
    for line in read_text(root / "proc/self/mounts").split("\n"):
        fields = line.split(" ")
        if len(fields) < 3:
            continue
        spot = Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), fields[1]))
        if place.is_relative_to(spot) and len(spot.parts) >= depth:
            depth, kind = len(spot.parts), fields[2]
    return kind


def undervoltage(root: Path = ROOT) -> Finding:
    """Whether the Pi's supply is sagging now, or has since boot. Starts one short process."""
    sensors = [
        sensor
        for sensor in root.glob("sys/class/hwmon/hwmon*")
        if read_text(sensor / "name") == "rpi_volt"
    ]
    # The Zeros report a sensor, but lack the circuit behind it.
    if not sensors or "Pi Zero" in read_text(root / "proc/device-tree/model"):
        return Finding("power", None, say("health-power-unknown"))
    remedy = say("health-power-remedy")
    # The kernel's alarm covers the last two seconds; only the firmware remembers longer.
    flags = _firmware_flags()
    if read_text(sensors[0] / "in0_lcrit_alarm") == "1" or (flags or 0) & _LOW_NOW:
        return Finding("power", False, say("health-power-low"), remedy)
    if flags is None:
        return Finding("power", True, say("health-power-good-now"))
    if flags & _LOW_SINCE_BOOT:
        return Finding("power", False, say("health-power-dipped"), remedy)
    return Finding("power", True, say("health-power-good"))


def _firmware_flags() -> int | None:
    import subprocess

    try:
        answer = subprocess.run(
            ["vcgencmd", "get_throttled"], stdin=subprocess.DEVNULL, capture_output=True, timeout=1
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.match(rb"throttled=0x([0-9a-fA-F]+)", answer)
    return int(found[1], 16) if found else None


def idle_buzzers(games_since_hit: object) -> Finding:
    """Flags the buzzers that nobody has hit for ten games, from the stored preference."""
    counts = games_since_hit if isinstance(games_since_hit, Mapping) else {}
    games = {str(seat): count for seat, count in counts.items() if isinstance(count, int)}
    if not games:
        return Finding("buzzer use", None, say("health-buzzers-uncounted"))
    idle = sorted(seat for seat, count in games.items() if count >= IDLE_GAMES)
    if not idle:
        return Finding("buzzer use", True, say("health-buzzers-used"))
    return Finding(
        "buzzer use",
        False,
        say("health-buzzers-idle", seats=", ".join(idle)),
        say("health-buzzers-idle-remedy"),
    )
