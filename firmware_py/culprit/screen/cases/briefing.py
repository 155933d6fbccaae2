"""A case that is dealt on screen opens with its story, and on the ladder with any new idea."""

from functools import partial

from culprit import theme
from culprit.games.cases.commands import Start
from culprit.games.cases.labels import rule_text
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.screen.cases.base import heading
from culprit.screen.cases.laying import Laying
from culprit.screen.cases.sheet import standing
from culprit.screen.cases.stage import figure, line_up, speak
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.mug_shots import mug_shot
from culprit.screen.drawing.widgets import Button, art_row, button_row, main_button
from culprit.screen.scene import Ui
from culprit.text.message import Text, say

# Whom each lesson's example is about. Most are about Shark.
_EXAMPLES = {
    "neighbours": (1, 2, 3),
    "truths": (1, 2, 3),
    "range": (1, 2, 3),
    "if": (2, 3),
    "culprit": (5,),
    "crowd": (6,),
    "pair": (2, 3),
}


class Briefing(Laying):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.teaching = False

    def draw(self, c: Canvas) -> None:
        case = self.case
        again = [Button("", self.tell_story, "speaker")]
        body = self.bar(c, heading(case), again, "pause")
        row, body = body.bottom(76 if c.wide else 150)
        text, buttons = self._step()
        area, note = row.right(190 * len(buttons)) if c.wide else row.bottom(76)
        button_row(c, area, buttons)
        if self.teaching:
            self._lesson(c, body)
        else:
            self._story(c, body)
        warns = case.campaign is not None and case.campaign.repeat
        c.panel(note, theme.WRONG_TINT if warns else theme.PAPER)
        note = note.inset(10, 5)
        if not warns:
            pictures, note = note.left(min(150, note.w * 0.4))
            _rule(c, pictures, case.dossier)
        c.text(text, note, 22, least=11)

    @property
    def story(self) -> Text:
        return say(f"idea-{self.case.idea}") if self.teaching else self.case.story.text

    def _step(self) -> tuple[Text, list[Button]]:
        case = self.case
        if not case.gentle:
            return self.next_step()
        if case.idea and not self.teaching:
            return rule_text(case.dossier), [
                main_button(say("menu-next"), self._teach_idea, "next")
            ]
        hear = main_button(say("case-hear"), partial(self.ui.send, Start()), "speech")
        return rule_text(case.dossier), [hear]

    def _teach_idea(self) -> None:
        self.teaching = True
        speak(self.ui, self.story)

    def _story(self, c: Canvas, body: Box) -> None:
        case = self.case
        if case.campaign:
            strip, body = body.top(48)
            standing(c, strip, case.campaign)
        note, cast = body.top(body.h * (0.42 if c.wide else 0.46))
        c.panel(note, theme.PAPER, radius=6)
        picture, words = note.inset(12, 8).left(min(note.h - 16, note.w * 0.3), 12)
        c.art(case.story.picture, picture)
        c.text(case.story.text, words, 34, face="title")
        count = len(case.suspects)
        across = count if c.wide or count < 4 else (count + 1) // 2
        cells = cast.middle(across * 200, cast.h).grid(
            count, across, 6, min(230, cast.w / across + 50)
        )
        for cell, suspect in zip(cells, case.suspects, strict=True):
            figure(c, cell, suspect)

    def _lesson(self, c: Canvas, body: Box) -> None:
        idea = self.case.idea
        note, example = body.top(body.h * 0.46)
        c.panel(note, theme.GOLD, radius=6)
        picture, words = note.inset(12, 8).left(96 if c.wide else 64, 10)
        c.art("bulb", picture)
        title, words = words.top(40, 0)
        c.title(say(f"idea-{idea}-title"), title, 34, align=0)
        c.text(self.story, words, 24, align=0)
        who, cards = example.lead(0.36 if c.wide else 0.44)
        c.panel(who, theme.PAPER)
        label, faces = who.inset(8, 6).bottom(46, 2)
        cast = [SUSPECTS[it - 1] for it in _EXAMPLES.get(idea, (3,))]
        if idea in ("diet", "height"):
            c.cached(mug_shot, faces.middle(240, 96 if c.wide else 130), cast[0], theme.MANILA)
        else:
            line_up(c, faces, cast, [""] * len(cast))
        c.text(say(f"example-{idea}"), label, 21, least=12)
        for card, true in zip(cards.rows(2), (True, False), strict=True):
            c.panel(card, theme.RIGHT_TINT if true else theme.WRONG_TINT, radius=10)
            sign, words = card.inset(10, 6).left(56)
            c.art("tick" if true else "mask", sign)
            c.text(say(f"example-{idea}-{'true' if true else 'false'}"), words, 24, align=0)


def _rule(c: Canvas, box: Box, dossier: Dossier) -> None:
    """Handcuffs for each culprit, and a mask for each lie or a tick for each truth."""
    sign = "mask" if dossier.counted == "lies" else "tick"
    art_row(c, box, ["handcuffs"] * dossier.culprits + [sign] * dossier.count[1])
