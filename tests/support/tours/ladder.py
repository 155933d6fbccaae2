"""The tours of the ladder, the case of the day, and a parked campaign."""

from collections.abc import Iterator

from culprit.games.cases.ladder import LADDER
from tests.support.player import Player


def skip_unmasking(p: Player) -> None:
    while p.scene == "Unmasking":
        p.touch("go-on")


def _suspects(p: Player, guilty: bool) -> list[str]:
    case = p.state.current_case
    chosen = [it for it in range(1, len(case.cards) + 1) if (it in case.culprits) == guilty]
    return [f"suspect {it}" for it in chosen[: len(case.culprits)]]


def _unmasking(p: Player, name: str) -> Iterator[str]:
    while p.scene == "Unmasking":
        beats = p.app.scene.beats
        index = beats.index
        p.wait(1 if beats.now.what != "arrest" else 2)
        yield f"{name}-{index}-{beats.now.what}"
        p.until(lambda: beats.index != index)  # noqa: B023


def ladder(p: Player) -> Iterator[str]:
    p.touch("cases", "The ladder")
    yield "ladder-story"
    p.touch("Next", "Hear them")
    p.wait(1)
    yield "ladder-testimony"
    p.until(lambda: p.scene == "Solving")
    yield "ladder-solving"
    p.touch(*_suspects(p, guilty=False))
    p.wait(3)
    yield "ladder-suppose-no"
    p.touch(*_suspects(p, guilty=True))
    p.wait(3)
    yield "ladder-suppose-yes"
    p.touch("Accuse!")
    yield "ladder-naming"
    p.touch("answer")
    yield from _unmasking(p, "ladder-end")
    yield "ladder-verdict"
    for rung, it in enumerate(LADDER, 1):
        if it.idea:
            assert p.send("start-cases", {"mode": "ladder", "rung": rung}).ok
            p.touch("Next")
            yield f"idea-{it.idea}"
        p.table.store.progress.note("table", f"rung {rung}", rung * 5 % 4 or 3)
        if rung % 4 == 3:
            p.table.store.progress.note("table", f"rung {rung} unaided", 1)
        if rung == 12:
            p.touch("pause", "Casebook")
            yield "casebook"
            p.touch("back", "back")
    assert p.send("start-cases", {"mode": "ladder", "rung": 52}).ok
    p.touch("Hear them", "Skip")
    p.wait(1)
    yield "dare"
    p.touch("Accuse!", *_suspects(p, guilty=True), "answer", "go-on")
    p.wait(2)
    yield "medal"
    assert p.send("start-cases", {"mode": "ladder", "rung": len(LADDER)}).ok
    yield "top-story"
    p.touch("Hear them", "Skip", "Hint")
    yield "top-hint"
    p.touch("suspect 1")
    yield "top-half-supposed"
    p.touch("Accuse!", *_suspects(p, guilty=False), "answer")
    p.wait(5)
    yield "top-second-try"
    p.touch("Accuse!", *_suspects(p, guilty=True), "answer")
    yield from _unmasking(p, "top-end")
    yield "top-verdict"


def daily(p: Player) -> Iterator[str]:
    p.touch("cases", "Case of the day")
    yield "daily-story"
    p.touch("Hear them", "Skip")
    yield "daily-solving"
    p.touch("Suppose")
    yield "daily-suppose"
    for _ in range(2):
        p.touch("Accuse!", *_suspects(p, guilty=False), "answer")
    yield from _unmasking(p, "daily-end")
    p.touch("Casebook")
    yield "daily-casebook"


def parking(p: Player) -> Iterator[str]:
    p.table.store.set_preference("owns_box", False)
    p.touch("cases", "Campaign", "No cards", "Normal", "Flip!")
    p.wait(5)
    p.touch("pause")
    yield "pause-costs"
    p.touch("Accuse!", *_suspects(p, guilty=True), "answer")
    skip_unmasking(p)
    p.touch("Next case")
    yield "campaign-stands"
    p.touch("pause", "Leave the game")
    yield "park"
    p.touch("Yes", "cases")
    yield "parked-menu"
    p.touch("Campaign")
    yield "parked"
    p.touch("End it", "Done", "gear", "Best scores")
    yield "owner-scores"
    p.touch("ever 1")
    yield "delete-score"
    p.touch("Keep it", "New season")
    yield "new-season"
