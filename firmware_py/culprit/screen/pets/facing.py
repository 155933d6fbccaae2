"""On a screen that lies flat, what must be read in a hurry faces all four sides."""

from collections.abc import Callable

from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box

_ACROSS, _ALONG = 38, 46  # the side strips are the shorter, so they need room for two lines


def on_every_side(c: Canvas, box: Box, draw: Callable[[Box], object]) -> Box:
    """Draws a strip along each edge, to be read from that edge. Returns the room in the middle."""
    left, box = box.left(_ALONG, 4)
    right, box = box.right(_ALONG, 4)
    far, box = box.top(_ACROSS, 4)
    near, box = box.bottom(_ACROSS, 4)
    for strip, degrees in ((near, 0), (left, 90), (far, 180), (right, 270)):
        with c.turned(strip, degrees) as upright:
            draw(upright)
    return box
