"""What the scenes of Who Did It? share: the game, its players, the tally and the pause menu."""

from collections.abc import Sequence
from functools import partial

from culprit import theme
from culprit.games.commands import Undo
from culprit.games.party import seat_name
from culprit.games.pets.cards import pet_name
from culprit.games.pets.commands import Join, JoinAsNew, Leave, SetPace, SetPractice
from culprit.games.pets.events import robot_name
from culprit.games.pets.labels import twist_line
from culprit.games.pets.state import NOBODY, PACES, PRACTICE
from culprit.games.pets.view import PetsView
from culprit.games.plugin import Event
from culprit.games.seats import SEATS
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, main_button, shape_of, tally
from culprit.screen.menus.dialogs import Menu, Question, confirm, nothing
from culprit.screen.menus.pause import GameScene
from culprit.screen.pets.crimes import crime_question, crime_story
from culprit.screen.pets.lessons import Rules, coaching
from culprit.screen.players.picker import Picker
from culprit.screen.players.portrait import face_art, face_with_shape
from culprit.text.message import Text, say


class PetsScene(GameScene):
    backdrop = "room"

    @property
    def game(self) -> PetsView:
        game = self.play.state
        assert isinstance(game, PetsView)
        return game

    @property
    def people(self) -> list[int]:
        return [player.seat for player in self.game.players if not player.robot]

    def colour(self, seat: int) -> int:
        """A player who has left is remembered by their seat's own colour."""
        game = self.game
        return game.player(seat).colour if seat in game.seats else seat

    def robot(self, seat: int) -> str | None:
        return self.game.player(seat).robot if seat in self.game.seats else None

    def name(self, seat: int) -> Text:
        colour = self.colour(seat)
        return (
            robot_name(colour) if self.robot(seat) else seat_name(self.ui.view.party, seat, colour)
        )

    def face(self, seat: int) -> str:
        if strength := self.robot(seat):
            return f"robot-{strength}"
        member = self.ui.view.party.member(seat)
        return face_art(member.face) if member else ""

    def portrait(self, c: Canvas, box: Box, seat: int) -> None:
        face_with_shape(c, box, self.face(seat), self.colour(seat))

    def mark_phone(self, c: Canvas, box: Box, seat: int) -> None:
        if (is_there := self.ui.view.phones.seats.get(seat)) is not None:
            c.art("phone" if is_there else "phone-away", box)

    def player_button(self, seat: int, action: Action) -> Button:
        colour = self.colour(seat)
        art, tint = self.face(seat) or shape_of(colour), theme.COLOURS[colour].tint
        return Button(self.name(seat), action, art, fill=tint, name=f"player {seat}")

    def pace_button(self, seat: int) -> Button:
        pace = self.game.player(seat).pace
        following = PACES[(PACES.index(pace) + 1) % len(PACES)] if pace in PACES else PACES[0]
        change = partial(self.ui.send, SetPace(seat, following))
        return Button(say(f"pets-pace-{pace}"), change, f"pace-{pace}", name=f"pace {seat}")

    def undo_button(self) -> list[Button]:
        return [Button("", self._ask_to_undo, "undo", key="u")] if self.game.undo else []

    def game_bar(self, c: Canvas, crime: str = "") -> Box:
        """With a `crime`, it is that of the round just ended."""
        game, extras = self.game, self.undo_button()
        title = crime_question(crime or game.crime)
        if game.twist == PRACTICE:
            skip = partial(self.ui.send, SetPractice(False))
            extras = [Button("", skip, "next", name="skip"), *extras]
            if game.top:
                title = c.spoken(coaching(game), once=True)
        elif not crime and game.top is None:
            occasion = game.round if game.mixes_crimes else None
            title = c.spoken(crime_story(game.crime), occasion=occasion, once=True)
        elif not crime and game.twist:
            title = c.spoken(twist_line(game.twist), occasion=game.round, once=True)
        return self.bar(c, title, extras, "pause")

    def explain(self) -> None:
        self.ui.open(Rules(self.ui, self.game.way))

    def on_event(self, event: Event) -> bool:
        if event.what == "returned" and event.seat:
            self._ask_if_back(event.seat)
        return False

    def far_tally(self, c: Canvas, body: Box) -> Box:
        """On a flat screen, the tokens again for those who sit opposite. Returns the room left."""
        if not self.ui.view.screen.flat:
            return body
        players = self.game.players
        across = 6 if c.wide else 3
        strip, body = body.top(40 * -(-len(players) // across), 5)
        with c.upside_down(strip):
            for cell, player in zip(strip.grid(len(players), across, 4), players, strict=True):
                c.panel(cell, theme.COLOURS[player.colour].tint, radius=10, thickness=2)
                shape, tokens = cell.inset(4).left(cell.h - 8, 2)
                c.art(shape_of(player.colour), shape)
                tally(c, tokens, "token", player.tokens)
        return body

    def pause_extras(self) -> Sequence[Button]:
        players = Menu(self.ui, say("pets-who-plays"), self._player_items)
        return [Button(say("pets-players"), lambda: self.ui.open(players), "people")]

    def _ask_to_undo(self) -> None:
        if (undo := self.game.undo) is None:
            return
        icon = "token" if undo.what == "token" else undo.pet or "speech"
        if undo.seat == NOBODY:
            text = say("pets-undo-ending")
        elif undo.seat is None:
            text = say("pets-undo-blame")
        elif undo.pet is None:
            text = say("pets-undo-token", who=self.name(undo.seat))
        else:
            text = say("pets-undo-card", who=self.name(undo.seat), pet=pet_name(undo.pet))
        confirm(self.ui, say("pets-undo"), text, icon, partial(self.ui.send, Undo()))

    def _ask_if_back(self, seat: int) -> None:
        answers = [
            Button(say("pets-someone-new"), partial(self.ui.send, JoinAsNew(seat)), "stranger"),
            main_button(say("pets-back-again"), nothing, "tick"),
        ]
        text = say("pets-is-it-you", who=self.name(seat))
        art = self.face(seat) or shape_of(self.colour(seat))
        self.ui.open(Question(self.ui, say("pets-who-plays"), text, art, answers))

    def _player_items(self) -> list[Button]:
        game, items = self.game, []
        for seat in SEATS:
            if seat in game.seats:
                items.append(self.player_button(seat, partial(self._open_player, seat)))
            elif game.may_join:
                join = partial(self._join, seat)
                items.append(Button(say("pets-joins", seat=seat), join, "plus", name=str(seat)))
        return items

    def _join(self, seat: int) -> None:
        self.ui.close()
        self.ui.send(Join(seat))

    def _open_player(self, seat: int) -> None:
        def items() -> list[Button]:
            leave = Button(say("pets-leave"), partial(self._ask_to_unseat, seat), "cross")
            if seat not in self.game.seats or self.robot(seat):
                return [leave]
            pick = partial(self.ui.open, Picker(self.ui, seat))
            face = Button(say("pets-face"), pick, self.face(seat) or "face-fox")
            return [self.pace_button(seat), face, leave]

        self.ui.open(Menu(self.ui, self.name(seat), items))

    def _ask_to_unseat(self, seat: int) -> None:
        text = say("pets-unseat", who=self.name(seat))
        leave = partial(self.ui.send, Leave(seat), then=lambda _: self.ui.close())
        confirm(self.ui, say("pets-leave"), text, shape_of(self.colour(seat)), leave)
