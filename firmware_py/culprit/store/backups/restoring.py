"""What a restore makes of a backup and the table's own things, whole or by parts."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from culprit import durable, progress
from culprit.backup_parts import BACKUP_PARTS, Preview
from culprit.decks.built_in import RETAIL
from culprit.errors import InputError
from culprit.games.cards import card_label, deck_label
from culprit.games.cases.library import HOUSE
from culprit.settings import file as settings_file
from culprit.settings.keys import KEYS, choice_label, value_of
from culprit.settings.model import Settings
from culprit.settings.values import Value, spell
from culprit.store import folder, history, journal
from culprit.store.backups import archive
from culprit.store.backups.archive import Archive
from culprit.store.backups.parts import part_of
from culprit.store.backups.secrets import with_secrets_of
from culprit.store.history import Damaged
from culprit.store.players import Players, Progress, read_player
from culprit.store.registry import card_name, card_order, enrolled
from culprit.store.results import (
    Results,
    all_plays,
    ranked_results,
    read_result,
    result_row,
    result_rows,
)
from culprit.store.rows import Changes, Contents, of_kind, read_preferences
from culprit.text.message import Message, Text, listed, say

KEPT_REPLACED = 10
UPLOADED = say("store-uploaded-file")  # the table's own copy has a path that tells nobody anything

_MOST_NAMED = 4  # players, in one line of a preview
_SHARING, _DECK = "table.sharing", "cases.deck"


@dataclass(frozen=True)
class Restored:
    now: Archive
    preview: Preview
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


def merge(own: Archive, wanted: Archive, parts: Collection[str] | None, overrule: bool) -> Archive:
    """With no `parts`, all is the backup's but what is about this very table.

    Where a sticker or a deck differs, a part takes the backup's only if it is to `overrule`.
    """
    wanted = with_secrets_of(own, wanted)
    if _settings_of(own).is_linked:
        wanted = replace(wanted, contents=_with_new_keys(own.contents, wanted.contents))
    taken = {*BACKUP_PARTS, "whole"} if parts is None else set(parts)
    added = set() if parts is None else taken & {"cards", "decks"}
    ours, theirs = own.contents.live, wanted.contents.live
    live = {at: row for at, row in ours.items() if part_of(at) not in taken - added}
    new = {at: row for at, row in theirs.items() if part_of(at) in taken}
    live = live | new if overrule else new | live
    source = (wanted if "scores" in taken else own).contents.history
    past = {name: part for name, part in source.items() if name[0] != journal.TABLE}
    past |= {name: part for name, part in own.contents.history.items() if name[0] == journal.TABLE}
    contents = Contents(live, past, own.contents.commits + 1)
    if parts is None:
        settings = wanted.settings or own.settings
        if not wanted.settings and not _has_deck(wanted.decks, _settings_of(own).cases.deck):
            settings = settings_file.edited(settings, {_DECK: HOUSE})
        return Archive(contents, settings, wanted.decks)

    decks = own.decks
    if "decks" in parts:
        decks = decks | wanted.decks if overrule else wanted.decks | decks
    values = {
        key: new for key, _, new in _other_settings(own, wanted) if KEYS[key].scope.part in parts
    }
    if values.get(_SHARING) == "host":  # the backup's table may be hosting still
        del values[_SHARING]
    if not _has_deck(decks, values.get(_DECK, HOUSE)):
        del values[_DECK]
    settings = settings_file.edited(own.settings, values) if values else own.settings
    return Archive(contents, settings, decks)


def _has_deck(decks: Collection[str], key: Value) -> bool:
    return key in (HOUSE, RETAIL) or f"{key}.toml" in decks


def preview(
    own: Archive, wanted: Archive, merged: Archive, parts: Collection[str] | None
) -> Preview:
    tags = [enrolled(held.contents.live) for held in (own, merged)]
    counted = {"tags": _differences(*tags), "decks": _differences(own.decks, merged.decks)}
    found = [say(f"store-restore-{what}", **n) for what, n in counted.items() if any(n.values())]
    if _scores(own.contents) != _scores(merged.contents):
        was, now = (plays_in(held.contents) for held in (own, merged))
        found.append(say("store-restore-scores", before=was, after=now))
        found += _player_changes(own.contents, merged.contents)
    found += [_setting_change(*it) for it in _other_settings(own, merged)]
    lacked, lacks = (_settings_of(held).lacks_pin for held in (own, merged))
    return Preview(tuple(found), _differing(merged, wanted, parts or ()), lacks and not lacked)


def _player_changes(before: Contents, after: Contents) -> Iterator[Message]:
    old, new = (
        {read_player(row)[1].name for row in of_kind(it.live, "player").values()} - {""}
        for it in (before, after)
    )
    for key, changed in (("restore-players-go", old - new), ("restore-players-come", new - old)):
        if names := sorted(changed):
            more = ["…"] * (len(names) > _MOST_NAMED)
            yield say(key, count=len(names), names=", ".join(names[:_MOST_NAMED] + more))


def _differing(merged: Archive, wanted: Archive, parts: Collection[str]) -> tuple[Text, ...]:
    """The backup's decks and stickers that these parts passed over, since the table has its own."""
    found: list[Text] = []
    if "decks" in parts:
        names = sorted(name for name, it in wanted.decks.items() if merged.decks[name] != it)
        found += [say("restore-differs-deck", deck=Path(name).stem) for name in names]
    if "cards" in parts:
        ours, theirs = (enrolled(held.contents.live) for held in (merged, wanted))
        found += [
            say(
                "restore-differs-sticker", uid=uid, own=card_label(ours[uid]), backup=card_label(it)
            )
            for uid, it in sorted(theirs.items())
            if ours[uid] != it
        ]
    return tuple(found)


def plays_in(contents: Contents) -> int:
    return sum(counts.total() for counts in all_plays(contents).values())


def restore(
    own: Archive,
    wanted: Archive,
    parts: Collection[str] | None,
    overrule: bool,
    data: Path,
    settings: Path,
) -> Restored:
    """The store, the decks, the settings and the backup that undoes it all change at one moment."""
    merged = merge(own, wanted, parts, overrule)
    told = preview(own, wanted, merged, parts)
    replaced = data / "replaced" / f"{folder.next_number(data / 'replaced')}.zip"
    files = {data / "decks" / name: deck for name, deck in merged.decks.items()}
    # Equal ones are written too, since `own` may hold the last good copy of a damaged file.
    if merged.settings is not None and merged.settings is not own.settings:
        files[settings / settings_file.NAME] = merged.settings
    writes = {path: partial(Path.write_bytes, data=it) for path, it in files.items()}
    removals = [
        # An older file is often the start of a newer one, and would look cut short.
        *(durable.last_good(path) for path, it in files.items() if not durable.is_blank(it)),
        *(data / "decks" / name for name in own.decks.keys() - merged.decks.keys()),
        *folder.numbered(replaced.parent)[: 1 - KEPT_REPLACED],
    ]
    if own.settings is None and merged.settings is not None:  # or undoing it would keep them
        own = replace(own, settings=settings_file.afresh(Settings(), ()))
    undo = {replaced: lambda draft: archive.fill(draft, own)}
    folder.install(
        data, merged.contents, damaged=False, writes={**undo, **writes}, removals=removals
    )
    return Restored(merged, told, replaced)


def _with_new_keys(own: Contents, wanted: Contents) -> Contents:
    """Joined tables end a season by its results' keys, and would take these off the boards again.

    A score or a name that the owner has deleted stays deleted.
    """
    live, rows = dict(wanted.live), Changes().history
    results = (read_result(row)[1] for row in of_kind(own.live, "result").values())
    shown = {it.id for it in results if it.ranked}
    retired = {it.id: it for _, it in ranked_results(own) if it.id not in shown}
    for key, row in of_kind(wanted.live, "result").items():
        number, result = read_result(row)
        if result.ranked and result.id in retired:
            new_key = f"{key.partition('+')[0]}+{own.commits}"
            result = replace(result, key=new_key, name=retired[result.id].name)
            del live["result", key]
            live["result", result.key] = result_row(number, result)
            rows |= result_rows(number, result)
    return replace(wanted, live=live, history=history.changed(wanted.history, rows))


def _setting_change(key: str, old: Value, new: Value) -> Message:
    spec = KEYS[key]
    if spec.secret:
        return say("restore-secret", setting=spec.label)
    return say("restore-setting", setting=spec.label, old=_shown(key, old), new=_shown(key, new))


def _shown(key: str, value: Value) -> Text:
    if key == "cases.deck":
        return deck_label(str(value))
    if KEYS[key].choices:
        return choice_label(key, value)
    return spell(value)[:80] if value not in ("", ()) else "–"


def _differences(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, int]:
    return {
        "added": len(after.keys() - before.keys()),
        "changed": sum(before[key] != after[key] for key in before.keys() & after.keys()),
        "removed": len(before.keys() - after.keys()),
    }


def _settings_of(held: Archive) -> Settings:
    return settings_file.parse(held.settings or b"").settings


def _other_settings(own: Archive, other: Archive) -> list[tuple[str, Value, Value]]:
    if not other.settings:
        return []
    ours, theirs = _settings_of(own), _settings_of(other)
    values = ((key, value_of(ours, key), value_of(theirs, key)) for key in KEYS)
    return [(key, old, new) for key, old, new in values if old != new]


def _scores(contents: Contents) -> object:
    rows = {at: row for at, row in contents.live.items() if part_of(at) == "scores"}
    return rows | {("preference", "last_wall"): ""}  # it changes by itself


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
