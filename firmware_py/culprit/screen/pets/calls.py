"""What fills the stage while a race is on: the blamed pet, the dog, the dark, or Prove it!"""

from random import Random

from culprit import theme
from culprit.games.pets.twists import DARK_SECONDS
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import art_row, drain, pet_card
from culprit.screen.pets.facing import on_every_side
from culprit.screen.players.portrait import face_with_shape
from culprit.text.message import Text, say
from culprit.theme import COLOURS, Rgb

_SHADOWS_ACROSS, _SHADOW_SECONDS = 7, 0.1


def _captioned(c: Canvas, box: Box, text: Text, flat: bool, fill: Rgb, icon: str = "") -> Box:
    """A panel with its words. Returns the room for its picture."""
    ink = theme.PAPER if fill == theme.INK else theme.INK
    c.panel(box, fill, radius=28)
    if not flat:
        caption, picture = box.inset(12, 8).bottom(min(56, box.h * 0.23), 0)
        c.title(text, caption, 36, ink)
        return picture

    def strip(room: Box) -> None:
        room = room.middle(400, room.h)
        if icon:
            picture, room = room.left(room.h, 4)
            c.art(icon, picture)
        c.title(text, room, 28, ink)

    return on_every_side(c, box.inset(8, 6), strip)


def accusation(c: Canvas, box: Box, art: str, text: Text, flat: bool, sway: float = 0) -> None:
    c.art(art, _captioned(c, box, text, flat, theme.WHITE, art).moved(sway, 0))


def in_the_dark(c: Canvas, box: Box, pet: str, age: float, flat: bool, seed: int) -> None:
    """Shadows lift from the pet one by one. This is the game itself, so it is never still."""
    picture = _captioned(c, box, c.call(say("pets-dark-call")), flat, theme.INK).shaped(1)
    c.panel(picture.inset(2), theme.PAPER, None)
    c.art(pet, picture)
    shadows = picture.grid(_SHADOWS_ACROSS**2, _SHADOWS_ACROSS, 0)
    Random(seed).shuffle(shadows)
    # Slowly at first, since a pet's colour alone gives it away.
    lit = (c.beat(max(0.0, age), _SHADOW_SECONDS) * _SHADOW_SECONDS / DARK_SECONDS) ** 2
    for shadow in shadows[int(lit * len(shadows)) :]:
        c.panel(shadow, theme.INK, None, 0)


def prove_it(
    c: Canvas, box: Box, face: str, colour: int, pet: str, left: float, moving: bool, flat: bool
) -> None:
    """Who must bring which card to the pad, and the share of their time that is `left`."""
    room = _captioned(c, box, c.call(say("pets-prove")), flat, COLOURS[colour].tint, "card-tap")
    bar, room = room.inset(6, 2).bottom(26, 4)
    who, card, pad = room.columns(3, 4, room.h)
    face_with_shape(c, who, face, colour)
    pet_card(c, card.inset(4), colour, pet)
    art_row(c, pad, ["card-tap"])
    drain(c, bar, left, COLOURS[colour].fill, moving)
