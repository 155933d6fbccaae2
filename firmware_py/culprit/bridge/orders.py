"""What the owner sends to all tables: the house rules, the crimes, or a deck."""

import tempfile
from collections.abc import Iterator, Sequence, Set
from pathlib import Path

from msgspec.structs import replace

from culprit.api.client import Client
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.api.tables import BridgeDeck, BridgeTakeDeck, Errand, KnownTable, Sending
from culprit.bridge.cache import OWN, Cache
from culprit.bridge.identity import token
from culprit.bridge.link import Link
from culprit.bridge.messages import Order, decode, encode, topic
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


class Orders:
    """An order counts once the broker has sent it back, so none is left to win at a later time."""

    def __init__(self, own_id: str, table: Client, cache: Cache, link: Link) -> None:
        self._id, self._table, self._cache, self._link = own_id, table, cache, link
        self._pending: dict[str, Order] = {}
        self._lost: set[str] = set()
        self._held: dict[str, dict[str, tuple[int, str]]] = {}  # by subject, and then by table
        for subject in cache.own_subjects():
            if subject.startswith(PREFIX) and (order := cache.own(subject, Order)):
                self._keep(subject, order)

    def give(self, errand: Errand) -> None:
        for subject, order in _given(errand, self._table, self._cache):
            if waiting := self._pending.get(subject):
                order = replace(order, count=waiting.count + 1)
            self._pending[subject] = order
            self._lost.discard(subject)
            self._link.say(topic(self._id, subject), encode(order))

    def lose_pending(self) -> None:
        self._lost.update(self._pending)
        self._pending.clear()

    def is_confirmed(self, subject: str, payload: bytes) -> bool:
        """Whether this message, from our own topic, is the echo of an order."""
        if is_ours := subject in self._pending and encode(self._pending[subject]) == payload:
            order, latest = self._pending.pop(subject), self._held.get(subject, {}).get(self._id)
            if latest is None or (order.count, order.id) > latest:
                self._keep(subject, order)
        return is_ours

    def hear(self, source: str, subject: str, payload: bytes) -> None:
        order = decode(payload, Order)
        if _obey(subject, order, self._table, self._cache):
            self._keep(subject, order)  # for tables that come later, if the sender is off
            self._lost.discard(subject)
        self._held.setdefault(subject, {})[source] = order.count, order.id

    def overview(self, tables: Sequence[KnownTable]) -> dict[str, Sending]:
        def sending(subject: str) -> Sending:
            held = self._held.get(subject, {})
            latest = max(held.values(), default=(0, ""))
            having = tuple(it.name for it in tables if held.get(it.id) == latest)
            lacking = tuple(it.name for it in tables if held.get(it.id) != latest)
            return Sending(latest[0], having, lacking, subject in self._lost)

        return {it.removeprefix(PREFIX): sending(it) for it in sorted({*self._held, *self._lost})}

    def _keep(self, subject: str, order: Order) -> None:
        self._cache.remember(OWN, subject, order)
        self._link.keep(topic(self._id, subject), encode(order))
        self._held.setdefault(subject, {})[self._id] = order.count, order.id


def _given(errand: Errand, table: Client, cache: Cache) -> Iterator[tuple[str, Order]]:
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


def _obey(subject: str, order: Order, table: Client, cache: Cache) -> bool:
    """Each order is obeyed once, so a later change at this table stays. False if it is old."""
    last = cache.own(subject, Order)
    if last and (order.count, order.id) <= (last.count, last.id):
        return False
    if stray := order.settings.keys() - _KEYS.get(subject, set()):
        raise InputError(say("tables-stays", key=min(stray)[:60]))
    key = subject.removeprefix(_DECK_PREFIX)
    if order.deck and deck_key(key) == key:
        _try_out(key, order.deck)
        table.call(BridgeTakeDeck(key, order.deck, last.deck if last else None))
    elif subject in _KEYS and not order.deck:
        changed_all(Settings(), order.settings)
        table.call(ChangeSettings(order.settings))
    else:
        raise InputError(say("tables-unknown-subject"))
    return True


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
