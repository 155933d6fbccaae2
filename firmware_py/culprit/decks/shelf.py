"""The decks that the table knows: the built-in ones, and the owner's, each kept as KEY.toml."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from culprit import durable
from culprit.decks.built_in import HOUSE, RETAIL, based_on_retail, house_deck, retail_deck
from culprit.errors import InputError
from culprit.games.cases.deck import MOST_CARDS, Deck, Statement
from culprit.games.cases.statements.errors import StatementError
from culprit.text.message import say

_LONGEST_KEY = 32
_KEY = re.compile(r"[\w-]{1,64}")
_RETAIL_KEY = re.compile(rf"{RETAIL}(-\d+)?")
_BASED_ON = re.compile(rb"^based_on *=", re.MULTILINE)


def with_statement(deck: Deck, number: int, text: str, means: str = "") -> Deck:
    """The deck with this card added, or put in place of the one with its number."""
    from culprit.decks.faults import card_fault, tidy

    statement = Statement(tidy(text), tidy(means))
    if number not in deck.statements and len(deck.statements) >= MOST_CARDS:
        raise StatementError(say("deck-full", limit=MOST_CARDS))
    if fault := card_fault(number, statement, deck.suspects):
        raise StatementError(fault)
    statements = dict(sorted({**deck.statements, number: statement}.items()))
    return replace(deck, statements=statements, built_in=deck.built_in - {number}).confirm(number)


def without_statement(deck: Deck, number: int) -> Deck:
    """The deck less the owner's sentence for this card. A built-in meaning takes its place."""
    statements = {at: statement for at, statement in deck.statements.items() if at != number}
    deck = replace(deck, statements=statements, confirmed=deck.confirmed - {number})
    return based_on_retail(deck) if deck.retail else deck


def key_for(name: str) -> str:
    """The key that a deck of this name gets if no other has it."""
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore")
    words = re.findall("[a-z0-9]+", letters.decode().replace("'", ""))
    return "-".join(words)[:_LONGEST_KEY].rstrip("-") or "deck"


def _numbered(stem: str) -> Iterator[str]:
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keys(self) -> list[str]:
        return list(dict.fromkeys([HOUSE, self.retail_key(), *self._filed()]))

    def retail_key(self) -> str:
        """The key of the retail deck: `retail`, unless a deck of the owner's had that first."""
        filed = self._filed()
        for key in filter(_RETAIL_KEY.fullmatch, filed):
            if self._is_based_on_retail(key):
                return key
        return next(key for key in _numbered(RETAIL) if key not in filed)

    def has_file(self, key: str) -> bool:
        return key in self._filed()

    def load(self, key: str) -> Deck:
        from culprit.decks.files import read_stored

        if key == HOUSE:
            return house_deck()
        self.require(key)
        if not (path := self._path(key)).exists():
            return retail_deck()
        try:
            return read_stored(path)
        except InputError as error:
            raise InputError(say("deck-unreadable", cause=error.message)) from None

    def save(self, key: str, deck: Deck) -> None:
        """After a power cut the shelf holds either the old deck or the new one, whole."""
        from culprit.decks.faults import name_fault, tidy
        from culprit.decks.writing import full_form

        path = self._path(key)
        if fault := name_fault(tidy(deck.name)):
            raise InputError(fault)
        with durable.editing(path.parent):
            durable.write_with_copy(path, full_form(deck).encode())

    def add(self, deck: Deck) -> str:
        """Keep the deck under a new key made from its name, and return that."""
        taken = {RETAIL, *(key.casefold() for key in self.keys())}
        key = next(key for key in _numbered(key_for(deck.name)) if key not in taken)
        self.save(key, deck)
        return key

    def remove(self, key: str) -> None:
        """Of the retail deck, only the owner's corrections go."""
        durable.remove(self.require_file(key))

    def require(self, key: str) -> None:
        """The key must be that of a deck which can be changed."""
        from culprit.decks.faults import excerpt

        if not self._path(key).exists() and key not in (RETAIL, self.retail_key()):
            raise InputError(say("deck-missing", key=excerpt(key), keys=", ".join(self.keys())))

    def require_file(self, key: str) -> Path:
        self.require(key)
        if not (path := self._path(key)).exists():
            raise InputError(say("deck-retail-fixed"))
        return path

    def _filed(self) -> list[str]:
        stems = (path.stem for path in self._folder.glob("*.toml"))
        return sorted(key for key in stems if _KEY.fullmatch(key) and key != HOUSE)

    def _is_based_on_retail(self, key: str) -> bool:
        """Without parsing, so that a fault further down the file does not move the retail key."""
        try:
            with self._path(key).open("rb") as file:
                return bool(_BASED_ON.search(file.read(4096)))
        except OSError:
            return False

    def _path(self, key: str) -> Path:
        from culprit.decks.faults import excerpt

        if key == HOUSE:
            raise InputError(say("deck-house-fixed"))
        if not _KEY.fullmatch(key):
            raise InputError(say("deck-bad-key", key=excerpt(key), keys=", ".join(self.keys())))
        return self._folder / f"{key}.toml"
