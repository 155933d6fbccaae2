"""Looking for the card reader, from wherever its lack stops the owner."""

from functools import partial

from culprit.api.machine import FindReader
from culprit.screen.drawing.canvas import Action
from culprit.screen.drawing.widgets import Button
from culprit.screen.menus.dialogs import Working, nothing
from culprit.screen.scene import Ui
from culprit.text.message import say


def find_reader(ui: Ui, then: Action) -> None:
    waiting = Working(ui, say("welcome-step-reader"), say("welcome-reader-looking"), "card-tap")
    waiting.send(FindReader(), then=lambda _: then())


def find_reader_button(ui: Ui, then: Action = nothing) -> Button:
    return Button(say("teach-find-reader"), partial(find_reader, ui, then), "magnifier")
