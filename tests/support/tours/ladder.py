"""The tours of the ladder, the case of the day, and a parked campaign."""

from collections.abc import Iterator

from culprit.games.cases.ladder import LADDER
from culprit.games.cases.play.trying import working_of
from culprit.games.cases.stories import story_after, story_before
from culprit.screen.cases.ladder.trying import DOUBLE_TOUCH_SECONDS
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


def hear_them(p: Player) -> None:
    while "Next" in p.names and p.scene == "Briefing":
        p.touch("Next")
    p.touch("Hear them")
    if p.scene == "Testimony":
        p.touch("Skip")
    while p.state.current_case.notebook.showing:
        p.touch("Next")


def answer(p: Player, *labels: str) -> None:
    for label in labels:
        p.wait(DOUBLE_TOUCH_SECONDS)
        p.touch(label)


def work_out(p: Player, slips: int = 0) -> None:
    """Marks every card for the suspects being tried, and says whether that fits."""
    while working := working_of(p.state.current_case):
        if card := working.next_card:
            right, wrong = ("True", "A lie")[:: 1 if working.settled.get(card, True) else -1]
            answer(p, *[wrong] * (slips > 0), right)
            slips -= 1
        else:
            answer(p, "It fits" if working.outcome == "fits" else "Doesn’t fit")


def solve_rung(p: Player, slips: int = 0) -> None:
    p.touch(*_suspects(p, guilty=True))
    work_out(p, slips)
    skip_unmasking(p)


def climb_to(p: Player, rung: int) -> None:
    for below in range(1, rung):
        p.table.store.progress.note("table", f"rung {below}", below * 5 % 4 or 3)
        if below % 4 == 3:
            p.table.store.progress.note("table", f"rung {below} unaided", 1)
    assert p.send("start-cases", {"mode": "ladder", "rung": rung}).ok


def ladder(p: Player) -> Iterator[str]:
    p.touch("cases")
    yield "cases-menu"
    p.touch("The ladder")
    yield "climbers"
    p.touch("Everyone")
    yield "chapter"
    p.touch("Next")
    yield "ladder-story"
    p.touch("Next", "Next", "Hear them")
    p.wait(1)
    yield "ladder-testimony"
    p.until(lambda: p.scene == "Trying")
    for step in range(5):
        yield f"example-{step}"
        p.touch("Next" if "Next" in p.names else "suspect 2")
    yield "trying"
    p.touch("A lie")
    yield "trying-slip"
    answer(p, "True")
    yield "trying-right"
    p.touch("statement 3")
    yield "trying-close-up"
    answer(p, "A lie", "case-hint", "Yes")
    yield "trying-hint"
    answer(p, "A lie")
    yield "trying-count"
    answer(p, "Doesn’t fit", "suspect 1")
    work_out(p)
    yield from _unmasking(p, "ladder-end")
    yield "ladder-verdict"
    p.touch("Why?")
    yield "ladder-why"
    p.touch("statement 1")
    yield "why-close-up"
    p.touch("back", "back", "A fresh case")
    p.until(lambda: "Real cards" in p.names)
    p.touch("Real cards")
    yield "ladder-cards"


def chapters(p: Player) -> Iterator[str]:
    for rung, it in enumerate(LADDER, 1):
        if it.lessons or story_before(rung):
            climb_to(p, rung)
            for page, shown in enumerate(p.app.scene.pages):
                p.touch(*["Next"] * bool(page))
                if shown.words:
                    yield f"idea-{shown.idea}" if shown.idea else f"story-{rung}"
        if story_after(rung):
            climb_to(p, rung)
            hear_them(p)
            p.touch(*_suspects(p, guilty=False))
            yield f"trying-{rung}"
            working = working_of(p.state.current_case)
            p.touch("A lie" if working.settled.get(working.next_card, True) else "True")
            yield f"slip-{rung}"
            p.touch("stop")
            solve_rung(p)
            yield f"ending-{rung}"
            p.touch("Next", "Why?")
            yield f"why-{rung}"
            p.touch("back")
    yield "top-verdict"


def climbers(p: Player) -> Iterator[str]:
    climb_to(p, 14)
    p.touch("pause", "Leave the game", "Yes")
    for seat, face in enumerate(("fox", "owl", "frog", "pig", "lion"), 1):
        p.send("sit", seat)
        p.send("set-name", seat, f"Maximiliana{seat} Wilhelmina Müller")
        p.send("set-face", seat, face)
    p.touch("cases", "The ladder")
    yield "climbers-many"
    p.touch("ladder 2")
    yield "casebook-new"
    p.touch("Take over the stars", "Yes")
    yield "casebook"
    p.touch("play")
    hear_them(p)
    yield "dare"
    solve_rung(p)
    p.touch("Next case")
    hear_them(p)
    p.touch(*_suspects(p, guilty=True))
    work_out(p)
    p.touch("go-on")
    p.wait(2)
    yield "medal"
    p.touch("go-on")
    yield "flying"


def daily(p: Player) -> Iterator[str]:
    p.touch("cases", "The ladder", "Case of the day")
    yield "daily-story"
    p.touch("Hear them", "Skip")
    yield "daily-solving"
    p.touch("Suppose")
    yield "daily-suppose"
    p.touch(*_suspects(p, guilty=True))
    p.wait(4)
    yield "daily-supposed"
    for _ in range(2):
        p.touch("stop", "Accuse!", *_suspects(p, guilty=False), "answer")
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
