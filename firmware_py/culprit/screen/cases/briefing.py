"""A case that is dealt on screen opens with its story, and on the ladder with any new idea."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from culprit import theme
from culprit.api.decks import ShowCardChoices
from culprit.api.scores import ShowCasebook
from culprit.api.view import Moment
from culprit.games.cases.commands import Start, UseCards
from culprit.games.cases.labels import rule_text
from culprit.games.cases.ladder import LADDER, chapter_of
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.stories import CHAPTER_PICTURES, chapter_title, story_after, story_before
from culprit.screen.cases.base import CaseScene, heading
from culprit.screen.cases.laying import Laying
from culprit.screen.cases.sheet import standing
from culprit.screen.cases.stage import figure, line_up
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
    "accuser": (2, 3),
    "culprit": (5,),
    "crowd": (6,),
    "pair": (2, 3),
}
# The examples of these lessons explain the rule. The others show a true card and a lie.
_NOT_CARDS = ("truths", "range", "accuser", "loop")
BRIEFED, CHAPTER_ENDED = "briefed", "chapter ended"


class _Page(NamedTuple):
    words: Text
    chapter: int = 0
    idea: str = ""


class Briefing(Laying):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.pages, self.page = list(self._pages()), 0

    def _pages(self) -> Iterator[_Page]:
        case = self.case
        if (rung := case.rung) and not case.practice:
            # Whoever skipped the end of the last chapter still hears it.
            skipped = (
                rung > 1 and self.ui.ask(ShowCasebook(case.climbers)).rungs[rung - 2].stars is None
            )
            if skipped and (ending := story_after(rung - 1)):
                yield _Page(ending, chapter_of(rung - 1))
            if story := story_before(rung):
                yield _Page(story, chapter_of(rung))
        yield _Page("")
        yield from (_Page(say(f"idea-{idea}"), idea=idea) for idea in case.lessons)

    def draw(self, c: Canvas) -> None:
        case, page = self.case, self.pages[self.page]
        again = [
            Button("", partial(self.ui.narrator.repeat, page.words or case.story.text), "speaker")
        ]
        body = self.bar(c, heading(case), again, "pause")
        row, body = body.bottom((92 if case.hearing else 76) if c.wide else 170)
        text, buttons = self._step()
        area, note = (
            row.right((150 if case.hearing else 190) * len(buttons)) if c.wide else row.bottom(76)
        )
        button_row(c, area, buttons)
        if page.idea:
            self._lesson(c, body, page.idea)
        elif page.chapter:
            _chapter(c, body, page.chapter, page.words)
        else:
            self._story(c, body)
        warns = case.campaign is not None and case.campaign.repeat
        c.panel(note, theme.WRONG_TINT if warns else theme.PAPER)
        note = note.inset(10, 5)
        if not (warns or case.hearing):
            pictures, note = note.left(min(150, note.w * 0.4))
            _rule(c, pictures, case.dossier)
        c.text(text if case.gentle else c.instruction(text), note, 22, least=11)

    def _step(self) -> tuple[Text, list[Button]]:
        case, rule = self.case, rule_text(self.case.dossier)
        if not case.gentle:
            return self.next_step()
        if self.page < len(self.pages) - 1:
            return rule, [main_button(say("menu-next"), self._turn, "next")]
        if not case.dealt:
            return rule, [main_button(say("menu-next"), self._go_and_lay, "next")]
        hear = main_button(say("case-hear"), partial(self.ui.send, Start()), "speech")
        cards = Button(say("case-use-cards"), self._go_and_lay, "card-tap")
        return rule, [cards, hear] if self.ui.ask(ShowCardChoices()).may_have_house else [hear]

    def _turn(self) -> None:
        self.page += 1

    def _go_and_lay(self) -> None:
        self.ui.seen.add(BRIEFED)
        if self.case.dealt:
            self.ui.send(UseCards())

    def _story(self, c: Canvas, body: Box) -> None:
        case = self.case
        if case.campaign:
            strip, body = body.top(48)
            standing(c, strip, case.campaign)
        note, cast = body.top(body.h * (0.42 if c.wide else 0.46))
        c.panel(note, theme.PAPER, radius=6)
        picture, words = note.inset(12, 8).left(min(note.h - 16, note.w * 0.3), 12)
        c.art(case.story.picture, picture)
        c.text(c.spoken(case.story.text, once=True), words, 34, face="title")
        count = len(case.suspects)
        across = count if c.wide or count < 4 else (count + 1) // 2
        cells = cast.middle(across * 200, cast.h).grid(
            count, across, 6, min(230, cast.w / across + 50)
        )
        for cell, suspect in zip(cells, case.suspects, strict=True):
            # The roll call: each says their name, and steps up while they do.
            name = c.spoken(suspect.label, suspect=suspect.number, once=True)
            saying = self.ui.narrator.saying
            figure(c, cell, suspect, lift=1.0 if saying and saying.text == name else 0.0)
        if case.gentle:  # there is no countdown to say it
            c.spoken(rule_text(case.dossier), once=True)

    def _lesson(self, c: Canvas, body: Box, idea: str) -> None:
        note, example = body.top(body.h * 0.46)
        c.panel(note, theme.GOLD, radius=6)
        picture, words = note.inset(12, 8).left(96 if c.wide else 64, 10)
        c.art("bulb", picture)
        title, words = words.top(40, 0)
        c.title(c.spoken(say(f"idea-{idea}-title")), title, 34, align=0)
        c.text(c.spoken(say(f"idea-{idea}")), words, 24, align=0)
        who, cards = example.lead(0.36 if c.wide else 0.44)
        c.panel(who, theme.PAPER)
        label, faces = who.inset(8, 6).bottom(46, 2)
        cast = [SUSPECTS[it - 1] for it in _EXAMPLES.get(idea, (3,))]
        if idea in ("diet", "height"):
            c.cached(mug_shot, faces.middle(240, 96 if c.wide else 130), cast[0], theme.MANILA)
        else:
            line_up(c, faces, cast, [""] * len(cast))
        c.text(c.spoken(say(f"example-{idea}")), label, 21, least=12)
        for card, true in zip(cards.rows(2), (True, False), strict=True):
            c.panel(card, theme.RIGHT_TINT if true else theme.WRONG_TINT, radius=10)
            sign, words = card.inset(10, 6).left(64)
            line = say(f"example-{idea}-{'true' if true else 'false'}")
            c.text(c.spoken(line), words, 24, align=0)
            if idea not in _NOT_CARDS:
                label, sign = sign.middle(sign.w, 76).bottom(20, 0)
                verdict = say("coach-true" if true else "coach-lie")
                c.text(c.spoken(verdict, occasion=idea), label, 18, face="title", least=11)
            c.art("tick" if true else "mask", sign)


def _rule(c: Canvas, box: Box, dossier: Dossier) -> None:
    """Handcuffs for each culprit, and a mask for each lie or a tick for each truth."""
    sign = "mask" if dossier.counted == "lies" else "tick"
    art_row(c, box, ["handcuffs"] * dossier.culprits + [sign] * dossier.count[1])


def _chapter(c: Canvas, body: Box, number: int, words: Text) -> None:
    c.panel(body, theme.BLOTTER, radius=22)
    title, room = body.inset(16, 10).top(50 if c.wide else 84, 4)
    c.title(chapter_title(number), title, 38, theme.GOLD)
    picture, room = room.lead(0.3, 12)
    c.art(CHAPTER_PICTURES[number - 1], picture.middle(200, 200))
    c.text(c.spoken(words), room, 30, theme.PAPER)


class ChapterEnding(CaseScene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.rung = self.case.rung or 1
        self.words = story_after(self.rung) or ""
        if self.rung == len(LADDER):
            ui.speaker.play("win")

    @property
    def moment(self) -> Moment:
        return "tally"

    def draw(self, c: Canvas) -> None:
        row, body = self.bar(c, heading(self.case), leave="pause").bottom(76)
        button_row(
            c,
            row,
            [main_button(say("menu-next"), partial(self.ui.seen.add, CHAPTER_ENDED), "next")],
        )
        _chapter(c, body, chapter_of(self.rung), self.words)
