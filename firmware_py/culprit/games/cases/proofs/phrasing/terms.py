"""Facts and counts as clauses that a child reads: names, and no symbols."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from culprit.games.cases.logic.case import Case
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.proofs.facts import (
    CLEARED,
    GUILTY,
    LYING,
    TRUTHFUL,
    Facts,
    facts,
    suspects_with,
)
from culprit.games.cases.proofs.premises import Grounds
from culprit.games.cases.statements.writing.wording import built_in_wording
from culprit.text.message import Message, Text, capital, listed, say

# Each kind of fact, as the keys of messages spell it.
KINDS = {GUILTY: "guilty", CLEARED: "innocent", LYING: "lying", TRUTHFUL: "truthful"}
MOST_NAMES = 4  # a longer list is too much to hold in mind
_MOUTHFUL = 6  # reasons that weigh more get a sentence to themselves


class Remark(NamedTuple):
    sentences: tuple[Message, ...]
    rests_on: Facts = 0
    found: Facts = 0


def sentence(key: str, /, **args: Text) -> Message:
    """For a message that opens with a clause or a name."""
    return capital(say(key, **args))


def number(count: int) -> Message:
    return say(f"proof-number-{count}")


def counted(key: str, count: int, /, **args: Text) -> Message:
    return say(key, count=count, number=number(count), **args)


def value(true: bool) -> str:
    return "true" if true else "false"


def other_honesty(kind: int) -> int:
    return LYING if kind == TRUTHFUL else TRUTHFUL


@lru_cache(maxsize=512)
def _names(cast: tuple[Suspect, ...], joint: Literal["and", "or"]) -> Text:
    return listed([suspect.label for suspect in cast], joint)


class Clauses:
    """The clauses of one case."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._dossier = case.dossier
        self._printed = LYING if case.dossier.counted == "lies" else TRUTHFUL

    def name(self, suspect: int) -> Text:
        return self._case.suspects[suspect - 1].label

    def names(self, suspects: Iterable[int], joint: Literal["and", "or"] = "and") -> Text:
        return _names(tuple(self._case.suspects[suspect - 1] for suspect in suspects), joint)

    def quote(self, suspect: int) -> Message:
        card = self._case.cards[suspect - 1]
        text = " ".join(card.text.split()).rstrip(".")
        if not card.built_in:
            return say("proof-quote", text=text)
        means = card.means or card.text
        return say("proof-quote", text=built_in_wording(text, means, self._case.suspects, True))

    def cards(self, suspects: Sequence[int]) -> Message:
        """The screen rings them, so a long list need not be read out."""
        if len(suspects) >= MOST_NAMES:
            return say("hint-ringed")
        return say("hint-cards", names=self.names(suspects), count=len(suspects))

    def accused_by(self, suspect: int) -> int | None:
        """Whom this card calls a liar, if that is all that it says."""
        kind, *about = self._case.cards[suspect - 1].meaning
        return about[0] if kind == "lies" and about != [suspect] else None

    def facts(self, known: Facts, would: bool = False) -> Text:
        return _joined(self._by_kind(known, would))

    def _by_kind(self, known: Facts, would: bool = False) -> list[Message]:
        mood = "would" if would else "is"
        return [
            say(f"proof-{mood}-{name}", who=self.names(suspects), count=len(suspects))
            for kind, name in KINDS.items()
            if (suspects := suspects_with(kind, known))
        ]

    def _reasons(self, grounds: Grounds) -> list[Message]:
        known, said = grounds.facts, []
        guilty = suspects_with(GUILTY, known)
        all_found = grounds.culprit_count and len(guilty) == self._dossier.culprits
        if all_found:
            said.append(self.the_culprits(guilty))
            known &= ~facts(GUILTY)
        said += self._by_kind(known)
        if grounds.culprit_count and not all_found:
            said.append(self.culprit_count())
        if grounds.lie_count:
            said.append(self.lie_count())
        return said

    def grounds(self, grounds: Grounds) -> Text:
        return _joined(self._reasons(grounds))

    def because(self, grounds: Grounds, fact: Message, but: bool = False) -> tuple[Message, ...]:
        reasons = self._reasons(grounds)
        if not reasons:
            return (sentence("proof-whatever", fact=fact),)
        why = _joined(reasons)
        weight = grounds.facts.bit_count() + 2 * (grounds.culprit_count + grounds.lie_count)
        weight += sum(1 + reason.key.endswith(KINDS[TRUTHFUL]) for reason in reasons)
        if weight > _MOUTHFUL:
            first = say("proof-but", fact=why) if but else sentence("proof-statement", fact=why)
            return first, say("proof-so", fact=fact)
        if but:
            return (say("proof-but-because", why=why, fact=fact),)
        return (sentence("proof-because", why=why, fact=fact),)

    def reminder(self, grounds: Grounds) -> tuple[Message, ...]:
        why = self.grounds(grounds)
        return (say("proof-remember", why=why),) if why else ()

    def the_culprits(self, suspects: Sequence[int]) -> Message:
        return counted("proof-the-culprits", len(suspects), who=self.names(suspects))

    def culprit_count(self) -> Message:
        return counted("proof-culprit-count", self._dossier.culprits)

    def lie_count(self, only: bool = False) -> Message:
        """The dossier's count of lies or truths, as it is printed."""
        key = f"proof-count-{KINDS[self._printed]}"
        return say(key, count=self._dossier.count[1], span=self._span(only))

    def _span(self, only: bool) -> Message:
        fewest, most = self._dossier.count
        if not fewest:
            return counted("proof-at-most", most)
        if fewest == most:
            return counted("proof-only" if only else "proof-exactly", most)
        key = "proof-span-or" if most == fewest + 1 else "proof-span-to"
        span = say(key, fewest=number(fewest), most=number(most))
        return say("proof-only", count=most, number=span) if only else span

    def most(self, kind: int) -> int:
        """How many suspects may be of a kind."""
        dossier = self._dossier
        fewest, most = dossier.lies if kind in (LYING, TRUTHFUL) else (dossier.culprits,) * 2
        return most if kind in (LYING, GUILTY) else dossier.suspects - fewest

    def limit(self, kind: int) -> Message:
        """Why no more than some may lie, or tell the truth."""
        if kind == self._printed:
            return self.lie_count(only=True)
        return counted(f"proof-limit-{KINDS[kind]}", self.most(kind), rule=self.lie_count())

    def too_many(self, kind: int, count: int, at_least: bool = False) -> Message:
        """As in "Then three would be lying, and only one is"."""
        who = counted("proof-at-least", count) if at_least else number(count)
        would = say(f"proof-would-{KINDS[kind]}", who=who, count=count)
        if kind in (GUILTY, CLEARED):
            return say(f"proof-then-{KINDS[kind]}", would=would, rule=self.culprit_count())
        if kind != self._printed:
            rule = self.lie_count()
            return counted("proof-then-no-room", self.most(kind), would=would, rule=rule)
        return say("proof-then-over", would=would, rule=self.lie_count(only=True))


def _joined(clauses: Sequence[Message]) -> Text:
    """A comma sets off the last clause if any holds a list of names."""
    if len(clauses) < 2 or all("who" not in at.args or at.args["count"] == 1 for at in clauses):
        return listed(clauses)
    head, *middle, last = clauses
    for clause in middle:
        head = say("list-comma", first=head, last=clause)
    return say("proof-comma-and", first=head, last=last)
