"""What happened, and where. It is chosen with no sight of the cards, so it hints at nothing."""

from msgspec import Struct

from culprit.games.cases.ladder import CHAPTERS, LADDER, chapter_of
from culprit.text.message import Message, say

_PICTURES = (
    *("crown", "balloon", "sock", "painting", "drum", "gem"),
    *("hat", "present", "key", "trophy", "lamp", "stopwatch"),
)
_EACH = 5
CHAPTER_PICTURES = ("crime-own", "magnifier", "dossier", "stopwatch", "mask", "badge")


class Story(Struct, frozen=True):
    text: Message
    picture: str


STORIES = tuple(
    Story(say(f"story-{picture}-{number}"), picture)
    for number in range(1, _EACH + 1)
    for picture in _PICTURES
)


def story_of(number: int) -> Story:
    return STORIES[number % len(STORIES)]


def story_of_rung(rung: int) -> Story:
    """The ladder's last case is the end of its own story."""
    return Story(say("chapter-last-case"), "key") if rung == len(LADDER) else story_of(rung - 1)


def chapter_title(number: int) -> Message:
    return say("chapter-title", number=number, title=say(f"chapter-{number}"))


def story_before(rung: int) -> Message | None:
    """The story that runs through the ladder goes on at a chapter's start, and half way through."""
    number = chapter_of(rung)
    rungs = CHAPTERS[number - 1]
    part = {rungs[0]: "opening", rungs[len(rungs) // 2]: "middle"}.get(rung)
    return say(f"chapter-{number}-{part}") if part else None


def story_after(rung: int) -> Message | None:
    number = chapter_of(rung)
    return say(f"chapter-{number}-ending") if rung == CHAPTERS[number - 1][-1] else None
