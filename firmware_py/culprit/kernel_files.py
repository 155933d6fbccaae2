"""Reads what the kernel says of the machine, under /proc and /sys."""

from pathlib import Path

ROOT = Path("/")


def read_text(path: Path) -> str:
    """A small system file's text, or nothing where there is no such file."""
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
