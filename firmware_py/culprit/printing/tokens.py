"""The poop tokens of Who Did It?"""

from functools import partial

from culprit import theme
from culprit.printing.masthead import masthead
from culprit.printing.paper import Box, Page, Paper
from culprit.text.message import say

_ROWS = (3, 2, 3, 2, 3)  # thirteen: six players with two each, and the one that ends the game
_DIAMETER = 38
_BLEED = 5  # of gold on the back, to each side of the cut, for a printer that is out
_ACROSS, _DOWN = 58, 44


def token_pages() -> list[Page]:
    return [partial(_tokens, front=True), partial(_tokens, front=False)]


def _tokens(paper: Paper, front: bool) -> None:
    note = say("kit-tokens-front") if front else say("kit-tokens-back")
    room = masthead(paper, "token", say("kit-tokens-title"), note)
    middle, top = room.centre[0], room.centre[1] - _DOWN * len(_ROWS) / 2
    for row, count in enumerate(_ROWS):
        places = Box(middle - _ACROSS * count / 2, top + _DOWN * row, _ACROSS * count, _DOWN)
        for place in places.grid(count):
            centre = (place if front else paper.behind(place)).centre
            if front:
                with paper.dashed():
                    paper.disc(centre, _DIAMETER, None, theme.FADED, 0.2)
                paper.disc(centre, _DIAMETER - 4, theme.GOLD, theme.INK)
            else:
                paper.disc(centre, _DIAMETER + 2 * _BLEED, theme.GOLD)
            paper.disc(centre, _DIAMETER - 2 * _BLEED, theme.PAPER)
            paper.art("token", (centre[0], centre[1] - 1.5), 22)
