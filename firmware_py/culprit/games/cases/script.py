"""The words of a script for A Carnivore Did It!"""

from collections.abc import Sequence

from culprit.games.cases.commands import (
    Answer,
    AskHint,
    Badge,
    Claim,
    Pick,
    Reveal,
    Start,
    StartCases,
    Stop,
)
from culprit.games.cases.library import HOUSE
from culprit.games.cases.logic.dossiers import DOSSIERS
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.play.campaign import LEVELS
from culprit.games.cases.play.interrogation import KINDS
from culprit.games.cases.play.state import Dealing, Mode
from culprit.games.cases.setup import Setup
from culprit.games.commands import Undo
from culprit.games.script_words import LineReader, line, number, one_of, read_seats, values

_dossier = number("a dossier", len(DOSSIERS))
_suspect = number("a suspect", len(SUSPECTS))


def _case(words: Sequence[str]) -> list[StartCases]:
    return [StartCases(Setup(Mode.OPEN, Dealing.CARDS, HOUSE, *values("case 4", words, _dossier)))]


def _campaign(words: Sequence[str]) -> list[StartCases]:
    (level,) = values("campaign normal", words, one_of("a level", LEVELS))
    return [StartCases(Setup(Mode.CAMPAIGN, Dealing.CARDS, level=level))]


def _compete(words: Sequence[str]) -> list[StartCases]:
    seats = read_seats(words[1:]) if words else ()
    (dossier,) = values("compete 4 1 2 3", words[:1], _dossier)
    return [StartCases(Setup(Mode.COMPETE, Dealing.CARDS, dossier=dossier, seats=seats))]


def _interrogation(words: Sequence[str]) -> list[StartCases]:
    (dossier,) = values("interrogation 4 1 2 3", words[:1], _dossier)
    seats = read_seats(words[1:], fewest=1)
    return [StartCases(Setup(Mode.INTERROGATION, Dealing.CARDS, dossier=dossier, seats=seats))]


def _answer(words: Sequence[str]) -> list[Answer]:
    return [Answer(values("answer 2 5", words, *[_suspect] * max(1, len(words))))]


OPENINGS: dict[str, LineReader] = {
    "case": _case,
    "campaign": _campaign,
    "compete": _compete,
    "interrogation": _interrogation,
}
ACTIONS: dict[str, LineReader] = {
    "pick": line("pick 7", lambda case: Pick(case, on_screen=True), number("a case", 100)),
    "start": line("start", lambda: Start(countdown=False)),
    "hint": line("hint", lambda: AskHint(whatever_it_costs=True)),
    "answer": _answer,
    "reveal": line("reveal 2", Reveal, _suspect),
    "claim": line("claim innocent 3", Claim, one_of("a claim", KINDS), _suspect),
    "undo": line("undo", Undo),
    "badge": line("badge", Badge),
    "stop": line("stop", Stop),
}
