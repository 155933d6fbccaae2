"""The owner's pages of decks, and of the real cards."""

from dataclasses import replace
from typing import cast
from urllib.parse import quote

from aiohttp import web

from culprit.api.cards import Identify, ShowStock
from culprit.api.decks import ImportDeck, ListDecks, ShowDeck
from culprit.api.phones import LendPad
from culprit.api.playing import ShowView
from culprit.api.settings import ShowSettings
from culprit.api.stream import TableStream
from culprit.decks.built_in import HOUSE
from culprit.errors import InputError
from culprit.games.cards import card_label
from culprit.games.cases.deck import Deck
from culprit.games.commands import Command, R
from culprit.games.seats import REMOTE
from culprit.printing import PAPERS
from culprit.text.message import listed, say
from culprit.web import work
from culprit.web.api import attachment, json_response, notes_response, read_json
from culprit.web.jobs import Worker
from culprit.web.language import reader_language
from culprit.web.owner.visits import Visit
from culprit.web.pages import page, render, word


class DeckPages:
    def __init__(self, table: TableStream, worker: Worker) -> None:
        self._table, self._worker = table, worker

    async def _call(self, command: Command[R]) -> R:
        return await self._table.call(command, REMOTE)

    async def decks(self, visit: Visit) -> web.Response:
        decks = await self._call(ListDecks())
        if all(it.key != visit.subject for it in decks):  # none is named, or it has been deleted
            return page("owner/decks.html", decks=decks)
        deck = await self._call(ShowDeck(visit.subject))
        chosen = (await self._call(ShowSettings()))["cases.deck"]
        return page("owner/deck.html", deck=deck, chosen=chosen, papers=PAPERS)

    async def readings(self, request: web.Request) -> web.Response:
        return _readings(await self._worker.run(work.read_saved, request.query.get("deck", "")))

    async def read_deck(self, request: web.Request) -> web.Response:
        return _readings((await self._deck_sent(request))[1])

    async def read_card(self, request: web.Request) -> web.Response:
        card = await read_json(request, tuple[str, int, str, str])
        return _readings(await self._worker.run(work.read_sentence, *card))

    async def import_deck(self, request: web.Request) -> web.Response:
        deck, _ = await self._deck_sent(request)
        key, merge = request.query.get("into") or None, request.query.get("how") != "replace"
        if not key and (title := request.query.get("title", "").strip()):
            deck = replace(deck, name=title)
        elif not key and not request.query.get("file") and deck.name == work.NAMELESS:
            deck = replace(deck, name=word(say("decks-new")))
        change = await self._call(ImportDeck(deck, key, merge))
        return notes_response(*change.notes, go=f"/owner/decks/{change.key}")

    async def _deck_sent(self, request: web.Request) -> tuple[Deck, list[work.ReadBackCard]]:
        """The body is a file. Its first `typed` bytes are rows that were typed beside it."""
        query, body = request.query, await request.read()
        typed = int(it) if (it := query.get("typed", "")[:9]).isdecimal() else 0
        name, into = query.get("file", ""), query.get("into")
        return await self._worker.run(work.read_deck, name, body[typed:], into, body[:typed])

    async def kit(self, request: web.Request) -> web.Response:
        query, headers = request.query, attachment("culprit.pdf")
        if (paper := query.get("paper", "a4")) not in PAPERS:
            raise InputError(say("web-bad-paper", paper=paper[:20]))
        which = query.get("deck", HOUSE), paper, query.get("card", "").strip()
        settings = await self._call(ShowSettings())
        offset = cast(
            tuple[int, int], (settings["kit.backs_right_mm"], settings["kit.backs_down_mm"])
        )
        pdf, left_out = await self._worker.run(work.kit, *which, reader_language.get(), offset)
        if left_out:
            note = say("web-left-out", numbers=listed(list(map(str, left_out))))
            headers["Note"] = quote(word(note))
        return web.Response(body=pdf, content_type="application/pdf", headers=headers)

    async def cards(self, visit: Visit) -> web.Response:
        stock = await self._call(ShowStock())
        cards = list(zip(stock.cards, map(card_label, stock.cards), stock.stickers, strict=True))
        try:
            deck = await self._call(ShowDeck(stock.deck))
        except InputError:  # its stickers can still be looked after
            deck = None
        return page("owner/cards.html", cards=cards, stock=stock, deck=deck, papers=PAPERS)

    async def pad(self, request: web.Request) -> web.Response:
        """Keep the pad lent to this phone, and say what was last laid on it."""
        await self._call(LendPad())
        count, uid = (await self._call(ShowView())).phones.last_sticker
        card = await self._call(Identify(uid)) if uid else None
        return json_response({"count": count, "uid": uid, "card": card})


def _readings(readings: list[work.ReadBackCard]) -> web.Response:
    return json_response({"html": render("owner/readings.html", readings=readings)})
