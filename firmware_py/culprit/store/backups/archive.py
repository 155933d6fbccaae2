"""A backup file: a zip of the store's rows, the settings file and the owner's decks."""

import json
import logging
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from culprit import durable
from culprit.settings import file as settings_file
from culprit.store import deck_copies
from culprit.store.history import TABLES, Damaged, Part, PartName
from culprit.store.rows import FORMAT, Contents, Rows, check_format
from culprit.text.message import Text, say

log = logging.getLogger(__name__)

LARGEST = 64_000_000  # unpacked, without the history
LARGEST_HISTORY = 500_000_000  # packed

_LARGEST_MANIFEST = 1_000_000
_LONGEST_LABEL = 100
_MOST_ROWS, _LONGEST_ROW = 200_000, 4_000_000
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError)
_MANIFEST, _ROWS, _HISTORY = "culprit.json", "store.jsonl", "history/"
_NO_GAMES = ("result", "old result", "day")  # among format 1's counts


class Label(Struct, frozen=True):
    """What tells one copy on a stick from another, without unpacking it."""

    table: Annotated[str, Meta(max_length=_LONGEST_LABEL)]
    made: Annotated[float, Meta(ge=0, le=10**11)]


@dataclass(frozen=True)
class Archive:
    contents: Contents
    settings: bytes | None
    decks: dict[str, bytes]  # by file name
    label: Label | None = None  # only a copy that has been stripped of its secrets has one


class Glance(NamedTuple):
    """What a list of backups shows of one."""

    label: Label | None
    games: int
    stickers: int
    decks: int


def gather(contents: Contents, data: Path, settings: Path, *, whole: bool = True) -> Archive:
    """A damaged file's last good copy stands in for it.

    Unless the backup must be `whole`, a file that cannot be read is logged and left out.
    """

    def fetch(read: Callable[[Path], bytes | None], path: Path) -> bytes | None:
        try:
            return read(path)
        except FileNotFoundError:
            return None
        except OSError as error:
            if whole:
                raise
            log.warning("The backup leaves out %s: %s", error.filename, error.strerror)
            return None

    paths = deck_copies.deck_files(data)
    found = {path.name: fetch(deck_copies.good_content, path) for path in paths}
    decks = {name: deck for name, deck in found.items() if deck is not None}
    return Archive(contents, fetch(settings_file.good_content, settings), decks)


def write(path: Path, archive: Archive) -> None:
    with durable.replacing(path) as draft:
        fill(draft, archive)


def fill(draft: Path, archive: Archive) -> None:
    contents = archive.contents
    files = {f"decks/{name}": content for name, content in archive.decks.items()}
    if archive.settings is not None:
        files[settings_file.NAME] = archive.settings
    parts = sorted(contents.history.items())
    manifest = {
        "format": FORMAT,
        "commits": contents.commits,
        "files": list(files),
        "history": [[*name, part.checksum] for name, part in parts],
    }
    if archive.label:
        manifest["label"] = msgspec.to_builtins(archive.label)
    files[_MANIFEST] = json.dumps(manifest).encode()
    with zipfile.ZipFile(draft, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(_member(name), content)
        # Row by row: zlib lets the table's thread run at each call.
        with zipped.open(_member(_ROWS), "w") as member:
            for place, value in contents.live.items():
                member.write(json.dumps(["live", *place, value]).encode() + b"\n")
        for part_name, part in parts:
            zipped.writestr(_member(_part_file(part_name)), part.packed, zipfile.ZIP_STORED)


def read(path: Path, name: Text = "") -> Archive:
    """The whole backup, checked and in today's format."""
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as zipped:
                return _unpack(zipped, name or str(path))
        except _UNREADABLE as error:
            raise Damaged(say("damage-no-zip")) from error
        except (KeyError, ValueError, TypeError, OverflowError) as error:
            raise Damaged(say("damage-part")) from error


def read_label(path: Path) -> Label | None:
    """Quick, since it checks nothing else. Raises Damaged for a file that is no backup."""
    try:
        with zipfile.ZipFile(path) as zipped:
            return _label(_manifest(zipped, _top(zipped)))
    except (*_UNREADABLE, KeyError, ValueError, TypeError, AttributeError) as error:
        raise Damaged(say("damage-foreign")) from error


def glance(path: Path) -> Glance:
    """It leaves the history unread. Raises Damaged for a file that is no backup."""
    try:
        with zipfile.ZipFile(path) as zipped:
            manifest, games, stickers = _manifest(zipped, top := _top(zipped)), 0, 0
            for table, kind, key, value in _rows(zipped, top):
                stickers += kind == "tag"
                if table == "live" and (kind, key) in (("results", "totals"), ("count", "results")):
                    counts = msgspec.json.decode(value, type=dict[str, int])
                    games = sum(n for game, n in counts.items() if game not in _NO_GAMES)
            decks = sum(name.startswith("decks/") for name in manifest["files"])
            return Glance(_label(manifest), games, stickers, decks)
    except (*_UNREADABLE, KeyError, ValueError, TypeError, AttributeError) as error:
        raise Damaged(say("damage-foreign")) from error


def unzip(zipped: zipfile.ZipFile, name: str, most: int = LARGEST_HISTORY) -> bytes:
    """No more than the zip says it holds. `ZipFile.read` unpacks it all before it looks."""
    member = _checked_member(zipped, name)
    with zipped.open(member) as file:
        return file.read(min(member.file_size + 1, most))


def are_alike(backed_up: Archive, now: Archive) -> bool:
    def gist(held: Archive) -> object:
        sums = {name: part.checksum for name, part in held.contents.history.items()}
        return held.contents.live, sums, held.settings, held.decks

    return backed_up.contents.format == FORMAT and gist(backed_up) == gist(now)


def _label(manifest: dict[str, object]) -> Label | None:
    if "label" not in manifest:
        return None
    label = msgspec.convert(manifest["label"], Label)
    label.table.encode()  # JSON can hold half a character, which nothing could pass on
    return label


def _member(name: str) -> zipfile.ZipInfo:
    """Dated 1980, the earliest that a zip can hold: a Pi's clock may say 1970."""
    member = zipfile.ZipInfo(name)
    member.compress_type = zipfile.ZIP_DEFLATED
    member.external_attr = 0o600 << 16
    return member


def _part_file(name: PartName) -> str:
    return f"{_HISTORY}{name[0]}-{name[1]}.json.gz"


def _top(zipped: zipfile.ZipFile) -> str:
    """A Mac unpacks a download into a folder, which its owner may have zipped again."""
    names = [it for it in zipped.namelist() if it.rpartition("/")[2] == _MANIFEST]
    return min(names, key=len).removesuffix(_MANIFEST)


def _manifest(zipped: zipfile.ZipFile, top: str) -> Any:
    return json.loads(unzip(zipped, top + _MANIFEST, _LARGEST_MANIFEST))


def _rows(zipped: zipfile.ZipFile, top: str) -> Iterator[tuple[str, str, str, str]]:
    """Line by line, so that a file which swells is refused before it fills the memory."""
    member = _checked_member(zipped, top + _ROWS)
    if member.file_size > LARGEST:
        raise Damaged(say("damage-too-large", mb=str(LARGEST // 10**6)))
    with zipped.open(member) as file:
        for count, line in enumerate(iter(lambda: file.readline(_LONGEST_ROW), b"")):
            if count >= _MOST_ROWS:
                raise Damaged(say("damage-too-large", mb=str(LARGEST // 10**6)))
            table, kind, key, value = map(str, json.loads(line))
            yield table, kind, key, value


def _checked_member(zipped: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    member = zipped.getinfo(name)
    # zipfile puts no bound on what the other methods unpack.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(name)
    return member


def _unpack(zipped: zipfile.ZipFile, called: Text) -> Archive:
    top = _top(zipped)
    for of_history, most in ((False, LARGEST), (True, LARGEST_HISTORY)):
        members = [
            m for m in zipped.infolist() if m.filename.startswith(top + _HISTORY) == of_history
        ]
        # The history is packed already, so it cannot swell much further.
        swollen = 3 * sum(it.compress_size for it in members) + 10**6 if of_history else most
        if sum(member.file_size for member in members) > min(most, swollen):
            raise Damaged(say("damage-too-large", mb=str(most // 10**6)))
    manifest = _manifest(zipped, top)
    found, commits = check_format(manifest["format"], called), int(manifest["commits"])
    if not 0 <= commits < 10**15:
        raise ValueError(commits)
    rows: dict[str, Rows] = {"live": {}, "history": {}}
    for table, kind, key, value in _rows(zipped, top):
        rows[table][kind, key] = value
    if found == 1:
        from culprit.store.format_1 import upgrade

        contents = upgrade(rows["live"], rows["history"], commits)
    else:
        contents = Contents(rows["live"], {}, commits)
        for table, number, checksum in manifest["history"]:
            name = table, int(number)
            if table not in TABLES or name in contents.history:
                raise ValueError(name)
            contents.history[name] = Part(int(checksum), unzip(zipped, top + _part_file(name)))
    # The manifest's list, because the names in a zip's directory have no checksum.
    files = {name: unzip(zipped, top + name) for name in dict.fromkeys(manifest["files"])}
    settings = files.pop(settings_file.NAME, None)
    if stray := [name for name in files if not deck_copies.IN_A_BACKUP.fullmatch(name)]:
        raise Damaged(say("damage-stray", name=repr(stray[0])))
    decks = {Path(name).name: deck for name, deck in files.items()}
    return Archive(contents, settings, decks, _label(manifest))
