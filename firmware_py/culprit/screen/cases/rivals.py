"""A competitive case: a buzz, then one guess that the screen does not give away."""

from functools import partial

from culprit import theme
from culprit.devices.events import Press
from culprit.games.cases.commands import Guess, Stop
from culprit.games.cases.play.verdicts import GUESS_SECONDS
from culprit.games.cases.view import RivalsView
from culprit.games.party import seat_name
from culprit.screen.cases.base import band
from culprit.screen.cases.circle import Look
from culprit.screen.cases.solving import Solving
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, drain
from culprit.screen.players.portrait import portrait, short
from culprit.text.message import listed, say

_LETTERS = "ABCDEFG"
_LEAD_SECONDS = 0.5
_LAP_SECONDS = 4.3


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
            c.title(say("rivals-buzz"), label, 24)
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
        if not self.rivals.queue:
            return Look(flipped=flipped)
        pick = partial(self._pick, self.rivals.queue[0])
        return Look(
            flipped=flipped,
            lit_suspect=self._lit(self.time),
            letters=_LETTERS,
            on_suspect=pick,
            whole_cell=True,
        )

    def on_press(self, press: Press) -> bool:
        if self.rivals.queue[:1] != (press.seat,):
            return False
        if lit := self._lit(self.time - (self.ui.now - press.at)):
            self.ui.send(Guess(press.seat, lit, True))
        return True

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
        portrait(c, shape, party, seat)
        c.text(say("rivals-guess", who=short(seat_name(party, seat))), room, 21, least=10)

    def _lit(self, at: float) -> int | None:
        share = (at - self.rivals.guess_began - _LEAD_SECONDS) / _LAP_SECONDS
        return int(share * len(self.case.suspects)) + 1 if 0 <= share < 1 else None

    def _pick(self, seat: int, suspect: int) -> None:
        self.focus = ""
        self.ui.send(Guess(seat, suspect))
