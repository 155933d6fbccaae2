"""The owner's page of all the café's tables."""

from time import monotonic

from aiohttp import web

from culprit.api.decks import ListDecks
from culprit.api.settings import ShowSettings
from culprit.api.stream import TableStream
from culprit.api.tables import ShowTables
from culprit.text.message import Message, say
from culprit.web.owner.visits import Visit
from culprit.web.pages import page


def _silence(since: float) -> Message:
    """The bridge runs on this machine, so its monotonic clock is ours."""
    minutes = int(monotonic() - since) // 60
    if minutes < 1:
        return say("tables-silent")
    if minutes < 120:
        return say("tables-silent-minutes", count=minutes)
    return say("tables-silent-hours", count=minutes // 60)


async def tables_page(table: TableStream, visit: Visit) -> web.Response:
    return page(
        "owner/tables.html",
        cafe=await table.call(ShowTables()),
        settings=await table.call(ShowSettings()),
        decks=await table.call(ListDecks()),
        silence=_silence,
    )
