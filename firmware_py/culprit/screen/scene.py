"""A scene draws a view and turns a touch into a command. It decides no rule."""

from collections.abc import Callable, Sequence
from typing import Protocol

from culprit import theme
from culprit.api.view import Moment, TableView
from culprit.devices.events import CardArrived, Lamp, Press
from culprit.games.commands import Command, Query, R
from culprit.games.plugin import Event, trouble
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import GAP, TARGET, Box
from culprit.screen.drawing.widgets import Button, button
from culprit.screen.narrator import Narrator
from culprit.screen.sound import Speaker
from culprit.text.message import Text, say

TALLY_SECONDS = 5.0  # for which a result stands before a phone can move on

_BAR_BUTTON = 56


class FocusState(Protocol):
    shown: bool
    touches: int
    buzzer: int | None

    def drop_holds(self, keeping: int) -> None: ...


class Ui(Protocol):
    """The screen, as its scenes see it."""

    speaker: Speaker
    narrator: Narrator
    news_count: int  # so that the same refusal, twice, is said twice
    may_quit: bool
    hushed: bool  # by this party, unlike the owner's lasting mute
    seen: set[object]  # results that the players have moved on from, in this game

    @property
    def view(self) -> TableView: ...

    @property
    def now(self) -> float: ...

    @property
    def focus(self) -> FocusState: ...

    @property
    def at_base(self) -> bool:
        """No menu is open."""

    def send(
        self,
        command: Command[R],
        *,
        then: Callable[[R], object] | None = None,
        refused: Callable[[Text], object] | None = None,
    ) -> None:
        """`then` gets the reply's value. A refusal goes to `refused`, or else shows in the bar."""

    def ask(self, query: Query[R]) -> R: ...

    def word(self, text: Text) -> str:
        """In the language that the table now speaks."""

    def buzz(self, seat: int) -> None:
        """A seat on the screen is a buzzer too, for when the real one fails."""

    def tell(self, event: Event) -> None: ...

    def news(self, c: Canvas) -> Event | None: ...

    def open(self, scene: "Scene") -> None: ...

    def is_open(self, scene: "Scene") -> bool: ...

    def close(self, scene: "Scene | None" = None) -> None:
        """Close that scene and those over it, or else all of them."""

    def touched(self) -> None:
        """Lay the scene out again."""

    def go_home(self) -> None: ...

    def show_warnings(self) -> None: ...

    def quit(self) -> None: ...


class Scene:
    backdrop = "night"
    is_quiet = False  # it, and whatever opens over it, speaks only when its words are touched
    is_waiting_room = False  # a menu over which the table may put a question unasked
    wants_cards = False  # poll the reader fast, though no game asks for it
    wants_usb = False  # every USB button works as a buzzer, and is named to `on_usb_button` first
    takes_typing = False  # then 1 to 6 are digits, and only F1 to F6 are buzzers
    sweeps = False  # presses are for the game, so a buzzer chooses by being held
    sweep_step = 0.6  # the seconds for which its spotlight rests on each control

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.opened = ui.now
        self.focus = ""

    def draw(self, c: Canvas) -> None:
        raise NotImplementedError

    def prerender(self, c: Canvas) -> None:
        """Draw what is soon to come. It is not shown, but its sprites are made in spare time."""

    def back(self) -> None:
        self.ui.close(self)

    def show_warnings(self) -> None:
        self.ui.show_warnings()

    @property
    def pause_costs(self) -> bool:
        """Then the table opens nothing over it unasked."""
        return False

    @property
    def shows_ring(self) -> bool:
        return True

    @property
    def moment(self) -> Moment:
        """What the phones are told to wait for."""
        return ""

    @property
    def asks_for(self) -> str:
        """When this changes, controls that look as they did mean something else."""
        return ""

    def tick(self, now: float) -> float | None:
        """Act on the passing of time. Returns when to be called again."""
        return None

    def lamps(self) -> dict[int, Lamp] | None:
        """The lamps to show in place of the game's."""
        return None

    def on_event(self, event: Event) -> bool:
        """True if the scene has dealt with it; otherwise it is sounded and shown in the bar."""
        return False

    def on_card(self, card: CardArrived) -> bool:
        """True if the scene has dealt with it; otherwise it goes to the game."""
        self.ui.tell(trouble("not-now", say("menu-no-card-needed")))
        return True

    def on_key(self, char: str) -> bool:
        return False

    def on_usb_button(self, name: str) -> None:
        pass

    def is_for_game(self, press: Press) -> bool:
        return False

    def on_press(self, press: Press) -> bool:
        """True if the scene has used the press, which then moves no focus."""
        return False

    def on_buzzer(self, seat: int, is_held: bool) -> bool:
        """A press has turned out short or long. True if that is not to move or choose the focus."""
        return False

    def sweep_delay(self, seat: int) -> float | None:
        """How long this seat must hold its buzzer to start the spotlight, if it may."""
        return None

    def bar(
        self, c: Canvas, title: Text, extras: Sequence[Button] = (), leave: str = "back"
    ) -> Box:
        """Draw the top bar, where news takes the title's place. Returns the room below."""
        bar, body = c.box.inset(GAP, 5).top(TARGET if c.wide else 72, 5)
        if leave:
            corner, bar = bar.left(_BAR_BUTTON)
            button(c, corner.middle(_BAR_BUTTON, 56), Button("", self.back, leave), focus_last=True)
        if self.ui.view.warnings and self.ui.at_base:
            extras = [*extras, Button("", self.show_warnings, "warning")]
        for extra in extras:
            corner, bar = bar.right(_BAR_BUTTON)
            button(c, corner.middle(_BAR_BUTTON, 56), extra, focus_last=True)
        if news := self.ui.news(c):
            c.panel(bar, theme.WRONG_TINT if news.trouble else theme.PAPER)
            if news.trouble:
                c.spoken(news.text, occasion=self.ui.news_count, urgent=True)
            words = bar.inset(10, 3)
            if news.trouble and c.wide:
                radio, words = words.left(40, 4)
                c.art("radio", radio)
            c.text(news.text, words, 22, least=11)
        else:
            c.title(title, bar, 28, theme.INK if self.backdrop == "room" else theme.PAPER)
        return body.bottom(3, 0)[1]
