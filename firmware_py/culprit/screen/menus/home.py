"""The first screen: choose a game."""

from functools import partial

from culprit import theme
from culprit.api.cards import Identify
from culprit.api.party import ChooseLanguage
from culprit.devices.events import CardArrived
from culprit.games.cards import PetCard, StatementCard
from culprit.games.pets.commands import StartPets
from culprit.games.plugin import trouble
from culprit.screen.drawing.canvas import Action, Canvas, Control
from culprit.screen.drawing.geometry import TARGET, Box
from culprit.screen.drawing.widgets import Button, art_row, button, slab
from culprit.screen.menus.pause import sound_button
from culprit.screen.menus.scan_code import phone_button
from culprit.screen.scene import Scene
from culprit.text.languages import language_codes
from culprit.text.message import Text, say


class Home(Scene):
    def draw(self, c: Canvas) -> None:
        fill = theme.WRONG_TINT if self.ui.view.attention else theme.PAPER
        owner = Button("", self._open_owner_menu, "gear", fill=fill)
        players = Button("", self._open_players, "people")
        body = self.bar(
            c,
            c.instruction(say("home-title")),
            [sound_button(self.ui), owner, players, *phone_button(self.ui)],
            leave="",
        )
        if self.ui.view.attention:
            gear = next(it.box for it in c.controls if it.name == "gear")
            c.art("warning", gear.top(24)[0].right(24)[0].moved(4, -3))
        foot, body = body.bottom(TARGET if c.wide else 104, 6)
        choices, help_line = foot.right(56 * len(language_codes())) if c.wide else foot.bottom(56)
        radio, help_line = help_line.left(min(help_line.h, 48), 6)
        c.art("radio", radio)
        hint = say("home-buzzer") if self.ui.focus.shown else say("home-radio")
        c.text(c.instruction(hint), help_line, 18, theme.PAPER, "text")
        pets, cases = body.columns(2, 16) if c.wide else body.rows(2, 16)
        room = self._tile(c, pets, "pets", self._start_pets, theme.WALL)
        self._lid(c, room, ("cat", "token", "hamster"))
        self._name(c, room, say("home-pets"), say("home-pets-blurb"))
        room = self._tile(c, cases, "cases", self._open_cases, theme.MANILA)
        self._lid(c, room, ("peacock", "shark", "panther"))
        blurb = say("home-cases-blurb")
        self._name(c, room, say("home-cases"), blurb)
        self._languages(c, choices)

    def back(self) -> None:
        pass

    def on_card(self, card: CardArrived) -> bool:
        match self.ui.ask(Identify(card.uid)):
            case PetCard():
                self._start_pets()
            case StatementCard():
                self._open_cases()
            case None:
                self.ui.tell(trouble("strange-card", say("cards-unknown")))
        return True

    # What lies behind this screen is imported late, so that the table starts sooner.

    def _open_owner_menu(self) -> None:
        from culprit.screen.owner.menu import open_owner_menu

        open_owner_menu(self.ui)

    def _open_players(self) -> None:
        from culprit.screen.players.pages import open_players

        open_players(self.ui)

    def _open_cases(self) -> None:
        from culprit.screen.cases.setup import open_cases
        from culprit.screen.players.who_is_here import ask_who_is_here

        ask_who_is_here(self.ui, partial(open_cases, self.ui))

    def _start_pets(self) -> None:
        self.ui.send(StartPets())

    def _languages(self, c: Canvas, row: Box) -> None:
        codes = language_codes()
        for cell, code in zip(row.columns(len(codes), 6), codes, strict=True):
            fill = theme.GOLD if code == c.language else theme.PAPER
            choice = Button(code.upper(), partial(self.ui.send, ChooseLanguage(code)), fill=fill)
            button(c, cell, choice, 20)

    def _tile(self, c: Canvas, box: Box, name: str, action: Action, fill: theme.Rgb) -> Box:
        c.control(Control(name, box, action))
        return slab(c, box, fill).inset(10)

    def _lid(self, c: Canvas, room: Box, names: tuple[str, str, str]) -> None:
        _, picture = room.bottom(130)
        picture = picture.shaped(1.75)
        sides = picture.bottom(picture.h * 0.66)[0]
        art_row(c, sides, [names[0], names[2]], gap=picture.w - 2 * sides.h)
        c.art(names[1], picture.inset(0, picture.h * 0.04).moved(0, picture.h * 0.04))

    def _name(self, c: Canvas, room: Box, title: Text, blurb: Text) -> None:
        heading, below = room.bottom(130)[0].top(64, 0)
        c.title(title, heading, 40)
        c.text(blurb, below, 21, face="text")
