"""Backups on a USB stick. Only this table's own copies, in its own folder, are ever changed."""

import errno
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from culprit import durable
from culprit.errors import InputError
from culprit.store.backups import archive
from culprit.store.backups.archive import Archive, Glance, Label
from culprit.store.backups.erasing import without_guests
from culprit.store.backups.secrets import without_secrets
from culprit.store.history import Damaged
from culprit.text.message import Message, say

FOLDER = "Culprit backups"
KEPT = 10

_MOST_LOOKED_AT = 200
_UNAPPROVED_NAMES = ("preference", "teams_waiting")  # which guests have typed
_COPY = r"culprit-([0-9]{6,9})\.zip"


def copy_to(stick: Path, backup: Path, table_id: str, label: Label, *, asked: bool) -> bool:
    """Copies a backup, less its secrets and a café's guests, who could not be forgotten there.

    Unless `asked`, it makes no copy if the stick has the same.
    """
    try:
        held = without_guests(without_secrets(archive.read(backup)), lambda *_: True)
        live = {at: row for at, row in held.contents.live.items() if at != _UNAPPROVED_NAMES}
        held = replace(held, contents=replace(held.contents, live=live), label=label)
    except Damaged as damage:
        raise InputError(say("store-not-restored", cause=damage.message)) from None
    except OSError as error:
        raise InputError(say("store-job-failed", cause=error.strerror or "")) from None
    try:
        folder = _own_folder(stick, table_id)
        copies = _own_copies(folder)
        with suppress(Damaged, InputError):
            if copies and not asked and archive.are_alike(archive.read(copies[-1]), held):
                return False
        numbers = (re.fullmatch(_COPY, path.name) for path in folder.iterdir())
        number = max((int(found[1]) for found in numbers if found), default=0) + 1
        _write(folder / f"culprit-{number:06}.zip", held, spare=copies[:-1])
        for old in _own_copies(folder)[:-KEPT]:
            old.unlink()
    except OSError as error:
        raise InputError(_trouble(error)) from None
    return True


def has_copy_of(stick: Path, table_id: str) -> bool:
    with suppress(OSError):
        own = stick / FOLDER / table_id[:8]
        return own.resolve().is_relative_to(stick.resolve()) and bool(_own_copies(own))
    return False


def write_file(stick: Path, table_id: str, name: str, content: bytes) -> str:
    """Beside this table's copies. Gives their folder's name."""
    try:
        path = _own_folder(stick, table_id) / name
        if path.is_symlink():  # it could lead off the stick
            path.unlink()
        durable.write(path, content)
    except OSError as error:
        raise InputError(_trouble(error)) from None
    return str(path.parent.relative_to(stick))


def backups_on(stick: Path) -> list[tuple[str, Glance]]:
    """Each table's copies, newest first, and then any backup that was put there by hand."""
    tables: dict[Path, list[tuple[str, Glance]]] = {}
    with suppress(OSError):
        copies = sorted(stick.glob(f"{FOLDER}/*/*.zip"), reverse=True)[:_MOST_LOOKED_AT]
        for path in [*copies, *sorted(stick.glob("*.[zZ][iI][pP]"))[:_MOST_LOOKED_AT]]:
            name = str(path.relative_to(stick))
            with suppress(Damaged):
                if name.isprintable() and _is_plain_file(path, stick):
                    glance = archive.glance(path)
                    tables.setdefault(path.parent, []).append((name, glance))
    # Within one table the number decides, since a Pi's clock may have been wrong.
    latest = sorted(tables.values(), key=lambda found: -(found[0][1].label or Label("", 0)).made)
    return [backup for found in latest for backup in found]


def fetch(stick: Path, name: str, to: Path, largest: int) -> None:
    """Takes a file off the stick, which may then be pulled out."""
    from shutil import copyfile

    try:
        if not _is_plain_file(stick / name, stick):
            raise InputError(say("stick-file-gone", file=Path(name).name))
        if (stick / name).stat().st_size > largest:
            raise InputError(say("upkeep-too-large", mb=largest // 10**6))
        copyfile(stick / name, to)
    except OSError as error:
        cause = error.strerror or ""
        raise InputError(say("stick-unreadable", file=Path(name).name, cause=cause)) from None


def _is_plain_file(path: Path, stick: Path) -> bool:
    """A link could lead off the stick, and a pipe would never end."""
    return path.is_file() and path.resolve().is_relative_to(stick.resolve())


def _own_folder(stick: Path, table_id: str) -> Path:
    own = stick / FOLDER / table_id[:8]
    for folder in (own.parent, own):
        if folder.is_symlink():
            raise FileExistsError(errno.EEXIST, "")
        if not folder.is_dir():
            folder.mkdir()
            durable.sync(folder.parent)
    for draft in own.glob(".*.*.draft"):  # left when the stick was pulled
        draft.unlink()
    return own


def _own_copies(folder: Path) -> list[Path]:
    """Oldest first."""
    found = []
    for path in sorted(folder.iterdir()):
        with suppress(Damaged):
            named = re.fullmatch(_COPY, path.name) and _is_plain_file(path, folder)
            if named and archive.read_label(path):
                found.append(path)
    return found


def _write(path: Path, held: Archive, spare: list[Path]) -> None:
    """On a full stick the `spare` copies make room, oldest first."""
    while True:
        try:
            return archive.write(path, held)
        except OSError as error:
            if error.errno != errno.ENOSPC or not spare:
                raise
            spare.pop(0).unlink()


def _trouble(error: OSError) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return say("stick-full")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return say("stick-read-only")
    if error.errno == errno.EEXIST:
        return say("stick-name-taken", name=FOLDER)
    return say("stick-failed")
