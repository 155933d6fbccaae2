"""The end of a game of Who Did It?: the winners, and an award for everybody."""

from functools import partial
from random import Random

from culprit import theme
from culprit.games.pets.awards import Award
from culprit.games.pets.cards import pet_name
from culprit.games.pets.commands import Rematch
from culprit.games.pets.view import PlayerView
from culprit.games.plugin import Event
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, bounce, button_row, main_button, tally
from culprit.screen.pets.base import PetsScene
from culprit.screen.scene import Ui
from culprit.text.message import Text, listed, say

_FIRST_AWARD_AT, _AWARD_SECONDS = 1.6, 0.7
_CONFETTI, _CONFETTI_SECONDS = 28, 4.0
_AWARD_ART = {
    "quickest": "pace-quick",
    "photo": "camera",
    "escape": "flag",
    "memory": "bulb",
    "clean": "star",
    "cards": "cards",
    "collector": "token",
    "sport": "people",
}


class Winners(PetsScene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.presented = 0  # awards
        ui.speaker.play("win")

    def draw(self, c: Canvas) -> None:
        game = self.game
        row, body = self.bar(c, say("pets-game-over"), self.undo_button(), "home").bottom(64)
        home = Button(say("pets-other-games"), self.back, "home")
        rematch = main_button(say("pets-rematch"), partial(self.ui.send, Rematch()), "play")
        button_row(c, row, [home, rematch])
        podium, scores = self.far_tally(c, body).lead(0.36, 10)
        self._podium(c, podium, game.winners or ())
        ranked = sorted(game.players, key=lambda player: player.tokens)
        for place, line in enumerate(scores.rows(len(ranked), 4, 104)):
            self._score(
                c, line, ranked[place], c.less_motion or len(ranked) - place <= self.presented
            )

    def tick(self, now: float) -> float | None:
        """The awards come one by one, from the last place up."""
        if self.presented >= len(self.game.awards):
            return None
        if now < (due := self.opened + _FIRST_AWARD_AT + self.presented * _AWARD_SECONDS):
            return due
        self.presented += 1
        self.ui.tell(Event("award"))
        return now

    def back(self) -> None:
        self.ui.go_home()

    def _podium(self, c: Canvas, box: Box, winners: tuple[int, ...]) -> None:
        age = c.now - self.opened
        c.panel(box, theme.PAPER, radius=22)
        words, picture = box.inset(12).bottom(64 if len(winners) < 3 else 96, 2)
        if self.game.is_party and (fallen := c.progress(age, _CONFETTI_SECONDS)) < 1:
            _confetti(c, picture, fallen)
        trophy, faces = picture.lead(0.38, 2) if not c.wide else picture.top(picture.h * 0.38, 2)
        c.art("trophy", trophy.moved(0, -10 * bounce(c.progress(age, 0.8))))
        cells = faces.grid(len(winners), min(3, len(winners)), 4)
        for cell, seat in zip(cells, winners, strict=True):
            self.portrait(c, cell, seat)
        names = [self.name(seat) for seat in winners]
        who = (
            say("pets-many-win", count=len(names))
            if len(names) > 3
            else say("menu-wins", who=listed(names), count=len(names))
        )
        c.title(c.spoken(who), words, 40)

    def _score(self, c: Canvas, line: Box, player: PlayerView, with_award: bool) -> None:
        c.panel(line, theme.COLOURS[player.colour].tint, thickness=2)
        room = line.inset(8, 3)
        face, room = room.left(min(room.h, 76), 6)
        self.portrait(c, face, player.seat)
        tokens, room = room.right(108, 4)
        tally(c, tokens, "token", player.tokens)
        if with_award and (award := self.game.awards.get(player.seat)):
            _award(c, room, award, self.name(player.seat))
        else:
            c.title(self.name(player.seat), room, 28, align=0)


def _award(c: Canvas, room: Box, award: Award, who: Text) -> None:
    picture, words = room.left(min(room.h, 52), 6)
    c.art(award.pet or _AWARD_ART[award.kind], picture)
    words = words.middle(words.w, 72)
    title, why = words.top(words.h * 0.52, 0)
    figure = round(award.figure, 2) if award.kind == "quickest" else int(award.figure)
    pet = pet_name(award.pet) if award.pet else ""
    won = say("award-to", who=who, award=say(f"award-{award.kind}", pet=pet))
    c.text(c.spoken(won), title, 25, face="title", align=0, least=10)
    c.text(
        say(f"award-{award.kind}-why", count=figure, pet=pet),
        why,
        17,
        face="text",
        align=0,
        least=11,
    )


def _confetti(c: Canvas, box: Box, fallen: float) -> None:
    scatter = Random(1)
    for index in range(_CONFETTI):
        across, down = scatter.random(), 3 * fallen - 2 * scatter.random()
        if 0 < down < 1:
            piece = Box(box.x + across * (box.w - 12), box.y + down * (box.h - 12), 12, 12)
            c.panel(piece, theme.COLOURS[index % len(theme.COLOURS) + 1].fill, None, 3)
