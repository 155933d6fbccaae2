"""A new evening's question: which of last time's players are here?"""

from functools import partial

from culprit import theme
from culprit.api.party import ConfirmPlayers
from culprit.devices.events import CardArrived
from culprit.games.party import seat_name
from culprit.screen.drawing.canvas import Action, Canvas, Control
from culprit.screen.drawing.widgets import Button, button_row, main_button, slab
from culprit.screen.players.portrait import portrait, short
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say


def ask_who_is_here(ui: Ui, then: Action) -> None:
    if ui.view.party.unconfirmed:
        ui.open(WhoIsHere(ui, then))
    else:
        then()


class WhoIsHere(Scene):
    """One touch says "all of us". Touching faces first picks only those."""

    def __init__(self, ui: Ui, then: Action) -> None:
        super().__init__(ui)
        self._then, self._picked = then, set[int]()

    def draw(self, c: Canvas) -> None:
        party = self.ui.view.party
        seats, picked = party.unconfirmed, tuple(sorted(self._picked))
        row, body = self.bar(c, c.instruction(say("players-who-is-here"))).bottom(84, 14)
        label = say("players-these-here" if picked else "players-all-here")
        answers = [
            Button(say("players-others-here"), partial(self._answer, ()), "stranger"),
            main_button(label, partial(self._answer, picked or seats), "tick"),
        ]
        button_row(c, row, answers)
        cells = body.grid(len(seats), 3 if c.wide else 2) if seats else []
        for cell, seat in zip(cells, seats, strict=True):
            c.control(Control(f"seat {seat}", cell, partial(self._toggle, seat)))
            is_lit = seat in picked or not picked
            fill = theme.COLOURS[party.colour(seat)].tint if is_lit else theme.MUTED
            words, picture = slab(c, cell, fill).bottom(44, 0)
            portrait(c, picture.inset(4), party, seat)
            c.title(short(seat_name(party, seat)), words, 26)
            if seat in picked:
                c.art("tick", picture.inset(6).top(40)[0].right(40)[0])

    def on_card(self, card: CardArrived) -> bool:
        return True

    def _toggle(self, seat: int) -> None:
        self._picked ^= {seat}

    def _answer(self, seats: tuple[int, ...]) -> None:
        self.back()
        self.ui.send(ConfirmPlayers(seats), then=lambda _: self._then())
