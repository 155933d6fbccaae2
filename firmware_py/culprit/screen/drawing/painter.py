"""Paints a canvas's shapes, and only where they differ from the last frame's."""

from pygame import Rect, Surface

from culprit.screen.drawing.backdrops import backdrop
from culprit.screen.drawing.canvas import Art, Backdrop, Line, Panel, Shape, Veil
from culprit.screen.drawing.filling import fill
from culprit.screen.drawing.geometry import Viewport
from culprit.screen.drawing.sprites import Sprites

_NOTHING = Rect(0, 0, 0, 0)
_MOST_PATCHES = 16
_WORTH_AVOIDING = 150_000  # pixels
_MOST_CHANGES = 200  # past this, merging them costs more than it saves


class Painter:
    def __init__(self, surface: Surface, view: Viewport) -> None:
        self.surface, self.view = surface, view
        self.sprites = Sprites()
        self._painted: set[Shape] = set()
        self._rough: set[Shape] = set()  # painted as a likeness, or not yet at all

    def forget(self) -> None:
        """The next frame is painted whole."""
        self._painted = set()

    def paint(self, shapes: list[Shape], hurried: bool = False) -> list[Rect]:
        """Returns the parts of the surface that have changed.

        A `hurried` frame draws no picture that is not made yet, and leaves it to `prepare_one`.
        """
        wanted, sprites = set(shapes), self.sprites
        sprites.on_show = shapes
        changed = wanted ^ self._painted
        doubtful = (changed | self._rough) & wanted if hurried else ()
        rough = {it for it in doubtful if isinstance(it[0], Art) and it[0] not in sprites}
        changed |= self._rough - rough
        patches, self._rough = _merged([Rect(pixels) for _, pixels in changed]), rough
        sprites.expect(
            kind for kind, _ in sorted(rough, key=lambda it: it[1][2]) if isinstance(kind, Art)
        )
        self._painted = set()  # until the frame is finished
        places = [pixels for _, pixels in shapes] if patches else []
        try:
            for patch in patches:
                self._paint_patch(patch, [shapes[it] for it in patch.collidelistall(places)])
        finally:
            self.surface.set_clip(None)
        self._painted = wanted
        return patches

    @property
    def is_sharp(self) -> bool:
        return not self._rough

    def expect(self, shapes: list[Shape]) -> None:
        kinds = (kind for kind, _ in shapes)
        self.sprites.expect(
            it
            for it in kinds
            if isinstance(it, Art | Line) or (isinstance(it, Panel) and it.radius)
        )

    def prepare_one(self) -> list[Rect] | None:
        """Make one sprite, and paint it if it is on show. None if there was none to make."""
        if not self.sprites.prepare_one():
            return None
        return self.paint(self.sprites.on_show, hurried=True) if self._rough else []

    def _paint_patch(self, patch: Rect, shapes: list[Shape]) -> None:
        """The largest panel hides what is under it, so that is painted only around it."""
        cover, top = max(
            ((_opaque_part(it, patch), at) for at, it in enumerate(shapes)),
            key=lambda it: (it[0].w * it[0].h, it[1]),
            default=(patch, 0),
        )
        if cover == patch or cover.w * cover.h > _WORTH_AVOIDING:
            under, shapes = shapes[:top], shapes[top:]
            places = [pixels for _, pixels in under]
            for part in _around(cover, patch):
                self._paint_patch(part, [under[it] for it in part.collidelistall(places)])
        self.surface.set_clip(patch)
        for shape in shapes:
            self._paint(shape)

    def _paint(self, shape: Shape) -> None:
        kind, (x, y, w, h) = shape
        if isinstance(kind, Panel):
            self._panel(kind, x, y, w, h)
        elif isinstance(kind, Backdrop):
            backdrop(kind.name, self.view).paint(self.surface)
        elif isinstance(kind, Veil):
            veil = Surface(self.surface.get_clip().size, depth=32)
            veil.set_alpha(kind.darkness)
            self.surface.blit(veil, self.surface.get_clip())
        elif isinstance(kind, Art) and shape in self._rough:
            if likeness := self.sprites.rough(kind):
                self.surface.blit(likeness, (x, y))
        else:
            self.surface.blit(self.sprites[kind], (x, y))

    def _panel(self, panel: Panel, x: int, y: int, w: int, h: int) -> None:
        """Plain fills and four small corners cost far less than one large soft-edged sprite."""
        surface, (inside, edge, r, t) = self.surface, panel
        clip = surface.get_clip()
        across, down = w - 2 * r, h - 2 * r
        parts = [
            (inside, (x + t, y + r, w - 2 * t, down)),
            (inside, (x + r, y + t, across, r - t)),
            (inside, (x + r, y + h - r, across, r - t)),
            (edge, (x + r, y, across, t)),
            (edge, (x + r, y + h - t, across, t)),
            (edge, (x, y + r, t, down)),
            (edge, (x + w - t, y + r, t, down)),
        ]
        for colour, part in parts:
            if colour and (seen := clip.clip(part)):
                fill(surface, colour, seen)
        if r:
            disc = self.sprites[panel]
            for dx, dy in ((0, 0), (r, 0), (0, r), (r, r)):
                corner = (x + (dx and w - r), y + (dy and h - r))
                surface.blit(disc, corner, (dx, dy, r, r))


def _opaque_part(shape: Shape, patch: Rect) -> Rect:
    """A part of the patch in which nothing under this shape shows."""
    kind, pixels = shape
    if not (isinstance(kind, Panel) and kind.fill):
        return _NOTHING
    whole, corners = Rect(pixels), -2 * kind.radius
    tall, wide = patch.clip(whole.inflate(corners, 0)), patch.clip(whole.inflate(0, corners))
    return tall if tall.w * tall.h > wide.w * wide.h else wide


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    parts = (
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    )
    return [it for it in parts if it]


def _merged(rects: list[Rect]) -> list[Rect]:
    if len(rects) > _MOST_CHANGES:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches[1:])]
