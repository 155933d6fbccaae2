"""The first page of the whole kit: what is in it, and how to make it."""

from collections.abc import Sequence

from culprit import theme
from culprit.games.cases.deck import Deck
from culprit.games.pets.cards import PETS
from culprit.printing.mug_shots import portrait
from culprit.printing.paper import Box, Paper
from culprit.text.message import Text, say
from culprit.theme import INK, WHITE

_RULER = 100


def cover(deck: Deck, contents: Sequence[tuple[Text, range]], paper: Paper) -> None:
    """`contents` gives each part's title and pages."""
    _poster(paper, paper.frame.row(0, 126), deck)
    parts, steps = paper.frame.row(133, 100).grid(2, gap=10)
    _contents(paper, parts, contents)
    _instructions(paper, steps)

    ruler = paper.frame.row(241, 4).inset((paper.frame.width - _RULER) / 2, 0)
    for index, centimetre in enumerate(ruler.grid(_RULER // 10)):
        paper.panel(centimetre, WHITE if index % 2 else theme.GOLD, INK, weight=0.2)
    check = say("kit-cover-ruler", length=_RULER)
    paper.label(paper.frame.row(247, 5), check, 10, colour=theme.FADED)


def _poster(paper: Paper, poster: Box, deck: Deck) -> None:
    paper.panel(poster, theme.NIGHT, None, 6)
    paper.label(poster.row(8, 28), "Culprit", 76, "title", theme.GOLD)
    subtitle = say("kit-cover-subtitle")
    paper.label(poster.row(39, 8).inset(8, 0), subtitle, 17, "bold", WHITE)
    suspects = [portrait(suspect) for suspect in deck.suspects]
    for top, fill, names in ((53, theme.WALL, PETS), (88, theme.MANILA, suspects)):
        shelf = poster.row(top, 31).inset(7, 0)
        paper.panel(shelf, fill, None, 4)
        for place, name in zip(shelf.inset(2).grid(len(names)), names, strict=True):
            paper.art(name, place.centre, min(25, place.width))


def _contents(paper: Paper, column: Box, contents: Sequence[tuple[Text, range]]) -> None:
    paper.label(column.row(0, 8), say("kit-cover-contents"), 18, "title", align="left")
    paper.label(column.row(1, 8), say("kit-cover-pages"), 10, colour=theme.FADED, align="right")
    for index, (title, pages) in enumerate(contents):
        row = column.row(11 + index * 8.8, 8.8)
        span = str(pages[0]) if len(pages) == 1 else f"{pages[0]}–{pages[-1]}"
        paper.line(row.x, row.y, row.right, row.y, theme.MUTED)
        paper.label(row.column(0, row.width - 20), title, 12.5, align="left")
        paper.label(row, span, 12.5, "bold", align="right")


def _instructions(paper: Paper, column: Box) -> None:
    steps = (
        say("kit-cover-print"),
        say("kit-cover-test", part=say("kit-part-offset")),
        say("kit-cover-stiff"),
        say("kit-cover-cut"),
        say("kit-cover-sticker"),
        say("kit-cover-teach"),
    )
    paper.label(column.row(0, 8), say("kit-cover-making"), 18, "title", align="left")
    rows = column.row(11, 88).grid(1, len(steps))
    for number, (row, step) in enumerate(zip(rows, steps, strict=True), 1):
        paper.step(row, number, step, 11)
