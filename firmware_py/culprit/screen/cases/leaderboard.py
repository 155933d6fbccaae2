"""The best campaigns of the day and of all time."""

from collections.abc import Sequence
from functools import partial

from culprit import theme
from culprit.api.scores import DeleteScore, NewSeason, RemoveName, Score, ShowBoards
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, clock_text, main_button
from culprit.screen.menus.dialogs import Question, confirm, nothing
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Message, say

_PLACES = 5


def level_name(level: str) -> Message:
    return say(f"scores-level-{level}")


def draw_boards(
    c: Canvas, body: Box, boards: dict[str, list[Score]]
) -> list[tuple[str, Box, Score]]:
    """Gives each row that it has drawn, with an id."""
    halves, drawn = body.columns(2) if c.wide else body.rows(2), []
    for half, (name, board) in zip(halves, boards.items(), strict=True):
        c.panel(half, theme.PAPER)
        heading, rows = half.inset(12, 6).top(32, 2)
        c.title(say(f"scores-board-{name}"), heading, 28)
        if not board:
            c.text(say("scores-none"), rows, 22, theme.FADED, "text")
        for place, (row, result) in enumerate(zip(rows.rows(_PLACES, 3), board, strict=False), 1):
            _row(c, row, place, result)
            drawn.append((f"{name} {place}", row, result))
    return drawn


def _row(c: Canvas, row: Box, place: int, result: Score) -> None:
    c.panel(row, theme.GOLD if place == 1 else theme.MANILA, None, 10)
    number, rest = row.inset(8, 3).left(28)
    c.title(str(place), number, 26)
    star, rest = rest.right(34, 2)
    score, rest = rest.right(44)
    c.art("star", star)
    c.title(str(result.score), score, 28, align=1)
    name, detail = rest.top(rest.h * 0.56, 0)
    c.text(result.name or say("scores-unnamed"), name, 22, align=0, least=10)
    run = say("scores-run", level=level_name(result.level), time=clock_text(result.seconds))
    c.text(run, detail, 16, face="text", align=0)


class Leaderboard(Scene):
    backdrop = "desk"

    def __init__(self, ui: Ui, extras: Sequence[Button] = (), for_owner: bool = False) -> None:
        super().__init__(ui)
        self.extras, self.for_owner = extras, for_owner

    def draw(self, c: Canvas) -> None:
        title = say("scores-remove-title") if self.for_owner else say("scores-title")
        body = self.bar(c, c.spoken(title), self.extras)
        if self.for_owner:
            row, body = body.bottom(52, 6)
            season = Button(say("scores-season"), self._new_season, "calendar")
            button(c, row.middle(300, 52), season, 22, focus_last=True)
        for id, row, result in draw_boards(c, body, self.ui.ask(ShowBoards())):
            if self.for_owner:
                c.control(Control(id, row, partial(self._remove, result)))

    def _remove(self, result: Score) -> None:
        ui, name = self.ui, result.name or say("scores-unnamed")
        text = say("scores-delete-sure", name=name, count=result.score)
        answers = [Button(say("scores-delete"), partial(ui.send, DeleteScore(result.key)), "cross")]
        if result.name:
            answers.insert(
                0,
                Button(say("scores-remove"), partial(ui.send, RemoveName(result.key)), "crime-own"),
            )
        ui.open(
            Question(
                ui,
                say("scores-title"),
                text,
                "trophy",
                [main_button(say("scores-keep"), nothing, "tick"), *answers],
            )
        )

    def _new_season(self) -> None:
        text = say("scores-season-sure")
        confirm(self.ui, say("scores-season"), text, "trophy", partial(self.ui.send, NewSeason()))
