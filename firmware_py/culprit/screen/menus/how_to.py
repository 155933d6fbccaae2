"""A Carnivore Did It! in a few pictures."""

from culprit import theme
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, art_row, button_row, main_button
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say

_PAGES = (
    ("panther peacock shark", say("howto-culprit")),
    ("tick speech cross", say("howto-statements")),
    ("stranger question speech", say("howto-lying")),
    (
        "carnivore shark horse herbivore",
        say("howto-facts"),
    ),
    ("stopwatch star star star", say("howto-stars")),
)


class HowTo(Scene):
    backdrop = "desk"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.page = 0

    def draw(self, c: Canvas) -> None:
        title = say("howto-title", page=self.page + 1, pages=len(_PAGES))
        row, sheet = self.bar(c, title).bottom(68)
        c.panel(sheet, theme.PAPER, radius=22)
        names, text = _PAGES[self.page]
        caption, pictures = sheet.inset(20).bottom(90 if c.wide else 170)
        arts = names.split()
        across = len(arts) if c.wide else (len(arts) + 1) // 2 if len(arts) > 3 else len(arts)
        rows = [arts[start : start + across] for start in range(0, len(arts), across)]
        for box, shown in zip(pictures.rows(len(rows), tallest=190), rows, strict=True):
            art_row(c, box, shown, 14)
        c.title(c.spoken(text), caption, 32)
        last = self.page == len(_PAGES) - 1
        onward = main_button(
            say("howto-got-it") if last else say("menu-next"), lambda: self._turn(1), "next"
        )
        button_row(c, row, [Button(say("menu-back"), lambda: self._turn(-1), "back"), onward])

    def _turn(self, by: int) -> None:
        if 0 <= self.page + by < len(_PAGES):
            self.page += by
        else:
            self.back()
