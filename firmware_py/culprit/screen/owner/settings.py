"""The settings and the house rules, on screen."""

from collections.abc import Sequence
from functools import partial

from culprit import theme
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.api.upkeep import ListSoundOutputs
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button
from culprit.screen.menus.dialogs import Menu
from culprit.screen.owner.pin import ask_for_cafes_pin
from culprit.screen.scene import Ui
from culprit.settings.keys import KEYS, choice_label, on_screen
from culprit.settings.values import Value
from culprit.text.message import Text, say

# What an owner changes comes first, and what a builder sets once comes last.
_FIRST = (
    *("sound.volume", "sound.mute", "sound.output", "cafe.enabled", "table.language"),
    *("screen.flat", "screen.rotate", "screen.less_motion"),
    *("cafe.abandon_minutes", "cafe.dim_minutes", "cafe.forget_hours"),
)
HOUSE_RULES = on_screen("house-rules")
TABLE_SETTINGS = list(dict.fromkeys([*_FIRST, *on_screen("table")]))
_OUTPUT = "sound.output"


def _choices(ui: Ui, key: str) -> dict[Value, Text]:
    if key == _OUTPUT:
        return {output.value: output.label for output in ui.ask(ListSoundOutputs())}
    return {value: choice_label(key, value) for value in KEYS[key].choices}


def _label(ui: Ui, key: str, value: Value) -> Text:
    return _choices(ui, key).get(value, str(value)) if key == _OUTPUT else choice_label(key, value)


def open_settings(ui: Ui, title: Text, keys: Sequence[str]) -> None:
    def items() -> list[Button]:
        values = ui.ask(ShowSettings())
        return [
            Button(
                KEYS[key].label,
                partial(_open_setting, ui, key),
                detail=_label(ui, key, values[key]),
            )
            for key in keys
        ]

    ui.open(Menu(ui, title, items))


def _open_setting(ui: Ui, key: str) -> None:
    ui.open(Setting(ui, key))


class Setting(Menu):
    def __init__(self, ui: Ui, key: str) -> None:
        super().__init__(ui, KEYS[key].label, self._values)
        self.key = key

    def heading(self, c: Canvas, body: Box) -> Box:
        note, body = body.top(64 if c.wide else 100)
        c.text(KEYS[self.key].help, note, 22, theme.PAPER, "text")
        return body

    def _values(self) -> list[Button]:
        current = self.ui.ask(ShowSettings())[self.key]
        return [
            Button(
                label,
                partial(self._choose, value),
                fill=theme.GOLD if value == current else theme.PAPER,
                name=f"value {value}",
            )
            for value, label in _choices(self.ui, self.key).items()
        ]

    def _choose(self, value: object) -> None:
        ui, change = self.ui, partial(self.ui.send, ChangeSettings({self.key: value}))
        self.back()
        if self.key == "cafe.enabled" and value and not ui.view.has_pin:
            ask_for_cafes_pin(ui, say("pin-cafe-first"), change)
        else:
            change()
