"""Cards laid out nine to a sheet, with cut marks on the front and each back behind its card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from culprit.printing.paper import Box, Page, Paper

CARD_WIDTH, CARD_HEIGHT = 63, 88  # fits standard sleeves
_ACROSS, _DOWN = 3, 3
_BORDER = 3  # white, so that a cut need not be exact
# A home printer often lays the back 3 or 4 mm off the front. Even then no cut may touch a picture.
_BACK_BORDER = 5

Face = Callable[[Paper, Box], None]


@dataclass(frozen=True)
class Card:
    front: Face
    back: Face


def card_pages(cards: Sequence[Card]) -> list[Page]:
    pages: list[Page] = []
    for first in range(0, len(cards), _ACROSS * _DOWN):
        sheet = cards[first : first + _ACROSS * _DOWN]
        pages += [partial(_fronts, sheet), partial(_backs, sheet)]
    return pages


def _places(paper: Paper, count: int) -> list[Box]:
    return paper.centred(_ACROSS * CARD_WIDTH, _DOWN * CARD_HEIGHT).grid(_ACROSS, _DOWN)[:count]


def _fronts(cards: Sequence[Card], paper: Paper) -> None:
    places = _places(paper, len(cards))
    for card, place in zip(cards, places, strict=True):
        card.front(paper, place.inset(_BORDER))
    _cut_marks(paper, places)


def _backs(cards: Sequence[Card], paper: Paper) -> None:
    for card, place in zip(cards, _places(paper, len(cards)), strict=True):
        card.back(paper, paper.behind(place).inset(_BACK_BORDER))


def _cut_marks(paper: Paper, places: Sequence[Box]) -> None:
    """Marks in the margins, and crosses at the corners, which outlast the first cut."""
    corners = sorted({(x, y) for p in places for x in (p.x, p.right) for y in (p.y, p.bottom)})
    (left, top), right, bottom = corners[0], corners[-1][0], places[-1].bottom
    for x, y in corners:
        paper.line(x - 1.5, y, x + 1.5, y, weight=0.1)
        paper.line(x, y - 1.5, x, y + 1.5, weight=0.1)
    for x in sorted({x for x, _ in corners}):
        paper.line(x, top - 6, x, top - 1.5)
        paper.line(x, bottom + 1.5, x, bottom + 6)
    for y in sorted({y for _, y in corners}):
        paper.line(left - 6, y, left - 1.5, y)
        paper.line(right + 1.5, y, right + 6, y)
