"""Why? The idea of the proof on the circle of suspects. Each step unfolds on request."""

from collections.abc import Sequence

from culprit import theme
from culprit.games.cases.labels import rule_text
from culprit.games.cases.logic.case import Idea
from culprit.games.cases.view import CasesView
from culprit.screen.cases.base import band
from culprit.screen.cases.circle import Look, draw_circle, lay_out
from culprit.screen.cases.close_up import CloseUp
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say


class Walk(Scene):
    backdrop = "desk"

    def __init__(self, ui: Ui, case: CasesView, ideas: Sequence[Idea], within: int = 0) -> None:
        """`within` is the step of the outline that these unfold."""
        super().__init__(ui)
        self.case, self.ideas, self.within = case, ideas, within
        self.page = 0

    def draw(self, c: Canvas) -> None:
        idea, dossier = self.ideas[self.page], self.case.dossier
        page, step, steps, rule = idea.page, self.page + 1, len(self.ideas), rule_text(dossier)
        title = say("verdict-step", step=step, steps=steps, rule=rule)
        if self.within:
            title = say("verdict-detail", within=self.within, step=step, steps=steps, rule=rule)
        cells, middle = lay_out(c, self.bar(c, title), dossier.suspects)
        label = say("menu-done") if step == steps else say("menu-next")
        buttons = [
            Button(say("menu-back"), lambda: self._turn(-1), "back"),
            *([Button(say("verdict-how"), self._unfold, "magnifier")] if idea.details else []),
            main_button(label, lambda: self._turn(1), "next"),
        ]
        room = band(c, middle, buttons, theme.WRONG_TINT if page.contradiction else theme.PAPER)
        c.text(c.spoken(page.text), room, 21, least=9)
        lit = (page.seat,) if page.seat else idea.cards
        draw_circle(
            c,
            cells,
            self.case,
            Look(page.known, page.supposed, spotlight=lit, on_statement=self._enlarge),
        )

    def _enlarge(self, suspect: int) -> None:
        self.ui.open(CloseUp(self.ui, self.case, suspect))

    def _unfold(self) -> None:
        details = [Idea(page) for page in self.ideas[self.page].details]
        self.ui.open(Walk(self.ui, self.case, details, self.page + 1))

    def _turn(self, by: int) -> None:
        if 0 <= self.page + by < len(self.ideas):
            self.page += by
        else:
            self.back()
