"""The suspect cards. The back is the same card stamped, to turn up when a suspect is cleared."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from culprit import theme
from culprit.games.cases.logic.suspects import Suspect
from culprit.printing.cards import CORNER
from culprit.printing.paper import Box, Paper
from culprit.printing.sheets import Card
from culprit.text.message import say
from culprit.theme import INK, WHITE

_PLACARD = 24  # the height that is left below the chart
_SHORTEST, _TALLEST = 32, 47  # how far up it the suspects reach

# The share of each portrait that is empty above the head.
_HEADROOM = {
    "panther": 0.08,
    "peacock": 0.052,
    "shark": 0.023,
    "iguana": 0.027,
    "dog": 0.084,
    "horse": 0.014,
    "bear": 0.054,
    "stranger": 0.049,
}


def portrait(suspect: Suspect) -> str:
    """The art for a suspect. One that an owner has renamed must not wear another's face."""
    name = suspect.name.lower()
    return name if name in _HEADROOM else "stranger"


def suspect_card(suspect: Suspect, line_up: Sequence[Suspect]) -> Card:
    heights = [other.height_cm for other in line_up]
    front = partial(_mug_shot, suspect, min(heights), max(heights))

    def back(paper: Paper, card: Box) -> None:
        front(paper, card)
        stamp = Box(card.x + 9, card.y + 4, 40, 11)
        with paper.pdf.rotation(6, *stamp.centre):
            paper.panel(stamp, theme.RIGHT_TINT, theme.RIGHT, 2, weight=1)
            paper.label(stamp.inset(3), say("kit-card-cleared"), 22, "title", theme.RIGHT)

    return Card(front, back)


def _mug_shot(suspect: Suspect, shortest: int, tallest: int, paper: Paper, card: Box) -> None:
    """All suspects of a deck stand against the same chart, so their cards can be compared."""
    floor = card.bottom - _PLACARD
    scale = (_TALLEST - _SHORTEST) / max(tallest - shortest, 20)

    def level(height_cm: float) -> float:
        return floor - _TALLEST + (tallest - height_cm) * scale

    paper.panel(card, theme.PAPER, None, CORNER)
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step = next(step for step in steps if step * scale >= 3.5)
    for height_cm in range((tallest // step + 3) * step, 0, -step):
        if card.y + 3 < (y := level(height_cm)) < floor - 2:
            paper.line(card.x + 7.5, y, card.right, y, theme.MUTED, 0.3)
            paper.label(Box(card.x + 1, y - 2, 5.7, 4), str(height_cm), 6.5, colour=theme.FADED)

    top = level(suspect.height_cm)
    size = (floor - top) / (1 - _HEADROOM[portrait(suspect)])
    paper.line(card.x + 7.5, top, card.right, top, theme.WRONG, 0.4)
    paper.art(portrait(suspect), (card.centre[0] + 2.5, floor - size / 2), size)

    placard = card.row(card.height - _PLACARD - 0.5, _PLACARD + 0.5)
    paper.panel(placard, theme.NIGHT, None, CORNER)
    paper.panel(placard.row(0, CORNER), theme.NIGHT)
    paper.panel(card, None, INK, CORNER)
    _placard(suspect, paper, placard.inset(3, 2.5))


def _placard(suspect: Suspect, paper: Paper, placard: Box) -> None:
    name, facts = placard.row(0, 10), placard.row(12, 7.5)
    paper.disc(name.column(0, 10).centre, 10, theme.GOLD)
    paper.label(name.column(0, 10), str(suspect.number), 19, "title")
    paper.paragraph(name.column(12.5, name.width - 12.5), suspect.label, 22, "title", WHITE)
    diet, height = facts.column(0, facts.width - 20.5), facts.column(facts.width - 19, 19)
    tint = theme.WRONG_TINT if suspect.diet == "carnivore" else theme.RIGHT_TINT
    paper.panel(diet, tint, None, 2)
    paper.art(suspect.diet, diet.column(1, 7).centre, 6.3)
    paper.label(diet.column(8.5, diet.width - 10), say(f"kit-diet-{suspect.diet}"), 11.5, "bold")
    paper.panel(height, WHITE, None, 2)
    paper.label(height.inset(1), say("kit-card-height", height=suspect.height_cm), 12, "bold")
