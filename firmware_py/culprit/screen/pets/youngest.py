"""The last question before a game."""

from functools import partial
from typing import cast

from culprit.api.cards import Identify
from culprit.api.view import Moment
from culprit.devices.events import CardArrived, Press
from culprit.games.cards import PetCard
from culprit.games.pets.cards import Pet
from culprit.games.pets.commands import Begin
from culprit.games.plugin import trouble
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.menus.dialogs import menu
from culprit.screen.pets.base import PetsScene
from culprit.text.message import say


class Youngest(PetsScene):
    """Whoever buzzes starts, and whoever taps a card starts with it."""

    wants_cards = True

    @property
    def moment(self) -> Moment:
        return "youngest"

    def draw(self, c: Canvas) -> None:
        game = self.game
        title = say("voice-youngest") if game.way.buzzers else say("pets-youngest-tap")
        people = sorted(self.people, key=lambda seat: seat != game.youngest)
        players = [self.player_button(seat, partial(self._begin, seat)) for seat in people]
        menu(c, self.bar(c, c.spoken(title)), players)

    def back(self) -> None:
        self.ui.close(self)

    def on_press(self, press: Press) -> bool:
        if is_player := press.seat in self.people:
            self._begin(press.seat)
        return is_player

    def on_card(self, card: CardArrived) -> bool:
        owners = {self.colour(seat): seat for seat in self.people}
        match self.ui.ask(Identify(card.uid)):
            case PetCard(colour, pet) if colour in owners:
                self._begin(owners[colour], cast(Pet, pet))
            case PetCard():
                self.ui.tell(trouble("spare-colour", say("pets-ruling-spare-colour")))
            case other:
                text = say("cards-of-cases" if other else "cards-unknown")
                self.ui.tell(trouble("strange-card", text))
        return True

    def _begin(self, seat: int, pet: Pet | None = None) -> None:
        self.ui.close()
        self.ui.send(Begin(seat, pet))
