"""Choosing a country, from a few likely ones or by its first letter, and its time zone."""

import unicodedata
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from culprit.api.machine import ListCountries, ListZones, SetZone, ShowAbout
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.widgets import Button, button, main_button
from culprit.screen.menus.dialogs import Menu, Working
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


def choose_zone(ui: Ui, country: str, then: Action) -> None:
    """It asks only where the country keeps several times."""

    def keep(zone: str) -> None:
        ui.close(menu)
        waiting = Working(ui, say("about-zone"), say("wifi-moment"), "stopwatch")
        waiting.send(SetZone(zone), then=lambda _: then())

    def item(zone: str) -> Button:
        import pytz

        now = datetime.fromtimestamp(ui.ask(ShowAbout()).now, pytz.timezone(zone))
        offset = f"UTC{now:%z}"
        return Button(
            city_of(ui, zone), partial(keep, zone), "", f"{offset[:-2]}:{offset[-2:]}", name=zone
        )

    zones = ui.ask(ListZones(country))
    items = list(map(item, zones))
    menu = Menu(ui, say("about-which-zone"), lambda: items)
    if len(zones) == 1:
        keep(zones[0])
    else:
        ui.open(menu)


def city_of(ui: Ui, zone: str) -> str:
    from babel import Locale

    named = Locale(ui.view.language).time_zones.get(zone, {})
    return str(named.get("city") or zone.rpartition("/")[2].replace("_", " "))


def zone_now(ui: Ui) -> Text:
    clock = ui.ask(ShowAbout()).clock
    return say("about-zone-is", zone=city_of(ui, clock.zone)) if clock else say("about-zone")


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
