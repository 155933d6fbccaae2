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
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import (
    Button,
    button_row,
    drain,
    main_button,
    pet_card,
    shape_of,
    statement_back,
)
from culprit.screen.menus.dialogs import Menu, Pad, Question, confirm, nothing
from culprit.screen.owner.cards.kit import kit_button
from culprit.screen.owner.cards.reader import find_reader_button
from culprit.screen.owner.cards.stock import StockCheck
from culprit.screen.owner.cards.which_cards import ask_which_cards, move_button, with_deck_known
from culprit.screen.scene import Scene, Ui
from culprit.text.message import say


def open_teaching(ui: Ui) -> None:
    def items() -> list[Button]:
        stock: Stock = ui.ask(ShowStock())
        menu.title = say("teach-title-of", deck=stock.label)
        resume = say("teach-resume", place=stock.place + 1) if stock.place else say("teach-again")
        left = say("teach-left", left=len(stock.untaught), all=len(stock.cards))
        one, check = partial(_choose_card, ui, stock), lambda: ui.open(StockCheck(ui))
        change = partial(ask_which_cards, ui, nothing)
        return [
            *move_button(ui, stock),
            main_button(say("teach-new"), partial(teach_new_cards, ui), "card-tap", left),
            Button(
                say("teach-box"),
                lambda: ui.open(Teaching(ui, stock.cards, stock.place)),
                "box",
                resume,
            ),
            Button(say("teach-one"), one, "card-back", say("teach-one-detail")),
            Button(say("teach-stock"), check, "magnifier", say("teach-stock-detail")),
            Button(say("teach-other-deck"), change, "cards", say("teach-other-deck-detail")),
            *kit_button(ui),
        ]

    menu = Menu(ui, say("teach-title"), items)
    if ui.view.has_reader:
        with_deck_known(ui, partial(ui.open, menu))
    else:
        find = find_reader_button(ui, partial(open_teaching, ui))
        answers = [*kit_button(ui), find, main_button(say("menu-ok"), nothing, "tick")]
        ui.open(Question(ui, say("teach-no-reader"), say("teach-needs-reader"), "pad", answers))


def teach_new_cards(ui: Ui) -> None:
    with_deck_known(ui, lambda: ui.open(Teaching(ui, ui.ask(ShowStock()).untaught)))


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
        self.deck = ui.ask(ShowStock()).label
        self.clash: tuple[str, Card] | None = None

    def draw(self, c: Canvas) -> None:
        done = self.place >= len(self.cards)
        row, sheet = self.bar(c, say("teach-title-of", deck=self.deck)).bottom(68)
        c.panel(sheet, theme.WRONG_TINT if self.clash else theme.PAPER, radius=22)
        sheet = sheet.inset(18, 12)
        if not done:
            line, sheet = sheet.top(36)
            self._draw_progress(c, line)
        picture, words = sheet.lead(0.42, 16)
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
            deck, detail = detail.top(36, 0)
            c.title(self.deck, deck, 26, theme.FADED)
        c.title(name, heading, 44)
        text = say("teach-tap")
        buttons.append(Button(say("teach-skip"), partial(self._go_to, self.place + 1), "next"))
        others = (at for at, it in enumerate(self.cards) if isinstance(it, StatementCard))
        if self.place == 0 and (first_statement := next(others, 0)) and not self.clash:
            skip = partial(self._go_to, first_statement)
            buttons.append(Button(say("teach-skip-pets"), skip, "speech"))
        if self.clash:
            uid, other = self.clash
            text = say("teach-clash", card=card_label(other))
            buttons.append(Button(say("teach-move"), partial(self._teach, uid, True), "undo"))
        elif old := self.ui.ask(ListStickers(card)):
            label = say("teach-forget")
            buttons.append(Button(label, partial(self._offer_to_forget, card, old), "cross"))
        c.text(text, detail, 26, face="text")
        button_row(c, row, buttons)

    def _draw_progress(self, c: Canvas, line: Box) -> None:
        """On the sheet, since the bar is busy with the news of the last card."""
        words, bar = line.left(220)
        place = say("teach-place", place=self.place + 1, all=len(self.cards))
        c.title(place, words, 28, align=0)
        drain(c, bar.inset(0, 7), self.place / len(self.cards), theme.RIGHT, moving=False)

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
