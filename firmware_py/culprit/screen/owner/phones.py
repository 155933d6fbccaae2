"""Turning phones on, pairing the owner's, and the code that players scan."""

from functools import partial

from culprit.api.phones import (
    LetIn,
    Link,
    ListAskingIn,
    ListPasses,
    MakeLink,
    Pass,
    RenewLink,
    Revoke,
)
from culprit.api.settings import ChangeSettings
from culprit.games.plugin import Event
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Menu, confirm
from culprit.screen.menus.scan_code import PlayersCode, ScanCode
from culprit.screen.scene import Ui
from culprit.text.message import say


def open_phones(ui: Ui) -> None:
    def switch(on: bool) -> partial[None]:
        return partial(ui.send, ChangeSettings({"phones.enabled": on}))

    def pair(link: Link | None) -> None:
        if link:
            ui.open(Pairing(ui, link.url))

    def items() -> list[Button]:
        phones = ui.view.phones
        warning = say("phone-on-sure")
        turn_on = partial(confirm, ui, say("phone-on"), warning, "phone", switch(True))
        if phones.enabled:
            items = [
                Button(
                    say("phone-turn-off"),
                    switch(False),
                    "cross",
                    phones.trouble or phones.address or say("phone-starting"),
                )
            ]
        else:
            items = [main_button(say("phone-on"), turn_on, "phone", say("phone-on-detail"))]
        if phones.address:
            items += [
                main_button(
                    say("phone-pair"), partial(ui.send, MakeLink("owner"), then=pair), "phone"
                ),
                Button(say("phone-players-code"), lambda: ui.open(PlayersCode(ui)), "buzzer"),
            ]
        return [*items, Button(say("web-phones"), partial(_open_paired, ui), "lock")]

    ui.open(Menu(ui, say("web-section-phones"), items))


def asking_in_buttons(ui: Ui) -> list[Button]:
    """For the top of the owner's menu."""
    return [
        main_button(
            say("phone-let-in", device=it.label or say("phone-device")),
            partial(ui.send, LetIn(it.key, it.address)),
            "phone",
            say("phone-let-in-detail", address=it.address),
        )
        for it in ui.ask(ListAskingIn())
    ]


def _open_paired(ui: Ui) -> None:
    def item(key: str, it: Pass) -> Button:
        label = say("phone-paired-on", device=it.label or say("phone-device"), day=it.day)
        revoke = partial(ui.send, Revoke(key))
        return Button(
            label,
            partial(confirm, ui, label, say("phone-revoke-sure"), "phone", revoke),
            "cross",
            name=key,
        )

    def items() -> list[Button]:
        renew = partial(
            confirm,
            ui,
            say("phone-renew"),
            say("phone-renew-sure"),
            "phone",
            partial(ui.send, RenewLink()),
        )
        owners = [item(key, it) for key, it in ui.ask(ListPasses()).items() if it.role == "owner"]
        return [*owners, Button(say("phone-renew"), renew, "undo")]

    ui.open(Menu(ui, say("web-phones"), items))


class Pairing(ScanCode):
    def __init__(self, ui: Ui, url: str) -> None:
        super().__init__(ui)
        self._url = url

    def draw(self, c: Canvas) -> None:
        text = say("phone-pair-how")
        self.draw_code(c, say("phone-pair"), self._url, text)

    def on_event(self, event: Event) -> bool:
        if event.what == "paired":
            self.back()
        return False
