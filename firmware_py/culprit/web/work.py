"""The worker's jobs. They only read the table's files, as the command line's do."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, cast

from culprit import progress
from culprit.backup_parts import Preview
from culprit.decks.built_in import without_retail
from culprit.decks.shelf import Shelf, with_statement, without_statement
from culprit.errors import InputError
from culprit.folders import data_folder, settings_folder
from culprit.games.cases.deck import Deck
from culprit.text.fonts import font_warning
from culprit.text.message import Message, Text, capital, sentences

NAMELESS = "deck"  # what typed rows are called, since a deck takes its name from its file


class ReadBackCard(NamedTuple):
    number: int
    text: str
    meaning: Text
    warning: Text


def _shelf() -> Shelf:
    return Shelf(data_folder() / "decks")


def read_deck(
    name: str, content: bytes, over: str | None, typed: bytes = b""
) -> tuple[Deck, list[ReadBackCard]]:
    """The deck, and how each card is read. Rows that were `typed` too lie over the file's.

    With no `name`, the content itself was typed.
    """
    from culprit.decks import changes

    base = changes.deck_to_replace(_shelf(), over) if over else None
    deck = _read_rows(name, content, base)
    if typed.strip():
        for number, it in _read_rows("", typed, deck).own_statements().items():
            deck = with_statement(deck, number, it.text, it.means)
    return deck, _readings(deck, deck.own_statements())


def _read_rows(name: str, content: bytes, over: Deck | None) -> Deck:
    """Faults are named by the file's own name. Typed rows have none."""
    from culprit.decks import files

    path = Path(re.sub(r"[^\w .()-]", "_", name)[-80:].lstrip(".") or f"{NAMELESS}.txt")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        path.write_bytes(content)
        try:
            return files.read_deck(path, over)
        except InputError as error:
            fault = error.message
            if not name and isinstance(fault, Message) and fault.key == "file-fault":
                raise InputError(capital(cast(Text, fault.args["cause"]))) from None
            raise


def read_sentence(key: str, number: int, sentence: str, means: str) -> list[ReadBackCard]:
    return _readings(with_statement(_shelf().load(key), number, sentence, means), [number])


def read_saved(key: str) -> list[ReadBackCard]:
    """Warnings come first. A card that cannot be read is flagged where it is edited."""
    deck = _shelf().load(key)
    for number, flag in deck.flags().items():
        if flag.key == "deck-flag-refused":
            deck = without_statement(deck, number)
    return sorted(_readings(deck, deck.statements), key=lambda it: not it.warning)


def _readings(deck: Deck, numbers: Iterable[int]) -> list[ReadBackCard]:
    warnings, readings = deck.warnings(), []
    for number in numbers:
        text = deck.statements[number].text
        notes = [it for it in (warnings.get(number), font_warning(text)) if it]
        warning = sentences(*notes) if notes else ""
        readings.append(ReadBackCard(number, text, deck.read_back(number), warning))
    return readings


def kit(
    key: str, paper: str, card: str, language: str, offset: tuple[int, int]
) -> tuple[bytes, tuple[int, ...]]:
    """The PDF, and the dossiers that it leaves out. The retail box's own cards are not printed."""
    from culprit.printing.kit import print_cards, print_kit
    from culprit.printing.picks import pick_cards

    deck = _shelf().load(key)
    deck = without_retail(deck) if deck.own_statements() else deck
    if card:
        made = print_cards(deck, paper, pick_cards(deck, (card,), language), None, language, offset)
    else:
        made = print_kit(deck, paper, language=language, offset=offset)
    return made.pdf, made.left_out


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
