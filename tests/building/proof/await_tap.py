"""Opens the screen as the table does, and ends well once touch_screen.py's tap has come."""

import sys

import pygame

from culprit.screen.display import open_display
from culprit.settings.model import Screen

if __name__ == "__main__":
    open_display(Screen(), kiosk=True)
    while (event := pygame.event.wait(30_000)).type != pygame.NOEVENT:
        if event.type == pygame.FINGERDOWN:
            sys.exit((event.x, event.y) != (0.25, 0.75))
    sys.exit("no tap came")
