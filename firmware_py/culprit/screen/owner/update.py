"""Choosing an update from a stick, and confirming one."""

import textwrap
from dataclasses import replace
from functools import partial
from itertools import groupby

from culprit import theme
from culprit.api.backups import ShowSticks, StickFile
from culprit.api.machine import CheckUpdate, DropUpdate, InstallUpdate, ShowUpdates
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, main_button, shortened
from culprit.screen.menus.dialogs import NotedMenu, Question, Working
from culprit.screen.scene import Ui
from culprit.system.protocol import UPDATE_SUFFIX, News, Update
from culprit.text.message import Text, say, sentences

_TITLE = say("update-title")
_STEPS_BEGIN = "After updating"  # from this heading of CHANGELOG.md to the version's end
_LINES_A_PAGE = 7
_LINE = 78  # characters
_LONGEST_ITEM = 3 * _LINE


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
    """The question whether to install. The upgrade steps come first, and cannot be passed over."""

    def __init__(self, ui: Ui, text: Text, answers: list[Button], news: tuple[News, ...]) -> None:
        super().__init__(ui, _TITLE, text, "update", answers)
        steps, gains = map(_paged, _steps_and_gains(news))
        self.pages, self.page = steps + gains, 0
        self._pages_of_steps, self._furthest = len(steps), 0

    def draw(self, c: Canvas) -> None:
        items = self.pages[self.page]
        title = say("update-news", version=items[0].version)
        if self.page < self._pages_of_steps:
            title = say("update-steps", version=items[0].version)
        if len(self.pages) > 1:
            title = say("menu-paged", title=title, page=self.page + 1, pages=len(self.pages))
        row, sheet = self.bar(c, title).middle(780, 760).bottom(64, 4)
        question, sheet = sheet.bottom(44 if c.wide else 96, 4)
        c.panel(sheet, theme.PAPER, radius=22)
        heading, sheet = sheet.inset(18, 6).top(34, 2)
        c.title(items[0].heading, heading, 26, align=0)
        line = sheet.h / _LINES_A_PAGE
        for item in items:
            box, sheet = sheet.top(line * _lines(item), 0)
            mark, words = box.left(12, 10)
            c.art("shape-circle", mark)
            c.text(item.text, words, 21, face="text", align=0)
        c.text(c.spoken(self.text), question, 19, theme.PAPER, "text")
        if len(self.pages) == 1:
            self.draw_answers(c, row)
        else:
            self._draw_buttons(c, row)

    def _draw_buttons(self, c: Canvas, row: Box) -> None:
        """Each keeps its place, so that one Next too many chooses nothing else."""
        no, install = (replace(it, action=partial(self._answer, it.action)) for it in self.answers)
        has_read = self._furthest >= self._pages_of_steps - 1
        left, middle, right = row.columns(3)
        fill = theme.PAPER if has_read else theme.GOLD
        button(c, right, Button(say("menu-next"), self._turn_page, "next", fill=fill))
        if has_read:
            button(c, middle, install)
        button(c, left, no)

    def _turn_page(self) -> None:
        self.page = (self.page + 1) % len(self.pages)
        self._furthest = max(self._furthest, self.page)


def _steps_and_gains(news: tuple[News, ...]) -> tuple[list[News], list[News]]:
    steps: list[News] = []
    gains: list[News] = []
    for item in news:
        is_step = item.heading == _STEPS_BEGIN or (steps and steps[-1].version == item.version)
        (steps if is_step else gains).append(item)
    return steps, gains


def _lines(item: News) -> int:
    return -(-len(item.text) // _LINE)


def _paged(news: list[News]) -> list[list[News]]:
    pages: list[list[News]] = []
    for (version, heading), under in groupby(news, lambda it: (it.version, it.heading)):
        pages.append([])
        for part in (part for it in under for part in textwrap.wrap(it.text, _LONGEST_ITEM)):
            item = News(version, heading, part)
            if sum(map(_lines, [*pages[-1], item])) > _LINES_A_PAGE:
                pages.append([])
            pages[-1].append(item)
    return pages
