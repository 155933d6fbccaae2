"""Scenes that any other may open: a menu, a question and a number pad."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from culprit import theme
from culprit.devices.events import CardArrived
from culprit.games.commands import Command, R
from culprit.games.plugin import trouble
from culprit.games.seats import SEATS
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, button_row, main_button, shape_of
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say

_PAGE = 12
ERASE = "\b"


class Menu(Scene):
    """The items are asked for at every frame, so their values stay current."""

    def __init__(
        self,
        ui: Ui,
        title: Text,
        items: Callable[[], Sequence[Button]],
        backdrop: str = "night",
    ) -> None:
        super().__init__(ui)
        self.title, self.items, self.backdrop = title, items, backdrop
        self.page = 0

    def draw(self, c: Canvas) -> None:
        items = self.items()
        pages = max(1, -(-len(items) // _PAGE))
        self.page %= pages
        extras, title = [], c.instruction(self.title)
        if pages > 1:
            extras = [Button("", self._turn_page, "next")]
            title = say("menu-paged", title=title, page=self.page + 1, pages=pages)
        body = self.heading(c, self.bar(c, title, extras))
        menu(c, body, items[self.page * _PAGE :][:_PAGE])

    def heading(self, c: Canvas, body: Box) -> Box:
        """Draw what stands above the items, and return the room left."""
        return body

    def _turn_page(self) -> None:
        self.page += 1


class NotedMenu(Menu):
    """With a few lines above the items, which are asked for at every frame too."""

    def __init__(
        self, ui: Ui, title: Text, note: Callable[[], Text], items: Callable[[], Sequence[Button]]
    ) -> None:
        super().__init__(ui, title, items)
        self.note = note

    def heading(self, c: Canvas, body: Box) -> Box:
        note, body = body.top(92 if c.wide else 160)
        c.text(c.spoken(self.note()), note.inset(12, 0), 24, theme.PAPER, "text")
        return body


def menu(c: Canvas, body: Box, items: Sequence[Button]) -> None:
    count = len(items)
    if c.wide:
        across = max(1, count) if count <= 4 else 3
        tallest = 290 if count <= 4 else 170
    else:
        across, tallest = (1, 170) if count <= 6 else (2, 150)
    size = 28 if count <= 4 else 24 if count <= 6 else 21
    area = body.middle(across * 330 if c.wide else body.w, body.h)
    for cell, item in zip(area.grid(count, across, tallest=tallest), items, strict=True):
        button(c, cell, item, size)


class Question(Scene):
    """A message and its answers. Any answer closes it first."""

    says_text = True

    def __init__(
        self, ui: Ui, title: Text, text: Text, icon: str, answers: Sequence[Button] = ()
    ) -> None:
        super().__init__(ui)
        self.title, self.text, self.icon = title, text, icon
        self.answers = answers or [main_button(say("menu-ok"), nothing, "tick")]

    def draw(self, c: Canvas) -> None:
        sheet = self.bar(c, c.spoken(self.title)).middle(720, 560)
        row, sheet = sheet.bottom(84, 12)
        draw_note(c, sheet, self.icon, c.spoken(self.text) if self.says_text else self.text)
        self.draw_answers(c, row)

    def draw_answers(self, c: Canvas, row: Box) -> None:
        answers = [replace(it, action=partial(self._answer, it.action)) for it in self.answers]
        button_row(c, row, answers)

    def _answer(self, action: Action) -> None:
        self.ui.close(self)
        action()


class Working(Scene):
    """Shown while a command takes its time. Leaving it does not stop the command."""

    def __init__(self, ui: Ui, title: Text, text: Text, icon: str) -> None:
        super().__init__(ui)
        self.title, self.text, self.icon = title, text, icon

    def draw(self, c: Canvas) -> None:
        dots, sheet = self.bar(c, self.title).middle(720, 560).bottom(84, 12)
        draw_note(c, sheet, self.icon, c.spoken(self.text))
        lit = -1 if c.less_motion else c.beat(c.now - self.opened, 0.3) % len(SEATS)
        for index, cell in enumerate(dots.columns(len(SEATS), widest=64)):
            c.art(shape_of(SEATS[index]), cell.inset(2 if index == lit else 14))

    def on_card(self, card: CardArrived) -> bool:
        return True

    def send(
        self,
        command: Command[R],
        *,
        then: Callable[[R], object] | None = None,
        refused: Callable[[Text], object] | None = None,
    ) -> None:
        """Opens until the reply comes. A refusal is shown to be read, unless `refused` takes it."""
        ui = self.ui

        def show(why: Text) -> None:
            ui.open(Question(ui, self.title, why, "warning"))

        def end(follow: Callable[[Any], object] | None, value: Any) -> None:
            is_awaited = ui.is_open(self)
            ui.close(self)
            if follow and is_awaited:
                follow(value)
            elif follow is show:
                ui.tell(trouble("refused", value))

        ui.open(self)
        ui.send(command, then=partial(end, then), refused=partial(end, refused or show))


def draw_note(c: Canvas, sheet: Box, icon: str, text: Text) -> None:
    c.panel(sheet, theme.PAPER, radius=22)
    picture, words = sheet.inset(18).lead(0.26, 16)
    c.art(icon, picture.middle(170, 170))
    c.text(text, words, 34 if len(c.word(text)) < 90 else 27)


def nothing() -> None:
    pass


def confirm(ui: Ui, title: Text, text: Text, icon: str, then: Action) -> None:
    answers = [Button(say("menu-yes"), then, "tick"), Button(say("menu-no"), nothing, "cross")]
    ui.open(Question(ui, title, text, icon, answers))


class Pad(Scene):
    """Typing without a keyboard. `done` is called, once the pad has closed, with what was typed."""

    takes_typing = True
    keys = "1234567890"

    def __init__(self, ui: Ui, title: Text, most: int, done: Callable[[str], object]) -> None:
        super().__init__(ui)
        self.title, self.most, self.done = title, most, done
        self.typed = ""

    def draw(self, c: Canvas) -> None:
        display, body = self.bar(c, c.instruction(self.title)).top(76, 12)
        c.panel(display.middle(460, 76), theme.WHITE)
        c.title(self.typed, display.middle(440, 68), 48)
        self.draw_keys(c, body)

    def draw_keys(self, c: Canvas, body: Box) -> None:
        row, body = body.bottom(72, 12)
        cells = body.grid(len(self.keys), 5 if c.wide else 3, tallest=110)
        for cell, key in zip(cells, self.keys, strict=True):
            button(c, cell, Button(key, partial(self.on_key, key)), 36)
        erase = Button(say("menu-erase"), partial(self.on_key, ERASE), "back")
        button_row(
            c, row, [erase, Button(say("menu-done"), self.enter, "tick", fill=theme.RIGHT_TINT)]
        )

    def on_key(self, char: str) -> bool:
        if char == ERASE:
            self.typed = self.typed[:-1]
        elif char == "\n" and self.typed and not self.ui.focus.shown:
            self.enter()
        elif char in self.keys:
            self.typed = (self.typed + char).lstrip()[: self.most]
        else:
            return False
        return True

    def enter(self) -> None:
        self.ui.close(self)
        if self.typed.strip():
            self.done(self.typed.strip())
