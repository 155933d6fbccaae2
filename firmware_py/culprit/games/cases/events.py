"""The rulings of A Carnivore Did It!, as messages."""

from culprit.games.cases.play.state import CasesState, Ruling
from culprit.games.plugin import Event
from culprit.games.seats import colour_name
from culprit.text.message import Message, say

# Every other ruling is a refusal or a miss.
_NEWS = frozenset(
    {"ordered", "dealt", "laid", "taken-back", "countdown", "started", "limit", "hint"}
    | {"accusing", "buzzed", "guessed", "solved", "failed", "badge", "over"}
    | {"in-line", "supposed", "try-again", "think-on"}
    | {"marked", "ruled-out", "speaks", "point", "passed", "kept-secret", "answering"}
)


def event_of(ruling: Ruling, after: CasesState) -> Event:
    what, seat, suspect, number = ruling
    args: dict[str, int | str | Message] = {} if number is None else {"number": number}
    if seat:
        args |= {"seat": seat, "who": colour_name(seat)}
    if suspect:
        args["suspect"] = after.suspects[suspect - 1].label
        if wanted := after.current_case.wanted:
            args["wanted"] = wanted[suspect - 1]
    return Event(what, say(f"cases-ruling-{what}", **args), what not in _NEWS, seat, number)
