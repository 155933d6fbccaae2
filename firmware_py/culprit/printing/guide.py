"""Both games on one page."""

from collections.abc import Sequence

from culprit import theme
from culprit.printing.masthead import masthead
from culprit.printing.paper import Box, Paper
from culprit.text.message import Text, say
from culprit.theme import INK, WHITE, Rgb

Step = tuple[str, Text, Text]  # a picture, a heading and a few lines


def _pets() -> list[Step]:
    return [
        (
            "cards",
            say("kit-guide-colour"),
            say("kit-guide-colour-how"),
        ),
        (
            "cat",
            say("kit-guide-blame"),
            say("kit-guide-blame-how"),
        ),
        (
            "buzzer",
            say("kit-guide-race"),
            say("kit-guide-race-how", prove=say("pets-prove")),
        ),
        (
            "token",
            say("kit-guide-caught"),
            say("kit-guide-caught-how"),
        ),
        (
            "trophy",
            say("kit-guide-win"),
            say("kit-guide-win-how"),
        ),
    ]


def _cases() -> list[Step]:
    return [
        (
            "dossier",
            say("kit-guide-dossier"),
            say("kit-guide-dossier-how"),
        ),
        (
            "card-tap",
            say("kit-guide-lay"),
            say("kit-guide-lay-how"),
        ),
        (
            "magnifier",
            say("kit-guide-think"),
            say("kit-guide-think-how"),
        ),
        (
            "stopwatch",
            say("kit-guide-accuse"),
            say("kit-guide-accuse-how"),
        ),
        (
            "badge",
            say("kit-guide-ranks"),
            say("kit-guide-ranks-how"),
        ),
    ]


def guide(paper: Paper) -> None:
    note = say("kit-guide-note")
    room = masthead(paper, "bulb", say("kit-guide-title"), note)
    pets, cases = room.grid(2, gap=4)
    pets_tips = (
        say("kit-guide-tip-memory"),
        say("kit-guide-tip-same"),
        say("kit-guide-tip-last"),
        say("kit-guide-tip-starter"),
    )
    cases_tips = (
        say("kit-guide-tip-someone"),
        say("kit-guide-tip-or"),
        say("kit-guide-tip-if"),
        say("kit-guide-tip-circle"),
    )
    _game(paper, pets, say("kit-guide-pets"), theme.WALL, INK, _pets(), pets_tips)
    _game(paper, cases, say("kit-guide-cases"), theme.BLOTTER, WHITE, _cases(), cases_tips)


def _game(
    paper: Paper,
    column: Box,
    title: Text,
    fill: Rgb,
    ink: Rgb,
    steps: Sequence[Step],
    tips: Sequence[Text],
) -> None:
    paper.panel(column.row(0, 14), fill, INK, 3)
    paper.label(column.row(0, 14).inset(3), title, 20, "title", ink)
    rows = column.row(17, 155).grid(1, len(steps))
    for number, (row, (art, heading, text)) in enumerate(zip(rows, steps, strict=True), 1):
        paper.art(art, row.column(0, 22).centre, 21)
        words = row.column(25, row.width - 26)
        paper.label(
            words.row(2, 6),
            say("kit-guide-step", number=number, heading=heading),
            13,
            "title",
            align="left",
        )
        paper.paragraph(words.row(8.5, 21), text, 10.5, from_top=True)
    box = column.row(174, column.height - 174)
    paper.panel(box, theme.PAPER, INK, 3)
    paper.label(box.inset(4).row(0, 5), say("kit-guide-tips"), 13, "title", align="left")
    for row, tip in zip(box.inset(4).row(7, 43).grid(1, len(tips)), tips, strict=True):
        paper.disc((row.x + 1.2, row.y + 2.3), 2.2, theme.GOLD, INK, 0.3)
        paper.paragraph(row.column(5, row.width - 5), tip, 10.5, from_top=True)
