"""The history's SQL tables, and the packed parts in which they are checked and backed up.

Each table's key starts with a running number, and a part is a thousand of those. Old parts
seldom change, so a backup copies them from the one before, and memory never holds years of rows.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from culprit import progress
from culprit.text.catalogue import english
from culprit.text.message import Text, say

NUMBERS_IN_A_PART = 1000
_LARGEST_PART = 16_000_000
_GZIP = 31

Row = tuple[Any, ...]
Key = tuple[Any, ...]  # a table's name, then the values of its primary key
PartName = tuple[str, int]


class Damaged(Exception):
    """A store or a backup is not as it was written."""

    def __init__(self, message: Text) -> None:
        super().__init__(english(message))
        self.message = message


class Table(Struct, frozen=True):
    key: dict[str, Any]
    others: dict[str, Any]

    @property
    def columns(self) -> dict[str, Any]:
        return self.key | self.others


TABLES = {
    "results": Table(
        {"number": int},
        {
            "id": str,
            "table_id": str,
            "key": str,
            "game": str,
            "day": str,
            "ended": float,
            "score": int | None,
            "level": str | None,
            "seconds": float | None,
            "ranked": int,
            "name": str,
            "detail": str,
        },
    ),
    "participants": Table(
        {"number": int, "position": int},  # the number is the result's
        {
            "player_id": str | None,
            "seat": int | None,
            "won": int,
            "quickest_buzz": float | None,
            "stars": int | None,
        },
    ),
    "players": Table(
        {"number": int},
        {
            "id": str,
            "name": str,
            "face": str,
            "colour": int | None,
            "pace": str | None,
            "last_played": str | None,
            "detail": str,
        },
    ),
    # Counted apart from the results, since format 1 pruned those and kept their counts.
    "plays": Table({"number": int, "game": str}, {"day": str, "plays": int}),
    "set_aside": Table({"number": int}, {"game": str}),
}
_INDEXES = (
    "UNIQUE INDEX results_by_id ON results (id)",
    "INDEX results_by_day ON results (game, day)",
    "INDEX results_by_rank ON results (game, score DESC, seconds) WHERE ranked",
    "INDEX participants_by_player ON participants (player_id) WHERE player_id IS NOT NULL",
    "UNIQUE INDEX players_by_id ON players (id)",
)
_SQL_TYPES = {int: "INTEGER", float: "REAL", str: "TEXT"}


def table_statements() -> Iterator[str]:
    types = {kind | None: name for kind, name in _SQL_TYPES.items()}
    types |= {kind: f"{name} NOT NULL" for kind, name in _SQL_TYPES.items()}
    for name, table in TABLES.items():
        columns = ", ".join(f"{column} {types[kind]}" for column, kind in table.columns.items())
        options = " WITHOUT ROWID" if len(table.key) > 1 else ""
        yield f"CREATE TABLE {name} ({columns}, PRIMARY KEY ({', '.join(table.key)})){options}"


def index_statements() -> Iterator[str]:
    return (f"CREATE {index}" for index in _INDEXES)


class Part(Struct, frozen=True):
    checksum: int
    packed: bytes  # the rows as gzipped JSON


History = dict[PartName, Part]


def entry(table: str, **values: Any) -> dict[Key, Row | None]:
    """The change that writes one row."""
    row = tuple(_storable(values[column]) for column in TABLES[table].columns)
    return {key_of(table, row): row}


def key_of(table: str, row: Row) -> Key:
    return table, *row[: len(TABLES[table].key)]


def part_of(key: Key) -> PartName:
    return key[0], key[1] // NUMBERS_IN_A_PART


def checksum(rows: Iterable[Row]) -> int:
    return sum(zlib.crc32(ascii(row).encode()) for row in rows)


def pack(rows: list[Row]) -> Part:
    return Part(checksum(rows), zlib.compress(msgspec.json.encode(rows), wbits=_GZIP))


def unpack(table: str, part: Part) -> list[Row]:
    shape = list[tuple[*TABLES[table].columns.values()]]  # type: ignore[misc, valid-type]
    try:
        text = zlib.decompressobj(_GZIP).decompress(part.packed, _LARGEST_PART)
        rows: list[Row] = msgspec.json.decode(text, type=shape)
    except (zlib.error, msgspec.DecodeError, UnicodeError) as error:
        raise Damaged(say("damage-rows")) from error
    return rows


def records(history: History, table: str) -> Iterator[dict[str, Any]]:
    """A table's rows by column, in the order of their keys."""
    columns = list(TABLES[table].columns)
    for name in progress.counted(sorted(name for name in history if name[0] == table)):
        for row in unpack(table, history[name]):
            yield dict(zip(columns, row, strict=True))


def changed(history: History, changes: Mapping[Key, Row | None]) -> History:
    by_part: dict[PartName, dict[Key, Row | None]] = defaultdict(dict)
    for key, row in changes.items():
        by_part[part_of(key)][key] = row
    history = dict(history)
    for name, later in by_part.items():
        earlier = unpack(name[0], history.pop(name)) if name in history else []
        merged = {key_of(name[0], row): row for row in earlier} | later
        if rows := [row for _, row in sorted(merged.items()) if row]:
            history[name] = pack(rows)
    return history


def storable_text(text: str) -> str:
    """SQLite takes no lone surrogates. In JSON text their escapes mean the same."""
    return text.encode(errors="backslashreplace").decode()


def _storable(value: Any) -> Any:
    if isinstance(value, str):
        return storable_text(value)
    return int(value) if isinstance(value, bool) else value
