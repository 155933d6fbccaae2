"""The casebook: every rung of the ladder with its stars, and the week's cases of the day."""

from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.api.party import Sit
from culprit.api.scores import ShowCasebook, TakeOverStars
from culprit.games.cases.casebook import Casebook, Entry
from culprit.games.cases.commands import StartCases
from culprit.games.cases.ladder import CHAPTERS, chapter_of
from culprit.games.cases.play.campaign import MOST_STARS
from culprit.games.cases.play.state import Mode
from culprit.games.cases.setup import Setup
from culprit.games.cases.stories import chapter_title
from culprit.games.party import seat_name
from culprit.games.seats import SEATS
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import (
    Button,
    art_row,
    button,
    button_row,
    main_button,
    slab,
    tally,
)
from culprit.screen.menus.dialogs import confirm, menu
from culprit.screen.players.picker import Picker
from culprit.screen.players.portrait import face_art, short
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Message, Text, say


def daily_text(book: Casebook) -> Message:
    if book.week[-1] == 0:
        return say("casebook-daily-missed")
    if book.week[-1]:
        return say("casebook-daily-done", count=book.streak)
    if book.streak:
        return say("casebook-daily-streak", count=book.streak + 1)
    return say("casebook-daily-new")


class Climbers(Scene):
    """Whose ladder it is to be. The case of the day is everyone's."""

    backdrop = "desk"

    def draw(self, c: Canvas) -> None:
        party, book = self.ui.view.party, self.ui.ask(ShowCasebook())
        foot, body = self.bar(c, c.spoken(say("casebook-whose"))).bottom(60 if c.wide else 116)
        named = [it for it in party.members if it.player_id]
        items = [
            self._item(short(seat_name(party, it.seat)), face_art(it.face) or "stranger", it.seat)
            for it in named
        ]
        if len(team := [it.seat for it in named if it.seat in party.present]) > 1:
            items.append(self._item(say("casebook-team"), "people", *team))
        items.append(self._item(say("casebook-household"), "home"))
        items[0] = replace(items[0], fill=theme.GOLD)
        if free := [seat for seat in SEATS if seat not in (it.seat for it in named)]:
            items.append(
                Button(say("casebook-someone"), partial(self._sign_in, free[0]), "face-fox")
            )
        menu(c, body, items)
        daily, week = foot.left(330) if c.wide else foot.top(60)
        start = partial(self.ui.send, StartCases(Setup(Mode.DAILY)))
        button(c, daily, Button(say("casebook-daily"), start, "calendar", daily_text(book)), 21)
        for cell, stars in zip(week.columns(len(book.week), 4), book.week, strict=True):
            c.panel(cell, theme.DESK_GRAIN if stars is None else theme.PAPER, theme.MANILA, 10, 2)
            if stars is not None:
                art_row(c, cell.inset(4), ["star"] * stars or ["cross"], 0)

    def _item(self, label: Text, icon: str, *seats: int) -> Button:
        book = self.ui.ask(ShowCasebook(seats))
        detail = say("casebook-next", rung=book.next_rung, rungs=len(book.rungs))
        return Button(
            label,
            partial(self._choose, seats),
            icon,
            detail,
            name=" ".join(["ladder", *map(str, seats)]),
        )

    def _choose(self, seats: tuple[int, ...]) -> None:
        """A newcomer goes straight to the first case."""
        book = self.ui.ask(ShowCasebook(seats))
        if all(it.stars is None for it in book.rungs) and not book.to_take_over:
            self.ui.send(StartCases(Setup(Mode.LADDER, seats=seats)))
        else:
            self.ui.open(CasebookPages(self.ui, seats))

    def _sign_in(self, seat: int) -> None:
        self.ui.send(Sit(seat), then=lambda _: self.ui.open(Picker(self.ui, seat)))


class CasebookPages(Scene):
    """One ladder, a chapter to a page."""

    backdrop = "desk"

    def __init__(self, ui: Ui, seats: tuple[int, ...]) -> None:
        super().__init__(ui)
        self.seats = seats
        self.chapter = chapter_of(self.book.next_rung)

    @property
    def book(self) -> Casebook:
        return self.ui.ask(ShowCasebook(self.seats))

    def draw(self, c: Canvas) -> None:
        book, rungs = self.book, CHAPTERS[self.chapter - 1]
        title = say("casebook-stars", stars=book.stars, most=MOST_STARS * len(book.rungs))
        row, body = self.bar(c, title, [Button("", self._turn, "next")]).bottom(76)
        button_row(c, row, self._buttons(book), 22)
        name, body = body.top(40 if c.wide else 64, 4)
        c.title(c.spoken(chapter_title(self.chapter)), name, 28, theme.GOLD)
        for cell, rung in zip(body.grid(len(rungs), 4 if c.wide else 3, 6), rungs, strict=True):
            self._rung(c, cell, rung, book.rungs[rung - 1], rung == book.next_rung)

    def _buttons(self, book: Casebook) -> list[Button]:
        buttons = []
        if book.to_take_over:
            title, text = (
                say("casebook-take-over"),
                say("casebook-take-over-sure", count=book.to_take_over),
            )
            take = partial(
                self.ui.send, TakeOverStars(self.seats), then=lambda _: self._show_next()
            )
            buttons.append(
                Button(title, partial(confirm, self.ui, title, text, "star", take), "star")
            )
        if book.skip_to:
            skip = partial(self._start, book.skip_to)
            buttons.append(Button(say("casebook-skip", rung=book.skip_to), skip, "ladder"))
        due = book.practice and book.next_rung == book.practice + 1
        label = say("casebook-practice") if due else say("casebook-play", rung=book.next_rung)
        play = main_button(label, partial(self._start, book.next_rung), "play")
        return [*buttons, replace(play, name="play")]

    def _rung(self, c: Canvas, cell: Box, rung: int, entry: Entry, is_next: bool) -> None:
        if not entry.is_open:
            c.panel(cell, theme.DESK_GRAIN, theme.MANILA, 12, 1)
            number, picture = cell.inset(10).left(cell.w * 0.4, 0)
            c.title(str(rung), number, 26, theme.MANILA)
            c.art("bulb" if entry.has_lesson else "lock", picture.middle(40, 40))
            return
        c.control(Control(f"rung {rung}", cell, partial(self._start, rung)))
        room = slab(c, cell, theme.GOLD if is_next else theme.PAPER)
        picture, room = room.lead(0.46, 2) if c.wide else room.top(room.h * 0.46, 2)
        number, stars = room.rows(2, 0)
        c.art(entry.picture, picture)
        if entry.medal:
            medal, number = number.right(number.h, 0)
            c.art("medal", medal)
        c.title(str(rung), number, 26)
        tally(c, stars, "star", entry.stars or 0)

    def _start(self, rung: int) -> None:
        self.ui.send(StartCases(Setup(Mode.LADDER, seats=self.seats, rung=rung)))

    def _show_next(self) -> None:
        self.chapter = chapter_of(self.book.next_rung)

    def _turn(self) -> None:
        self.chapter = self.chapter % len(CHAPTERS) + 1
