"""The screen that calls a passer-by over."""

from culprit import theme
from culprit.api.scores import ShowBoards
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.pets.cards import PETS
from culprit.screen.cases.leaderboard import draw_boards
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.mug_shots import mug_shot
from culprit.screen.drawing.widgets import art_row, bounce
from culprit.screen.pets.demo import DEMO_SECONDS, draw_demo
from culprit.screen.scene import Scene
from culprit.text.message import say

_TURN_SECONDS = 3.0
_CAST_SECONDS, _SCORES_SECONDS = 9.0, 12.0


class Attract(Scene):
    """A round of Who Did It?, then the best scores if there are any, then the cast."""

    def draw(self, c: Canvas) -> None:
        c.control(Control("wake", c.box.inset(6), self.back))
        view, boards = self.ui.view, self.ui.ask(ShowBoards())
        cast_at = DEMO_SECONDS + _SCORES_SECONDS * bool(boards["ever"])
        age = (c.now - self.opened) % (cast_at + _CAST_SECONDS)
        if c.less_motion:
            age = DEMO_SECONDS if boards["ever"] else 0.0
        heading, rest = c.box.inset(16).top(96 if age >= cast_at else 48)
        c.title("Culprit", heading, 78 if age >= cast_at else 38, theme.GOLD)
        call, rest = rest.bottom(64 if c.wide else 96, 12)
        if age < DEMO_SECONDS:
            draw_demo(c, rest.middle(720, rest.h), age)
        elif age < cast_at:
            draw_boards(c, rest, boards)
            if not c.less_motion:
                c.again_in(cast_at - age)
        else:
            self._cast(c, rest, age, c.beat(age, _TURN_SECONDS))
        call = call.middle(640, call.h)
        c.panel(call, theme.PAPER, radius=32)
        icons, words = call.inset(18, 8).left(100)
        art_row(c, icons, ["buzzer", "card-tap"] if view.has_reader else ["buzzer"])
        c.title(say("attract-call"), words, 25)

    def _cast(self, c: Canvas, rest: Box, age: float, turn: int) -> None:
        line_up, pets = rest.top(rest.h * 0.56, 20)
        cells = line_up.grid(len(SUSPECTS), 7 if c.wide else 4, 6)
        for index, (cell, suspect) in enumerate(zip(cells, SUSPECTS, strict=True)):
            lit = index == turn * 3 % len(SUSPECTS)
            mug_shot(c, cell, suspect, theme.GOLD if lit else theme.PAPER)
        hop = bounce(c.progress(age % _TURN_SECONDS, 0.6))
        for index, cell in enumerate(pets.grid(len(PETS), 6 if c.wide else 3, 12)):
            c.art(PETS[index], cell.moved(0, -14 * hop if index == turn % len(PETS) else 0))
