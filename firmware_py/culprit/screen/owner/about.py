"""This table: its version, address, clock and health, and what can be done about them."""

from functools import partial

from culprit import theme
from culprit.api.attention import ShowAttention
from culprit.api.backups import ShowSticks
from culprit.api.machine import (
    About,
    HasService,
    LookAtClock,
    LookAtUpdate,
    LookAtWifi,
    ShowAbout,
    ShowWifi,
    Wipe,
)
from culprit.api.settings import ShowSettings
from culprit.api.tables import ShowTables
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, button, moment_text
from culprit.screen.menus.dialogs import Question, Working, nothing
from culprit.screen.owner.attention import NeedsAttention
from culprit.screen.owner.backups import last_copy
from culprit.screen.owner.clock import ClockDials
from culprit.screen.owner.countries import city_of
from culprit.screen.owner.update import open_updates
from culprit.screen.owner.wifi import open_wifi
from culprit.screen.scene import Scene, Ui
from culprit.screen.welcome.walk import open_steps
from culprit.text.message import Text, say, sentences


class ThisTable(Scene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        if ui.ask(HasService()):
            ui.send(LookAtClock())
            ui.send(LookAtWifi())
            ui.send(LookAtUpdate())

    def draw(self, c: Canvas) -> None:
        ui = self.ui
        about: About = ui.ask(ShowAbout())
        c.again_in(60 - about.now % 60)
        body = self.bar(c, ui.ask(ShowSettings())["table.name"] or say("about-title"))
        buttons = [Button(say("welcome-again"), partial(open_steps, ui), "popper")]
        if about.has_service:
            buttons += [
                Button(say("wifi-title"), partial(open_wifi, ui), "wifi"),
                Button(say("about-clock"), lambda: ui.open(ClockDials(ui)), "stopwatch"),
                Button(say("update-title"), partial(open_updates, ui), "update"),
                Button(say("attention-title"), lambda: ui.open(NeedsAttention(ui)), "warning"),
                Button(say("about-wipe"), partial(_ask_to_wipe, ui), "splat"),
            ]
        row, sheet = body.bottom(120 if c.wide else 250)
        for cell, it in zip(row.grid(len(buttons), 6 if c.wide else 3), buttons, strict=True):
            button(c, cell, it, 22)
        c.panel(sheet, theme.PAPER, radius=22)
        lines = self._lines(about)
        for line, (icon, text) in zip(
            sheet.inset(16, 10).rows(len(lines), 2, 90), lines, strict=True
        ):
            picture, words = line.left(44, 12)
            c.art(icon, picture)
            c.text(text, words, 23, face="text", align=0)

    def _lines(self, about: About) -> list[tuple[str, Text]]:
        ui, now = self.ui, moment_text(about.now)
        addresses = ui.ask(ShowWifi()).addresses or tuple(filter(None, [ui.view.phones.address]))
        address = say("about-address", address=", ".join(addresses[:2]))
        clock: Text = now
        if about.clock and about.clock.from_network:
            clock = say("about-time-network", time=now, zone=city_of(ui, about.clock.zone))
        elif about.clock:
            clock = say("about-time-own", time=now, zone=city_of(ui, about.clock.zone))
        count = len(ui.ask(ShowAttention()))
        health = say("attention-count", count=count) if count else say("attention-none")
        lines: list[tuple[str, Text]] = [
            ("magnifier", say("about-version", version=about.version)),
            ("wifi", address if addresses else say("about-no-address")),
            ("stopwatch", clock),
            ("warning" if count else "tick", health),
        ]
        if about.has_service:
            sticks = ui.ask(ShowSticks())
            lines.append(("stick", sentences(last_copy(sticks), sticks.trouble)))
        tables = ui.ask(ShowTables())
        if tables and tables.hosting and (password := tables.hosting.home_assistant_password):
            login = say("tables-login", port=str(tables.hosting.port), password=password)
            lines.append(("key", login))
        return lines


def _ask_to_wipe(ui: Ui) -> None:
    """It asks twice, and No has the focus both times."""

    def ask(text: Text, yes: Button) -> None:
        ui.open(
            Question(ui, title, text, "warning", [Button(say("menu-no"), nothing, "cross"), yes])
        )

    def wipe() -> None:
        text = say("about-wiping")
        Working(ui, title, text, "splat").send(
            Wipe(), then=lambda _: ui.open(Working(ui, title, text, "splat"))
        )

    title = say("about-wipe-title")
    last = sentences(say("about-wipe-last"), last_copy(ui.ask(ShowSticks())))
    for_good = Button(say("about-wipe-now"), wipe, "splat", fill=theme.WRONG_TINT)
    what = say("about-wipe-what")
    ask(what, Button(say("menu-next"), partial(ask, last, for_good), "next"))
