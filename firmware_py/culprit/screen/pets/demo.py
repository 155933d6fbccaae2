"""A short round for the idle screen, played by three make-believe players."""

from typing import NamedTuple

from culprit import theme
from culprit.games.pets.cards import pet_name
from culprit.games.seats import colour_name
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import bounce, pet_card
from culprit.screen.players.portrait import face_with_shape
from culprit.text.message import Text, say
from culprit.theme import COLOURS

_FACES = {1: "face-fox", 2: "face-owl", 3: "face-frog"}
_BEAT_SECONDS = 1.5


class _Beat(NamedTuple):
    act: str  # "lay", "call", "race", "search" or "token"
    seat: int
    pet: str


_ROUND = (
    _Beat("lay", 1, "cat"),
    _Beat("call", 1, "fish"),
    _Beat("race", 2, "fish"),
    _Beat("lay", 2, "fish"),
    _Beat("call", 2, "cat"),
    _Beat("race", 3, "cat"),
    _Beat("lay", 3, "cat"),
    _Beat("call", 3, "cat"),
    _Beat("race", 2, "cat"),
    _Beat("lay", 2, "cat"),
    _Beat("search", 2, "cat"),
    _Beat("token", 2, "cat"),
)
_STILL = 2  # the beat that says most, for a screen with no motion
DEMO_SECONDS = _BEAT_SECONDS * len(_ROUND)


def draw_demo(c: Canvas, box: Box, age: float) -> None:
    step = _STILL if c.less_motion else c.beat(age, _BEAT_SECONDS) % len(_ROUND)
    beat = _ROUND[step]
    hop = bounce(c.progress(age % _BEAT_SECONDS, 0.4)) if beat.act in ("lay", "token") else 0.0
    seats, stage = box.bottom(box.h * 0.3)
    pile, stage = stage.lead(0.27, 12)
    top = next(it for it in reversed(_ROUND[: step + 1]) if it.act == "lay")
    pet_card(c, pile.inset(6).moved(0, -16 * hop * (beat.act == "lay")), top.seat, top.pet)
    c.panel(stage, COLOURS[beat.seat].tint if beat.act == "lay" else theme.WHITE, radius=28)
    caption, picture = stage.inset(12, 8).bottom(44, 0)
    main = {"lay": "tick", "token": "token"}.get(beat.act, beat.pet)
    c.art(main, picture.inset(8).moved(0, -16 * hop))
    c.title(_words(beat), caption, 32)
    acting = {"lay": "slap", "race": "buzzer", "token": "token"}.get(beat.act, "speech")
    for cell, (seat, face) in zip(seats.columns(len(_FACES), 8, 220), _FACES.items(), strict=True):
        is_first = seat == beat.seat and beat.act == "race"
        c.panel(cell, theme.GOLD if is_first else COLOURS[seat].tint)
        who, what = cell.inset(8).columns(2, 2)
        face_with_shape(c, who, face, seat)
        c.art(acting if seat == beat.seat else "cards", what.inset(0 if seat == beat.seat else 10))


def _words(beat: _Beat) -> Text:
    if beat.act == "search":
        return say("pets-why-unanswered", pet=pet_name(beat.pet))
    if beat.act == "token":
        return say("pets-did-it", who=colour_name(beat.seat), pet=pet_name(beat.pet))
    return say(f"voice-chant-{beat.pet}" if beat.act == "lay" else f"voice-{beat.pet}")
