"""Teaching the table its cards: it shows one, you tap it, it shows the next."""

from collections.abc import Sequence
from functools import partial

from culprit import theme
from culprit.api.cards import (
    Forget,
    ListStickers,
    SetTeachingPlace,
    ShowStock,
    ShowTaughtCard,
    Stock,
    Teach,
)
from culprit.devices.events import CardArrived
from culprit.games.cards import Card, PetCard, StatementCard, card_label
from culprit.games.pets.cards import PETS, pet_name
from culprit.games.plugin import trouble
from culprit.games.seats import SEATS, colour_name
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import (
    Button,
    button_row,
    main_button,
    pet_card,
    shape_of,
    statement_back,
)
from culprit.screen.menus.dialogs import Menu, Pad, Question, confirm
from culprit.screen.owner.stock import StockCheck
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say


def open_teaching(ui: Ui) -> None:
    if not ui.view.has_reader:
        text = say("teach-needs-reader")
        ui.open(Question(ui, say("teach-no-reader"), text, "pad"))
        return

    def items() -> list[Button]:
        stock: Stock = ui.ask(ShowStock())
        resume = say("teach-resume", place=stock.place + 1) if stock.place else say("teach-again")
        left = say("teach-left", left=len(stock.untaught), all=len(stock.cards))
        return [
            main_button(
                say("teach-new"), lambda: ui.open(Teaching(ui, stock.untaught)), "card-tap", left
            ),
            Button(
                say("teach-box"),
                lambda: ui.open(Teaching(ui, stock.cards, stock.place)),
                "box",
                resume,
            ),
            Button(
                say("teach-one"),
                partial(_choose_card, ui, stock),
                "card-back",
                say("teach-one-detail"),
            ),
            Button(
                say("teach-stock"),
                lambda: ui.open(StockCheck(ui)),
                "magnifier",
                say("teach-stock-detail"),
            ),
        ]

    ui.open(Menu(ui, say("teach-title"), items))


def _choose_card(ui: Ui, stock: Stock) -> None:
    def teach(card: Card) -> None:
        if card in stock.cards:
            ui.open(Replacing(ui, [card]))
        else:
            ui.tell(trouble("no-such-card", say("cards-no-such")))

    def choose_pet(colour: int) -> None:
        pets = [Button(pet_name(pet), partial(teach, PetCard(colour, pet)), pet) for pet in PETS]
        ui.open(Menu(ui, say("teach-which-pet"), lambda: pets))

    def key_number() -> None:
        ui.open(
            Pad(
                ui,
                say("teach-which-statement"),
                4,
                lambda typed: teach(StatementCard(stock.deck, int(typed))),
            )
        )

    items = [Button(colour_name(it), partial(choose_pet, it), shape_of(it)) for it in SEATS]
    items.append(Button(say("teach-statement"), key_number, "speech"))
    ui.open(Menu(ui, say("teach-which"), lambda: items))


class Teaching(Scene):
    wants_cards = True

    def __init__(self, ui: Ui, cards: Sequence[Card], resume_at: int | None = None) -> None:
        """With `resume_at`, the place is remembered for next time."""
        super().__init__(ui)
        self.cards, self.remembers = cards, resume_at is not None
        self.place = resume_at or 0
        self.clash: tuple[str, Card] | None = None

    def draw(self, c: Canvas) -> None:
        done = self.place >= len(self.cards)
        title = say("teach-place", place=self.place + 1, all=len(self.cards))
        row, sheet = self.bar(c, say("teach-title") if done else title).bottom(68)
        c.panel(sheet, theme.WRONG_TINT if self.clash else theme.PAPER, radius=22)
        picture, words = sheet.inset(18).lead(0.42, 16)
        heading, detail = words.middle(words.w, 220).top(90)
        buttons = (
            [Button(say("menu-back"), partial(self._go_to, self.place - 1), "back")]
            if self.place
            else []
        )
        if done:
            c.art("tick", picture.inset(24))
            c.title(say("teach-last"), heading, 38)
            button_row(c, row, [*buttons, main_button(say("menu-done"), self.back, "tick")])
            return
        card = self.cards[self.place]
        if isinstance(card, PetCard):
            pet_card(c, picture, card.colour, card.pet)
            name = card_label(card)
        else:
            statement_back(c, picture.shaped(1.4), card.number)
            name = say("teach-statement-number", number=card.number)
        c.title(name, heading, 44)
        text = say("teach-tap")
        buttons.append(Button(say("teach-skip"), partial(self._go_to, self.place + 1), "next"))
        if self.clash:
            uid, other = self.clash
            text = say("teach-clash", card=card_label(other))
            buttons.append(Button(say("teach-move"), partial(self._teach, uid, True), "undo"))
        elif old := self.ui.ask(ListStickers(card)):
            label = say("teach-forget")
            buttons.append(Button(label, partial(self._offer_to_forget, card, old), "cross"))
        c.text(text, detail, 26, face="text")
        button_row(c, row, buttons)

    def on_card(self, card: CardArrived) -> bool:
        if self.place < len(self.cards):
            other = self.ui.ask(ShowTaughtCard(card.uid))
            self.clash = (card.uid, other) if other not in (None, self.cards[self.place]) else None
            self._teach(card.uid, move=False)
        return True

    def _teach(self, uid: str, move: bool) -> None:
        place = self.place
        self.ui.send(Teach(uid, self.cards[place], move), then=lambda _: self._taught(place, uid))

    def _taught(self, place: int, uid: str) -> None:
        self._go_to(place + 1)

    def _offer_to_forget(self, card: Card, old: Sequence[str]) -> None:
        text = say("teach-forget-sure", count=len(old), card=card_label(card))
        forget = partial(self.ui.send, Forget(tuple(old)))
        confirm(self.ui, say("teach-forget-title"), text, "card-back", forget)

    def _go_to(self, place: int) -> None:
        self.place, self.clash = place, None
        if self.remembers:
            self.ui.send(SetTeachingPlace(place))


class Replacing(Teaching):
    def _taught(self, place: int, uid: str) -> None:
        super()._taught(place, uid)
        card = self.cards[place]
        if old := [other for other in self.ui.ask(ListStickers(card)) if other != uid]:
            self._offer_to_forget(card, old)
