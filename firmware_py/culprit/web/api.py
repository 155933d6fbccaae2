"""The routes for programs, and the way in for phones."""

import re
import tempfile
from pathlib import Path
from typing import Any

import msgspec
from aiohttp import web

from culprit.api.phones import Redeem
from culprit.api.playing import ShowView
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.api.stream import TableStream
from culprit.errors import InputError
from culprit.games.seats import GUEST, REMOTE
from culprit.text.message import Message, Text, say
from culprit.web import work
from culprit.web.access import Access
from culprit.web.jobs import Worker
from culprit.web.pages import page, word

_COOKIE_SECONDS = {"owner": 400 * 86_400, "player": 7 * 86_400}
_DEVICE = re.compile("iPhone|iPad|Android|Windows|Macintosh|CrOS|Linux")
_PIECE = 256 * 1024
# On the command line these name a deck's key or an option.
_REWORDED = {
    *("deck-imported", "deck-twin", "deck-inherited-tags"),
    *("deck-removed", "deck-corrections-removed", "deck-tags-stay"),
}


def json_response(value: Any) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")


def notes_response(*notes: Text | None, **more: object) -> web.Response:
    """What a page shows after a change."""
    return json_response({"notes": [word(_for_a_page(it)) for it in notes if it], **more})


def _for_a_page(note: Text) -> Text:
    if isinstance(note, Message) and note.key in _REWORDED:
        return Message(f"web-{note.key}", note.args)
    return note


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


async def read_json(request: web.Request, kind: Any) -> Any:
    try:
        # With the hook, 1e999 is a bad value of its key, and does not spoil the whole request.
        return msgspec.json.Decoder(kind, float_hook=float).decode(await request.read())
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(say("web-bad-json", why=str(error)[:200])) from None


class Api:
    def __init__(self, table: TableStream, access: Access, worker: Worker) -> None:
        self._table, self._access, self._worker = table, access, worker

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self.front_page),
            web.get("/j", self.way_in),
            web.post("/j", self.redeem),
            web.get("/api/view", self.view),
            web.get("/api/settings", self.settings),
            web.patch("/api/settings", self.change_settings),
            web.get("/api/backup", self.backup),
        ]

    async def front_page(self, request: web.Request) -> web.Response:
        key = await self._access.identify(request, "player")
        if key is None:
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        if self._access.passes[key].role == "owner":
            raise web.HTTPSeeOther("/owner/")
        return page("player.html")

    async def way_in(self, request: web.Request) -> web.Response:
        """The code follows a #, so no link preview or log ever sees it, or spends it."""
        return page("way_in.html", pairing="pair" in request.query)

    async def redeem(self, request: web.Request) -> web.Response:
        code = (await read_json(request, dict[str, str])).get("code", "")
        key = await self._access.identify(request, "player")
        has_pass = key is not None and self._access.passes[key].role == "player"
        # Android calls itself Linux first.
        device = min(
            _DEVICE.findall(request.headers.get("User-Agent", "")), key="Linux".__eq__, default=""
        )
        paired = self._access.known(request, "owner") or ""
        paired = paired if paired and self._access.passes[paired].role == "owner" else ""
        redeem = Redeem(code, device, has_pass, request.remote or "", paired)
        admission = await self._table.call(redeem)
        role, token = admission.role, admission.token
        response = json_response({"go": "/owner/" if role == "owner" else "/"})
        if token:
            # A browser keeps cookies by host alone, and one computer may run several tables.
            response.set_cookie(
                f"{role}-{request.url.port}",
                token,
                max_age=_COOKIE_SECONDS[role],
                httponly=True,
                samesite="Strict",
            )
        return response

    async def view(self, request: web.Request) -> web.Response:
        key, granted = await self._access.require(request)
        is_lapsed = granted.role == "owner" and not await self._access.has_powers(request, key)
        viewer = GUEST if is_lapsed else granted.sender()
        return json_response(await self._table.call(ShowView(), viewer))

    async def settings(self, request: web.Request) -> web.Response:
        await self._access.require(request, "owner")
        return json_response(await self._table.call(ShowSettings()))

    async def change_settings(self, request: web.Request) -> web.Response:
        await self._access.require(request, "owner")
        await self._table.call(ChangeSettings(await read_json(request, dict[str, Any])), REMOTE)
        return json_response(await self._table.call(ShowSettings()))

    async def backup(self, request: web.Request) -> web.StreamResponse:
        await self._access.require(request, "owner")
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "culprit.zip")
            await self._worker.run(work.back_up, path)
            response = web.StreamResponse(headers=attachment(path.name))
            response.content_type, response.content_length = "application/zip", path.stat().st_size
            await response.prepare(request)
            with path.open("rb") as file:
                while request.method == "GET" and (piece := file.read(_PIECE)):
                    await response.write(piece)
        return response
