"""The owner's menu."""

from functools import partial

from culprit.api.upkeep import CanShutDown, ShutDown
from culprit.screen.cases.leaderboard import Leaderboard
from culprit.screen.drawing.widgets import Button
from culprit.screen.menus.dialogs import Menu, confirm
from culprit.screen.owner.about import ThisTable
from culprit.screen.owner.attention import attention_button
from culprit.screen.owner.backups import open_backups
from culprit.screen.owner.cards.teaching import open_teaching
from culprit.screen.owner.decks import open_decks
from culprit.screen.owner.phones import asking_in_buttons, open_phones
from culprit.screen.owner.pin import as_owner, open_pin
from culprit.screen.owner.self_test import SelfTest
from culprit.screen.owner.settings import HOUSE_RULES, TABLE_SETTINGS, open_settings
from culprit.screen.owner.statistics import Statistics
from culprit.screen.owner.update import waiting_update_button
from culprit.screen.players.pages import waiting_names_button
from culprit.screen.scene import Ui
from culprit.text.message import say


class OwnerMenu(Menu):
    is_quiet = True


def open_owner_menu(ui: Ui) -> None:
    as_owner(ui, lambda: ui.open(OwnerMenu(ui, say("owner-title"), partial(_items, ui))))


def _items(ui: Ui) -> list[Button]:
    settings, rules = say("owner-settings"), say("owner-rules")
    items = [
        *asking_in_buttons(ui),
        *attention_button(ui),
        *waiting_update_button(ui),
        *waiting_names_button(ui),
        Button(settings, partial(open_settings, ui, settings, TABLE_SETTINGS), "gear"),
        Button(rules, partial(open_settings, ui, rules, HOUSE_RULES), "crime-own"),
        Button(say("teach-title"), partial(open_teaching, ui), "card-tap"),
        Button(say("decks-title"), partial(open_decks, ui), "box"),
        Button(say("owner-self-test"), lambda: ui.open(SelfTest(ui)), "buzzer"),
        Button(say("about-title"), lambda: ui.open(ThisTable(ui)), "screen"),
        Button(say("owner-statistics"), lambda: ui.open(Statistics(ui)), "chart"),
        Button(say("scores-menu"), lambda: ui.open(Leaderboard(ui, for_owner=True)), "trophy"),
        Button(say("stick-title"), partial(open_backups, ui), "save"),
        Button(say("web-section-phones"), partial(open_phones, ui), "phone"),
        Button(say("pin-menu"), partial(open_pin, ui), "lock"),
    ]
    if ui.may_quit:
        items.append(Button(say("owner-close"), ui.quit, "cross"))
    if ui.ask(CanShutDown()):
        text = say("owner-shut-down-how")
        ask = partial(
            confirm, ui, say("owner-shut-down-sure"), text, "power", partial(ui.send, ShutDown())
        )
        items.append(Button(say("owner-shut-down"), ask, "power"))
    return items
