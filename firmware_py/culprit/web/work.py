"""The worker's jobs. They only read the table's files, as the command line's do."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from culprit import progress
from culprit.backup_parts import Preview
from culprit.decks.shelf import Shelf
from culprit.folders import data_folder, settings_folder
from culprit.games.cases.deck import Deck
from culprit.text.fonts import font_warning
from culprit.text.message import Message, Text, sentences


class ReadBackCard(NamedTuple):
    number: int
    text: str
    meaning: Text
    warning: Text


def _shelf() -> Shelf:
    return Shelf(data_folder() / "decks")


def read_deck(name: str, content: bytes, over: str | None) -> tuple[Deck, list[ReadBackCard]]:
    """The deck, and how each of the file's cards is read."""
    from culprit.decks import changes, files

    base = changes.deck_to_replace(_shelf(), over) if over else None
    # Faults are named by the file's own name.
    name = re.sub(r"[^\w .()-]", "_", name)[-80:].lstrip(".") or "deck.txt"
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        Path(name).write_bytes(content)
        deck = files.read_deck(name, base)
    warnings = deck.warnings()
    readings = [_reading(deck, number, warnings) for number in deck.own_statements()]
    return deck, readings


def read_sentence(key: str, number: int, sentence: str) -> list[ReadBackCard]:
    from culprit.decks.shelf import with_statement

    deck = with_statement(_shelf().load(key), number, sentence)
    return [_reading(deck, number, deck.warnings())]


def _reading(deck: Deck, number: int, warnings: Mapping[int, Message]) -> ReadBackCard:
    text = deck.statements[number].text
    warning = sentences(warnings.get(number, ""), font_warning(text) or "")
    return ReadBackCard(number, text, deck.read_back(number), warning)


def kit(key: str, paper: str, card: str, language: str) -> bytes:
    from culprit.printing.kit import print_cards, print_kit
    from culprit.printing.picks import pick_cards

    deck = _shelf().load(key)
    if card:
        return print_cards(deck, paper, pick_cards(deck, (card,), language), language=language).pdf
    return print_kit(deck, paper, language=language).pdf


def back_up(path: Path) -> None:
    from culprit.store.backups import transfer

    transfer.back_up(path, data_folder(), settings_folder(), with_secrets=False)


def preview_restore(path: Path, parts: list[str] | None, replace: bool) -> Preview:
    from culprit.store.backups import restoring, transfer

    folders = data_folder(), settings_folder()
    return transfer.preview(path, *folders, parts, replace, restoring.UPLOADED)


def plays_csv() -> bytes:
    from culprit.store.statistics import csv_bytes

    with _whole_store() as contents:
        return csv_bytes(contents)


def plays_by_hour() -> list[int]:
    from culprit.store.results import all_results

    with _whole_store() as contents:
        hours = Counter(datetime.fromtimestamp(it.ended).hour for it in all_results(contents))
    return [hours[hour] for hour in range(24)]


@contextmanager
def _whole_store() -> Iterator[Any]:
    """Reading it is the first half of the job, and the block is the second."""
    from culprit.store.recovery import peek

    with progress.share(0, 0.5):
        contents = peek(data_folder(), history=True).contents
    with progress.share(0.5, 1):
        yield contents
