"""What the scenes of a case share: the circle, the band, the stopwatch and the dossier's rule."""

from collections.abc import Sequence

from culprit import theme
from culprit.games.cases.labels import rule_text
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.play.state import Stage
from culprit.games.cases.view import CasesView
from culprit.games.plugin import trouble
from culprit.screen.cases.ladder.casebook import CasebookPages, Climbers
from culprit.screen.cases.sheet import Sheet
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button_row, clock_text, tally
from culprit.screen.menus.dialogs import confirm
from culprit.screen.menus.pause import GameScene
from culprit.text.message import Message, Text, say

_BUTTON_WIDTH = 104
_STAR_FALL_SECONDS = 0.7
_WARNING_SECONDS = 8.0


def heading(case: CasesView) -> Message:
    dossier, rule = case.dossier.number, rule_text(case.dossier)
    if case.practice:
        return say("case-heading-practice", rule=rule)
    if case.rung:
        return say("case-heading-rung", rung=case.rung, rungs=len(LADDER), rule=rule)
    if case.gentle:
        return say("case-heading-daily", rule=rule)
    if case.campaign:
        return say(
            "case-heading-campaign",
            dossier=dossier,
            place=case.campaign.place,
            cases=case.campaign.cases,
            rule=rule,
        )
    if case.number:
        return say("case-heading-numbered", dossier=dossier, number=case.number, rule=rule)
    return say("case-heading", dossier=dossier, rule=rule)


def band(c: Canvas, box: Box, buttons: Sequence[Button], fill: theme.Rgb = theme.PAPER) -> Box:
    """The sheet in the middle of the circle, with its buttons. Returns the room left on it."""
    if buttons:
        wide = len(buttons) * (_BUTTON_WIDTH + 8 if len(buttons) < 3 else _BUTTON_WIDTH - 4) - 8
        row, box = box.right(wide) if c.wide else box.bottom(60, 6)
        button_row(c, row, buttons, 19)
    c.panel(box, fill)
    return box.inset(10, 5)


class CaseScene(GameScene):
    backdrop = "desk"
    _warned_until = 0.0

    @property
    def case(self) -> CasesView:
        case = self.play.state
        assert isinstance(case, CasesView)
        return case

    def suspect_name(self, suspect: int) -> Text:
        return self.case.suspects[suspect - 1].label

    def back(self) -> None:
        if self._may_pause():
            super().back()

    def show_warnings(self) -> None:
        if self._may_pause():
            super().show_warnings()

    @property
    def pause_costs(self) -> bool:
        return self.case.pause_costs

    def _may_pause(self) -> bool:
        """Any menu pauses the game, so what a pause would cost is said before one opens."""
        ui = self.ui
        if self.pause_costs and ui.now >= self._warned_until:
            self._warned_until = ui.now + _WARNING_SECONDS
            ui.tell(trouble("at-stake", say("case-pause-costs")))
            return False
        return True

    def ask_to_leave(self) -> None:
        case = self.case
        if case.campaign and case.campaign.parks:
            text = say("case-park-sure")
            confirm(self.ui, say("case-park"), text, "badge", self.ui.go_home)
        else:
            super().ask_to_leave()

    def pause_extras(self) -> Sequence[Button]:
        if self.case.gentle:
            return [Button(say("casebook-title"), self.show_casebook, "casebook")]
        return [Button(say("sheet-title"), self.show_sheet, "chart")] if self.case.campaign else []

    def show_casebook(self) -> None:
        self.ui.open(
            CasebookPages(self.ui, self.case.climbers) if self.case.rung else Climbers(self.ui)
        )

    def show_sheet(self) -> None:
        self.ui.open(Sheet(self.ui, self.case.campaign))

    def stopwatch(self, c: Canvas, room: Box, both_ways: bool = True) -> Box:
        """The time and the stars still to be had. Returns the room left."""
        if self.case.gentle:
            spot, room = room.left(96)
            picture, stars = spot.middle(96, 92).top(58, 2)
            c.art(self.case.story.picture, picture)
            tally(c, stars, "star", self.case.stars)
            return room
        if not self.case.timed:
            return room
        spot, room = room.left(128)
        self._watch(c, spot.middle(spot.w, 96))
        if both_ways and self.ui.view.screen.flat:
            spot, room = room.right(104 if c.wide else 96)
            with c.upside_down(spot):
                self._watch(c, spot.middle(spot.w, 90))
        return room

    def _watch(self, c: Canvas, box: Box) -> None:
        case = self.case
        running = case.stage is Stage.SOLVING
        if running:
            c.beat(case.seconds, 1.0)
        digits, below = box.top(box.h * 0.48, 0)
        c.title(clock_text(case.seconds), digits, 40)
        # The last star goes out first, at the first limit.
        for index, (cell, limit) in enumerate(
            zip(below.columns(3, 0), case.limits[::-1], strict=True)
        ):
            label, star = cell.bottom(17, 0)
            c.art("star" if index < case.stars else "star-empty", star)
            c.text(clock_text(limit), label, 13, theme.FADED, "title", least=10)
            if running and case.seconds > limit and not case.hints:
                gone = round(5 * c.progress(case.seconds - limit, _STAR_FALL_SECONDS)) / 5
                if gone < 1:
                    c.art("star", star.inset(star.h * gone / 2))
