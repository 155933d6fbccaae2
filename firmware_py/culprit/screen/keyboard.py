"""Keys: the buzzers 1 to 6, the focus, typing, and a USB reader that types its UIDs."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import zip_longest

import pygame

from culprit.devices.events import Press, Release
from culprit.devices.keyboard import KeyboardReader, KeyEvent, Typed
from culprit.screen.app import App
from culprit.screen.menus.dialogs import ERASE
from culprit.table.table import Table

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_FUNCTION_KEYS = (pygame.K_F1, pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F5, pygame.K_F6)
# By position, so that they also serve on a keyboard whose top row types other signs.
_TOP_ROW = range(pygame.KSCAN_1, pygame.KSCAN_1 + 6)
_SEAT_DIGITS = "123456"
# A reader sends the keys of a US keyboard, whatever the layout makes of them.
_US_KEYS = {
    **dict(enumerate("abcdef", pygame.KSCAN_A)),
    **dict(enumerate("1234567890", pygame.KSCAN_1)),
    **dict(enumerate("1234567890", pygame.KSCAN_KP_1)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_SLASH: "?",
}


def mute_dead_keys(events: list[pygame.Event]) -> None:
    """For a key that types nothing yet, such as an accent, pygame gives an American key's sign.

    With no desktop, the text of a key that does type comes right behind it.
    """
    for event, following in zip_longest(events, events[1:]):
        types = following is not None and following.type == pygame.TEXTINPUT
        if event.type == pygame.KEYDOWN and event.unicode.isprintable() and not types:
            event.unicode = ""


class Keyboard:
    def __init__(
        self, app: App, table: Table, press: Callable[[int], None], release: Callable[[int], None]
    ) -> None:
        self._app, self._table, self._press, self._release = app, table, press, release
        self._down: dict[int, int] = {}  # scan code to seat
        self._struck = ""  # what the last key typed
        self._card_keys = KeyboardReader()

    @property
    def _reader(self) -> KeyboardReader | None:
        return self._card_keys if self._app.view.hardware.reader == "keyboard" else None

    @property
    def listening(self) -> bool:
        """Whether a reader may be in the middle of a card."""
        return self._reader is not None and self._reader.listening

    def key_down(self, event: pygame.Event) -> None:
        app, focus, key = self._app, self._app.focus, event.key
        self._struck = event.unicode
        char = "\n" if key in (pygame.K_RETURN, pygame.K_KP_ENTER) else event.unicode
        typing = app.scene.takes_typing or self._reader
        if key in _FUNCTION_KEYS:
            self._buzz(event.scancode, _FUNCTION_KEYS.index(key) + 1)
        elif event.scancode in _TOP_ROW and not typing:
            self._buzz(event.scancode, _TOP_ROW.index(event.scancode) + 1)
        elif key in _ARROWS:
            app.handle(partial(focus.steer, *_ARROWS[key]))
        elif key == pygame.K_TAB and not self.listening:
            app.handle(partial(focus.advance, -1 if event.mod & pygame.KMOD_SHIFT else 1))
        elif key == pygame.K_ESCAPE:
            app.handle(lambda: app.scene.back())
        elif key == pygame.K_BACKSPACE:
            app.handle(partial(focus.type, ERASE))
        elif self._reader:
            us = _US_KEYS.get(event.scancode, "")
            self._take(self._reader.feed(char, self._table.clock(), us))
        elif len(char) == 1:
            self._type(char)

    def text_input(self, text: str) -> None:
        """An input method or a screen keyboard gives letters with no key."""
        struck, self._struck = self._struck, ""
        if text != struck and not text.isascii() and self._app.scene.takes_typing:
            for char in text:
                self._type(char)

    def key_up(self, event: pygame.Event) -> None:
        if seat := self._down.pop(event.scancode, None):
            self._release(seat)

    def step(self, now: float) -> float | None:
        if self._reader is None:
            return None
        self._take(self._reader.settle(now))
        return self._reader.deadline

    def _buzz(self, scancode: int, seat: int) -> None:
        if scancode not in self._down:
            self._down[scancode] = seat
            self._press(seat)

    def _take(self, events: Iterable[KeyEvent]) -> None:
        for event in events:
            post = self._table.post
            if not isinstance(event, Typed):
                post(event)
            elif self._is_buzz(event.us):
                # It was held back in case it was a reader's, and races from when it was struck.
                post(Press(event.at, int(event.us)))
                post(Release(event.at, int(event.us)))
            elif event.char == "\t":
                self._app.handle(self._app.focus.advance)
            elif len(event.char) == 1:
                self._type(event.char)

    def _is_buzz(self, char: str) -> bool:
        return char in _SEAT_DIGITS and not self._app.scene.takes_typing

    def _type(self, char: str) -> None:
        if self._is_buzz(char):
            self._press(int(char))
            self._release(int(char))
        else:
            self._app.handle(partial(self._app.focus.type, char))
