"""Read a deck file of either form."""

import re
from dataclasses import replace
from pathlib import Path

from culprit.decks.built_in import based_on_retail
from culprit.decks.faults import LONGEST_NAME, Faults, tidy
from culprit.decks.full import read_full
from culprit.decks.short import holds_cards, read_short
from culprit.decks.text import decoded, read_bytes
from culprit.decks.workbook import is_workbook, sheet_text
from culprit.games.cases.deck import Deck

# Notepad saves "box.toml" as "box.toml.txt".
_FULL_FORM = re.compile(r"^\[statements[].]", re.MULTILINE)


def read_deck(path: Path | str, over: Deck | None = None) -> Deck:
    """Every sentence is read, and the InputError lists all that is wrong at once.

    `over` is a deck whose name, suspects, dossiers and base hold where the file gives none.
    """
    path = Path(path)
    over = over or Deck(_name_of(path), {})
    data = read_bytes(path)
    if workbook := is_workbook(data):
        text = sheet_text(path, data, lambda sheet: holds_cards(sheet, over.suspects))
    else:
        text = decoded(path, data)
    if not workbook and (path.suffix.lower() == ".toml" or _FULL_FORM.search(text)):
        faults = Faults(str(path), "line")
        deck = read_full(text, over, faults)
    else:
        faults = Faults(str(path), "row")
        statements = read_short(text, over.suspects, faults)
        deck = Deck(over.name, statements, over.suspects, over.dossiers, over.retail)
    deck = _whole(deck, faults)
    return deck.confirm(*deck.own_statements())


def read_stored(path: Path) -> Deck:
    """A deck that the table wrote. It opens whole even if a sentence no longer reads."""
    faults = Faults(str(path), "line")
    text = decoded(path, read_bytes(path))
    return _whole(read_full(text, Deck(_name_of(path), {}), faults, stored=True), faults)


def _whole(deck: Deck, faults: Faults) -> Deck:
    faults.raise_any()
    deck = replace(deck, statements=dict(sorted(deck.statements.items())))
    if deck.retail:
        deck = based_on_retail(deck)
        faults.limit_cards(len(deck.statements))
    return deck


def _name_of(path: Path) -> str:
    """What a deck is called when its file does not say."""
    return tidy("".join(filter(str.isprintable, path.stem))[:LONGEST_NAME]) or "Deck"
