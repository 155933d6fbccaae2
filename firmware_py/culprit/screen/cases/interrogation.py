"""An interrogation: the suspects speak one by one, and whoever buzzes makes a claim."""

from collections.abc import Sequence
from functools import partial

from culprit import theme
from culprit.devices.events import Press
from culprit.games.cases.commands import Claim, Pass, PointAt, Stop, TurnCard
from culprit.games.cases.labels import rule_text
from culprit.games.cases.logic.case import Marks
from culprit.games.cases.play.interrogation import CLAIM_SECONDS, KINDS, READING_SECONDS
from culprit.games.cases.view import HearingView
from culprit.games.party import seat_name
from culprit.games.plugin import Event
from culprit.screen.cases.base import band, heading
from culprit.screen.cases.circle import Look, draw_circle, lay_out
from culprit.screen.cases.close_up import CardScene
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, drain, main_button
from culprit.screen.players.portrait import portrait, short
from culprit.text.message import Text, say, sentences

CLAIM_ART = {"innocent": "no-handcuffs", "guilty": "handcuffs", "lying": "mask", "honest": "tick"}
_RULING_SECONDS = 9.0  # then the board comes back in place of the other way it could be
_HOLD_SECONDS = 0.5
_THINKING_SECONDS = 8.0


class Interrogation(CardScene):
    sweeps = True
    _ruled_at = float("-inf")

    @property
    def hearing(self) -> HearingView:
        assert self.case.hearing
        return self.case.hearing

    @property
    def floor(self) -> int | None:
        return next(iter(self.hearing.queue), None)

    def draw_cards(self, c: Canvas) -> None:
        case, hearing, floor = self.case, self.hearing, self.floor
        cells, middle = lay_out(c, self.bar(c, heading(case), leave="pause"), len(case.suspects))
        left = self._ruled_at + self._seconds_for_ruling() - c.now
        ruled = hearing.ruled if left > 0 or self._is_saying_the_ruling() else None
        if left > 0:
            c.again_in(left)
        look = Look(
            hearing.board,
            ruled.otherwise if ruled else Marks(),
            spotlight=ruled.cards if ruled else (hearing.called or 0,),
            lit_suspect=hearing.pointed,
            turned=hearing.turned,
            both_ways=self.both_ways,
            on_suspect=self._touch,
            whole_cell=True,
        )
        # A held buzzer's spotlight goes round the controls in the order in which they are drawn.
        if floor and hearing.pointed:
            self._claiming(c, middle, floor)
        draw_circle(c, cells, case, look)
        if not floor:
            self._waiting(c, middle, c.spoken(ruled.text) if ruled else self._call(c), bool(ruled))
        elif not hearing.pointed:
            self._claiming(c, middle, floor, c.spoken(ruled.text) if ruled else "")

    def _is_saying_the_ruling(self) -> bool:
        """A long one is heard to its end, unless a player is waiting to claim."""
        ruled, saying = self.hearing.ruled, self.ui.narrator.saying
        return bool(ruled and saying and saying.text == ruled.text and not self.floor)

    def _seconds_for_ruling(self) -> float:
        """Why a claim failed stays in view, although the next player has the floor."""
        hearing = self.hearing
        if not self.floor:
            return _RULING_SECONDS
        failed = hearing.ruled and hearing.ruled.claim.ruling != "proved"
        return READING_SECONDS if failed and not hearing.pointed else 0.0

    def _call(self, c: Canvas) -> Text:
        hearing = self.hearing
        if not hearing.turned:
            c.spoken(rule_text(self.case.dossier), occasion=self.case.started, once=True)
        buzz = c.instruction(say("claim-buzz")) if hearing.turned else ""
        if hearing.called is None:
            return buzz
        on_the_pad = self.ui.view.has_reader and not self.case.dealt
        who = self.suspect_name(hearing.called)
        call = say("claim-call-pad" if on_the_pad else "claim-call", who=who)
        # After the first card the table leaves some time to think before it calls the next.
        return sentences(
            buzz, c.spoken(call, after=_THINKING_SECONDS * bool(hearing.turned), once=True)
        )

    def _next_card(self) -> list[Button]:
        if (called := self.hearing.called) is None:
            return []

        def turn() -> None:
            if floor := self.floor:
                self.ui.send(Pass(floor))
            self.ui.send(TurnCard(called))

        return [main_button(say("claim-turn"), turn, "card-back")]

    def _waiting(self, c: Canvas, middle: Box, text: Text, is_ruling: bool) -> None:
        hearing, party = self.hearing, self.ui.view.party
        missed = is_ruling and hearing.claims[-1].ruling != "proved"
        room = band(c, middle, self._next_card(), theme.WRONG_TINT if missed else theme.PAPER)
        if c.wide or not is_ruling:
            room = self.stopwatch(c, room, both_ways=False)
        across = (len(hearing.points) + 1) // 2
        seats, room = room.right((66 if c.wide else 56) * across, 4)
        cells = seats.inset(0, -3).grid(len(hearing.points), across, 2, 50)
        for cell, (seat, points) in zip(cells, hearing.points.items(), strict=True):
            c.control(Control(f"buzz {seat}", cell, partial(self.ui.buzz, seat), buzzer=seat))
            colour, is_out = theme.COLOURS[party.colour(seat)], seat in hearing.out
            c.panel(cell.inset(1), theme.MUTED if is_out else colour.tint, colour.fill, 10, 2)
            face, score = cell.inset(4).left(cell.w * 0.52, 0)
            if is_out:
                c.art("lock", face)
            else:
                portrait(c, face, party, seat)
            c.text(str(points), score, 24, face="title", least=10)
            if until := hearing.out.get(seat):
                c.again_in(until - self.time)
        c.text(text, room, 21, least=9)

    def _claiming(self, c: Canvas, middle: Box, seat: int, ruling: Text = "") -> None:
        party, send, pointed = self.ui.view.party, self.ui.send, self.hearing.pointed
        colour = theme.COLOURS[party.colour(seat)]
        buttons = [
            Button(say("claim-pass"), partial(send, Pass(seat)), "cross"),
            *self._next_card(),
        ]
        text = say("claim-whom", who=short(seat_name(party, seat)))
        if pointed:
            text = say("claim-choose")
            buttons = [
                Button(say(f"claim-{it}"), partial(send, Claim(it, pointed, seat)), CLAIM_ART[it])
                for it in KINDS
            ]
        bar, room = band(c, middle, buttons, colour.tint).inset(0, 2).bottom(16, 2)
        drain(c, bar, (self.hearing.floor_ends - self.time) / CLAIM_SECONDS, colour.fill)
        face, room = room.left(48)
        portrait(c, face, party, seat)
        c.text(ruling or c.instruction(text, seat), room, 21, least=9)

    def _touch(self, suspect: int) -> None:
        if floor := self.floor:
            self.ui.send(PointAt(floor, suspect))
        elif suspect == self.hearing.called:
            self.ui.send(TurnCard(suspect))
        else:
            self.enlarge(suspect)

    def on_event(self, event: Event) -> bool:
        if event.seat and event.what not in ("in-line", "sits-out", "not-playing"):
            self.ui.focus.drop_holds(self.floor or 0)
        if event.what in ("point", "unproved", "refuted"):
            self._ruled_at = self.ui.now
        return super().on_event(event)

    def is_for_game(self, press: Press) -> bool:
        return press.seat != self.floor

    def sweep_delay(self, seat: int) -> float | None:
        """Whoever buzzes may keep holding, and let go on a suspect."""
        return _HOLD_SECONDS if self.floor in (None, seat) else None

    def on_press(self, press: Press) -> bool:
        self.shrink()
        self.ui.touched()
        return False

    def pause_extras(self) -> Sequence[Button]:
        def give_up() -> None:
            self.ui.close()
            self.ui.send(Stop())

        return [Button(say("claim-give-up"), give_up, "flag")]
