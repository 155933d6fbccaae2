"""Who is calling, by the table's list of passes."""

import asyncio
import time

from aiohttp import web

from culprit.api.phones import HasPowers, ListPasses, Pass, digest
from culprit.api.stream import TableStream

_REFRESH_SECONDS = 0.05
_ROLES = ("owner", "player")  # with which the names of our cookies begin


class HourOver(web.HTTPForbidden):
    """A paired phone has to be let in again."""


class Access:
    def __init__(self, table: TableStream) -> None:
        self._table = table
        self.passes: dict[str, Pass] = {}
        self._asked_at = 0.0
        self._lock = asyncio.Lock()

    async def refresh(self) -> None:
        """Callers share a question put after they came, so a flood costs the table 20 a second."""
        came = time.monotonic()
        async with self._lock:
            if self._asked_at < came:
                await asyncio.sleep(self._asked_at + _REFRESH_SECONDS - time.monotonic())
                asked_at = time.monotonic()
                self.passes = await self._table.call(ListPasses())
                self._asked_at = asked_at

    def known(self, request: web.Request, first: str = "owner") -> str | None:
        """The key of the caller's pass, as last heard. A phone may have one of each role."""
        keys = [key for key in map(digest, _tokens(request)) if key in self.passes]
        return min(keys, key=lambda key: self.passes[key].role != first, default=None)

    async def identify(self, request: web.Request, first: str = "owner") -> str | None:
        if not _tokens(request):
            return None
        await self.refresh()
        return self.known(request, first)

    async def require(self, request: web.Request, role: str | None = None) -> tuple[str, Pass]:
        key = await self.identify(request, role or "owner")
        if key is None:
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        if role and self.passes[key].role != role:
            raise web.HTTPForbidden
        if role == "owner" and not await self.has_powers(request, key):
            raise HourOver
        return key, self.passes[key]

    async def paired(self, request: web.Request) -> str:
        """The key of an owner's pass, whether or not it has its powers now."""
        key, granted = await self.require(request)
        if granted.role != "owner":
            raise web.HTTPForbidden
        return key

    async def has_powers(self, request: web.Request, key: str) -> bool:
        return await self._table.call(HasPowers(key, request.remote or ""))


def _tokens(request: web.Request) -> list[str]:
    if (header := request.headers.get("Authorization")) is not None:
        scheme, _, bearer = header.partition(" ")
        return [bearer.strip()] if scheme.lower() == "bearer" else []
    return [token for name, token in request.cookies.items() if name.startswith(_ROLES)]
