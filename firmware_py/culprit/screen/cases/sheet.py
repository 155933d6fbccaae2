"""The campaign sheet: the last three attempts, side by side."""

from culprit import theme
from culprit.api.scores import ListPastCampaigns, MaySign, Sign
from culprit.games.cases.play.campaign import BADGES, LEVELS
from culprit.games.cases.view import Attempt, CampaignView, CasesView
from culprit.games.party import TEAM_NAMES
from culprit.screen.cases.leaderboard import Leaderboard, level_name
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, art_row, button, clock_text, main_button, tally
from culprit.screen.players.naming import ask_name
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Message, say

_COLUMNS = 3


class Sheet(Scene):
    backdrop = "desk"

    def __init__(self, ui: Ui, campaign: CampaignView | None = None) -> None:
        super().__init__(ui)
        self.over = campaign is not None and campaign.over
        current = [campaign.attempt] if campaign else []
        self.attempts: list[Attempt] = [
            *ui.ask(ListPastCampaigns(_COLUMNS - len(current))),
            *current,
        ]
        self.current = len(self.attempts) - 1 if campaign else None
        if self.over:
            ui.speaker.play("win" if self.attempts[-1].rank else "star")

    def draw(self, c: Canvas) -> None:
        body = self.bar(c, c.spoken(say("sheet-title")))
        if self.over:
            side, body = body.right(190) if c.wide else body.top(250)
            self._outcome(c, side)
        for index, column in enumerate(body.columns(_COLUMNS, 6)):
            c.panel(column, theme.PAPER, theme.GOLD if index == self.current else theme.INK, 8, 4)
            if index < len(self.attempts):
                _attempt(
                    c, column.inset(9, 7), self.attempts[index], index != self.current or self.over
                )

    def _outcome(self, c: Canvas, box: Box) -> None:
        rank = self.attempts[-1].rank
        buttons = [main_button(say("menu-done"), self.ui.go_home, "home")]
        if self.ui.ask(MaySign()):
            buttons.insert(0, Button(say("sheet-sign"), self._ask_name, "trophy"))
        area, box = box.bottom(68 * len(buttons) - 8) if c.wide else box.right(210)
        for cell, it in zip(area.rows(len(buttons), tallest=80), buttons, strict=True):
            button(c, cell, it, 21)
        c.panel(box, theme.MANILA)
        words, picture = box.inset(10).bottom(70, 0)
        c.art(f"rank-{rank.lower()}" if rank else "magnifier", picture)
        c.title(_rank_name(rank) if rank else say("sheet-try-again"), words, 34)

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            self.ui.send(Sign(name), then=lambda _: self.ui.open(Leaderboard(self.ui)))

        ask_name(self.ui, say("sheet-team"), TEAM_NAMES, keep)


class FinalSheet(Sheet):
    """The sheet of a campaign that the players stopped."""

    def __init__(self, ui: Ui) -> None:
        assert ui.view.play and isinstance(ui.view.play.state, CasesView)
        super().__init__(ui, ui.view.play.state.campaign)

    def back(self) -> None:
        self.ui.go_home()


def standing(c: Canvas, box: Box, campaign: CampaignView) -> None:
    """A strip with the stars of each case so far, and the badges left."""
    badges, box = box.right(box.h * 1.7 if c.wide else box.h * 1.2, 4)
    art_row(c, badges, ["badge-spent"] * (BADGES - campaign.badges) + ["badge"] * campaign.badges)
    results = campaign.attempt.results
    for index, cell in enumerate(box.columns(campaign.cases, 4)):
        now = index + 1 == campaign.place
        fill = theme.GOLD if now else theme.PAPER if index < len(results) else theme.MUTED
        c.panel(cell, fill, radius=10, thickness=2)
        if index >= len(results):
            c.title(str(index + 1), cell.inset(4), 24)
        elif results[index].solved:
            tally(c, cell.inset(4), "star", results[index].stars)
        else:
            c.art("cross", cell.inset(10))


def _rank_name(rank: str) -> Message:
    return say(f"sheet-rank-{rank.lower()}")


def _attempt(c: Canvas, box: Box, attempt: Attempt, finished: bool) -> None:
    name, box = box.top(30, 0)
    c.title(level_name(attempt.level), name, 23)
    foot, box = box.bottom(66, 2)
    results = {result.dossier: result for result in attempt.results}
    for row, dossier in zip(box.rows(8, 0), LEVELS[attempt.level], strict=True):
        c.panel(row.bottom(1)[0], theme.MUTED, None, 0)
        number, rest = row.inset(0, 2).left(row.w * 0.2, 0)
        time, stars = rest.left(rest.w * 0.46, 0)
        c.text(str(dossier), number, 17, theme.FADED, "title")
        if result := results.get(dossier):
            c.text(clock_text(result.seconds), time, 18, face="title")
            if result.solved:
                tally(c, stars, "star", result.stars)
            else:
                c.art("cross", stars.middle(22, 22))
    above, rank = foot.top(36, 0)
    badges, score = above.left(above.w * 0.45, 0)
    spent = sum(result.badge for result in attempt.results)
    art_row(c, badges, ["badge-spent"] * spent + ["badge"] * (BADGES - spent))
    c.title(say("sheet-score", score=attempt.score), score, 21)
    if finished:
        c.title(
            _rank_name(attempt.rank) if attempt.rank else say("sheet-no-rank"),
            rank,
            21,
            theme.FADED,
        )
