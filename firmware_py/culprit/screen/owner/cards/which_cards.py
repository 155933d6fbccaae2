"""A bought box and the printed kit have the same numbers on other cards, so the table must ask."""

from collections.abc import Callable
from functools import partial

from culprit import theme
from culprit.api.cards import MoveStickers, ShowStock, Stock
from culprit.api.decks import OwnCards, Owned
from culprit.screen.drawing.canvas import Action
from culprit.screen.drawing.widgets import Button
from culprit.screen.menus.dialogs import Menu, Question, nothing
from culprit.screen.owner.pin import as_owner
from culprit.screen.scene import Ui
from culprit.text.message import Text, say, sentences

_ICONS: dict[Owned, str] = {"box": "box", "kit": "cards", "none": "screen"}


def answer_button(owned: Owned, then: Callable[[Owned], object]) -> Button:
    label, detail = say(f"teach-own-{owned}"), say(f"teach-own-{owned}-detail")
    return Button(label, partial(then, owned), _ICONS[owned], detail)


def with_deck_known(ui: Ui, then: Action) -> None:
    if ui.ask(ShowStock()).is_deck_in_doubt:
        ask_which_cards(ui, then)
    else:
        then()


def ask_which_cards(ui: Ui, then: Action) -> None:
    def go_on(_: object) -> None:
        menu.back()
        then()
        offer_to_move(ui, ui.ask(ShowStock()), nothing)

    def keep(owned: Owned) -> None:
        ui.send(OwnCards(owned), then=go_on)

    answers = [answer_button("box", keep), answer_button("kit", keep)]
    menu = Menu(ui, say("teach-which-cards"), lambda: answers)
    ui.open(menu)


def move_button(ui: Ui, stock: Stock) -> list[Button]:
    if not stock.mistaken:
        return []
    detail = say("teach-move-all-detail", deck=stock.mistaken.label)
    offer = partial(offer_to_move, ui, stock, nothing)
    return [Button(say("teach-move-all"), offer, "undo", detail, theme.MANILA)]


def offer_to_move(ui: Ui, stock: Stock, then: Action, why: Text = "") -> None:
    """No has the focus, since a table may well have both decks."""
    if not (old := stock.mistaken):
        return
    move = partial(ui.send, MoveStickers(old.deck, stock.deck), then=lambda _: then())
    text = say("teach-move-sure", count=old.count, old=old.label, new=stock.label)
    answers = [
        Button(say("menu-no"), nothing, "cross"),
        Button(say("teach-move-all"), partial(as_owner, ui, move), "undo"),
    ]
    ui.open(Question(ui, say("teach-wrong-deck"), sentences(why, text), "cards", answers))
