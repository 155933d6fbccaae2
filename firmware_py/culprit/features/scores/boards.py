"""The boards of best campaigns, past campaign sheets, and counts of plays."""

import logging
from collections import Counter

import msgspec

from culprit.api import scores as api
from culprit.api.scores import Plays, Score
from culprit.errors import InputError
from culprit.features.calendar import Calendar
from culprit.features.players.roster import Roster
from culprit.features.scores.refilling import refill_board
from culprit.features.tables import OtherTables
from culprit.games.cases.view import Attempt
from culprit.games.party import TEAM_NAMES, tidy_name
from culprit.games.plugin import Event
from culprit.store.results import BOARD
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import say

log = logging.getLogger(__name__)

PLACES = 5
_EVERY = 1000


class Boards:
    def __init__(
        self, table: Table, roster: Roster, others: OtherTables, calendar: Calendar
    ) -> None:
        self._table, self._results = table, table.store.results
        self._roster, self._others, self._calendar = roster, others, calendar

    @api.ShowBoards.handler
    def show(self, call: Call, query: api.ShowBoards) -> dict[str, list[Score]]:
        return self._boards()

    @api.MaySign.handler
    def may_sign(self, call: Call, query: api.MaySign) -> bool:
        return self._unsigned() is not None

    @api.Sign.handler
    def sign(self, call: Call, command: api.Sign) -> Task[None]:
        if (key := self._unsigned()) is None:
            raise InputError(say("table-not-now"))
        name = tidy_name(command.name)
        call.warn_of_fonts(name)
        if name and self._roster.must_wait(call.sender, name, TEAM_NAMES):
            yield from call.save(lambda: self._roster.set_waiting_team(key, name))
            self._table.say(Event("name-waits", say("players-name-waits")))
        else:
            yield from call.save(lambda: self._results.name(key, name))

    @api.RemoveName.handler
    def remove_name(self, call: Call, command: api.RemoveName) -> Task[None]:
        others, key = self._others, command.key
        shown = [(it.key, it.name) for it in self._results.recent("campaign", _EVERY)]
        shown += [(it.key, it.name) for it in others.played.board] if others.played else []

        def remove() -> None:
            for name in {name for of, name in shown if of == key and name}:
                others.note("remove-name", key, name)
            self._results.name(key, "")

        return call.save(remove)

    @api.DeleteScore.handler
    def delete_score(self, call: Call, command: api.DeleteScore) -> Task[None]:
        def delete() -> None:
            if command.key in self._roster.waiting_teams():
                self._roster.set_waiting_team(command.key, "")
            self._others.note("delete-score", command.key[:200])
            self._results.strike(command.key)

        yield from call.save(delete)
        yield from refill_board(call)

    @api.NewSeason.handler
    def new_season(self, call: Call, command: api.NewSeason) -> Task[None]:
        def begin() -> None:
            self._others.note("new-season")
            self._results.new_season("campaign")

        return call.save(begin)

    @api.ListPastCampaigns.handler
    def past(self, call: Call, query: api.ListPastCampaigns) -> list[Attempt]:
        play, attempts = self._table.play, []
        for result in self._results.recent("campaign", query.count + 1):
            if play is None or result.key != play.key:
                try:
                    attempts.append(msgspec.json.decode(result.detail, type=Attempt))
                except msgspec.DecodeError:
                    log.warning("Campaign %s has no readable sheet", result.key)
        return attempts[: query.count][::-1]

    @api.ShowPlays.handler
    def plays(self, call: Call, query: api.ShowPlays) -> Plays:
        days: dict[str, dict[str, int]] = {}
        for day, game, count in self._results.plays():
            days.setdefault(day, {})[game] = count
        if (elsewhere := self._others.played) is None or not query.with_other_tables:
            return Plays(self._results.totals(), days)
        for day, plays in elsewhere.days.items():
            days[day] = dict(Counter(days.get(day, {})) + Counter(plays))
        days = dict(sorted(days.items(), reverse=True))
        return Plays(self._results.totals() + Counter(elsewhere.totals), days)

    def _unsigned(self) -> str | None:
        """The key of the campaign on the table, if it has a place on a board and no name."""
        play = self._table.play
        if play is None or play.key in self._roster.waiting_teams():
            return None
        scores = (it for board in self._boards().values() for it in board)
        return next((it.key for it in scores if it.key == play.key and not it.name), None)

    def _boards(self) -> dict[str, list[Score]]:
        return {"today": self._best(str(self._calendar.today())), "ever": self._best(None)}

    def _best(self, day: str | None) -> list[Score]:
        scores = {
            it.key: Score(it.key, it.name, it.score or 0, it.level or "", it.seconds or 0.0)
            for it in self._results.best("campaign", day, BOARD)
        }
        if (elsewhere := self._others.played) is None:
            return list(scores.values())[:PLACES]
        for other in elsewhere.board:
            if day in (None, other.day) and other.key not in scores:
                scores[other.key] = Score(
                    other.key, other.name, other.score, other.level, other.seconds
                )
        # No clock says who was first, so a tie goes the same way on every table by its key.
        return sorted(scores.values(), key=lambda it: (-it.score, it.seconds, it.key))[:PLACES]
