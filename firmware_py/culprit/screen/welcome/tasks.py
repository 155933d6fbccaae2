"""The last steps of the first start. Each opens one of the owner's own screens."""

from dataclasses import replace
from functools import partial

from culprit import theme
from culprit.api.attention import ShowAttention
from culprit.api.backups import AdoptStick, ShowSticks
from culprit.api.cards import ShowStock
from culprit.api.decks import ShowCardChoices
from culprit.api.machine import HasService, LookAtClock, ShowAbout, ShowSetUp, ShowWifi
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.widgets import Button, button, moment_text
from culprit.screen.menus.letters import LetterPad
from culprit.screen.owner.attention import NeedsAttention
from culprit.screen.owner.backups import copying
from culprit.screen.owner.cards.kit import kit_button
from culprit.screen.owner.cards.reader import find_reader_button
from culprit.screen.owner.cards.teaching import teach_new_cards
from culprit.screen.owner.cards.which_cards import move_button
from culprit.screen.owner.clock import ClockDials, ask_where
from culprit.screen.owner.countries import zone_now
from culprit.screen.owner.pin import change_pin
from culprit.screen.owner.restoring import choose_backup
from culprit.screen.owner.wifi import open_wifi, wifi_summary
from culprit.screen.scene import Ui
from culprit.screen.welcome.step import Step, Walk
from culprit.settings.values import LONGEST_NAME
from culprit.text.message import say, sentences

_LOOK_SECONDS = 5.0
_MOST_STICKS = 2


class Name(Step):
    name, icon = "name", "name-plate"

    @classmethod
    def is_wanted(cls, ui: Ui) -> bool:
        return ui.ask(ShowSetUp()).for_cafe

    def draw(self, c: Canvas) -> None:
        name = self.ui.ask(ShowSettings())["table.name"]
        body = self.task(c, [Button(say("welcome-name-it"), self._ask, "keyboard")], bool(name))
        self.note(c, body, name or say("welcome-name-which"), say("welcome-name-why"))

    def _ask(self) -> None:
        def keep(name: str) -> None:
            self.ui.send(ChangeSettings({"table.name": name}))

        self.ui.open(LetterPad(self.ui, self.title(), LONGEST_NAME, keep, digits_first=True))


class InstalledStep(Step):
    is_restored = False

    @classmethod
    def is_wanted(cls, ui: Ui) -> bool:
        return ui.ask(HasService())


class Wifi(InstalledStep):
    name, icon = "wifi", "wifi"

    def draw(self, c: Canvas) -> None:
        wifi = self.ui.ask(ShowWifi())
        set_up = partial(open_wifi, self.ui, closes_once_joined=True)
        choose = Button(say("welcome-wifi-choose"), set_up, "wifi")
        body = self.frame(c, [choose], bool(wifi.name))
        self.note(c, body, wifi_summary(wifi), say("welcome-wifi-why"))


class Clock(InstalledStep):
    name, icon = "clock", "stopwatch"

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk)
        self._knows_zone = bool(self.ui.ask(ShowWifi()).country)
        self._look_at = 0.0

    def draw(self, c: Canvas) -> None:
        about = self.ui.ask(ShowAbout())
        c.again_in(60 - about.now % 60)
        body = self.task(
            c, [Button(say("welcome-clock-set"), self._set, "stopwatch")], about.knows_date
        )
        if about.knows_date:
            text = sentences(say("welcome-clock-check"), zone_now(self.ui))
            self.note(c, body, moment_text(about.now), text, "tick")
        else:
            self.note(c, body, say("welcome-clock-ask"), say("welcome-clock-why"))

    def tick(self, now: float) -> float | None:
        """The network that was just joined may set it."""
        if now >= self._look_at:
            self._look_at = now + _LOOK_SECONDS
            self.ui.send(LookAtClock())
        super().tick(now)
        return self._look_at

    def _set(self) -> None:
        def show_dials() -> None:
            self._knows_zone = True
            self.ui.open(ClockDials(self.ui))

        if self._knows_zone:
            show_dials()
        else:
            ask_where(self.ui, show_dials)


class Stick(InstalledStep):
    name, icon = "stick", "stick"

    def draw(self, c: Canvas) -> None:
        sticks = self.ui.ask(ShowSticks())
        if sticks.own_is_in:
            text = sticks.trouble or say("stick-in")
            self.note(c, self.frame(c), say("welcome-stick-done"), text, "tick")
            return
        buttons = [
            Button(say("stick-adopt"), partial(self._adopt, it.id), "stick", it.label, name=it.id)
            for it in sticks.others[:_MOST_STICKS]
        ]
        if sticks.backups and self.ui.view.first_start:  # its offer may have been put off
            restore = partial(choose_backup, self.ui, self.after_restore)
            buttons = [Button(say("restore-title"), restore, "undo"), *buttons[:1]]
        if len(buttons) > 1 and not c.wide:  # there is room only for the stick's name
            buttons = [replace(it, label=it.detail or it.label, detail="") for it in buttons]
        heading = say("welcome-stick-found") if buttons else say("welcome-stick-ask")
        self.note(c, self.task(c, buttons), heading, say("welcome-stick-why"))

    def _adopt(self, stick: str) -> None:
        copying(self.ui).send(AdoptStick(stick))


class Teach(Step):
    name, icon = "teach", "card-back"
    is_restored = False

    @classmethod
    def is_wanted(cls, ui: Ui) -> bool:
        return ui.ask(ShowCardChoices()).owned != "none"

    def draw(self, c: Canvas) -> None:
        ui, stock = self.ui, self.ui.ask(ShowStock())
        if not stock.untaught:
            self.note(c, self.frame(c), say("welcome-teach-done"), stock.label, "tick")
            return
        buttons = kit_button(ui) if ui.ask(ShowCardChoices()).owned == "kit" else []
        buttons = move_button(ui, stock) or buttons
        heading = say("teach-left", left=len(stock.untaught), all=len(stock.cards))
        if ui.view.has_reader:
            buttons.append(Button(say("teach-title"), partial(teach_new_cards, ui), "card-tap"))
            text = say("welcome-teach-how")
        else:
            buttons.append(find_reader_button(ui))
            text = say("teach-needs-reader")
        if stock.only_game:
            heading = say("welcome-teach-one-done")
            text = say("welcome-teach-one-game", game=stock.only_game)
        self.note(c, self.task(c, buttons, bool(stock.only_game)), heading, text, "card-tap")


class Pin(Step):
    """It comes last, so that the table cannot lock while its owner looks for a password."""

    name, icon = "pin", "lock"
    is_restored = False

    def draw(self, c: Canvas) -> None:
        has_pin, for_cafe = self.ui.view.has_pin, self.ui.ask(ShowSetUp()).for_cafe
        label = say("pin-change") if has_pin else say("pin-set")
        body = self.task(c, [Button(label, partial(change_pin, self.ui), "key")], has_pin)
        ask = say("welcome-pin-cafe") if for_cafe else say("welcome-pin-ask")
        self.note(c, body, say("pin-change-detail") if has_pin else ask, say("welcome-pin-why"))


class Ready(Step):
    """Whatever still needs the owner has a button here that leads back to it."""

    name, icon = "ready", "popper"
    is_restored = False

    def draw(self, c: Canvas) -> None:
        ui, body = self.ui, self.frame(c)
        if not (parts := {it.part for it in ui.ask(ShowAttention())}):
            self.note(c, body, say("welcome-ready"), say("welcome-ready-later"))
            return
        steps = {"clock": Clock, "stick": Stick, "cards": Teach, "pin": Pin}
        waiting = [
            Button(step.title(), partial(self.walk.open, step), step.icon, fill=theme.WRONG_TINT)
            for part, step in steps.items()
            if part in parts
        ]
        if parts - steps.keys():
            others, fill = lambda: ui.open(NeedsAttention(ui)), theme.WRONG_TINT
            waiting.append(Button(say("attention-title"), others, "warning", fill=fill))
        c.panel(body, theme.PAPER, radius=22)
        heading, rest = body.inset(16, 10).top(52, 0)
        c.title(c.spoken(say("welcome-nearly")), heading, 36)
        text, rest = rest.top(68 if c.wide else 110)
        c.text(say("welcome-nearly-how"), text, 22, face="text")
        across = len(waiting) if c.wide else min(2, len(waiting))
        cells = rest.middle(190 * across + 60, rest.h).grid(len(waiting), across, tallest=150)
        for cell, it in zip(cells, waiting, strict=True):
            button(c, cell, it, 21)
