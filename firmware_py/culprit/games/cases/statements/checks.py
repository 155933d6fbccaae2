"""What an owner should be told of a sentence that reads. One that is refused gets neither note."""

from collections.abc import Sequence

from culprit.games.cases.logic.dossiers import DOSSIERS, Dossier
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.logic.worlds import worlds_of
from culprit.games.cases.statements.meaning import meaning
from culprit.games.cases.statements.reading.parser import parse, read, readable
from culprit.games.cases.statements.syntax import named_in
from culprit.text.message import Message, say


def constant_warning(
    sentence: str, suspects: Sequence[Suspect], dossiers: Sequence[Dossier] = DOSSIERS
) -> Message | None:
    """A warning if the card is always true, always false or a paradox, wherever it is laid."""
    if not readable(sentence, tuple(suspects)):
        return None
    statement = parse(sentence, tuple(suspects))
    fewest_suspects = max(named_in(statement), default=0)
    can_be_true = can_be_false = can_fit = False
    for dossier in dossiers:
        if dossier.suspects < fewest_suspects:
            continue
        worlds = worlds_of(dossier)
        for seat in worlds.suspects:
            true = worlds.where(meaning(statement, seat, suspects[: dossier.suspects]))
            can_be_true |= true != 0
            can_be_false |= true != worlds.all
            can_fit |= true != worlds.lies[seat]
            if can_be_true and can_be_false and can_fit:
                return None
    if can_be_true and can_be_false:
        return say("statement-paradox")
    if can_be_true:
        return say("statement-always-true")
    return say("statement-always-false") if can_be_false else None


def last_misread_by(sentence: str, suspects: Sequence[Suspect]) -> int:
    """The last release that gave a form of this sentence another meaning, or 0."""
    return read(sentence, tuple(suspects)).revised if readable(sentence, tuple(suspects)) else 0
