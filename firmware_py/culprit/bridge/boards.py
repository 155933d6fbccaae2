"""One leaderboard from every table's own, less what an owner has removed at any of them."""

from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import astuple, replace

from culprit.api.tables import Elsewhere, Errand, Ranked
from culprit.bridge.cache import OWN, Cache
from culprit.bridge.messages import Board, Place, Removals, digest
from culprit.store.history import storable_text
from culprit.store.results import BOARD, LIVE_DAYS, Result

_MOST_REMOVALS = 10_000
_PLACES_A_DAY, _DAYS = 6, 30
_GAMES = 20


class Removed:
    """What all tables' removals come to."""

    def __init__(self, cache: Cache) -> None:
        every = [it for _, it in cache.said("removals", Removals)]
        self.scores = {key for it in every for key in it.scores if key}
        self.retired = {key for it in every for key in it.retired}
        self.tables = {run for it in every for run in it.tables}
        self.season = max((it.season for it in every), default=0)
        self._names = {mark for it in every for mark in it.names}

    def name(self, key: str, name: str) -> str:
        return "" if name and digest(key, name) in self._names else name

    def among(self, results: Sequence[Result]) -> tuple[list[str], list[str], list[str]]:
        """The keys of those that have yet to lose their score, their name and their rank."""
        return (
            [it.key for it in results if it.key in self.scores],
            [it.key for it in results if self.name(it.key, it.name) != it.name],
            [it.key for it in results if it.ranked and it.key in self.retired],
        )


def own_board(results: Iterable[Result], season: int | None) -> Board:
    places = []
    for it in results:
        if it.ranked and it.game == "campaign":
            name = storable_text(it.name)
            place = (it.key, it.day, name, it.score or 0, it.level, it.seconds or 0.0)
            try:
                places.append(msgspec.convert(place, Place))
            except msgspec.ValidationError:
                continue  # the others would set the whole board aside for it
    return Board(tuple(sorted(places, key=_rank)), season)


def with_errand(cache: Cache, errand: Errand, is_connected: bool) -> Removals:
    """This table's removals, and one more."""

    def added(old: tuple[str, ...], new: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*old, new)))[-_MOST_REMOVALS:]

    own = cache.own("removals", Removals) or Removals()
    if errand.kind == "delete-score":
        return replace(own, scores=added(own.scores, errand.subject))
    if errand.kind == "remove-name":
        return replace(own, names=added(own.names, digest(errand.subject, errand.detail)))
    if errand.kind == "hide":
        return replace(own, tables=added(own.tables, errand.subject))
    # By their keys, since no clock can say which results came before the new season.
    known = {it.key for _, board in cache.said("board", Board) for it in board.places}
    # News of it from a table that was cut off comes late, so it must end nothing else.
    season = Removed(cache).season + 1 if is_connected else own.season
    return replace(own, retired=tuple(sorted(known)), season=season)


def in_season(own: Removals, season: int, ending: Iterable[Result]) -> Removals:
    """A table that hears of a new season ends the scores that the others never saw, too."""
    keys = (it.key for it in ending if it.ranked and it.game == "campaign")
    retired = tuple(dict.fromkeys((*own.retired, *keys)))[-_MOST_REMOVALS:]
    return replace(own, season=season, retired=retired)


def best_elsewhere(cache: Cache, removed: Removed) -> tuple[Ranked, ...]:
    """The best of all time, and of each of the latest days."""
    places: dict[str, Place] = {}
    for source, board in cache.said("board", Board):
        is_over = board.season is not None and board.season < removed.season
        for it in () if is_over else board.places:
            if source != OWN and it.key not in removed.scores and it.key not in removed.retired:
                places.setdefault(it.key, it)
    days = set(sorted({it.day for it in places.values()})[-_DAYS:])
    best, taken = [], Counter[str]()
    for number, it in enumerate(sorted(places.values(), key=_rank)):
        taken[it.day] += 1
        if number < BOARD or (it.day in days and taken[it.day] <= _PLACES_A_DAY):
            best.append(Ranked(*astuple(replace(it, name=removed.name(it.key, it.name)))))
    return tuple(best)


def played_elsewhere(cache: Cache, board: tuple[Ranked, ...]) -> Elsewhere:
    days, totals = cache.plays_elsewhere(), Counter[str]()
    for plays in days.values():
        totals.update(plays)
    latest = {day: dict(days[day].most_common(_GAMES)) for day in list(days)[:LIVE_DAYS]}
    return Elsewhere(board, dict(totals.most_common(_GAMES)), latest)


def _rank(place: Place) -> tuple[int, float, str]:
    return -place.score, place.seconds, place.key
