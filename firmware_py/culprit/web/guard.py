"""What every connection and request must pass, and the headers that every response gets."""

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web
from yarl import URL

from culprit.api.stream import TableGone
from culprit.errors import InputError
from culprit.rate_limit import RateLimit
from culprit.text.message import Text, say
from culprit.web import limits
from culprit.web.access import Access, HourOver
from culprit.web.addresses import LOOPBACK, is_our_name, url_for
from culprit.web.language import language_of, reader_language
from culprit.web.pages import page, word

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' ws://{host}; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
_HOST = re.compile(r"[A-Za-z0-9.:\[\]-]{1,100}")
_WORDED = {401, 403, 404, 409, 413, 429, 503}


class Guard:
    def __init__(self, access: Access) -> None:
        self._access = access
        self.tables_language = "en"
        self._strangers = RateLimit(20, burst=200)
        self._known = RateLimit(50, burst=300)
        self._open: Counter[str] = Counter()
        self._silent: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.transport and (timer := self._silent.pop(request.transport, None)):
            timer.cancel()
        reader_language.set(language_of(request, self.tables_language))
        if not _is_for_us(request):
            here = request.get_extra_info("sockname") or (LOOPBACK, 0)
            return web.Response(
                status=421, text=word(say("web-other-name", url=url_for(*here[:2])))
            )
        key = self._access.known(request)
        if not (self._known.allows(key) if key else self._strangers.allows(request.remote or "")):
            return web.Response(
                status=429, text=word(say("web-error-429")), headers={"Retry-After": "1"}
            )
        if not _is_from_us(request):
            return _refusal(request, 403, say("web-foreign"))
        try:
            return await handler(request)
        except InputError as error:
            return _refusal(request, 400, error.message)
        except HourOver:
            return _refusal(request, 403, say("phone-hour-over"), must_ask_in=True)
        except TableGone:
            return _refusal(request, 503, say("web-error-503"))
        except web.HTTPClientError as error:
            text = say(f"web-error-{error.status}") if error.status in _WORDED else error.reason
            response = _refusal(request, error.status, text)
            response.headers.update(
                {
                    it: error.headers[it]
                    for it in ("WWW-Authenticate", "Allow")
                    if it in error.headers
                }
            )
            return response

    def protocol(self, make: Callable[[], Any]) -> asyncio.Protocol:
        return _Counted(self, make)

    def admit(self, transport: asyncio.BaseTransport, address: str) -> bool:
        if (
            self._open.total() >= limits.CONNECTIONS
            or self._open[address] >= limits.CONNECTIONS_AN_ADDRESS
        ):
            return False
        self._open[address] += 1
        loop = asyncio.get_running_loop()
        self._silent[transport] = loop.call_later(limits.SILENT_SECONDS, transport.close)
        return True

    def release(self, transport: asyncio.BaseTransport, address: str) -> None:
        self._open -= Counter([address])
        if timer := self._silent.pop(transport, None):
            timer.cancel()


class _Counted(asyncio.Protocol):
    """aiohttp has no limit on connections, or on the wait for a first request."""

    def __init__(self, guard: Guard, make: Callable[[], Any]) -> None:
        self._guard, self._make = guard, make
        self._inner: asyncio.Protocol | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport, self._address = (
            transport,
            (transport.get_extra_info("peername") or [""])[0],
        )
        if self._guard.admit(transport, self._address):
            self._inner = inner = self._make()
            inner.connection_made(transport)
        else:
            transport.close()

    def connection_lost(self, error: Exception | None) -> None:
        if self._inner:
            self._guard.release(self._transport, self._address)
            self._inner.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        if self._inner:
            self._inner.data_received(data)

    def pause_writing(self) -> None:
        if self._inner:
            self._inner.pause_writing()

    def resume_writing(self) -> None:
        if self._inner:
            self._inner.resume_writing()


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    host = request.host if _is_for_us(request) else "localhost"
    response.headers["Content-Security-Policy"] = _POLICY.format(host=host)
    response.headers["X-Content-Type-Options"] = "nosniff"
    # "no-referrer" would blank the Origin of our own forms.
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")


def _is_for_us(request: web.Request) -> bool:
    host = request.headers.get("Host", "")
    if request.transport is None or not _HOST.fullmatch(host):
        return False
    try:
        name = URL(f"http://{host}").raw_host or ""
    except ValueError:
        return False
    return is_our_name(name, request.transport.get_extra_info("sockname")[0])


def _is_from_us(request: web.Request) -> bool:
    """A browser names the page behind a change or a WebSocket. A program shows its token."""
    if request.method in ("GET", "HEAD") and "Upgrade" not in request.headers:
        return True
    if (origin := request.headers.get("Origin")) is not None:
        return origin == f"http://{request.host}"
    return "Authorization" in request.headers or "Cookie" not in request.headers


def _refusal(request: web.Request, status: int, text: Text, **more: bool) -> web.Response:
    if "text/html" in request.headers.get("Accept", "") and not request.path.startswith("/api/"):
        return page("refusal.html", status=status, text=text)
    return web.json_response({"error": word(text), **more}, status=status)
