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
from culprit.screen.scene import Scene
from culprit.text.message import say

_TURN_SECONDS = 3.0
_TURNS_A_VIEW = 4  # of the cast, and then of the best scores


class Attract(Scene):
    def draw(self, c: Canvas) -> None:
        c.control(Control("wake", c.box.inset(6), self.back))
        age = c.now - self.opened
        turn = 0 if c.less_motion else c.beat(age, _TURN_SECONDS)
        boards = self.ui.ask(ShowBoards())
        scores = boards["ever"] and (c.less_motion or turn // _TURNS_A_VIEW % 2)
        heading, rest = c.box.inset(16).top(48 if scores else 96)
        c.title("Culprit", heading, 38 if scores else 78, theme.GOLD)
        call, rest = rest.bottom(64 if c.wide else 96, 12)
        if scores:
            draw_boards(c, rest, boards)
        else:
            self._cast(c, rest, age, turn)
        call = call.middle(640, call.h)
        c.panel(call, theme.PAPER, radius=32)
        icons, words = call.inset(18, 8).left(100)
        art_row(c, icons, ["buzzer", "card-tap"] if self.ui.view.has_reader else ["buzzer"])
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
