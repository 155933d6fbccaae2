"""Wi-Fi: the country first, and then a network to join or the table's own."""

from functools import partial

from culprit.api.machine import (
    JoinWifi,
    ListCountries,
    LookAtWifi,
    MakeWifi,
    ScanWifi,
    SetCountry,
    ShowWifi,
    WifiOff,
)
from culprit.api.settings import ChangeSettings
from culprit.screen.drawing.canvas import Action
from culprit.screen.drawing.widgets import Button, main_button, shortened
from culprit.screen.menus.dialogs import Menu, NotedMenu, Question, Working, confirm, nothing
from culprit.screen.menus.letters import PasswordPad
from culprit.screen.menus.scan_code import PlayersCode
from culprit.screen.owner.countries import choose_country, choose_zone, zone_now
from culprit.screen.scene import Ui
from culprit.system.protocol import Network, Wifi
from culprit.text.message import Text, say

_LONGEST_PASSWORD = 64
_TITLE = say("wifi-title")


def wifi_summary(wifi: Wifi) -> Text:
    return say(f"wifi-mode-{wifi.mode}", name=wifi.name)


def open_wifi(ui: Ui, closes_once_joined: bool = False) -> None:
    def show(wifi: Wifi) -> None:
        if wifi.mode == "absent":
            ui.open(Question(ui, _TITLE, say("wifi-no-radio"), "wifi"))
        elif wifi.country:
            countries = ui.ask(ListCountries())
            menu = NotedMenu(ui, _TITLE, note, lambda: _items(ui, countries, joined))
            joined: Action = menu.back if closes_once_joined else nothing
            ui.open(menu)
        else:
            _choose_country(ui, partial(open_wifi, ui, closes_once_joined))

    def note() -> Text:
        wifi: Wifi = ui.ask(ShowWifi())
        return (
            say("wifi-with-address", state=wifi_summary(wifi), address=wifi.addresses[0])
            if wifi.name and wifi.addresses
            else wifi_summary(wifi)
        )

    _waiting(ui).send(LookAtWifi(), then=show)


def _waiting(ui: Ui, text: Text = "") -> Working:
    return Working(ui, _TITLE, text or say("wifi-moment"), "wifi")


def _items(ui: Ui, countries: dict[str, str], joined: Action) -> list[Button]:
    wifi: Wifi = ui.ask(ShowWifi())
    items = [Button(say("wifi-join"), partial(_scan, ui, joined), "wifi")]
    if wifi.mode == "own":
        items.append(Button(say("wifi-codes"), lambda: ui.open(PlayersCode(ui)), "phone"))
    else:
        own, text = say("wifi-own"), say("wifi-own-sure")
        items.append(
            Button(own, partial(confirm, ui, own, text, "phone", partial(_make, ui)), "phone")
        )
    country = countries.get(wifi.country, wifi.country)
    change = partial(_choose_country, ui, nothing)
    items.append(Button(country, change, "globe", zone_now(ui), name="wifi-country"))
    if wifi.mode != "off":
        items.append(Button(say("wifi-off"), lambda: _waiting(ui).send(WifiOff()), "cross"))
    return items


def _choose_country(ui: Ui, then: Action) -> None:
    def keep(code: str) -> None:
        _waiting(ui).send(SetCountry(code), then=lambda _: choose_zone(ui, code, then))

    choose_country(ui, say("wifi-where"), keep)


def _make(ui: Ui) -> None:
    def made(_: Wifi) -> None:
        ui.send(ChangeSettings({"phones.enabled": True}))
        ui.open(PlayersCode(ui))

    _waiting(ui).send(MakeWifi(), then=made)


def _scan(ui: Ui, joined: Action) -> None:
    def show(networks: list[Network]) -> None:
        if networks:
            ui.open(Networks(ui, networks, joined))
        else:
            text = say("wifi-none-found")
            ui.open(Question(ui, _TITLE, text, "wifi"))

    _waiting(ui, say("wifi-scanning")).send(ScanWifi(), then=show)


class Networks(Menu):
    def __init__(self, ui: Ui, networks: list[Network], joined: Action) -> None:
        super().__init__(ui, say("wifi-join"), lambda: list(map(self._item, networks)))
        self._joined = joined

    def _item(self, network: Network) -> Button:
        join = partial(self._ask_password if network.locked else self._join, network, "")
        signal = say("wifi-signal", percent=network.signal)
        icon = "lock" if network.locked else "wifi"
        return Button(shortened(network.name), join, icon, signal, name=f"network {network.name}")

    def _ask_password(self, network: Network, typed: str) -> None:
        title = say("wifi-password", name=network.name)
        pad = PasswordPad(self.ui, title, _LONGEST_PASSWORD, partial(self._join, network))
        pad.typed = typed
        self.ui.open(pad)

    def _join(self, network: Network, password: str) -> None:
        def failed(why: Text) -> None:
            again = partial(self._ask_password if network.locked else self._join, network, password)
            answers = [
                Button(say("menu-back"), nothing, "back"),
                main_button(say("wifi-again"), again, "undo"),
            ]
            self.ui.open(Question(self.ui, _TITLE, why, "warning", answers))

        def done(_: Wifi) -> None:
            self.back()
            self._joined()

        waiting = _waiting(self.ui, say("wifi-joining", name=network.name))
        waiting.send(JoinWifi(network.name, password), then=done, refused=failed)
