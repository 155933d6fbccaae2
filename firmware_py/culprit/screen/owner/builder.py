"""Entering a card with no keyboard: its sentence, from the grammar's parts."""

from functools import partial

from culprit import theme
from culprit.api.decks import SaveCard, ShowDeck
from culprit.games.cases.statements.writing.builder import draft
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.widgets import Button, button, button_row, main_button
from culprit.screen.menus.dialogs import nothing
from culprit.screen.owner.pin import as_owner
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say


def build_card(ui: Ui, deck: str, number: int, then: Action = nothing) -> None:
    """`then` is called once the card is on disk."""
    as_owner(ui, lambda: ui.open(Builder(ui, deck, number, then)))


class Builder(Scene):
    def __init__(self, ui: Ui, deck: str, number: int, then: Action) -> None:
        super().__init__(ui)
        self.deck, self.number, self.then = deck, number, then
        self.suspects = ui.ask(ShowDeck(deck)).suspects
        self.chosen: list[str] = []

    def draw(self, c: Canvas) -> None:
        title = say("decks-what-does-it-say", number=self.number)
        card, body = self.bar(c, title).top(84 if c.wide else 130)
        it = draft(self.chosen, self.suspects)
        c.panel(card, theme.WRONG_TINT if it.warning else theme.PAPER)
        words = card.inset(12, 6)
        if it.warning:
            warning, words = words.bottom(words.h * 0.42, 0)
            c.text(it.warning, warning, 18, face="text", least=11)
        c.text(it.so_far, words, 28)
        row, body = body.bottom(60)
        buttons = [Button(say("menu-erase"), self.chosen.pop, "back")] if self.chosen else []
        if it.sentence:
            save = partial(self._save, c.word(it.so_far), it.sentence)
            buttons.append(main_button(say("menu-save"), save, "tick"))
        button_row(c, row, buttons)
        cells = body.grid(len(it.choices), 4 if c.wide else 2, 6, tallest=90)
        for cell, choice in zip(cells, it.choices, strict=True):
            choose = partial(self.chosen.append, choice.id)
            button(c, cell, Button(choice.label, choose, fill=theme.MANILA, name=choice.id), 22)

    def _save(self, words: str, sentence: str) -> None:
        def saved(_: object) -> None:
            self.back()
            self.then()

        self.ui.send(SaveCard(self.deck, self.number, words, sentence), then=saved)
