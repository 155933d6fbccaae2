"""What a paired phone may still do once its hour is over: see what needs attention, and ask."""

from aiohttp import web

from culprit.api.attention import ShowAttention
from culprit.api.phones import AskIn
from culprit.api.stream import TableStream
from culprit.games.seats import REMOTE
from culprit.text.message import say
from culprit.web.access import Access
from culprit.web.api import json_response, notes_response
from culprit.web.pages import page


class LetIn:
    def __init__(self, table: TableStream, access: Access) -> None:
        self._table, self._access = table, access

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/owner/ask-in", self.ask), web.get("/owner/is-in", self.is_in)]

    async def page(self) -> web.Response:
        concerns = await self._table.call(ShowAttention(), REMOTE)
        return page("owner/let_in.html", status=403, concerns=concerns, has_powers=False)

    async def ask(self, request: web.Request) -> web.Response:
        key, address = await self._access.paired(request), request.remote or ""
        await self._table.call(AskIn(key, address))
        return notes_response(say("phone-asked-in", address=address))

    async def is_in(self, request: web.Request) -> web.Response:
        key = await self._access.paired(request)
        return json_response({"is_in": await self._access.has_powers(request, key)})
