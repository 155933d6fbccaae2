"""What a process holds, as Linux reports it."""

import os
from pathlib import Path


def resident_mb(process: int | str = "self") -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def unshared_mb(process: int) -> float:
    """What it holds beside the libraries that another process has loaded too."""
    lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
    return sum(int(it.split()[1]) for it in lines if it.startswith("Private_")) * 1024 / 1e6


def descriptors() -> int:
    return len(list(Path("/proc/self/fd").iterdir()))


def peak_resident_mb() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
