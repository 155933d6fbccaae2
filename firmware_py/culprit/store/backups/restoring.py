"""What a restore makes of a backup and the table's own things, whole or by parts."""

import errno
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from culprit import durable, progress
from culprit.backup_parts import BACKUP_PARTS
from culprit.errors import InputError
from culprit.settings import file as settings_file
from culprit.settings.keys import KEYS, SECRETS, value_of
from culprit.store import folder, history, journal
from culprit.store.backups import archive
from culprit.store.backups.archive import Archive
from culprit.store.history import Damaged
from culprit.store.players import Players, Progress
from culprit.store.registry import card_name, card_order, enrolled
from culprit.store.results import Results, all_plays
from culprit.store.rows import TABLE_ID, Contents, Place, of_kind, read_preferences
from culprit.text.message import Message, Text, listed, say

KEPT_REPLACED = 10
UPLOADED = say("store-uploaded-file")  # the table's own copy has a path that tells nobody anything

_SCORES = ("result", "results", "day", "played", "player", "progress")


@dataclass(frozen=True)
class Restored:
    now: Archive
    changes: list[Message]
    replaced: Path  # a backup that undoes it


def read(path: Path, name: Text = "") -> Archive:
    """A backup, read as the table will read it, so that none can stop it from starting.

    A fault calls it `name`, or else by its path.
    """
    try:
        wanted = archive.read(path, name)
        _try_out(wanted.contents)
    except Damaged as damage:
        raise InputError(
            say("store-unusable-backup", file=name or str(path), cause=damage.message)
        ) from None
    return wanted


def check_parts(parts: Collection[str]) -> None:
    for part in parts or [""]:
        if part not in BACKUP_PARTS:
            raise InputError(say("store-unknown-part", part=part, parts=listed(BACKUP_PARTS, "or")))


def merge(own: Archive, wanted: Archive, parts: Collection[str] | None) -> Archive:
    """With no `parts`, all is the backup's but the game under way and the table's id."""
    if wanted.label:
        wanted = _with_secrets_of(own, wanted)
    scores = parts is None or "scores" in parts

    def is_taken(place: Place) -> bool:
        if parts is None:
            return place != TABLE_ID and not journal.owns(place)
        return scores and place[0] in _SCORES

    live = {place: row for place, row in own.contents.live.items() if not is_taken(place)}
    live |= {place: row for place, row in wanted.contents.live.items() if is_taken(place)}
    source = (wanted if scores else own).contents.history
    past = {name: part for name, part in source.items() if name[0] != journal.TABLE}
    past |= {name: part for name, part in own.contents.history.items() if name[0] == journal.TABLE}
    contents = Contents(live, past, own.contents.commits + 1)
    if parts is None:
        return Archive(contents, wanted.settings or own.settings, wanted.decks)

    if "cards" in parts:
        tags = of_kind(wanted.contents.live, "tag")
        contents.live = {("tag", uid): row for uid, row in tags.items()} | live
    decks = wanted.decks | own.decks if "decks" in parts else own.decks
    values = {
        key: value for key, value in _other_settings(own, wanted) if KEYS[key].scope.part in parts
    }
    settings = settings_file.edited(own.settings, values) if values else own.settings
    return Archive(contents, settings, decks)


def changes(own: Archive, merged: Archive) -> list[Message]:
    """What a restore changes, a sentence for each thing."""
    tags = [of_kind(held.contents.live, "tag") for held in (own, merged)]
    counted = {"tags": _differences(*tags), "decks": _differences(own.decks, merged.decks)}
    found = [say(f"store-restore-{what}", **n) for what, n in counted.items() if any(n.values())]
    if _scores(own.contents) != _scores(merged.contents):
        was, now = (plays_in(held.contents) for held in (own, merged))
        found.append(say("store-restore-scores", before=was, after=now))
    if keys := [key for key, _ in _other_settings(own, merged)]:
        labels = listed([KEYS[key].label for key in keys])
        found.append(say("store-restore-settings", settings=labels))
    return found


def plays_in(contents: Contents) -> int:
    return sum(counts.total() for counts in all_plays(contents).values())


def put_in_place(
    own: Archive, merged: Archive, data: Path, settings: Path, install: Callable[[Contents], None]
) -> Restored:
    replaced = data / "replaced" / f"{folder.next_number(data / 'replaced')}.zip"
    archive.write(replaced, own)
    files = {data / "decks" / name: deck for name, deck in merged.decks.items()}
    # Equal ones are written too, since `own` may hold the last good copy of a damaged file.
    if merged.settings is not None and merged.settings is not own.settings:
        files[settings / settings_file.NAME] = merged.settings
    try:
        # Every file is written before any takes its place, so a full disk changes nothing.
        with ExitStack() as drafts:
            for path, content in files.items():
                durable.make_folder(path.parent)
                drafts.enter_context(durable.replacing(path)).write_bytes(content)
            install(replace(merged.contents, live=dict(merged.contents.live)))
            for path, content in files.items():
                # An older file is often the start of a newer one, and would look cut short.
                if not durable.is_blank(content):
                    durable.last_good(path).unlink(missing_ok=True)
    except OSError as error:
        if error.errno == errno.ENOSPC:  # nothing was replaced
            replaced.unlink()
        raise
    for name in own.decks.keys() - merged.decks.keys():
        (data / "decks" / name).unlink(missing_ok=True)
    for old in folder.numbered(replaced.parent)[:-KEPT_REPLACED]:
        old.unlink()
    return Restored(merged, changes(own, merged), replaced)


def _with_secrets_of(own: Archive, stripped: Archive) -> Archive:
    """A copy from a stick has none, and must not take the table's away."""
    ours = settings_file.parse(own.settings or b"").settings
    secrets = {key: value_of(ours, key) for key in SECRETS}
    return replace(stripped, settings=settings_file.edited(stripped.settings, secrets))


def _differences(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, int]:
    return {
        "added": len(after.keys() - before.keys()),
        "changed": sum(before[key] != after[key] for key in before.keys() & after.keys()),
        "removed": len(before.keys() - after.keys()),
    }


def _other_settings(own: Archive, other: Archive) -> list[tuple[str, object]]:
    if not other.settings:
        return []
    ours, theirs = (settings_file.parse(held.settings or b"").settings for held in (own, other))
    values = ((key, value_of(theirs, key)) for key in KEYS)
    return [(key, value) for key, value in values if value != value_of(ours, key)]


def _scores(contents: Contents) -> object:
    return {place: row for place, row in contents.live.items() if place[0] in _SCORES}


def _try_out(contents: Contents) -> None:
    live = contents.live
    try:
        read_preferences(live)
        for card in sorted(enrolled(live).values(), key=card_order):
            card_name(card)
        Results(live, lambda changes: 0, "")
        Progress(live, lambda changes: 0, Players(live, lambda changes: 0))
        "".join(f"{key}{row}" for (_, key), row in live.items()).encode()
        for name, part in progress.counted(contents.history.items()):
            rows = history.unpack(name[0], part)
            if any(history.part_of(history.key_of(name[0], row)) != name for row in rows):
                raise ValueError(name)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Damaged(say("damage-rows")) from error
