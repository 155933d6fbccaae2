"""Backups, on the SD card and on a stick, and the files that an owner hands in."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from culprit.backup_parts import Preview
from culprit.games.commands import Command, Query
from culprit.text.message import Text

UploadId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{8,32}\Z")]


class Restoration(Struct, frozen=True):
    summary: str  # in English, for the command line
    preview: Preview
    replaced: str  # the path of the backup that undoes it
    warning: Text = ""


class StickFile(Struct, frozen=True):
    stick: str
    name: str
    table: str = ""  # this and the next are known only of a table's own copy
    made: float | None = None
    games: int = 0
    stickers: int = 0
    decks: int = 0


class OtherStick(Struct, frozen=True):
    """One that is plugged in, and that the owner has not adopted."""

    id: str
    label: Text


class Sticks(Struct, frozen=True):
    is_in: bool
    backups: tuple[StickFile, ...]
    updates: tuple[StickFile, ...]
    last_copy: float | None
    trouble: Text  # why the stick that is in has no copy
    own_is_in: bool
    others: tuple[OtherStick, ...]


class BackUp(Command[str]):
    """Gives the file's path."""

    audience = "owner"


class Upload(Command[None]):
    """One more piece of a backup, a voice or an update. The sandbox reads no client's files."""

    audience = "owner"
    upload: UploadId
    piece: bytes


class PreviewRestore(Command[Preview]):
    audience = "owner"
    upload: UploadId
    parts: Sequence[str] | None = None
    replace: bool = False


class Restore(Command[Restoration]):
    """Where a sticker or a deck differs, the table's own stays unless it is to `replace`."""

    audience = "owner"
    upload: UploadId
    parts: Sequence[str] | None = None
    replace: bool = False


class ShowSticks(Query[Sticks]):
    audience = "owner"


class FollowSticks(Command[None]):
    """Looks at a stick that has come or gone, and gives it the backup that it lacks."""


class CopyToStick(Command[None]):
    audience = "owner"


class AdoptStick(Command[None]):
    """It gets a copy now. Holding one is what makes a stick the table's own from then on."""

    stick: str


class FetchBackup(Command[str]):
    """Gives the upload, for `PreviewRestore` and `Restore`."""

    file: StickFile


class ListVoices(Query[list[str]]):
    """The languages that have an added voice."""

    audience = "owner"


class AddVoice(Command[None]):
    audience = "owner"
    upload: UploadId


class RemoveVoice(Command[None]):
    audience = "owner"
    language: str
