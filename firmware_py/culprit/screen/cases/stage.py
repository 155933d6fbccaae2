"""The suspects at full size: how each looks and sounds, and scenes that play out in beats."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from culprit import theme
from culprit.games.cases.labels import portrait_of
from culprit.games.cases.logic.suspects import Suspect
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.scene import Ui
from culprit.speech.lines import seconds_to_say
from culprit.text.message import Text, say

_HOP_SECONDS = 0.9


class Beat(NamedTuple):
    what: str
    suspect: int | None = None  # who has the floor
    words: Text = ""
    by_suspect: bool = False  # or else the narrator says them
    sound: str = ""
    seconds: float = 0.0  # or else as long as the words take


class Beats:
    """Each beat is sounded as it begins, and gives way to the next by itself."""

    def __init__(self, ui: Ui, beats: Sequence[Beat]) -> None:
        self._ui, self.all = ui, beats
        self.index, self._began, self._sounded = 0, ui.now, False
        self._occasion = object()

    @property
    def now(self) -> Beat | None:
        return self.all[self.index] if self.index < len(self.all) else None

    @property
    def age(self) -> float:
        return self._ui.now - self._began

    def go_to(self, index: int) -> None:
        self.index, self._began, self._sounded = index, self._ui.now, False
        self._occasion = object()

    def stop(self) -> None:
        self.go_to(len(self.all))

    def tick(self) -> float | None:
        """Returns when to be called again."""
        if self.now and self._sounded and self._ui.now >= self._ends(self.now):
            self.go_to(self.index + 1)
        if (beat := self.now) is None:
            return None
        if not self._sounded:
            self._sounded, self._began = True, self._ui.now
            if beat.sound:
                self._ui.speaker.play(beat.sound)
        return self._ends(beat)

    def watch(self, c: Canvas) -> None:
        """Have this beat's words said, and ask for a frame when the next begins."""
        if beat := self.now:
            suspect = beat.suspect if beat.by_suspect else None
            c.spoken(beat.words, suspect=suspect, occasion=self._occasion, urgent=True)
            c.again_in(self._ends(beat) - c.now)

    def _ends(self, beat: Beat) -> float:
        return self._began + (beat.seconds or seconds_to_say(self._ui.word(beat.words)))


def hop(c: Canvas, age: float) -> float:
    """How high, from 0 to 1, a suspect who began to speak that long ago is."""
    return abs(math.sin(3 * math.pi * c.progress(age, _HOP_SECONDS)))


def figure(
    c: Canvas, box: Box, suspect: Suspect, mood: str = "", lift: float = 0.0, facts: bool = False
) -> Box:
    """A suspect on a card, over their name. Returns where the portrait stands."""
    c.panel(box, theme.MANILA, radius=14)
    room = box.inset(6, 5)
    if facts:
        line, room = room.bottom(28, 0)
        diet, height = line.middle(130, 28).right(28, 4)
        c.art(suspect.diet, diet)
        c.text(say("mug-height", cm=suspect.height_cm), height, 22, face="title", least=11)
    name, room = room.bottom(min(40, max(20, room.h * 0.18)), 0)
    c.text(suspect.label, name, 32, face="title", least=9)
    side = min(room.w, room.h * 0.95)
    place = room.bottom(side)[0].middle(side, side).moved(0, -lift * room.h * 0.05)
    c.art(portrait_of(suspect), place)
    if mood:
        c.art(f"mood-{mood}", place)
    return place


def line_up(c: Canvas, box: Box, suspects: Sequence[Suspect], moods: Sequence[str]) -> list[Box]:
    """Faces in a row, without names."""
    side = min(box.h, box.w / len(suspects) - 6)
    cells = box.middle(box.w, side).columns(len(suspects), 6, side)
    for cell, suspect, mood in zip(cells, suspects, moods, strict=True):
        c.panel(cell, theme.MANILA, radius=10, thickness=2)
        c.art(portrait_of(suspect), cell.inset(4))
        if mood:
            c.art(f"mood-{mood}", cell.inset(4))
    return cells


def bubble(c: Canvas, box: Box, fill: theme.Rgb = theme.PAPER) -> Box:
    """A speech bubble, with a trail to the left or, on a tall screen, upwards."""
    trail, box = box.left(30, 2) if c.wide else box.top(30, 2)
    small, large = trail.left(12, 0) if c.wide else trail.top(12, 0)
    c.panel(small.middle(12, 12), fill, radius=6, thickness=2)
    c.panel(large.middle(18, 18), fill, radius=9, thickness=2)
    c.panel(box, fill, radius=34)
    return box.inset(20, 14)
