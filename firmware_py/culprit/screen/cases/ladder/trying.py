"""The ladder: the players try a suspect and mark each card, and the table answers each step."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.games.cases.coach import Coach
from culprit.games.cases.commands import (
    AskHint,
    JudgeCard,
    JudgeCount,
    MarkStatement,
    ShowStep,
    StopSupposing,
    Suppose,
)
from culprit.games.cases.ladder import CHAPTERS
from culprit.games.cases.logic.case import Marks
from culprit.games.plugin import Event
from culprit.screen.cases.base import band, heading
from culprit.screen.cases.circle import Look, draw_circle, lay_out
from culprit.screen.cases.close_up import CardScene
from culprit.screen.cases.solving import price
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, main_button, tally
from culprit.screen.menus.dialogs import confirm
from culprit.text.message import say

DOUBLE_TOUCH_SECONDS = 0.35
_SOUNDS = {"marked": "flip", "slip": "miss", "ruled-out": "accept"}


class Trying(CardScene):
    _answered = float("-inf")

    @property
    def coach(self) -> Coach:
        assert self.case.coach
        return self.case.coach

    def draw_cards(self, c: Canvas) -> None:
        case, coach, send = self.case, self.coach, self.ui.send
        extras = []
        if case.supposed and not coach.showing:
            extras = [Button("", partial(send, StopSupposing()), "undo", name="stop")]
        if self.may(JudgeCard):
            extras.append(Button("", self._ask_for_hint, "bulb", key="h", name="case-hint"))
        cells, middle = lay_out(c, self.bar(c, heading(case), extras, "pause"), len(case.suspects))
        marks = replace(coach.marks, guilty=frozenset(), cleared=case.marks.cleared)
        look = Look(
            marks if self.may(JudgeCard) or coach.showing else case.marks,
            Marks(guilty=frozenset(case.supposed or ())),
            spotlight=coach.about if coach.holds or not coach.asked else (coach.asked,),
            on_suspect=None if coach.showing else lambda suspect: send(Suppose(suspect)),
            on_statement=self.enlarge,
        )
        room = band(c, middle, self._buttons(), theme.WRONG_TINT if coach.slipped else theme.PAPER)
        self._words(c, room)
        draw_circle(c, cells, case, look)

    def _words(self, c: Canvas, room: Box) -> None:
        case, coach = self.case, self.coach
        step = (case.supposed, coach.marks)
        c.spoken(coach.remark, occasion=step)
        if coach.showing or case.rung in CHAPTERS[0]:
            # Those who cannot read yet hear each question, and the card that it is about.
            c.spoken(coach.question, occasion=step)
            if coach.asked and not coach.holds and not coach.showing:
                c.spoken(case.cards[coach.asked - 1].wording, suspect=coach.asked, occasion=step)
        else:
            c.instruction(coach.question)
        stars, room = room.left(28, 4)
        for cell, index in zip(stars.rows(3, 0, 30), (2, 1, 0), strict=True):
            tally(c, cell, "star", int(index < case.stars), 1)
        if coach.remark and coach.question:
            remark, room = room.top(room.h * (0.62 if len(c.word(coach.remark)) > 60 else 0.4), 0)
            c.text(coach.remark, remark, 19, face="text", least=10)
        elif case.medal and not (case.supposed or coach.remark):
            dare, room = room.bottom(34, 0)
            medal, dare = dare.middle(380, 34).left(32, 2)
            c.art("medal", medal)
            c.text(say("case-dare"), dare, 18, face="text", least=11)
        c.text(coach.question or coach.remark, room, 22, least=10)

    def _buttons(self) -> list[Button]:
        coach, send = self.coach, self.ui.send
        if coach.showing:
            return [main_button(say("menu-next"), partial(send, ShowStep()), "next")]
        if not self.may(JudgeCard):
            cost = price(self.case.hint_price)
            hint = Button(say("case-hint"), partial(send, AskHint()), "bulb", cost, key="h")
            return [hint] if self.may(AskHint) else []
        no_fit = Button(
            say("coach-no-fit"), partial(self._answer, JudgeCount(False)), "cross", key="n"
        )
        if coach.asked is None:
            fits = partial(self._answer, JudgeCount(True))
            return [Button(say("coach-it-fits"), fits, "handcuffs", key="y"), no_fit]
        return [*([no_fit] if coach.may_give_up else []), *self._marks(coach.asked)]

    def _marks(self, suspect: int) -> list[Button]:
        def mark(true: bool) -> None:
            self.shrink()
            self._answer(JudgeCard(suspect, true))

        return [
            Button(say("coach-true"), partial(mark, True), "tick", fill=theme.RIGHT_TINT, key="t"),
            Button(say("coach-lie"), partial(mark, False), "mask", fill=theme.WRONG_TINT, key="l"),
        ]

    def _answer(self, command: JudgeCard | JudgeCount) -> None:
        """A finger that comes down twice must not answer the next question too."""
        if self.ui.now - self._answered > DOUBLE_TOUCH_SECONDS:
            self._answered = self.ui.now
            self.ui.send(command)

    def _ask_for_hint(self) -> None:
        """The small button has no room for the price, so that is said first."""
        ask = partial(self.ui.send, AskHint())
        if self.case.hint_price:
            confirm(
                self.ui,
                say("case-hint"),
                say("coach-hint-costs", count=self.case.hint_price),
                "bulb",
                ask,
            )
        else:
            ask()

    def close_up_buttons(self, suspect: int) -> Sequence[Button]:
        marks, back = self.coach.marks, Button(say("menu-back"), self.shrink, "back")
        if self.may(JudgeCard) and suspect not in marks.truthful | marks.lying:
            return [back, *self._marks(suspect)]
        if self.case.supposed:
            return [back]

        def note() -> None:
            self.shrink()
            self.ui.send(MarkStatement(suspect))

        return [back, Button(say("case-note"), note, "crime-own")]

    def on_event(self, event: Event) -> bool:
        if sound := _SOUNDS.get(event.what):
            self.ui.speaker.play(sound)
        return bool(sound) or super().on_event(event)
