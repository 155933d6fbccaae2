"""Choosing a deck, leafing through its cards, and correcting one."""

from collections.abc import Sequence
from functools import partial

from culprit import theme
from culprit.api.cards import Identify, Teach, WhyUnteachable
from culprit.api.decks import (
    AdoptRetail,
    ChooseDeck,
    ConfirmCard,
    DeckCard,
    DeckSummary,
    DeckView,
    ListDecks,
    NewDeck,
    RemoveCard,
    ShowDeck,
)
from culprit.devices.events import CardArrived
from culprit.games.cards import StatementCard, card_label, deck_label
from culprit.games.cases.deck import HIGHEST_NUMBER
from culprit.games.plugin import trouble
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.widgets import Button, button_row, main_button
from culprit.screen.menus.dialogs import Menu, Pad, Question, nothing
from culprit.screen.owner.builder import build_card
from culprit.screen.owner.pin import as_owner
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say, sentences

_LONGEST_LINE = 56


def open_decks(ui: Ui) -> None:
    def item(deck: DeckSummary) -> Button:
        if deck.fault:
            why = Question(ui, say("decks-unreadable"), say("attention-deck-remedy"), "warning")
            return Button(deck_label(deck.key), partial(ui.open, why), "warning", name=deck.key)
        detail = say("decks-cards", count=deck.cards)
        if deck.in_use:
            detail = say("decks-in-use", cards=detail)
        icon, fill = ("tick", theme.GOLD) if deck.in_use else ("cards", theme.PAPER)
        return Button(
            deck.label, lambda: ui.open(Cards(ui, deck.key)), icon, detail, fill, name=deck.key
        )

    def noted(notes: Sequence[Text]) -> None:
        if notes:
            ui.open(Question(ui, say("menu-notice"), sentences(*notes), "warning"))

    def items() -> list[Button]:
        make = partial(ui.send, NewDeck(ui.word(say("decks-our-box"))), then=noted)
        new = Button(say("decks-new"), make, "plus", say("decks-new-detail"))
        return [*map(item, ui.ask(ListDecks())), new]

    ui.open(Menu(ui, say("decks-title"), items))


def about_the_box(ui: Ui) -> None:
    ui.open(Question(ui, say("decks-about-box"), say("setup-caveat"), "box"))


def offer_retail(ui: Ui, key: str) -> None:
    name = ui.ask(ShowDeck(key)).name
    text = say("decks-offer", name=name)
    answers = [
        Button(say("menu-no"), partial(ui.send, AdoptRetail(key, False)), "cross"),
        main_button(
            say("decks-offer-yes"),
            partial(ui.send, AdoptRetail(key), then=lambda _: about_the_box(ui)),
            "box",
        ),
    ]
    ui.open(Question(ui, say("decks-offer-title"), text, "box", answers))


def correct_a_card(ui: Ui, key: str, numbers: Sequence[int], then: Action = nothing) -> None:
    """For the cards of one case."""

    def items() -> list[Button]:
        cards = (card for card in ui.ask(ShowDeck(key)).cards if card.number in numbers)
        return [_card_item(card, partial(build_card, ui, key, card.number, then)) for card in cards]

    title = say("decks-which-differs")
    as_owner(ui, lambda: ui.open(Menu(ui, title, items)))


def _card_item(card: DeckCard, action: Action) -> Button:
    text = card.text if len(card.text) <= _LONGEST_LINE else card.text[: _LONGEST_LINE - 1] + "…"
    # A built-in card is short in any language.
    detail = text if isinstance(card.wording, str) else card.wording
    fill = theme.WRONG_TINT if card.flag else theme.RIGHT_TINT if card.corrects else theme.PAPER
    return Button(str(card.number), action, detail=detail or say("decks-unknown"), fill=fill)


class Cards(Menu):
    wants_cards = True

    def __init__(self, ui: Ui, key: str) -> None:
        super().__init__(ui, ui.ask(ShowDeck(key)).label, self._items)
        self.key = key

    def on_card(self, card: CardArrived) -> bool:
        ui, known = self.ui, self.ui.ask(Identify(card.uid))
        if why := ui.ask(WhyUnteachable(card.uid)):
            ui.tell(trouble("refused", why))
        elif known is None:
            self._ask_number(card.uid)
        elif isinstance(known, StatementCard) and known.deck == self.key:
            self._open(known.number)
        else:
            ui.tell(trouble("in-use", say("cards-in-use", card=card_label(known))))
        return True

    def _items(self) -> list[Button]:
        ui, key = self.ui, self.key
        deck: DeckView = ui.ask(ShowDeck(key))
        items = []
        if not any(it.in_use for it in ui.ask(ListDecks()) if it.key == key):
            items.append(main_button(say("decks-use"), partial(ui.send, ChooseDeck(key)), "tick"))
        if deck.retail:
            items.append(
                Button(
                    say("decks-about"), partial(about_the_box, ui), "question", fill=theme.MANILA
                )
            )
        elif deck.may_edit:
            items.append(main_button(say("decks-add"), partial(self._ask_number, None), "plus"))
        if deck.may_adopt_retail:
            items.append(
                Button(
                    say("decks-offer-yes"), partial(offer_retail, ui, key), "box", fill=theme.MANILA
                )
            )
        cards = sorted(deck.cards, key=lambda card: not card.flag)
        return items + [_card_item(card, partial(self._open, card.number)) for card in cards]

    def _ask_number(self, uid: str | None) -> None:
        def numbered(typed: str) -> None:
            number = int(typed)
            if uid:
                self.ui.send(
                    Teach(uid, StatementCard(self.key, number)), then=lambda _: self._open(number)
                )
            else:
                self._open(number)

        self.ui.open(Pad(self.ui, say("decks-number"), len(str(HIGHEST_NUMBER)), numbered))

    def _open(self, number: int) -> None:
        if any(card.number == number for card in self.ui.ask(ShowDeck(self.key)).cards):
            self.ui.open(Leaf(self.ui, self.key, number))
        elif number:
            build_card(self.ui, self.key, number)
        else:
            self.ui.tell(trouble("no-such-card", say("decks-from-one")))


class Leaf(Scene):
    """One card in large type, to hold the real one against."""

    wants_cards = True

    def __init__(self, ui: Ui, key: str, number: int) -> None:
        super().__init__(ui)
        self.key, self.number = key, number

    def draw(self, c: Canvas) -> None:
        ui, key, number = self.ui, self.key, self.number
        deck: DeckView = ui.ask(ShowDeck(key))
        place = next((at for at, it in enumerate(deck.cards) if it.number == number), 0)
        card = deck.cards[place]
        row, sheet = self.bar(c, say("menu-card", number=number)).bottom(72)
        c.panel(sheet, theme.WRONG_TINT if card.flag else theme.PAPER, radius=22)
        note, words = sheet.inset(20, 12).bottom(sheet.h * 0.3)
        c.text(card.wording or say("decks-unknown"), words, 40)
        c.text(card.flag or _provenance(card), note, 20, face="text", least=11)

        def turn(by: int) -> Action:
            return partial(
                setattr, self, "number", deck.cards[(place + by) % len(deck.cards)].number
            )

        buttons = [Button(say("menu-back"), turn(-1), "back")]
        if deck.may_edit:
            buttons.append(
                Button(say("decks-change"), partial(build_card, ui, key, number), "crime-own")
            )
        if card.flag:
            buttons.append(
                Button(say("decks-confirm"), partial(ui.send, ConfirmCard(key, number)), "tick")
            )
        elif card.corrects:
            buttons.append(
                Button(say("decks-reset"), partial(ui.send, RemoveCard(key, number)), "undo")
            )
        button_row(c, row, [*buttons, main_button(say("menu-next"), turn(1), "next")], 21)

    def on_card(self, card: CardArrived) -> bool:
        known = self.ui.ask(Identify(card.uid))
        numbers = [it.number for it in self.ui.ask(ShowDeck(self.key)).cards]
        if isinstance(known, StatementCard) and known.deck == self.key and known.number in numbers:
            self.number = known.number
            return True
        return super().on_card(card)


def _provenance(card: DeckCard) -> Text:
    if card.built_in:
        return say("decks-built-in")
    return say("decks-corrected") if card.corrects else ""
