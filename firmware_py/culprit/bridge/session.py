"""One table and its broker, kept in step for as long as that table runs.

Each turn compares states and sends what differs. Nothing depends on one message getting through.
"""

import logging
import re
from importlib.metadata import version
from pathlib import Path
from time import monotonic

from culprit.api.client import Client, TableStopped
from culprit.api.tables import (
    BridgeDone,
    BridgeFlush,
    BridgeOverview,
    BridgePlayed,
    BridgeRemove,
    BridgeReport,
    BridgeStickers,
    Errand,
    Overview,
    Ranked,
    StickerClaim,
    TableReport,
)
from culprit.bridge import boards, home_assistant, orders, stickers
from culprit.bridge.access import Access
from culprit.bridge.cache import OWN, Cache
from culprit.bridge.identity import token
from culprit.bridge.link import Incoming, Link, Will
from culprit.bridge.messages import (
    JOIN_TOPIC,
    Board,
    Payload,
    Removals,
    Status,
    Sticker,
    Stickers,
    decode,
    encode,
    topic,
)
from culprit.bridge.own_store import OwnStore
from culprit.bridge.results import ResultPages
from culprit.bridge.roster import Roster, known_table, written_at
from culprit.errors import InputError
from culprit.games.cards import card_label
from culprit.games.commands import Command
from culprit.store.history import Damaged
from culprit.text.catalogue import catalogue, english
from culprit.text.message import Text, say

log = logging.getLogger(__name__)

TURN_SECONDS = 0.2
MOST_TABLES = 64
_MOST_SHOWN = 20  # of the messages set aside, and of the stickers in dispute
_SETTLING_SECONDS = 5.0
_TWIN_SIGHTINGS = 3  # one may be the last word of this table's own last run

_KEPT: dict[str, type[Payload]] = {"board": Board, "removals": Removals, "stickers": Stickers}
_FILTERS = (topic("+", "+"), topic("+", "sent", "+"), home_assistant.BIRTH_TOPIC, JOIN_TOPIC)
_TOPIC = re.compile(r"culprit/([\w-]{1,64})/(.{1,100})")
_PAGE = re.compile(r"results/(-?[0-9]{1,7})")


class Twin(Exception):
    """Another table has this one's id."""


class Session:
    def __init__(self, data: Path, own_id: str, table: Client, cache: Cache) -> None:
        self.link = link = Link(_FILTERS, topic(own_id, "probe", "echo"))
        self._id, self._table, self._cache = own_id, table, cache
        self._run, self._version = token(), version("culprit-table")
        self._store, self._roster = OwnStore(data), Roster(cache)
        self._pages = ResultPages(own_id, cache, link)
        self._orders = orders.Orders(own_id, table, cache, link)
        self._sources = set(self._roster.tables)
        self._is_newcomer = not self._sources  # as of its latest connection
        # Release 2 counted no seasons, so its scores may be of the café's present one.
        self._is_just_updated = (cache.own("board", Board) or Board((), 0)).season is None
        self._cleared: set[str] = set()  # runs of tables whose entities have been taken away
        self._status = Status("", False)
        self._stale = set(_KEPT)  # the subjects that have news
        self._read_at: int | None = None
        self._mend_after = 0.0
        self._to_mend = False
        self._connections = self._twins = 0
        self._removed = boards.Removed(cache)
        self._board: tuple[Ranked, ...] = ()
        self._disputes: dict[str, dict[str, Sticker]] = {}
        self._set_aside: dict[str, Text] = {}
        self._told: dict[type, Command[None]] = {}
        for subject in cache.own_subjects():
            if kind := _KEPT.get(subject):
                link.keep(topic(own_id, subject), encode(cache.own(subject, kind)))

    def turn(self, report: TableReport, name: str, access: Access) -> None:
        """Takes the table's news, and then the broker's until it is time for the next report."""
        self._say_status(report, name, bool(access.broker and access.broker.tls))
        if not self._follow_table(report, access):
            self._read_at = None
        will = Will(topic(self._id, "status"), encode(Status(name, False, self._run)))
        end = monotonic() + TURN_SECONDS
        while (left := end - monotonic()) > 0:
            messages = self.link.exchange(access.broker, will, left)
            if self._connections != self.link.connections:
                self._connections = self.link.connections
                self._is_newcomer, self._cleared = not self._sources, set()
                self._orders.lose_pending()
                self._pages.start_over()
                self._roster.lose_all()
            for message in messages:
                self._hear(message, access)
            self._pages.ask()
        if not self._is_connected:
            self._roster.lose_all()
            self._orders.lose_pending()
        if self._to_mend and monotonic() > self._mend_after:
            self._to_mend, self._mend_after = False, monotonic() + 1.0
            self.link.send_again()
        self._tell_table(access)

    @property
    def _is_connected(self) -> bool:
        return self.link.connected and not self.link.is_denied

    @property
    def _is_settled(self) -> bool:
        """What the broker retains has come by now."""
        return self._is_connected and monotonic() > self.link.connected_at + _SETTLING_SECONDS

    @property
    def _removals(self) -> Removals:
        return self._cache.own("removals", Removals) or Removals()

    # From the table

    def _say_status(self, report: TableReport, name: str, tls: bool) -> None:
        word = catalogue(report.table.language).word
        faults = tuple(dict.fromkeys(word(it)[:500] for it in report.faults))
        backup = written_at(report.last_backup)
        status = Status(
            name, True, self._run, report.playing, self._version, faults[:20], backup, tls
        )
        if status != self._status:
            self._status = status
            self.link.keep(topic(self._id, "status"), encode(status))
            self._cache.remember(OWN, "status", Status(name, True))
            for place, config in home_assistant.configs(self._id, status):
                self.link.keep(place, config)

    def _follow_table(self, report: TableReport, access: Access) -> bool:
        """False if the store cannot be read just now, as in the middle of a restore."""
        if report.errands:
            self._table.call(BridgeFlush())
        fresh = report.errands or report.committed != self._read_at or "stickers" in self._stale
        if fresh:
            cards = self._store.cards
            try:
                self._store.read()
            except (OSError, Damaged) as error:
                log.info("The store cannot be read: %s", error)
                return False
            first, self._read_at = self._read_at is None, report.committed
            self._pages.publish(self._store)
            if first or report.errands or cards != self._store.cards or "stickers" in self._stale:
                self._agree_on_stickers(report)
        for errand in report.errands:
            self._do(errand, access)
        if fresh:  # after the errands, since a new season retires the board as it was
            self._say_board()
        if report.errands:
            self._cache.commit()
            self._table.call(BridgeDone({errand.id for errand in report.errands}))
        return True

    def _do(self, errand: Errand, access: Access) -> None:
        if errand.kind in ("delete-score", "remove-name", "new-season", "hide"):
            self._say("removals", boards.with_errand(self._cache, errand, self._is_connected))
            self._stale.add("removals")
        elif errand.kind in ("join", "admit", "refuse", "revoke"):
            access.do(errand)
        elif errand.kind.startswith("send-"):
            try:
                self._orders.give(errand)
            except TableStopped:
                raise
            except InputError as error:  # the deck has gone meanwhile
                self._put_aside(f"{errand.kind} {errand.subject}", error.message)

    def _say(self, subject: str, payload: Payload) -> None:
        if self._cache.remember(OWN, subject, payload):
            self.link.keep(topic(self._id, subject), encode(payload))

    def _say_board(self) -> None:
        season = None if self._is_just_updated else self._removals.season
        self._say("board", boards.own_board(self._store.shown, season))

    def _agree_on_stickers(self, report: TableReport) -> None:
        # The file may be ahead of the report, so ask again what was done on purpose.
        latest = self._table.call(BridgeReport()).errands
        overruled = {it.subject for it in latest if it.kind == "sticker"}
        before = (self._cache.own("stickers", Stickers) or Stickers({})).stickers
        own = stickers.as_stored(before, self._store.cards, overruled)
        said = self._cache.said("stickers", Stickers)
        now, self._disputes = stickers.merged(own, ((by, it.stickers) for by, it in said if by))
        for errand in report.errands:
            if errand.kind == "settle" and (rivals := self._disputes.pop(errand.subject, None)):
                claims = {self._id: now[errand.subject], **rivals}
                card = claims.get(errand.detail, claims[self._id]).card
                now[errand.subject] = stickers.settled(card, claims.values())
        cards = self._store.cards
        changes = [
            (uid, cards.get(uid), it.card) for uid, it in now.items() if cards.get(uid) != it.card
        ]
        self._stale.discard("stickers")
        if changes:
            changed = set(self._table.call(BridgeStickers(changes)))
            for uid in {uid for uid, _, _ in changes} - changed:
                self._stale.add("stickers")  # in mid-restore, the file is ahead of the table
                del now[uid]
                now |= {uid: own[uid]} if uid in own else {}
        self._say("stickers", Stickers(dict(sorted(now.items()))))

    # From the broker

    def _hear(self, message: Incoming, access: Access) -> None:
        try:
            if message.topic == home_assistant.BIRTH_TOPIC:
                self.link.send_again(home_assistant.PREFIX)
            elif message.topic == JOIN_TOPIC:
                access.hear_knock(message.payload)
            elif not (named := _TOPIC.fullmatch(message.topic)):
                raise InputError(say("tables-unknown-subject"))
            elif named[1] == self._id:
                self._hear_own(named[2], message)
            elif message.payload:
                self._hear_other(named[1], named[2], message.payload, access)
                self._set_aside.pop(message.topic, None)
        except TableStopped:
            raise
        except InputError as error:
            self._put_aside(message.topic, error.message)

    def _hear_other(self, source: str, subject: str, payload: bytes, access: Access) -> None:
        if source not in self._sources and len(self._sources) >= MOST_TABLES:
            raise InputError(say("tables-too-many", count=MOST_TABLES))
        if subject == "status":
            self._roster.hear(source, payload)
            if self._roster.tables[source].tls:
                access.note_tls(source)
        elif subject == "index":
            self._pages.hear_index(source, payload)
        elif page := _PAGE.fullmatch(subject):
            self._pages.hear_page(source, int(page[1]), payload)
        elif subject.startswith(orders.PREFIX):
            self._orders.hear(source, subject, payload)
        elif subject not in _KEPT:
            decode(payload, Payload)
            raise InputError(say("tables-unknown-subject"))
        elif self._cache.remember(source, subject, decode(payload, _KEPT[subject])):
            self._stale.add(subject)
        self._sources.add(source)

    def _hear_own(self, subject: str, message: Incoming) -> None:
        """What another has written over ours is put right: an old will, or a twin's word."""
        if self._orders.is_confirmed(subject, message.payload):
            return
        if message.retained or self.link.is_echo(message):
            return
        self._to_mend = True
        if message.payload:
            other = decode(message.payload, Status if subject == "status" else Payload)
            if isinstance(other, Status) and other.online and "" < other.run < self._run:
                self._twins += 1
                if self._twins >= _TWIN_SIGHTINGS:
                    raise Twin

    def _put_aside(self, place: str, why: Text) -> None:
        place = place[:120]
        if self._set_aside.get(place) != why:
            log.warning("Set aside %r: %s", place, english(why))
        self._set_aside = dict(list((self._set_aside | {place: why}).items())[-_MOST_SHOWN:])

    # To the table

    def _tell_table(self, access: Access) -> None:
        if "removals" in self._stale:
            self._follow_season()
            self._removed = boards.Removed(self._cache)
            self._pages.strike(self._removed.scores)
        if self._is_just_updated and self._is_settled:
            self._is_just_updated = False
            self._say_board()
        if any(removals := self._removed.among(self._store.shown)):
            self._table.call(BridgeRemove(*removals))
        if self._stale & {"removals", "board"}:
            self._board = boards.best_elsewhere(self._cache, self._removed)
            self._stale -= {"removals", "board"}
            self._pages.changed = True
        self._clear_from_home_assistant()
        self._cache.commit()
        if self._pages.changed:
            self._pages.changed = False
            self._tell(BridgePlayed(boards.played_elsewhere(self._cache, self._board)))
        self._tell(BridgeOverview(access.added_to(self._overview())))

    def _follow_season(self) -> None:
        """A table that has only just joined was in none of the café's earlier seasons."""
        if (season := boards.Removed(self._cache).season) <= self._removals.season:
            return
        is_new_here = self._is_newcomer and not self._is_settled
        ending = [] if is_new_here or self._is_just_updated else self._store.shown
        self._say("removals", boards.in_season(self._removals, season, ending))
        self._say_board()

    def _clear_from_home_assistant(self) -> None:
        for source in self._roster.hidden(self._removed.tables) if self._is_settled else ():
            if (run := self._roster.tables[source].run) not in self._cleared:
                self._cleared.add(run)
                for place in home_assistant.config_topics(source):
                    self.link.say(place, b"")

    def _tell(self, news: Command[None]) -> None:
        if self._told.get(type(news)) != news:
            self._table.call(news)
            self._told[type(news)] = news

    def _overview(self) -> Overview:
        def claims(uid: str) -> tuple[StickerClaim, ...]:
            said = {self._id: self._store.cards.get(uid)}
            said |= {source: it.card for source, it in self._disputes[uid].items()}
            # One table for each card, and this one where it is among them.
            by_card = {card: source for source, card in reversed(said.items()) if card}
            return tuple(
                StickerClaim(source, name(source), card_label(card))
                for card, source in by_card.items()
            )

        def name(source: str) -> str:
            return self._status.name if source == self._id else self._roster.name(source)

        tables = (known_table(self._id, self._status), *self._roster.overview(self._removed.tables))
        return Overview(
            self._is_connected,
            self.link.trouble,
            tables,
            {uid: claims(uid) for uid in sorted(self._disputes)[:_MOST_SHOWN]},
            dict(self._set_aside),
            sent=self._orders.overview(tables),
        )
