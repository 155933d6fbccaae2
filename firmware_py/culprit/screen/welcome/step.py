"""What every step of the first start has: its place in the walk, and a way on."""

from collections.abc import Sequence
from dataclasses import replace

from culprit import theme
from culprit.api.machine import ReachStep
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button
from culprit.screen.owner.restoring import offer_stick
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say


class Walk:
    """Some steps, of which one is open. An answer may add or drop a later one."""

    def __init__(self, ui: Ui, steps: Sequence[type["Step"]], done: Action) -> None:
        self.ui, self._all, self._done = ui, steps, done
        self.offered_stick = False
        self._open: Step | None = None

    @property
    def steps(self) -> list[type["Step"]]:
        return [it for it in self._all if isinstance(self._open, it) or it.is_wanted(self.ui)]

    @property
    def place(self) -> int:
        return self.steps.index(type(self._open)) if self._open else 0

    def open(self, step: type["Step"]) -> None:
        self._close()
        if self.ui.view.first_start:
            self.ui.send(ReachStep(step.name))
        self._open = step(self)
        self.ui.open(self._open)

    def move(self, by: int) -> None:
        steps, place = self.steps, self.place + by
        if 0 <= place < len(steps):
            self.open(steps[place])
            return
        self._close()
        if by > 0:
            self._done()

    def _close(self) -> None:
        if self._open:
            self.ui.close(self._open)


class Step(Scene):
    backdrop = "room"
    name = ""
    icon = ""
    is_restored = True  # a backup brings what it sets

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk.ui)
        self.walk = walk

    @classmethod
    def is_wanted(cls, ui: Ui) -> bool:
        return True

    @classmethod
    def title(cls) -> Text:
        return say(f"welcome-step-{cls.name}")

    def frame(self, c: Canvas, buttons: Sequence[Button] = (), settled: bool = True) -> Box:
        """The way on takes the focus first, so Enter or a long press always leads to the end."""
        steps, here = self.walk.steps, self.walk.place
        body = self.bar(c, c.spoken(self.title()), leave="back" if self._can_go_back else "")
        row, body = body.bottom(68)
        label = say("menu-next") if settled else say("teach-skip")
        if here == len(steps) - 1:
            label = say("menu-done")
        # While there is something to do, skipping it must not look like the thing to do.
        fill = theme.GOLD if settled else theme.PAPER
        *cells, last = row.columns(len(buttons) + 1, widest=260)
        button(c, last, Button(label, self.onward, "next", fill=fill, name="onward"))
        for cell, it in zip(cells, buttons, strict=True):
            button(c, cell, it)
        if len(steps) > 1:
            trail, body = body.top(36 if c.wide else 76)
            across = len(steps) if c.wide else -(-len(steps) // 2)
            for place, cell in enumerate(trail.grid(len(steps), across, 4)):
                fill = theme.GOLD if place == here else theme.PAPER
                c.panel(cell, theme.RIGHT_TINT if place < here else fill, radius=18)
                c.art(steps[place].icon, cell.inset(5))
        return body

    def task(self, c: Canvas, buttons: Sequence[Button], is_done: bool = False) -> Box:
        """A frame whose last button is the thing to do, until it is done."""
        main = [it if is_done else replace(it, fill=theme.GOLD) for it in buttons[-1:]]
        return self.frame(c, [*buttons[:-1], *main], is_done)

    def note(self, c: Canvas, sheet: Box, heading: Text, text: Text, icon: str = "") -> None:
        c.panel(sheet, theme.PAPER, radius=22)
        picture, words = sheet.inset(16).lead(0.3, 16)
        c.art(icon or self.icon, picture.middle(190, 190))
        words = words.middle(words.w, 220)
        top, rest = words.top(words.h * 0.4, 4)
        c.title(c.spoken(heading), top, 36)
        c.text(text, rest, 24, face="text")

    def onward(self) -> None:
        self.walk.move(1)

    def back(self) -> None:
        if self._can_go_back:
            self.walk.move(-1)

    def tick(self, now: float) -> float | None:
        """A fresh table offers what it finds on a stick, once it knows its language."""
        walk = self.walk
        if self.ui.view.first_start and not walk.offered_stick and walk.place:
            walk.offered_stick = offer_stick(self.ui, self.after_restore)
        return None

    @property
    def _can_go_back(self) -> bool:
        return bool(self.walk.place) or not self.ui.view.first_start

    def after_restore(self, parts: Sequence[str]) -> None:
        if "hardware" in parts:
            self.walk.open(next(it for it in self.walk.steps if not it.is_restored))
