"""Choosing an update from a stick, and confirming one."""

import textwrap
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from culprit import theme
from culprit.api.backups import ShowSticks, StickFile
from culprit.api.machine import CheckUpdate, DropUpdate, InstallUpdate, ShowUpdates
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, main_button, shortened
from culprit.screen.menus.dialogs import NotedMenu, Question, Working
from culprit.screen.scene import Ui
from culprit.system.protocol import UPDATE_SUFFIX, News, Update
from culprit.text.message import Text, say, sentences

_TITLE = say("update-title")
_ITEMS_A_PAGE = 3
_LONGEST_ITEM = 170


def open_updates(ui: Ui) -> None:
    def note() -> Text:
        how = say("update-how")
        return sentences(ui.ask(ShowUpdates()).last, how)

    def check(file: StickFile) -> None:
        waiting = Working(ui, _TITLE, say("update-checking"), "update")
        waiting.send(CheckUpdate(file), then=partial(_confirm, ui))

    def items() -> list[Button]:
        files = [
            Button(
                shortened(it.name.removesuffix(UPDATE_SUFFIX)),
                partial(check, it),
                "stick",
                name=f"{it.stick} {it.name}",
            )
            for it in ui.ask(ShowSticks()).updates
        ]
        return [*waiting_update_button(ui), *files] or [Button(say("menu-ok"), menu.back, "tick")]

    menu = NotedMenu(ui, _TITLE, note, items)
    ui.open(menu)


def waiting_update_button(ui: Ui) -> list[Button]:
    update = ui.ask(ShowUpdates()).waiting
    return (
        [main_button(say("update-waits"), partial(_confirm, ui, update), "update")]
        if update
        else []
    )


def _confirm(ui: Ui, update: Update) -> None:
    def install() -> None:
        text = say("update-installing")
        again = Working(ui, _TITLE, say("update-restarting"), "update")
        Working(ui, _TITLE, text, "update").send(
            InstallUpdate(update.digest), then=lambda _: ui.open(again)
        )

    text = say("update-sure", installed=update.installed, version=update.version)
    answers = [
        Button(say("menu-no"), partial(ui.send, DropUpdate()), "cross"),
        main_button(say("update-install"), install, "update"),
    ]
    if update.news:
        ui.open(WhatIsNew(ui, text, answers, update.news))
    else:
        ui.open(Question(ui, _TITLE, text, "update", answers))


class WhatIsNew(Question):
    """The question whether to install, with what the update brings, a page at a time."""

    def __init__(self, ui: Ui, text: Text, answers: list[Button], news: tuple[News, ...]) -> None:
        super().__init__(ui, _TITLE, text, "update", answers)
        self.pages, self.page = _paged(news), 0

    def draw(self, c: Canvas) -> None:
        items = self.pages[self.page]
        title, extras = say("update-news", version=items[0].version), []
        if len(self.pages) > 1:
            title = say("menu-paged", title=title, page=self.page + 1, pages=len(self.pages))
            extras = [Button("", self._turn_page, "next")]
        row, sheet = self.bar(c, title, extras).middle(780, 760).bottom(68, 6)
        question, sheet = sheet.bottom(56 if c.wide else 96, 6)
        c.panel(sheet, theme.PAPER, radius=22)
        heading, sheet = sheet.inset(18, 8).top(40)
        c.title(items[0].heading, heading, 26, align=0)
        for box, item in zip(sheet.grid(_ITEMS_A_PAGE, 1, 4), items, strict=False):
            c.text(item.text, box, 21, face="text", align=0)
        c.text(c.spoken(self.text), question, 21, theme.PAPER, "text")
        self.draw_answers(c, row)

    def _turn_page(self) -> None:
        self.page = (self.page + 1) % len(self.pages)


def _paged(news: tuple[News, ...]) -> list[list[News]]:
    pages = []
    for _, under in groupby(news, lambda it: (it.version, it.heading)):
        items = [
            replace(it, text=part) for it in under for part in textwrap.wrap(it.text, _LONGEST_ITEM)
        ]
        pages += [items[at : at + _ITEMS_A_PAGE] for at in range(0, len(items), _ITEMS_A_PAGE)]
    return pages
