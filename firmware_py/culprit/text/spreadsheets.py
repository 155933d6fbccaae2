"""Every CSV file that leaves the table is written here, so that no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Where a spreadsheet may begin a cell. With another list separator than ours, it splits the text.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
# Apostrophes that are there already get one more, so that `unguarded` gives back what was written.
_FORMULA = r"""(?=['"\s]*[=+@-])"""
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_A_WORD = re.compile(rf"[\W\d]|(true|false)\s*$|({_MONTHS})[a-z]*\W*\d", re.IGNORECASE)


class Name(str):
    """A cell that must not turn into a number, a date or a truth value either, as "007" would."""


def csv_text(rows: Iterable[Iterable[object]], line_end: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(map(_guarded, row) for row in rows)
    return text.getvalue()


def for_excel(text: str) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def unguarded(cell: str) -> str:
    """A cell of `csv_text`, as it was before."""
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", cell)


def _guarded(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = re.sub(_CELL_START + _FORMULA, "'", cell)
    if isinstance(cell, Name) and _NOT_A_WORD.match(cell) and not re.match(_FORMULA, cell):
        return f"'{text}"
    return text
