"""A simple statement as a row of pictures, for a child who is only learning to read."""

from collections.abc import Sequence
from itertools import chain

from culprit.games.cases.labels import portrait_of
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.statements.syntax import (
    CARNIVORE,
    DID,
    HERBIVORE,
    INNOCENT,
    LIES,
    SUSPECT,
    TRUTHFUL,
    Count,
    Group,
    Height,
    Joined,
    Named,
    Part,
    Related,
    Says,
)

_DEEDS: dict[Part, str] = {
    DID: "handcuffs",
    INNOCENT: "no-handcuffs",
    LIES: "mask",
    TRUTHFUL: "tick",
}
_DIETS: dict[Part, str] = {CARNIVORE: "carnivore", HERBIVORE: "herbivore"}
_JOINS = {"and": "plus", "or": "or"}


def pictures_of(said: Part, speaker: int, suspects: Sequence[Suspect]) -> tuple[str | int, ...]:
    """Names of art, and heights as numbers. Nothing where a part has no picture."""

    def row(part: Part) -> list[str | int | None]:
        match part:
            case Says(Count(0, 0, group), what) if what == DID:
                return [*row(group), _DEEDS[INNOCENT]]
            case Says(who, what):
                return [*row(who), _DEEDS.get(what)]
            case Joined(by, parts):
                return [*chain.from_iterable([_JOINS.get(by), *row(it)] for it in parts)][1:]
            case Named(seat):
                return [portrait_of(suspects[(seat or speaker) - 1])]
            case Count(1, None, group):
                return row(group)
            case Group(noun, (), None):
                return [_DIETS.get(noun)]
            case Group(noun, (Height(how, cm),), None) if noun == SUSPECT:
                return [how.split()[0], cm]
            case Group(noun, (Related("taller than" | "shorter than" as how, who),), None) if (
                noun == SUSPECT
            ):
                return [how.split()[0], *row(who)]
        return [None]

    pictures = row(said)
    return () if None in pictures else tuple(it for it in pictures if it is not None)
