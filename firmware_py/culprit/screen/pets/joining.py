"""The join screen: who plays, at what pace, and in which way."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.api.machine import ShowWifi
from culprit.api.party import EndParty
from culprit.devices.events import Press
from culprit.games.commands import Command
from culprit.games.pets.commands import (
    AddRobots,
    Begin,
    BeginAgain,
    Join,
    Leave,
    ListCrimes,
    MixCrimes,
    SetClassic,
    SetColour,
    SetCrime,
    SetEasy,
    SetEven,
    StartPets,
)
from culprit.games.pets.robots import SKILLS
from culprit.games.plugin import Event, trouble
from culprit.games.seats import SEATS, colour_name
from culprit.screen.drawing.canvas import Action, Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, main_button, shape_of, slab
from culprit.screen.menus.dialogs import Menu, confirm
from culprit.screen.menus.how_to import HowTo
from culprit.screen.menus.scan_code import PlayersCode
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.crimes import crime_art, crime_label, crime_question
from culprit.screen.pets.options import Ways, Youngest, way_label, way_steps
from culprit.screen.players.picker import Picker
from culprit.screen.players.portrait import short
from culprit.text.message import Text, say
from culprit.theme import COLOURS


class Joining(PetsScene):
    def draw(self, c: Canvas) -> None:
        extras = [Button("", lambda: self.ui.open(HowTo(self.ui, "pets")), "help")]
        title = say("menu-join")
        if self.game.players:
            extras.append(Button("", self._ask_to_clear, "cross", name="clear"))
            title = say("pets-join-or-pick")
        choices, seats = self.bar(c, c.spoken(title, once=True), extras).bottom(
            136 if c.wide else 296, 12
        )
        start, choices = choices.right(200) if c.wide else choices.bottom(84)
        self._start_buttons(c, start)
        if link := self.ui.view.phones.player_link:
            code, choices = choices.left(136) if c.wide else choices.right(136)
            code = code.shaped(1)
            c.control(
                Control("phone", code, lambda: self.ui.open(PlayersCode(self.ui)), focus_last=True)
            )
            if self.ui.ask(ShowWifi()).mode == "own":  # the Wi-Fi's code has to come first
                c.art("wifi", slab(c, code, theme.PAPER).inset(12))
            else:
                c.qr_code(link, code)
        for cell, seat in zip(seats.grid(6, 6 if c.wide else 3), SEATS, strict=True):
            (self._player if seat in self.game.seats else self._empty_seat)(c, cell, seat)
        options = self._options()
        for cell, option in zip(
            choices.grid(len(options), 3 if c.wide else 2), options, strict=True
        ):
            # Beside the phones' code there is room for the words alone.
            button(c, cell, option if cell.w > 160 or cell.h > 70 else replace(option, icon=""), 20)

    def back(self) -> None:
        self.ui.go_home()

    def is_for_game(self, press: Press) -> bool:
        return press.seat not in self.game.seats or bool(self.robot(press.seat))

    def _start_buttons(self, c: Canvas, box: Box) -> None:
        start = main_button(say("menu-start"), self._start, "play")
        if self.may(BeginAgain):
            again, box = box.top(box.h - 58, 6) if c.wide else box.right(box.w * 0.64)
            send = partial(self.ui.send, BeginAgain())
            button(c, again, main_button(say("pets-again"), send, "play"), 24)
            button(c, box, replace(start, fill=theme.PAPER, icon=""), 22)
        else:
            button(c, box, start if self._people() else replace(start, fill=theme.MUTED), 34)

    def _people(self) -> list[int]:
        return [player.seat for player in self.game.players if not player.robot]

    def _empty_seat(self, c: Canvas, cell: Box, seat: int) -> None:
        c.control(Control(f"join {seat}", cell, partial(self.ui.send, Join(seat)), buzzer=seat))
        c.panel(cell, theme.PAPER, theme.FADED, thickness=2)
        label, picture = cell.inset(10).middle(cell.w, 150).bottom(40)
        c.art("buzzer", picture.middle(80, 80))
        c.title(say("menu-seat", seat=seat), label, 22, theme.FADED)

    def _player(self, c: Canvas, cell: Box, seat: int) -> None:
        player, member = self.game.player(seat), self.ui.view.party.member(seat)
        below, cell = cell.bottom(max(56, cell.h * 0.3), 4)
        if not player.robot:
            c.control(
                Control(f"seat {seat}", cell, partial(self._open_seat, seat), focus_last=True)
            )
        label, picture = slab(c, cell, COLOURS[player.colour].tint).bottom(50, 0)
        self.portrait(c, picture.inset(4), seat)
        self.mark_phone(c, picture.top(32)[0].left(32)[0], seat)
        if not self.face(seat) or (member and member.name_waits):
            hint = "stopwatch" if member and member.name_waits else "face-fox"
            c.art(hint, picture.top(32)[0].right(32)[0])
        c.title(short(self.name(seat)), label, 26)
        if player.robot:
            it = Button("", partial(self.ui.send, Leave(seat)), "cross", name=f"remove {seat}")
        else:
            it = self.pace_button(seat)
        button(c, below, it, 19, focus_last=True)

    def _options(self) -> list[Button]:
        game, send = self.game, self.ui.send
        crime = (crime_label(game.crime), crime_art(game.crime))
        if game.mixes_crimes:
            crime = (say("pets-surprise"), "crime-cake")
        even = say("pets-even") if game.even else say("pets-own-pace")
        options = [
            Button(say("pets-robots"), self._choose_robots, "robot-fair", name="robots"),
            Button(
                even,
                self._toggle_even,
                "scales" if game.even else "flag",
                fill=theme.RIGHT_TINT if game.even else theme.PAPER,
                name="even",
            ),
            Button(crime[0], self._choose_crime, crime[1], name="crime"),
            Button(
                say("pets-easy") if game.easy else say("pets-from-memory"),
                partial(send, SetEasy(not game.easy)),
                "bulb" if game.easy else "question",
                name="easy",
            ),
            Button(
                say("pets-party") if game.is_party else say("pets-rulebook"),
                partial(send, SetClassic(game.is_party)),
                "popper" if game.is_party else "book",
                name="classic",
            ),
        ]
        if self.ui.view.has_reader:
            choose = partial(self.ui.open, Ways(self.ui, game.ways, game.way))
            options.insert(
                0, Button(way_label(game.way), choose, way_steps(game.way)[-1], name="way")
            )
        return options

    def _offer(self, title: Text, items: Sequence[Button]) -> None:
        self.ui.open(Menu(self.ui, title, lambda: items, "room"))

    def _choice(self, command: Command[None]) -> Action:
        def choose() -> None:
            self.ui.close()
            self.ui.send(command)

        return choose

    def _toggle_even(self) -> None:
        if not self.game.even:
            self.ui.tell(Event("even", say("pets-even-how")))
        self.ui.send(SetEven(not self.game.even))

    def _choose_robots(self) -> None:
        items = [
            Button(
                say(f"pets-strength-{it}"),
                self._choice(AddRobots(it)),
                f"robot-{it}",
                say(f"pets-strength-{it}-how"),
            )
            for it in SKILLS
        ]
        self._offer(say("pets-which-robot"), items)

    def _choose_crime(self) -> None:
        items = [
            Button(
                crime_question(it), self._choice(SetCrime(it)), crime_art(it), name=f"crime {index}"
            )
            for index, it in enumerate(self.ui.ask(ListCrimes()))
        ]
        mixed = main_button(say("pets-mix"), self._choice(MixCrimes()), "popper")
        self._offer(say("pets-which-crime"), [mixed, *items])

    def _open_seat(self, seat: int) -> None:
        colours = [
            Button(
                colour_name(it),
                self._choice(SetColour(seat, it)),
                shape_of(it),
                fill=COLOURS[it].tint,
            )
            for it in COLOURS
        ]
        choose = partial(self._offer, say("pets-which-colour", seat=seat), colours)
        extras = [
            Button(say("pets-colour"), choose, shape_of(self.colour(seat))),
            Button(say("pets-leave"), self._choice(Leave(seat)), "cross"),
        ]
        self.ui.open(Picker(self.ui, seat, extras))

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            for player in self.game.players:
                if player.robot:
                    self.ui.send(Leave(player.seat))
            self.ui.send(EndParty())
            self.ui.send(StartPets())

        confirm(self.ui, say("pets-who-plays"), say("pets-clear"), "people", clear)

    def _start(self) -> None:
        people = self._people()
        if not people:
            self.ui.tell(trouble("too-few", say("menu-join")))
        elif not self.may(Begin):
            self._choose_robots()
        elif len(people) == 1:
            self._begin(people[0])
        else:
            people.sort(key=lambda seat: seat != self.game.youngest)
            players = {it: self.player_button(it, partial(self._begin, it)) for it in people}
            self.ui.open(Youngest(self.ui, players, self._begin))

    def _begin(self, seat: int) -> None:
        self._choice(Begin(seat))()
