"""A proxy on loopback that delays what one phone sends and gets, and can lose all of it."""

import asyncio
import threading
from contextlib import suppress
from random import Random

from yarl import URL


class WeakWifi:
    def __init__(self, port, seed=0, longest_delay=0.0):
        self.is_lost = self.is_dropping = False  # late, or for good
        self._port, self._rng, self._longest = port, Random(seed), longest_delay
        self._loop, self._lines = asyncio.new_event_loop(), set()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def __enter__(self):
        self._thread.start()
        listen = asyncio.start_server(self._serve, "127.0.0.1")
        self._server = asyncio.run_coroutine_threadsafe(listen, self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def through(self, url):
        return str(URL(url).with_port(self._server.sockets[0].getsockname()[1]))

    def cut(self):
        """End every connection, as a change of access point does."""
        self._loop.call_soon_threadsafe(lambda: [it.abort() for it in self._lines])

    async def _close(self):
        self.is_lost = False
        self._server.close()
        for line in self._lines:
            line.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _serve(self, reader, writer):
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._lines |= {writer.transport, far_writer.transport}
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))
        writer.close()

    async def _carry(self, reader, writer):
        """TCP sends lost packets again, so to both ends a loss is a silence."""
        with suppress(OSError):
            while True:
                data = await reader.read(65536)
                await asyncio.sleep(self._longest * self._rng.random() ** 3)
                while self.is_lost:
                    await asyncio.sleep(0.02)
                if not data or writer.is_closing():
                    break
                if not self.is_dropping:
                    writer.write(data)
        writer.close()
