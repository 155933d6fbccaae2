"""Asking for the owner's PIN, and changing it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from culprit import theme
from culprit.api.machine import HasService
from culprit.api.settings import SetPin, Unlock
from culprit.games.plugin import trouble
from culprit.screen.drawing.canvas import Action, Canvas, Control
from culprit.screen.drawing.widgets import Button, main_button, slab
from culprit.screen.menus.buzzer_typing import LONG, SHORT, BuzzerPad, Key, codes, draw_code
from culprit.screen.menus.dialogs import ERASE, Menu, Question, nothing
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


class SecretPad(BuzzerPad):
    """For buzzers each key shows the presses that type it, and the screen only counts them."""

    is_quiet = True
    extras: Sequence[Button] = ()

    def __init__(self, ui: Ui, title: Text, most: int, done: Callable[[str], object]) -> None:
        super().__init__(ui, title, most, done)
        self._presses: tuple[int, ...] = ()

    @property
    def shows_ring(self) -> bool:
        return not self.by_buzzers

    def draw(self, c: Canvas) -> None:
        extras = () if self.by_buzzers else self.extras
        body = self.bar(c, c.instruction(self.title), extras)
        display, body = body.top(60 if self.by_buzzers else 76, 12)
        c.panel(display := display.middle(460, display.h), theme.WHITE)
        c.title("•" * len(self.typed), display.inset(10, 4), 48)
        if not self.by_buzzers:
            self.draw_keys(c, body)
            return
        coded = self.coded_keys()
        pips = display.right(84)[0].inset(8, 22).columns(len(next(iter(coded))), 3, 16)
        for place, pip in enumerate(pips):
            c.panel(pip.shaped(1), theme.INK if place < len(self._presses) else None, radius=8)
        hint, body = body.bottom(44 if c.wide else 72, 4)
        how = say("pin-by-one") if len(self.buzzers) == 1 else say("pin-by-several")
        c.text(how, hint, 18, theme.PAPER, "text")
        cells = body.grid(len(coded), 5 if c.wide else 3, 6)
        for cell, (code, key) in zip(cells, coded.items(), strict=True):
            c.control(Control(key.name, cell, key.action, label=key.label))
            signs, label = slab(c, cell, theme.PAPER).bottom(30, 0)
            c.title(key.label, label, 34 if key.name in self.keys else 22)
            draw_code(c, signs, code)

    def coded_keys(self) -> dict[tuple[int, ...], Key]:
        keys = [
            *(Key(it, it, partial(self.on_key, it)) for it in self.keys),
            Key("menu-back", say("menu-back"), self.back),
            *(Key(it.id, "?", it.action) for it in self.extras),
            Key("menu-erase", say("menu-erase"), partial(self.on_key, ERASE)),
            Key("menu-done", say("menu-done"), self.enter),
        ]
        return dict(zip(codes(self.buzzers, len(keys)), keys, strict=True))

    def start_key(self) -> None:
        self._presses = ()

    def spell(self, seat: int, is_held: bool) -> bool:
        self.ui.speaker.play("click")
        coded = self.coded_keys()
        self._presses += (seat if len(self.buzzers) > 1 else LONG if is_held else SHORT,)
        if len(self._presses) == len(next(iter(coded))):
            key = coded.get(self._presses)
            self.start_key()
            if key:
                key.action()
        return True


class PinPad(SecretPad):
    def __init__(self, ui: Ui, then: Action) -> None:
        super().__init__(ui, "", _LONGEST, lambda typed: then())
        self.extras = [Button("", self._explain, "help")]
        self._forget_at = ui.now + _LEFT_SECONDS

    def on_key(self, char: str) -> bool:
        self._forget_at = self.ui.now + _LEFT_SECONDS
        return super().on_key(char)

    def on_buzzer(self, seat: int, is_held: bool) -> bool:
        self._forget_at = self.ui.now + _LEFT_SECONDS
        return super().on_buzzer(seat, is_held)

    def draw(self, c: Canvas) -> None:
        if self.ui.now >= self._forget_at:
            self.typed, self.buzzers = "", []
        else:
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
            second_pad = SecretPad(ui, say("pin-again"), _LONGEST, partial(check, first))
            second_pad.buzzers = pad.buzzers
            ui.open(second_pad)

    pad = SecretPad(ui, say("pin-new"), _LONGEST, again)
    ui.open(pad)
