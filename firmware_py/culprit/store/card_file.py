"""The registry as a CSV file or a workbook: a tag and its card's name on each row."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from culprit.decks.workbook import is_workbook, sheet_text
from culprit.errors import InputError
from culprit.games.cards import Card, PetCard, StatementCard
from culprit.games.pets.cards import PETS
from culprit.settings.values import deck_key
from culprit.store.registry import card_order
from culprit.text.decoding import decode
from culprit.text.spreadsheets import csv_text
from culprit.theme import COLOURS

LARGEST = 1_000_000

_MOST_FAULTS = 20
_DELIMITERS = ",;\t|"
_COLOURS = {colour.name.lower(): number for number, colour in COLOURS.items()}
_STATEMENT = re.compile(r"statement ?([0-9]{1,9}) ?\((.+)\)", re.IGNORECASE)
_TAG_HEADINGS, _CARD_HEADINGS = ("tag", "uid", "sticker"), ("card", "name")


@dataclass(frozen=True)
class Row:
    line: int
    uid: str
    card: Card


def export(tags: Mapping[str, Card]) -> str:
    # Spaced out, or a spreadsheet would take a tag such as 12E45678 for a number.
    rows = [
        (" ".join(re.findall("..?", uid)), _name(card))
        for uid, card in sorted(tags.items(), key=lambda tag: (card_order(tag[1]), tag[0]))
    ]
    return csv_text([("tag", "card"), *rows], "\n")


def read(path: Path) -> list[Row]:
    """Every row, or an InputError that lists the faults."""
    with path.open("rb") as file:
        content = file.read(LARGEST + 1)
    if len(content) > LARGEST:
        raise InputError(f"{path} is over 1 MB, which is too large for a file of cards")
    try:
        if is_workbook(content):
            text = sheet_text(path, content, _holds_cards)
            table = _table(text, "\t" if "\t" in text else _DELIMITERS)
        else:
            table = _table(decode(content), _DELIMITERS)
    except csv.Error as error:
        raise InputError(f"{path} is not a CSV file: {error}") from error

    rows: dict[str, Row] = {}
    faults = []
    for line, tag, name in _pairs(table):
        uid, card = _uid(tag), _card(name)
        if not uid:
            faults.append(f"line {line}: {_bad_tag(tag)}")
        elif not card:
            faults.append(
                f"line {line}: {name[:40]!r} is not a card like Blue cat or Statement 31 (house)"
            )
        elif (first := rows.setdefault(uid, Row(line, uid, card))).card != card:
            faults.append(
                f"line {line}: sticker {uid} is {_name(card)} here, "
                f"but {_name(first.card)} on line {first.line}"
            )
    if faults:
        more = [f"and {len(faults) - _MOST_FAULTS} more"] * (len(faults) > _MOST_FAULTS)
        raise InputError(
            "\n  ".join([f"nothing was imported from {path}:", *faults[:_MOST_FAULTS], *more])
        )
    if not rows:
        raise InputError(f"{path} has no row with a sticker and a card, such as 04A3C6CA,Blue cat")
    return list(rows.values())


def _holds_cards(sheet: str) -> bool:
    return any(_card(cell.strip()) for cell in re.split(f"[{_DELIMITERS}\n]", sheet))


def _table(text: str, delimiters: str) -> list[tuple[int, list[str]]]:
    """The rows that hold anything, each with its line."""
    text = unicodedata.normalize("NFC", text.rstrip("\x1a"))
    delimiter = max(delimiters, key=lambda d: sum(d in line for line in text.splitlines()))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    table = []
    for row in reader:
        cells = [" ".join(cell.split()).strip("'\"“”‘’\ufeff\u200b") for cell in row]
        if any(cells):
            # `culprit scan` puts only a space between a tag and its card.
            scanned = len(cells) == 1 and re.fullmatch(r"([0-9A-Fa-f]{6,}) (.+)", cells[0])
            table.append((reader.line_num, list(scanned.groups()) if scanned else cells))
    return table


def _pairs(table: list[tuple[int, list[str]]]) -> list[tuple[int, str, str]]:
    """Each row's line, tag and card. Titles, headings and notes have neither, and are left out."""
    columns = None
    pairs = []
    for line, cells in table:
        if headings := _headings(cells):
            columns = headings
            continue
        if cells[0].startswith("#") and not cells[0][1:].strip().isdecimal():
            continue
        filled = [at for at, cell in enumerate(cells) if cell]
        cards = [at for at in filled if _card(cells[at])]
        tags = [at for at in filled if _uid(cells[at])]
        if not columns and len(tags) == len(cards) == 1:
            columns = tags[0], cards[0]
        if columns and (tags or cards or all(at in filled for at in columns)):
            tag, card = (cells[at] if at < len(cells) else "" for at in columns)
        elif tags or cards:
            rest = [cells[at] for at in filled if at not in (tags[:1] + cards[:1])] or [""]
            tag, card = (cells[found[0]] if found else rest[0] for found in (tags, cards))
            if len(tags) > 1:
                tag = " or ".join(cells[at] for at in tags)
        else:
            continue
        pairs.append((line, tag, card))
    return pairs


def _headings(cells: list[str]) -> tuple[int, int] | None:
    words = [cell.lower().strip("#*: ") for cell in cells]
    tag, card = (
        next((words.index(name) for name in names if name in words), None)
        for names in (_TAG_HEADINGS, _CARD_HEADINGS)
    )
    return None if tag is None or card is None else (tag, card)


def _uid(cell: str) -> str | None:
    uid = re.sub(r"0X|[ :]|(?<=^..)-|(?<=[ :-]..)-", "", cell.upper())
    # Tags are whole bytes, so an odd one has lost its leading zero in a spreadsheet.
    return "0" * (len(uid) % 2) + uid if re.fullmatch(r"[0-9A-F]{6,40}", uid) else None


def _bad_tag(cell: str) -> str:
    if re.fullmatch(r"[0-9]+[.,]?[0-9]*[eE]\+[0-9]+", cell):
        return f"a spreadsheet has rounded the sticker's number to {cell}; export the cards again"
    if re.fullmatch(r"[0-9]{1,5}", cell):
        return (
            f"{cell} is too short for a sticker's number; if a spreadsheet dropped its leading "
            f"zeros, put them back with an apostrophe in front, as in '{cell:0>10}"
        )
    return f"{cell[:40]!r} is not a sticker's number, such as 04 A3 C6 CA E2 61 80"


def _card(cell: str) -> Card | None:
    if (statement := _STATEMENT.fullmatch(cell)) and (deck := deck_key(statement[2])):
        return StatementCard(deck, int(statement[1]))
    colour, _, pet = cell.lower().partition(" ")
    return PetCard(_COLOURS[colour], pet) if colour in _COLOURS and pet in PETS else None


def _name(card: Card) -> str:
    """Never translated, so that any table can read the file."""
    if isinstance(card, PetCard):
        return f"{COLOURS[card.colour].name} {card.pet}"
    return f"Statement {card.number} ({card.deck})"
