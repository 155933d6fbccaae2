"""A change says what its sender was looking at, and is refused if the page no longer shows that.

Each button and form carries a mark, which is a digest of its command and of what stood beside it.
Most changes take their own mark off the page, so one that is sent twice is refused too.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

from culprit.errors import InputError
from culprit.web.guard import Handler


class Visit(NamedTuple):
    subject: str  # what follows the page's name in its path, such as a deck's key
    phone: str  # the key of the visitor's pass


Page = Callable[[Visit], Awaitable[web.Response]]


class Pages:
    def __init__(self, pages: Mapping[str, Page], phone_of: Callable[[web.Request], str]) -> None:
        self.names, self._pages, self._phone_of = list(pages), pages, phone_of
        self._turn = asyncio.Lock()

    async def show(self, request: web.Request) -> web.Response:
        return await self._draw(request.path, request)

    def if_still_shown(self, change: Handler) -> Handler:
        async def checked(request: web.Request) -> web.StreamResponse:
            await request.read()  # before its turn, which a slow sender would keep from the others
            async with self._turn:
                if marks := request.query.getall("seen", []):
                    html = ""
                    with suppress(InputError):  # such as the page of a deck that cannot be read
                        html = (await self._draw(request.query.get("page", ""), request)).text or ""
                    if not all(f'data-seen="{mark}"' in html for mark in marks):
                        raise web.HTTPConflict
                return await change(request)

        return checked

    async def _draw(self, path: str, request: web.Request) -> web.Response:
        name, _, subject = path.removeprefix("/owner/").partition("/")
        if name not in self._pages:
            raise web.HTTPNotFound
        return await self._pages[name](Visit(subject, self._phone_of(request)))
