"""A PDF to draw on. Lengths are millimetres from a page's top left corner; type is in points."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex
from fpdf.svg import SVGObject

from culprit.folders import asset
from culprit.printing import PAPERS
from culprit.printing.lettering import POINT, Lettering, tidy
from culprit.text.catalogue import catalogue
from culprit.text.fonts import face_for
from culprit.text.message import Text
from culprit.theme import GOLD, INK, Rgb

Offset = tuple[float, float]  # how far the backs are moved to the right, and down
Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CAPITAL = 0.7  # the height of a capital letter, in ems
_LEADING = 1.22
_SMALLEST = 6.0  # a label that would need smaller type than this is cut short


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def row(self, top: float, height: float) -> "Box":
        return Box(self.x, self.y + top, self.width, height)

    def column(self, left: float, width: float) -> "Box":
        return Box(self.x + left, self.y, width, self.height)

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        width = (self.width + gap) / columns - gap
        height = (self.height + gap) / rows - gap
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


@cache
def _picture(name: str) -> SVGObject:
    return SVGObject.from_file(asset("art", f"{name}.svg"))


class Paper:
    def __init__(
        self,
        size: str,
        spare_font: Path | None = None,
        language: str = "en",
        offset: Offset = (0, 0),
    ) -> None:
        self.offset = offset
        self.word = catalogue(language).word
        self.sheet = Box(0, 0, *PAPERS[size])
        self.pdf = FPDF(unit="mm", format=PAPERS[size])
        self.pdf.set_lang(language)
        self.pdf.set_auto_page_break(False)
        self.pdf.viewer_preferences = ViewerPreferences(
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE, print_scaling="None"
        )
        self.lettering = Lettering(self.pdf, spare_font)
        # What A4 and Letter have in common, so that one layout serves both.
        self.frame = self.centred(186, 255)

    def centred(self, width: float, height: float) -> Box:
        return self.sheet.inset((self.sheet.width - width) / 2, (self.sheet.height - height) / 2)

    def behind(self, box: Box, offset: Offset | None = None) -> Box:
        """The same piece of paper, once the printer has turned the sheet over its long edge."""
        right, down = offset or self.offset
        return Box(self.sheet.width - box.right + right, box.y + down, box.width, box.height)

    def _style(self, fill: Rgb | None, edge: Rgb | None, weight: float) -> str:
        if fill:
            self.pdf.set_fill_color(fill)
        if edge:
            self.pdf.set_draw_color(edge)
            self.pdf.set_line_width(weight)
        return "D" * bool(edge) + "F" * bool(fill)

    def panel(
        self,
        box: Box,
        fill: Rgb | None,
        edge: Rgb | None = None,
        radius: float = 0,
        weight: float = 0.5,
    ) -> None:
        style = self._style(fill, edge, weight)
        self.pdf.rect(box.x, box.y, box.width, box.height, style, bool(radius), radius)

    def disc(
        self,
        centre: tuple[float, float],
        diameter: float,
        fill: Rgb | None,
        edge: Rgb | None = None,
        weight: float = 0.5,
    ) -> None:
        self.pdf.circle(*centre, diameter / 2, self._style(fill, edge, weight))

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: Rgb = INK, weight: float = 0.2
    ) -> None:
        self._style(None, colour, weight)
        self.pdf.line(x1, y1, x2, y2)

    @contextmanager
    def dashed(self) -> Iterator[None]:
        self.pdf.set_dash_pattern(1.2, 1.0)
        yield
        self.pdf.set_dash_pattern()

    def art(self, name: str, centre: tuple[float, float], size: float) -> None:
        x, y = centre
        # FPDF.image would parse the file anew for each of the kit's thousand pictures.
        *_, drawing = _picture(name).transform_to_rect_viewport(1, size, size)
        assert drawing.transform is not None
        drawing.transform = drawing.transform.translate(x - size / 2, y - size / 2)
        self.pdf.draw_path(drawing, copy=False)

    def label(
        self,
        box: Box,
        text: Text,
        size: float,
        face: str = "text",
        colour: Rgb = INK,
        align: Align = "centre",
    ) -> None:
        """One line in the middle of the box's height, in smaller type if it would not fit."""
        text = tidy(self.word(text))
        face = face_for(text, face)
        size = min(size, max(_SMALLEST, box.width / (self.lettering.width(text, face, 1) or 1)))
        while len(text) > 1 and self.lettering.width(text, face, size) > box.width + 0.01:
            text = text[:-2] + "…"
        self._write(box, text, size, face, colour, align)

    def paragraph(
        self,
        box: Box,
        text: Text,
        size: float,
        face: str = "text",
        colour: Rgb = INK,
        align: Align = "left",
        from_top: bool = False,
    ) -> None:
        """The whole text, in the largest type up to `size` at which it fits the box."""
        text = tidy(self.word(text))
        face = face_for(text, face)
        widest = (
            max((self.lettering.width(word, face, 1) for word in text.split(" ")), default=0) or 1
        )
        # A long word gets smaller type rather than a break, unless that would halve the size.
        if size / 2 < (unbroken := 0.99 * box.width / widest) < size:
            size = unbroken
        while True:
            lines = self.lettering.wrap(text, face, size, box.width)
            step = size * POINT * _LEADING
            if len(lines) * step <= box.height:
                break
            size *= 0.96
        if align != "left":
            lines = self.lettering.balance(text, face, size, box.width)
        top = 0 if from_top else (box.height - len(lines) * step) / 2
        for index, line in enumerate(lines):
            self._write(box.row(top + index * step, step), line, size, face, colour, align)

    def step(self, row: Box, number: int, text: Text, size: float) -> None:
        """One of some numbered instructions."""
        disc = row.column(0, min(9, row.height - 2))
        self.disc(disc.centre, disc.width, GOLD, INK)
        self.label(disc, str(number), 1.55 * disc.width, "title")
        self.paragraph(row.column(disc.width + 4, row.width - disc.width - 4), text, size)

    def _write(
        self, box: Box, text: str, size: float, face: str, colour: Rgb, align: Align
    ) -> None:
        x = box.x + (box.width - self.lettering.width(text, face, size)) * _SHARE[align]
        baseline = box.centre[1] + size * POINT * _CAPITAL / 2
        self.pdf.set_text_color(colour)
        for font, letters, ems in self.lettering.runs(text, face):
            self.pdf.set_font(font, size=size)
            self.pdf.text(x, baseline, letters)
            x += ems * size * POINT


Page = Callable[[Paper], None]
