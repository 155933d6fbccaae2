"""USB quiz buzzers, arcade encoders and gamepads: whatever SDL takes for a joystick.

SDL 2 drops the kernel's stamps, so a press is stamped when the window looks. Presses that are
found in one look share a stamp, and the debouncer draws them by lot.
"""

import logging
import os
from functools import partial
from itertools import count

import pygame

from culprit.devices.debounce import CONTACT
from culprit.devices.events import Edge
from culprit.screen.app import App
from culprit.table.table import Table

log = logging.getLogger(__name__)

EVENTS = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)


class UsbBuzzers:
    """A button's name is its device's GUID, which of its kind that device is, and its number."""

    def __init__(self, app: App, table: Table) -> None:
        self._app, self._table = app, table
        self._devices: dict[int, tuple[str, pygame.joystick.JoystickType]] = {}  # by instance
        self._down: dict[tuple[int, int], int] = {}  # instance and button, to seat
        self._last_edge: dict[int, float] = {}

    @property
    def in_use(self) -> bool:
        return bool(self._devices) and any(self._app.view.hardware.usb_buzzers)

    def start_if_wanted(self) -> None:
        """Not before: looking for joysticks slows the start, and every look after it."""
        wanted = self._app.scene.wants_usb or any(self._app.view.hardware.usb_buzzers)
        wanted |= self._app.view.first_start
        if wanted and not pygame.joystick.get_init():
            os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
            pygame.joystick.init()  # which announces those that are plugged in already

    def take(self, event: pygame.Event, now: float) -> None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED if event.instance_id in self._devices:
                self._devices.pop(event.instance_id)[1].quit()
                for key in [key for key in self._down if key[0] == event.instance_id]:
                    self._edge(self._down.pop(key), False, now)
            case pygame.JOYBUTTONDOWN if event.instance_id in self._devices:
                self._press(event.instance_id, event.button, now)
            case pygame.JOYBUTTONUP if (event.instance_id, event.button) in self._down:
                self._edge(self._down.pop((event.instance_id, event.button)), False, now)

    def _open(self, index: int) -> None:
        try:
            device = pygame.joystick.Joystick(index)
        except pygame.error as error:  # it has gone again
            log.info("A joystick cannot be opened: %s", error)
            return
        # The lowest free place, so that one that comes back is the one that left.
        taken = {name for name, _device in self._devices.values()}
        names = (f"{device.get_guid()}/{place}" for place in count())
        name = next(name for name in names if name not in taken)
        self._devices.setdefault(device.get_instance_id(), (name, device))

    def _press(self, instance: int, button: int, now: float) -> None:
        name, scene = f"{self._devices[instance][0]}/{button}", self._app.scene
        seats = self._app.view.hardware.usb_buzzers
        if scene.wants_usb:
            self._app.handle(partial(scene.on_usb_button, name))
        # Before it has a seat, it works the menus.
        if name in seats or scene.wants_usb or self._app.view.first_start:
            self._down[instance, button] = seat = seats.index(name) + 1 if name in seats else 1
            self._edge(seat, True, now)

    def _edge(self, seat: int, down: bool, now: float) -> None:
        # A press and its release may be found in one look, and must not pass for noise.
        at = max(now, self._last_edge.get(seat, 0.0) + 2 * CONTACT)
        self._last_edge[seat] = at
        self._table.post(Edge(at, seat, down))
