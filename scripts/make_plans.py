"""Writes the plans in hardware/plans: a round top with its cover, a box, and a chute.

    python -m scripts.make_plans --help

Lengths are millimetres from a piece's centre, with y towards its front or its foot.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import click

from culprit import theme
from scripts import make_hardware as pen

FOLDER = pen.FOLDER / "plans"
Size = tuple[float, float]

SLEEVE = (66, 91)
KERB = 16  # how far the spill guard reaches beyond the screen
REACH = 340  # from the pad to every buzzer
LEG, BOARD = 100, 9  # the height of a leg, and the thickness of the top and the base
SLACK = 60  # in a lead, for its plugs and a drip loop

WOOD_FILL, ACRYLIC_FILL, SKIRT_FILL = "#f4e6c8", "#e3f1f7", "#8d93b8"

RAMP = (76, 150)
AERIAL = 70  # down the ramp
PIVOT, ARM = (22, 35), 130  # the lower rod, and from there to the upper
SLOPES, SLOPE = (21, 24, 27, 30, 33, 36), 27
# Assumptions, none of them measured: a card on acrylic, how far it slides within the reader's
# range, and the speed with which it is thrown, in m/s.
FRICTION, RANGE, TOSS = (0.25, 0.45), 30, 0.3


@dataclass(frozen=True)
class Screen:
    body: Size
    picture: Size


TEN_INCH = Screen((240, 170), (218, 137))
TOUCH_DISPLAY_2 = Screen((190, 121), (156, 87))


@dataclass(frozen=True)
class Shape:
    """`layer` is "cut", or says where a part lies: "over" or "under". With no `h` it is round."""

    name: str
    layer: str
    x: float
    y: float
    w: float
    h: float = 0


@dataclass(frozen=True)
class Piece:
    name: str
    material: str
    w: float
    h: float = 0  # none for a disc
    shapes: tuple[Shape, ...] = ()
    count: int = 1
    fall: float = 0  # of the upper edge, from left to right


def corners(name: str, x: float, y: float, w: float, h: float, size: float) -> list[Shape]:
    return [
        Shape(name, "cut", x + a * w / 2, y + b * h / 2, size) for b in (-1, 1) for a in (-1, 1)
    ]


def pad(y: float) -> list[Shape]:
    """The drilling template's pad, centred on the aerial."""
    return [
        Shape("pad cover", "over", 0, y, 130, 80),
        Shape("pad window", "cut", 13, y, 74, 48),
        Shape("RC522", "under", 10, y, 60, 40),
        *corners("cover screw", 0, y, 116, 66, 3),
    ]


def screen_mount(screen: Screen, y: float) -> list[Shape]:
    """Two battens hold the screen from below, on bolts that also clamp the guard."""
    (w, h), (across, down) = screen.body, screen.picture
    return [
        Shape("spill guard", "over", 0, y, w + 2 * KERB, h + 2 * KERB),
        Shape("screen", "under", 0, y, w, h),
        Shape("screen window", "cut", 0, y, across + 4, down + 4),
        *corners("screen bolt", 0, y, w - 30, h + KERB, 4),
    ]


def fittings(screen: Screen, wood: str) -> list[Piece]:
    guard, _body, *holes = screen_mount(screen, 0)
    bolts = tuple(Shape("screen bolt", "cut", 0, hole.y, 4) for hole in holes[1::2])
    return [
        Piece("Spill guard", "acrylic, 5 mm", guard.w, guard.h, tuple(holes)),
        Piece("Pad cover", "acrylic, 2 mm", 130, 80, tuple(pad(0)[3:])),
        Piece("Batten", wood, 20, guard.h, bolts, 2),
    ]


def top(screen: Screen = TEN_INCH) -> list[Piece]:
    shapes = [*pad(0), *screen_mount(screen, -60 - KERB - screen.body[1] / 2)]
    shapes += [Shape("pile", "over", 0, 160, *SLEEVE), Shape("Pi", "under", 150, 20, 100, 70)]
    for seat in theme.COLOURS:
        turn = math.radians(60 * seat)
        x, y = REACH * math.cos(turn), REACH * math.sin(turn)
        shapes += [
            Shape(f"buzzer {seat}", "over", x, y, pen.BUTTON_BEZEL),
            Shape(f"hole {seat}", "cut", x, y, pen.BUTTON_HOLE),
        ]
    shapes += [Shape("leg", "under", x, y, 45, 45) for y in (-170, 170) for x in (-290, 290)]
    wood = f"plywood, {BOARD} mm"
    return [Piece("Top", wood, 2 * REACH + 120, 0, tuple(shapes)), *fittings(screen, wood)]


def cover(board: Piece) -> list[Piece]:
    """A tray under the legs, which keeps fingers off the wiring. The top overhangs it."""
    [pi] = named(board, "Pi")
    holes = [
        Shape("hand hole", "cut", pi.x, pi.y, pi.w + 80, pi.h + 70),
        *(Shape("leg screw", "cut", it.x, it.y, 4) for it in named(board, "leg")),
        *(replace(it, layer="over") for it in named(board, "leg")),
        *(Shape("drain", "cut", it.x, it.y, 10) for it in named(board, "hole")),
    ]
    base = Piece("Base", board.material, board.w - 20, 0, tuple(holes))
    long, high = math.ceil(math.pi * base.w / 4) + 12, LEG + BOARD - 2
    vents = tuple(Shape("vent", "cut", x, -10, 6, 40) for x in range(-240, 241, 40))
    power = Shape("power leads", "cut", 0, high / 2 - BOARD - 14, 40, 20)
    skirt = Piece("Skirt", "polypropylene, 1 mm", long, high, vents, 3)
    return [base, skirt, replace(skirt, name="Back skirt", shapes=(*vents, power), count=1)]


def named(piece: Piece, name: str) -> list[Shape]:
    return [shape for shape in piece.shapes if shape.name.startswith(name)]


def box(screen: Screen = TOUCH_DISPLAY_2, thickness: float = 6) -> list[Piece]:
    """The walls stand on the floor, and the lid overhangs them, so that a spill drips clear."""
    wood, high = f"plywood, {thickness:g} mm", 70
    w, d = screen.body[0] + 2 * KERB + 2 * thickness + 10, screen.body[1] + 2 * KERB + 130
    lid = (*screen_mount(screen, -d / 2 + 15 + KERB + screen.body[1] / 2), *pad(d / 2 - 55))
    sockets = tuple(Shape("buzzer socket", "cut", x, 0, 6.5) for x in (-70, 0, 70))
    vents = tuple(Shape("vent", "cut", x, -5, 6, 30) for x in range(-60, 41, 20))
    power = Shape("power lead", "cut", 80, 12, 18, 12)
    return [
        Piece("Lid", wood, w + 12, d + 12, lid),
        *fittings(screen, wood),
        Piece("Floor", wood, w, d),
        Piece("Side", wood, d, high, sockets, 2),
        Piece("Back", wood, w - 2 * thickness, high, (*vents, power)),
        Piece("Front", wood, w - 2 * thickness, high, vents),
    ]


def rod(slope: float, arm: float = ARM) -> Size:
    """A point up the ramp from the lower rod, on a side of the chute."""
    turn = math.radians(slope)
    return PIVOT[0] - arm * math.cos(turn), PIVOT[1] - arm * math.sin(turn)


def chute() -> list[Piece]:
    wood, (wide, long), inside = "plywood, 3 mm", RAMP, RAMP[0] + 1
    holes = [Shape(f"{slope}°", "cut", *rod(slope), 3.2) for slope in SLOPES]
    side = Piece("Side", wood, 270, 140, (Shape("lower rod", "cut", *PIVOT, 3.2), *holes), 2, 70)
    under_ramp = (
        Shape("RC522", "under", 0, AERIAL + 10 - long / 2, 40, 60),
        Shape("cleat", "under", 0, long / 2 - 16.5, wide, 10),
    )
    return [
        side,
        Piece("Ramp", "acrylic, 2 mm", wide, long, under_ramp),
        Piece("Floor", wood, inside, side.w, (Shape("reader's leads", "cut", 0, -85, 30, 14),)),
        Piece("Tray end", wood, inside, 50),
        Piece("Cleat", wood, wide, 10),
    ]


def pass_seconds(slope: float, friction: float, toss: float = 0.0) -> float:
    """How long a card that starts at the ramp's top is in range. For ever, if it sticks."""
    turn = math.radians(slope)
    gain = 9.81 * (math.sin(turn) - friction * math.cos(turn))
    if gain <= 0:
        return math.inf
    run_up = AERIAL - RANGE / 2 - SLEEVE[1] / 2
    enters, leaves = (math.sqrt(toss**2 + 2e-3 * gain * way) for way in (run_up, run_up + RANGE))
    return (leaves - enters) / gain


def leads(piece: Piece) -> dict[str, int]:
    """Run square from the Pi, with slack, and rounded up to 50 mm."""
    [pi] = named(piece, "Pi")
    return {
        end.name: math.ceil((abs(end.x - pi.x) + abs(end.y - pi.y) + SLACK) / 50) * 50
        for end in piece.shapes
        if end.name.startswith("buzzer") or end.name in ("RC522", "screen")
    }


def size_of(thing: Shape | Piece) -> str:
    return f"{thing.w:g} × {thing.h:g}" if thing.h else f"Ø {thing.w:g}"


def draw(shape: Shape, **style: object) -> str:
    x, y = round(shape.x, 2), round(shape.y, 2)
    if not shape.h:
        return pen.circle(x, y, shape.w, **style)
    return pen.box(round(x - shape.w / 2, 2), round(y - shape.h / 2, 2), shape.w, shape.h, **style)


def outline(piece: Piece, **style: object) -> str:
    if not piece.h:
        return pen.circle(0, 0, piece.w, **style)
    x, y = piece.w / 2, piece.h / 2
    return pen.path(f"M{-x} {-y}L{x} {piece.fall - y}V{y}H{-x}Z", **style)


def cut_lines(piece: Piece) -> Iterator[str]:
    yield from (draw(shape) for shape in piece.shapes if shape.layer == "cut")
    yield outline(piece)  # last, or the piece would drop before its holes are cut


def dimensioned(piece: Piece, font: float) -> Iterator[str]:
    x, y = piece.w / 2, (piece.h or piece.w) / 2
    yield outline(piece, fill=WOOD_FILL if "plywood" in piece.material else ACRYLIC_FILL)
    styles = {"over": {"stroke": "#2468c8"}, "cut": {"fill": "white"}}
    for layer in ("over", "cut", "under"):
        style = styles.get(layer, {"stroke_dasharray": "3 2"})
        yield from (draw(it, **style) for it in piece.shapes if it.layer == layer)
    for it in piece.shapes:
        if it.name.startswith("buzzer ") and it.layer == "over":
            yield pen.text(round(it.x), round(it.y - 37), it.name, "middle")
            if it.x == -REACH:
                yield pen.path(f"M{-REACH} 35v30m0 -8H0m0 8v-20")
                yield pen.text(-REACH / 2, 72, f"{REACH} to every buzzer", "middle")
        elif it.name in ("pile", "Pi", "leg", "RC522", "screen window", "hand hole"):
            words = f"{it.name}, {size_of(it)}" if it.w > 150 else it.name
            yield pen.text(it.x, it.y + font / 3 - 12 * (it.name == "leg"), words, "middle")
        elif it.name.endswith("°"):
            yield pen.text(round(it.x - 14), round(it.y + 2), it.name, "end")
    gap = font
    yield pen.path(f"M{-x} {y + gap / 2}v{gap}m0 {-gap / 2}H{x}m0 {-gap / 2}v{gap}")
    yield pen.text(0, y + 2.2 * gap, f"{piece.w:g}" if piece.h else size_of(piece), "middle")
    if piece.h:
        yield pen.path(f"M{x + gap / 2} {-y}h{gap}m{-gap / 2} 0V{y}m{-gap / 2} 0h{gap}")
        yield pen.text(x + 1.4 * gap, gap / 3, f"{piece.h:g}")
    count = f" × {piece.count}" * (piece.count > 1)
    yield pen.text(-x, -y - 1.8 * gap, piece.name + count, font_weight="bold")
    yield pen.text(-x, -y - 0.6 * gap, piece.material)
    if piece.fall:
        yield from card_on_ramp()


def card_on_ramp() -> Iterator[str]:
    def along(start: float, end: float, lift: float, **style: object) -> str:
        (x0, y0), (x1, y1) = (rod(SLOPE, RAMP[1] - 10 - way) for way in (start, end))
        return pen.path(f"M{x0:.1f} {y0 - lift:.1f}L{x1:.1f} {y1 - lift:.1f}", **style)

    yield along(0, RAMP[1], 3, stroke="#2468c8", stroke_width=2)
    yield along(AERIAL - 20, AERIAL + 40, 0.5, stroke="#1e7f45", stroke_width=2)
    yield along(0, SLEEVE[1], 6, stroke="#cf3339", stroke_width=1.2)
    yield pen.box(38, 58, SLEEVE[1], 9, stroke="#cf3339")
    for x, y, words in ((-45, -18, "card"), (-45, 25, "RC522"), (83, 53, "tray")):
        yield pen.text(x, y, words, "middle")


def laid_out(pieces: list[Piece], width: float, gap: float) -> Iterator[tuple[Piece, float, float]]:
    """In rows, each piece with its centre."""
    x = y = bottom = gap / 2
    for piece in pieces:
        high = piece.h or piece.w
        if x + piece.w > width and x > gap:
            x, y = gap / 2, bottom + gap
        yield piece, x + piece.w / 2, y + high / 2
        x, bottom = x + piece.w + gap, max(bottom, y + high)


def sheet(pieces: list[Piece], font: float = 0) -> str:
    """At true scale. With no `font` it has only the lines to cut, once for each copy."""
    if not font:
        pieces = [replace(piece, count=1) for piece in pieces for _ in range(piece.count)]
    gap = 7 * font or 6
    placed = list(laid_out(pieces, max(pieces[0].w + gap, 85 * font or 600), gap))
    width = math.ceil(max(x + it.w / 2 for it, x, _ in placed) + gap * 0.8)
    height = math.ceil(max(y + (it.h or it.w) / 2 for it, _, y in placed) + gap / 2)
    lines = []
    for piece, x, y in placed:
        lines.append(f'<g transform="translate({x:g} {y:g})">')
        lines += [*(dimensioned(piece, font) if font else cut_lines(piece)), "</g>"]
    if font:
        return pen.picture((width, height), "mm", font, font / 16, lines)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" fill="none" stroke="red" stroke-width="0.1">'
    )
    return "\n".join([opening, *lines, "</svg>", ""])


def callout(x: float, y: float, to_x: float, to_y: float, words: str) -> Iterator[str]:
    """A line from a part to its name, which stands above or below the line's end."""
    yield pen.path(f"M{x:.0f} {y:.0f}L{to_x:.0f} {to_y:.0f}", stroke_width=0.8)
    yield pen.circle(round(x), round(y), 4, fill=pen.INK)
    yield pen.text(round(to_x), round(to_y + (-6 if to_y < y else 18)), words, "middle")


def from_a_seat(board: Piece, base: Piece) -> Iterator[str]:
    """Seen from 30° above, which halves every depth."""

    def flat(shape: Shape, height: float, fill: str) -> str:
        outline = draw(shape, fill=fill, stroke_width=2)
        return f'<g transform="translate(0 {-height * 0.87:.1f}) scale(1 0.5)">{outline}</g>'

    def drum(shape: Shape, low: float, high: float, fill: str) -> Iterator[str]:
        r, y = shape.w / 2, shape.y / 2
        side = f"M{shape.x - r:.1f} {y - high * 0.87:.1f}V{y - low * 0.87:.1f}"
        yield pen.path(f"{side}a{r} {r / 2} 0 0 0 {2 * r} 0V{y - high * 0.87:.1f}", fill=fill)
        yield flat(shape, high, fill)

    yield from drum(Shape("", "", 0, 0, base.w), -LEG - 2 * BOARD, -BOARD, SKIRT_FILL)
    for degrees in range(15, 170, 6):
        x, y = (base.w / 2 * it(math.radians(degrees)) for it in (math.cos, math.sin))
        yield pen.path(f"M{x:.0f} {y / 2 + 30:.0f}v35", stroke_width=3)
    yield from drum(Shape("", "", 0, 0, board.w), -BOARD, 0, WOOD_FILL)
    for name, height, fill in (
        ("spill guard", 0, ACRYLIC_FILL),
        ("spill guard", 5, ACRYLIC_FILL),
        ("screen window", 5, pen.colour(theme.NIGHT)),
        ("pad cover", 2, ACRYLIC_FILL),
        ("RC522", 2, pen.TINTS["Reader"]),
        ("pile", 0, "white"),
        ("pile", 4, pen.colour(theme.WALL)),
    ):
        yield flat(named(board, name)[0], height, fill)
    for button, colour in zip(named(board, "buzzer"), theme.COLOURS.values(), strict=True):
        yield from drum(button, 0, 8, pen.INK)
        yield from drum(replace(button, w=button.w - 10), 8, 20, pen.colour(colour.fill))
        words = f"{button.name.split()[1]}, {colour.name.lower()}"
        yield pen.text(
            round(button.x), round(button.y / 2 - 38 - 12 * (button.y < -1)), words, "middle"
        )
    yield from callout(0, named(board, "screen")[0].y / 2 - 46, 0, -215, "screen and spill guard")
    yield from callout(-50, 0, -175, 10, "the pad")
    yield from callout(25, 80, 150, 55, "the pile")
    yield from callout(-270, 225, -340, 280, "the cover")


def cut_through(board: Piece, base: Piece) -> Iterator[str]:
    """From left to right through the pad. The button's and the Pi's depths are only typical."""

    def slab(shape: Shape, top: float, high: float, fill: str) -> str:
        return pen.box(round(shape.x - shape.w / 2), top, shape.w, high, fill=fill)

    [pi], [hand], floor = named(board, "Pi"), named(base, "hand hole"), BOARD + LEG
    yield from (slab(it, BOARD, LEG, WOOD_FILL) for it in named(board, "leg")[:2])
    yield slab(Shape("", "", 0, 0, board.w), 0, BOARD, WOOD_FILL)
    yield slab(Shape("", "", 0, 0, base.w), floor, BOARD, WOOD_FILL)
    yield slab(hand, floor, BOARD, "white")
    yield slab(named(board, "pad window")[0], 0, BOARD, "white")
    yield slab(named(board, "pad cover")[0], -3, 3, ACRYLIC_FILL)
    yield slab(named(board, "RC522")[0], 0, 4, pen.colour(theme.RIGHT))
    yield slab(pi, BOARD, 32, pen.TINTS["Reader"])
    for side, seat in ((-1, 3), (1, 6)):
        [button], [hole] = named(board, f"buzzer {seat}"), named(board, f"hole {seat}")
        yield slab(button, -20, 20, pen.colour(theme.COLOURS[seat].fill))
        yield slab(hole, 0, 60, pen.MUTED)
        yield slab(Shape("", "", side * (base.w / 2 + 1), 0, 2), BOARD + 2, floor - 2, SKIRT_FILL)
        yield slab(Shape("", "", side * 250, 0, 24), floor + BOARD, 10, pen.INK)
    yield from callout(-50, -2, -110, -35, "pad cover")
    yield from callout(10, 3, -20, 45, "RC522, taped under it")
    yield from callout(pi.x, 25, pi.x, -35, "Pi, with its SD card and stick")
    yield from callout(hand.x, floor + 4, hand.x - 30, floor + 40, "hand hole")
    yield from callout(-100, floor + 4, -100, floor + 40, "base")
    yield from callout(-290, 80, -290, floor + 40, "leg")
    yield from callout(-base.w / 2, 80, -base.w / 2, floor + 40, "skirt")
    yield from callout(250, floor + 15, 290, floor + 40, "rubber foot")


def finished(board: Piece, base: Piece) -> str:
    lines = [
        *('<g transform="translate(440 250)">', *from_a_seat(board, base), "</g>"),
        pen.text(20, 590, "Cut through the middle", font_weight="bold"),
        *('<g transform="translate(440 650)">', *cut_through(board, base), "</g>"),
    ]
    return pen.picture((880, 835), "mm", 17, 1.2, lines)


def dimensions(plans: dict[str, list[Piece]]) -> Iterator[str]:
    yield "# Dimensions\n\nMade by `python -m scripts.make_plans`. In millimetres. A place is a"
    yield "shape's centre, from its piece's centre: x to the right, and y down the drawing."
    for name, pieces in plans.items():
        yield f"\n## The {name}\n\n| Piece | Shape | Cut, or lies | Size | At x, y |"
        yield "|---|---|---|---|---|"
        for piece in pieces:
            fall = f", falling to {piece.h - piece.fall:g} at the right" * bool(piece.fall)
            size = size_of(piece) + fall
            yield f"| **{piece.name}** × {piece.count} | {piece.material} | | {size} | |"
            for it in {shape.name: shape for shape in piece.shapes}.values():
                alike = (shape for shape in piece.shapes if shape.name == it.name)
                places = "; ".join(f"{round(s.x, 1) + 0:g}, {round(s.y, 1) + 0:g}" for s in alike)
                yield f"| | {it.name} | {it.layer} | {size_of(it)} | {places} |"
    yield "\n## Leads of the top\n\n| From the Pi to | Length |\n|---|--:|"
    yield from (f"| {end} | {length} |" for end, length in leads(plans["top"][0]).items())
    yield "\n## Time in range on the chute\n\nCalculated from assumed friction and range.\n"
    yield "| Slope | Slick card, thrown | Slick card, let go | Dull card, let go |"
    yield "|---|--:|--:|--:|"
    for slope in SLOPES:
        cases = ((FRICTION[0], TOSS), (FRICTION[0], 0), (FRICTION[1], 0))
        times = (pass_seconds(slope, *case) for case in cases)
        cells = " | ".join("sticks" if math.isinf(it) else f"{it * 1e3:.0f} ms" for it in times)
        yield f"| {slope}° | {cells} |"


def distance(one: Shape, other: Shape) -> float:
    """Between their edges. It is not positive if they touch."""
    dx = abs(one.x - other.x) - sum(it.w / 2 for it in (one, other) if it.h)
    dy = abs(one.y - other.y) - (one.h + other.h) / 2
    return math.hypot(max(dx, 0), max(dy, 0)) - sum(it.w / 2 for it in (one, other) if not it.h)


def margin(shape: Shape, piece: Piece) -> float:
    """From a shape to its piece's nearest edge."""
    x, y = abs(shape.x) + shape.w / 2, abs(shape.y) + (shape.h or shape.w) / 2
    if not piece.h:
        return piece.w / 2 - (
            math.hypot(x, y) if shape.h else math.hypot(shape.x, shape.y) + shape.w / 2
        )
    edge = piece.fall * (shape.x / piece.w + 0.5) - piece.h / 2
    return min(piece.w / 2 - x, piece.h / 2 - y, shape.y - (shape.h or shape.w) / 2 - edge)


def misfits(piece: Piece) -> Iterator[str]:
    for n, shape in enumerate(piece.shapes):
        if margin(shape, piece) < (3 if shape.layer == "cut" else 0):
            yield f"{piece.name}: the {shape.name} is too near the edge"
        for other in piece.shapes[:n]:
            if other.layer == shape.layer and distance(shape, other) < 3:
                yield f"{piece.name}: the {shape.name} is too near the {other.name}"


def files(screen: Screen | None = None, thickness: float = 6) -> dict[str, str]:
    """Raises ValueError if the parts do not fit."""
    board, *fitted = top(screen or TEN_INCH)
    plans = {
        "top": [board, *fitted],
        "cover": cover(board),
        "box": box(screen or TOUCH_DISPLAY_2, thickness),
        "chute": chute(),
    }
    if faults := [it for pieces in plans.values() for piece in pieces for it in misfits(piece)]:
        raise ValueError(faults[0])
    made = {"dimensions.md": "\n".join([*dimensions(plans), ""])}
    made["finished.svg"] = finished(board, plans["cover"][0])
    for (name, pieces), font in zip(plans.items(), (11, 11, 9, 5), strict=True):
        made[f"{name}.svg"] = sheet(pieces, font)
        for material in dict.fromkeys(piece.material for piece in pieces):
            stock = material.replace(", ", "-").replace(" ", "")
            made[f"cut/{name}-{stock}.svg"] = sheet(
                [it for it in pieces if it.material == material]
            )
    return made


@click.command()
@click.option(
    "--screen",
    type=click.IntRange(60, 600),
    nargs=4,
    metavar="W H W H",
    help="Your screen's body, then its picture, in mm.",
)
@click.option(
    "--thickness", type=click.FloatRange(3, 12), default=6, help="Of the box's plywood, in mm."
)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=FOLDER)
def main(screen: tuple[int, ...] | None, thickness: float, out: Path) -> None:
    """Write the drawings, the files to cut and the table of dimensions."""
    if screen and (screen[2] + 4 >= screen[0] or screen[3] + 4 >= screen[1]):
        raise click.UsageError("--screen: the body must be at least 5 mm larger than the picture.")
    try:
        made = files(screen and Screen(screen[:2], screen[2:]), thickness)
    except ValueError as error:
        raise click.UsageError(f"The parts do not fit. {error}.") from None
    (out / "cut").mkdir(parents=True, exist_ok=True)
    for name, content in made.items():
        (out / name).write_text(content, encoding="utf-8")


if __name__ == "__main__":
    main()
