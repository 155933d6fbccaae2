"""The café's other tables: what the bridge last said of them, and what it has yet to do."""

from collections.abc import Iterator

from msgspec import convert
from msgspec.structs import replace

from culprit.api import tables as api
from culprit.api.attention import Concern
from culprit.api.tables import Elsewhere, Errand, ErrandKind, Overview, TableReport
from culprit.decks.built_in import HOUSE
from culprit.decks.changes import with_own_edits
from culprit.decks.shelf import Shelf
from culprit.errors import InputError
from culprit.features.attention import Attention
from culprit.features.library import TableLibrary
from culprit.features.scores.refilling import refill_board
from culprit.features.settings import LiveSettings
from culprit.games.cases.deck import Deck
from culprit.settings.broker import HIDDEN, parse_broker
from culprit.settings.model import Settings
from culprit.store.rows import new_id
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import say, sentences

_ERRANDS = "cafe_deeds"
_MOST_ERRANDS = 2000
_PATIENCE = 20.0  # seconds, for the bridge to start and connect


class OtherTables:
    def __init__(
        self,
        table: Table,
        settings: LiveSettings,
        library: TableLibrary,
        attention: Attention,
    ) -> None:
        self._table, self._store, self._attention = table, table.store, attention
        self._settings, self._library = settings, library
        self.played: Elsewhere | None = None
        self._overview: Overview | None = None
        settings.followers.append(self._follow_settings)
        self._follow_settings()

    def note(self, kind: ErrandKind, subject: str = "", detail: str = "") -> None:
        """It is stored, so a bridge that is down hears of it later."""
        if self._settings.now.is_linked:
            errand = {"id": new_id()[:12], "kind": kind, "subject": subject, "detail": detail}
            self._store.set_preference(_ERRANDS, [*self._errands(), errand][-_MOST_ERRANDS:])
            self.played = self.played and self._less_removed(self.played)

    def concerns(self, now: float) -> Iterator[Concern]:
        overview, settings = self._overview, self._settings.now
        trouble = overview.trouble if overview else ""
        is_cut_off = not (overview and overview.connected) and now > self._connected_at + _PATIENCE
        if settings.is_linked and self._table.plays and (trouble or is_cut_off):
            what = say("attention-host")
            if settings.table.sharing == "off" and (broker := parse_broker(settings.cafe.broker)):
                what = say("attention-broker", broker=f"{broker.host}:{broker.port}")
            yield Concern("broker", sentences(what, trouble), say("attention-broker-remedy"))
        for name in overview.in_clear if overview else ():
            yield Concern(
                "broker", say("tables-in-clear", name=name), say("tables-in-clear-remedy")
            )

    @api.ShowTables.handler
    def show(self, call: Call, query: api.ShowTables) -> Overview | None:
        overview = self._overview
        if overview and overview.hosting and call.sender.role == "remote":  # over plain HTTP
            hidden = overview.hosting.home_assistant_password and HIDDEN
            hosting = replace(overview.hosting, home_assistant_password=hidden)
            return replace(overview, hosting=hosting)
        return overview

    @api.AskBridge.handler
    def ask_bridge(self, call: Call, command: api.AskBridge) -> Task[None]:
        if not self._settings.now.is_linked:
            raise InputError(say("tables-alone"))
        if command.kind == "send-deck":
            self._library.deck(command.subject)
        if command.kind.startswith("send-") and not (self._overview and self._overview.connected):
            raise InputError(say("tables-not-sent"))
        if (command.kind, command.subject, command.detail) in [
            (it["kind"], it["subject"], it["detail"]) for it in self._errands()
        ]:
            raise InputError(say("tables-asked"))
        return call.save(lambda: self.note(command.kind, command.subject, command.detail))

    # From the bridge

    @api.BridgeReport.handler
    def report(self, call: Call, query: api.BridgeReport) -> TableReport:
        store, settings, play = self._store, self._settings.now, self._table.play
        return TableReport(
            store.table_id,
            store.committed,
            settings.table,
            settings.cafe,
            bool(play and not play.paused and play.game.is_under_way(play.shown)),
            tuple(sentences(it.what, it.remedy) for it in self._attention.concerns(call.now)),
            str(store.last_backup or ""),
            convert(self._errands(), tuple[Errand, ...]),
        )

    @api.BridgeFlush.handler
    def flush(self, call: Call, command: api.BridgeFlush) -> Task[None]:
        yield self._store.ticket

    @api.BridgeDone.handler
    def done(self, call: Call, command: api.BridgeDone) -> Task[None]:
        left = [it for it in self._errands() if it["id"] not in command.errands]
        return call.wait_until_saved(self._store.set_preference(_ERRANDS, left))

    @api.BridgePlayed.handler
    def take_played(self, call: Call, command: api.BridgePlayed) -> None:
        if self._settings.now.is_linked:
            self.played = self._less_removed(command.played)

    @api.BridgeOverview.handler
    def take_overview(self, call: Call, command: api.BridgeOverview) -> None:
        if self._overview and self._overview.connected:
            self._connected_at = call.now
        self._overview = command.overview

    @api.BridgeRemove.handler
    def remove(self, call: Call, command: api.BridgeRemove) -> Task[None]:
        store = self._store
        with store.transaction():
            for key in command.scores:
                store.results.strike(key)
            for key in command.names:
                store.results.name(key, "")
            store.results.end_season(set(command.retired))
        yield store.ticket
        if command.scores:
            yield from refill_board(call)

    @api.BridgeStickers.handler
    def stickers(self, call: Call, command: api.BridgeStickers) -> Task[list[str]]:
        store, changed = self._store, []
        with store.transaction():
            for uid, old, new in command.changes:
                if store.registry.card(uid) == old:  # or else the owner has just taught it
                    store.registry.put(uid, new)
                    changed.append(uid)
        yield from call.wait_until_saved(store.ticket)
        return changed

    @api.BridgeDeck.handler
    def deck(self, call: Call, query: api.BridgeDeck) -> Deck | None:
        return None if query.key == HOUSE else self._library.deck(query.key)

    @api.BridgeTakeDeck.handler
    def take_deck(self, call: Call, command: api.BridgeTakeDeck) -> Task[None]:
        key = command.key

        def take(shelf: Shelf) -> bool:
            deck, is_overruled = command.deck, False
            if shelf.has_file(key) and (own := shelf.load(key)) != deck:
                # The first time, a deck under that key may be another one altogether.
                last = command.last
                deck, is_overruled = with_own_edits(deck, last, own) if last else (deck, True)
                if is_overruled:
                    shelf.add(own)
            shelf.save(key, deck)
            return is_overruled

        if (yield from self._library.change_shelf(take)):
            what = say("tables-deck-kept", name=command.deck.name)
            self._attention.add("decks", what, say("tables-deck-kept-remedy"))

    def _less_removed(self, played: Elsewhere) -> Elsewhere:
        """What the owner has removed goes at once, though the bridge has yet to hear of it."""
        errands = {(it["kind"], it["subject"]) for it in self._errands()}
        board = tuple(
            replace(it, name="") if ("remove-name", it.key) in errands else it
            for it in played.board
            if not errands & {("delete-score", it.key), ("new-season", "")}
        )
        return replace(played, board=board)

    def _errands(self) -> list[dict[str, str]]:
        return list(self._store.preference(_ERRANDS, ()))

    def _follow_settings(self, old: Settings | None = None) -> None:
        if old is None or not old.is_linked:
            self._connected_at = self._table.clock()
        is_linked = self._settings.now.is_linked
        self._store.registry.on_overruled = self._note_sticker if is_linked else None
        if not is_linked:
            self.played = self._overview = None

    def _note_sticker(self, uid: str) -> None:
        self.note("sticker", uid)
