"""Choosing an update from a stick, and confirming one."""

from functools import partial

from culprit.api.backups import ShowSticks, StickFile
from culprit.api.machine import CheckUpdate, DropUpdate, InstallUpdate, ShowUpdates
from culprit.screen.drawing.widgets import Button, main_button, shortened
from culprit.screen.menus.dialogs import NotedMenu, Question, Working
from culprit.screen.scene import Ui
from culprit.system.protocol import UPDATE_SUFFIX, Update
from culprit.text.message import Text, say, sentences

_TITLE = say("update-title")


def open_updates(ui: Ui) -> None:
    def note() -> Text:
        how = say("update-how")
        return sentences(ui.ask(ShowUpdates()).last, how)

    def check(file: StickFile) -> None:
        waiting = Working(ui, _TITLE, say("update-checking"), "update")
        waiting.send(CheckUpdate(file), then=partial(_confirm, ui))

    def items() -> list[Button]:
        files = [
            Button(
                shortened(it.name.removesuffix(UPDATE_SUFFIX)),
                partial(check, it),
                "stick",
                name=f"{it.stick} {it.name}",
            )
            for it in ui.ask(ShowSticks()).updates
        ]
        return [*waiting_update_button(ui), *files] or [Button(say("menu-ok"), menu.back, "tick")]

    menu = NotedMenu(ui, _TITLE, note, items)
    ui.open(menu)


def waiting_update_button(ui: Ui) -> list[Button]:
    update = ui.ask(ShowUpdates()).waiting
    return (
        [main_button(say("update-waits"), partial(_confirm, ui, update), "update")]
        if update
        else []
    )


def _confirm(ui: Ui, update: Update) -> None:
    def install() -> None:
        text = say("update-installing")
        again = Working(ui, _TITLE, say("update-restarting"), "update")
        Working(ui, _TITLE, text, "update").send(
            InstallUpdate(update.digest), then=lambda _: ui.open(again)
        )

    text = say("update-sure", installed=update.installed, version=update.version)
    answers = [
        Button(say("menu-no"), partial(ui.send, DropUpdate()), "cross"),
        main_button(say("update-install"), install, "update"),
    ]
    ui.open(Question(ui, _TITLE, text, "update", answers))
