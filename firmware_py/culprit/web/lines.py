"""What carries a page down to a phone: a WebSocket, or a stream of events where none opens."""

import asyncio

from aiohttp import web

from culprit.web import limits


class SocketLine:
    def __init__(self) -> None:
        self.response = web.WebSocketResponse(
            max_msg_size=limits.MESSAGE_BYTES, compress=False, timeout=1
        )

    async def send(self, text: str) -> None:
        await self.response.send_str(text)

    async def close(self) -> None:
        await self.response.close(code=1001)


class EventLine:
    """The phone's touches come as requests of their own, which give this line's name."""

    def __init__(self, name: str) -> None:
        self.name, self.closed = name, asyncio.Event()
        self.response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})

    async def send(self, text: str) -> None:
        await self.response.write(f"data: {text}\n\n".encode())

    async def close(self) -> None:
        self.closed.set()


Line = SocketLine | EventLine
