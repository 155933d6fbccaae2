"""What may stand beside the stage in the top card's place."""

from collections.abc import Sequence

from culprit import theme
from culprit.games.pets.state import PHOTO_SECONDS
from culprit.games.pets.twists import POINTS_TO_ROB
from culprit.games.pets.view import ClaimView, Photo, Robbery
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import art_row, drain
from culprit.screen.pets.base import PetsScene
from culprit.text.message import say
from culprit.theme import COLOURS

PHOTO_SHOWN_SECONDS = 3.0
_PHOTO_RUN_SECONDS = 0.6


def draw_photo(c: Canvas, side: Box, scene: PetsScene, photo: Photo) -> None:
    """Beside the stage, so that the next race need not wait for it."""
    age = scene.time - photo.at
    c.again_in(PHOTO_SHOWN_SECONDS - age)
    c.panel(side, theme.GOLD, radius=22)
    room = side.inset(10)
    words, track = room.bottom(84, 2) if room.h > room.w else room.right(170)
    c.panel(track, theme.WHITE, radius=12, thickness=2)
    line, track = track.inset(6).right(20, 0)
    squares = line.grid(2 * (rows := int(line.h // 10)), 2, 0)
    for index in range(2 * rows):
        if (index + index // 2) % 2:
            c.panel(squares[index], theme.INK, None, 0)
    run = 1 - c.progress(age, _PHOTO_RUN_SECONDS)
    behind = (0.0, 0.3 + 0.6 * photo.margin / PHOTO_SECONDS)
    for lane, seat, gap in zip(track.rows(2, 2), (photo.first, photo.second), behind, strict=True):
        runner, rest = lane.right(min(lane.h, lane.w * 0.6), 0)
        scene.portrait(c, runner.moved(-rest.w * max(gap, run), 0), seat)
    title, margin = words.middle(words.w, 84).top(34, 0)
    c.title(say("pets-photo"), title, 26)
    by = say("pets-photo-margin", seconds=photo.margin) if photo.margin else say("pets-photo-lot")
    c.title(by, margin, 34)


def draw_claim(c: Canvas, side: Box, scene: PetsScene, claim: ClaimView) -> None:
    colour = COLOURS[scene.colour(claim.seat)]
    c.panel(side, colour.tint, colour.fill, 22, 8)
    bar, room = side.inset(14).bottom(26, 6)
    shape, pad = room.lead(0.5, 0)
    scene.portrait(c, shape, claim.seat)
    c.art("card-tap", pad)
    drain(c, bar, claim.left / claim.seconds, colour.fill, moving=claim.running)


def draw_robbery(c: Canvas, side: Box, scene: PetsScene, robbery: Robbery) -> None:
    """The team's cards towards its goal, the robber's points, and the time until it strikes."""
    game = scene.game
    team, robber = side.lead(0.42, 6)
    c.panel(team, theme.RIGHT_TINT, radius=22)
    bar, room = team.inset(10, 8).bottom(22, 2)
    picture, count = room.left(room.w * 0.4, 2)
    c.art("people", picture)
    c.title(f"{game.played}/{robbery.goal}", count, 32)
    drain(c, bar, game.played / robbery.goal, theme.RIGHT, moving=False)
    c.panel(robber, theme.WRONG_TINT, radius=22)
    bar, room = robber.inset(10, 8).bottom(22, 2)
    points, picture = room.bottom(28, 0)
    c.art("robber", picture)
    won = ["star"] * robbery.points
    art_row(c, points, won + ["star-empty"] * (POINTS_TO_ROB - len(won)))
    if robbery.arrives is None:
        drain(c, bar, 1.0, theme.MUTED, moving=False)
    else:
        drain(c, bar, (robbery.arrives - scene.time) / (robbery.arrives - game.opened), theme.WRONG)


def draw_steps(c: Canvas, side: Box, steps: Sequence[str]) -> None:
    """What to do in a race, in numbered pictures."""
    c.panel(side, theme.PAPER, radius=22)
    room = side.inset(10)
    cells = room.rows(len(steps), 4) if room.h > room.w else room.columns(len(steps), 4)
    for number, (cell, art) in enumerate(zip(cells, steps, strict=True), 1):
        label, picture = cell.middle(cell.h + 34, cell.h).left(34, 0)
        c.title(str(number), label, 36)
        c.art(art, picture)
