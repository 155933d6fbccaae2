"""Giving each seat its buzzer, wired or USB, by pressing it."""

from functools import partial

from culprit import theme
from culprit.api.machine import SeatBuzzers
from culprit.devices.events import Lamp, Press
from culprit.games.plugin import trouble
from culprit.games.seats import SEATS, colour_name
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, shape_of
from culprit.screen.welcome.step import Step, Walk
from culprit.text.message import say

_PRESSES_TO_FINISH = 3


class Buzzers(Step):
    """A wired buzzer that has its seat works the menu again."""

    name, icon = "buzzers", "buzzer"
    wants_usb = True

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk)
        self.buzzers: list[int | str] = []  # of the seats so far, as `seat-buzzers` takes them
        self._usb_presses: list[str] = []

    def draw(self, c: Canvas) -> None:
        asked = len(self.buzzers) + 1
        buttons = [
            Button(say("menu-back"), self.buzzers.pop if self.buzzers else self.back, "undo")
        ]
        if asked in SEATS:
            skip = partial(self.buzzers.append, "")
            buttons.append(Button(say("welcome-buzzer-none"), skip, "cross"))
        seats, sheet = self.frame(c, buttons, bool(self.buzzers)).top(60 if c.wide else 130)
        for cell, seat in zip(seats.grid(6, 6 if c.wide else 3), SEATS, strict=True):
            c.panel(cell, theme.GOLD if seat == asked else theme.PAPER)
            shape, state = cell.inset(8).columns(2, 4)
            c.art(shape_of(seat), shape)
            if seat < asked:
                c.art("tick" if self.buzzers[seat - 1] else "cross", state.inset(4))
        if asked in SEATS:
            heading = say("welcome-buzzer-press", colour=colour_name(asked))
            text = say("welcome-buzzer-how")
            self.note(c, sheet, heading, text, shape_of(asked))
        else:
            text = say("welcome-buzzer-replaces")
            self.note(c, sheet, say("welcome-buzzer-last"), text, "tick")

    def lamps(self) -> dict[int, Lamp]:
        return {it: Lamp.ON for it in self.buzzers if isinstance(it, int)}

    def on_press(self, press: Press) -> bool:
        return self._seat(press.seat)

    def on_usb_button(self, name: str) -> None:
        self._usb_presses = [*self._usb_presses[1 - _PRESSES_TO_FINISH :], name]
        if self._seat(name):
            self._usb_presses = []
        elif self._usb_presses == [name] * _PRESSES_TO_FINISH:
            self.onward()
        else:
            text = say("welcome-buzzer-taken")
            self.ui.tell(trouble("in-use", text))

    def onward(self) -> None:
        if self.buzzers:
            self.ui.send(SeatBuzzers(list(self.buzzers)))
        super().onward()

    def _seat(self, buzzer: int | str) -> bool:
        if buzzer in self.buzzers or len(self.buzzers) == len(SEATS):
            return False
        self.buzzers.append(buzzer)
        self.ui.speaker.play(f"seat-{len(self.buzzers)}")
        return True
