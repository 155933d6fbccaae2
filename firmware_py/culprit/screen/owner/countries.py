"""Choosing a country: a few likely ones, or any by its first letter."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import partial

from culprit.api.machine import ListCountries
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, button, main_button
from culprit.screen.menus.dialogs import Menu
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say

_LIKELY = {
    "de": "DE AT CH LU LI BE IT NL",
    "en": "GB US IE CA AU NZ IN ZA",
    "es": "ES MX AR CO CL PE US UY",
    "fr": "FR BE CH CA LU MC MA TN",
    "it": "IT CH SM MT AT FR SI HR",
}


def choose_country(ui: Ui, title: Text, then: Callable[[str], object]) -> None:
    names: dict[str, str] = ui.ask(ListCountries())

    def chosen(code: str) -> None:
        ui.close(first)
        then(code)

    def buttons(codes: Iterable[str]) -> list[Button]:
        return [Button(names[code], partial(chosen, code), name=code) for code in codes]

    def open_letter(letter: str) -> None:
        codes = [code for code, name in names.items() if _initial(name) == letter]
        ui.open(Menu(ui, title, partial(buttons, codes)))

    letters = sorted(set(map(_initial, names.values())))
    other = main_button(
        say("wifi-other-country"), lambda: ui.open(Initials(ui, letters, open_letter)), "globe"
    )
    likely = _LIKELY.get(ui.view.language, "").split()
    first = Menu(ui, title, lambda: [*buttons(likely), other])
    ui.open(first)


def _initial(name: str) -> str:
    return unicodedata.normalize("NFD", name)[0].upper()


class Initials(Scene):
    def __init__(self, ui: Ui, letters: list[str], then: Callable[[str], object]) -> None:
        super().__init__(ui)
        self.letters, self.then = letters, then

    def draw(self, c: Canvas) -> None:
        body = self.bar(c, c.spoken(say("wifi-initial")))
        cells = body.grid(len(self.letters), 7 if c.wide else 4, tallest=110)
        for cell, letter in zip(cells, self.letters, strict=True):
            button(c, cell, Button(letter, partial(self.then, letter), key=letter.lower()), 36)
