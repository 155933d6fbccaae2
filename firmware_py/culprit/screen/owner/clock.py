"""Setting the clock, which a Pi with no network loses whenever it is off."""

from calendar import monthrange
from datetime import datetime
from functools import partial

from culprit import theme
from culprit.api.machine import SetClock, ShowAbout
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.widgets import Button, button, button_row, main_button
from culprit.screen.menus.dialogs import Working
from culprit.screen.owner.countries import choose_country, choose_zone, zone_now
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say

# The least and the most of each.
_FIELDS = {
    "year": (2025, 2099),
    "month": (1, 12),
    "day": (1, 31),
    "hour": (0, 23),
    "minute": (0, 59),
}
_TITLE = say("about-clock")


class ClockDials(Scene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._read_clock()

    def draw(self, c: Canvas) -> None:
        row, body = self.bar(c, _TITLE).bottom(68)
        zone = Button(zone_now(self.ui), self._choose_zone, "globe", name="about-zone")
        button_row(c, row, [zone, main_button(say("menu-save"), self._save, "tick")], widest=340)
        cells = body.middle(720, 600 - 280 * c.wide).grid(len(_FIELDS), 5 if c.wide else 3)
        for cell, (field, value) in zip(cells, self.values.items(), strict=True):
            label, cell = cell.top(36, 2)
            c.text(say(f"about-field-{field}"), label, 22, theme.PAPER)
            up, shown, down = cell.rows(3, 6)
            c.panel(shown, theme.WHITE)
            c.title(f"{value:02}", shown.inset(6), 44)
            for box, icon, by in ((up, "plus", 1), (down, "minus", -1)):
                button(
                    c, box, Button("", partial(self._step, field, by), icon, name=f"{field} {icon}")
                )

    def _read_clock(self) -> None:
        now = datetime.fromtimestamp(self.ui.ask(ShowAbout()).now)
        self.values = {
            field: max(least, getattr(now, field)) for field, (least, _) in _FIELDS.items()
        }
        self._step("day", 0)

    def _step(self, field: str, by: int) -> None:
        values, (least, most) = self.values, _FIELDS[field]
        if field == "day":
            most = monthrange(values["year"], values["month"])[1]
        values[field] = (values[field] + by - least) % (most - least + 1) + least
        values["day"] = min(values["day"], monthrange(values["year"], values["month"])[1])

    def _save(self) -> None:
        local = datetime(**self.values, tzinfo=None)
        waiting = Working(self.ui, _TITLE, say("wifi-moment"), "stopwatch")
        waiting.send(SetClock(local), then=lambda _: self.back())

    def _choose_zone(self) -> None:
        ask_where(self.ui, self._read_clock)


def ask_where(ui: Ui, then: Action) -> None:
    choose_country(ui, say("wifi-where"), lambda country: choose_zone(ui, country, then))
