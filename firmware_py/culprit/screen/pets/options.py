"""Everything behind the join screen's one button for more: the way, the pace and the rest."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from culprit import theme
from culprit.api.party import EndParty
from culprit.games.commands import Command
from culprit.games.pets import commands
from culprit.games.pets.robots import SKILLS
from culprit.games.pets.state import JUST_TAP, NO_READER, PAD, SLAP, Way
from culprit.screen.drawing.canvas import Action, Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, art_row, button, main_button, slab
from culprit.screen.menus.dialogs import Menu, Question, confirm, menu
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.crimes import crime_art, crime_label, crime_question
from culprit.screen.pets.lessons import race_lesson, race_steps
from culprit.screen.pets.youngest import Youngest
from culprit.screen.players.portrait import short
from culprit.screen.scene import Ui
from culprit.text.message import Text, say

_PROOFS = {"sometimes": SLAP, "always": Way(), "never": NO_READER}


def choice(ui: Ui, command: Command[None]) -> Action:
    """It leads back to the join screen."""

    def choose() -> None:
        ui.close()
        ui.send(command)

    return choose


def offer(ui: Ui, title: Text, items: Sequence[Button]) -> None:
    ui.open(Menu(ui, title, lambda: items, "room"))


def choose_robots(ui: Ui) -> None:
    items = [
        Button(
            say(f"pets-strength-{it}"),
            choice(ui, commands.AddRobots(it)),
            f"robot-{it}",
            say(f"pets-strength-{it}-how"),
        )
        for it in SKILLS
    ]
    offer(ui, say("pets-which-robot"), items)


def _way_name(way: Way) -> Text:
    return say("pets-way-buzz") if way.buzzers else say("pets-way-pad")


class _OverJoining(PetsScene):
    def back(self) -> None:
        self.ui.close(self)


class Options(_OverJoining):
    def draw(self, c: Canvas) -> None:
        menu(c, self.bar(c, c.spoken(say("pets-more"))), self._items())

    def _items(self) -> list[Button]:
        ui, game = self.ui, self.game
        crime = (crime_label(game.crime), crime_art(game.crime))
        if game.mixes_crimes:
            crime = (say("pets-surprise"), "crime-cake")
        way = Button(
            _way_name(game.way),
            lambda: ui.open(Ways(ui)),
            "buzzer" if game.way.buzzers else "card-tap",
            name="way",
        )
        starter = Button(
            say("pets-who-starts"), lambda: ui.open(Youngest(ui)), "flag", name="starter"
        )
        return [
            *[way] * ui.view.has_reader,
            Button(
                say("pets-even") if game.even else say("pets-own-pace"),
                lambda: ui.open(Paces(ui)),
                "scales" if game.even else "pace-normal",
                name="pace",
            ),
            Button(say("pets-robots"), partial(choose_robots, ui), "robot-fair", name="robots"),
            Button(crime[0], self._choose_crime, crime[1], name="crime"),
            Button(
                say("pets-easy") if game.easy else say("pets-from-memory"),
                partial(ui.send, commands.SetEasy(not game.easy)),
                "bulb" if game.easy else "question",
                name="easy",
            ),
            Button(
                say("pets-party") if game.is_party else say("pets-rulebook"),
                partial(ui.send, commands.SetClassic(game.is_party)),
                "popper" if game.is_party else "book",
                name="classic",
            ),
            Button(
                say("pets-practice-on") if game.will_practise else say("pets-practice-off"),
                partial(ui.send, commands.SetPractice(not game.will_practise)),
                "help" if game.will_practise else "play",
                name="practice",
            ),
            *[starter] * self.may(commands.BeginAgain),
            *[Button(say("pets-new-players"), self._ask_to_clear, "people", name="clear")]
            * bool(game.players),
        ]

    def _choose_crime(self) -> None:
        ui = self.ui
        items = [
            Button(
                crime_question(it),
                choice(ui, commands.SetCrime(it)),
                crime_art(it),
                name=f"crime {index}",
            )
            for index, it in enumerate(ui.ask(commands.ListCrimes()))
        ]
        mixed = main_button(say("pets-mix"), choice(ui, commands.MixCrimes()), "popper")
        offer(ui, say("pets-which-crime"), [mixed, *items])

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            for player in self.game.players:
                if player.robot:
                    self.ui.send(commands.Leave(player.seat))
            self.ui.send(EndParty())
            self.ui.send(commands.StartPets())

        confirm(self.ui, say("pets-who-plays"), say("pets-clear"), "people", clear)


class Ways(_OverJoining):
    """The two ways, and under them the switches of the one that is chosen."""

    def draw(self, c: Canvas) -> None:
        now = self.game.way
        body = self.bar(c, c.spoken(say("pets-which-way")))
        done, body = body.bottom(56, 6)
        switches, body = body.bottom(116 if c.wide else 230)
        cells = body.columns(2) if c.wide else body.rows(2)
        for cell, way in zip(cells, (SLAP, PAD), strict=True):
            is_chosen = way.buzzers == now.buzzers
            self._way(c, cell, now if is_chosen else way, is_chosen)
        items = self._switches(now)
        cells = switches.columns(len(items), widest=420) if c.wide else switches.rows(2)
        for cell, item in zip(cells, items, strict=False):
            button(c, cell, item, 23)
        button(c, done.middle(240, 56), main_button(say("menu-done"), self.ui.close, "tick"))

    def _way(self, c: Canvas, cell: Box, way: Way, is_chosen: bool) -> None:
        name = "buzz" if way.buzzers else "pad"
        c.control(Control(name, cell, self._setter(way), label=_way_name(way)))
        room = slab(c, cell, theme.GOLD if is_chosen else theme.PAPER)
        how, room = room.bottom(56, 0)
        title, steps = room.bottom(40, 0)
        art_row(c, steps.inset(4), race_steps(way), 8)
        c.title(_way_name(way), title, 30)
        c.text(race_lesson(way), how, 19, face="text")

    def _switches(self, way: Way) -> list[Button]:
        items = []
        if way.buzzers and not way.spoken:
            names = list(_PROOFS)
            proof = names[list(_PROOFS.values()).index(way)]
            following = _PROOFS[names[(names.index(proof) + 1) % len(names)]]
            label, how = say(f"pets-proof-{proof}"), say(f"pets-proof-{proof}-how")
            items.append(Button(label, self._setter(following), "card-tap", how, name="proof"))
        if way.spoken:
            called = self._setter(SLAP if way.buzzers else PAD)
            label, how = say("pets-aloud-on"), say("pets-aloud-on-how")
            items.append(Button(label, called, "speech", how, theme.RIGHT_TINT, name="aloud"))
        elif way.reader:
            aloud = self._setter(replace(way, spoken=True, slap=False))
            label, how = say("pets-aloud-off"), say("pets-aloud-off-how")
            items.append(Button(label, aloud, "speaker", how, name="aloud"))
        return items

    def _setter(self, way: Way) -> Action:
        return partial(self.ui.send, commands.SetWay(way))


class Paces(_OverJoining):
    """Either the table evens the game out, or each player has a pace of their own."""

    def draw(self, c: Canvas) -> None:
        game, send = self.game, self.ui.send
        body = self.bar(c, c.spoken(say("pets-which-pace")))
        done, body = body.bottom(56, 6)
        choices, seats = body.top(body.h if game.even else 150 if c.wide else 260)
        cells = choices.columns(2) if c.wide else choices.rows(2)
        for cell, even in zip(cells, (True, False), strict=True):
            it = Button(
                say("pets-even") if even else say("pets-own-pace"),
                partial(send, commands.SetEven(even)),
                "scales" if even else "pace-normal",
                say("pets-even-how") if even else say("pets-own-pace-how"),
                theme.GOLD if even == game.even else theme.PAPER,
                name="even" if even else "own pace",
            )
            button(c, cell, it, 26)
        people = [it.seat for it in game.players if not (it.robot or game.even)]
        for cell, seat in zip(seats.grid(len(people), 6 if c.wide else 3), people, strict=True):
            pace, who = cell.bottom(cell.h * 0.5, 2)
            name, face = who.bottom(26, 0)
            self.portrait(c, face, seat)
            c.title(short(self.name(seat)), name, 20)
            button(c, pace, self.pace_button(seat), 19)
        button(c, done.middle(240, 56), main_button(say("menu-done"), self.ui.close, "tick"))


class SlapOffer(Question):
    """For a table that remembers release 2's default. Either answer is remembered."""

    backdrop = "room"

    def __init__(self, ui: Ui) -> None:
        answers = [
            Button(say("pets-offer-no"), partial(ui.send, commands.SetWay(JUST_TAP)), "card-tap"),
            main_button(say("pets-offer-yes"), partial(ui.send, commands.SetWay(SLAP)), "buzzer"),
        ]
        super().__init__(ui, say("pets-which-way"), say("pets-offer"), "slap", answers)

    def back(self) -> None:
        self.ui.go_home()
