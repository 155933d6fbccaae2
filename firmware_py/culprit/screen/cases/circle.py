"""The circle of suspects, each with their statement, joined by a string."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import partial

from culprit import theme
from culprit.games.cases.logic.case import Marks
from culprit.games.cases.play.state import Dealing
from culprit.games.cases.view import CasesView
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import TARGET, Box
from culprit.screen.drawing.mug_shots import mug_shot
from culprit.screen.drawing.widgets import statement_back
from culprit.text.message import Text, say

_BAND = 104
_TALL_BAND = 176
Touch = Callable[[int], object]


@dataclass(frozen=True)
class Look:
    """How the circle is shown, and what touching it does."""

    known: Marks = Marks()
    supposed: Marks = Marks()
    flipped: float = 1.0  # from 0, face down, to 1, face up
    spotlight: tuple[int, ...] = ()  # statements
    jailed: bool = False  # the guilty are behind bars
    lit_suspect: int | None = None
    turned: Container[int] | None = None  # the only cards that are face up
    both_ways: bool = False  # each statement also faces the far side
    on_suspect: Touch | None = None
    on_statement: Touch | None = None
    whole_cell: bool = False  # a touch on the statement goes to its suspect


def lay_out(c: Canvas, body: Box, count: int) -> tuple[list[Box], Box]:
    """A cell for each suspect, clockwise, and the band for the clock and the buttons."""
    first = (count + 1) // 2
    if c.wide:
        band = body.middle(body.w - 44, _BAND)
        height = (body.h - _BAND) / 2 - 5
        widest = (body.w - 20 * (first - 1)) / first if first < 4 else (body.w - 21) / 4
        widest, gap = min(widest, 360), 7 if first == 4 else 20
        above = body.top(height)[0].columns(first, gap, widest)
        below = body.bottom(height)[0].columns(count - first, 20, widest)
        string = body.inset(7, height / 2)
        cells = above + below[::-1]
    else:
        band, ring = body.bottom(_TALL_BAND)
        left, right = ring.columns(2)
        height = min(250, (ring.h - 8 * (first - 1)) / first)
        down = right.rows(count - first, 20, height)
        up = left.rows(first, 8 if first == 4 else 14, height)
        string = Box(left.centre[0], up[0].y + 24, left.w + 8, up[-1].y + up[-1].h - up[0].y - 48)
        cells = [up[0], *down, *up[:0:-1]]
    c.panel(string, None, theme.STRING, 30, 4)
    return cells, band


def draw_circle(c: Canvas, cells: Sequence[Box], case: CasesView, look: Look) -> None:
    for suspect, cell in enumerate(cells, 1):
        if look.both_ways and cell.w < 300:
            mug, card = cell.top(TARGET - 4, 2)
        elif cell.w > 1.55 * cell.h and cell.w >= 240:
            mug, card = cell.left(138 if cell.w >= 340 else 100, 3)
        else:
            mug, card = cell.top(max(TARGET + 2, min(76, cell.h * 0.36), cell.h - 124), 3)
        _suspect(c, mug, case, suspect, look)
        _statement(c, card, case, suspect, look)
        if look.on_statement:
            c.control(Control(f"statement {suspect}", card, partial(look.on_statement, suspect)))
        if look.on_suspect:
            place = cell if look.whole_cell else mug
            c.control(Control(f"suspect {suspect}", place, partial(look.on_suspect, suspect)))


def _suspect(c: Canvas, box: Box, case: CasesView, suspect: int, look: Look) -> None:
    fill, stamp = theme.MANILA, ""
    known, supposed = look.known, look.supposed
    # Where the two clash, the page is about what was supposed.
    if suspect in supposed.guilty - known.guilty:
        fill, stamp = theme.WRONG_TINT, "question"
    elif suspect in supposed.cleared - known.cleared:
        fill, stamp = theme.RIGHT_TINT, "question"
    elif suspect in known.guilty:
        fill, stamp = theme.WRONG_TINT, "magnifier"
    elif suspect in known.cleared:
        fill, stamp = theme.RIGHT_TINT, "tick"
    fill = theme.GOLD if suspect == look.lit_suspect else fill
    mood = "nervous" if suspect in known.lying | supposed.lying else ""
    if suspect in known.guilty | supposed.guilty:
        mood = "jailed" if look.jailed else "startled"
    elif suspect in known.cleared and not mood:
        mood = "relieved"
    c.cached(mug_shot, box, case.suspects[suspect - 1], fill, stamp, mood)
    if stamp == "magnifier":
        c.panel(box.inset(-2), None, theme.STRING, 12, 5)


def _statement(c: Canvas, box: Box, case: CasesView, suspect: int, look: Look) -> None:
    card = case.cards[suspect - 1]
    if not card.laid and case.dealing is not Dealing.BOX:
        _empty_place(c, box, card.wanted, suspect == case.next_suspect)
        return
    if look.turned is not None and suspect not in look.turned:
        _face_down(c, box, card.number, suspect, look)
        return
    turning = box.middle(max(24, box.w * abs(2 * look.flipped - 1)), box.h)
    if look.flipped <= 0.5:
        if look.flipped:
            c.panel(turning, theme.BLOTTER, radius=10)
        else:
            statement_back(c, box, card.number)
        return
    fill, ink, label = _mark(suspect, look)
    c.panel(turning, fill, radius=10, thickness=2)
    if look.flipped < 1:
        return
    room = box.inset(9, 3)
    # A very long statement needs all the room, so its mark is only the colour and a small sign.
    if label and len(c.word(card.wording)) < 120 and not look.both_ways:
        strip, room = room.bottom(20, 0)
        sign, strip = strip.middle(len(c.word(label)) * 10 + 36, 20).left(20, 2)
        c.art("mask" if ink == theme.WRONG else "tick", sign)
        c.text(label, strip, 17, ink, "title", least=12)
    elif label:
        corner, room = room.right(14, 0)
        c.art("cross" if ink == theme.WRONG else "tick", corner.moved(3, 0))
    if card.pictures:
        row, room = room.bottom(min(40, room.h * 0.34), 0)
        picture_row(c, row, card.pictures)
    if card.text and look.both_ways:
        far, room = room.inset(-3, 0).rows(2, 3)
        c.panel(Box(room.x + 8, room.y - 2, room.w - 16, 1), theme.CHART_LINE, None, 0)
        with c.upside_down(far):
            c.text(card.wording, far, 22, least=8)
        c.text(card.wording, room, 22, least=8)
    elif card.text:
        c.text(card.wording, room, 22 if box.w < 220 else 26, least=8)
    elif card.laid:
        c.text(
            say("circle-unread", number=card.number or 0), room, 20, theme.FADED, "text", least=10
        )
    else:
        c.art("speech", room.middle(56, 56))
    if suspect in look.spotlight:
        c.panel(box.inset(-3), None, theme.GOLD, 13, 6)


def _face_down(c: Canvas, box: Box, number: int | None, suspect: int, look: Look) -> None:
    """A suspect may be proved a liar before they have spoken."""
    statement_back(c, box, number)
    fill, ink, label = _mark(suspect, look)
    if label:
        sign = box.inset(10).right(40)[0].middle(40, 40)
        c.panel(sign, fill, radius=10, thickness=2)
        c.art("mask" if ink == theme.WRONG else "tick", sign.inset(4))
    if suspect in look.spotlight:
        c.panel(box.inset(-3), None, theme.GOLD, 13, 6)


def picture_row(c: Canvas, box: Box, pictures: Sequence[str | int]) -> None:
    for cell, picture in zip(box.columns(len(pictures), 2, box.h), pictures, strict=True):
        if isinstance(picture, int):
            c.text(str(picture), cell, cell.h * 0.55, face="title", least=9)
        else:
            c.art(picture, cell)


def _mark(suspect: int, look: Look) -> tuple[theme.Rgb, theme.Rgb, Text]:
    known, supposed = look.known, look.supposed
    if suspect in supposed.truthful - known.truthful:
        return theme.PAPER, theme.RIGHT, say("circle-maybe-true")
    if suspect in supposed.lying - known.lying:
        return theme.PAPER, theme.WRONG, say("circle-maybe-lie")
    if suspect in known.truthful:
        return theme.RIGHT_TINT, theme.RIGHT, say("circle-true")
    if suspect in known.lying:
        return theme.WRONG_TINT, theme.WRONG, say("circle-lie")
    return theme.PAPER, theme.INK, ""


def _empty_place(c: Canvas, box: Box, wanted: int | None, next_up: bool) -> None:
    c.panel(box, theme.PAPER if next_up else theme.DESK_GRAIN, theme.MANILA, 10, 2)
    if wanted:
        ink = theme.INK if next_up else theme.MANILA
        c.title(say("menu-card", number=wanted), box.inset(8), 34, ink)
    elif next_up:
        c.art("card-tap", box.inset(8).middle(90, 90))
