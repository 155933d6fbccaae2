"""The owner's pages. Each shows the table's own queries, and sends the table's own commands."""

from datetime import datetime
from functools import partial
from typing import Any

from aiohttp import web

from culprit.api.attention import ShowAttention
from culprit.api.backups import ListVoices, ShowSticks
from culprit.api.machine import ShowAbout, ShowUpdates
from culprit.api.phones import ListPasses
from culprit.api.players import ListPlayers, ListWaitingNames
from culprit.api.scores import ShowBoards
from culprit.api.stream import TableStream
from culprit.api.tables import AskBridge
from culprit.api.upkeep import ShowHealth, ShowLog
from culprit.backup_parts import BACKUP_PARTS
from culprit.decks.changes import Change
from culprit.games.commands import Command, R
from culprit.games.seats import REMOTE
from culprit.text.message import say
from culprit.web.access import Access, HourOver
from culprit.web.api import json_response, notes_response, read_json
from culprit.web.commands import OF_OWNER
from culprit.web.guard import Handler
from culprit.web.jobs import Worker
from culprit.web.owner.decks import DeckPages
from culprit.web.owner.figures import FiguresPage
from culprit.web.owner.let_in import LetIn
from culprit.web.owner.settings import SettingsPage
from culprit.web.owner.tables import tables_page
from culprit.web.owner.uploads import Uploads
from culprit.web.owner.visits import Pages, Visit
from culprit.web.pages import page


def owner_routes(table: TableStream, access: Access, worker: Worker) -> list[web.RouteDef]:
    def guarded(handler: Handler) -> Handler:
        async def check(request: web.Request) -> web.StreamResponse:
            try:
                await access.require(request, "owner")
            except HourOver:
                if "text/html" not in request.headers.get("Accept", ""):
                    raise
                return await let_in.page()
            return await handler(request)

        return check

    it, uploads, let_in = _Owner(table, worker), Uploads(table, worker), LetIn(table, access)
    settings, decks, figures = (
        SettingsPage(table),
        DeckPages(table, worker),
        FiguresPage(table, worker),
    )
    pages = Pages(
        {
            "": it.home,
            "settings": settings.show,
            "decks": decks.decks,
            "cards": decks.cards,
            "players": it.players,
            "figures": figures.show,
            "tables": partial(tables_page, table),
            "upkeep": it.upkeep,
        },
        lambda request: access.known(request) or "",
    )
    gets: dict[str, Handler] = {
        **dict.fromkeys([*pages.names, "decks/{key}", "figures/all"], pages.show),
        "readings": decks.readings,
        "hours": figures.hours,
        "plays.csv": figures.plays_csv,
        "kit.pdf": decks.kit,
        "progress": it.progress,
    }
    posts = {
        "command": pages.if_still_shown(it.command),
        "settings": pages.if_still_shown(settings.save),
        "import-deck": pages.if_still_shown(decks.import_deck),
        "read-deck": decks.read_deck,
        "read-card": decks.read_card,
        "pad": decks.pad,
        "voice": uploads.add_voice,
        "restore": uploads.restore,
        "update": uploads.update,
    }
    return [
        *let_in.routes(),
        *(web.get(f"/owner/{path}", guarded(handler)) for path, handler in gets.items()),
        *(web.post(f"/owner/{path}", guarded(handler)) for path, handler in posts.items()),
    ]


class _Owner:
    def __init__(self, table: TableStream, worker: Worker) -> None:
        self._table, self._worker = table, worker

    async def _call(self, command: Command[R]) -> R:
        return await self._table.call(command, REMOTE)

    async def home(self, visit: Visit) -> web.Response:
        concerns, waiting = await self._call(ShowAttention()), await self._call(ListWaitingNames())
        return page("owner/home.html", concerns=concerns, has_powers=True, waiting=len(waiting))

    async def command(self, request: web.Request) -> web.Response:
        tag, args = await read_json(request, tuple[str, list[Any]])
        if tag not in OF_OWNER:
            raise web.HTTPForbidden
        reply = await self._table.reply_to(OF_OWNER[tag].read(args), REMOTE)
        outcome = reply.value.notes if isinstance(reply.value, Change) else ()
        if tag == AskBridge.tag:  # the page shows when it is done
            outcome = (say("tables-asked"),)
        return notes_response(*outcome or [say("web-done")], *reply.notes)

    async def progress(self, request: web.Request) -> web.Response:
        return json_response({"done": self._worker.done})

    async def players(self, visit: Visit) -> web.Response:
        return page(
            "owner/players.html",
            players=await self._call(ListPlayers()),
            waiting=await self._call(ListWaitingNames()),
            boards=await self._call(ShowBoards()),
        )

    async def upkeep(self, visit: Visit) -> web.Response:
        passes = await self._call(ListPasses())
        return page(
            "owner/upkeep.html",
            concerns=await self._call(ShowAttention()),
            has_powers=True,
            findings=await self._call(ShowHealth()),
            phones={key: it for key, it in passes.items() if it.role == "owner"},
            this_phone=visit.phone,
            players=sum(it.role == "player" for it in passes.values()),
            log=await self._call(ShowLog()),
            voices=await self._call(ListVoices()),
            parts=BACKUP_PARTS,
            about=await self._call(ShowAbout()),
            updates=await self._call(ShowUpdates()),
            sticks=(sticks := await self._call(ShowSticks())),
            last_copy=sticks.last_copy and f"{datetime.fromtimestamp(sticks.last_copy):%F %R}",
        )
