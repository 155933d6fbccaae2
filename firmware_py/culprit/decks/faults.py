"""What is wrong with a deck file, gathered so that it can all be mended in one go."""

import unicodedata

from culprit.errors import InputError
from culprit.games.cases.deck import HIGHEST_NUMBER, MOST_CARDS, Statement
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading.parser import LONGEST_SENTENCE, parse
from culprit.text.message import Message, Text, lines, say

LONGEST_NAME = 60


class Faults:
    def __init__(self, file: str, unit: str) -> None:
        self._file = file
        self._unit = unit  # "row" or "line"
        self._found: list[tuple[int, Text]] = []

    def add(self, place: int, cause: Text) -> None:
        """`place` is 0 for a fault of the whole file."""
        self._found.append((place, cause))

    def refusal(self, cause: Text) -> InputError:
        """For a fault that makes it pointless to read on."""
        return InputError(say("file-fault", file=self._file, cause=cause))

    def limit_cards(self, cards: int) -> None:
        if cards > MOST_CARDS:
            raise self.refusal(say("file-many-cards", count=cards, limit=MOST_CARDS))

    def raise_any(self) -> None:
        found = [
            say(f"file-at-{self._unit}", place=str(place), cause=cause) if place else cause
            for place, cause in sorted(self._found, key=lambda fault: fault[0])
        ]
        if len(found) == 1:
            raise self.refusal(found[0])
        if found:
            raise self.refusal(lines([say("file-faults", count=str(len(found))), *found]))


def tidy(text: str) -> str:
    """One line, with single spaces."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def excerpt(value: object) -> str:
    try:
        value = str(value)
    except ValueError:  # Python does not print a number of thousands of digits
        value = "…"
    text = "".join(char if char.isprintable() else "?" for char in tidy(value[:200]))
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def name_fault(name: str) -> Message | None:
    return _text_fault(name, "name", LONGEST_NAME)


def sentence_fault(text: str) -> Message | None:
    """Why the text cannot stand on a card, whatever it means."""
    return _text_fault(text, "sentence", LONGEST_SENTENCE)


def card_fault(number: int, statement: Statement, suspects: tuple[Suspect, ...]) -> Text | None:
    if not 1 <= number <= HIGHEST_NUMBER:
        return say("deck-number-range", highest=str(HIGHEST_NUMBER))
    if fault := sentence_fault(statement.text):
        return fault
    try:
        parse(statement.means, suspects)
    except StatementError as error:
        return error.message
    return None


def on_card(number: int, cause: Text) -> Message:
    return say("deck-card-fault", number=str(number), cause=cause)


def _text_fault(text: str, what: str, longest: int) -> Message | None:
    if len(text) > longest:
        return say(f"deck-{what}-long", length=len(text), limit=longest)
    if not text:
        return say(f"deck-{what}-empty")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        return say(f"deck-{what}-unshowable", text=excerpt(text))
    return None
