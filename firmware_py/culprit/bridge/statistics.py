"""Every table's results together, for `culprit stats --all-tables`."""

import sqlite3
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from culprit.bridge.boards import Removed
from culprit.bridge.cache import FOLDER, NAME, OWN, Cache
from culprit.bridge.messages import Row, Status
from culprit.bridge.own_store import counted_rows, rows_of
from culprit.errors import InputError
from culprit.store.rows import Contents
from culprit.store.statistics import COLUMNS, name_cell, result_cells
from culprit.text.spreadsheets import csv_text, for_excel


def all_rows(data: Path, own: Contents, own_name: str) -> list[tuple[str, Row]]:
    """Each result once, with its table's name, by day. This table's come from its store."""
    rows = [*counted_rows(own), *(row for _, row in rows_of(own, own.history))]
    if not (data / FOLDER / NAME).exists():
        return [(own_name, row) for row in sorted(rows, key=lambda row: row.day)]
    try:
        with closing(Cache(data, read_only=True)) as cache:
            names = {source: it.name for source, it in cache.said("status", Status)}
            names[OWN] = own_name or names.get(OWN, "")
            held = [*((OWN, row) for row in rows), *cache.rows_elsewhere()]
            removed = Removed(cache)
    except sqlite3.Error as error:
        raise InputError(f"{data / FOLDER / NAME} cannot be read: {error}") from None
    # Among copies, every table picks the same one.
    named = [(names.get(source, source), row) for source, row in held]
    named.sort(key=lambda it: (it[1].day, not it[1].played_here, it[0], it[1].game, it[1].id))
    once: dict[tuple[str, str, str, int], tuple[str, Row]] = {}
    for table, row in named:
        if row.key in removed.scores:  # it still counts as a game played
            row = replace(row, ranked=False, name="")
        row = replace(row, name=removed.name(row.key, row.name))
        once.setdefault((row.id, row.day, row.game, row.plays), (table, row))
    return list(once.values())


def csv_bytes(rows: list[tuple[str, Row]]) -> bytes:
    sheet: list[tuple[object, ...]] = [(*COLUMNS, "table")]
    for table, row in rows:
        has_board = row.game == "campaign" and bool(row.key)
        cells = result_cells(row.seconds, row.ranked, has_board, row.name)
        sheet.append((row.day, row.game, row.plays, row.score, row.level, *cells, name_cell(table)))
    return for_excel(csv_text(sheet))
