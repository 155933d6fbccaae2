"""A casebook: the stars won on the ladder and on each day's case, and which case comes next."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import count, takewhile

from msgspec import Struct

from culprit.games.cases.ladder import LADDER
from culprit.games.cases.play.state import CasesState
from culprit.games.cases.stories import story_of_rung

_WEEK = 7
_STUMBLE_STARS = 1  # or fewer
_MEDALS_TO_FLY = 2  # in a row

Entries = Mapping[str, int]


class Entry(Struct, frozen=True):
    picture: str
    has_lesson: bool
    stars: int | None  # None until it has been played
    is_open: bool
    medal: bool


class Casebook(Struct, frozen=True):
    rungs: tuple[Entry, ...]
    next_rung: int
    practice: int | None  # the rung on whose idea a fresh case is due first
    skip_to: int | None  # for whoever flies
    stars: int
    to_take_over: int  # the household's stars, while they would add to this book
    week: tuple[int | None, ...]  # the stars of the last seven days' cases, today's last
    streak: int  # days in a row, which today's unplayed case does not break


def reached(entries: Entries) -> int:
    return next((at for at in range(len(LADDER), 0, -1) if f"rung {at}" in entries), 0)


def practice_due(entries: Entries) -> int | None:
    rung = reached(entries)
    stumbled = f"rung {rung} stumbled" in entries and entries[f"rung {rung}"] <= _STUMBLE_STARS
    return rung if stumbled and f"rung {rung} practised" not in entries else None


def skip_to(entries: Entries) -> int | None:
    """A run of medals opens the next lesson, or the last case. No lesson is ever skipped."""
    rung = reached(entries)
    if not all(f"rung {rung - back} unaided" in entries for back in range(_MEDALS_TO_FLY)):
        return None
    later = range(rung + 1, len(LADDER) + 1)
    target = next((at for at in later if LADDER[at - 1].lessons), len(LADDER))
    return target if target > rung + 1 else None


def open_rungs(entries: Entries) -> set[int]:
    highest = reached(entries) + (not practice_due(entries))
    return {*range(1, highest + 1), *filter(None, [skip_to(entries)])}


def next_rung(entries: Entries) -> int:
    """From the top, the rung with the fewest stars."""
    if (rung := reached(entries)) < len(LADDER):
        return rung + 1
    return min(range(1, len(LADDER) + 1), key=lambda at: entries.get(f"rung {at}", 0))


def to_take_over(entries: Entries, household: Entries) -> dict[str, int]:
    rungs = {entry: won for entry, won in household.items() if entry.startswith("rung ")}
    return {entry: won for entry, won in rungs.items() if won > entries.get(entry, -1)}


def casebook(entries: Entries, household: Entries, days: Entries, today: date) -> Casebook:
    def of_day(ago: int) -> int | None:
        return days.get(f"day {today - timedelta(ago)}")

    opened, stars, shared_stars = open_rungs(entries), _stars(entries), _stars(household)
    return Casebook(
        tuple(
            Entry(
                story_of_rung(at).picture,
                bool(rung.lessons),
                entries.get(f"rung {at}"),
                at in opened,
                f"rung {at} unaided" in entries,
            )
            for at, rung in enumerate(LADDER, 1)
        ),
        next_rung(entries),
        practice_due(entries),
        skip_to(entries),
        stars,
        shared_stars if shared_stars > stars else 0,
        tuple(map(of_day, reversed(range(_WEEK)))),
        len(list(takewhile(of_day, count(of_day(0) is None)))),
    )


def _stars(entries: Entries) -> int:
    return sum(entries.get(f"rung {at}", 0) for at in range(1, len(LADDER) + 1))


def progress_of(state: CasesState) -> tuple[tuple[str, str, int], ...]:
    entry, stars = (
        f"rung {state.rung}" if state.rung else f"day {state.day}",
        state.results[-1].stars,
    )
    won = {f"{entry} practised": 1} if state.practice else {entry: stars}
    if state.medal:
        won[f"{entry} unaided"] = 1
    if state.checks_marks and stars <= _STUMBLE_STARS and not state.practice:
        won[f"{entry} stumbled"] = 1
    return tuple((book, *it) for book in state.books for it in won.items())
