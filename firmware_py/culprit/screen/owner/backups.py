"""Backups: on the SD card, and to the stick that the owner has chosen."""

from functools import partial

from culprit.api.backups import (
    AdoptStick,
    BackUp,
    CopyToStick,
    ShowSticks,
    Sticks,
)
from culprit.api.machine import HasService
from culprit.games.commands import Command
from culprit.screen.drawing.widgets import (
    Button,
    moment_text,
)
from culprit.screen.menus.dialogs import NotedMenu, Question, Working
from culprit.screen.owner.restoring import choose_backup
from culprit.screen.scene import Ui
from culprit.text.message import Text, say, sentences


def last_copy(sticks: Sticks) -> Text:
    if sticks.last_copy is None:
        return say("stick-never")
    return say("stick-last", when=moment_text(sticks.last_copy))


def in_words(folder: str) -> Text:
    """The table's own folder on a stick, which is inside that of all tables."""
    outer, _, inner = folder.partition("/")
    return say("stick-folder", outer=outer, inner=inner)


def copying(ui: Ui) -> Working:
    return Working(ui, say("stick-copy"), say("stick-copying"), "stick")


def open_backups(ui: Ui) -> None:
    def note() -> Text:
        if not ui.ask(HasService()):
            return say("stick-automatic")
        sticks: Sticks = ui.ask(ShowSticks())
        state = "in" if sticks.own_is_in else "not-ours" if sticks.is_in else "plug"
        return sentences(last_copy(sticks), sticks.trouble or say(f"stick-{state}"))

    def items() -> list[Button]:
        here = Button(say("owner-back-up"), partial(ui.send, BackUp(), then=backed_up), "save")
        if not ui.ask(HasService()):
            return [here]
        sticks = ui.ask(ShowSticks())
        adopt = (
            Button(
                say("stick-adopt"), partial(copy, AdoptStick(it.id)), "stick", it.label, name=it.id
            )
            for it in sticks.others
        )
        own = Button(say("stick-copy"), partial(copy, CopyToStick()), "stick")
        return [
            *([own] if sticks.own_is_in else []),
            *adopt,
            Button(say("stick-restore"), partial(choose_backup, ui, lambda _: None), "undo"),
            here,
        ]

    def backed_up(_: object) -> None:
        ui.open(Question(ui, say("owner-backed-up"), say("owner-backed-up-to"), "save"))

    def copy(command: Command[None]) -> None:
        done = Question(ui, say("owner-backed-up"), say("stick-copied"), "tick")
        copying(ui).send(command, then=lambda _: ui.open(done))

    ui.open(NotedMenu(ui, say("stick-title"), note, items))
