"""Reads what the socket gives into the very types that the table made."""

from typing import Any

import msgspec
from msgspec.structs import replace

from culprit.api.protocol import Refused, Reply
from culprit.api.view import TableView, Update
from culprit.games.cases.view import CasesView
from culprit.games.pets.view import PetsView

_GAME_VIEWS = {"pets": PetsView, "cases": CasesView}


def read_reply(line: bytes, value_type: Any) -> Reply:
    """Raises Refused."""
    reply = msgspec.json.decode(line, type=Reply)
    if not reply.ok:
        raise Refused(reply)
    value = msgspec.convert(reply.value, value_type, str_keys=True)
    if isinstance(value, TableView):
        value = _with_game(value)
    elif isinstance(value, Update):
        value = replace(value, view=_with_game(value.view))
    return replace(reply, value=value)


def _with_game(view: TableView) -> TableView:
    if view.play is None or view.play.game not in _GAME_VIEWS:
        return view
    state = msgspec.convert(view.play.state, _GAME_VIEWS[view.play.game], str_keys=True)
    return replace(view, play=replace(view.play, state=state))
