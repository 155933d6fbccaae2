"""The owner's page of figures: this table's, or else the games of all tables."""

from datetime import date, timedelta

from aiohttp import web

from culprit.api.playing import ShowView
from culprit.api.scores import ShowPlays, ShowUsage
from culprit.api.stream import TableStream
from culprit.web import work
from culprit.web.api import attachment, json_response
from culprit.web.jobs import Worker
from culprit.web.owner.visits import Visit
from culprit.web.pages import page, render

_CHART_DAYS = 14


class FiguresPage:
    def __init__(self, table: TableStream, worker: Worker) -> None:
        self._table, self._worker = table, worker

    async def show(self, visit: Visit) -> web.Response:
        is_linked = (await self._table.call(ShowView())).is_linked
        of_all = is_linked and visit.subject == "all"
        plays, usage = (
            await self._table.call(ShowPlays(of_all)),
            await self._table.call(ShowUsage()),
        )
        # A table with no clock counts its own days, which may be ahead of this machine's.
        last = date.fromisoformat(max(str(date.today()), *plays.days, *usage, ""))
        days = [str(last - timedelta(back)) for back in reversed(range(_CHART_DAYS))]
        charts = {"plays": [(day[5:], sum(plays.days.get(day, {}).values())) for day in days]}
        if not of_all:
            used = [(day[5:], *usage.get(day, (0, 0))) for day in days]
            charts["minutes"] = [(day, round(seconds / 60)) for day, seconds, _ in used]
            charts["abandoned"] = [(day, count) for day, _, count in used]
        total = sum(plays.totals.values())
        return page(
            "owner/figures.html", charts=charts, total=total, is_linked=is_linked, of_all=of_all
        )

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
