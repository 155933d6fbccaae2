"""Writing files so that a power cut leaves the old one or the new one, whole."""

import errno
import fcntl
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LAST_GOOD = ".last-good"
_FILLER = b"\0 \t\r\n"


def make_folder(folder: Path) -> None:
    if folder.is_dir():
        return
    make_folder(folder.parent)
    folder.mkdir(exist_ok=True)
    hand_over(folder)
    sync(folder.parent)


def hand_over(path: Path) -> None:
    """A file made under sudo goes to its folder's owner, or the table could not use it."""
    if os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(OSError):  # a USB stick has no owners
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def start_draft(draft: Path, like: Path) -> None:
    draft.unlink(missing_ok=True)
    # Private, since settings and backups hold the PIN.
    draft.touch(0o600, exist_ok=False)
    hand_over(draft)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(like.stat().st_mode) | stat.S_IWUSR)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty draft, which takes the place of `path` if the block ends well."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        start_draft(draft, like=path)
        yield draft
        sync(draft)
        draft.replace(path)
        _sync_what_is_done(path.parent)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def remove(path: Path) -> None:
    path.unlink()
    _sync_what_is_done(path.parent)


def sweep_drafts(folder: Path) -> None:
    """Removes those that a kill or a power cut left. Each has its writer's process id."""
    for draft in folder.glob(".*.draft*"):
        writer = draft.name.rpartition(".draft")[0].rpartition(".")[2]
        with suppress(OSError, ValueError, OverflowError):
            try:
                os.kill(int(writer), 0)  # this only asks whether it still runs
            except ProcessLookupError:
                draft.unlink()


def _sync_what_is_done(folder: Path) -> None:
    """The change is there for all to read, so a full disk must not make it look refused."""
    try:
        sync(folder)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise


def write(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def last_good(path: Path) -> Path:
    """Where the copy is kept that stands in for a damaged file."""
    return path.parent / _LAST_GOOD / path.name


@contextmanager
def editing(folder: Path) -> Iterator[None]:
    """Makes other processes wait to change the folder's files and their last good copies."""
    # The folder itself may be the data folder, whose lock a running table holds.
    make_folder(folder / _LAST_GOOD)
    descriptor = os.open(folder / _LAST_GOOD, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def write_with_copy(path: Path, content: bytes, copy: bytes | None = None) -> None:
    """Writes a file and its last good copy, by default the same. Call it while `editing`."""
    is_written = False
    try:
        with replacing(last_good(path)) as draft:
            draft.write_bytes(content if copy is None else copy)
            sync(draft)
            # Beside the older copy, the file could pass for one that was cut short.
            with suppress(FileNotFoundError):
                if is_cut_from(content, last_good(path).read_bytes()):
                    remove(last_good(path))
            write(path, content)
            is_written = True
    except OSError:
        if not is_written:
            raise
        last_good(path).unlink(missing_ok=True)  # it is out of date


def is_blank(content: bytes) -> bool:
    """An editor and a power cut can leave a file so."""
    return not content.strip(_FILLER)


def is_cut_from(content: bytes, whole: bytes) -> bool:
    start, whole = content.rstrip(_FILLER), whole.rstrip(_FILLER)
    return start != whole and whole.startswith(start)
