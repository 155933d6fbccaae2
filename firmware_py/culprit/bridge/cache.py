"""The bridge's own SQLite file: every table's results, and what each table last said.

The table never opens it. If it is lost, the store and the broker fill it again.
"""

import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import astuple

from culprit.bridge.messages import Payload, Row

FOLDER, NAME = "bridge", "cache-1.sqlite3"
OWN = ""  # this table, as a source

P = TypeVar("P", bound=Payload)

_ROW = ", ".join(Row.__struct_fields__)
# A result that several tables hold counts once. The day leads the index to keep writes together.
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS said (source, subject, payload, PRIMARY KEY (subject, source));
CREATE TABLE IF NOT EXISTS pages (source, page, digest, PRIMARY KEY (source, page));
CREATE TABLE IF NOT EXISTS results (source, page, {_ROW});
CREATE INDEX IF NOT EXISTS by_page ON results (source, page);
CREATE INDEX IF NOT EXISTS by_id ON results (day, id);
CREATE TABLE IF NOT EXISTS counts (day, game, everywhere, here, PRIMARY KEY (day, game));
""" + "".join(
    f"""
    CREATE TRIGGER IF NOT EXISTS on_{event} AFTER {event} ON results BEGIN
        INSERT INTO counts VALUES (
            {row}.day,
            {row}.game,
            {sign}{row}.plays * NOT EXISTS (
                SELECT 1 FROM results WHERE day = {row}.day AND id = {row}.id
                AND game = {row}.game AND plays = {row}.plays AND rowid != {row}.rowid
            ),
            {sign}{row}.plays * ({row}.source = '{OWN}')
        ) ON CONFLICT DO UPDATE
        SET everywhere = everywhere + excluded.everywhere, here = here + excluded.here;
    END;"""
    for event, row, sign in (("insert", "new", "+"), ("delete", "old", "-"))
)


class Cache:
    def __init__(self, data: Path, *, read_only: bool = False) -> None:
        path = (data / FOLDER / NAME).absolute()
        self._db = sqlite3.connect(f"{path.as_uri()}?mode={'ro' if read_only else 'rwc'}", uri=True)
        if read_only:
            self._db.execute("BEGIN")  # one snapshot, though the bridge may be writing
        else:
            self._db.executescript(
                f"PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 4000000; {_SCHEMA}"
            )

    @staticmethod
    def discard(data: Path) -> None:
        for path in (data / FOLDER).glob(f"{NAME}*"):
            path.unlink()

    def commit(self) -> None:
        self._db.commit()

    def close(self) -> None:
        self._db.close()

    def remember(self, source: str, subject: str, said: Payload) -> bool:
        """True if that is news."""
        query = """INSERT INTO said VALUES (?, ?, ?) ON CONFLICT DO UPDATE
            SET payload = excluded.payload WHERE payload != excluded.payload"""
        return bool(self._db.execute(query, (source, subject, msgspec.json.encode(said))).rowcount)

    def own(self, subject: str, kind: type[P]) -> P | None:
        query = "SELECT payload FROM said WHERE subject = ? AND source = ?"
        found = self._db.execute(query, (subject, OWN)).fetchone()
        return msgspec.json.decode(found[0], type=kind) if found else None

    def said(self, subject: str, kind: type[P]) -> Iterator[tuple[str, P]]:
        """By each table, this one first."""
        query = "SELECT source, payload FROM said WHERE subject = ? ORDER BY source"
        for source, payload in self._db.execute(query, (subject,)):
            yield source, msgspec.json.decode(payload, type=kind)

    def own_subjects(self) -> list[str]:
        query = "SELECT subject FROM said WHERE source = ?"
        return [subject for (subject,) in self._db.execute(query, (OWN,))]

    def digests(self, source: str) -> dict[int, str]:
        return dict(self._db.execute("SELECT page, digest FROM pages WHERE source = ?", (source,)))

    def put_page(self, source: str, page: int, digest: str, rows: Iterable[Row]) -> None:
        """It replaces what that page held. With no digest, the page is gone."""
        place, where = (source, page), "WHERE source = ? AND page = ?"
        found = self._db.execute(f"SELECT rowid, {_ROW} FROM results {where}", place)
        old, new = {row[1:]: row[0] for row in found}, dict.fromkeys(map(astuple, rows))
        gone = [(rowid,) for row, rowid in old.items() if row not in new]
        self._db.executemany("DELETE FROM results WHERE rowid = ?", gone)
        self._db.executemany(
            f"INSERT INTO results VALUES (?, ?{', ?' * len(Row.__struct_fields__)})",
            (place + row for row in new if row not in old),
        )
        self._db.execute(f"DELETE FROM pages {where}", place)
        if digest:
            self._db.execute("INSERT INTO pages VALUES (?, ?, ?)", (*place, digest))

    def strike_results(self, keys: Collection[str]) -> None:
        self._db.execute(
            "UPDATE results SET ranked = 0, name = '' "
            "WHERE key != '' AND key IN (SELECT value FROM json_each(?))",
            (msgspec.json.encode(list(keys)).decode(),),
        )

    def plays_elsewhere(self) -> dict[str, Counter[str]]:
        """By day, the latest first."""
        days: dict[str, Counter[str]] = {}
        query = "SELECT day, game, everywhere - here AS n FROM counts WHERE n > 0 ORDER BY day DESC"
        for day, game, count in self._db.execute(query):
            days.setdefault(day, Counter())[game] = count
        return days

    def rows_elsewhere(self) -> Iterator[tuple[str, Row]]:
        query = f"SELECT source, {_ROW} FROM results WHERE source != ?"
        return ((source, Row(*row)) for source, *row in self._db.execute(query, (OWN,)))
