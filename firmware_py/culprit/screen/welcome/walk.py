"""The order of the steps, and the menu that runs them again."""

from functools import partial

from culprit.api.machine import EndFirstStart, HasService
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Menu, nothing
from culprit.screen.scene import Ui
from culprit.screen.welcome.buzzers import Buzzers
from culprit.screen.welcome.step import Step, Walk
from culprit.screen.welcome.steps import Language, Name, Picture, Pin, Reader, Ready, Sound, Wifi
from culprit.text.message import say

_STEPS: tuple[type[Step], ...] = (Language, Picture, Sound, Reader, Buzzers, Name, Pin)


def go_through(ui: Ui) -> None:
    wifi = [Wifi] if ui.ask(HasService()) else []
    Walk(ui, [*_STEPS, *wifi, Ready], partial(ui.send, EndFirstStart())).go_to(0)


def open_steps(ui: Ui) -> None:
    def one(step: type[Step]) -> Button:
        return Button(step.title(), lambda: Walk(ui, [step], nothing).go_to(0), step.icon)

    everything = main_button(say("welcome-all"), partial(go_through, ui), "play")
    ui.open(Menu(ui, say("welcome-again"), lambda: [everything, *map(one, _STEPS)]))
