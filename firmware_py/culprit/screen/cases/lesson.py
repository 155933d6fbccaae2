"""The first case, with a coach who teaches the game a step at a time."""

from dataclasses import replace

from culprit.games.cases.commands import FirstCard
from culprit.screen.cases.base import band
from culprit.screen.cases.circle import Look
from culprit.screen.cases.solving import Solving
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import main_button
from culprit.screen.scene import Ui
from culprit.text.message import say

_COACHING = (
    say("lesson-read"),
    say("lesson-lying"),
    say("lesson-try"),
    say("lesson-mark"),
)


class Lesson(Solving):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._first_card: int | None = ui.ask(FirstCard())
        self.page = len(_COACHING) if _COACHING in ui.seen else 0

    def draw_band(self, c: Canvas, middle: Box) -> None:
        if self.page < len(_COACHING):
            room = band(c, middle, [main_button(say("menu-next"), self._turn, "next")])
            c.text(_COACHING[self.page], room, 22)
        elif self.case.hints:
            super().draw_band(c, middle)
        else:
            text = say("lesson-go")
            c.text(text, band(c, middle, self.buttons()), 22)

    def look(self, flipped: float) -> Look:
        look = super().look(flipped)
        if self._first_card and self.page == len(_COACHING) - 1:
            return replace(look, spotlight=(self._first_card,))
        return look

    def _turn(self) -> None:
        self.page += 1
        if self.page == len(_COACHING):
            self.ui.seen.add(_COACHING)
