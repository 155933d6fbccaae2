"""Asking for the owner's PIN, and changing it."""

import math
from functools import partial

from culprit.api.machine import HasService
from culprit.api.settings import SetPin, Unlock
from culprit.games.plugin import trouble
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Menu, Pad, Question, nothing
from culprit.screen.scene import Ui
from culprit.system.protocol import PIN_FILE
from culprit.text.message import Text, say

_SHORTEST, _LONGEST = 4, 8
_LEFT_SECONDS = 60.0  # with no key, after which the next to come must not find the digits there


def as_owner(ui: Ui, then: Action) -> None:
    if ui.view.is_owner:
        then()
    else:
        ui.open(PinPad(ui, then))


class SecretPad(Pad):
    secret = is_quiet = True


class PinPad(SecretPad):
    def __init__(self, ui: Ui, then: Action) -> None:
        super().__init__(ui, "", _LONGEST, lambda typed: then())
        self.extras = [Button("", self._explain, "help")]
        self._forget_at = 0.0

    def on_key(self, char: str) -> bool:
        self._forget_at = self.ui.now + _LEFT_SECONDS
        return super().on_key(char)

    def draw(self, c: Canvas) -> None:
        if self.ui.now >= self._forget_at:
            self.typed = ""
        elif self.typed:
            c.again_in(self._forget_at - self.ui.now)
        self.title = say("pin-title")
        if wait := self.ui.view.pin_wait:
            c.again_in(wait % 1 + 0.001)
            self.title = say("pin-wait", seconds=math.ceil(wait))
        super().draw(c)

    def enter(self) -> None:
        typed, self.typed = self.typed, ""
        if typed and not self.ui.view.pin_wait:
            self.ui.send(Unlock(typed), then=self._let_in)

    def _explain(self) -> None:
        text = say("about-pin-by-hand")
        if self.ui.ask(HasService()):
            text = say("about-pin-by-file", file=PIN_FILE)
        self.ui.open(Question(self.ui, say("about-pin-forgotten"), text, "key"))

    def _let_in(self, _: object) -> None:
        self.back()
        self.done("")


def open_pin(ui: Ui) -> None:
    def items() -> list[Button]:
        change = partial(change_pin, ui)
        if not ui.view.has_pin:
            return [Button(say("pin-set"), change, "lock", say("pin-set-detail"))]
        return [
            Button(say("pin-change"), change, "lock", say("pin-change-detail")),
            Button(
                say("pin-remove"),
                partial(ui.send, SetPin("")),
                "cross",
                say("pin-remove-detail"),
            ),
        ]

    ui.open(Menu(ui, say("pin-menu"), items))


def ask_for_cafes_pin(ui: Ui, why: Text, then: Action = nothing) -> None:
    answers = [
        Button(say("menu-not-now"), nothing, "cross"),
        main_button(say("pin-set"), partial(change_pin, ui, then), "lock"),
    ]
    ui.open(Question(ui, say("pin-menu"), why, "lock", answers))


def change_pin(ui: Ui, then: Action = nothing) -> None:
    """It is asked for twice, since a slip would lock the owner out."""

    def check(first: str, second: str) -> None:
        if first == second:
            ui.send(SetPin(first), then=lambda _: then())
        else:
            ui.tell(trouble("wrong-pin", say("pin-mismatch")))

    def again(first: str) -> None:
        if len(first) < _SHORTEST:
            ui.tell(trouble("wrong-pin", say("pin-length")))
        else:
            ui.open(SecretPad(ui, say("pin-again"), _LONGEST, partial(check, first)))

    ui.open(SecretPad(ui, say("pin-new"), _LONGEST, again))
