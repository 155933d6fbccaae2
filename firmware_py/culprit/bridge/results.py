"""Results travel as pages, each of which replaces the last. So a repeat changes nothing.

A table asks only for the pages whose digests it lacks, and for a few at a time: a broker drops
what overflows its queue, and a year of results is more than that queue holds.
"""

from collections.abc import Collection
from itertools import islice
from time import monotonic

from msgspec.structs import replace

from culprit.bridge.cache import OWN, Cache
from culprit.bridge.link import Link
from culprit.bridge.messages import Index, Page, decode, digest_of, encode, topic
from culprit.bridge.own_store import OwnStore

_MOST_ASKED = 16
_PATIENCE_SECONDS = 5.0


class ResultPages:
    def __init__(self, own_id: str, cache: Cache, link: Link) -> None:
        self.changed = True
        self._id, self._cache, self._link = own_id, cache, link
        self._own: dict[int, str] = {}
        self._struck: frozenset[str] = frozenset()
        self._indexes: dict[str, dict[int, str]] = {}
        self._wanted: dict[tuple[str, int], None] = {}
        self._asked: dict[tuple[str, int], float] = {}

    def publish(self, store: OwnStore) -> None:
        cached = self._cache.digests(OWN)
        for number, rows in store.changed_pages():
            if rows:
                page = Page(tuple(rows))
                payload = encode(page)
                self._own[number] = digest = digest_of(payload)
                self._link.keep(topic(self._id, "results", number), payload)
                if cached.get(number) != digest:
                    self._put(OWN, number, digest, page)
            else:
                self._own.pop(number, None)
        for number in cached.keys() - self._own.keys():
            self._link.keep(topic(self._id, "results", number), b"")
            self._put(OWN, number, "", Page(()))
        self._link.keep(topic(self._id, "index"), encode(Index(self._own)))

    def hear_index(self, source: str, payload: bytes) -> None:
        self._indexes[source] = pages = decode(payload, Index).pages
        held = self._cache.digests(source)
        for number in held.keys() - pages.keys():
            self._put(source, number, "", Page(()))
        self._wanted = {it: None for it in self._wanted if it[0] != source}
        self._wanted |= {(source, n): None for n in pages if held.get(n) != pages[n]}

    def hear_page(self, source: str, number: int, payload: bytes) -> None:
        """One that is ahead of its index is taken too."""
        if expected := self._indexes.get(source, {}).get(number):
            digest = digest_of(payload)
            self._put(source, number, digest, decode(payload, Page))
            if digest == expected:
                self._wanted.pop((source, number), None)
            else:
                self._wanted[source, number] = None

    def strike(self, keys: Collection[str]) -> None:
        """Their scores and names go at once, though the table that played them may be off."""
        if fresh := set(keys) - self._struck:
            self._cache.strike_results(fresh)
            self._struck |= fresh
            self.changed = True

    def start_over(self) -> None:
        """A new connection has no subscriptions, and brings the indexes again."""
        self._indexes, self._wanted, self._asked = {}, {}, {}

    def ask(self) -> None:
        now = monotonic()
        for page, since in list(self._asked.items()):
            if page not in self._wanted or now > since + _PATIENCE_SECONDS:
                del self._asked[page]
                self._link.unsubscribe(topic(page[0], "results", page[1]))
                if page in self._wanted:  # to the back of the queue
                    self._wanted[page] = self._wanted.pop(page)
        waiting = (page for page in self._wanted if page not in self._asked)
        for page in list(islice(waiting, _MOST_ASKED - len(self._asked))):
            self._asked[page] = now
            self._link.subscribe(topic(page[0], "results", page[1]))

    def _put(self, source: str, number: int, digest: str, page: Page) -> None:
        rows = (
            replace(row, ranked=False, name="") if row.key in self._struck else row
            for row in page.rows
        )
        self._cache.put_page(source, number, digest, rows)
        self.changed = True
