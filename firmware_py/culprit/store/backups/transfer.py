"""Backing up to a file of the owner's choice, and restoring from one."""

from collections.abc import Collection
from pathlib import Path

from culprit import progress
from culprit.backup_parts import Preview
from culprit.errors import InputError
from culprit.store import recovery
from culprit.store.backups import archive, restoring
from culprit.store.backups.archive import Archive
from culprit.store.backups.secrets import without_secrets
from culprit.store.history import Damaged
from culprit.store.rows import of_kind
from culprit.text.message import Message, Text


def back_up(
    path: Path, data: Path, settings: Path, *, with_secrets: bool = True
) -> tuple[Archive, Message | None]:
    """What was written, and a notice if the store is damaged. Works beside a running table."""
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file, such as {path / 'culprit.zip'}")
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}")
    if path.exists() and not (path.is_file() and (not path.stat().st_size or _is_backup(path))):
        raise InputError(f"{path} exists and is not a backup, so it is not overwritten")
    found = recovery.peek(data, history=True)
    gathered = archive.gather(found.contents, data, settings)
    # With the wrong folder or user, a good backup would give way to an empty one.
    if not (found.contents.commits or gathered.decks or gathered.settings):
        raise InputError(f"there is nothing to back up in {data}")
    archive.write(path, gathered if with_secrets else without_secrets(gathered))
    return gathered, found.notice


def preview(
    path: Path,
    data: Path,
    settings: Path,
    parts: Collection[str] | None = None,
    replace: bool = False,
    name: Text = "",
) -> Preview:
    """What a restore would change. Works beside a running table, but is too slow for its thread."""
    if parts is not None:
        restoring.check_parts(parts)
    with progress.share(0, 0.4):
        wanted = restoring.read(path, name)
    with progress.share(0.4, 1):
        own = archive.gather(recovery.peek(data, history=True).contents, data, settings)
    return restoring.preview(own, wanted, restoring.merge(own, wanted, parts, replace), parts)


def summary(held: Archive) -> str:
    plays = restoring.plays_in(held.contents)
    tags = len(of_kind(held.contents.live, "tag"))
    counts = ((tags, "sticker"), (len(held.decks), "deck"), (plays, "game"))
    settings = "no settings file" if held.settings is None else "the settings"
    return ", ".join(f"{n} {thing}{'s' * (n != 1)}" for n, thing in counts) + f" and {settings}"


def _is_backup(path: Path) -> bool:
    try:
        archive.read(path)
    except Damaged:
        return False
    return True
