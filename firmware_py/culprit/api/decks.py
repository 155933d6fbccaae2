"""Choosing decks, leafing through them, and adding or correcting a card."""

from typing import Literal

from msgspec import Struct

from culprit.decks.changes import Change
from culprit.games.cases.deck import Deck
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.play.state import Dealing
from culprit.games.commands import Command, Query
from culprit.text.message import Text

Owned = Literal["box", "kit", "none"]


class DeckSummary(Struct, frozen=True):
    key: str
    name: str
    cards: int
    in_use: bool
    retail: bool = False
    fault: Text = ""  # why it cannot be read
    label: Text = ""  # the name, for a reader of any language


class DeckCard(Struct, frozen=True):
    number: int
    text: str  # empty for a card of the box whose meaning is not known
    built_in: bool  # a model-labelled meaning
    corrects: bool  # the owner's, in place of such a meaning
    flag: Text  # it is now refused, or read differently
    wording: Text = ""  # the text, for a reader of any language
    means: str = ""  # if the text is not itself the sentence that is read


class DeckView(Struct, frozen=True):
    key: str
    name: str
    retail: bool
    may_edit: bool
    may_adopt_retail: bool
    suspects: tuple[Suspect, ...]
    cards: tuple[DeckCard, ...]
    label: Text = ""
    is_built_in: bool = False  # so it keeps its name, and cannot be removed


class CardChoices(Struct, frozen=True):
    """The decks that a case can be played with, and what to ask the family first."""

    own: str | None  # the deck in use, unless it is the house deck or the box's
    box: str
    deals_own: bool
    ask_if_box_owned: bool
    offer_retail_for: str | None  # an empty or half-filled deck
    owned: Owned | None = None  # the cards that the table has, if its owner has said
    may_have_house: bool = True  # false where the house cards would only be a wrong turn


class ListDecks(Query[list[DeckSummary]]):
    audience = "table"


class ShowDeck(Query[DeckView]):
    audience = "table"
    key: str


class ListDossiers(Query[tuple[Dossier, ...]]):
    audience = "table"
    key: str
    dealing: Dealing


class ShowCardChoices(Query[CardChoices]):
    audience = "table"


class OwnBox(Command[None]):
    audience = "owner"
    owned: bool


class OwnCards(Command[None]):
    """Says which cards the table has, and makes theirs the deck in play."""

    audience = "owner"
    owned: Owned


class AdoptRetail(Command[None]):
    """The retail meanings fill the deck's gaps. It keeps its key, stickers and sentences."""

    audience = "owner"
    key: str
    wanted: bool = True


class DropRetail(Command[None]):
    """Undoes `AdoptRetail`."""

    audience = "owner"
    key: str


class RenameDeck(Command[None]):
    audience = "owner"
    key: str
    name: str


class ChooseDeck(Command[None]):
    audience = "owner"
    key: str


class NewDeck(Command[tuple[Text, ...]]):
    """An empty deck, to be filled as its cards come up. Gives what the owner should know."""

    audience = "owner"
    name: str


class ImportDeck(Command[Change]):
    """The sender has read the file, which would take the table too long."""

    audience = "owner"
    deck: Deck
    key: str | None
    merge: bool


class RemoveDeck(Command[Change]):
    """If it was in play, the house deck takes its place."""

    audience = "owner"
    key: str


class SaveCard(Command[None]):
    audience = "owner"
    key: str
    number: int
    sentence: str
    means: str = ""


class RemoveCard(Command[None]):
    """A built-in meaning takes the place of a correction."""

    audience = "owner"
    key: str
    number: int


class ConfirmCard(Command[None]):
    audience = "owner"
    key: str
    number: int
