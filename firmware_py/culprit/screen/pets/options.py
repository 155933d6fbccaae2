"""The join screen's questions: the way to play, and who is youngest."""

from collections.abc import Callable, Sequence
from functools import partial

from culprit import theme
from culprit.devices.events import Press
from culprit.games.pets.commands import SetWay
from culprit.games.pets.state import Way
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.widgets import Button, art_row, slab
from culprit.screen.menus.dialogs import Menu
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Message, say


def way_key(way: Way) -> str:
    if not way.reader:
        return "plain"
    return ("spoken" if way.spoken else "called") + ("" if way.buzzers else "-tap")


def way_label(way: Way) -> Message:
    return say(f"pets-way-{way_key(way)}")


def way_steps(way: Way) -> list[str]:
    """What happens for each card, in pictures."""
    blame = ["speech"] if way.spoken else ["screen", "speaker"]
    return [*blame, *["buzzer"] * way.buzzers, *["card-tap"] * way.reader]


class Ways(Scene):
    backdrop = "room"

    def __init__(self, ui: Ui, ways: Sequence[Way], current: Way) -> None:
        super().__init__(ui)
        self.ways, self.current = ways, current

    def draw(self, c: Canvas) -> None:
        body = self.bar(c, c.spoken(say("pets-which-way")))
        for row, way in zip(body.rows(len(self.ways), 6, 140), self.ways, strict=True):
            label = way_label(way)
            c.control(Control(label.key, row, partial(self._choose, way), label=label))
            room = slab(c, row, theme.GOLD if way == self.current else theme.PAPER)
            steps, words = room.left(300, 14) if c.wide else room.top(room.h * 0.45, 0)
            art_row(c, steps.inset(2), way_steps(way), 8)
            name, how = words.middle(words.w, 72).top(32, 0)
            align = 0.0 if c.wide else 0.5
            c.title(label, name, 25, align=align)
            c.text(say(f"pets-way-{way_key(way)}-how"), how, 18, face="text", align=align)

    def _choose(self, way: Way) -> None:
        self.back()
        self.ui.send(SetWay(way))


class Youngest(Menu):
    """Whoever buzzes starts."""

    def __init__(self, ui: Ui, players: dict[int, Button], begin: Callable[[int], object]) -> None:
        super().__init__(ui, say("voice-youngest"), lambda: list(players.values()), "room")
        self.seats, self.begin = tuple(players), begin

    def on_press(self, press: Press) -> bool:
        if press.seat in self.seats:
            self.begin(press.seat)
        return press.seat in self.seats
