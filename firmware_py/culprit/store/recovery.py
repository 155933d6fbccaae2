"""Finds the best of what the data folder holds. Nothing here writes."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from culprit.errors import InputError
from culprit.store import database, folder
from culprit.store.history import Damaged
from culprit.store.rows import FORMAT, Contents
from culprit.text.message import Message, say

if TYPE_CHECKING:
    from culprit.store.backups.archive import Archive

log = logging.getLogger(__name__)


class Found(Struct, frozen=True):
    """Unless `in_place`, the contents are whole and have yet to be written as the store."""

    contents: Contents
    in_place: bool = False
    damaged: bool = False
    notice: Message | None = None


def find(data: Path, *, history: bool = False, alone: bool = False) -> Found:
    """Raises OSError if the store is out of reach, and InputError if it is a newer version's."""
    # Before the store, so that a running table cannot get ahead of what is read.
    backed_up = max((backup.commits for backup in folder.backups(data)), default=0)
    commits = max(backed_up, folder.witnessed(data))
    path = database.locate(data)
    try:
        contents = database.read(path, history=history, alone=alone)
    except FileNotFoundError:
        if not commits:
            return Found(Contents())
        return _from_backup(data, commits, "it is gone")
    except Damaged as damage:
        return _from_backup(data, commits, str(damage))

    if contents.commits < backed_up:
        restored = last_good_backup(data)
        if restored and restored.commits > contents.commits:
            return _from_backup(data, commits, "it is older than its backup")
    notice = None
    if contents.commits < commits:
        notice = say("store-last-lost")
        contents.commits = commits
    return Found(contents, in_place=contents.format == FORMAT, notice=notice)


def peek(data: Path, *, history: bool = False) -> Found:
    """What the table has, or would start with, for a command that only reads."""
    try:
        found = find(data, history=history)
        # A table that started or stopped during the read can look like damage, but not twice.
        return find(data, history=history) if found.notice else found
    except OSError as error:
        # On a full disk the store's log can only be read with no table running.
        with suppress(OSError, InputError), ExitStack() as stack:
            stack.callback(os.close, folder.lock(data))
            return find(data, history=history, alone=True)
        raise InputError(f"{data / database.NAME} cannot be read: {error.strerror}") from error


def good_backups(data: Path) -> "Iterator[tuple[folder.Backup, Archive]]":
    """Newest first."""
    from culprit.store.backups import archive

    for backup in folder.backups(data):
        try:
            yield backup, archive.read(backup.path)
        except (Damaged, InputError, OSError) as error:
            log.info("Passing over %s: %s", backup.path, error)


def last_good_backup(data: Path) -> Contents | None:
    return next((held.contents for _, held in good_backups(data)), None)


def _from_backup(data: Path, commits: int, cause: str) -> Found:
    log.info("%s is damaged: %s", data / database.NAME, cause)
    if contents := last_good_backup(data):
        notice = say("store-from-backup")
    else:
        contents = Contents()
        notice = say("store-no-backup")
    contents.commits = max(commits, contents.commits)
    return Found(contents, damaged=True, notice=notice)
