"""What a player's phone shows, from that seat's view."""

from collections.abc import Sequence
from typing import Any

from culprit.api.view import TableView
from culprit.games.cases.commands import Draw, LayAll, Next, Start
from culprit.games.cases.labels import portrait_of, rule_text
from culprit.games.cases.play.interrogation import KINDS
from culprit.games.cases.view import CasesView
from culprit.games.party import Member, seat_name
from culprit.games.pets.cards import PETS
from culprit.games.pets.labels import TWIST_ART
from culprit.games.pets.view import PetsView
from culprit.games.plugin import Event
from culprit.text.message import Text, listed
from culprit.web.pages import render

# A game's commands that take no value, in the order in which their buttons stand.
_PLAIN_COMMANDS = (Draw(), LayAll(), Start(), Next())
# Rulings that tell every racer what to do with their cards, whichever seat they name.
_FOR_EVERY_SEAT = frozenset({"robbed", "robbed-by-blame", "overtook"})


def seat_page(view: TableView, seat: int | None) -> dict[str, Any]:
    """The parts that the page's script puts in place. A phone with no seat may read along."""
    play = view.play if view.play and not view.play.paused else None
    me = view.party.member(seat or 0) or Member(seat or 0, seat or 0)
    body = render(
        "seat.html" if seat else "seats.html",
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
        names_of=lambda seats: listed([seat_name(view.party, it) for it in seats]),
    )
    return {
        "body": body,
        "seated": seat is not None,
        "buzzer": "hidden" if seat in view.phones.waiting else view.buzzer,
        "wakes": _wakes(play.state, me.seat) if play and view.buzzer == "dead" else None,
        "colour": me.colour,
    }


def news_for(events: Sequence[Event], seat: int | None) -> Text | None:
    """What this seat is told in words: its own slips, and what every racer must know."""
    own = [it for it in events if it.seat == seat and (it.trouble or it.what == "spared")]
    told = own or [it for it in events if it.what in _FOR_EVERY_SEAT]
    return told[-1].text if told and seat else None


def _wakes(state: object, seat: int) -> float | None:
    """When a dead buzzer works again, on the game's clock, if that is known."""
    if isinstance(state, PetsView):
        return state.player(seat).dead_until
    return state.hearing.out.get(seat) if isinstance(state, CasesView) and state.hearing else None
