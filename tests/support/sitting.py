"""Someone at the window, on SDL's dummy display and a virtual clock."""

from dataclasses import replace
from random import Random

import pygame

from culprit.assembly import Home, build_table
from culprit.process.notify import Notifier
from culprit.screen import display
from culprit.screen.window import PANEL_SHARE, Window
from culprit.settings.model import Screen
from culprit.sim import stickers
from culprit.sim.desktop_rig import DesktopRig
from culprit.text.catalogue import english
from tests.support.player import settings_with


class Sitting:
    def __init__(self, simulated=True, **settings):
        made = settings_with({key.replace("_", ".", 1): value for key, value in settings.items()})
        display.open_display(Screen(size=(800, 480)), False, PANEL_SHARE * simulated)
        pygame.event.clear()
        self.now = 100.0
        desktop = DesktopRig(lambda: self.now)
        self.table = build_table(
            lambda: self.now,
            desktop.open_devices,
            replace(Home(), settings=made),
            Random(0),
            stickers=stickers.card_under,
        )
        self.window = Window(self.table, desktop if simulated else None, Notifier())
        self.window._woken.wait = lambda seconds: None
        self.app = self.window.app
        self.app.begin()
        self.wait(0.4)

    @property
    def scene(self):
        return type(self.app.scene).__name__

    def wait(self, seconds):
        for _ in range(round(seconds / 0.005)):
            self.now += 0.005
            self.window.turn()

    def send(self, kind, seconds=0.1, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.wait(seconds)

    def key(self, key, char="", scancode=0, seconds=0.1):
        self.send(pygame.KEYDOWN, seconds, key=key, unicode=char, scancode=scancode, mod=0)
        self.send(pygame.KEYUP, seconds, key=key, scancode=scancode)

    def digit(self, seat):
        self.key(pygame.K_0 + seat, str(seat), pygame.KSCAN_1 + seat - 1)

    def spot(self, name, controls=None, painter=None):
        control = next(
            it
            for it in controls or self.app.canvas.controls
            if name in (it.name, english(it.label))
        )
        painter = painter or self.app.painter
        x, y = pygame.Rect(painter.view.turn(painter.view.snap(control.box))).center
        return x + painter.surface.get_offset()[0], y

    def click(self, spot):
        self.send(pygame.MOUSEBUTTONDOWN, pos=spot, button=1, touch=False)
        self.send(pygame.MOUSEBUTTONUP, 0.3, pos=spot, button=1, touch=False)
