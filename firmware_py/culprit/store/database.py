"""The SQLite file.

SQLite has no checksums on its pages, so garbage inside a value reads as good. The seals hold the
sum of the rows' CRCs, for the live rows and each part of the history. A reader trusts what adds up.
"""

import errno
import os
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from culprit import progress
from culprit.store import history
from culprit.store.history import TABLES, Damaged, History, Key, PartName, Row
from culprit.store.rows import FORMAT, Changes, Contents, Place, Rows, check_format
from culprit.text.message import say

NAME = "store.sqlite3"
APPLICATION_ID = int.from_bytes(b"Culp")

_COLUMNS = "kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, key)"

# SQLite's errors that speak of the disk or the folder. Any other means a damaged file.
_SURROUNDINGS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_IOERR: errno.EIO,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_LOCKED: errno.EBUSY,
    sqlite3.SQLITE_PROTOCOL: errno.EBUSY,
}
# A bad sector is damage too. Under the file's header it gives the last of these.
_UNREADABLE = (
    sqlite3.SQLITE_IOERR_READ,
    sqlite3.SQLITE_IOERR_SHORT_READ,
    sqlite3.SQLITE_IOERR_CORRUPTFS,
)


def locate(data: Path) -> Path:
    """SQLite keeps its log beside the real file, not beside a link to it."""
    return Path(os.path.realpath(data / NAME))


def files(path: Path) -> list[Path]:
    return [path, Path(f"{path}-wal"), Path(f"{path}-shm")]


def read(
    path: Path,
    *,
    history: bool,
    alone: bool = False,
    trusted: History | None = None,
    check_pages: bool = True,
) -> Contents:
    """Reads and checks the file without changing it. `alone` says that nobody is writing.

    A `trusted` part stands in for one with the same seal, which is then not read.
    """

    def attempt(options: str, first: str = "") -> Contents:
        with _errors(path), closing(_connect(path, options)) as db:
            db.execute(first)
            db.execute("BEGIN")  # one snapshot, though the table may be writing
            contents = _read(db, path, (trusted or {}) if history else None)
            if history and check_pages:
                _check_pages(db)
            return contents

    if not path.stat().st_size:
        raise Damaged(say("damage-empty"))
    if not files(path)[1].exists():
        # With no log the file is whole, and `immutable` makes no side files.
        return attempt("immutable=1")
    try:
        return attempt("mode=ro")
    except OSError:
        if not alone:
            raise
        # A full or read-only disk cannot take the log's index, so keep that in memory.
        return attempt("mode=ro&vfs=unix-none", "PRAGMA locking_mode = EXCLUSIVE")


def create(path: Path, contents: Contents) -> None:
    """Fills an empty file, which the caller syncs and moves into place."""
    with _errors(path), closing(_connect(path, "mode=rw")) as db:
        db.executescript(
            f"""
            PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF;
            PRAGMA temp_store = MEMORY;
            BEGIN;
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {FORMAT};
            CREATE TABLE seal (commits INTEGER, live INTEGER, history INTEGER);
            CREATE TABLE part_seals (
                name TEXT, part INTEGER, checksum INTEGER, PRIMARY KEY (name, part)
            ) WITHOUT ROWID;
            CREATE TABLE live ({_COLUMNS}) WITHOUT ROWID;
            {";".join(history.table_statements())};
            """
        )
        total = 0
        for name, part in sorted(contents.history.items()):
            db.executemany(_insert(name[0]), history.unpack(name[0], part))
            total += _add_to_seal(db, name, history.checksum(_part_rows(db, name)))
        for statement in history.index_statements():
            db.execute(statement)
        sums = _put_live(db, contents.live), total
        db.execute("INSERT INTO seal VALUES (?, ?, ?)", (contents.commits, *sums))
        db.execute("COMMIT")
        db.execute("PRAGMA journal_mode = WAL")  # kept in the file


class Database:
    """The one connection that writes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._inode = self._find()
        with _errors(path):
            self._db = _connect(path, "mode=rw")
        try:
            with _errors(path):
                self._db.execute("PRAGMA synchronous = FULL")
                self._db.execute("PRAGMA secure_delete = ON")  # or a forgotten name stays in it
                self._db.execute("PRAGMA journal_mode = WAL")
                # A short log is quick to replay after a power cut, and gives its room back.
                self._db.execute("PRAGMA wal_autocheckpoint = 250")
                self._db.execute("PRAGMA journal_size_limit = 1100000")
        except BaseException:
            self.close()
            raise

    def commit(self, changes: Changes, commits: int) -> None:
        """After an error, close the connection: that rolls back."""
        if self._find() != self._inode:
            raise Damaged(say("damage-replaced"))
        with _errors(self._path):
            self._db.execute("BEGIN IMMEDIATE")
            live = _put_live(self._db, changes.live)
            past = _put_history(self._db, changes.history)
            self._db.execute(
                "UPDATE seal SET commits = ?, live = live + ?, history = history + ?",
                (commits, live, past),
            )
            self._db.execute("COMMIT")

    def empty_log(self) -> None:
        with _errors(self._path):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._db.close()

    def _find(self) -> int:
        try:
            return self._path.stat().st_ino
        except FileNotFoundError:
            raise Damaged(say("damage-gone")) from None


def _connect(path: Path, options: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{options}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2)


def _read(db: sqlite3.Connection, path: Path, trusted: History | None) -> Contents:
    """With nothing `trusted`, not even an empty history, only the live rows are read."""
    if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise Damaged(say("damage-no-store"))
    found = check_format(db.execute("PRAGMA user_version").fetchone()[0], str(path))
    [(commits, live_sum, history_sum)] = db.execute("SELECT commits, live, history FROM seal")
    if not isinstance(commits, int):
        raise Damaged(say("damage-seal"))
    live = _rows(db, "live", live_sum)
    if found == 1:
        from culprit.store.format_1 import upgrade

        return upgrade(live, _rows(db, "history", history_sum), commits)
    return Contents(live, {} if trusted is None else _history(db, history_sum, trusted), commits)


def _check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged(say("damage-pages"))


def _history(db: sqlite3.Connection, sealed: int, trusted: History) -> History:
    for name, table in TABLES.items():
        db.execute(f"SELECT {', '.join(table.columns)} FROM {name} LIMIT 0")  # the schema too
    parts = {}
    seals = db.execute("SELECT * FROM part_seals WHERE checksum").fetchall()
    for table, number, checksum in progress.counted(seals):
        part = trusted.get((table, number))
        if part is None or part.checksum != checksum:
            part = history.pack(_part_rows(db, (table, number)))
        if part.checksum != checksum:
            raise Damaged(say("damage-checksum", table=table))
        parts[table, number] = part
    if sum(part.checksum for part in parts.values()) != sealed:
        raise Damaged(say("damage-history"))
    return parts


def _part_rows(db: sqlite3.Connection, name: PartName) -> list[Row]:
    table, first = name[0], name[1] * history.NUMBERS_IN_A_PART
    order = ", ".join(TABLES[table].key)
    query = f"SELECT * FROM {table} WHERE number >= ? AND number < ? ORDER BY {order}"
    return db.execute(query, (first, first + history.NUMBERS_IN_A_PART)).fetchall()


def _insert(table: str) -> str:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * len(TABLES[table].columns))})"


def _put_history(db: sqlite3.Connection, rows: Mapping[Key, Row | None]) -> int:
    """Writes rows, and gives the change in the history's sum."""

    def where(key: Key) -> str:
        return f"FROM {key[0]} WHERE " + " AND ".join(f"{c} = ?" for c in TABLES[key[0]].key)

    def stored(key: Key) -> int:
        return history.checksum(db.execute(f"SELECT * {where(key)}", key[1:]))

    sums: Counter[PartName] = Counter()
    for key in rows:
        sums[history.part_of(key)] -= stored(key)
        db.execute(f"DELETE {where(key)}", key[1:])
    for key, row in rows.items():
        if row:
            db.execute(_insert(key[0]), row)
            # Read back, since a column's type may change a value: 3 becomes 3.0.
            sums[history.part_of(key)] += stored(key)
    return sum(_add_to_seal(db, name, change) for name, change in sums.items())


def _add_to_seal(db: sqlite3.Connection, name: PartName, change: int) -> int:
    db.execute(
        "INSERT INTO part_seals VALUES (?, ?, ?) "
        "ON CONFLICT (name, part) DO UPDATE SET checksum = checksum + excluded.checksum",
        (*name, change),
    )
    return change


def _rows(db: sqlite3.Connection, table: str, sealed: int) -> Rows:
    rows, total = {}, 0
    for kind, key, value in db.execute(f"SELECT kind, key, value FROM {table}"):
        rows[kind, key] = value
        total += _crc(kind, key, value)
    if total != sealed:
        raise Damaged(say("damage-checksum", table=table))
    return rows


def _put_live(db: sqlite3.Connection, rows: Mapping[Place, str | None]) -> int:
    """Writes rows, and gives the change in the table's sum."""
    change = 0
    for place, value in rows.items():
        where = "FROM live WHERE kind = ? AND key = ?"
        for (before,) in db.execute(f"SELECT value {where}", place).fetchall():
            change -= _crc(*place, before)
        if value is None:
            db.execute(f"DELETE {where}", place)
        else:
            db.execute("REPLACE INTO live (kind, key, value) VALUES (?, ?, ?)", (*place, value))
            change += _crc(*place, value)
    return change


def _crc(*row: str) -> int:
    return zlib.crc32("\n".join(row).encode())


@contextmanager
def _errors(path: Path) -> Iterator[None]:
    """Sorts whatever goes wrong into OSError and Damaged."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if (number := _SURROUNDINGS.get(code & 0xFF)) and code not in _UNREADABLE:
            raise OSError(number, os.strerror(number), str(path)) from error
        raise Damaged(str(error)) from error
    except (ValueError, TypeError, KeyError, OverflowError, MemoryError) as error:
        # Garbage comes out as text that is no UTF-8, a value of another type, or a huge length.
        raise Damaged(say("damage-garbage")) from error
