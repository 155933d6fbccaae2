"""The countdown, the investigation, and the few seconds in which the culprits are named."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.games.cases.commands import (
    Answer,
    AskHint,
    CallCulprit,
    Judge,
    MarkStatement,
    MarkSuspect,
    NameSuspect,
    StopSupposing,
    Suppose,
    Withdraw,
)
from culprit.games.cases.labels import amount_of, rule_text
from culprit.games.cases.logic.case import Marks
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.view import CasesView
from culprit.screen.cases.base import CaseScene, band, heading
from culprit.screen.cases.circle import Look, draw_circle, lay_out
from culprit.screen.cases.close_up import CardScene
from culprit.screen.cases.stage import Beat, Beats
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, art_row, drain, main_button
from culprit.screen.scene import Ui
from culprit.text.message import Message, listed, say, sentences

_FLIP_SECONDS = 0.4
_STUCK_SECONDS = 20.0
_TURN_SECONDS = 0.45
_OUTCOMES = {"fits": theme.RIGHT_TINT, "too-many": theme.WRONG_TINT, "too-few": theme.WRONG_TINT}


def _circle(scene: CaseScene, c: Canvas) -> tuple[list[Box], Box]:
    return lay_out(c, scene.bar(c, heading(scene.case), leave="pause"), len(scene.case.suspects))


class Countdown(CaseScene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._counted = 0

    @property
    def count(self) -> int:
        return int(self.case.started - self.time - 1e-4) + 1

    def draw(self, c: Canvas) -> None:
        case = self.case
        cells, middle = _circle(self, c)
        c.spoken(rule_text(case.dossier))
        c.again_in((case.started - self.time) % 1 + 1e-4)
        text = (
            say("case-get-ready", count=self.count)
            if case.dealt
            else say("case-flip-now", count=self.count)
        )
        c.title(text, band(c, middle, [], theme.GOLD), 52)
        draw_circle(c, cells, case, Look(flipped=0))

    def prerender(self, c: Canvas) -> None:
        Solving(self.ui).prerender(c)

    def tick(self, now: float) -> float | None:
        if self.count != self._counted:
            self.ui.speaker.play("count")
        self._counted = self.count
        return None

    def is_for_game(self, press: object) -> bool:
        return self.case.rivals is not None


class Solving(CardScene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.beats = Beats(ui, [])
        self._heard = 0
        self._supposed: tuple[int, ...] | None = None

    def draw_cards(self, c: Canvas) -> None:
        age = _FLIP_SECONDS if self.case.gentle else self.time - self.case.started
        self._draw(c, max(0.01, c.progress(age, _FLIP_SECONDS)))

    def prerender(self, c: Canvas) -> None:
        self._draw(c, 1.0)

    def tick(self, now: float) -> float | None:
        case, read = self.case, ("read out", self.case.started)
        if self.play.paused:
            return None
        if case.supposed != self._supposed:
            self._supposed = case.supposed
            self.beats.stop()
            self.beats = Beats(self.ui, list(_turning(case)))
        elif read not in self.ui.seen and not case.gentle:
            self._read_out()
        self.ui.seen.add(read)
        return self.beats.tick()

    def _draw(self, c: Canvas, flipped: float) -> None:
        case = self.case
        audible = any(it.text for it in case.cards)
        again = [Button("", self._read_out, "speaker")] if audible else []
        if any(it.text for it in case.cards):
            again.append(self.magnifier())
        cells, middle = lay_out(c, self.bar(c, heading(case), again, "pause"), len(case.suspects))
        self.beats.watch(c)
        if case.supposed is None:
            self.draw_band(c, middle)
            look = self.look(flipped)
        else:
            look = self._supposing(c, middle, case.supposed)
        if (beat := self.beats.now) and beat.suspect:
            look = replace(look, spotlight=(beat.suspect,))
        draw_circle(c, cells, case, look)

    def draw_band(self, c: Canvas, middle: Box) -> None:
        case = self.case
        room = band(c, middle, self.buttons())
        room = self.stopwatch(c, room, both_ways=not case.hints)
        if case.hints:
            c.text(c.spoken(case.hints[-1].text, urgent=True), room, 20, least=9)
        else:
            text = say("case-how-to-hear")
            c.text(
                c.spoken(
                    text if case.gentle else say("case-how-to-mark"),
                    after=_STUCK_SECONDS,
                    once=True,
                ),
                room,
                19,
                theme.FADED,
                "text",
                least=11,
            )

    def buttons(self) -> Sequence[Button]:
        case, send = self.case, self.ui.send
        if case.self_checked:
            return [self._accuse()]
        hint = Button(say("case-hint"), self._hint, "bulb", price(case.hint_price), key="h")
        suppose = Button(
            say("case-suppose"), partial(send, Suppose()), "question", price(case.suppose_price)
        )
        return [hint, suppose, self._accuse()]

    def look(self, flipped: float) -> Look:
        case = self.case
        last = case.hints[-1] if case.hints else None
        return Look(
            case.marks,
            flipped=flipped,
            spotlight=(last.seat, *last.cards) if last and last.seat else (),
            on_statement=self._mark,
            on_suspect=lambda it: self.ui.send(MarkSuspect(it)),
        )

    def enlarge(self, suspect: int) -> None:
        self.beats.stop()
        super().enlarge(suspect)

    def _accuse(self) -> Button:
        return main_button(say("case-accuse"), partial(self.ui.send, CallCulprit()), "handcuffs")

    def _hint(self) -> None:
        self.beats.stop()
        self.ui.send(AskHint())

    def _mark(self, suspect: int) -> None:
        """Where small children play, a first touch only asks to hear the card."""
        if self.case.gentle and self._heard != suspect:
            self._say_card(suspect)
        else:
            self.ui.send(MarkStatement(suspect))

    def _say_card(self, suspect: int) -> None:
        self._heard, text = suspect, self.case.cards[suspect - 1].wording
        self.beats = Beats(self.ui, [Beat("says", suspect, text, True)])

    def _read_out(self) -> None:
        cards = [(at, it.wording) for at, it in enumerate(self.case.cards, 1) if it.text]
        beats = [Beat("says", at, text, True) for at, text in cards]
        self.beats = Beats(self.ui, beats)

    def _supposing(self, c: Canvas, middle: Box, supposed: tuple[int, ...]) -> Look:
        """The cards turn one by one, and the lies are counted as they do."""
        case, trial, send = self.case, self.case.trial, self.ui.send
        to_come = {it.suspect for it in self.beats.all[self.beats.index + 1 :] if it.what == "turn"}
        hidden = set() if c.less_motion else to_come
        marks = trial.marks if trial else Marks()
        known = Marks(marks.truthful - hidden, marks.lying - hidden, case.marks.cleared)
        outcome = trial.outcome if trial and not hidden else ""
        back = Button(say("menu-back"), partial(send, StopSupposing()), "back", name="stop")
        room = band(c, middle, [back, self._accuse()], _OUTCOMES.get(outcome, theme.PAPER))
        room = self.stopwatch(c, room, both_ways=False)
        if trial is None:
            count = case.dossier.culprits - len(supposed)
            text = say("case-suppose-whom", count=count)
            cost = say("case-suppose-costs", count=case.suppose_price)
            c.text(c.instruction(sentences(text, cost if case.suppose_price else "")), room, 22)
        else:
            counted, words = room.top(room.h * 0.5, 0)
            of_lies = case.dossier.counted == "lies"
            count = len(known.lying if of_lies else known.truthful)
            signs, total = counted.left(min(counted.w * 0.4, counted.h * count), 4)
            art_row(c, signs, ["mask" if of_lies else "tick"] * count, 0)
            c.title(_count(case.dossier, count), total, 24)
            c.text(_comment(case) if outcome else "", words, 22, least=11)
        return Look(
            known,
            Marks(guilty=frozenset(supposed)),
            on_statement=self.enlarge,
            on_suspect=lambda suspect: send(Suppose(suspect)),
        )


def price(stars: int) -> Message:
    return say("case-price", count=stars) if stars else say("case-free")


def _count(dossier: Dossier, count: int) -> Message:
    return say(f"case-counted-{dossier.counted}", count=count, amount=amount_of(dossier))


def _comment(case: CasesView) -> Message:
    assert case.trial
    if case.missed == tuple(sorted(case.trial.marks.guilty)):
        return say("narrator-try-again")
    if case.trial.fails:
        return say(f"narrator-{case.dossier.counted}-{case.trial.outcome}")
    return say(f"narrator-{case.trial.outcome}")


def _turning(case: CasesView) -> Iterator[Beat]:
    if (trial := case.trial) is None:
        return
    for suspect in trial.order:
        sound = "count" if suspect in trial.marks.lying else "flip"
        yield Beat("turn", suspect, sound=sound, seconds=_TURN_SECONDS)
    yield Beat("comment", words=_comment(case), sound="accept" if trial.outcome == "fits" else "")


class Naming(CardScene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.focus = "answer" if self.case.named else "suspect 1"

    def draw_cards(self, c: Canvas) -> None:
        case, send = self.case, self.ui.send
        cells, middle = _circle(self, c)
        if self.may(Judge):
            buttons = [
                Button(say("case-right"), partial(send, Judge(True)), "tick"),
                Button(say("case-wrong"), partial(send, Judge(False)), "cross"),
            ]
            room = self.stopwatch(c, band(c, middle, buttons))
            c.text(c.instruction(say("case-judge")), room, 22)
            draw_circle(c, cells, case, Look(case.marks))
            return
        marks = replace(case.marks, guilty=frozenset(case.named))
        draw_circle(c, cells, case, Look(marks, on_suspect=self._name, whole_cell=True))
        count, buttons = case.dossier.culprits, []
        text = say("case-touch-printed")
        if self.may(Withdraw):
            text = say("case-touch-culprits", count=count)
            if len(case.named) == count:
                text = say("case-arrest", who=listed([self.suspect_name(it) for it in case.named]))
            buttons.append(Button(say("case-not-yet"), partial(send, Withdraw()), "back"))
        fill = theme.GOLD if len(case.named) == count else theme.MUTED
        buttons.append(
            Button(say("case-answer"), partial(send, Answer()), "tick", fill=fill, name="answer")
        )
        room = self.stopwatch(c, band(c, middle, buttons))
        if case.naming:
            began, ends = case.naming
            bar, room = room.inset(0, 4).bottom(22, 2)
            drain(c, bar, (ends - self.time) / (ends - began), theme.STRING)
        c.title(c.instruction(text), room, 28)

    def _name(self, suspect: int) -> None:
        def move_focus(_: object) -> None:
            if len(self.case.named) == self.case.dossier.culprits:
                self.focus = "answer"

        self.ui.send(NameSuspect(suspect), then=move_focus)
