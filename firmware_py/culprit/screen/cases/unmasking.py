"""The end of a case: the liars lose their masks one by one, and then comes the arrest."""

from collections.abc import Iterator
from dataclasses import replace

from culprit import theme
from culprit.api.view import Moment
from culprit.games.cases.view import CasesView
from culprit.games.plugin import Event
from culprit.screen.cases.base import CaseScene, heading
from culprit.screen.cases.stage import Beat, Beats, bubble, figure, hop, line_up
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import bounce, button_row, main_button
from culprit.screen.scene import Ui
from culprit.text.message import listed, say

_MOST_WHO_SPEAK = 2  # with more liars, hearing each again drags
_MOTION_SECONDS = 0.6
_STAR_SECONDS = 0.45


def shown(case: CasesView) -> object:
    """What `Ui.seen` holds once this verdict has been played out."""
    return ("unmasked", case.started)


def _beats(case: CasesView) -> Iterator[Beat]:
    assert case.result
    liars = sorted(case.truth.lying)
    for liar in liars:
        if len(liars) <= _MOST_WHO_SPEAK:
            yield Beat("says", liar, case.cards[liar - 1].wording, True)
        yield Beat("lie", liar, say("narrator-lie"), sound="miss", seconds=1.9)
    yield Beat("wait", sound="drumroll", seconds=1.6)
    if case.result.solved:
        yield Beat("arrest", words=say("narrator-arrest"), sound="right", seconds=4.5)
    else:
        yield Beat("escape", words=say("narrator-escape"), sound="wrong", seconds=3.5)


class Unmasking(CaseScene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.beats = Beats(ui, list(_beats(self.case)))

    @property
    def moment(self) -> Moment:
        return "unmasking"

    def draw(self, c: Canvas) -> None:
        case, beats = self.case, self.beats
        beat = beats.now or beats.all[-1]
        beats.watch(c)
        foot, body = self.bar(c, heading(case), leave="pause").bottom(76 if c.wide else 160)
        row, faces = foot.right(170) if c.wide else foot.bottom(76)
        label = say("menu-next") if beat is beats.all[-1] else say("case-skip")
        button_row(c, row, [replace(main_button(label, self._skip, "next"), name="go-on")])
        caught = {it.suspect for it in beats.all[: beats.index + 1] if it.what == "lie"}
        moods = ["nervous" if it.number in caught else "" for it in case.suspects]
        line_up(c, faces, case.suspects, moods)
        if beat.suspect:
            self._liar(c, body, beat.suspect, beat.what == "lie")
        elif beat.what == "wait":
            c.panel(body, theme.BLOTTER, radius=22)
            words, picture = body.inset(16).bottom(70)
            c.art("handcuffs", picture.middle(200, 200).moved(0, -8 * hop(c, beats.age)))
            c.title(c.spoken(say("verdict-and-now")), words, 48, theme.PAPER)
        else:
            self._culprits(c, body, beat)

    def tick(self, now: float) -> float | None:
        due = self.beats.tick()
        if self.beats.now is None:
            self.ui.seen.add(shown(self.case))
        return due or now

    def on_event(self, event: Event) -> bool:
        """The verdict's sound waits for the arrest, and older news is cleared away."""
        if ours := event.what in ("solved", "failed"):
            self.ui.tell(Event("unmasking"))
        return ours

    def _skip(self) -> None:
        last = len(self.beats.all) - 1
        self.beats.go_to(last if self.beats.index < last else last + 1)

    def _liar(self, c: Canvas, body: Box, liar: int, caught: bool) -> None:
        case, age = self.case, self.beats.age
        who, words = body.lead(0.38 if c.wide else 0.58, 4)
        lift = 0.0 if caught else hop(c, age)
        face = figure(c, who, case.suspects[liar - 1], "nervous" if caught else "", lift)
        off = c.progress(age, _MOTION_SECONDS) if caught else 0.0
        mask = face.top(face.h * 0.78)[0].middle(face.w * 0.78, face.h)
        if off < 1:
            c.art("mask", mask.moved(off * face.w * 0.6, -(off**2) * 40))
        stamp, room = bubble(c, words, theme.WRONG_TINT if caught else theme.PAPER).bottom(64, 4)
        c.text(case.cards[liar - 1].wording, room, 42, face="title", least=10)
        if caught:
            sign, label = stamp.middle(380, 64).left(64)
            c.art("mask", sign)
            c.title(say("narrator-lie"), label, 52, theme.WRONG)

    def _culprits(self, c: Canvas, body: Box, beat: Beat) -> None:
        case, age, caught = self.case, self.beats.age, beat.what == "arrest"
        guilty = [case.suspects[it - 1] for it in sorted(case.truth.guilty)]
        cells, words = body.lead(0.4 if c.wide and len(guilty) == 1 else 0.56)
        moved = c.progress(age, _MOTION_SECONDS)
        for cell, suspect in zip(
            cells.middle(cells.w, cells.w / len(guilty) + 60).columns(len(guilty)),
            guilty,
            strict=True,
        ):
            face = figure(c, cell, suspect, lift=0.0 if caught else hop(c, age))
            if caught:
                c.art("mood-jailed", face.moved(0, -bounce(moved) * 16 * (moved < 1)))
        c.panel(words, theme.RIGHT_TINT if caught else theme.WRONG_TINT, radius=22)
        headline, room = words.inset(14, 10).top(words.h * 0.27, 2)
        who = listed([it.label for it in guilty])
        text = say("verdict-it-was", who=who)
        c.title(c.spoken(text), headline, 48, theme.RIGHT if caught else theme.WRONG)
        line, room = room.top(40, 4)
        c.text(beat.words, line, 28)
        if not (caught and case.stars):
            c.art(case.story.picture, room)
            return
        picture, stars = room.top(room.h * 0.45, 2)
        if case.medal:
            medal, words = picture.middle(330, picture.h).left(min(picture.h, picture.w * 0.3))
            c.art("medal", medal)
            c.title(say("verdict-unaided"), words, 28)
        else:
            c.art(case.story.picture, picture)
        for index, cell in enumerate(stars.columns(3, 4, stars.h)):
            landed = c.progress(age, _STAR_SECONDS * (index + 2)) == 1
            c.art("star" if index < case.stars and landed else "star-empty", cell)
