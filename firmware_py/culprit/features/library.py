"""The table's decks, read once and kept in memory, with its stored and played cases."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TypeVar

from culprit.decks.built_in import HOUSE, RETAIL, house_deck, retail_deck
from culprit.decks.shelf import Shelf
from culprit.decks.stock import house_cases
from culprit.errors import InputError
from culprit.games.cases.deck import Deck
from culprit.store.store import Store
from culprit.table.calls import Call, Task
from culprit.text.message import Text, say

R = TypeVar("R")


class TableLibrary:
    def __init__(self, shelf: Shelf | None, store: Store, today: Callable[[], date]) -> None:
        """With no shelf, the owner's decks last only as long as the table."""
        self._shelf, self._store, self._today = shelf, store, today
        self._read: dict[str, Deck] = {}
        self._faults: dict[str, Text] = {}
        self._changing = False

    def keys(self) -> list[str]:
        return (
            self._shelf.keys() if self._shelf else list(dict.fromkeys([HOUSE, RETAIL, *self._read]))
        )

    def retail_key(self) -> str:
        return self._shelf.retail_key() if self._shelf else RETAIL

    def deck(self, key: str) -> Deck:
        if key == HOUSE:
            return house_deck()
        if key not in self._read:
            if self._shelf is None and key != RETAIL:
                raise InputError(say("decks-none", key=key[:64]))
            self._read[key] = self._shelf.load(key) if self._shelf else retail_deck()
        return self._read[key]

    def why_unusable(self, key: str) -> Text:
        """Views ask this, so a deck that fails is tried only once."""
        if key not in self._faults:
            self._faults[key] = ""
            try:
                if key not in (HOUSE, RETAIL):
                    self.deck(key)
            except InputError as error:
                self._faults[key] = error.message
        return self._faults[key]

    def edit(self, call: Call, key: str, edit: Callable[[], Deck]) -> Task[None]:
        """Keep the deck that `edit` gives. Changes take turns, so none works on a stale deck."""
        yield from self._wait_for_turn()
        if key == HOUSE:
            raise InputError(say("deck-house-fixed"))
        deck, self._changing = edit(), True
        try:
            if shelf := self._shelf:
                yield from call.wait_until_saved(self._store.run(lambda: shelf.save(key, deck)))
        finally:
            self._changing = False
        self._read[key], self._faults[key] = deck, ""

    def change_shelf(self, change: Callable[[Shelf], R]) -> Task[R]:
        """Work on the files themselves, on the store's thread. Gives what `change` returns."""
        yield from self._wait_for_turn()
        if (shelf := self._shelf) is None:
            raise InputError(say("decks-no-shelf"))
        self._changing, results = True, list[R]()
        ticket = self._store.run(lambda: results.append(change(shelf)))
        yield ticket
        self._changing = False
        self.forget()
        if not results:
            raise InputError(self._store.failure(ticket) or "")
        return results[0]

    def forget(self) -> None:
        """The files have changed."""
        self._read.clear()
        self._faults.clear()

    def house_cases(self, dossier: int) -> tuple[tuple[int, ...], ...]:
        return house_cases(dossier)

    def played(self, deck: str, dossier: int) -> frozenset[int]:
        return self._store.results.played(deck, dossier)

    def has_seen(self, party: str, deck: str, dossier: int, case: int) -> bool:
        return f"{deck}/{dossier}/{case}" in self._store.progress.read(f"seen:{party}")

    def mark_played(self, party: str, deck: str, dossier: int, case: int) -> None:
        with self._store.transaction():
            self._store.results.mark_played(deck, dossier, case)
            self._store.progress.note(f"seen:{party}", f"{deck}/{dossier}/{case}", 1)

    def today(self) -> date:
        return self._today()

    def entries(self, books: Sequence[str]) -> Mapping[str, int]:
        best: dict[str, int] = {}
        for book in books:
            for entry, value in self._store.progress.read(book).items():
                best[entry] = max(value, best.get(entry, 0))
        return best

    def note(self, books: Sequence[str], entry: str, value: int) -> None:
        for book in books:
            self._store.progress.note(book, entry, value)

    def _wait_for_turn(self) -> Task[None]:
        while self._changing:
            yield self._store.ticket if self._store.committed < self._store.ticket else None
