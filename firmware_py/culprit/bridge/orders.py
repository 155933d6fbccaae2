"""What the owner sends to all tables: the house rules, the crimes, or a deck."""

import tempfile
from collections.abc import Iterator, Set
from pathlib import Path

from culprit.api.client import Client
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.api.tables import BridgeDeck, BridgeTakeDeck, Errand
from culprit.bridge.cache import Cache
from culprit.bridge.identity import token
from culprit.bridge.messages import Order, decode
from culprit.errors import InputError
from culprit.games.cases.deck import Deck
from culprit.settings.file import changed_all
from culprit.settings.keys import SHARED
from culprit.settings.model import Settings
from culprit.settings.values import deck_key
from culprit.text.message import say

PREFIX = "sent/"
_DECK_PREFIX = f"{PREFIX}deck-"
_CRIMES, _DECK = "pets.crimes", "cases.deck"
# Nothing else travels, whatever a message says.
_KEYS: dict[str, Set[str]] = {
    f"{PREFIX}crimes": {_CRIMES},
    f"{PREFIX}choice": {_DECK},
    f"{PREFIX}rules": SHARED - {_CRIMES, _DECK},
}


def given(errand: Errand, table: Client, cache: Cache) -> Iterator[tuple[str, Order]]:
    settings = table.call(ShowSettings())

    def order(subject: str, deck: Deck | None = None) -> tuple[str, Order]:
        last = cache.own(subject, Order)
        values = {key: settings[key] for key in sorted(_KEYS.get(subject, ()))}
        return subject, Order(last.count + 1 if last else 1, token(), values, deck)

    if errand.kind != "send-deck":
        yield order(PREFIX + errand.kind.removeprefix("send-"))
        return
    if deck := table.call(BridgeDeck(errand.subject)):
        yield order(_DECK_PREFIX + errand.subject, deck)
    if settings[_DECK] == errand.subject:
        yield order(f"{PREFIX}choice")


def obeyed(subject: str, payload: bytes, table: Client, cache: Cache) -> Order | None:
    """Each order is obeyed once, so a later change at this table stays. None if it is old."""
    order, last = decode(payload, Order), cache.own(subject, Order)
    if last and (order.count, order.id) <= (last.count, last.id):
        return None
    if stray := order.settings.keys() - _KEYS.get(subject, set()):
        raise InputError(say("tables-stays", key=min(stray)[:60]))
    key = subject.removeprefix(_DECK_PREFIX)
    if order.deck and deck_key(key) == key:
        _try_out(key, order.deck)
        # The first time, a deck under that key may be another one altogether.
        table.call(BridgeTakeDeck(key, order.deck, last is None))
    elif subject in _KEYS and not order.deck:
        changed_all(Settings(), order.settings)
        table.call(ChangeSettings(order.settings))
    else:
        raise InputError(say("tables-unknown-subject"))
    return order


def _try_out(key: str, deck: Deck) -> None:
    """A deck that could not be read back must not take the place of one that can."""
    from culprit.decks.shelf import Shelf

    with tempfile.TemporaryDirectory() as scratch:
        shelf = Shelf(Path(scratch))
        try:
            shelf.save(key, deck)
            shelf.load(key)
        except (ValueError, LookupError, TypeError) as error:
            raise InputError(say("tables-malformed", why=str(error)[:200])) from None
