"""What every game's scenes share: the pause menu, and the café's question before it clears up."""

import math
from collections.abc import Sequence
from typing import Any

from culprit.api.view import PlayView
from culprit.devices.events import CardArrived
from culprit.games.commands import Command
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Menu, Question, confirm, draw_note, nothing
from culprit.screen.menus.how_to import HowTo
from culprit.screen.menus.scan_code import phone_button
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say


class PauseMenu(Menu):
    is_waiting_room = True


class GameScene(Scene):
    """A scene of the game under way."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        assert ui.view.play is not None
        self._play = ui.view.play

    @property
    def play(self) -> PlayView:
        """Its last view, if the game has been ended from elsewhere under one of its menus."""
        if (play := self.ui.view.play) and play.key == self._play.key:
            self._play = play
        return self._play

    @property
    def time(self) -> float:
        return self.play.at

    def may(self, kind: type[Command[Any]]) -> bool:
        return self.ui.view.offers(kind)

    def back(self) -> None:
        self.ui.open(PauseMenu(self.ui, say("pause-title"), self._pause_items))

    def on_card(self, card: CardArrived) -> bool:
        return False

    def pause_extras(self) -> Sequence[Button]:
        return ()

    def explain(self) -> None:
        self.ui.open(HowTo(self.ui))

    def _pause_items(self) -> list[Button]:
        ui = self.ui
        return [
            main_button(say("pause-go-on"), ui.close, "play"),
            *self.pause_extras(),
            *phone_button(ui, say("phone-scan")),
            sound_button(ui, labelled=True),
            Button(say("menu-how-to"), self.explain, "help"),
            Button(say("pause-leave"), self.ask_to_leave, "home"),
        ]

    def ask_to_leave(self) -> None:
        text = say("pause-leave-sure")
        confirm(self.ui, say("pause-leave-title"), text, "home", self.ui.go_home)


def sound_button(ui: Ui, labelled: bool = False) -> Button:
    def toggle() -> None:
        ui.hushed = not ui.hushed

    silent = ui.hushed or ui.view.sound.mute
    label = say("pause-sound-off") if silent else say("pause-sound-on")
    return Button(label if labelled else "", toggle, "mute" if silent else "speaker", name="sound")


class StillThere(Question):
    says_text = False  # it counts down

    def __init__(self, ui: Ui) -> None:
        answers = [main_button(say("pause-here"), nothing, "tick")]
        super().__init__(ui, say("pause-still-there"), "", "stopwatch", answers)

    def draw(self, c: Canvas) -> None:
        left = max(0.0, self.ui.view.clears_in or 0.0)
        c.again_in(left % 1 + 1e-4)
        self.text = say("pause-clears", count=math.ceil(left))
        super().draw(c)


class OnTrial(Scene):
    """A new version may yet give way to the old one, with the old one's data."""

    def draw(self, c: Canvas) -> None:
        sheet = self.bar(c, say("update-title"), leave="").middle(720, 400)
        draw_note(c, sheet, "update", c.spoken(say("update-holds")))

    def back(self) -> None:
        pass
