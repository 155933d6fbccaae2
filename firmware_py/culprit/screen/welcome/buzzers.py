"""Giving each seat its buzzer, wired or USB, by pressing it."""

from functools import partial

from culprit import theme
from culprit.api.machine import SeatBuzzers
from culprit.devices.events import Lamp, Press
from culprit.games.seats import SEATS, colour_name
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, shape_of
from culprit.screen.welcome.step import Step, Walk
from culprit.text.message import say

_TWICE_SECONDS = 0.6


class Buzzers(Step):
    """A short press seats a buzzer. One that is held, or has its seat, works the menu."""

    name, icon = "buzzers", "buzzer"
    wants_usb = True

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk)
        self.buzzers: list[int | str] = []  # of the seats so far, as `seat-buzzers` takes them
        self._usb_button = ""  # whose press is on its way
        self._pressed: dict[int, int | str] = {}  # what each seat's last press came from
        self._seated_at = 0.0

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

    def on_usb_button(self, name: str) -> None:
        self._usb_button = name

    def on_press(self, press: Press) -> bool:
        self._pressed[press.seat], self._usb_button = self._usb_button or press.seat, ""
        return False

    def on_buzzer(self, seat: int, is_held: bool) -> bool:
        buzzer = self._pressed[seat]
        is_twice = self.buzzers[-1:] == [buzzer] and self.ui.now < self._seated_at + _TWICE_SECONDS
        if is_twice and not is_held:  # it would move the ring, and a hold would then not go on
            return True
        if is_held or buzzer in self.buzzers or len(self.buzzers) == len(SEATS):
            return False
        self.buzzers.append(buzzer)
        self.focus, self._seated_at = "onward", self.ui.now
        self.ui.speaker.play(f"seat-{len(self.buzzers)}")
        return True

    def onward(self) -> None:
        if any(self.buzzers):
            self.ui.send(SeatBuzzers(list(self.buzzers)))
        super().onward()
