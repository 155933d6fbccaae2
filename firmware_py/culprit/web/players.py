"""The players' phones: each has a line, which carries its page down and its touches up."""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Struct

from culprit.api.phones import Pass, SeatPhone, Touch, WebLags
from culprit.api.protocol import Refused
from culprit.api.stream import TableStream
from culprit.errors import InputError
from culprit.games.commands import Command
from culprit.games.seats import OWNER, Sender
from culprit.rate_limit import RateLimit
from culprit.text.message import Text, say
from culprit.web import limits
from culprit.web.access import Access
from culprit.web.clock import PhoneClock, is_news, whole_ms
from culprit.web.commands import OF_PLAYERS
from culprit.web.language import reader_language
from culprit.web.lines import EventLine, Line, SocketLine
from culprit.web.pages import word
from culprit.web.seat_page import news_for, seat_page

_FIRST_PINGS, _FIRST_PING_SECONDS, _PING_SECONDS = 25, 0.08, 0.5
_AWAY_SECONDS = 3.0
_MOST_CALLS = 2


_Audience = tuple[Sender, str]  # a viewer and a language, whose phones all show one page


class _Note(Struct, forbid_unknown_fields=True):
    """From a phone. `t` is its clock, in milliseconds."""

    t: float = 0.0
    pong: int | None = None
    buzz: bool = False
    sit: int | None = None
    name: str = ""
    command: str = ""
    args: tuple[Any, ...] = ()


class _Phone:
    def __init__(self, key: str, line: Line, granted: Pass) -> None:
        self.key, self.line, self.granted = key, line, granted
        self.language = reader_language.get()
        self.clock = PhoneClock()
        self.pings: dict[int, float] = {}
        self.heard = time.monotonic()
        self.rate = RateLimit(20, burst=60)
        self.calls = 0
        self.shown: dict[str, Any] = {}
        self.unsent: dict[str, Any] = {}
        self.woken = asyncio.Event()

    @property
    def audience(self) -> _Audience:
        return self.granted.sender(), self.language

    def tell(self, text: Text) -> None:
        self.show({"news": word(text)})

    def show(self, parts: dict[str, Any]) -> None:
        """A phone that lags skips to the latest."""
        self.unsent |= {
            key: it for key, it in parts.items() if self.shown.get(key) != it or key == "news"
        }
        self.shown |= parts
        self.woken.set()


class Players:
    def __init__(self, table: TableStream, access: Access) -> None:
        self._table, self._access = table, access
        self._phones: list[_Phone] = []
        self._feeds: dict[_Audience, asyncio.Task[None]] = {}
        self._pages: dict[_Audience, dict[str, Any]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._lags: dict[int, float] | None = None  # as the table was last told
        self._telling = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/ws", self.socket),
            web.get("/events", self.events, allow_head=False),
            web.post("/events", self.posted),
        ]

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        line = SocketLine()
        async with self._serving(request, line) as phone:
            async for message in line.response:
                if message.type is not WSMsgType.TEXT or not self._hear(phone, message.data):
                    break
        return line.response

    async def events(self, request: web.Request) -> web.StreamResponse:
        line = EventLine(request.query.get("line", ""))
        async with self._serving(request, line):
            await line.closed.wait()
        return line.response

    async def posted(self, request: web.Request) -> web.Response:
        # The pass is not looked up afresh, which would make every buzz late.
        key, name = self._access.known(request, "player"), request.query.get("line")
        note = await request.read()
        for phone in self._phones:
            if phone.key == key and isinstance(phone.line, EventLine) and phone.line.name == name:
                if len(note) > limits.MESSAGE_BYTES or not self._hear(phone, note):
                    self._drop(phone)
                return web.Response(status=204)
        raise web.HTTPNotFound

    @asynccontextmanager
    async def _serving(self, request: web.Request, line: Line) -> AsyncIterator[_Phone]:
        key, granted = await self._access.require(request, "player")
        for stale in [it for it in self._phones if it.key == key][: 1 - limits.SOCKETS_A_PASS]:
            self._drop(stale)
        if len(self._phones) >= limits.SOCKETS:
            raise web.HTTPTooManyRequests
        try:
            await line.response.prepare(request)
        except ConnectionError:  # usual on weak Wi-Fi, and nothing for the owner's log
            raise web.HTTPRequestTimeout from None
        phone = _Phone(key, line, granted)
        self._phones.append(phone)
        self._regroup()
        duties = [self._spawn(self._ping(phone)), self._spawn(self._send(phone))]
        try:
            yield phone
        finally:
            for duty in duties:
                duty.cancel()
            self._drop(phone)

    def _hear(self, phone: _Phone, text: str | bytes) -> bool:
        """False for what no page of ours would send."""
        received = time.monotonic()
        try:
            if allowed := phone.rate.allows():
                self._take(phone, msgspec.json.decode(text, type=_Note), received)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            return False
        return allowed

    def follow_passes(self) -> None:
        """A phone has sat down, or lost its seat or its pass."""
        for phone in list(self._phones):
            if granted := self._access.passes.get(phone.key):
                phone.granted = granted
            else:
                self._drop(phone)
        self._lags = None
        self._regroup()

    def drop_all(self) -> None:
        for phone in list(self._phones):
            self._drop(phone)

    def _take(self, phone: _Phone, note: _Note, received: float) -> None:
        phone.heard, read, seat = received, note.t / 1000, phone.granted.seat
        sender = phone.granted.sender(phone.key)
        if note.pong is not None and (sent := phone.pings.pop(note.pong, None)) is not None:
            phone.clock.note(sent, read, received)
            self._report_lags()
        elif note.buzz and seat:
            self._call(phone, Touch(seat), sender, phone.clock.stamp(read, received))
        elif note.sit is not None:
            self._call(phone, SeatPhone(phone.key, note.sit, note.name), OWNER)
        elif note.command in OF_PLAYERS:
            try:
                self._call(phone, OF_PLAYERS[note.command].read(note.args), sender)
            except InputError as refusal:
                phone.tell(refusal.message)
        elif note.command:
            phone.tell(say("command-not-yours"))

    def _call(
        self, phone: _Phone, command: Command[None], sender: Sender, at: float | None = None
    ) -> None:
        async def call() -> None:
            try:
                for note in (await self._table.reply_to(command, sender, at)).notes:
                    phone.tell(note)
            except Refused as refusal:
                if not refusal.said:
                    phone.tell(refusal.message)
            finally:
                phone.calls -= 1

        if phone.calls < _MOST_CALLS:
            phone.calls += 1
            self._spawn(call())

    async def _ping(self, phone: _Phone) -> None:
        for number in count():
            if time.monotonic() - phone.heard > _AWAY_SECONDS:
                self._drop(phone)
                return
            phone.pings[number] = time.monotonic()
            phone.pings.pop(number - 100, None)
            phone.show({"ping": number})
            await asyncio.sleep(_FIRST_PING_SECONDS if number < _FIRST_PINGS else _PING_SECONDS)

    async def _send(self, phone: _Phone) -> None:
        while await phone.woken.wait():
            phone.woken.clear()
            parts, phone.unsent = phone.unsent, {}
            if "clock" in parts:
                parts["clock"] += time.monotonic()
            if parts:
                await phone.line.send(msgspec.json.encode(parts).decode())

    async def _feed(self, audience: _Audience) -> None:
        viewer, language = audience
        reader_language.set(language)
        try:
            async for update in self._table.watch(viewer):
                self._pages[audience] = parts = seat_page(update.view, viewer.seat)
                if play := update.view.play:
                    parts["clock"] = play.at - time.monotonic()  # until the moment it is sent
                said = news_for(update.events, viewer.seat)
                news = {"news": word(said)} if said else {}
                for phone in self._phones:
                    if phone.audience == audience:
                        phone.show(parts | news)
        except Exception:
            # Their pages connect again, and so start a new feed.
            for phone in [it for it in self._phones if it.audience == audience]:
                self._drop(phone)
            raise

    def _regroup(self) -> None:
        wanted = {phone.audience for phone in self._phones}
        for audience in self._feeds.keys() - wanted:
            self._feeds.pop(audience).cancel()
            self._pages.pop(audience, None)
        for audience in wanted - self._feeds.keys():
            self._feeds[audience] = self._spawn(self._feed(audience))
        for phone in self._phones:
            phone.show(self._pages.get(phone.audience, {}))
        self._report_lags()

    def _report_lags(self) -> None:
        lags: dict[int, float] = {}
        for phone in self._phones:
            if seat := phone.granted.seat:
                lags[seat] = max(whole_ms(phone.clock.lag), lags.get(seat, 0.0))
        if self._lags is None or is_news(self._lags, lags):
            self._lags = lags
            self._spawn(self._send_lags())

    async def _send_lags(self) -> None:
        async with self._telling:  # in order, and always the latest
            await self._table.call(WebLags(self._lags or {}))

    def _drop(self, phone: _Phone) -> None:
        if phone in self._phones:
            self._phones.remove(phone)
            self._spawn(phone.line.close())
            self._regroup()

    def _spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        async def quietly() -> None:
            with suppress(ConnectionError):
                await work

        task = asyncio.create_task(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # if it was cancelled before it began
        return task
