"""The page that a café's staff keep at the counter. It quotes the screen's own labels."""

from collections.abc import Sequence

from culprit import theme
from culprit.printing.masthead import masthead
from culprit.printing.paper import Box, Paper
from culprit.system.protocol import PIN_FILE
from culprit.text.message import Text, say

_HEADING = 13


def staff_sheet(paper: Paper) -> None:
    room = masthead(paper, "key", say("kit-part-staff"), say("kit-staff-note"))
    teach, attention = say("teach-title"), say("attention-title")
    opening = (
        say("kit-staff-opening-on"),
        say("kit-staff-opening-warning", attention=attention),
        say("kit-staff-opening-stick"),
    )
    closing = (
        say("kit-staff-closing-count", teach=teach, stock=say("teach-stock")),
        say("kit-staff-closing-wipe"),
        say("kit-staff-closing-off"),
    )
    lost = (
        say("kit-staff-lost-spare"),
        say("kit-staff-lost-teach", teach=teach, one=say("teach-one")),
        say("kit-staff-lost-tap", yes=say("menu-yes")),
    )
    pin = (
        say("kit-staff-pin-out"),
        say("kit-staff-pin-file", file=PIN_FILE),
        say("kit-staff-pin-new", pin=say("pin-menu"), set=say("pin-set")),
    )
    restore, onward = say("restore-title"), say("menu-next")
    dead = (
        say("kit-staff-dead-spare"),
        say("kit-staff-dead-found", next=onward, found=say("restore-found"), restore=restore),
        say("kit-staff-dead-restore", next=onward, restore=restore),
        say("kit-staff-dead-finish"),
    )
    places = room.row(0, 148).grid(2, 2, gap=4)
    _task(paper, places[0], "lamp", say("kit-staff-opening"), opening)
    _task(paper, places[1], "power", say("kit-staff-closing"), closing)
    _task(paper, places[2], "card-back", say("kit-staff-lost"), lost)
    _task(paper, places[3], "lock", say("kit-staff-pin"), pin)
    _task(paper, room.row(152, 64), "stick", say("kit-staff-dead"), dead)
    blanks = say("kit-staff-spares"), say("kit-staff-call")
    for row, caption in zip(room.row(218, 11).grid(2, gap=4), blanks, strict=True):
        paper.label(row.row(0, 4), caption, 9, "bold", align="left")
        paper.line(row.x, row.bottom, row.right, row.bottom, theme.FADED)


def _task(paper: Paper, box: Box, art: str, title: Text, steps: Sequence[Text]) -> None:
    paper.panel(box, theme.PAPER, theme.INK, 3)
    head = box.inset(3, 0).row(1, _HEADING - 1)
    paper.art(art, head.column(0, 10).centre, 10)
    paper.label(head.column(13, head.width - 13), title, 17, "title", align="left")
    rows = box.inset(3, 0).row(_HEADING, box.height - _HEADING - 2).grid(1, len(steps))
    for number, (row, step) in enumerate(zip(rows, steps, strict=True), 1):
        paper.step(row, number, step, 10.5)
