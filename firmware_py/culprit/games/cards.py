"""The real cards that a sticker can be on."""

from msgspec import Struct

from culprit.games.pets.cards import pet_name
from culprit.games.seats import Seat, colour_name
from culprit.text.message import Message, Text, say


class PetCard(Struct, frozen=True, tag_field="card", tag="pet"):
    colour: Seat
    pet: str


class StatementCard(Struct, frozen=True, tag_field="card", tag="statement"):
    deck: str
    number: int


Card = PetCard | StatementCard


def card_label(card: Card, by_key: bool = False) -> Message:
    """A file names the deck `by_key`. People get its name, or the words of its key."""
    if isinstance(card, PetCard):
        return say("cards-pet", colour=colour_name(card.colour), pet=pet_name(card.pet))
    deck = card.deck if by_key else deck_label(card.deck)
    return say("cards-statement", number=str(card.number), deck=deck)


def deck_label(key: str) -> Text:
    is_built_in = key in ("house", "retail")
    return say(f"deck-label-{key}") if is_built_in else key.replace("-", " ").capitalize()
