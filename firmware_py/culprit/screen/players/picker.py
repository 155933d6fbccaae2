"""Who is in this seat? A face to pick with no reading, or someone the table knows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.api.party import PickPlayer, SetFace, SetName
from culprit.api.players import ListPlayers, PlayerPage
from culprit.games.commands import Command
from culprit.games.party import FACES, NICKNAMES, seat_name
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button
from culprit.screen.players.naming import ask_name
from culprit.screen.players.pages import player_button
from culprit.screen.players.portrait import face_art, short
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say


class Picker(Scene):
    def __init__(self, ui: Ui, seat: int, extras: Sequence[Button] = ()) -> None:
        """`extras` are the game's own choices for this seat."""
        super().__init__(ui)
        self.seat, self.extras, self.page = seat, extras, 0

    def draw(self, c: Canvas) -> None:
        party = self.ui.view.party
        member = party.member(self.seat)
        body = self.bar(c, c.instruction(say("players-pick", who=seat_name(party, self.seat))))
        actions = [Button(say("players-name"), self._ask_name, "keyboard"), *self.extras]
        if member and member.player_id:
            stranger = partial(self.ui.send, SetName(self.seat, ""))
            actions.insert(1, Button(say("players-not-me"), stranger, "stranger"))
        across = len(actions) if c.wide else 2
        row, body = body.bottom(64 * -(-len(actions) // across))
        seated = {it.player_id for it in party.members}
        if known := [it for it in self.ui.ask(ListPlayers()) if it.id not in seated]:
            strip, body = body.top(112, 14)
            self._known(c, strip, known)
        for cell, face in zip(body.grid(len(FACES), 6 if c.wide else 3), FACES, strict=True):
            fill = theme.GOLD if member and member.face == face else theme.PAPER
            button(
                c,
                cell,
                Button(
                    "", partial(self._choose, SetFace(self.seat, face)), face_art(face), fill=fill
                ),
            )
        for cell, action in zip(row.grid(len(actions), across), actions, strict=True):
            button(c, cell, action, 22)

    def _known(self, c: Canvas, strip: Box, known: list[PlayerPage]) -> None:
        room = 6 if c.wide else 4
        turn = [Button("", self._turn_page, "next")] if len(known) > room else []
        if turn:
            self.page %= -(-len(known) // (room - 1))
            known = known[self.page * (room - 1) :][: room - 1]
        items = [
            player_button(it, partial(self._choose, PickPlayer(self.seat, it.id))) for it in known
        ]
        items = [*(replace(item, label=short(item.label)) for item in items), *turn]
        for cell, item in zip(strip.columns(len(items), widest=160), items, strict=True):
            button(c, cell, item, 20)

    def _turn_page(self) -> None:
        self.page += 1

    def _choose(self, command: Command[None]) -> None:
        self.ui.send(command)
        self.ui.speaker.play("star")
        self.back()

    def _ask_name(self) -> None:
        taken = {member.name for member in self.ui.view.party.members}
        free = [name for name in NICKNAMES if name not in taken]
        ask_name(
            self.ui,
            say("players-ask-name"),
            free,
            lambda name: self.ui.send(SetName(self.seat, name)),
        )
