"""Typing a name without a keyboard."""

from collections.abc import Callable
from functools import partial

from culprit import theme
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, button_row
from culprit.screen.menus.dialogs import ERASE, Pad
from culprit.screen.scene import Ui
from culprit.text.message import Text, say

_PLAIN = "abcdefghijklmnopqrstuvwxyz-"
_ACCENTED = "àáâäãåæçèéêëìíîïñòóôöøœßùúüûõýÿčšžłśćń"
_SIGNS = "1234567890'.&!?+"
_PASSWORD_SIGNS = ("1234567890!?@#$%&*_+=.,:;/", "([{<>}])\"'`^~|\\€£¥§°¿¡«»")
_MOST_SHOWN = 24


def _pages(own: str) -> list[str]:
    """The language's own letters lead the second page."""
    size, rest = len(_PLAIN), "".join(dict.fromkeys(own + _ACCENTED))
    *full, last = (rest[at : at + size] for at in range(0, len(rest), size))
    fits = len(_SIGNS + last) <= size
    return [_PLAIN, *full, *([_SIGNS + last] if fits else [last, _SIGNS])]


class LetterPad(Pad):
    """A word begins with a capital by itself. A real keyboard may type anything."""

    def __init__(self, ui: Ui, title: Text, most: int, done: Callable[[str], object]) -> None:
        super().__init__(ui, title, most, done)
        self.page = 0
        self.pages = _pages(ui.word(say("language-letters")))
        self.shifted = False

    def draw(self, c: Canvas) -> None:
        display, body = self.bar(c, c.instruction(self.title)).top(68, 8)
        c.panel(display.middle(640, 68), theme.WHITE)
        self.draw_typed(c, display.middle(620, 60).inset(6, 0))
        row, body = body.bottom(64)
        capitals = self.wants_capital != self.shifted
        keys = [
            Button(shown, partial(self.on_key, shown), name=f"key {key}")
            for key in self.pages[self.page]
            for shown in [key.upper() if capitals and len(key.upper()) == 1 else key]
        ]
        following = self.pages[(self.page + 1) % len(self.pages)][:3]
        keys += [
            Button("Aa", self._shift, fill=theme.GOLD if capitals else theme.MUTED),
            Button(following, self._turn_page, fill=theme.MUTED, name="more keys"),
        ]
        for cell, key in zip(body.grid(len(keys), 10 if c.wide else 5, 6, 110), keys, strict=True):
            button(c, cell, key, 34)
        erase = Button(say("menu-erase"), partial(self.on_key, ERASE), "back")
        done = Button(say("menu-done"), self.enter, "tick", fill=theme.RIGHT_TINT)
        button_row(c, row, [erase, Button(say("menu-space"), partial(self.on_key, " ")), done])

    @property
    def wants_capital(self) -> bool:
        return self.typed[-1:] in " -"

    def draw_typed(self, c: Canvas, box: Box) -> None:
        c.title(self.typed, box, 44)

    def on_key(self, char: str) -> bool:
        if not char.isprintable():
            return super().on_key(char)
        self.typed, self.shifted = (self.typed + char).lstrip()[: self.most], False
        return True

    def _shift(self) -> None:
        self.shifted = not self.shifted

    def _turn_page(self) -> None:
        self.page = (self.page + 1) % len(self.pages)


class PasswordPad(LetterPad):
    """It has all of printable ASCII, and takes what is typed as it is, spaces and all."""

    def __init__(self, ui: Ui, title: Text, most: int, done: Callable[[str], object]) -> None:
        super().__init__(ui, title, most, done)
        self.pages = [_PLAIN, *_PASSWORD_SIGNS, self.pages[1]]

    @property
    def wants_capital(self) -> bool:
        return False

    def draw_typed(self, c: Canvas, box: Box) -> None:
        shown = self.typed if len(self.typed) <= _MOST_SHOWN else f"…{self.typed[-_MOST_SHOWN:]}"
        c.text(shown.replace(" ", "·"), box, 38)

    def on_key(self, char: str) -> bool:
        if not char.isprintable():
            return super().on_key(char)
        self.typed, self.shifted = (self.typed + char)[: self.most], False
        return True

    def enter(self) -> None:
        self.ui.close(self)
        if self.typed:
            self.done(self.typed)
