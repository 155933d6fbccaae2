"""The table on a real display and a real clock: events in, frames out, and sleep between."""

import gc
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

import pygame

from culprit.devices.events import Press, Release
from culprit.process.notify import Notifier
from culprit.screen import usb_buzzers
from culprit.screen.app import App
from culprit.screen.drawing.geometry import PANEL_SIZE
from culprit.screen.flips import Flips
from culprit.screen.keyboard import Keyboard, mute_dead_keys
from culprit.screen.owner.pin import PinPad, as_owner
from culprit.screen.touches import TouchGuard
from culprit.table.table import Table
from culprit.text.catalogue import catalogue

if TYPE_CHECKING:
    from culprit.sim.desktop_rig import DesktopRig

# Device threads wake the loop at once, but SDL's keys and touches must be looked for.
_LOOK_SECONDS = 0.012
_USB_LOOK_SECONDS = 0.004  # in a game, since the look is what stamps a USB buzzer
_DROWSY_LOOK_SECONDS = 0.05
_DROWSY_AFTER_SECONDS = 2.0  # with no event, and no game whose races the keys could decide
# Spare work starts only if it cannot hold up a press that is being ranked.
_SPARE_SECONDS = 0.02
PANEL_SHARE = PANEL_SIZE[0] / PANEL_SIZE[1]


class Window:
    def __init__(self, table: Table, desktop: "DesktopRig | None", notifier: Notifier) -> None:
        """With a desktop rig, the simulator's panel stands beside the table's screen."""
        self.table, self._desktop, self._notifier = table, desktop, notifier
        self._woken = table.woken
        screen, panel = self._surfaces()
        self.app = App(table, screen)
        self.app.hurried = True
        self._panel = None
        if desktop:
            from culprit.screen.simulator import Simulator

            self._panel = Simulator(self.app, desktop, panel)
        self._keyboard = Keyboard(self.app, table, self._press, self._release)
        self._usb = usb_buzzers.UsbBuzzers(self.app, table)
        self._guard = TouchGuard()
        self._flips = Flips(table.clock)
        self._clicked_buzzer: int | None = None
        self._due: float | None = 0.0
        self._warm_ups = warm_ups(self.app.view.language)
        self._last_event = table.clock()

    def run(self) -> None:
        self.app.begin()
        self.app.step()
        self._present()
        self._notifier.ready()
        while not self.app.quitting:
            self.turn()

    def turn(self) -> None:
        """Take what has happened, show it, and sleep until something more may have."""
        app, table = self.app, self.table
        events, now = pygame.event.get(), table.clock()
        if events and pygame.display.get_driver().lower() == "kmsdrm":
            mute_dead_keys(events)
        for event in events:
            self._take(event, now)
        if self._desktop:
            self._desktop.step()
        now = table.clock()
        if events:
            self._last_event = now
        key_due = self._keyboard.step(now)
        if events or key_due or self._woken.is_set() or app.stale or _passed(self._due, now):
            self._due = app.step()
        flip_due = self._present()
        self._usb.start_if_wanted()
        now = table.clock()
        watchdog_due = self._notifier.feed(now, table.devices.alive() and table.store.alive())
        look = now + self._look_seconds(now)
        desktop_due = self._desktop.next_due if self._desktop else None
        dues = (self._due, key_due, watchdog_due, desktop_due, flip_due, look)
        if flip_due or not self._spare_work(now):
            self._woken.wait(max(0.0, min(due for due in dues if due is not None) - now))

    def _look_seconds(self, now: float) -> float:
        if self._keyboard.listening:
            return _LOOK_SECONDS
        if self._usb.in_use and self.table.play and not self.table.play.paused:
            return _USB_LOOK_SECONDS
        left_alone = self.table.play is None and now - self._last_event > _DROWSY_AFTER_SECONDS
        return _DROWSY_LOOK_SECONDS if left_alone or self.app.screensaver.dimmed else _LOOK_SECONDS

    def _spare_work(self, now: float) -> bool:
        if self._woken.is_set() or _passed(self._due, now + _SPARE_SECONDS):
            return False
        if not self.app.painter.is_sharp:
            return self.app.prepare_one()
        if self.app.speaker.attend(now):
            self.app.voice.follow(self.app.view.language, self.app.view.voices)
            return True
        between_games = self.table.play is None or self.table.play.paused
        return (between_games and next(self._warm_ups, False)) or self.app.prepare_one()

    def _present(self) -> float | None:
        """Show what has been painted, or else return when to."""
        app, now = self.app, self.table.clock()
        if self._panel:
            left = self._panel.painter.surface.get_offset()[0]
            app.patches += [patch.move(left, 0) for patch in self._panel.paint()]
        if not app.patches:
            return None
        if (due := self._flips.due(app.patches, now)) > now:
            return due
        patches, app.patches = app.patches, []
        self._flips.flip(patches)
        self._note_layout()
        return None

    def _note_layout(self) -> None:
        scene = self.app.scene
        self._guard.shown((scene, scene.asks_for), self.app.canvas.controls, self.table.clock())

    def _surfaces(self) -> tuple[pygame.Surface, pygame.Surface]:
        display = pygame.display.get_surface()
        assert display is not None
        width, height = display.get_size()
        beside = min(round(height * PANEL_SHARE), width * 2 // 5) if self._desktop else 0
        return (
            display.subsurface(0, 0, width - beside, height),
            display.subsurface(width - beside, 0, beside, height),
        )

    def _take(self, event: pygame.Event, now: float) -> None:
        app = self.app
        match event.type:
            case pygame.KEYDOWN:
                self._keyboard.key_down(event)
            case pygame.TEXTINPUT:
                self._keyboard.text_input(event.text)
            case pygame.KEYUP:
                self._keyboard.key_up(event)
            # SDL makes a mouse of the first finger only, and a second must work too.
            case pygame.FINGERDOWN:
                width, height = app.painter.surface.get_abs_parent().get_size()
                self._touch(int(event.x * width), int(event.y * height), rest=False)
            case pygame.MOUSEBUTTONDOWN if not event.touch and event.button in (1, 3):
                self._touch(event.pos[0], event.pos[1], rest=event.button == 3)
            case pygame.MOUSEBUTTONUP | pygame.FINGERUP if self._clicked_buzzer:
                self._release(self._clicked_buzzer)
                self._clicked_buzzer = None
            case pygame.VIDEORESIZE | pygame.WINDOWSIZECHANGED:
                screen, panel = self._surfaces()
                app.resize(screen)
                if self._panel:
                    self._panel.resize(panel)
            # One that was not open has the number 0.
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:
                app.speaker.close()
            case kind if kind in usb_buzzers.EVENTS:
                self._usb.take(event, now)
            case pygame.WINDOWEXPOSED:
                pygame.display.flip()
            case pygame.QUIT if app.may_quit and not isinstance(app.scene, PinPad):
                app.screensaver.wake(app.scene)
                app.handle(partial(as_owner, app, app.quit))

    def _touch(self, x: int, y: int, rest: bool) -> None:
        app = self.app
        width = app.painter.surface.get_width()
        if x < width:
            app.handle(partial(self._touch_scene, *app.painter.view.locate(x, y)))
        elif self._panel:
            self._clicked_buzzer = self._panel.click(x - width, y, rest)

    def _touch_scene(self, x: float, y: float) -> None:
        self._note_layout()
        if self._guard.allows(x, y):
            self.app.focus.touch(x, y)

    def _press(self, seat: int) -> None:
        if self._desktop:
            self._desktop.press(seat)
        else:
            self.table.post(Press(self.table.clock(), seat))

    def _release(self, seat: int) -> None:
        if self._desktop:
            self._desktop.release(seat)
        else:
            self.table.post(Release(self.table.clock(), seat))


def warm_ups(language: str = "en") -> Iterator[bool]:
    """What the start leaves out, a piece at a time. Its first use would hold up a frame."""
    import pkgutil

    from culprit import games, screen
    from culprit.decks.built_in import house_deck

    catalogue(language).load_fluent()
    for package in (screen, games):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if module.name not in sys.modules:
                yield True
                import_module(module.name)
    yield from catalogue(language).parse_ahead()
    yield True
    house_deck().named(1)
    # None of it is ever garbage, so no frame need pay to search it.
    gc.freeze()


def _passed(due: float | None, now: float) -> bool:
    return due is not None and due <= now
