"""The counting inside a step, spelt out: who makes up a number, and why it is one too many."""

from collections.abc import Callable

from culprit.games.cases.proofs.facts import (
    CLEARED,
    GUILTY,
    LYING,
    TRUTHFUL,
    Facts,
    fact,
    facts,
    honesty_of,
    opposite,
    suspects_with,
)
from culprit.games.cases.proofs.phrasing.terms import (
    KINDS,
    MOST_NAMES,
    Clauses,
    Remark,
    counted,
    number,
    other_honesty,
    sentence,
)
from culprit.games.cases.proofs.premises import Grounds, PremiseFinder
from culprit.text.message import Message, Text, say

# A sentence's first half, as in "If the card were true", which makes a whole of the second.
Opening = Callable[[Text], Message]


class CountPhraser:
    def __init__(self, clauses: Clauses, finder: PremiseFinder) -> None:
        self._clauses = clauses
        self._finder = finder
        self._suspects = tuple(finder.worlds.suspects)

    def the_rest(self, told: Facts, kind: int) -> Remark:
        """A count is full, so all the rest are guilty, or lying, or telling the truth."""
        clauses = self._clauses
        full = told & opposite(facts(kind))
        rest = facts(kind, self._suspects) & ~opposite(full)
        if kind == GUILTY:
            why = sentence(
                "proof-statement", fact=clauses.grounds(Grounds(full, culprit_count=True))
            )
            return Remark((why, say("proof-so", fact=clauses.facts(rest))), full, rest & ~told)
        sentences = [sentence("proof-statement", fact=clauses.limit(other_honesty(kind)))]
        if full:
            new, who = rest & ~told, suspects_with(other_honesty(kind), full)
            so = say(f"proof-rest-{KINDS[kind]}") if new.bit_count() > 2 else clauses.facts(new)
            have = clauses.names(who) if len(who) <= MOST_NAMES else number(len(who))
            sentences.append(say("proof-already", names=have, fact=so))
        return Remark(tuple(sentences), full, rest & ~told)

    def overflow(
        self, were: Opening, worlds: int, grounds: Grounds, said: Facts = 0
    ) -> tuple[Message, ...]:
        """Why these worlds break a count, where that takes some counting. Else nothing."""
        clauses, finder = self._clauses, self._finder
        found = (grounds.facts & facts(GUILTY)).bit_count()
        if grounds.lie_count:
            rest, kinds = grounds._replace(lie_count=False), (LYING, TRUTHFUL)
        elif grounds.culprit_count and found < clauses.most(GUILTY) > 1:
            rest, kinds = grounds._replace(culprit_count=False), (GUILTY, CLEARED)
        else:
            return ()
        worlds &= finder.where(rest)
        for kind in kinds if worlds else ():
            count = finder.fewest(kind, self._suspects, worlds)
            who = self._who(kind, count, worlds, rest.facts | said, would=True)
            if count > clauses.most(kind) and who:
                return (
                    *clauses.reminder(rest._replace(facts=rest.facts & ~said)),
                    were(who),
                    clauses.too_many(kind, count),
                )
        return ()

    def filled(self, worlds: int, grounds: Grounds, found: Facts, said: Facts = 0) -> Text | None:
        """Who uses up the lies, or the truths, in these worlds, if that is why the facts follow."""
        kind = _filling(found)
        if found & ~facts(other_honesty(kind)):
            return None
        worlds &= self._finder.where(grounds._replace(lie_count=False))
        others = tuple(suspect for suspect in self._suspects if not found & honesty_of(suspect))
        most = self._clauses.most(kind)
        if not worlds or self._finder.fewest(kind, others, worlds) < most:
            return None
        return self._who(kind, most, worlds, grounds.facts | said, apart=opposite(found))

    def full(self, found: Facts, lead: str | None = None) -> tuple[Message, ...]:
        """The count that was used up to give these facts, after the message `lead` of its kind."""
        kind = _filling(found)
        limit = say("proof-dossier-says", rule=self._clauses.limit(kind))
        if lead is None:
            return (limit,)
        return counted(f"{lead}-{KINDS[kind]}", self._clauses.most(kind)), limit

    def _who(
        self, kind: int, count: int, worlds: int, said: Facts, apart: Facts = 0, would: bool = False
    ) -> Text:
        """Who makes up this many of a kind, besides those said already and those kept apart."""
        clauses, finder = self._clauses, self._finder
        sure = finder.shared(worlds, facts(kind))
        certain = clauses.facts(sure & ~said, would)
        if (more := count - sure.bit_count()) <= 0:
            return certain
        group = tuple(at for at in self._suspects if not (sure | apart) & fact(kind, at))
        for suspect in group:
            fewer = tuple(other for other in group if other != suspect)
            if finder.fewest(kind, fewer, worlds) >= more:
                group = fewer
        if more == 1:
            some = clauses.names(group, "or")
        else:
            some = counted("proof-some-of", more, names=clauses.names(group))
        key = f"proof-{'would' if would else 'is'}-{'too' if certain else KINDS[kind]}"
        others = say(key, who=some, count=more)
        return say("proof-comma-and", first=certain, last=others) if certain else others


def _filling(found: Facts) -> int:
    """The kind whose number, once full, gives these facts."""
    return LYING if found & facts(TRUTHFUL) else TRUTHFUL
