"""Needs attention: the list, each entry with its remedy, and the report."""

from functools import partial

from culprit import theme
from culprit.api.attention import Concern, MarkSeen, SaveReport, ShowAttention
from culprit.api.machine import HasService
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, button_row, main_button
from culprit.screen.menus.dialogs import Question, Working, draw_note
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say, sentences


def attention_button(ui: Ui) -> list[Button]:
    """For the top of the owner's menu, while anything needs them."""
    if not (count := len(ui.ask(ShowAttention()))):
        return []
    label = say("attention-count", count=count)
    return [Button(label, lambda: ui.open(NeedsAttention(ui)), "warning", fill=theme.WRONG_TINT)]


class NeedsAttention(Scene):
    """One entry to a page, since each has two or three sentences."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.page = 0

    def draw(self, c: Canvas) -> None:
        concerns, title = self.ui.ask(ShowAttention()), say("attention-title")
        self.page %= max(1, len(concerns))
        if len(concerns) > 1:
            title = say("menu-paged", title=title, page=self.page + 1, pages=len(concerns))
        row, sheet = self.bar(c, c.spoken(title)).middle(760, 600).bottom(76, 12)
        buttons = []
        if self.ui.ask(HasService()):
            buttons.append(Button(say("attention-report"), self._save_report, "stick"))
        if concerns:
            it = concerns[self.page]
            draw_note(c, sheet, "warning", sentences(it.what, it.remedy))
            if it.may_dismiss:
                buttons.append(Button(say("attention-seen"), partial(self._seen, it), "tick"))
        else:
            draw_note(c, sheet, "tick", say("attention-none"))
        if len(concerns) > 1:
            buttons.append(main_button(say("menu-next"), self._turn_page, "next"))
        else:
            buttons.append(main_button(say("menu-back"), self.back, "back"))
        button_row(c, row, buttons)

    def _turn_page(self) -> None:
        self.page += 1

    def _seen(self, concern: Concern) -> None:
        self.ui.send(MarkSeen(concern))

    def _save_report(self) -> None:
        ui, title = self.ui, say("attention-report")

        def saved(folder: str) -> None:
            ui.open(Question(ui, title, say("attention-report-saved", folder=folder), "tick"))

        Working(ui, title, say("stick-copying"), "stick").send(SaveReport(), then=saved)
