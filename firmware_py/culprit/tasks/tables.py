"""Several tables: the owner's wishes for the bridge, and the bridge's own commands."""

from typing import Annotated, Any

from msgspec import Meta, convert

from culprit.decks.built_in import HOUSE
from culprit.decks.shelf import Shelf
from culprit.errors import InputError
from culprit.games.cards import Card
from culprit.games.cases.deck import Deck
from culprit.games.commands import command
from culprit.table.calls import Task
from culprit.table.table import Call
from culprit.tasks.library import TableLibrary
from culprit.text.message import say
from culprit.wire.cafe import Deed, Elsewhere, Pulse, Wish

Word = Annotated[str, Meta(max_length=200)]


class TablesTasks:
    def __init__(self, library: TableLibrary) -> None:
        self._library = library

    @command("tables", "owner", is_query=True)
    def tables(self, call: Call) -> dict[str, Any] | None:
        return call.table.others.overview

    @command("ask-bridge", "owner")
    def ask_bridge(self, call: Call, wish: Wish, subject: Word = "", detail: Word = "") -> Task:
        if not call.table.others.linked:
            raise InputError(say("tables-alone"))
        if wish == "send-deck":
            self._library.deck(subject)
        call.table.others.note(wish, subject, detail)
        return call.kept(call.table.store.ticket)

    # The bridge's own. None of them shows that anyone is at the table.

    @command("bridge-pulse", "owner", is_query=True)
    def pulse(self, call: Call) -> Pulse:
        table, store = call.table, call.table.store
        play = table.play
        return Pulse(
            store.table_id,
            store.committed,
            table.settings.table,
            table.settings.cafe,
            play is not None and not play.paused,
            table.warnings(),
            str(store.last_backup or ""),
            convert(table.others.deeds, tuple[Deed, ...]),
        )

    @command("bridge-flush", "owner", stirs=False)
    def flush(self, call: Call) -> Task:
        """Once this is answered, the store's file holds all that the last pulse spoke of."""
        yield call.table.store.ticket

    @command("bridge-done", "owner", stirs=False)
    def done(self, call: Call, deeds: set[str]) -> Task:
        return call.kept(call.table.others.strike(deeds))

    @command("bridge-played", "owner", stirs=False)
    def played(self, call: Call, played: Elsewhere) -> None:
        if call.table.others.linked:
            call.table.others.played = played

    @command("bridge-overview", "owner", stirs=False)
    def overview(self, call: Call, overview: dict[str, Any] | None = None) -> None:
        call.table.others.overview = overview

    @command("bridge-remove", "owner", stirs=False)
    def remove(self, call: Call, scores: list[str], names: list[str], retired: set[str]) -> Task:
        store = call.table.store
        with store.transaction():
            for key in scores:
                store.results.retract(key)
            for key in names:
                store.results.name(key, "")
            store.results.unrank(retired)
        return call.kept(store.ticket)

    @command("bridge-stickers", "owner", stirs=False)
    def stickers(self, call: Call, changes: list[tuple[str, Card | None, Card | None]]) -> Task:
        """Each is a UID, its card until now, and its new one. Gives the UIDs that were changed."""
        store, changed = call.table.store, []
        with store.transaction():
            for uid, old, new in changes:
                if store.registry.card(uid) == old:  # or else the owner has just taught it
                    store.registry.put(uid, new)
                    changed.append(uid)
        yield from call.kept(store.ticket)
        return changed

    @command("bridge-deck", "owner", is_query=True)
    def deck(self, call: Call, key: str) -> Deck | None:
        return None if key == HOUSE else self._library.deck(key)

    @command("bridge-take-deck", "owner", stirs=False)
    def take_deck(self, call: Call, key: str, deck: Deck, keep_old: bool) -> Task:
        def take(shelf: Shelf) -> None:
            if keep_old and shelf.has_file(key) and (old := shelf.load(key)) != deck:
                shelf.add(old)
            shelf.save(key, deck)

        return self._library.change_shelf(take)
