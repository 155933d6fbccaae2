"""The printer test, which finds how far the backs must be moved to lie behind their fronts.

Each black line on the front has a red one on the back, moved by another offset. Against the light,
the pair that coincides names the offset that this printer needs, whichever is set at present.
"""

from collections.abc import Iterator

from culprit import theme
from culprit.printing.masthead import masthead
from culprit.printing.paper import Box, Page, Paper
from culprit.settings.model import BACK_OFFSETS
from culprit.text.message import say

_STEP = 13  # from one pair to the next: too far for a line to meet its neighbour
_LENGTH = 16
_WEIGHT = 0.6  # under a millimetre, so that only one pair can coincide


def offset_pages() -> list[Page]:
    return [_front, _back]


def _upright_lines(paper: Paper) -> Iterator[tuple[int, Box]]:
    for offset in BACK_OFFSETS:
        yield offset, Box(paper.frame.centre[0] - offset * _STEP, paper.frame.y + 42, 0, _LENGTH)


def _level_lines(paper: Paper) -> Iterator[tuple[int, Box]]:
    for offset in BACK_OFFSETS:
        yield offset, Box(paper.frame.right - 42, paper.frame.y + 162 + offset * _STEP, _LENGTH, 0)


def _front(paper: Paper) -> None:
    masthead(paper, "magnifier", say("kit-part-offset"), say("kit-offset-front"))
    for _, line in (*_upright_lines(paper), *_level_lines(paper)):
        paper.line(line.x, line.y, line.right, line.bottom, theme.INK, _WEIGHT)


def _back(paper: Paper) -> None:
    right, down = paper.offset
    note = say("kit-offset-now", right=f"{right:g}", down=f"{down:g}")
    room = masthead(paper, "magnifier", say("kit-part-offset"), note)
    across, upward = say("setting-label-kit-backs-right-mm"), say("setting-label-kit-backs-down-mm")

    paper.label(room.row(3, 7), across, 15, "title", align="left")
    for offset, front in _upright_lines(paper):
        line = paper.behind(front, (offset, 0))
        paper.line(line.x, line.y, line.x, line.bottom, theme.WRONG, _WEIGHT)
        paper.label(Box(line.x - 5, line.y - 11, 10, 5), str(offset), 13, "bold")

    paper.label(room.row(47, 7).column(0, 80), upward, 15, "title", align="left")
    for offset, front in _level_lines(paper):
        line = paper.behind(front, (0, offset))
        paper.line(line.x, line.y, line.right, line.y, theme.WRONG, _WEIGHT)
        paper.label(Box(line.x - 17, line.y - 2.5, 10, 5), str(offset), 13, "bold", align="right")

    steps = (
        say("kit-offset-light"),
        say("kit-offset-read"),
        say(
            "kit-offset-set",
            kit=say("stick-kit"),
            shift=say("stick-kit-offset"),
            page=say("web-page-settings"),
        ),
        say("kit-offset-again"),
    )
    box = room.row(72, 146).column(74, 112)
    paper.panel(box, theme.PAPER, theme.INK, 3)
    for number, (row, step) in enumerate(zip(box.inset(5).grid(1, 4), steps, strict=True), 1):
        paper.step(row, number, step, 12.5)
