"""What a scene draws on. It only lists shapes and controls; the painter makes the pixels."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import NamedTuple

from culprit.screen.drawing.geometry import Box, Pixels, Viewport
from culprit.screen.drawing.lettering import fit
from culprit.text.catalogue import catalogue
from culprit.text.message import Message, Text
from culprit.theme import INK, Rgb

FRAME_SECONDS = 1 / 30
_FINGERTIP = 16  # in units
QR_CODE = "qr:"  # before the text, as a picture's name
Action = Callable[[], object]


class Backdrop(NamedTuple):
    name: str


class Panel(NamedTuple):
    fill: Rgb | None
    edge: Rgb | None
    radius: int
    thickness: int


class Art(NamedTuple):
    name: str
    size: int
    turn: int


class Line(NamedTuple):
    text: str
    face: str
    size: int
    colour: Rgb
    turn: int


class Veil(NamedTuple):
    darkness: int


Shape = tuple[Backdrop | Panel | Art | Line | Veil, Pixels]


class Control(NamedTuple):
    name: str
    box: Box
    action: Action
    key: str = ""  # a letter that chooses it
    focus_last: bool = False
    buzzer: int | None = None  # it stands in for that seat's buzzer, so the focus skips it
    label: Text = ""


class Caption(NamedTuple):
    """A text as laid out, for the narrator and for the test that walks every scene."""

    text: str
    pixels: Pixels
    size: float
    colour: Rgb
    cut: bool
    source: Text = ""


class Mark(NamedTuple):
    """A text that the scene wants said."""

    text: Text
    suspect: int | None = None
    after: float = 0.0
    occasion: Hashable = None
    once: bool = False
    urgent: bool = False
    is_call: bool = False
    lesson: Hashable = None  # which instruction it is, and for whom


class _Frame(NamedTuple):
    view: Viewport
    pivot: Pixels | None = None  # the box that faces another side of the table
    degrees: int = 0  # clockwise, about its middle

    @property
    def turn(self) -> int:
        return (self.view.rotate + self.degrees) % 360

    def place(self, pixels: Pixels) -> Pixels:
        if self.pivot:
            (x, y, w, h), (left, top, across, down) = pixels, self.pivot
            # Twice the middle, which keeps to whole pixels.
            mx, my = 2 * left + across, 2 * top + down
            if self.degrees % 180:
                x, y, w, h = (mx + my) // 2 - y - h, (my - mx) // 2 + x, h, w
            pixels = (mx - x - w, my - y - h, w, h) if self.degrees >= 180 else (x, y, w, h)
        return self.view.turn(pixels)


class Canvas:
    def __init__(
        self, view: Viewport, now: float, less_motion: bool = False, language: str = "en"
    ) -> None:
        self.view, self.now, self.less_motion = view, now, less_motion
        self.language, self.word = language, catalogue(language).word
        self.box = view.box
        self.wide = view.box.w >= view.box.h
        self.shapes: list[Shape] = []
        self.controls: list[Control] = []
        self.captions: list[Caption] = []
        self.marks: list[Mark] = []
        self.again: float | None = None  # when the picture next changes by itself
        self._frame = _Frame(view)

    def backdrop(self, name: str) -> None:
        self.shapes.append((Backdrop(name), (0, 0, *self.view.size)))

    def veil(self, darkness: int) -> None:
        self.shapes.append((Veil(darkness), (0, 0, *self.view.size)))

    def panel(
        self,
        box: Box,
        fill: Rgb | None,
        edge: Rgb | None = INK,
        radius: float = 14,
        thickness: float = 3,
    ) -> None:
        self.shapes += _panel(self._frame, box, fill, edge, radius, thickness)

    def art(self, name: str, box: Box) -> None:
        """A picture, as large as fits, in the middle of the box."""
        self.shapes += _art(self._frame, name, box)

    def qr_code(self, text: str, box: Box) -> None:
        if text:
            self.art(QR_CODE + text, box)

    def text(
        self,
        text: Text,
        box: Box,
        size: float = 22,
        colour: Rgb = INK,
        face: str = "bold",
        align: float = 0.5,
        least: float = 13,
    ) -> None:
        """Wrapped, and shrunk as far as `least` to fit. `align` is 0 for left and 1 for right."""
        if words := self.word(text):
            lines, caption = _text(self._frame, words, box, size, colour, face, align, least)
            self.shapes += lines
            self.captions.append(Caption(*caption[:-1], text))

    def title(
        self, text: Text, box: Box, size: float = 30, colour: Rgb = INK, align: float = 0.5
    ) -> None:
        self.text(text, box, size, colour, "title", align)

    def cached(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """A part that depends on its arguments alone and has no controls is laid out only once."""
        part = _laid_out(self._frame, self.language, draw, arguments)
        self.shapes += part.shapes
        self.captions += part.captions
        self.marks += part.marks

    # These three mark a text to be said, and give it back to be drawn. See screen/narrator.py.

    def spoken(
        self,
        text: Text,
        *,
        suspect: int | None = None,
        after: float = 0.0,
        occasion: Hashable = None,
        once: bool = False,
        urgent: bool = False,
    ) -> Text:
        """Said when it appears, in its turn, or only `after` so many seconds of hesitation.

        The same words are said anew for a new `occasion`. With `once`, they are said once a game
        for each occasion, whichever scene shows them. What is `urgent` cuts in.
        """
        return self._mark(Mark(text, suspect, after, occasion, once, urgent))

    def instruction(self, text: Text, seat: int | None = None) -> Text:
        """What to do now. Once that seat has followed it twice, it waits for a hesitation."""
        return self._mark(
            Mark(text, lesson=(text.key if isinstance(text, Message) else text, seat))
        )

    def call(self, text: Text, occasion: Hashable = None) -> Text:
        """A race's call. It sounds with this frame, and nothing talks over it."""
        return self._mark(Mark(text, occasion=occasion, is_call=True))

    def _mark(self, mark: Mark) -> Text:
        if mark.text:
            self.marks.append(mark)
        return mark.text

    def shows(self, text: Text) -> bool:
        words = self.word(text)
        return bool(words) and any(words in caption.text for caption in self.captions)

    def caption_at(self, x: float, y: float) -> Caption | None:
        """The nearest text within a fingertip of that point."""
        px, py, _, _ = self.view.turn(self.view.snap(Box(x, y, 0, 0)))

        def distance(caption: Caption) -> float:
            left, top, w, h = caption.pixels
            return max(left - px, px - left - w, top - py, py - top - h) / self.view.scale

        nearest = min(self.captions, key=distance, default=None)
        return nearest if nearest and distance(nearest) <= _FINGERTIP else None

    def control(self, control: Control) -> None:
        self.controls.append(control)

    @property
    def stops(self) -> list[Control]:
        """The controls that the focus visits, in order."""
        return sorted((c for c in self.controls if c.buzzer is None), key=lambda c: c.focus_last)

    def upside_down(self, box: Box) -> AbstractContextManager[Box]:
        """What is drawn in the box reads from the far side of a screen that lies flat."""
        return self.turned(box, 180)

    @contextmanager
    def turned(self, box: Box, degrees: int) -> Iterator[Box]:
        """Gives a box to draw in upright, which then lands on `box`, turned clockwise."""
        (x, y), (w, h) = box.centre, ((box.h, box.w) if degrees % 180 else (box.w, box.h))
        self._frame = _Frame(self.view, self.view.snap(box), degrees)
        try:
            yield Box(x - w / 2, y - h / 2, w, h) if degrees % 180 else box
        finally:
            self._frame = _Frame(self.view)

    def again_in(self, seconds: float) -> None:
        when = self.now + max(seconds, 0.001)
        self.again = when if self.again is None else min(self.again, when)

    def progress(self, age: float, seconds: float) -> float:
        """How far, from 0 to 1, a motion has come that began `age` seconds ago."""
        if age >= seconds or self.less_motion:
            return 1.0
        self.again_in(max(FRAME_SECONDS, -age))
        return max(0.0, age / seconds)

    def beat(self, age: float, seconds: float) -> int:
        """Counts steps of that length, and asks for a frame at the next."""
        self.again_in(seconds - age % seconds + 1e-4)
        return int(age // seconds)


# Most of a frame is where it was in the last one, so each part's shapes are remembered.


@lru_cache(maxsize=512)
def _panel(
    frame: _Frame, box: Box, fill: Rgb | None, edge: Rgb | None, radius: float, thickness: float
) -> tuple[Shape, ...]:
    pixels, scale = frame.view.snap(box), frame.view.scale
    if (side := min(pixels[2:])) <= 0:
        return ()
    line = min(side // 2, max(1, round(thickness * scale))) if edge else 0
    corner = max(line, min(side // 2, round(radius * scale)))
    return ((Panel(fill, edge, corner, line), frame.place(pixels)),)


@lru_cache(maxsize=512)
def _art(frame: _Frame, name: str, box: Box) -> tuple[Shape, ...]:
    scale, (x, y) = frame.view.scale, box.centre
    # From the size alone, so that a picture in motion stays one sprite.
    if (size := int(min(box.w, box.h) * scale + 0.01)) <= 0:
        return ()
    pixels = (round(x * scale - size / 2), round(y * scale - size / 2), size, size)
    return ((Art(name, size, frame.turn), frame.place(pixels)),)


@lru_cache(maxsize=512)
def _text(
    frame: _Frame,
    text: str,
    box: Box,
    size: float,
    colour: Rgb,
    face: str,
    align: float,
    least: float,
) -> tuple[list[Shape], Caption]:
    scale = frame.view.scale
    x, y = round(box.x * scale), round(box.y * scale)
    w, h = int(box.w * scale + 0.01), int(box.h * scale + 0.01)
    sizes = (max(4, round(units * scale)) for units in (size, min(size, least)))
    block = fit(text, face, max(1, w), h, *sizes)
    top = y + (h - block.height) // 2

    def place(wide: int, down: int, high: int) -> Pixels:
        return frame.place((x + int((w - wide) * align), top + down, wide, high))

    lines: list[Shape] = [
        (
            Line(line, block.face, block.size, colour, frame.turn),
            place(wide, index * block.step, block.line_height),
        )
        for index, (line, wide) in enumerate(block.lines)
        if wide
    ]
    whole = place(max(wide for _, wide in block.lines), 0, block.height)
    return lines, Caption(text, whole, block.size / scale, colour, block.cut)


@lru_cache(maxsize=256)
def _laid_out(
    frame: _Frame, language: str, draw: Callable[..., None], arguments: tuple[Hashable, ...]
) -> Canvas:
    part = Canvas(frame.view, 0.0, language=language)
    part._frame = frame
    draw(part, *arguments)
    return part
