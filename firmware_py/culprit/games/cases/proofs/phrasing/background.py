"""What a card takes for granted, and a step must say: the neighbours, heights and diets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from culprit.games.cases.logic.case import Card
from culprit.games.cases.logic.suspects import SUSPECTS, Suspect
from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.meaning import TRUE, meaning
from culprit.games.cases.statements.reading.parser import parse
from culprit.games.cases.statements.syntax import (
    CARNIVORE,
    HERBIVORE,
    Fact,
    Group,
    Height,
    Joined,
    Named,
    Part,
    Related,
    Row,
    Says,
    Together,
    named_in,
    within,
)
from culprit.text.message import Message, capital, listed, say


@lru_cache(maxsize=64)
def statement_of(card: Card, speaker: int, in_play: tuple[Suspect, ...]) -> Part | None:
    """None for a card in a saved game whose sentence has been read another way since."""
    try:
        said = parse(card.means or card.text, in_play + SUSPECTS[len(in_play) :])
    except StatementError:
        return None
    if max(named_in(said), default=0) > len(in_play):
        return None
    return said if meaning(said, speaker, in_play) == card.meaning else None


@lru_cache(maxsize=1024)
def background(card: Card, speaker: int, in_play: tuple[Suspect, ...]) -> tuple[Message, ...]:
    said = statement_of(card, speaker, in_play)
    circle = _Circle(speaker, in_play)
    notes = (note for part in within(said) for note in circle.notes(part))
    return tuple(map(capital, dict.fromkeys(notes)))


class _Circle:
    def __init__(self, speaker: int, in_play: Sequence[Suspect]) -> None:
        self._speaker = speaker
        self._in_play = in_play

    def notes(self, part: Part) -> Iterator[Message]:
        match part:
            case Fact("carnivore" | "herbivore" as diet):
                yield self._those(f"proof-{diet}s", part)
            case Height(how, cm):
                yield self._those(f"proof-{how.split()[0]}-than-height", part, cm=cm)
            case Related(how, Joined(_, each)):
                for who in each:
                    yield from self.notes(Related(how, who))
            case Related("next to", Named(at)):
                yield self._those("proof-neighbours", part, who=self._suspect(at).label)
            case Related("taller than" | "shorter than" as how, Named(at)):
                other, key = self._suspect(at), f"proof-{how.split()[0]}-than-suspect"
                yield self._those(key, part, who=other.label, cm=other.height_cm)
            case Related("with the same diet as"):
                yield from (*self.notes(CARNIVORE), *self.notes(HERBIVORE))
            case Related("taller than" | "shorter than") | Group(_, _, "tallest" | "shortest"):
                by_height = sorted(self._in_play, key=lambda suspect: -suspect.height_cm)
                yield say("proof-by-height", names=listed([each.label for each in by_height]))
            case Related("next to") | Row() | Together():
                names = [suspect.label for suspect in self._in_play]
                yield say("proof-circle", names=listed(names), first=names[0])

    def _suspect(self, number: int | None) -> Suspect:
        return self._in_play[(number or self._speaker) - 1]

    def _those(self, key: str, what: Part, **args: Message | str | int) -> Message:
        names = [
            suspect.label
            for suspect in self._in_play
            if meaning(Says(Named(suspect.number), what), self._speaker, self._in_play) == TRUE
        ]
        return say(key, names=listed(names), count=len(names), **args)
