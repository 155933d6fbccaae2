"""What is cut, overlapping, faint or too small on a screen."""

import re
from itertools import combinations

import pygame
from pygame import Rect

from culprit.screen.drawing.canvas import Art, Line, Panel
from culprit.theme import DESK, NIGHT, WALL_STRIPE

NINE_MM = 46.7  # in units, on a panel 154 mm wide
BACKDROPS = {"night": NIGHT, "room": WALL_STRIPE, "desk": DESK}
# A path, a file's ending, a setting's or a deck's key, a wire, or another word for a sticker.
BUILDERS_WORDS = re.compile(
    r"(?<![\w:/])/\w|[^\W\d]/[^\W\d]|\.(toml|zip|sqlite3)\b"
    r"|\b(hardware|screen|sound|pets|cases|cafe|table|phones|owner|kit)\.[a-z]|[a-z]_[a-z]"
    r"|\((house|retail)\)|our-box|\b(MISO|MOSI|SCK|SDA|RST|GND|GPIO|BCM|SPI|TX|RX)\b"
    r"|\b(tags?|UIDs?|NFC|RFID)\b"
)


def builders_words(canvas):
    texts = (caption.text for caption in canvas.captions)
    return [f"for a builder: {text}" for text in texts if BUILDERS_WORDS.search(text)]


def luminance(colour):
    linear = [
        (v / 12.92 if (v := c / 255) <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4) for c in colour
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def flaws(canvas):
    screen, scale = Rect((0, 0), canvas.view.size), canvas.view.scale
    slack = -2 * round(scale)
    found = [f"cut: {caption.text}" for caption in canvas.captions if caption.cut]
    texts = [
        (caption.text, Rect(caption.pixels).inflate(slack, slack)) for caption in canvas.captions
    ]
    pictures = [
        (kind.name, Rect(at).inflate(slack, slack))
        for kind, at in canvas.shapes
        if isinstance(kind, Art)
    ]
    found += [f"off screen: {name}" for name, at in texts + pictures if not screen.contains(at)]
    for (one, here), (other, there) in [
        *combinations(texts, 2),
        *((t, p) for t in texts for p in pictures),
    ]:
        if here.colliderect(there):
            found.append(f"overlap: {one!r} and {other!r}")
    panels = []
    for kind, at in canvas.shapes[1:]:
        if isinstance(kind, Panel) and kind.fill:
            panels.append((Rect(at), kind.fill))
        elif isinstance(kind, Line):
            line = Rect(at).inflate(slack, slack)
            under = next(
                ((rect, fill) for rect, fill in panels[::-1] if rect.collidepoint(line.center)),
                None,
            )
            if under and not under[0].contains(line):
                found.append(f"spills: {kind.text}")
            if (
                contrast(kind.colour, under[1] if under else BACKDROPS[canvas.shapes[0][0].name])
                < 4.5
            ):
                found.append(f"faint: {kind.text}")
    for control in canvas.controls:
        if min(control.box.w, control.box.h) < NINE_MM:
            found.append(
                f"too small to touch: {control.name} {control.box.w:.0f}x{control.box.h:.0f}"
            )
    for one, other in combinations(canvas.controls, 2):
        if one.name == other.name or pygame.FRect(one.box.inset(0.5)).colliderect(other.box):
            found.append(f"controls clash: {one.name} and {other.name}")
    return found
