"""A case as it lies on the table: a dossier, its suspects and one card each."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.suspects import Suspect
from culprit.text.message import Text

# The formulas of docs/commands.md as nested tuples: ("not", ("did", 2)).
Formula = tuple[Any, ...]


@dataclass(frozen=True)
class Card:
    """A statement card, with what it means in the seat where it lies."""

    number: int | None
    text: str
    meaning: Formula
    means: str = ""  # the sentence that was read, where that is not the text
    built_in: bool = False  # so it is translated, which an owner's sentence is not


@dataclass(frozen=True)
class Case:
    dossier: Dossier
    suspects: tuple[Suspect, ...]  # those in play
    cards: tuple[Card, ...]  # in seat order


@dataclass(frozen=True)
class Marks:
    """What is held true of the suspects, by the players or at a step of a proof."""

    truthful: frozenset[int] = frozenset()
    lying: frozenset[int] = frozenset()
    cleared: frozenset[int] = frozenset()
    guilty: frozenset[int] = frozenset()


class Hint(Struct, frozen=True):
    text: Text  # release 1 stored its hints as English strings
    seat: int | None = None  # the card to look at
    names_culprit: bool = False
    cards: tuple[int, ...] = ()  # the other cards that it names


class Page(Struct, frozen=True):
    """One step of an explanation, as the table shows it on the circle of suspects."""

    text: Text
    seat: int | None = None  # the card in use
    known: Marks = Marks()
    supposed: Marks = Marks()  # holds only under the supposition being tried
    contradiction: bool = False


class Idea(Struct, frozen=True):
    """One step of an explanation in short."""

    page: Page
    details: tuple[Page, ...] = ()  # none where the page says it all
    cards: tuple[int, ...] = ()  # that it rests on
