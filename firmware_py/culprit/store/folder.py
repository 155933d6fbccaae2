"""The data folder: its lock, and the files around the store."""

import fcntl
import os
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from culprit import durable
from culprit.errors import InputError
from culprit.file_changes import change_files
from culprit.store import database
from culprit.store.rows import Contents

KEPT_ASIDE = 3
KEPT_ASKED, MOST_ASKED = 10, 20

_WITNESS = "store.count"


class Backup(NamedTuple):
    number: int  # counts the automatic ones
    asked: int  # counts those asked for since, and is 0 for an automatic one
    commits: int
    path: Path


def lock(data: Path) -> int:
    """A descriptor that holds the folder until it is closed, or the process dies."""
    # The folder itself is locked, since a lock file cannot be made on a read-only disk.
    descriptor = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        os.close(descriptor)
        if isinstance(error, BlockingIOError):
            raise InputError(
                f"Culprit is already running with the data in {data}. Close that copy first; "
                "on the Pi: sudo systemctl stop culprit"
            ) from None
        raise
    return descriptor


def witness(data: Path, commits: int) -> None:
    """Notes the last commit outside the store. SQLite drops a torn log's tail without a word."""
    text = b"%020d" % commits
    with suppress(OSError):
        # Overwritten in place and not synced: it may lag, but is never ahead.
        descriptor = os.open(data / _WITNESS, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o644)
        try:
            os.write(descriptor, b"%s %08x\n" % (text, zlib.crc32(text)))
        finally:
            os.close(descriptor)
        durable.hand_over(data / _WITNESS)


def witnessed(data: Path) -> int:
    try:
        text, crc = (data / _WITNESS).read_bytes().split()[:2]
        return int(text) if zlib.crc32(text) == int(crc, 16) else 0
    except (OSError, ValueError):
        return 0


def backups(data: Path) -> list[Backup]:
    """Newest first, by the number in the name: a file's date means nothing on a Pi."""
    found = []
    for path in data.glob("backups/*.zip"):
        if named := re.fullmatch(r"([0-9]{6,})-([0-9]{1,18})(?:-asked-([0-9]+))?", path.stem):
            found.append(Backup(int(named[1]), int(named[3] or 0), int(named[2]), path))
    return sorted(found, reverse=True)


def next_backup(data: Path, commits: int, *, asked: bool) -> Path:
    durable.make_folder(data / "backups")
    number, times = max((backup[:2] for backup in backups(data)), default=(0, 0))
    name = f"{number:06}-{commits}-asked-{times + 1}" if asked else f"{number + 1:06}-{commits}"
    return data / "backups" / f"{name}.zip"


def rotate_backups(data: Path) -> None:
    """Keeps the last four automatic ones, and the last two of every 8th, 64th and 512th.

    Asking pushes none of them out. Past its own limit, it replaces only the one asked for last.
    """
    found = backups(data)
    automatic = [backup for backup in found if not backup.asked]
    asked = [backup for backup in found if backup.asked]
    kept = automatic[:4]
    for step in (8, 64, 512):
        kept += [backup for backup in automatic if backup.number % step == 0][:2]
    kept += asked[:1] + asked[1 - MOST_ASKED :] if found[0].asked else asked[:KEPT_ASKED]
    for backup in set(found) - set(kept):
        backup.path.unlink(missing_ok=True)


def sweep(data: Path, settings: Path) -> None:
    """Removes the drafts that a power cut left."""
    for place in (
        data,
        settings,
        data / "decks",
        data / "backups",
        data / "replaced",
        data / "voices",
    ):
        durable.sweep_drafts(place)
        durable.sweep_drafts(durable.last_good(place / "any").parent)


def drop_uploads(data: Path) -> None:
    """At the start nobody is waiting for one, and a backup among them holds names."""
    for upload in data.glob("incoming/*"):
        with suppress(OSError):
            upload.unlink()


def numbered(folder: Path) -> list[Path]:
    """What has been put aside in a folder, oldest first."""
    return sorted(path for path in folder.glob("*") if re.match(r"[0-9]{6}(\.|$)", path.name))


def next_number(folder: Path) -> str:
    durable.make_folder(folder)
    return f"{max((int(path.name[:6]) for path in numbered(folder)), default=0) + 1:06}"


def install(
    data: Path,
    contents: Contents,
    *,
    damaged: bool,
    writes: Mapping[Path, Callable[[Path], object]] = {},
    removals: Sequence[Path] = (),
) -> None:
    """Puts a new store in place of the old, whose files are set aside if `damaged`.

    The other `writes` and `removals` happen with it, or not at all.
    """
    path = database.locate(data)
    if damaged and (old := [file for file in database.files(path) if file.exists()]):
        _set_aside(old, data / "damaged")
    # The old log must go too: beside the new store it would corrupt it.
    logs = database.files(path)[1:]
    store = {path: lambda draft: database.create(draft, contents)}
    change_files(data, {**store, **writes}, [*logs, *removals])


def _set_aside(files: list[Path], folder: Path) -> None:
    from shutil import move, rmtree

    place = folder / next_number(folder)
    durable.make_folder(place)
    for file in files:
        move(file, place / file.name)
    for old in numbered(folder)[:-KEPT_ASIDE]:
        rmtree(old, ignore_errors=True)
