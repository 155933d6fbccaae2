"""The ladder: stored house cases in an order that brings in one idea at a time."""

from datetime import date
from typing import NamedTuple

from culprit.games.cases.logic.case import Case
from culprit.games.cases.logic.loops import has_loop


class Rung(NamedTuple):
    dossier: int
    case: int
    lessons: tuple[str, ...] = ()  # the ideas that it brings in


# Casebooks count stars by a rung's place, so add only at the end.
_CASES = (
    (1, 42), (1, 20), (1, 50), (1, 49), (1, 45), (1, 35), (1, 25), (1, 58), (1, 46), (1, 63),
    (3, 29), (3, 13), (2, 48), (2, 55), (2, 53), (4, 26), (3, 26), (3, 39), (3, 45), (4, 46),
    (4, 47), (3, 64), (3, 72), (4, 24), (4, 36), (3, 9), (4, 48), (5, 30), (5, 54), (6, 39),
    (1, 52), (3, 73), (3, 74), (4, 12), (5, 52), (3, 41), (4, 50), (5, 69), (6, 48), (6, 40),
    (7, 47), (7, 45), (7, 54), (7, 63), (8, 37), (8, 46), (9, 27), (9, 46), (10, 49), (11, 43),
    (13, 18), (13, 45), (13, 54), (14, 34), (14, 51), (14, 44), (15, 41), (15, 44), (16, 53),
    (17, 45),
)  # fmt: skip
# The rung before which each idea is taught.
LESSONS = {
    "basics": 1, "liars": 1, "joined": 2, "honest": 3, "diet": 4, "accuser": 6, "height": 8,
    "truths": 13, "neighbours": 17, "counting": 22, "if": 26, "loop": 31, "culprit": 36,
    "range": 41, "crowd": 45, "pair": 51,
}  # fmt: skip
LADDER = tuple(
    Rung(*case, tuple(idea for idea, at in LESSONS.items() if at == rung))
    for rung, case in enumerate(_CASES, 1)
)
CHAPTERS = (range(1, 13), range(13, 22), range(22, 31), range(31, 41), range(41, 51), range(51, 61))

# The house cards that need each idea. The others are plain enough for the first lesson.
_CARDS = {
    "liars": {15, 16, 18, 20, 21, 22, 26, 32, 33, 37, 39, 41, *range(44, 51)},
    "joined": {*range(9, 15), 20, 21, 22, 48, 49, 50},
    "honest": {17, 19, 27, 40},
    "diet": {*range(23, 28), 43, 44, 45},
    "height": set(range(28, 34)),
    "neighbours": {*range(34, 39), 42},
    "counting": {41, 43, 44, 45},
    "if": {46, 47},
    "culprit": {39, 40, 41},
}


def ideas_in(case: Case) -> set[str]:
    """What a player must know for this case of the house deck."""
    dossier, numbers = case.dossier, {card.number for card in case.cards}
    holds = {idea: bool(cards & numbers) for idea, cards in _CARDS.items()} | {
        "basics": True,
        "truths": dossier.counted == "truths",
        "loop": has_loop(case),
        "range": dossier.count[0] != dossier.count[1],
        "crowd": dossier.suspects > 5,
        "pair": dossier.culprits > 1,
    }
    return {idea for idea, it in holds.items() if it}


def taught_by(rung: int) -> list[str]:
    """The ideas known on this rung, the newest last."""
    return [idea for idea, at in LESSONS.items() if at <= rung]


def cards_known(rung: int) -> set[int]:
    later = (cards for idea, cards in _CARDS.items() if LESSONS[idea] > rung)
    return set(range(1, 51)).difference(*later)


def chapter_of(rung: int) -> int:
    return next(number for number, rungs in enumerate(CHAPTERS, 1) if rung in rungs)


_DOSSIER_OF_WEEKDAY = (3, 4, 5, 6, 7, 9, 13)


def case_of_the_day(day: date) -> Rung:
    """The same on every table, harder from Monday to Sunday, and never one of the ladder's."""
    dossier = _DOSSIER_OF_WEEKDAY[day.weekday()]
    taken = {rung.case for rung in LADDER if rung.dossier == dossier}
    free = [case for case in range(1, 101) if case not in taken]
    # A prime stride visits every case before any comes again.
    return Rung(dossier, free[day.toordinal() // 7 * 137 % len(free)])
