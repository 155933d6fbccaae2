"""The three plain questions of the first start. An answer leads straight on."""

from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.api.decks import OwnCards, Owned, ShowCardChoices
from culprit.api.machine import ChoosePlace, ShowSetUp
from culprit.api.settings import ChangeSettings
from culprit.games.commands import Command
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button
from culprit.screen.menus.dialogs import menu
from culprit.screen.owner.cards.which_cards import answer_button
from culprit.screen.owner.pin import ask_for_cafes_pin
from culprit.screen.welcome.step import Step
from culprit.text.message import Text, say

_OWNED: tuple[Owned, ...] = ("box", "kit", "none")


class Choice(Step):
    def ask(self, c: Canvas, question: Text, answers: list[Button], chosen: int | None) -> None:
        heading, body = self.frame(c, settled=chosen is not None).top(52 if c.wide else 84, 4)
        c.title(c.spoken(question), heading, 32)
        if chosen is not None:
            answers[chosen] = replace(answers[chosen], fill=theme.RIGHT_TINT)
        menu(c, body, answers)

    def option(self, name: str, icon: str, command: Command[None]) -> Button:
        label, detail = say(f"welcome-answer-{name}"), say(f"welcome-answer-{name}-detail")
        return Button(label, partial(self.answer, command), icon, detail)

    def answer(self, command: Command[None]) -> None:
        # A second touch, before the first is saved, must not skip the next step.
        self.ui.send(command, then=lambda _: self.onward() if self.ui.is_open(self) else None)


class Stand(Choice):
    name, icon = "stand", "people"

    def draw(self, c: Canvas) -> None:
        answers = [
            self.option("upright", "screen", ChangeSettings({"screen.flat": False})),
            self.option("flat", "screen-flat", ChangeSettings({"screen.flat": True})),
        ]
        self.ask(c, say("welcome-ask-stand"), answers, int(self.ui.view.screen.flat))


class Place(Choice):
    name, icon = "place", "home"

    def draw(self, c: Canvas) -> None:
        answers = [
            self.option("home", "home", ChoosePlace(False)),
            self.option("cafe", "mug", ChoosePlace(True)),
        ]
        self.ask(c, say("welcome-ask-place"), answers, int(self.ui.ask(ShowSetUp()).for_cafe))

    def onward(self) -> None:
        super().onward()
        ui, has_no_pin_step = self.ui, len(self.walk.steps) == 1
        if has_no_pin_step and ui.ask(ShowSetUp()).for_cafe and not ui.view.has_pin:
            ask_for_cafes_pin(ui, say("attention-cafe-waits"))


class Cards(Choice):
    name, icon = "cards", "box"

    def draw(self, c: Canvas) -> None:
        answers = [answer_button(it, lambda owned: self.answer(OwnCards(owned))) for it in _OWNED]
        owned = self.ui.ask(ShowCardChoices()).owned
        self.ask(c, say("teach-which-cards"), answers, _OWNED.index(owned) if owned else None)
