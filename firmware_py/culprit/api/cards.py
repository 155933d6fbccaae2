"""Teaching the table which card each sticker is on."""

from typing import Annotated

from msgspec import Meta, Struct

from culprit.games.cards import Card
from culprit.games.commands import Command, Query
from culprit.text.message import Text

Uid = Annotated[str, Meta(min_length=1, max_length=64)]


class DeckStickers(Struct, frozen=True):
    deck: str
    label: Text
    count: int


class Stock(Struct, frozen=True):
    deck: str
    cards: tuple[Card, ...]  # all that a whole box holds
    untaught: tuple[Card, ...]
    place: int  # where the teaching of a whole box stands
    stickers: tuple[tuple[str, ...], ...] = ()  # of each of `cards`
    label: Text = ""  # the deck's name
    is_deck_in_doubt: bool = False  # nobody has said which cards these are: ask before teaching
    mistaken: DeckStickers | None = None  # another deck, as which they may have been taught
    only_game: Text = ""  # the bought game that is all taught, while the other has no sticker


class Identify(Query[Card | None]):
    """As in play, where the simulator's cards are known untaught."""

    audience = "table"
    uid: Uid


class ShowTaughtCard(Query[Card | None]):
    audience = "owner"
    uid: Uid


class ListStickers(Query[tuple[str, ...]]):
    audience = "owner"
    card: Card


class WhyUnteachable(Query[Text]):
    audience = "table"
    uid: Uid


class ShowStock(Query[Stock]):
    """The pets, and the deck's statements: fifty for a box that is still being filled."""

    audience = "table"


class Teach(Command[None]):
    """A sticker that is on another card is refused, unless it is to `move`."""

    audience = "owner"
    uid: Uid
    card: Card
    move: bool = False


class ImportCards(Command[list[Card | None]]):
    """Gives what each tag was known as before."""

    tags: list[tuple[Uid, Card]]
    replace: bool


class MoveStickers(Command[int]):
    """For cards that were taught as the wrong deck. Each keeps its number. Gives how many moved.

    If that deck was in play, the right one takes its place.
    """

    audience = "owner"
    source: str
    target: str


class Forget(Command[None]):
    audience = "owner"
    uids: tuple[Uid, ...]


class ForgetCard(Command[None]):
    audience = "owner"
    card: Card


class SetTeachingPlace(Command[None]):
    audience = "owner"
    place: int
