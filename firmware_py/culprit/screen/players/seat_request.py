"""The table's say on a phone that asks for a seat which is someone's."""

from functools import partial

from culprit.api.phones import AnswerForSeat
from culprit.games.party import seat_name
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Question
from culprit.screen.scene import Ui
from culprit.text.message import say


class SeatRequest(Question):
    def __init__(self, ui: Ui) -> None:
        self._seat = next(seat for seat, it in ui.view.phones.claims.items() if it == "asked")
        who = seat_name(ui.view.party, self._seat)
        answers = [
            Button(say("phone-seat-give"), partial(self._say, True), "tick"),
            main_button(say("menu-no"), partial(self._say, False), "cross"),
        ]
        super().__init__(
            ui, say("phone-scan"), say("phone-seat-question", who=who), "phone", answers
        )

    def back(self) -> None:
        self._answer(partial(self._say, False))

    def tick(self, now: float) -> float | None:
        if self.ui.view.phones.claims.get(self._seat) != "asked":
            self.ui.close(self)
        return None

    def _say(self, agreed: bool) -> None:
        self.ui.send(AnswerForSeat(self._seat, agreed))
