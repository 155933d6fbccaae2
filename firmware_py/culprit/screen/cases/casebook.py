"""The casebook: every rung of the ladder with its stars, and the week's cases of the day."""

from functools import partial

from culprit import theme
from culprit.api.party import Sit
from culprit.api.scores import ShowCasebook
from culprit.games.cases.casebook import Casebook, Entry
from culprit.games.cases.commands import StartCases
from culprit.games.cases.play.campaign import MOST_STARS
from culprit.games.cases.play.state import Mode
from culprit.games.cases.setup import Setup
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, art_row, button, slab, tally
from culprit.screen.players.picker import Picker
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Message, say

_PAGE = 20


def daily_text(book: Casebook) -> Message:
    if book.week[-1] == 0:
        return say("casebook-daily-missed")
    if book.week[-1]:
        return say("casebook-daily-done", count=book.streak)
    if book.streak:
        return say("casebook-daily-streak", count=book.streak + 1)
    return say("casebook-daily-new")


class CasebookPages(Scene):
    backdrop = "desk"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.page = (self.book.next_rung - 1) // _PAGE
        self.focus = f"rung {self.book.next_rung}"

    @property
    def book(self) -> Casebook:
        """It changes when a café's guest says who they are."""
        book: Casebook = self.ui.ask(ShowCasebook())
        return book

    def draw(self, c: Canvas) -> None:
        book, first = self.book, self.page * _PAGE
        extras = [Button("", self._turn, "next")]
        if self.ui.view.cafe.enabled:
            extras.append(Button("", self._sign_in, "face-fox", name="who"))
        most = MOST_STARS * len(book.rungs)
        title = say("casebook-stars", stars=book.stars, most=most)
        foot, body = self.bar(c, title, extras).bottom(60 if c.wide else 116)
        entries = book.rungs[first : first + _PAGE]
        cells = body.grid(len(entries), 5 if c.wide else 4, 6)
        for rung, (cell, entry) in enumerate(zip(cells, entries, strict=True), first + 1):
            self._rung(c, cell, rung, entry, rung == book.next_rung)
        daily, week = foot.left(330) if c.wide else foot.top(60)
        start = partial(self.ui.send, StartCases(Setup(Mode.DAILY)))
        button(c, daily, Button(say("casebook-daily"), start, "calendar", daily_text(book)), 21)
        for cell, stars in zip(week.columns(len(book.week), 4), book.week, strict=True):
            c.panel(cell, theme.DESK_GRAIN if stars is None else theme.PAPER, theme.MANILA, 10, 2)
            if stars is not None:
                art_row(c, cell.inset(4), ["star"] * stars or ["cross"], 0)

    def _rung(self, c: Canvas, cell: Box, rung: int, entry: Entry, is_next: bool) -> None:
        if not entry.is_open:
            c.panel(cell, theme.DESK_GRAIN, theme.MANILA, 12, 1)
            number, picture = cell.inset(10).left(cell.w * 0.4, 0)
            c.title(str(rung), number, 26, theme.MANILA)
            c.art("bulb" if entry.idea else "lock", picture.middle(40, 40))
            return
        start = partial(self.ui.send, StartCases(Setup(Mode.LADDER, rung=rung)))
        c.control(Control(f"rung {rung}", cell, start))
        room = slab(c, cell, theme.GOLD if is_next else theme.PAPER)
        picture, room = room.lead(0.46, 2) if c.wide else room.top(room.h * 0.46, 2)
        number, stars = room.rows(2, 0)
        c.art(entry.picture, picture)
        if entry.unaided:
            medal, number = number.right(number.h, 0)
            c.art("medal", medal)
        c.title(str(rung), number, 26)
        tally(c, stars, "star", entry.stars or 0)

    def _sign_in(self) -> None:
        ui = self.ui
        seat = next(iter(ui.view.party.seats), 1)
        ui.send(Sit(seat), then=lambda _: ui.open(Picker(ui, seat)))

    def _turn(self) -> None:
        self.page = (self.page + 1) % -(-len(self.book.rungs) // _PAGE)
