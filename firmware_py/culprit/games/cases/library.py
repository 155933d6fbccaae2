"""What the table keeps for this game: its decks, its stored cases, and which were played."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Protocol

from culprit.games.cases.deck import Deck

HOUSE = "house"


class Library(Protocol):
    def deck(self, key: str) -> Deck: ...

    def house_cases(self, dossier: int) -> tuple[tuple[int, ...], ...]:
        """From easier to harder, each as card numbers in the suspects' order."""

    def played(self, deck: str, dossier: int) -> frozenset[int]: ...

    def has_seen(self, party: str, deck: str, dossier: int, case: int) -> bool: ...

    def mark_played(self, party: str, deck: str, dossier: int, case: int) -> None: ...

    def today(self) -> date: ...

    def entries(self, books: Sequence[str]) -> Mapping[str, int]:
        """The best that any of these books has, for each entry."""

    def note(self, books: Sequence[str], entry: str, value: int) -> None: ...
