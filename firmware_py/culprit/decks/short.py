"""The short form of a deck file: a number and a sentence on each row, typed or from a spreadsheet.

Rows are found first, then each is taken apart. Where the layout leaves a doubt, such as a comma
that may end a cell or a line that may go on from the last, the grammar settles it or the row is
refused.
"""

import csv
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from culprit.decks.faults import Faults, card_fault, excerpt, on_card, tidy
from culprit.games.cases.deck import MOST_CARDS, Statement
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.statements.reading.parser import (
    LONGEST_SENTENCE,
    nearly_readable,
    readable,
)
from culprit.text.message import Text, say, sentences
from culprit.text.spreadsheets import unguarded

_Suspects = tuple[Suspect, ...]

_SEPARATORS = "\t;,|"
_MOST_ROWS = 8 * MOST_CARDS
_MOST_TITLE_ROWS = 50
_LONGEST_ROW = 4000
_MOST_LINES = 12  # of one cell, or of one wrapped sentence

# The headings of each column, the surest first.
_NUMBER_HEADINGS = (
    "number",
    "card number",
    "card no",
    "no",
    "nr",
    "num",
    "#",
    "card #",
    "card",
    "id",
)
_SENTENCE_HEADINGS = ("statement", "sentence", "text", "card text", "statements", "sentences")

# 7, 07, #7, No. 7, Card 7, (7), 7. and a spreadsheet's 7.0, '7 and ="7".
_NUMBER = (
    r"""(?:card|statement|no\.?|nr\.?)? ?[#(\['="]{0,2} ?(\d{1,12})(?:\.0+|,0+(?=["\t;]|$))?"""
)
_NUMBER_CELL = re.compile(_NUMBER + r"""[.)\]:"]?""", re.IGNORECASE)
_LIST_ITEM = re.compile(
    rf"(?:[-*•] )?{_NUMBER}(?: ?([.)\]:=–—-]{{1,2}})(?!\d)| |$) ?(.*)", re.IGNORECASE
)
_NEW_CARD = re.compile(r'"?\d+"? ?[\t;,|.)]')
# Neither "#7" nor a spreadsheet's "#N/A" is a comment.
_COMMENT = re.compile(r'"?(#(?![\d\t;,|"]|N/A|[A-Z/0]+[!?])|//|(?i:sep)=.?"?$)')
_GAME_NAME = re.compile(r"\W*a carnivore did it\W*", re.IGNORECASE)
_GOES_ON = re.compile(r"\(?(and|or|but|nor|unless)\b", re.IGNORECASE)


@dataclass(frozen=True)
class _Header:
    separator: str
    width: int
    number: int
    sentence: int
    means: int | None


@dataclass(frozen=True)
class _Row:
    place: int
    number: int | None
    text: str
    means: str = ""
    loose: bool = False  # the number may belong to a sentence or a title
    cells: tuple[str, ...] = ()  # those that the text is made of
    headed: bool = False  # a header stands above it
    comma: bool = False  # the line ended in one


def holds_cards(text: str, suspects: _Suspects) -> bool:
    """Whether a row near the top is a number and a statement, or a header for them."""
    records = [line for line in text.split("\n") if re.search(r"\w", line)][:_MOST_TITLE_ROWS]
    for record in (record[:_LONGEST_ROW] for record in records):
        row = _unaided(0, record, suspects)
        cells = (row.text, *row.cells[:3])
        if _header(record) or (row.number and any(readable(cell, suspects) for cell in cells)):
            return True
    return False


def read_short(text: str, suspects: _Suspects, faults: Faults) -> dict[int, Statement]:
    rows = list(_rows(text, faults, suspects))
    # A title or a wrapped line may start with a number too, but hardly as often as the cards do.
    if (numbered := sum(row.number is not None for row in rows)) > 2 * MOST_CARDS:
        faults.limit_cards(numbered)
    rows = list(_unwrapped(_without_title(rows, suspects), suspects))
    faults.limit_cards(sum(row.number is not None for row in rows))
    if all(row.number is None for row in rows):
        rows = rows[:1]
        faults.add(0, say("file-no-cards"))
    statements: dict[int, Statement] = {}
    places: dict[int, int] = {}
    blank = [row for row in rows if row.number is not None and not row.text]
    if blank:
        faults.add(
            blank[0].place, say("file-blank", number=str(blank[0].number), more=len(blank) - 1)
        )
    for row in rows:
        if row.number is None:
            faults.add(row.place, say("file-no-number", text=excerpt(row.text)))
        elif row.text:
            statement = statements[row.number] = Statement(row.text, row.means)
            if (first := places.setdefault(row.number, row.place)) != row.place:
                faults.add(
                    row.place, say("file-card-twice", number=str(row.number), row=str(first))
                )
            if fault := card_fault(row.number, statement, suspects):
                faults.add(
                    row.place, on_card(row.number, sentences(fault, _column_advice(row, suspects)))
                )
    return statements


def _column_advice(row: _Row, suspects: _Suspects) -> Text:
    """For a sentence that does not read, and may have swallowed another column."""
    if not row.cells[1:]:
        return ""
    if readable(row.cells[0], suspects):
        if row.headed:
            return say("file-note-cell")
        return say("file-note-header")
    if not row.headed and readable(row.cells[-1], suspects):
        return say("file-means-header")
    return ""


def _records(text: str, faults: Faults) -> Iterator[tuple[int, str]]:
    """Each row with its place, as a spreadsheet counts them: a quoted cell may span lines."""
    lines = text.split("\n")
    at = place = filled = 0
    while at < len(lines):
        record, at, place = lines[at], at + 1, place + 1
        if not re.search(r"\w", record):
            continue
        if (filled := filled + 1) > _MOST_ROWS:
            raise faults.refusal(say("file-many-rows", limit=MOST_CARDS))
        if record.count('"') % 2:
            for taken, line in enumerate(lines[at : at + _MOST_LINES], 1):
                if _NEW_CARD.match(line):
                    break
                if line.count('"') % 2:
                    record, at = " ".join(lines[at - 1 : at + taken]), at + taken
                    break
        yield place, record


def _rows(text: str, faults: Faults, suspects: _Suspects) -> Iterator[_Row]:
    header, records = None, list(_records(text, faults))
    # Before the slow work of telling a misspelt sentence from a note.
    if (numbered := sum(bool(_NEW_CARD.match(typed)) for _, typed in records)) > 2 * MOST_CARDS:
        faults.limit_cards(numbered)
    for place, typed in records:
        record = typed.rstrip(f"{_SEPARATORS} ")
        if len(record) > _LONGEST_ROW:
            faults.add(place, say("file-long-row", length=len(record), limit=LONGEST_SENTENCE))
        elif found := _header(record):
            header = found
        elif not _COMMENT.match(typed.strip()):
            row = (header and _under(header, place, record, suspects)) or _unaided(
                place, record, suspects
            )
            yield replace(row, headed=bool(header), comma=typed[len(record) :].strip() == ",")


def _cells(record: str, separator: str) -> list[str]:
    # A quotation mark with no partner must not swallow the cells after it.
    if record.count('"') % 2:
        row = record.split(separator)
    else:
        row = next(csv.reader([record], delimiter=separator, skipinitialspace=True))
    cells = [tidy(cell) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _header(record: str) -> _Header | None:
    for separator in filter(record.__contains__, _SEPARATORS):
        cells = [
            cell.casefold().replace("_", " ").strip(".:*") for cell in _cells(record, separator)
        ]
        number, sentence, means = (
            next((cells.index(heading) for heading in headings if heading in cells), None)
            for headings in (_NUMBER_HEADINGS, _SENTENCE_HEADINGS, ("means",))
        )
        if number is not None and sentence is not None:
            return _Header(separator, len(cells), number, sentence, means)
    return None


def _under(header: _Header, place: int, record: str, suspects: _Suspects) -> _Row | None:
    """A row in the header's columns. Commas that were typed bare make it wider than the header."""
    cells = _cells(record, header.separator)
    start = header.sentence
    end = start + 1 + max(0, len(cells) - header.width)
    if header.means is not None and end > start + 1:
        end = len(cells)  # nothing tells where the text ends and what it means begins
    # With the next column left empty, a bare comma does not even show in the width.
    bare = header.separator == "," and '"' not in record
    while bare and end < len(cells) and _runs_on(", ".join(cells[start:end]), cells[end], suspects):
        end += 1
    pieces = cells[start:end]
    cells[start:end] = [", ".join(pieces)]
    cells += [""] * header.width
    if (number := _number(cells[header.number])) is None:
        return None
    means = "" if header.means is None else unguarded(cells[header.means])
    return _Row(place, number, unguarded(cells[start]), means, cells=tuple(pieces))


def _runs_on(sentence: str, cell: str, suspects: _Suspects) -> bool:
    if not cell or len(sentence) > LONGEST_SENTENCE:
        return False
    return bool(_GOES_ON.match(cell)) or nearly_readable(f"{sentence}, {cell}", suspects)


def _unaided(place: int, record: str, suspects: _Suspects) -> _Row:
    """A row with no header to go by."""
    for separator in filter(record.__contains__, _SEPARATORS):
        cells = [cell for cell in _cells(record, separator) if cell]
        for at in (0, -1) if cells else ():
            if (number := _number(cells[at])) is not None and not (at and _listed(record)):
                del cells[at]
                text = unguarded(", ".join(cells))
                return _Row(place, number, text, loose=bool(at), cells=tuple(cells))
    line = tidy(record).strip(f"{_SEPARATORS} ")
    if len(whole := _cells(line, ",")) == 1 and len(whole[0]) < len(line) - 1:
        return _unaided(place, whole[0], suspects)  # the whole row was typed into one cell
    item = _listed(line)
    # The number of "2 carnivores are innocent" is no card's.
    if item and not (not item[2] and item[3][:1].islower() and readable(line, suspects)):
        return _Row(place, int(item[1]), item[3].strip('" '), loose=not item[2])
    return _Row(place, None, line)


def _number(cell: str) -> int | None:
    if re.fullmatch(r"\d([.,]\d{1,15})?[eE]\+0?[0-3]", cell):  # a column in scientific format
        number = round(float(cell.replace(",", ".")), 9)
        return int(number) if number.is_integer() else None
    found = _NUMBER_CELL.fullmatch(cell)
    return int(found[1]) if found else None


def _listed(line: str) -> re.Match[str] | None:
    return _LIST_ITEM.fullmatch(tidy(line))


def _without_title(rows: list[_Row], suspects: _Suspects) -> list[_Row]:
    """Drop what stands above the first card, unless it looks like a card that went wrong."""
    header_follows = bool(rows) and rows[-1].headed
    first_card = next((row.number for row in rows if row.number), None)
    for at, row in enumerate(rows):
        # The game's name is a statement too, so it is a title only where something shows that.
        is_name = row.number is None and not row.headed and _GAME_NAME.fullmatch(row.text)
        if is_name and (header_follows or first_card == 1 or "!" in row.text):
            continue
        first, *others = re.split(f"[{_SEPARATORS}]", row.text, maxsplit=1)
        if (
            at == _MOST_TITLE_ROWS
            or row.headed
            or any(nearly_readable(each, suspects) for each in (row.text, *others))
        ):
            return rows[at:]
        if row.number is None:
            slip = bool(others and re.fullmatch(r"\W?\w?\d+(\.\d+)?\w?", first.strip()))
        elif row.loose:  # "50 statement cards" is a title unless the numbers go on from it
            later = (each.number for each in islice(rows, at + 1, None) if each.number)
            slip = not header_follows and next(later, math.inf) > row.number
        else:
            slip = True
        if slip:
            return rows[at:]
    return []


def _unwrapped(rows: list[_Row], suspects: _Suspects) -> Iterator[_Row]:
    """Join a sentence to the lines that it runs on to, where together they make a statement."""
    at = 0
    while at < len(rows):
        row, taken = rows[at], 0
        text = row.text
        for extra, (above, line) in enumerate(pairwise(rows[at : at + _MOST_LINES]), 1):
            numbered = line.number is not None
            if row.number is None or line.place != above.place + 1:
                break
            if numbered and (not line.loose or readable(line.text, suspects)):
                break
            text += "," * (above.comma and bool(text))
            text += f" {line.number} {line.text}" if numbered else f" {line.text}"
            if readable(text, suspects):
                row, taken = replace(row, text=tidy(text), cells=()), extra
        yield row
        at += 1 + taken
