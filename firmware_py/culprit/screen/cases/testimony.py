"""With no clock running, the suspects step forward one at a time and have their say."""

from functools import partial

from culprit import theme
from culprit.games.plugin import Event
from culprit.screen.cases.base import CaseScene, heading
from culprit.screen.cases.close_up import draw_speaker
from culprit.screen.cases.stage import Beat, Beats, line_up
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.widgets import Button, button_row, main_button
from culprit.screen.scene import Ui
from culprit.text.message import say

HEARD = "testimony"


class Testimony(CaseScene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.beats = Beats(ui, [])

    def draw(self, c: Canvas) -> None:
        case, beat = self.case, self.beats.now
        self.beats.watch(c)
        foot, body = self.bar(c, heading(case), leave="pause").bottom(76 if c.wide else 160)
        row, faces = foot.right(300) if c.wide else foot.bottom(76)
        skip = Button(say("case-skip"), self._finish, "play")
        button_row(c, row, [skip, main_button(say("menu-next"), self._next, "next")])
        cells = line_up(c, faces, case.suspects, [""] * len(case.suspects))
        speaker = (beat and beat.suspect) or 1
        c.panel(cells[speaker - 1].inset(-2), None, theme.GOLD, 12, 5)
        c.control(Control("again", body, partial(self.beats.go_to, speaker - 1), focus_last=True))
        draw_speaker(c, body, case, speaker, self.beats.age)

    def tick(self, now: float) -> float | None:
        if self.play.paused:
            return None
        if not self.beats.all:
            cards = enumerate(self.case.cards, 1)
            self.beats = Beats(self.ui, [Beat("says", at, it.wording, True) for at, it in cards])
        due = self.beats.tick()
        if self.beats.now is None:
            self._finish()
        return due or now

    def on_event(self, event: Event) -> bool:
        """With real cards, the players call the suspects forward themselves."""
        if event.what == "speaks" and isinstance(event.about, int):
            self.beats.go_to(event.about - 1)
        return event.what == "speaks"

    def _next(self) -> None:
        self.beats.go_to(self.beats.index + 1)

    def _finish(self) -> None:
        self.beats.stop()
        self.ui.seen.add(HEARD)
