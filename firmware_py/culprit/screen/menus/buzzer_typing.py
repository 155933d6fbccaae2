"""Typing with buzzers alone. A pad uses those that have been pressed on it, however many."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from culprit import theme
from culprit.games.seats import SEATS
from culprit.screen.drawing.canvas import Action, Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import shape_of, slab
from culprit.screen.menus.dialogs import Pad
from culprit.screen.scene import Ui
from culprit.text.message import Text

# With one buzzer, these two stand in for two colours.
SHORT, LONG = -1, -2


class Key(NamedTuple):
    name: str
    label: Text
    action: Action
    weight: float = 1  # how often it is wanted: a heavy key takes fewer presses


class BuzzerPad(Pad):
    """The table cannot know which buzzers it has, so each one's first press only adds it."""

    def __init__(self, ui: Ui, title: Text, most: int, done: Callable[[str], object]) -> None:
        super().__init__(ui, title, most, done)
        self.buzzers = [ui.focus.buzzer] if ui.focus.buzzer else []

    @property
    def by_buzzers(self) -> bool:
        return self.ui.focus.buzzer in self.buzzers

    def on_buzzer(self, seat: int, is_held: bool) -> bool:
        if self.by_buzzers and seat in self.buzzers:
            return self.spell(seat, is_held)
        self.buzzers = sorted({*self.buzzers, seat})
        self.ui.speaker.play(f"seat-{seat}")
        self.start_key()
        return True

    def start_key(self) -> None:
        """Forget the presses that have not yet made a key."""
        raise NotImplementedError

    def spell(self, seat: int, is_held: bool) -> bool:
        raise NotImplementedError


def split(keys: Sequence[Key], count: int) -> list[Sequence[Key]]:
    """Into runs of about equal weight. They keep their order, so that a letter is easy to find."""
    if count == 1:
        return [keys]
    if len(keys) <= count:
        return [[key] for key in keys]
    share = sum(key.weight for key in keys) / count
    ends = range(1, len(keys) - count + 2)
    end = min(ends, key=lambda end: abs(sum(key.weight for key in keys[:end]) - share))
    return [keys[:end], *split(keys[end:], count - 1)]


def codes(buzzers: Sequence[int], count: int) -> list[tuple[int, ...]]:
    """The presses for each of so many keys. All are equally long, so a length tells nothing."""
    signs = buzzers if len(buzzers) > 1 else (SHORT, LONG)
    length = next(it for it in range(1, count + 1) if len(signs) ** it >= count)
    return list(product(signs, repeat=length))[:count]


def draw_group(c: Canvas, keys: Sequence[Key], seat: int | None, group: Control) -> None:
    """A group of keys, in the colour of the buzzer that picks it."""
    c.control(group)
    room = slab(c, group.box, theme.COLOURS[seat].tint if seat else theme.PAPER)
    if seat:
        shape, room = room.left(44, 2)
        c.art(shape_of(seat), shape)
    c.text(" ".join(c.word(key.label) for key in keys), room, 56 if len(keys) == 1 else 32)


def draw_code(c: Canvas, box: Box, code: Sequence[int]) -> None:
    for cell, sign in zip(box.columns(len(code), 3, widest=box.h), code, strict=True):
        if sign in SEATS:
            c.art(shape_of(sign), cell)
        else:
            c.panel(cell.middle(cell.w if sign == LONG else 10, 10), theme.INK, None, 5)
