"""Reading the who-parts of statements.lark."""

from dataclasses import replace
from itertools import pairwise

from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading import scope
from culprit.games.cases.statements.reading.conjunctions import Listed, closed, join, with_tail
from culprit.games.cases.statements.reading.groups import ANYONE, GroupReader, no_row, one_of
from culprit.games.cases.statements.reading.marks import We, WordedCount, as_trait, plain, word_of
from culprit.games.cases.statements.reading.vocabulary import EVERY, US, Amount, Noun
from culprit.games.cases.statements.syntax import (
    CARNIVORE,
    HERBIVORE,
    ME,
    SUSPECT,
    Count,
    Every,
    Group,
    Joined,
    Named,
    Not,
    Part,
    Related,
    opposite,
    parts_of,
)
from culprit.text.message import say

_UNNARROWED = (Group(SUSPECT), Group(CARNIVORE), Group(HERBIVORE))


class SubjectReader(GroupReader):
    _after_there = False

    def _all_or_some(self, who: Part) -> Part:
        if not isinstance(who, Group):
            return who
        some: Part = Count(1, None, who)
        return some if self._after_there else self._choose(Every(who), some)

    def joined_subjects(self, both: bool | None, listed: Listed, tail: str | None) -> Part:
        if both and listed[1::2] != ["and"]:
            raise StatementError(say("reading-both-alone"))
        _check_possessives(listed[::2])
        no_or = word_of(listed[0]) == "no" and listed[-2:-1] in (["or"], ["nor"]) and not tail
        if no_or and all(isinstance(at, Named | Noun) for at in listed[2::2]):
            self._revise(1)  # "No herbivore or Shark" is none of them.
            return self.neither_subject([Count(1, None, listed[0].group), *listed[1:]])
        if any(isinstance(each, Noun) for each in listed[2:]) or _no_may_reach_on(listed):
            raise StatementError(say("reading-own-quantity"))
        listed = [self._bare(listed[0]), *listed[1:]]
        if len(listed) > 1:
            listed = [self._all_or_some(each) for each in listed]
        if "or" in listed[1::2]:
            listed = [
                replace(at, word=scope.OR_ANY) if word_of(at) == "any" else at for at in listed
            ]
        who = with_tail(self.joined(self._sharing(listed, surely=self._after_there)), tail)
        return self._settled(self._maybe_distinct(who), scope.IN_A_SUBJECT)

    def neither_subject(self, listed: Listed) -> Part:
        listed = [self._bare(each) for each in listed]
        listed = [Count(1, None, at) if isinstance(at, Group) else at for at in listed]
        who = self.neither(self._sharing(listed, surely=self._after_there))
        return self._settled(who, scope.AFTER_A_NEGATIVE)

    def bracketed(self, who: Part) -> Part:
        return closed(who)

    def pronoun(self, amount: Amount, modifiers: Listed | None) -> Part:
        return self.counted(amount, self.group(None, ANYONE, modifiers))

    def those(self, modifiers: Listed) -> Part:
        return self.pronoun(Amount(EVERY), modifiers)

    def whoever(self, what: Part) -> Part:
        return Every(Group(what))

    def we(self) -> Part:
        return We(Group(SUSPECT))

    def counted_of(self, amount: Amount, noun: Noun) -> Part:
        if noun.group.extreme:
            raise StatementError(say("reading-extreme-plural"))
        return self.counted(amount, noun)

    def some_of(self, amount: Amount, names: Listed) -> Part:
        if len(names) < 3 or names[-2] == ",":
            raise StatementError(say("reading-of-one-name"))
        return self.counted(amount, Noun(one_of(tuple(names[::2])), plural=True))

    def definite(self, noun: Noun) -> Part:
        if noun is US:
            return self.we()
        # "If a carnivore did it, the carnivore is lying" may be about that very one.
        looks_back = self._mentioned and plain(noun.group) in _UNNARROWED
        the_other = noun.group.traits == (Related("other than", ME),) and not noun.group.extreme
        if not noun.plural and (looks_back or the_other):
            raise StatementError(say("reading-which-one"))
        return self.counted(Amount(EVERY if noun.plural else "the"), noun)

    def _bare(self, subject: Noun | Part) -> Part:
        """A plural stays a group, since only its what-part can settle "all" or "some"."""
        if not isinstance(subject, Noun):
            return subject
        return no_row(subject) if subject.plural else self.counted(Amount("a"), subject)

    # Exceptions

    def excepted_names(self, names: Listed) -> Part:
        self.joined(names)  # refuses a list that is badly joined
        return join("and", names[::2])

    def excepted_kind(self, *words: Noun) -> Part:
        return words[-1].group

    def all_except(self, amount: Amount, exception: Part) -> Part:
        return self.excepting(self.counted(amount, ANYONE), exception)

    def object_except(self, whom: Part, names: Part) -> Part:
        self._revise(2)
        return self._without(whom, names)

    def excepting(self, subject: Noun | Part, exception: Part) -> Part:
        who = self._bare(subject)
        if isinstance(who, Count | Every):
            check_reach(who, who.group)
        return self._without(who, exception)

    def _without(self, who: Part, exception: Part) -> Part:
        if not isinstance(who, Count | Every) or isinstance(who, We) or who.group.extreme:
            raise StatementError(say("reading-except-misplaced"))
        is_kind = isinstance(exception, Group)
        trait = opposite(as_trait(exception)) if is_kind else Related("other than", exception)
        rest = replace(who, group=Group(who.group.noun, (trait, *who.group.traits)))
        if not isinstance(who, WordedCount) or who.word != "no":
            return rest
        # "Nobody but Dog" includes Dog. With more to it, it may or may not include them.
        excepted = Count(1, None, exception) if isinstance(exception, Group) else exception
        also = Joined("and", (excepted, closed(rest)))
        if plain(who.group) == Group(SUSPECT) and not isinstance(exception, Joined):
            return also
        return self._choose(also, closed(rest))


def check_reach(who: Part, before: Part) -> None:
    """An exception goes to the nearest group, so it cannot reach `who` past one in `before`.

    In "Everyone is next to a liar except Dog" it may, which gives the sentence two readings.
    """
    nearest = _last_object(before)
    sweeping = isinstance(who, Every | Group) or word_of(who) in ("no", scope.ANY)
    if nearest is not None and not (sweeping and word_of(nearest) in ("a", "number")):
        raise StatementError(say("reading-except-misplaced"))


def _last_object(part: Part) -> Part | None:
    """The group that these words end on, as "taller than every herbivore" does."""
    match part:
        case Not(inner):
            return _last_object(inner)
        case Joined(_, (*_, last)) | Group(_, (*_, last)):
            return _last_object(last)
        case Related(_, whom) if isinstance(last := parts_of(whom)[-1], Count | Every):
            return last
    return None


def _no_may_reach_on(listed: Listed) -> bool:
    """Whether a "no" or "not all" might govern what follows an "or" as well."""

    def negative(part: object) -> bool:
        return word_of(part) == "no" or (isinstance(part, Not) and isinstance(part.part, Every))

    return any(
        negative(listed[at - 1]) and not negative(listed[at + 1])
        for at in range(1, len(listed), 2)
        if listed[at] in ("or", ",")
    )


def _check_possessives(subjects: Listed) -> None:
    """In "Dog and Bear's neighbours", Dog may be a subject or a second owner."""
    for one, following in pairwise(subjects):
        possessed = isinstance(following, Count | Every) and word_of(following.group) == "'s"
        if isinstance(one, Named) and possessed and following.group.traits[0].who != ME:
            raise StatementError(say("reading-shared-possessive"))
