"""Opening the display, which SDL would otherwise fake without a word."""

import os
from collections.abc import Sequence

import pygame

from culprit.settings.model import Screen

_FAKES = ("offscreen", "dummy", "evdev")
_MOST_PIXELS = (1920, 1080)  # or the same, upright: every picture is painted in software

Size = tuple[int, int]


class NoDisplay(Exception):
    pass


def full_screen(display: Size, modes: Sequence[Size]) -> tuple[Size, int]:
    """The size and the flags to ask for. `modes` are those that the display may be put in."""
    shrink = min(_MOST_PIXELS[0] / max(display), _MOST_PIXELS[1] / min(display))
    if shrink >= 1:
        return (0, 0), pygame.FULLSCREEN
    size = round(display[0] * shrink), round(display[1] * shrink)
    # In a smaller mode the TV enlarges the picture. Failing that, the graphics chip must.
    return size, pygame.FULLSCREEN | (0 if size in modes else pygame.SCALED)


def open_display(screen: Screen, kiosk: bool, beside: float = 0.0) -> pygame.Surface:
    """`beside` widens a window by that share of its height, for the simulator."""
    # SDL would turn SIGTERM into a QUIT event, which a PIN may refuse.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    if kiosk:
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver().lower()  # SDL spells it KMSDRM
        if driver in _FAKES and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no screen was found")
        if driver == "x11":
            # Through OpenGL, SDL presents the whole window for each small patch.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if driver == "kmsdrm":
            # Otherwise SDL flips in the middle of a refresh.
            os.environ.setdefault("SDL_RENDER_VSYNC", str(int(screen.vsync)))
        pygame.display.set_caption("Culprit")
        if kiosk or screen.fullscreen:
            pygame.mouse.set_visible(not kiosk)
            modes = pygame.display.list_modes() if driver == "kmsdrm" else []
            return pygame.display.set_mode(
                *full_screen(pygame.display.get_desktop_sizes()[0], modes)
            )
        width, height = screen.size
        width += round(height * beside)
        across, down = pygame.display.get_desktop_sizes()[0]
        shrink = 1.0 if driver in _FAKES else min(1.0, across / width, down / height)
        size = (round(width * shrink), round(height * shrink))
        return pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error as error:
        pygame.display.quit()
        raise NoDisplay(str(error)) from None
