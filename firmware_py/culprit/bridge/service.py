"""Follows the table: runs a session while it is linked to others, and comes back when it does."""

import logging
import socket
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from time import sleep

from culprit import durable
from culprit.api.client import Client, NoTable, TableStopped
from culprit.api.tables import BridgeOverview, BridgeReport, TableReport
from culprit.bridge import identity
from culprit.bridge.access import Access
from culprit.bridge.cache import FOLDER, Cache
from culprit.bridge.session import Session, Twin
from culprit.errors import InputError
from culprit.settings.broker import parse_broker
from culprit.settings.model import Settings

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5
_AFTER_A_FAULT_SECONDS = 5.0
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Service:
    def __init__(self, data: Path) -> None:
        self._data, self._folder = data, data / FOLDER
        # It outlasts a session, so that a hosted broker stays up while its table restarts.
        self._access = Access()
        self._access_for: object = None
        self._name = ""

    def run(self) -> None:
        """Until the table's settings say that it is alone."""
        try:
            while self._attempt():
                self._access.tend(self._name, None)
                sleep(_RETRY_SECONDS)
        finally:
            self._access.close()

    def _attempt(self) -> bool:
        try:
            with Client(self._data) as table:
                self._follow(table)
            return False
        except (NoTable, TableStopped, ConnectionError):
            pass
        except Twin:
            log.warning("Another table has this one's id, so this one takes a new id")
            identity.take_another(self._folder)
        except (InputError, OSError, sqlite3.DatabaseError) as error:
            log.warning("The bridge starts over: %s", error)
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                Cache.discard(self._data)
            else:
                sleep(_AFTER_A_FAULT_SECONDS)
        return True

    def _follow(self, table: Client) -> None:
        table.send_on_close(BridgeOverview(None))
        now = table.call(BridgeReport())
        durable.make_folder(self._folder)
        own_id = identity.table_id(now.table_id, self._folder)
        with closing(Cache(self._data)) as cache:
            session = Session(self._data, own_id, table, cache)
            with closing(session.link):
                while Settings(table=now.table, cafe=now.cafe).is_linked:
                    self._name = now.table.name or f"{socket.gethostname()[:30]} {own_id[:4]}"
                    self._choose_access(own_id, now)
                    self._access.tend(self._name, session.link)
                    session.turn(now, self._name, self._access)
                    now = table.call(BridgeReport())

    def _choose_access(self, own_id: str, report: TableReport) -> None:
        own, cafe = report.table, report.cafe
        named = (cafe.broker, cafe.broker_ca) if own.sharing == "off" else None
        if self._access_for == (wanted := (own_id, replace(own, name=""), named)):
            return
        self._access.close()
        self._access_for = wanted
        # Each of these brings zeroconf with it, which a named broker does without.
        if own.sharing == "host":
            from culprit.bridge.hosted.hosting import Hosting

            self._access = Hosting(own_id, self._folder, own.network, own.broker_port)
        elif own.sharing == "join":
            from culprit.bridge.hosted.joining import Joining

            self._access = Joining(own_id, self._folder, own.network)
        else:
            broker = parse_broker(cafe.broker)
            self._access = Access(broker and broker._replace(authority=cafe.broker_ca))
