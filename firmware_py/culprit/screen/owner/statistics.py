"""Plays by game and by day."""

from culprit import theme
from culprit.api.scores import Plays, ShowPlays
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say

_GAMES = ("pets", "case", "compete", "campaign")
_DAYS_A_PAGE = 7


class Statistics(Scene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        plays: Plays = ui.ask(ShowPlays())
        self.totals, self.days = plays.totals, list(plays.days.items())
        self.first = 0

    def draw(self, c: Canvas) -> None:
        more = [Button("", self._turn_page, "next")] if len(self.days) > _DAYS_A_PAGE else []
        sheet = self.bar(c, say("plays-title"), more)
        c.panel(sheet, theme.PAPER)
        totals = (say("scores-board-ever"), self.totals)
        shown: list[tuple[Text, dict[str, int]]] = [totals, *self.days[self.first :][:_DAYS_A_PAGE]]
        lines: list[list[Text]] = [["", *(say(f"plays-of-{game}") for game in _GAMES)]]
        lines += [[day, *(str(counts.get(game, 0)) for game in _GAMES)] for day, counts in shown]
        rows = sheet.inset(10).rows(_DAYS_A_PAGE + 2, 0)
        for index, (row, line) in enumerate(zip(rows, lines, strict=False)):
            if index % 2:
                c.panel(row, theme.MANILA, None, 8)
            for cell, text in zip(row.columns(len(line), 4), line, strict=True):
                c.text(text, cell, 21, face="bold" if index < 2 else "text")

    def _turn_page(self) -> None:
        following = self.first + _DAYS_A_PAGE
        self.first = following if following < len(self.days) else 0
