"""One statement at full size, while its suspect speaks."""

from collections.abc import Sequence

from culprit import theme
from culprit.games.cases.view import CardView, CasesView
from culprit.games.plugin import Event
from culprit.screen.cases.base import CaseScene, heading
from culprit.screen.cases.circle import picture_row
from culprit.screen.cases.stage import bubble, figure, hop
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button_row
from culprit.screen.scene import Scene, Ui
from culprit.speech.lines import seconds_to_say
from culprit.text.message import say

_LINGER_SECONDS = 2.5


def draw_speaker(
    c: Canvas, body: Box, case: CasesView, suspect: int, age: float, both_ways: bool = False
) -> None:
    who, words = body.lead(0.38 if c.wide else 0.5, 4)
    figure(c, who, case.suspects[suspect - 1], lift=hop(c, age), facts=True)
    room, card = bubble(c, words), case.cards[suspect - 1]
    if both_ways:
        far, room = room.rows(2, 10)
        c.panel(Box(room.x, room.y - 6, room.w, 2), theme.MANILA, None, 0)
        with c.upside_down(far):
            height, far = far.bottom(26, 0)
            about = case.suspects[suspect - 1]
            facts = say(
                "circle-facts", who=about.label, cm=about.height_cm, diet=say(f"mug-{about.diet}")
            )
            c.text(facts, height, 20, theme.FADED, least=11)
            _words(c, far, card)
    _words(c, room, card)


def _words(c: Canvas, room: Box, card: CardView) -> None:
    if card.pictures:
        row, room = room.bottom(min(90, room.h * 0.4), 4)
        picture_row(c, row, card.pictures)
    c.text(card.wording, room, 48, face="title", least=10)


class CardScene(CaseScene):
    """A scene of face-up cards. A close-up is part of it, since a menu would stop the clock."""

    _enlarged, _since, _until = 0, 0.0, 0.0

    @property
    def enlarged(self) -> int:
        showing = self.ui.now < self._until and self.case.cards[self._enlarged - 1].text
        return self._enlarged if showing else 0

    @property
    def both_ways(self) -> bool:
        """Rivals sit on both sides of a screen that lies flat."""
        return self.ui.view.screen.flat and bool(self.case.rivals or self.case.hearing)

    def draw(self, c: Canvas) -> None:
        if not (suspect := self.enlarged):
            self.draw_cards(c)
            return
        c.again_in(self._until - c.now)
        body = self.bar(c, heading(self.case), [self.magnifier()], "pause")
        if buttons := self.close_up_buttons(suspect):
            row, body = body.bottom(72)
            button_row(c, row, buttons)
        c.control(Control("close-up", body, self.shrink))
        words = self.case.cards[suspect - 1].wording
        c.spoken(words, suspect=suspect, occasion=self._since, urgent=True)
        draw_speaker(c, body, self.case, suspect, c.now - self._since, self.both_ways)

    def draw_cards(self, c: Canvas) -> None:
        raise NotImplementedError

    def close_up_buttons(self, suspect: int) -> Sequence[Button]:
        return ()

    def enlarge(self, suspect: int) -> None:
        if words := self.case.cards[suspect - 1].wording:
            ui, seconds = self.ui, seconds_to_say(self.ui.word(words)) + _LINGER_SECONDS
            self._enlarged, self._since = suspect, ui.now
            self._until = ui.now + (60 if self.close_up_buttons(suspect) else seconds)

    def shrink(self) -> None:
        self._until = 0.0

    def magnifier(self) -> Button:
        """Each touch enlarges the next card that is face up."""

        def show_next() -> None:
            later = (at for at, it in enumerate(self.case.cards, 1) if it.text and at > shown)
            self.shrink()
            if suspect := next(later, 0):
                self.enlarge(suspect)

        shown = self.enlarged
        return Button("", show_next, "magnifier", name="enlarge")

    def on_event(self, event: Event) -> bool:
        if event.what == "speaks" and isinstance(event.about, int):
            self.ui.speaker.play("flip")
            self.enlarge(event.about)
            return True
        if event.seat:
            self.shrink()
        return False


class CloseUp(Scene):
    """For a case that is closed."""

    backdrop = "desk"

    def __init__(self, ui: Ui, case: CasesView, suspect: int) -> None:
        super().__init__(ui)
        self.case, self.suspect = case, suspect

    def draw(self, c: Canvas) -> None:
        body = self.bar(c, heading(self.case))
        c.control(Control("close-up", body, self.back))
        c.spoken(self.case.cards[self.suspect - 1].wording, suspect=self.suspect)
        draw_speaker(c, body, self.case, self.suspect, c.now - self.opened)
