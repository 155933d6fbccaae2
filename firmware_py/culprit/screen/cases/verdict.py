"""The checker's verdict: who did it, who lied, and what comes next."""

from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.api.scores import ShowCasebook
from culprit.api.view import Moment
from culprit.games.cases.commands import (
    Badge,
    ChangeDossier,
    Next,
    StartCases,
    Stop,
    TrustDossier,
    Why,
)
from culprit.games.cases.play.state import Mode, Result
from culprit.games.cases.setup import Setup
from culprit.games.party import seat_name
from culprit.screen.cases.base import band, heading
from culprit.screen.cases.circle import Look, draw_circle, lay_out
from culprit.screen.cases.close_up import CardScene
from culprit.screen.cases.setup import Dossiers
from culprit.screen.cases.walk import Walk
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Question, nothing
from culprit.screen.owner.builder import build_card
from culprit.screen.owner.decks import correct_a_card
from culprit.screen.players.portrait import short
from culprit.screen.scene import TALLY_SECONDS
from culprit.text.message import Text, listed, say, sentences


class Verdict(CardScene):
    @property
    def moment(self) -> Moment:
        return "tally" if self.ui.now < self.opened + TALLY_SECONDS else ""

    @property
    def result(self) -> Result:
        assert self.case.result
        return self.case.result

    def draw_cards(self, c: Canvas) -> None:
        case, solved = self.case, self.result.solved
        extras = [Button("", self._doubt, "dossier")] if self.may(TrustDossier) else []
        body = self.bar(c, heading(case), extras, "pause" if self._goes_on else "home")
        middle = self.draw_case(c, body)
        room = band(c, middle, self._buttons(), theme.RIGHT_TINT if solved else theme.WRONG_TINT)
        room = self.stopwatch(c, room, both_ways=False)
        headline, detail = room.top(34, 0) if self._detail() else (room, room)
        c.title(
            c.spoken(self._headline(), once=True, occasion=case.started),
            headline,
            28,
            theme.RIGHT if solved else theme.WRONG,
        )
        c.text(c.spoken(self._detail(), once=True, occasion=case.started), detail, 19, least=10)

    def draw_case(self, c: Canvas, body: Box) -> Box:
        """Returns the room for the verdict and the buttons."""
        case = self.case
        cells, middle = lay_out(c, body, case.dossier.suspects)
        draw_circle(
            c, cells, case, Look(case.truth, jailed=self.result.solved, on_statement=self.enlarge)
        )
        return middle

    def tick(self, now: float) -> float | None:
        """Now that they are face up, the cards that were new to the table can be entered."""
        case = self.case
        if case.unread and (asked := ("unread", case.started)) not in self.ui.seen:
            self.ui.seen.add(asked)
            for number in reversed(case.unread):
                self._ask_for(number)
        return None

    def back(self) -> None:
        if self._goes_on:
            super().back()
        else:
            self.ui.go_home()

    @property
    def _goes_on(self) -> bool:
        return self.case.campaign is not None and not self.case.campaign.over

    def _headline(self) -> Text:
        result = self.result
        if result.winner:
            return say(
                "menu-wins",
                who=short(seat_name(self.ui.view.party, result.winner)),
                count=1,
            )
        if result.solved and self.case.rung and not self.may(Next):
            return say("verdict-top")
        if result.solved:
            return say("cases-ruling-solved")
        if self.case.hearing:
            return say("claim-gave-up")
        if self.case.rivals:
            return say("verdict-nobody")
        if result.how == "time":
            return say("verdict-time")
        return say("verdict-hints") if result.how == "hint" else say("verdict-wrong")

    def _detail(self) -> Text:
        case, truth, lines = self.case, self.case.truth, []

        def names(suspects: frozenset[int]) -> Text:
            return listed([self.suspect_name(suspect) for suspect in sorted(suspects)])

        if truth.guilty:
            lines.append(say("verdict-guilty", who=names(truth.guilty), count=len(truth.guilty)))
        if truth.lying:
            lines.append(say("verdict-lied", who=names(truth.lying), count=len(truth.lying)))
        if truth.guilty and len(truth.lying | truth.truthful) < len(case.suspects):
            lines.append(say("verdict-unmarked"))
        if self._must_practise:
            return say("casebook-practise-first")
        if case.campaign and self.may(Badge):
            lines.append(say("verdict-badges", count=case.campaign.badges))
        return sentences(*lines)

    def _buttons(self) -> list[Button]:
        case, send = self.case, self.ui.send
        buttons = (
            [Button(say("verdict-why"), self._explain, "bulb", key="w")] if self.may(Why) else []
        )
        if case.campaign and case.campaign.over:
            return [*buttons, main_button(say("verdict-rank"), self.show_sheet, "trophy")]
        if self.may(Badge):
            stop = Button(say("verdict-stop"), partial(send, Stop()), "home")
            return [
                *buttons,
                stop,
                main_button(say("verdict-badge"), partial(send, Badge()), "badge"),
            ]
        if case.gentle:
            return [*buttons, *self._ways_on()]
        if not case.campaign:
            buttons.append(Button(say("verdict-other"), self._other_dossier, "dossier"))
        return [*buttons, main_button(say("verdict-next"), partial(send, Next()), "next")]

    def _explain(self) -> None:
        self.ui.open(Walk(self.ui, self.case, self.ui.ask(Why())))

    def _other_dossier(self) -> None:
        case = self.case
        ui = self.ui

        def change(setup: Setup) -> None:
            if case.rivals or case.hearing:  # who keep their seats and their tally
                ui.send(ChangeDossier(setup.dossier), then=lambda _: ui.close())
            else:
                ui.send(StartCases(setup))

        ui.open(Dossiers(ui, Setup(case.mode, case.dealing, case.deck, timed=case.timed), change))

    def _ways_on(self) -> list[Button]:
        case, send = self.case, self.ui.send
        other = Button(say("casebook-title"), self.show_casebook, "casebook")
        if not self.may(Next):
            return [replace(other, fill=theme.GOLD)]
        book = self.ui.ask(ShowCasebook(case.climbers))
        if book.skip_to and book.next_rung == (case.rung or 0) + 1:
            setup = Setup(Mode.LADDER, case.dealing, seats=case.climbers, rung=book.skip_to)
            skip = partial(send, StartCases(setup))
            other = Button(say("casebook-skip", rung=book.skip_to), skip, "ladder")
        label = say("casebook-practice") if self._must_practise else say("verdict-next")
        return [other, main_button(label, partial(send, Next()), "next")]

    @property
    def _must_practise(self) -> bool:
        case = self.case
        return (
            self.may(Next)
            and bool(case.rung)
            and self.ui.ask(ShowCasebook(case.climbers)).practice == case.rung
        )

    def _ask_for(self, number: int) -> None:
        ui = self.ui
        text = say("verdict-new-card", number=number)
        enter = main_button(
            say("verdict-enter"), partial(build_card, ui, self.case.deck, number), "crime-own"
        )
        later = Button(say("menu-not-now"), nothing, "cross")
        ui.open(Question(ui, say("case-new-card-title"), text, "card-back", [later, enter]))

    def _doubt(self) -> None:
        ui, case = self.ui, self.case
        text = say("verdict-doubt")
        numbers = [card.number for card in case.cards if card.number]
        answers = [
            Button(
                say("verdict-correct"), partial(correct_a_card, ui, case.deck, numbers), "crime-own"
            ),
            main_button(say("verdict-overrule"), partial(ui.send, TrustDossier()), "dossier"),
        ]
        ui.open(Question(ui, say("verdict-doubt-title"), text, "dossier", answers))
