"""The stock check: tap everything in the box, and see what is missing."""

from culprit import theme
from culprit.api.cards import Identify, ShowStock
from culprit.devices.events import CardArrived
from culprit.games.cards import Card, PetCard, card_label
from culprit.games.plugin import Event, trouble
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import shape_of
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say

_MOST_SHOWN = 96


class StockCheck(Scene):
    wants_cards = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.box: tuple[Card, ...] = ui.ask(ShowStock()).cards
        self.missing = list(self.box)

    def draw(self, c: Canvas) -> None:
        count = len(self.missing)
        note, body = self.bar(c, say("stock-title")).top(34, 4)
        text = say("stock-missing", count=count)
        c.title(text if count else say("stock-whole"), note, 24, theme.GOLD)
        if not count:
            c.art("tick", body.middle(220, 220))
        cells = body.grid(_MOST_SHOWN, 12 if c.wide else 6, 3)
        for cell, card in zip(cells, self.missing, strict=False):
            if isinstance(card, PetCard):
                c.panel(cell, theme.COLOURS[card.colour].tint, None, 8)
                shape, pet = cell.inset(2).left(18, 0)
                c.art(shape_of(card.colour), shape)
                c.art(card.pet, pet)
            else:
                c.panel(cell, theme.MANILA, None, 8)
                c.title(str(card.number), cell.inset(2), 24)

    def on_card(self, card: CardArrived) -> bool:
        known = self.ui.ask(Identify(card.uid))
        if known is None:
            said = trouble("strange-card", say("cards-unknown"))
        elif known in self.missing:
            self.missing.remove(known)
            said = Event("taught", say("stock-here", card=card_label(known)))
        elif known in self.box:
            said = trouble("counted", say("stock-counted", card=card_label(known)))
        else:
            said = trouble("counted", say("stock-other-deck", card=card_label(known)))
        self.ui.tell(said)
        return True
