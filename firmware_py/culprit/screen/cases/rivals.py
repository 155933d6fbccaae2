"""A competitive case: a buzz, then one guess that the screen does not give away."""

from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.devices.events import Press
from culprit.games.cases.commands import GiveAnswer, Guess, Stop, Unpick
from culprit.games.cases.labels import portrait_of
from culprit.games.cases.play.verdicts import ANSWER_SECONDS_A_CULPRIT, GUESS_SECONDS
from culprit.games.cases.view import RivalsView
from culprit.games.party import seat_name
from culprit.screen.cases.base import CaseScene, band, heading
from culprit.screen.cases.circle import Look
from culprit.screen.cases.solving import Solving
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, drain
from culprit.screen.players.portrait import portrait, short
from culprit.text.message import listed, say

_LEAD_SECONDS = 3.0  # in which a buzz that came too late for the race picks nobody
_STEP_SECONDS = 0.8


def _take_back(scene: CaseScene, seat: int) -> None:
    """All of a rival's picks, since the screen is not told which they are."""
    for suspect in scene.case.suspects:
        scene.ui.send(Unpick(seat, suspect.number))


def _undo(scene: CaseScene, c: Canvas, box: Box, seat: int, is_lit: bool = False) -> None:
    """It also shows that a pick has counted, without showing whom."""
    fill, act = theme.GOLD if is_lit else theme.PAPER, partial(_take_back, scene, seat)
    button(c, box, Button("", act, "undo", fill=fill, name=f"unpick {seat}"))


class Rivals(Solving):
    sweeps = True

    @property
    def rivals(self) -> RivalsView:
        assert self.case.rivals
        return self.case.rivals

    def draw_band(self, c: Canvas, middle: Box) -> None:
        rivals = self.rivals
        if rivals.queue:
            self._guessing(c, middle, *rivals.queue)
            return
        stop = Button(say("rivals-stop"), partial(self.ui.send, Stop()), "magnifier")
        room = self.stopwatch(c, band(c, middle, [stop]))
        across = 3 if room.w < 320 and len(rivals.seats) > 3 else 6
        if across == 6:
            label, room = room.top(28, 2)
            how = say("rivals-buzz-secret" if rivals.all_at_once else "rivals-buzz")
            c.title(c.spoken(how, after=2, once=True), label, 24)
        room = room.middle(70 * across, room.h + 6 * (across == 3)).inset(0, -3 * (across == 3))
        for cell, seat in zip(room.grid(len(rivals.seats), across, 2), rivals.seats, strict=True):
            c.control(Control(f"buzz {seat}", cell, partial(self.ui.buzz, seat), buzzer=seat))
            if seat in rivals.guessed:
                colour = theme.COLOURS[self.ui.view.party.colour(seat)]
                c.panel(cell.inset(2), colour.tint, colour.fill, 10)
                c.art("lock", cell.inset(5))
            else:
                portrait(c, cell.inset(5), self.ui.view.party, seat)

    def look(self, flipped: float) -> Look:
        """A guesser whose phone has failed can still touch the screen."""
        look = Look(flipped=flipped, both_ways=self.both_ways, on_statement=self.enlarge)
        if not self.rivals.queue:
            return look
        pick = partial(self._pick, self.rivals.queue[0])
        return replace(look, on_statement=None, on_suspect=pick, whole_cell=True)

    def is_for_game(self, press: Press) -> bool:
        return True

    def sweep_delay(self, seat: int) -> float | None:
        """A held buzz must lapse before it turns into the spotlight."""
        rivals = self.rivals
        if rivals.queue:
            return None
        return GUESS_SECONDS + 1 if seat in rivals.seats and seat not in rivals.guessed else 0.5

    def _guessing(self, c: Canvas, middle: Box, seat: int, *in_line: int) -> None:
        party = self.ui.view.party
        colour = theme.COLOURS[party.colour(seat)]
        room = self.stopwatch(c, band(c, middle, [], colour.tint), both_ways=False)
        waiting = [it for it in self.rivals.seats if it not in (seat, *self.rivals.guessed)]
        if c.wide:
            line, room = room.right(52 * ((len(waiting) + 1) // 2), 4)
            cells = line.inset(0, -3).grid(len(waiting), max(1, (len(waiting) + 1) // 2), 2)
        else:
            line, _ = middle.bottom(52, 0)
            room = room.bottom(50, 0)[1]
            cells = (
                line.inset(8, 2).moved(0, -3).right(line.w - 160)[0].columns(len(waiting), 2, 56)
            )
        for cell, other in zip(cells, waiting, strict=True):
            c.control(Control(f"buzz {other}", cell, partial(self.ui.buzz, other), buzzer=other))
            if other in in_line:
                c.panel(cell, theme.GOLD, radius=10)
            portrait(c, cell.inset(6).middle(44, 44), party, other)
        bar, room = room.inset(0, 2).bottom(16, 2)
        drain(c, bar, (self.rivals.guess_ends - self.time) / GUESS_SECONDS, colour.fill)
        if in_line:
            names, room = room.bottom(24, 0)
            who = listed([short(seat_name(party, it)) for it in in_line])
            c.text(say("rivals-in-line", who=who), names, 20, face="title", least=8)
        shape, room = room.left(44)
        if seat in self.rivals.halfway:
            _undo(self, c, shape, seat)
        else:
            portrait(c, shape, party, seat)
        c.text(c.spoken(say("rivals-guess", who=short(seat_name(party, seat)))), room, 21, least=10)

    def _pick(self, seat: int, suspect: int) -> None:
        self.focus = ""
        self.ui.send(Guess(seat, suspect))


class Answering(CaseScene):
    """All give their answers at the same moment, and the screen shows none until the verdict."""

    def draw(self, c: Canvas) -> None:
        case, party, rivals = self.case, self.ui.view.party, self.case.rivals
        assert rivals
        note, body = self.bar(c, heading(case), leave="pause").top(50 if c.wide else 96, 4)
        c.panel(note, theme.GOLD)
        bar, words = note.inset(10, 4).bottom(14, 0)
        c.text(c.instruction(say("rivals-at-once")), words, 20, least=10)
        drain(c, bar, (rivals.guess_ends - self.time) / self._seconds, theme.STRING)
        lit = self._lit(self.time)
        for row, seat in zip(body.rows(len(rivals.guessed), 4, 96), rivals.guessed, strict=True):
            c.panel(row, theme.COLOURS[party.colour(seat)].tint, radius=12)
            face, room = row.inset(4, 2).left(min(row.h, 64) if c.wide else 44, 2)
            portrait(c, face.inset(2), party, seat)
            if seat in rivals.answered:
                c.art("lock", room.inset(4))
                continue
            cells = room.columns(self._stops, 2, 110)
            if seat in rivals.halfway:
                _undo(self, c, cells[-1], seat, lit == self._stops)
            for cell, it in zip(cells, case.suspects, strict=False):
                answer = partial(self.ui.send, GiveAnswer(seat, it.number))
                c.control(Control(f"answer {seat} {it.number}", cell, answer, buzzer=seat))
                c.panel(
                    cell, theme.GOLD if it.number == lit else theme.MANILA, radius=10, thickness=2
                )
                c.art(portrait_of(it), cell.inset(3))

    @property
    def _seconds(self) -> float:
        return ANSWER_SECONDS_A_CULPRIT * self.case.dossier.culprits

    @property
    def _stops(self) -> int:
        """Of the light: each suspect, and then the undo arrow if an answer takes several picks."""
        return len(self.case.suspects) + (self.case.dossier.culprits > 1)

    def _lit(self, at: float) -> int | None:
        assert self.case.rivals
        age = at - (self.case.rivals.guess_ends - self._seconds) - _LEAD_SECONDS
        return int(age / _STEP_SECONDS) % self._stops + 1 if age >= 0 else None

    def on_press(self, press: Press) -> bool:
        if lit := self._lit(self.time - (self.ui.now - press.at)):
            self.ui.speaker.play("click")
            if lit > len(self.case.suspects):
                _take_back(self, press.seat)
            else:
                self.ui.send(GiveAnswer(press.seat, lit))
        return True
