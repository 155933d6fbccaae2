"""What every step of the first start has: its place in the walk, and a way on."""

from collections.abc import Sequence

from culprit import theme
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button_row
from culprit.screen.owner.restoring import offer_stick
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say


class Walk:
    """Some steps, of which one is open."""

    def __init__(self, ui: Ui, steps: Sequence[type["Step"]], done: Action) -> None:
        self.ui, self.steps, self._done = ui, list(steps), done
        self.place = 0
        self.offered_stick = False
        self._open: Step | None = None

    def go_to(self, place: int) -> None:
        if self._open:
            self.ui.close(self._open)
        if 0 <= place < len(self.steps):
            self.place, self._open = place, self.steps[place](self)
            self.ui.open(self._open)
        elif place > 0:
            self._done()


class Step(Scene):
    backdrop = "room"
    name = ""
    icon = ""
    is_restored = True  # a backup brings what it sets

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk.ui)
        self.walk = walk

    @classmethod
    def title(cls) -> Text:
        return say(f"welcome-step-{cls.name}")

    def frame(self, c: Canvas, buttons: Sequence[Button] = (), settled: bool = True) -> Box:
        """The way on takes the focus first, so Enter or a long press always leads to the end."""
        walk = self.walk
        body = self.bar(c, c.spoken(self.title()), leave="back" if self._can_go_back else "")
        row, body = body.bottom(68)
        label = say("menu-next") if settled else say("teach-skip")
        if walk.place == len(walk.steps) - 1:
            label = say("menu-done")
        onward = Button(label, self.onward, "next", fill=theme.GOLD, name="onward")
        button_row(c, row, [*buttons, onward])
        if len(walk.steps) > 1:
            trail, body = body.top(36)
            for place, cell in enumerate(trail.columns(len(walk.steps), widest=52)):
                fill = theme.GOLD if place == walk.place else theme.PAPER
                c.panel(cell, theme.RIGHT_TINT if place < walk.place else fill, radius=18)
                c.art(walk.steps[place].icon, cell.inset(5))
        return body

    def note(self, c: Canvas, sheet: Box, heading: Text, text: Text, icon: str = "") -> None:
        c.panel(sheet, theme.PAPER, radius=22)
        picture, words = sheet.inset(16).lead(0.3, 16)
        c.art(icon or self.icon, picture.middle(190, 190))
        words = words.middle(words.w, 220)
        top, rest = words.top(words.h * 0.4, 4)
        c.title(c.spoken(heading), top, 36)
        c.text(text, rest, 24, face="text")

    def onward(self) -> None:
        self.walk.go_to(self.walk.place + 1)

    def back(self) -> None:
        if self._can_go_back:
            self.walk.go_to(self.walk.place - 1)

    def tick(self, now: float) -> float | None:
        """A fresh table offers what it finds on a stick, once it knows its language."""
        walk = self.walk
        if self.ui.view.first_start and walk.place and not walk.offered_stick:
            walk.offered_stick = offer_stick(self.ui, self._restored)
        return None

    @property
    def _can_go_back(self) -> bool:
        return bool(self.walk.place) or not self.ui.view.first_start

    def _restored(self, parts: Sequence[str]) -> None:
        if "hardware" in parts:
            steps = self.walk.steps
            self.walk.go_to(next(at for at, it in enumerate(steps) if not it.is_restored))
