"""The order of the steps, and the menu that runs them again."""

from functools import partial

from culprit.api.machine import EndFirstStart, ShowSetUp
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Menu, Question, nothing
from culprit.screen.owner.pin import as_owner
from culprit.screen.scene import Ui
from culprit.screen.welcome.buzzers import Buzzers
from culprit.screen.welcome.parts import Language, Picture, Reader, Sound
from culprit.screen.welcome.questions import Cards, Place, Stand
from culprit.screen.welcome.step import Step, Walk
from culprit.screen.welcome.tasks import Clock, Name, Pin, Ready, Stick, Teach, Wifi
from culprit.text.message import say

_SETTINGS = (Language, Picture, Stand, Sound, Place, Reader, Buzzers, Cards, Name)
_STEPS: tuple[type[Step], ...] = (*_SETTINGS, Wifi, Clock, Stick, Teach, Pin, Ready)


def go_on_with_first_start(ui: Ui) -> None:
    """Where it stopped. If that takes the PIN, the table first says why it asks."""
    reached = ui.ask(ShowSetUp()).step
    step = next((it for it in _STEPS if it.name == reached), Language)
    go_on = partial(_go_through, ui, step)
    if ui.view.is_owner:
        go_on()
        return
    answers = [
        Button(say("menu-not-now"), nothing, "cross"),
        main_button(say("pause-go-on"), partial(as_owner, ui, go_on), "key"),
    ]
    text = say("welcome-unfinished", step=step.title())
    ui.open(Question(ui, say("welcome-again"), text, "lock", answers))


def open_steps(ui: Ui) -> None:
    def one(step: type[Step]) -> Button:
        return Button(step.title(), lambda: Walk(ui, [step], nothing).open(step), step.icon)

    everything = main_button(say("welcome-all"), partial(_go_through, ui, Language), "play")
    ui.open(Menu(ui, say("welcome-again"), lambda: [everything, *map(one, (*_SETTINGS, Pin))]))


def _go_through(ui: Ui, first: type[Step]) -> None:
    Walk(ui, _STEPS, partial(ui.send, EndFirstStart())).open(first)
