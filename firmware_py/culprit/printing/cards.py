"""The cards that take a sticker: pets and statements."""

from functools import partial

from culprit import theme
from culprit.games.cases.deck import Deck
from culprit.printing.paper import Box, Paper
from culprit.printing.sheets import Card
from culprit.text.message import Text, say
from culprit.theme import INK, WHITE, Colour

RING = 27  # a 25 mm sticker sits just inside it
CORNER = 3.5


def pet_card(seat: int, pet: str) -> Card:
    return Card(partial(_pet_front, theme.COLOURS[seat], pet), _pet_back)


def statement_card(deck: Deck, number: int) -> Card:
    return Card(
        partial(_statement_front, number, deck.wording(number)),
        partial(_statement_back, number, deck.label),
    )


def _sticker_ring(paper: Paper, card: Box) -> None:
    """In the middle, where the tag lies over the reader whichever way the card is held."""
    paper.disc(card.centre, RING + 3, WHITE, INK)
    with paper.dashed():
        paper.disc(card.centre, RING, None, theme.FADED, 0.25)
    paper.art("pad", (card.centre[0], card.centre[1] - 1), 15)


def _pet_front(colour: Colour, pet: str, paper: Paper, card: Box) -> None:
    paper.panel(card, colour.fill, INK, CORNER)
    picture = card.inset(3).row(7, 54)
    paper.panel(picture, colour.tint, INK, CORNER)
    paper.art(pet, (picture.centre[0], picture.centre[1] + 2), 44)
    # A fanned hand shows only the top left corners, and there the pet is what matters.
    for x, name, size in ((card.x + 9, pet, 11), (card.right - 9, f"shape-{colour.shape}", 9)):
        paper.disc((x, card.y + 9), 14.5, WHITE, INK)
        paper.art(name, (x, card.y + 9), size)
    paper.label(card.row(66, 9).inset(3, 0), say(f"kit-pet-{pet}"), 24, "title", colour.text)
    paper.label(card.row(75, 4), say(f"kit-colour-{colour.name.lower()}"), 8, "bold", colour.text)


def _pet_back(paper: Paper, card: Box) -> None:
    paper.panel(card, theme.WALL, None, CORNER)
    for stripe in card.inset(4, 0).grid(7)[::2]:
        paper.panel(stripe, theme.WALL_STRIPE)
    paper.panel(card, None, INK, CORNER)
    x = card.centre[0]
    paper.label(card.row(6, 13).inset(4, 0), "Culprit", 30, "title")
    _sticker_ring(paper, card)
    paper.art("token", (x, card.bottom - 12.5), 18)
    for side in (-1, 1):
        paper.art("question", (x + side * 16, card.bottom - 11), 10)


def _statement_front(number: int, text: Text, paper: Paper, card: Box) -> None:
    paper.panel(card, theme.MANILA, INK, CORNER)
    bubble = card.inset(3).row(0, 61)
    paper.panel(bubble, WHITE, INK, 5)
    # The tail is open at the top, and its fill covers the bubble's edge there.
    x, y = bubble.x + 19, bubble.bottom
    paper.pdf.polygon(
        [(x, y - 0.4), (x, y), (x - 2, y + 6), (x + 8, y), (x + 8, y - 0.4)], style="F"
    )
    paper.pdf.polyline([(x, y), (x - 2, y + 6), (x + 8, y)])
    paper.paragraph(bubble.inset(3), text, 19, "bold", align="centre")
    paper.art("stranger", (card.x + 11, card.bottom - 7.4), 15)
    paper.label(card.row(72, 8).inset(4, 0), str(number), 13, "title", align="right")


def _statement_back(number: int, deck_name: Text, paper: Paper, card: Box) -> None:
    paper.panel(card, theme.MANILA, INK, CORNER)
    plate = card.inset(3).row(0, 18)
    paper.panel(plate, theme.BLOTTER, INK, 2.5)
    paper.label(plate.inset(3), str(number), 44, "title", WHITE)
    _sticker_ring(paper, card)
    paper.label(card.row(58, 8).inset(4, 0), say("kit-card-statement"), 18, "title")
    paper.paragraph(card.row(66, 8).inset(4, 0), deck_name, 9, align="centre")
