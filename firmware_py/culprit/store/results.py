"""Finished games, the boards of the best, and counts of plays.

Everything is ordered by when it was stored, because a Pi's wall clock jumps.
"""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import msgspec

from culprit.store.history import Key, Row, entry, records
from culprit.store.rows import Changes, Contents, Rows, Write, new_id, of_kind

BOARD = 15  # ten to show, and spares for when one is retracted
BOARD_DAYS = 14
LIVE_DAYS = 90
HOUSE_CASES = 100
OTHER_CASES = 200

NUMBERS, TOTALS = ("results", "numbers"), ("results", "totals")
_SEASON = "season"  # among the numbers: that of the last result before this season


@dataclass(frozen=True)
class Participant:
    player_id: str | None = None
    seat: int | None = None
    won: bool = False
    quickest_buzz: float | None = None  # seconds
    stars: int | None = None


@dataclass(frozen=True)
class Result:
    """The fields' names are stored. `key` is the table's handle, and `save` gives the two ids."""

    key: str
    game: str
    day: str
    ended: float
    score: int | None = None
    level: str | None = None
    seconds: float | None = None
    ranked: bool = False
    name: str = ""
    detail: str = "{}"
    participants: tuple[Participant, ...] = ()
    id: str = field(default="", compare=False)
    table_id: str = field(default="", compare=False)  # empty if from before tables had ids


class Results:
    """Writes every result to the history, and holds those that a screen can show."""

    def __init__(self, live: Rows, write: Write, table_id: str) -> None:
        self._write, self._table_id = write, table_id
        self.load(live)

    def load(self, live: Rows) -> None:
        self._struck: list[Result] = []  # a refill may have read the history before they were
        self._numbers, self._totals = (
            Counter(msgspec.json.decode(live.get(place, "{}"), type=dict[str, int]))
            for place in (NUMBERS, TOTALS)
        )
        results = sorted(map(read_result, of_kind(live, "result").values()), key=lambda r: r[0])
        self._results = {result.key: (number, result) for number, result in results}
        rows = [json.loads(row) for row in of_kind(live, "day").values()]
        days = sorted(msgspec.convert(rows, list[tuple[int, str, dict[str, int]]]))
        self._days = {day: (number, Counter(plays)) for number, day, plays in days}
        self._played = {
            key: msgspec.json.decode(cases, type=list[int])
            for key, cases in of_kind(live, "played").items()
        }

    def recent(self, game: str, count: int) -> list[Result]:
        return [r for _, r in reversed(self._results.values()) if r.game == game][:count]

    def best(self, game: str, day: str | None, count: int) -> list[Result]:
        return best((result for _, result in self._results.values()), game, day)[:count]

    def plays(self) -> list[tuple[str, str, int]]:
        """Day, game and count, for the last 90 days on which anything was played."""
        return [
            (day, game, count)
            for day, (_, plays) in reversed(self._days.items())
            for game, count in sorted(plays.items())
            if count > 0
        ]

    def totals(self) -> Counter[str]:
        """Plays of each game, of all time."""
        return +self._totals

    def played(self, deck: str, dossier: int) -> frozenset[int]:
        return frozenset(self._played.get(f"{deck}/{dossier}", ()))

    def save(self, result: Result) -> int:
        """Saving a key again replaces that result, which keeps its id and its name."""
        _, result = read_result(result_row(0, result))  # a wrong type fails now, not at each start
        changes = Changes()
        if result.key in self._results:
            number, before = self._results[result.key]
            result = replace(result, name=before.name or result.name, id=before.id)
            self._take_back(number, before, changes)
        else:
            number = self._next("result", changes)
            result = replace(result, id=new_id())
        self._put(number, replace(result, table_id=self._table_id), changes)
        self._count(result, 1, changes)
        self._retire(changes)
        return self._write(changes)

    def end_season(self, keys: Collection[str]) -> int:
        """Takes them off the boards. The history still says that they were ranked."""
        changes = Changes()
        for key, (number, result) in self._results.items():
            if key in keys and result.ranked:
                self._results[key] = number, replace(result, ranked=False)
                changes.live["result", key] = result_row(*self._results[key])
                self._note_season(max(number, self._numbers[_SEASON]), changes)
        return self._write(changes)

    def strike(self, key: str) -> int:
        """Takes a score and its name off the boards for good. The game still counts as played."""
        changes = Changes()
        if key in self._results:
            number, result = self._results.pop(key)
            changes.history |= result_rows(number, replace(result, ranked=False, name=""))
            changes.live["result", key] = None
            self._struck.append(result)
        return self._write(changes)

    def refill(self, game: str, history: Sequence[tuple[int, Result]]) -> int:
        """Brings back this season's best from the ranked results of the `history`."""
        changes, struck = Changes(), {it.key for it in self._struck}
        past = [it for it in history if it[1].game == game and it[1].key not in struck]
        if _SEASON not in self._numbers:
            self._note_season(self._guess_season(game, past), changes)
        shown = set(self._results)
        known = {it[1].key: it for it in past if it[0] > self._numbers[_SEASON]} | self._results
        self._results = dict(sorted(known.items(), key=lambda it: it[1][0]))
        self._retire(changes)
        for key in known.keys() - shown:  # those that fall short were never live rows
            changes.live.pop(("result", key), None)
        for key in self._results.keys() - shown:
            changes.live["result", key] = result_row(*self._results[key])
        return self._write(changes)

    def retract(self, key: str) -> int:
        changes = Changes()
        if key in self._results:
            self._take_back(*self._results.pop(key), changes)
            changes.live["result", key] = None
        return self._write(changes)

    def name(self, key: str, name: str) -> int:
        changes = Changes()
        if key in self._results:
            number, result = self._results[key]
            self._put(number, replace(result, name=name), changes)
        return self._write(changes)

    def new_season(self, game: str) -> int:
        self.end_season({key for key, (_, it) in self._results.items() if it.game == game})
        changes = Changes()
        self._note_season(self._numbers["result"], changes)
        return self._write(changes)

    def mark_played(self, deck: str, dossier: int, case: int) -> int:
        key = f"{deck}/{dossier}"
        cases = [*(other for other in self._played.get(key, ()) if other != case), case]
        # Fresh cases never run out, so they must not push the house cases off the list.
        house = [case for case in cases if 0 <= case <= HOUSE_CASES]
        others = [case for case in cases if not 0 <= case <= HOUSE_CASES]
        self._played[key] = house + others[-OTHER_CASES:]
        return self._write(Changes({("played", key): json.dumps(self._played[key])}))

    def _note_season(self, last_before: int, changes: Changes) -> None:
        self._numbers[_SEASON] = last_before
        changes.live[NUMBERS] = json.dumps(self._numbers)

    def _guess_season(self, game: str, past: Sequence[tuple[int, Result]]) -> int:
        """Release 2 did not note it. A result that would be on the board, and is not, is older."""
        live = [it for _, it in self._results.values()]
        board = best([*live, *self._struck], game, None)[:BOARD]
        ranked = {it.key for it in live if it.ranked}
        least = _standing(board[-1]) if len(board) == BOARD else None
        missing = (it for it in past if it[1].key not in ranked)
        return max((n for n, it in missing if least is None or _standing(it) < least), default=0)

    def _next(self, counter: str, changes: Changes) -> int:
        self._numbers[counter] += 1
        changes.live[NUMBERS] = json.dumps(self._numbers)
        return self._numbers[counter]

    def _put(self, number: int, result: Result, changes: Changes) -> None:
        self._results[result.key] = number, result
        changes.live["result", result.key] = result_row(number, result)
        changes.history |= result_rows(number, result)

    def _take_back(self, number: int, result: Result, changes: Changes) -> None:
        changes.history |= dict.fromkeys(result_rows(number, result))
        self._count(result, -1, changes)

    def _count(self, result: Result, step: int, changes: Changes) -> None:
        game, day = result.game, result.day
        self._totals[game] += step
        changes.live[TOTALS] = json.dumps(self._totals)
        if day not in self._days:
            self._days[day] = self._next("day", changes), Counter()
        number, plays = self._days[day]
        plays[game] += step
        changes.live["day", day] = json.dumps([number, day, plays])
        changes.history |= entry("plays", number=number, game=game, day=day, plays=plays[game])

    def _retire(self, changes: Changes) -> None:
        """Drops from the live rows what no screen can show."""
        for day in list(self._days)[:-LIVE_DAYS]:
            del self._days[day]
            changes.live["day", day] = None

        by_game: dict[str, list[Result]] = {}
        for _, result in self._results.values():
            by_game.setdefault(result.game, []).append(result)
        boards = []
        for game, results in by_game.items():
            ranked = best(results, game, None)
            days = list(dict.fromkeys(r.day for r in reversed(results) if r.ranked))[:BOARD_DAYS]
            boards += [results[::-1], ranked, *([r for r in ranked if r.day == d] for d in days)]
        shown = {result.key for board in boards for result in board[:BOARD]}
        for key in [key for key in self._results if key not in shown]:
            del self._results[key]
            changes.live["result", key] = None


def best(results: Iterable[Result], game: str, day: str | None) -> list[Result]:
    """A game's ranked results, by score, then fewer seconds, then who was first."""
    return sorted(
        (r for r in results if r.ranked and r.game == game and day in (None, r.day)),
        key=_standing,
    )


def _standing(result: Result) -> tuple[int, float]:
    return -(result.score or 0), float("inf") if result.seconds is None else result.seconds


def ranked_results(contents: Contents) -> list[tuple[int, Result]]:
    """Each with its running number."""
    numbers = [it["number"] for it in records(contents.history, "results")]
    return [it for it in zip(numbers, all_results(contents), strict=True) if it[1].ranked]


def all_results(contents: Contents) -> Iterator[Result]:
    """Oldest first."""
    people = records(contents.history, "participants")
    person = next(people, None)
    for record in records(contents.history, "results"):
        record["participants"] = []
        while person and person["number"] <= record["number"]:
            if person["number"] == record["number"]:
                record["participants"].append(person)
            person = next(people, None)
        yield msgspec.convert(record, Result, strict=False)


def all_plays(contents: Contents) -> dict[str, Counter[str]]:
    """Plays of each game by day, oldest first. A day that the clock came back to has two rows."""
    days: dict[str, Counter[str]] = {}
    for record in records(contents.history, "plays"):
        days.setdefault(record["day"], Counter())[record["game"]] += record["plays"]
    return {day: +plays for day, plays in days.items() if +plays}


def result_row(number: int, result: Result) -> str:
    # Not msgspec's JSON, which refuses a lone surrogate.
    return json.dumps([number, vars(result)], default=vars)


def read_result(row: str) -> tuple[int, Result]:
    return msgspec.convert(json.loads(row), tuple[int, Result])


def result_rows(number: int, result: Result) -> dict[Key, Row | None]:
    rows = entry("results", number=number, **vars(result))
    for position, participant in enumerate(result.participants):
        rows |= entry("participants", number=number, position=position, **vars(participant))
    return rows
