"""Follows the table: listens while phones are wanted, and comes back when the table does."""

import asyncio
import logging
from pathlib import Path

from aiohttp import web

from culprit.api.phones import WebDown, WebFailed, WebUp
from culprit.api.stream import TableGone, TableStream
from culprit.games.seats import OWNER
from culprit.web import limits, pages
from culprit.web.access import Access
from culprit.web.addresses import Address, url_for, where_to_listen
from culprit.web.api import Api
from culprit.web.guard import Guard, add_headers
from culprit.web.jobs import Worker
from culprit.web.language import remember_language
from culprit.web.owner.routes import owner_routes
from culprit.web.players import Players

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5
_LOOK_SECONDS = 10.0  # at the machine's own address, which may change


class Service:
    def __init__(self, data: Path, asked: Address | None) -> None:
        self._asked = asked
        self._table = table = TableStream(data)
        self._access, self._worker = access, worker = Access(table), Worker()
        self._players, self._guard = Players(table, access), Guard(access)
        app = web.Application(
            middlewares=[self._guard.middleware], client_max_size=limits.BODY_BYTES
        )
        app.on_response_prepare.extend([add_headers, remember_language])
        app.add_routes(Api(table, access, worker).routes())
        app.add_routes(owner_routes(table, access, worker))
        app.add_routes([*self._players.routes(), web.get("/s/{name}", pages.static)])
        # Not under /s/, where a phone may hold release 2's scripts for another hour.
        app.add_routes([web.get("/code/{name}", pages.static)])
        # Bad requests would fill the log, a line each.
        quiet = logging.getLogger(f"{__name__}.http")
        quiet.addFilter(
            lambda record: "http_exceptions" not in type((record.exc_info or [0, 0])[1]).__module__
        )
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=quiet,
            keepalive_timeout=15,
            shutdown_timeout=1,
            auto_decompress=False,
        )
        self._server: asyncio.Server | None = None
        self._listening: Address | None = None

    async def run(self) -> None:
        await self._runner.setup()
        try:
            while True:
                try:
                    async with self._table.sending_on_close(WebDown()):
                        await self._follow()
                except TableGone:
                    self._players.drop_all()
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._worker.close()

    async def _follow(self) -> None:
        revision, announced, looked = None, None, 0.0
        loop = asyncio.get_running_loop()
        async for update in self._table.watch(OWNER):
            self._guard.tables_language = update.view.language
            phones = update.view.phones
            wanted = where_to_listen(self._asked, phones.enabled, phones.port)
            is_stale = phones.revision != revision or loop.time() > looked + _LOOK_SECONDS
            if announced != (wanted,) or is_stale:
                announced, looked = (wanted,), loop.time()
                if (url := await self._listen(wanted)) != phones.address:
                    await self._table.call(WebUp(url))
            if phones.revision != revision:
                revision = phones.revision
                await self._access.refresh()
                self._players.follow_passes()

    async def _listen(self, wanted: Address | None) -> str:
        """Gives the address for phones, or nothing."""
        http = self._runner.server
        assert http
        if wanted != self._listening and self._server:
            self._server.close()
            self._server = None
            self._players.drop_all()
            for connection in http.connections:
                connection.close()
        self._listening = wanted
        if wanted and self._server is None:
            try:
                loop = asyncio.get_running_loop()
                self._server = await loop.create_server(lambda: self._guard.protocol(http), *wanted)
            except OSError as error:
                log.warning("Phones cannot be served on %s:%s: %s", *wanted, error.strerror)
                await self._table.call(WebFailed(f"{wanted[0]}:{wanted[1]}", error.strerror or ""))
        return url_for(*self._server.sockets[0].getsockname()[:2]) if self._server else ""
