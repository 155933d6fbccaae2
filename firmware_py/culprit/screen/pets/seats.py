"""The row of seats under a round: each hand's size, its tokens, and who has the pad."""

from functools import partial

from culprit import theme
from culprit.games.pets.view import PlayerView
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import tally
from culprit.screen.pets.base import PetsScene
from culprit.theme import COLOURS

_HEIGHT = 96
_FLASH_SECONDS = 0.25  # on, then off: two flashes a second


def draw_seats(c: Canvas, body: Box, scene: PetsScene) -> Box:
    """Returns the room above the seats."""
    players = scene.game.players
    count = len(players)
    across = count if c.wide or count <= 3 else (count + 1) // 2
    rows = -(-count // max(1, across))
    strip, body = body.bottom(_HEIGHT * rows + 8 * (rows - 1))
    cells = strip.middle(200 * across, strip.h).grid(count, max(1, across))
    for cell, player in zip(cells, players, strict=True):
        seat = player.seat
        if not player.robot:
            c.control(Control(f"buzz {seat}", cell, partial(scene.ui.buzz, seat), buzzer=seat))
        _seat(c, cell, scene, player)
    return body


def _seat(c: Canvas, cell: Box, scene: PetsScene, player: PlayerView) -> None:
    game, at = scene.game, scene.time
    seat, colour, claim = player.seat, COLOURS[player.colour], game.claim
    fill, edge, status = colour.tint, theme.INK, ""
    if at < player.dead_until:
        fill, status = theme.MUTED, "cross"
        c.again_in(player.dead_until - at)
    elif claim and claim.seat == seat:
        lit = c.less_motion or c.beat(at - claim.began, _FLASH_SECONDS) % 2 == 0
        fill, edge, status = theme.GOLD if lit else colour.tint, colour.fill, "buzzer"
    elif seat == game.turn:
        edge, status = colour.fill, "speech"
    elif player.in_line:
        status = "stopwatch"
    elif player.has_accused:
        fill, status = theme.GOLD, game.accused or ""
    elif player.benched and player.cards:
        status = "handcuffs"
    elif player.cards == 0:
        status = "tick"
    c.panel(cell, fill, edge, thickness=3 if edge == theme.INK else 6)
    room = cell.inset(8, 7)
    if cell.w > 170:
        face, room = room.left(room.w * 0.4, 4)
        above, tokens = room.top(44, 2)
    else:
        above, tokens = room.top(48, 2)
        face, above = above.left(48, 0)
    scene.portrait(c, face, seat)
    scene.mark_phone(c, face.top(22)[0].left(22)[0].moved(-4, -2), seat)
    count, cards = above.right(24, 0)
    c.art(status or "card-back", cards.middle(38, 38))
    if player.cards is not None:
        c.title(str(player.cards), count, 32)
    tally(c, tokens, "token", player.tokens)
