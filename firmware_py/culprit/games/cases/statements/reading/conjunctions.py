"""Reading the lists of statements.lark: parts joined by "and", "or" and "nor"."""

from dataclasses import replace
from typing import Any, TypeVar

from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading import scope
from culprit.games.cases.statements.reading.marks import (
    WordedCount,
    WordedGroup,
    plain,
    rewritten,
    word_of,
)
from culprit.games.cases.statements.reading.vocabulary import Noun
from culprit.games.cases.statements.syntax import (
    SUSPECT,
    Count,
    Distinct,
    Every,
    Group,
    Joined,
    Named,
    Not,
    Part,
    Row,
    parts_of,
)
from culprit.text.message import say

Listed = list[Any]  # parts, with the word that joins them between each two

_T = TypeVar("_T")

MOST_DISTINCT = 7


class ListReader:
    """Where the words allow two readings it takes the first, except at fork number `turn_at`.

    `revised` is the last release that gave a form of the sentence another meaning, or 0.
    """

    def __init__(self, turn_at: int | None = None) -> None:
        self._turn_at = turn_at
        self.forks = 0
        self.revised = 0
        self._mentioned = 0  # who-parts read so far

    def _choose(self, first: _T, second: _T) -> _T:
        self.forks += 1
        return second if self.forks - 1 == self._turn_at else first

    def _revise(self, release: int, applies: bool = True) -> None:
        self.revised = max(self.revised, release if applies else 0)

    def _settled(self, part: Part, meanings: scope.Scope) -> Part:
        def settle(inner: Part) -> Part:
            if not isinstance(inner, WordedCount) or inner.word not in meanings:
                return inner
            some: Part = Count(1, None, inner.group)
            every: Part = Every(inner.group)
            if meanings[inner.word] == scope.EVERY:
                self._revise(1, inner.word != scope.THE_PLURAL)
                return every
            if meanings[inner.word] == scope.SOME:
                return some
            usual_first = (every, some) if inner.word == scope.THE_PLURAL else (some, every)
            return self._choose(*usual_first)

        settled: Part = rewritten(part, settle)
        return settled

    def first(self, part: object) -> Listed:
        self._mentioned += isinstance(part, Named | Count | Every | Row | Noun | Not)
        return [part]

    def more(self, listed: Listed, by: str | None, part: object) -> Listed:
        return [*listed, by, part]

    def joined(self, listed: Listed) -> Part:
        parts, joins = listed[::2], listed[1::2]
        if "nor" in joins:
            raise StatementError(say("reading-nor-alone"))
        if joins[-1:] == [","]:
            raise StatementError(say("reading-comma-alone"))
        for index in reversed(range(len(joins))):
            if joins[index] == ",":
                joins[index] = joins[index + 1]
        if len(set(joins)) < 2:
            return join(joins[0] if joins else "and", parts)
        return self._choose(_nest(parts, joins, "or", "and"), _nest(parts, joins, "and", "or"))

    def neither(self, listed: Listed) -> Part:
        joins = listed[1::2]
        if not set(joins) <= {",", "nor", "or"} or joins[-1:] not in (["nor"], ["or"]):
            raise StatementError(say("reading-neither-alone"))
        return Not(join("or", listed[::2]))

    def _sharing(self, listed: Listed, surely: bool = False) -> Listed:
        """In "a liar or a culprit next to me", the liar may be next to me too."""
        last = _group_of(listed[-1])
        if not last or not last.following or last.noun == SUSPECT:
            return listed
        ending = last.traits[-last.following :]

        def extended(part: Any) -> Any:
            group = _group_of(part)
            if not group or group.following or group.word == "'s":
                return part
            group = replace(group, traits=(*group.traits, *ending))
            return group if isinstance(part, Group) else replace(part, group=group)

        shared = [*map(extended, listed[:-1]), listed[-1]]
        if shared == listed:
            return listed
        self._revise(1, surely)
        return shared if surely else self._choose(listed, shared)

    def _maybe_distinct(self, who: Part) -> Part:
        """There may be one suspect or two in "a liar and a carnivore"."""
        loose = any(
            word_of(part) in ("a", "the", "number") and not part.group.extreme
            for part in parts_of(who)
            if isinstance(part, Count)
        )
        if loose and can_be_distinct(who):
            return self._choose(who, Distinct(parts_of(who)))
        return who


def _group_of(part: object) -> WordedGroup | None:
    group = part.group if isinstance(part, Count | Every) else part
    return group if isinstance(group, WordedGroup) else None


def closed(part: Part) -> Part:
    """In brackets, a part neither reaches out to its neighbours nor takes from them."""
    if isinstance(part, Every):
        return replace(part, group=plain(part.group))
    if isinstance(part, WordedCount) and part.word == "no":
        return Count(0, 0, plain(part.group))
    return replace(part, group=plain(part.group)) if isinstance(part, Count) else part


def can_be_distinct(who: Part) -> bool:
    return (
        isinstance(who, Joined)
        and who.by == "and"
        and len(who.parts) <= MOST_DISTINCT
        and all(
            isinstance(part, Named) or (isinstance(part, Count) and part.most is None)
            for part in who.parts
        )
        and not any(word_of(part) in scope.PLAIN for part in who.parts)
    )


def join(by: str, parts: list[Part]) -> Part:
    return parts[0] if len(parts) == 1 else Joined(by, tuple(parts))


def _nest(parts: list[Part], joins: list[str], outer: str, inner: str) -> Part:
    runs = [[parts[0]]]
    for by, part in zip(joins, parts[1:], strict=True):
        if by == outer:
            runs.append([])
        runs[-1].append(part)
    return join(outer, [join(inner, run) for run in runs])


def is_pair(part: Part) -> bool:
    return isinstance(part, Joined) and part.by == "or" and len(part.parts) == 2


def with_tail(part: Part, tail: str | None) -> Part:
    if tail is None:
        return part
    if tail == "distinct":
        if not can_be_distinct(part):
            raise StatementError(say("reading-distinct-misplaced"))
        return Distinct(parts_of(part))
    if not is_pair(part):
        raise StatementError(say("reading-tail-misplaced"))
    return Joined(tail, parts_of(part))


def are_names(who: Part, by: str) -> bool:
    if isinstance(who, Joined) and who.by != by:
        return False
    return all(isinstance(part, Named) for part in parts_of(who))
