"""Changes several files at once, so that a kill or a full disk leaves all old or all new.

The plan is written first, then each new file as a draft beside its place. Renaming the plan is the
moment at which the change counts. What follows needs no room, and may be done twice.
"""

import errno
import fcntl
import json
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from culprit import durable

_PLANNED, _DECIDED = ".change.planned", ".change.decided"


def change_files(
    data: Path, writes: Mapping[Path, Callable[[Path], object]], removals: Sequence[Path]
) -> None:
    """Each of the `writes` fills its draft. If this raises, nothing has changed.

    The caller holds the folder's lock. Once the change counts, whatever is left of it is for
    `complete_change`, which the caller must see succeed before it uses the files.
    """
    complete_change(data)
    places = {Path(os.path.realpath(path)): fill for path, fill in writes.items()}
    removals = [Path(os.path.realpath(it.parent), it.name) for it in removals]
    # A draft proves that its folder can be changed. A removal has no such trial before it counts.
    for path in filter(os.path.lexists, removals):
        if not os.access(path.parent, os.W_OK, effective_ids=True):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    plan = [[os.path.relpath(it, data.resolve()) for it in paths] for paths in (places, removals)]
    try:
        (data / _PLANNED).write_text(json.dumps(plan))
        durable.hand_over(data / _PLANNED)
        durable.sync(data / _PLANNED)
        for path, fill in places.items():
            durable.make_folder(path.parent)
            durable.start_draft(_draft(path), like=path)
            fill(_draft(path))
            durable.sync(_draft(path))
            durable.sync(path.parent)
        (data / _PLANNED).replace(data / _DECIDED)
    except BaseException:
        with suppress(OSError):
            complete_change(data)
        raise
    with suppress(OSError):
        complete_change(data)


def complete_change(data: Path) -> None:
    """Finishes a change that counts, or clears away one that does not. Hold the folder's lock."""
    if (data / _PLANNED).exists():
        with suppress(ValueError):  # a plan that is cut short has no drafts yet
            for path in _read(data, _PLANNED)[0]:
                _draft(path).unlink(missing_ok=True)
        (data / _PLANNED).unlink()
    if (data / _DECIDED).exists():
        durable.sync(data)
        places, removals = _read(data, _DECIDED)
        for path in removals:
            path.unlink(missing_ok=True)
        for path in places:
            with suppress(FileNotFoundError):
                _draft(path).replace(path)
        for folder in {path.parent for path in (*places, *removals)}:
            with suppress(FileNotFoundError):
                durable.sync(folder)
        (data / _DECIDED).unlink()
        durable.sync(data)


def finish_change(data: Path) -> None:
    """For a program that only reads. A table that holds the lock sees to it itself."""
    if any(os.path.lexists(data / name) for name in (_PLANNED, _DECIDED)):
        with suppress(OSError):
            lock = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                complete_change(data)
            finally:
                os.close(lock)


def _read(data: Path, name: str) -> list[list[Path]]:
    """Paths are relative, so that a folder which is copied or moved meanwhile finishes its own."""
    return [
        [data.resolve() / it for it in paths] for paths in json.loads((data / name).read_text())
    ]


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.next.draft")
