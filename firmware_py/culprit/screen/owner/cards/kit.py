"""Putting the kit on the stick, to be printed elsewhere."""

from functools import partial
from typing import Literal

from culprit.api.backups import ShowSticks
from culprit.api.machine import HasService, SaveKit, ShowWifi
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import NotedMenu, Question, Working
from culprit.screen.owner.backups import in_words, open_backups
from culprit.screen.owner.settings import open_settings
from culprit.screen.scene import Ui
from culprit.text.message import Text, say

_TITLE = say("stick-kit")
_OFFSET = ("kit.backs_right_mm", "kit.backs_down_mm")
_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "VE", "PH")


def kit_button(ui: Ui) -> list[Button]:
    if not ui.ask(HasService()):
        return []
    return [Button(_TITLE, lambda: ui.open(KitMenu(ui)), "stick")]


class KitMenu(NotedMenu):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, _TITLE, self._note, self._items)
        uses_letter = ui.ask(ShowWifi()).country in _LETTER_COUNTRIES
        self._paper: Literal["a4", "letter"] = "letter" if uses_letter else "a4"

    def _note(self) -> Text:
        return say("stick-kit-how") if self.ui.ask(ShowSticks()).own_is_in else say("stick-plug")

    def _items(self) -> list[Button]:
        ui, paper = self.ui, self._paper.capitalize()
        if not ui.ask(ShowSticks()).own_is_in:
            return [main_button(say("stick-title"), partial(open_backups, ui), "stick")]
        offset = say("stick-kit-offset")
        return [
            main_button(say("stick-kit-whole"), partial(self._save, "kit"), "cards"),
            Button(say("kit-part-staff"), partial(self._save, "staff"), "people"),
            Button(say("web-paper"), self._change_paper, "dossier", paper),
            Button(say("kit-part-offset"), partial(self._save, "offset"), "magnifier"),
            Button(offset, partial(open_settings, ui, offset, _OFFSET), "gear"),
        ]

    def _change_paper(self) -> None:
        self._paper = "letter" if self._paper == "a4" else "a4"

    def _save(self, part: Literal["kit", "staff", "offset"]) -> None:
        def saved(folder: str) -> None:
            text = say("stick-kit-saved", folder=in_words(folder))
            self.ui.open(Question(self.ui, _TITLE, text, "tick"))

        waiting = Working(self.ui, _TITLE, say("stick-kit-making"), "stick")
        waiting.send(SaveKit(part, self._paper), then=saved)
