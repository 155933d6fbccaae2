"""What a climber is shown of their working. `coaching.py` puts it into words."""

from msgspec import Struct

from culprit.games.cases.logic.case import Marks
from culprit.text.message import Text


class Coach(Struct, frozen=True):
    marks: Marks  # of the suspects being tried
    asked: int | None  # the card to mark next
    remark: Text  # on the latest step
    question: Text
    about: tuple[int, ...]  # the cards that the remark names
    holds: bool  # the remark is what to look at, rather than the question
    slipped: bool
    showing: bool
    may_give_up: bool  # on these suspects, before every card is marked
