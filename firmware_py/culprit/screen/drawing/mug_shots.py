"""A suspect's mug shot, against a height chart."""

from culprit import theme
from culprit.games.cases.labels import portrait_of
from culprit.games.cases.logic.suspects import Suspect
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.text.message import say

_SHORTEST_CM, _TALLEST_CM = 150, 200


def mug_shot(
    c: Canvas, box: Box, suspect: Suspect, fill: theme.Rgb, stamp: str = "", mood: str = ""
) -> None:
    """Upright in a tall box and on its side in a wide one. `stamp` is art for the corner."""
    c.panel(box, fill, radius=10, thickness=2)
    room, diet = box.inset(4, 3), say(f"mug-{suspect.diet}")
    height = say("mug-height", cm=suspect.height_cm)
    if box.w > 1.4 * box.h:
        chart, words = room.left(min(room.h, room.w * (0.3 if box.h < 80 else 0.44)), 3)
        name, facts = words.middle(words.w, 56).top(min(32, words.h * 0.56), 0)
        icon, name = name.right(name.h - 2, 0)
        tall, eats = facts.left(facts.w * 0.39, 2)
        c.text(height, tall, 16, face="title", align=0, least=9)
        c.text(diet, eats, 15, face="text", align=0, least=9)
        corner = _top_corner(chart)
        if stamp and box.h < 80:  # it would hide so small a face
            corner, name = name.right(icon.w, 0)
        c.text(suspect.label, name, 22, face="title", align=0, least=9)
    else:
        roomy = room.w >= 125
        words, chart = room.bottom(42 if roomy else 62, 0)
        name, facts = words.top(24 if roomy else 26, 0)
        tall, eats = facts.left(facts.w * 0.4, 0) if roomy else facts.rows(2, 0)
        icon, corner = chart.top(24)[0].right(24)[0], _top_corner(chart)
        c.text(suspect.label, name, 20, face="title", least=9)
        c.text(height, tall, 14, face="title", least=9)
        c.text(diet, eats, 14, face="text", least=9)
    for line in range(1, 5):
        c.panel(Box(chart.x, chart.y + chart.h * line / 5, chart.w, 1), theme.CHART_LINE, None, 0)
    share = (suspect.height_cm - _SHORTEST_CM) / (_TALLEST_CM - _SHORTEST_CM)
    side = min(chart.w, chart.h) * (0.8 + 0.2 * min(1.0, max(0.0, share)))
    c.art(portrait_of(suspect), chart.bottom(side)[0])
    if mood:
        c.art(f"mood-{mood}", chart.bottom(side)[0])
    c.art(suspect.diet, icon)
    if stamp:
        c.art(stamp, corner)


def _top_corner(chart: Box) -> Box:
    return chart.top(32)[0].left(32)[0].moved(-3, -2)
