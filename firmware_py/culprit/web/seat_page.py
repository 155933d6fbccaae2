"""What a player's phone shows, from that seat's view."""

from typing import Any

from culprit.api.view import TableView
from culprit.games.cases.commands import Draw, LayAll, Next, Start
from culprit.games.cases.labels import portrait_of, rule_text
from culprit.games.cases.play.interrogation import KINDS
from culprit.games.party import Member
from culprit.games.pets.cards import PETS
from culprit.games.pets.labels import TWIST_ART
from culprit.web.pages import render

# A game's commands that take no value, in the order in which their buttons stand.
_PLAIN_COMMANDS = (Draw(), LayAll(), Start(), Next())


def seat_page(view: TableView, seat: int | None) -> dict[str, Any]:
    """The parts that the page's script puts in place."""
    if seat is None:
        body = render("seats.html", view=view)
        return {"body": body, "seated": False, "buzzer": view.buzzer, "colour": 0}
    play = view.play if view.play and not view.play.paused else None
    me = view.party.member(seat) or Member(seat, seat)
    body = render(
        "seat.html",
        view=view,
        me=me,
        game=play.game if play else "",
        state=play.state if play else None,
        plain=[it for it in _PLAIN_COMMANDS if view.offers(type(it))],
        pets=PETS,
        twist_art=TWIST_ART,
        claim_kinds=KINDS,
        rule_text=rule_text,
        portrait=portrait_of,
    )
    return {"body": body, "seated": True, "buzzer": view.buzzer, "colour": me.colour}
