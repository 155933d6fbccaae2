"""The plays as one CSV table."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace

from culprit.store.results import Result, all_plays, all_results
from culprit.store.rows import Contents
from culprit.text.spreadsheets import Name, csv_text, for_excel

COLUMNS = ("day", "game", "plays", "score", "level", "seconds", "ranked", "name")


def csv_bytes(contents: Contents) -> bytes:
    return for_excel(as_csv(contents, with_boards={"campaign"}))


def as_csv(contents: Contents, with_boards: Collection[str]) -> str:
    """A row for each result, and one for each day's plays that are only counted.

    An unranked result says "no" only in a game `with_boards`.
    """
    results: dict[str, list[Result]] = defaultdict(list)
    for result in all_results(contents):
        results[result.day].append(replace(result, detail="", participants=()))
    plays = all_plays(contents)
    rows: list[tuple[object, ...]] = [COLUMNS]
    for day in dict.fromkeys([*plays, *results]):
        counted = plays.get(day, Counter()) - Counter(result.game for result in results[day])
        rows.extend((day, *count, "", "", "", "", "") for count in sorted(counted.items()))
        for r in results[day]:
            cells = result_cells(r.seconds, r.ranked, r.game in with_boards, r.name)
            rows.append((day, r.game, 1, r.score, r.level, *cells))
    return csv_text(rows)


def result_cells(
    seconds: float | None, ranked: bool, has_board: bool, name: str
) -> tuple[int | None, str, str]:
    rounded = None if seconds is None else round(seconds)
    return rounded, "yes" if ranked else "no" if has_board else "", name_cell(name)


def name_cell(name: str) -> Name:
    return Name(printable(name))


def printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in name)
