"""Needs attention: the list, each entry with its remedy, and the report."""

from functools import partial

from culprit import theme
from culprit.api.attention import Concern, MarkSeen, SaveReport, ShowAttention
from culprit.api.machine import HasService
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, button_row, main_button
from culprit.screen.menus.dialogs import Question, Working, draw_note
from culprit.screen.owner.backups import in_words, open_backups
from culprit.screen.owner.cards.teaching import open_teaching
from culprit.screen.owner.clock import ClockDials
from culprit.screen.owner.pin import change_pin
from culprit.screen.owner.self_test import SelfTest
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Message, Text, say, sentences

_PARTS = {
    **{it: say(f"selftest-part-{it}") for it in ("reader", "buzzers", "lamps", "sound", "storage")},
    "voice": say("selftest-part-sound"),
    "saved data": say("selftest-part-storage"),
    "settings": say("owner-settings"),
    "deck": say("decks-title"),
    "backups": say("stick-title"),
}
_TECHNICAL_TOPICS = ("device-", "setting-", "attention-voice", "attention-sound")
_TECHNICAL_ARGUMENTS = {"file", "folder", "key", "broker"}


def _is_technical(text: object) -> bool:
    """It names a wire, a file or a setting's key, which only a builder can use."""
    return isinstance(text, Message) and (
        text.key.startswith(_TECHNICAL_TOPICS)
        or any(name in _TECHNICAL_ARGUMENTS or _is_technical(it) for name, it in text.args.items())
    )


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
            text = sentences(it.what, it.remedy)
            if _is_technical(text):
                part = _PARTS.get(it.part, say("about-title"))
                explain = partial(self._explain, part, text)
                buttons.append(Button(say("owner-self-test"), explain, "magnifier"))
                text = say("attention-see-self-test", part=part)
            elif mend := self._way_to_mend(it.part):
                buttons = [mend]
            draw_note(c, sheet, "warning", text)
            if it.may_dismiss:
                buttons.append(Button(say("attention-seen"), partial(self._seen, it), "tick"))
        else:
            draw_note(c, sheet, "tick", say("attention-none"))
        if len(concerns) > 1:
            buttons.append(main_button(say("menu-next"), self._turn_page, "next"))
        else:
            buttons.append(main_button(say("menu-back"), self.back, "back"))
        button_row(c, row, buttons, 24 if len(buttons) < 4 else 19)

    def _way_to_mend(self, part: str) -> Button | None:
        ui = self.ui
        return {
            "cards": Button(say("teach-title"), partial(open_teaching, ui), "card-tap"),
            "clock": Button(say("about-clock"), lambda: ui.open(ClockDials(ui)), "stopwatch"),
            "stick": Button(say("stick-title"), partial(open_backups, ui), "save"),
            "pin": Button(say("pin-set"), partial(change_pin, ui), "lock"),
        }.get(part)

    def _explain(self, part: Text, text: Text) -> None:
        self.ui.open(SelfTest(self.ui))
        self.ui.open(Question(self.ui, part, text, "warning"))

    def _turn_page(self) -> None:
        self.page += 1

    def _seen(self, concern: Concern) -> None:
        self.ui.send(MarkSeen(concern))

    def _save_report(self) -> None:
        ui, title = self.ui, say("attention-report")

        def saved(folder: str) -> None:
            ui.open(
                Question(ui, title, say("attention-report-saved", folder=in_words(folder)), "tick")
            )

        Working(ui, title, say("stick-copying"), "stick").send(SaveReport(), then=saved)
