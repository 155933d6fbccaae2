"""The owner's pages. Each shows the table's own queries, and sends the table's own commands."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from aiohttp import web

from culprit.api.attention import ShowAttention
from culprit.api.backups import ListVoices, ShowSticks
from culprit.api.cards import Identify, ShowStock
from culprit.api.decks import ImportDeck, ListDecks, ShowDeck
from culprit.api.machine import ShowAbout, ShowUpdates
from culprit.api.phones import LendPad, ListPasses
from culprit.api.players import ListPlayers, ListWaitingNames
from culprit.api.playing import ShowView
from culprit.api.scores import ShowBoards, ShowPlays, ShowUsage
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.api.stream import TableStream
from culprit.api.upkeep import ShowHealth, ShowLog
from culprit.backup_parts import BACKUP_PARTS
from culprit.decks.changes import Change
from culprit.errors import InputError
from culprit.games.cards import card_label
from culprit.games.cases.deck import Deck
from culprit.games.commands import Command, R
from culprit.games.seats import REMOTE
from culprit.printing import PAPERS
from culprit.settings.keys import KEYS, MENU_ORDER, choice_label
from culprit.settings.values import spell
from culprit.text.message import say
from culprit.web import work
from culprit.web.access import Access, HourOver
from culprit.web.api import attachment, json_response, notes_response, read_json
from culprit.web.commands import OF_OWNER
from culprit.web.jobs import Worker
from culprit.web.language import reader_language
from culprit.web.let_in import LetIn
from culprit.web.pages import page, render, word
from culprit.web.tables import tables_page
from culprit.web.uploads import Uploads

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_CHART_DAYS = 14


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
    pages: dict[str, Handler] = {
        "": it.home,
        "settings": it.settings,
        "decks": it.decks,
        "decks/{key}": it.deck,
        "cards": it.cards,
        "players": it.players,
        "figures": it.figures,
        "tables": partial(tables_page, table),
        "upkeep": it.upkeep,
        "hours": it.hours,
        "plays.csv": it.plays_csv,
        "kit.pdf": it.kit,
        "progress": it.progress,
    }
    changes = {
        "command": it.command,
        "settings": it.save_settings,
        "read-deck": it.read_deck,
        "read-card": it.read_card,
        "import-deck": it.import_deck,
        "pad": it.pad,
        "voice": uploads.add_voice,
        "restore": uploads.restore,
        "update": uploads.update,
    }
    return [
        *let_in.routes(),
        *(web.get(f"/owner/{path}", guarded(handler)) for path, handler in pages.items()),
        *(web.post(f"/owner/{path}", guarded(handler)) for path, handler in changes.items()),
    ]


class _Owner:
    def __init__(self, table: TableStream, worker: Worker) -> None:
        self._table, self._worker = table, worker

    async def _call(self, command: Command[R]) -> R:
        return await self._table.call(command, REMOTE)

    async def home(self, request: web.Request) -> web.Response:
        concerns, waiting = await self._call(ShowAttention()), await self._call(ListWaitingNames())
        return page("owner/home.html", concerns=concerns, has_powers=True, waiting=len(waiting))

    async def command(self, request: web.Request) -> web.Response:
        tag, args = await read_json(request, tuple[str, list[Any]])
        if tag not in OF_OWNER:
            raise web.HTTPForbidden
        reply = await self._table.reply_to(OF_OWNER[tag].read(args), REMOTE)
        outcome = reply.value.notes if isinstance(reply.value, Change) else ()
        return notes_response(*outcome or [say("web-done")], *reply.notes)

    async def progress(self, request: web.Request) -> web.Response:
        return json_response({"done": self._worker.done})

    # Settings

    async def settings(self, request: web.Request) -> web.Response:
        sections: dict[str, list[dict[str, Any]]] = {}
        shown = await self._call(ShowSettings())
        for key in filter(shown.__contains__, MENU_ORDER):
            spec, value = KEYS[key], shown[key]
            options = [
                *spec.choices,
                *([value] if spec.choices and value not in spec.choices else []),
            ]
            sections.setdefault(key.partition(".")[0], []).append(
                {
                    "key": key,
                    "spec": spec,
                    "lines": spec.kind.one_per_line,
                    "text": "\n".join(value)
                    if spec.kind.one_per_line
                    else value
                    if isinstance(value, str)
                    else spell(value),
                    "options": [(str(it), choice_label(key, it), it == value) for it in options],
                }
            )
        return page("owner/settings.html", sections=sections)

    async def save_settings(self, request: web.Request) -> web.Response:
        typed = await read_json(request, dict[str, str])
        values: dict[str, Any] = dict(typed)
        for key in typed.keys() & KEYS.keys():
            if KEYS[key].kind.one_per_line:
                values[key] = typed[key].splitlines()
        reply = await self._table.reply_to(ChangeSettings(values), REMOTE)
        return notes_response(say("web-saved"), *reply.notes)

    # Decks

    async def decks(self, request: web.Request) -> web.Response:
        return page("owner/decks.html", decks=await self._call(ListDecks()), papers=PAPERS)

    async def deck(self, request: web.Request) -> web.Response:
        deck = await self._call(ShowDeck(request.match_info["key"]))
        in_use = (await self._call(ShowSettings()))["cases.deck"] == deck.key
        return page("owner/deck.html", deck=deck, in_use=in_use, papers=PAPERS)

    async def read_deck(self, request: web.Request) -> web.Response:
        _, readings = await self._deck_sent(request)
        return json_response({"html": render("owner/readings.html", readings=readings)})

    async def read_card(self, request: web.Request) -> web.Response:
        key, number, sentence = await read_json(request, tuple[str, int, str])
        readings = await self._worker.run(work.read_sentence, key, number, sentence)
        return json_response({"html": render("owner/readings.html", readings=readings)})

    async def import_deck(self, request: web.Request) -> web.Response:
        deck, _ = await self._deck_sent(request)
        key, merge = request.query.get("into") or None, request.query.get("how") != "replace"
        if not key and (title := request.query.get("title", "").strip()):
            deck = replace(deck, name=title)
        change = await self._call(ImportDeck(deck, key, merge))
        return notes_response(*change.notes, go=f"/owner/decks/{change.key}")

    async def _deck_sent(self, request: web.Request) -> tuple[Deck, list[work.ReadBackCard]]:
        name, into = request.query.get("file", "deck.txt"), request.query.get("into")
        return await self._worker.run(work.read_deck, name, await request.read(), into)

    async def kit(self, request: web.Request) -> web.Response:
        query = request.query
        if (paper := query.get("paper", "a4")) not in PAPERS:
            raise InputError(say("web-bad-paper", paper=paper[:20]))
        pdf = await self._worker.run(
            work.kit,
            query.get("deck", "house"),
            paper,
            query.get("card", "").strip(),
            reader_language.get(),
        )
        return web.Response(
            body=pdf, content_type="application/pdf", headers=attachment("culprit.pdf")
        )

    # Cards

    async def cards(self, request: web.Request) -> web.Response:
        stock = await self._call(ShowStock())
        cards = [
            {"card": card, "label": word(card_label(card)), "taught": card not in stock.untaught}
            for card in stock.cards
        ]
        return page("owner/cards.html", cards=cards, deck=stock.deck, papers=PAPERS)

    async def pad(self, request: web.Request) -> web.Response:
        """Keep the pad lent to this phone, and say what was last laid on it."""
        await self._call(LendPad())
        seen, uid = (await self._call(ShowView())).phones.last_sticker
        card = await self._call(Identify(uid)) if uid else None
        return json_response(
            {"seen": seen, "uid": uid, "card": card, "label": card and word(card_label(card))}
        )

    # People and figures

    async def players(self, request: web.Request) -> web.Response:
        return page(
            "owner/players.html",
            players=await self._call(ListPlayers()),
            waiting=await self._call(ListWaitingNames()),
            boards=await self._call(ShowBoards()),
        )

    async def figures(self, request: web.Request) -> web.Response:
        plays, usage = await self._call(ShowPlays()), await self._call(ShowUsage())
        days = sorted({*plays.days, *usage})[-_CHART_DAYS:]
        charts = {
            "plays": [(day[5:], sum(plays.days.get(day, {}).values())) for day in days],
            "minutes": [(day[5:], round(usage.get(day, (0, 0))[0] / 60)) for day in days],
            "abandoned": [(day[5:], usage.get(day, (0, 0))[1]) for day in days],
        }
        return page("owner/figures.html", charts=charts, total=sum(plays.totals.values()))

    async def hours(self, request: web.Request) -> web.Response:
        bars = [
            (str(hour), count)
            for hour, count in enumerate(await self._worker.run(work.plays_by_hour))
        ]
        return json_response({"html": render("owner/chart.html", name="hours", bars=bars)})

    async def plays_csv(self, request: web.Request) -> web.Response:
        body = await self._worker.run(work.plays_csv)
        return web.Response(
            body=body, content_type="text/csv", charset="utf-8", headers=attachment("plays.csv")
        )

    # Upkeep

    async def upkeep(self, request: web.Request) -> web.Response:
        passes = await self._call(ListPasses())
        return page(
            "owner/upkeep.html",
            concerns=await self._call(ShowAttention()),
            has_powers=True,
            findings=await self._call(ShowHealth()),
            phones={key: it for key, it in passes.items() if it.role == "owner"},
            players=sum(it.role == "player" for it in passes.values()),
            log=await self._call(ShowLog()),
            voices=await self._call(ListVoices()),
            parts=BACKUP_PARTS,
            about=await self._call(ShowAbout()),
            updates=await self._call(ShowUpdates()),
            sticks=(sticks := await self._call(ShowSticks())),
            last_copy=sticks.last_copy and f"{datetime.fromtimestamp(sticks.last_copy):%F %R}",
        )
