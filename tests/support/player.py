"""Someone at the table, for tests, pictures and benchmarks: the real screen on a virtual table."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import pygame

from culprit.assembly import Home, build_table
from culprit.games.seats import OWNER
from culprit.process.notify import Notifier
from culprit.screen import display
from culprit.screen.app import App
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.painter import Painter
from culprit.screen.focus import LONG_PRESS_SECONDS
from culprit.screen.menus.buzzer_typing import LONG, BuzzerPad
from culprit.screen.owner.pin import SecretPad
from culprit.screen.voice import Voice
from culprit.screen.window import PANEL_SHARE, Window
from culprit.settings.file import changed
from culprit.settings.model import Screen, Settings
from culprit.sim import stickers
from culprit.sim.desktop_rig import DesktopRig
from culprit.sim.virtual_table import VirtualTable
from culprit.text.catalogue import english
from culprit.text.message import Message, say
from tests.support.commands import named

_FRAMES_A_WAIT = 4


def settings_with(values: dict[str, Any]) -> Settings:
    settings = Settings()
    for key, value in values.items():
        settings = changed(settings, key, value)
    return settings


def _name(control: Control) -> str:
    label = control.label
    return (
        english(label) if isinstance(label, Message) and label.key == control.name else control.name
    )


def _middle(control: Control, painter: Painter) -> tuple[int, int]:
    x, y = pygame.Rect(painter.view.turn(painter.view.snap(control.box))).center
    return x + painter.surface.get_offset()[0], y


def let_voice_finish(voice: Voice) -> None:
    """Wait until its thread has made all that was asked of it."""
    voice._thread.submit(int).result()


def listen_to(app: App) -> list[str]:
    """A list that grows by each line that the table begins to say."""
    spoken, say = [], app.voice.say
    app.voice.say = lambda words, *rest: (spoken.append(words), say(words, *rest))
    return spoken


class Player:
    def __init__(
        self,
        home: Home | None = None,
        size: tuple[int, int] = (800, 480),
        *,
        seed: int = 0,
        reader: bool = True,
        paints: bool = False,
        every_frame: bool = False,
        skips_pin_question: bool = True,
    ) -> None:
        """Unless it `paints` every frame, scenes are only laid out until a picture is taken.

        Without `every_frame`, an animation or a clock gets only a few frames in each wait.
        """
        self.sim = VirtualTable(home, seed=seed, reader=reader)
        self.table = self.sim.table
        self.app = App(self.table, pygame.Surface(size, depth=32))
        self.heard: list[str] = []
        self.app.speaker.play = self.heard.append
        self.spoken = listen_to(self.app)
        self.faults_allowed = False
        self._paint, self._paints = self.app.paint, paints
        if not paints:
            self.app.paint = lambda canvas: None
        self._every_frame, self._frame_gap, self._wait_ends = every_frame or paints, 0.0, 0.0
        if not self._every_frame:
            self.app._lay_out = partial(self._with_few_frames, self.app._lay_out)
        self.sim.step = self.app.step
        self.app.begin()
        if skips_pin_question and getattr(self.app.scene, "title", None) == say("pin-menu"):
            self.app.scene.back()
        self.wait(0.5)

    def restart(self, home: Home) -> None:
        """The same screen, on another table."""
        size = self.app.painter.surface.get_size()
        self.__init__(home, size, paints=self._paints, every_frame=self._every_frame)

    def _with_few_frames(self, lay_out: Callable[[float], Canvas], now: float) -> Canvas:
        canvas = lay_out(now)
        if canvas.again is not None:
            canvas.again = max(canvas.again, min(now + self._frame_gap, self._wait_ends))
        return canvas

    @property
    def state(self) -> Any:
        return self.table.play and self.table.play.state

    def send(self, command: str, *args: Any) -> Any:
        """As the owner would, from another front end. Gives the reply."""
        replies: list[Any] = []
        self.table.send(named(command, *args), OWNER, replies.append)
        self.wait(0.02)
        self.until(lambda: replies)
        return replies[0]

    def set(self, key: str, value: Any) -> None:
        assert self.send("change-settings", {key: value}).ok

    @property
    def scene(self) -> str:
        return type(self.app.scene).__name__

    @property
    def text(self) -> str:
        """All that can be read on the screen."""
        return "\n".join(caption.text for caption in self.app.canvas.captions)

    @property
    def names(self) -> list[str]:
        """Each control by its label, unless it was given an id of its own."""
        return list(map(_name, self.app.canvas.controls))

    def picture(self) -> pygame.Surface:
        self._paint(self.app.canvas)
        return self.app.painter.surface

    def wait(self, seconds: float) -> None:
        self._frame_gap, self._wait_ends = seconds / _FRAMES_A_WAIT, self.sim.clock() + seconds
        self.sim.run_until(self._wait_ends)
        assert self.faults_allowed or not self.app.faults, "a scene failed: see the log"

    def until(self, done: Callable[[], object], seconds: float = 60) -> None:
        for _ in range(int(seconds * 10)):
            if done():
                return
            self.wait(0.1)
        raise AssertionError(f"waited in vain on {self.scene}:\n{self.text}")

    def control(self, name: str) -> Control:
        controls = self.app.canvas.controls
        found = [it for it in controls if it.name == name]
        found += [it for it in controls if english(it.label) == name]
        assert found, f"{self.scene} has no {name!r}, only {self.names}"
        return found[0]

    def spot(self, name: str) -> tuple[int, int]:
        return _middle(self.control(name), self.app.painter)

    def touch(self, *names: str) -> None:
        """Through the display's own pixels, however the picture is turned."""
        for name in names:
            view, spot = self.app.painter.view, self.spot(name)
            self.app.handle(partial(self.app.focus.touch, *view.locate(*spot)))
            self.wait(0.05)

    def type(self, chars: str) -> None:
        for char in chars:
            self.app.handle(partial(self.app.focus.type, char))
            self.wait(0.05)

    def buzz(self, *seats: int, seconds: float = 0.08) -> None:
        for seat in seats:
            self.sim.buzz(seat, seconds)
            self.wait(seconds + 0.05)

    def tap(self, uid: str) -> None:
        self.sim.tap(uid)
        self.wait(0.6)  # after which the same card is a new visit

    def tap_pet(self, colour: int, pet: str) -> None:
        self.tap(stickers.pet_uid(colour, pet))

    def tap_statements(self, *numbers: int) -> None:
        for number in numbers:
            self.tap(stickers.statement_uid(number))

    def buzz_to(self, name: str, seat: int = 1) -> None:
        """Choose a control with one buzzer and nothing else, by watching the ring."""

        def ringed() -> str | None:
            control = self.app.focus.ringed(self.app.canvas.stops, self.sim.clock())
            return control.name if control else None

        name = self.control(name).name
        if self.app.scene.sweeps:
            self.sim.rig.press(seat)
            self.wait(0.1)
            self.until(lambda: ringed() == name, 8 + len(self.names) * self.app.scene.sweep_step)
            self.sim.rig.release(seat)
            self.wait(0.05)
            return
        for _ in range(len(self.names) + 2):
            if ringed() == name:
                return self.buzz(seat, seconds=LONG_PRESS_SECONDS + 0.05)
            self.buzz(seat)
        raise AssertionError(f"a buzzer cannot reach {name!r} on {self.scene}")

    def spell(self, keys, seats=(1,)) -> None:
        """Type on a pad of letters or a PIN's with these buzzers, by what the pad shows."""
        pad = self.app.scene
        self.buzz(*(it for it in seats if it not in pad.buzzers or not pad.by_buzzers))
        for name in keys:
            if isinstance(pad, SecretPad):
                (code,) = (code for code, key in pad.coded_keys().items() if key.name == name)
                for sign in code:
                    seconds = LONG_PRESS_SECONDS + 0.05 if sign == LONG else 0.08
                    self.buzz(sign if sign > 0 else seats[0], seconds=seconds)
                continue
            group = ()
            while len(group) != 1:
                groups = [[key.name for key in it] for it in pad.groups()]
                place, group = next(it for it in enumerate(groups) if name in it[1])
                if len(seats) > 1:
                    self.buzz(sorted(seats)[place])
                else:
                    self.buzz_to(f"group {place}", seats[0])


class BuzzerPlayer(Player):
    """Chooses by buzzer wherever a tour would touch."""

    def touch(self, *names):
        for name in names:
            if isinstance(self.app.scene, BuzzerPad):
                self.spell([{"Done": "menu-done"}.get(name, name)])
                continue
            if self.scene == "Youngest":
                self.buzz(int(self.control(name).name.split()[1]))
                continue
            self.buzz_to(name, self.own_seat())

    def own_seat(self):
        state, scene = self.state, self.app.scene
        if self.scene == "Racing":
            return state.board.turn
        if self.scene == "Rivals":
            return state.current_case.guesses[0].seat
        return next(iter(getattr(getattr(scene, "setup", None), "seats", None) or [1]))


class WindowPlayer(Player):
    """Plays through the window's own loop, with SDL's events on its dummy display."""

    def __init__(self, simulated=True, **settings):
        made = settings_with({key.replace("_", ".", 1): value for key, value in settings.items()})
        display.open_display(Screen(size=(800, 480)), False, PANEL_SHARE * simulated)
        pygame.event.clear()
        self.now = 100.0
        desktop = DesktopRig(lambda: self.now)
        self.table = build_table(
            lambda: self.now,
            desktop.open_devices,
            Home(settings=made),
            Random(0),
            stickers=stickers.card_under,
        )
        self.window = Window(self.table, desktop if simulated else None, Notifier())
        self.window._woken.wait = lambda seconds: None
        self.app = self.window.app
        self.spoken = listen_to(self.app)
        self.app.begin()
        self.wait(0.4)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.005)):
            self.now += 0.005
            self.window.turn()
        let_voice_finish(self.app.voice)

    def touch(self, *names):
        for name in names:
            self.click(self.spot(name))

    def post(self, kind, seconds=0.1, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.wait(seconds)

    def key(self, key, char="", scancode=0, seconds=0.1):
        self.post(pygame.KEYDOWN, seconds, key=key, unicode=char, scancode=scancode, mod=0)
        self.post(pygame.KEYUP, seconds, key=key, scancode=scancode)

    def digit(self, seat):
        self.key(pygame.K_0 + seat, str(seat), pygame.KSCAN_1 + seat - 1)

    def click(self, spot):
        self.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1, touch=False)
        self.post(pygame.MOUSEBUTTONUP, 0.3, pos=spot, button=1, touch=False)

    def spot_on_panel(self, name):
        """The middle of a control on the simulator's panel."""
        panel = self.window._panel
        return _middle(next(it for it in panel._controls if it.name == name), panel.painter)
