"""The join screen: the seats, Start, and one way to all the rest."""

from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.devices.events import Press
from culprit.games.pets.commands import Begin, BeginAgain, Join, Leave, SetColour
from culprit.games.plugin import trouble
from culprit.games.seats import SEATS, colour_name
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, main_button, shape_of, slab
from culprit.screen.menus.scan_code import beside_phones_code
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.options import Options, choice, choose_robots, offer
from culprit.screen.pets.youngest import Youngest
from culprit.screen.players.picker import Picker
from culprit.screen.players.portrait import short
from culprit.text.message import Text, say
from culprit.theme import COLOURS


class Joining(PetsScene):
    def draw(self, c: Canvas) -> None:
        title = self._how_to_join()
        if self.may(Begin):
            title = say("pets-join-or-start")
        row, seats = self.bar(c, c.spoken(title, once=True)).bottom(136, 12)
        row = beside_phones_code(self.ui, c, row)
        more, start = row.left(row.w * 0.3)
        self._start_button(c, start)
        options = Button(say("pets-more"), lambda: self.ui.open(Options(self.ui)), "gear")
        button(c, more, replace(options, name="more"), 22)
        for cell, seat in zip(seats.grid(6, 6 if c.wide else 3), SEATS, strict=True):
            (self._player if seat in self.game.seats else self._empty_seat)(c, cell, seat)

    def back(self) -> None:
        self.ui.go_home()

    def is_for_game(self, press: Press) -> bool:
        return press.seat not in self.people

    def _how_to_join(self) -> Text:
        return say("menu-join") if self.game.way.buzzers else say("pets-join-by-card")

    def _start_button(self, c: Canvas, box: Box) -> None:
        start = main_button(say("menu-start"), self._start, "play")
        if self.may(BeginAgain):
            starter = say("pets-starts", who=short(self.name(self.game.youngest)))
            start = replace(start, detail=starter)
        button(c, box, start if self.people else replace(start, fill=theme.MUTED), 40)

    def _empty_seat(self, c: Canvas, cell: Box, seat: int) -> None:
        c.control(Control(f"join {seat}", cell, partial(self.ui.send, Join(seat)), buzzer=seat))
        c.panel(cell, theme.PAPER, theme.FADED, thickness=2)
        label, picture = cell.inset(10).middle(cell.w, 150).bottom(40)
        c.art("buzzer" if self.game.way.buzzers else "card-tap", picture.middle(80, 80))
        c.title(say("menu-seat", seat=seat), label, 22, theme.FADED)

    def _player(self, c: Canvas, cell: Box, seat: int) -> None:
        player, member = self.game.player(seat), self.ui.view.party.member(seat)
        touch = partial(self._open_seat, seat)
        if player.robot:
            touch = partial(self.ui.send, Leave(seat))
        c.control(Control(f"seat {seat}", cell, touch, focus_last=True))
        label, picture = slab(c, cell, COLOURS[player.colour].tint).bottom(56, 0)
        self.portrait(c, picture.inset(4), seat)
        corners = picture.top(32)[0]
        self.mark_phone(c, corners.left(32)[0], seat)
        if player.robot:
            c.art("cross", corners.right(32)[0])
        elif not self.face(seat) or (member and member.name_waits):
            c.art("stopwatch" if member and member.name_waits else "face-fox", corners.right(32)[0])
        if player.pace != "normal":
            c.art(f"pace-{player.pace}", picture.bottom(32)[0].left(32)[0])
        c.title(short(self.name(seat)), label, 26)

    def _open_seat(self, seat: int) -> None:
        ui = self.ui
        colours = [
            Button(
                colour_name(it),
                choice(ui, SetColour(seat, it)),
                shape_of(it),
                fill=COLOURS[it].tint,
            )
            for it in COLOURS
        ]
        choose = partial(offer, ui, say("pets-which-colour", seat=seat), colours)
        extras = [
            Button(say("pets-colour"), choose, shape_of(self.colour(seat))),
            Button(say("pets-leave"), choice(ui, Leave(seat)), "cross"),
        ]
        ui.open(Picker(ui, seat, extras))

    def _start(self) -> None:
        if not self.people:
            self.ui.tell(trouble("too-few", self._how_to_join()))
        elif not self.may(Begin):
            choose_robots(self.ui)
        elif self.may(BeginAgain):
            self.ui.send(BeginAgain())
        elif len(self.people) == 1:
            self.ui.send(Begin(self.people[0]))
        else:
            self.ui.open(Youngest(self.ui))
