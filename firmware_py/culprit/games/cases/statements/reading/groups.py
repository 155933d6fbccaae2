"""Reading the groups of statements.lark: nouns, how many of them, and what narrows them."""

from dataclasses import replace

from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading import scope
from culprit.games.cases.statements.reading.conjunctions import (
    Listed,
    ListReader,
    are_names,
    can_be_distinct,
    join,
)
from culprit.games.cases.statements.reading.marks import (
    Unbracketed,
    WordedCount,
    WordedGroup,
    as_trait,
    word_of,
)
from culprit.games.cases.statements.reading.vocabulary import (
    A_NEIGHBOUR,
    ELSE,
    EVERY,
    IN_A_ROW,
    NO_RUN,
    NOT_EVERY,
    Amount,
    Noun,
)
from culprit.games.cases.statements.syntax import (
    DID,
    INNOCENT,
    LIES,
    ME,
    SUSPECT,
    TRUTHFUL,
    Count,
    Distinct,
    Every,
    Fact,
    Group,
    Height,
    Joined,
    Named,
    Not,
    Part,
    Related,
    Row,
    parts_of,
)
from culprit.text.message import say

ANYONE = Noun(Group(SUSPECT))


class GroupReader(ListReader):
    # Nouns

    def group(self, adjective: Part | str | None, noun: Noun | str, after: Listed | None) -> Noun:
        noun = self._noun(noun)
        modifiers = after[::2] if after else []
        if after and any(map(_may_take_the_next, after[::2], after[1::2])):
            raise StatementError(say("reading-unclear-last-part"))
        given: Listed = [*([adjective] if adjective else []), *noun.group.traits, *modifiers]
        traits = tuple(self._about_me(at) if at == ELSE else at for at in given if at != IN_A_ROW)
        following = sum(at != IN_A_ROW for at in modifiers)
        group = WordedGroup(noun.group.noun, traits, following=following)
        return Noun(group, noun.plural, IN_A_ROW in given)

    def kind(self, adjective: Part | str | None, noun: Noun | str) -> Noun:
        if isinstance(noun, str) or adjective == ELSE:
            raise _unclear_whom(A_NEIGHBOUR if isinstance(noun, str) else ELSE)
        kind = self.group(adjective, noun, None)
        return Noun(no_row(kind), kind.plural)

    def ones(self, plural: bool, modifiers: Listed | None) -> Noun:
        return self.group(None, Noun(Group(SUSPECT), plural), modifiers)

    def the(self, noun: Noun) -> Noun:
        return replace(noun, group=worded(noun.group, "the"))

    def extreme(self, which: str, noun: Noun | str | None) -> Noun:
        noun = self._noun(noun or ANYONE)
        if noun.plural:
            raise StatementError(say("reading-extreme-plural"))
        return Noun(replace(no_row(noun), extreme=which))

    def sole(self, noun: Noun, state: Part | None) -> Noun:
        group = no_row(noun)
        if state is not None:
            alone = group.noun == SUSPECT and not group.traits
            group = Group(state) if alone else Group(group.noun, (*group.traits, state))
        elif group.noun == SUSPECT and len(group.traits) == 1 and group.traits[0] in DEEDS:
            group = Group(group.traits[0])
        if noun.plural:
            return Noun(worded(group, "the only"), plural=True)
        return Noun(replace(group, extreme="only"))

    def neighbours(self, name: Named, plural: bool) -> Noun:
        return Noun(WordedGroup(SUSPECT, (Related("next to", name),), word="'s"), plural)

    def neighbours_of(self, plural: bool, name: Named) -> Noun:
        return self.neighbours(name, plural)

    def _noun(self, noun: Noun | str) -> Noun:
        return Noun(Group(SUSPECT, (self._about_me(noun),))) if isinstance(noun, str) else noun

    def _about_me(self, word: str) -> Part:
        """Once anybody has been mentioned, "someone else" may be other than them instead."""
        if self._mentioned:
            raise _unclear_whom(word)
        return Related("next to" if word == A_NEIGHBOUR else "other than", ME)

    # How many

    def number(self, before: str | None, number: int, after: str | None) -> Amount:
        if before and after:
            raise StatementError(say("reading-two-limits"))
        return {
            "at least": Amount("", number),
            "at most": Amount("", 0, number),
            "exactly": Amount("", number, number),
            "more than": Amount("", number + 1),
            "fewer than": Amount("", 0, number - 1),
            "no": Amount(NO_RUN, number),
            "all": Amount(EVERY, size=number),
            None: Amount("number", number, None if number else 0),
        }[before or after]

    def counted(self, amount: Amount, noun: Noun) -> Part:
        word, fewest, most, group = amount.word, amount.fewest, amount.most, noun.group
        if amount.size is not None:
            check_size(group, amount.size)
        if most is not None and most < 0:
            raise StatementError(say("reading-below-zero"))
        if word == NO_RUN:
            return Not(Row(fewest, group)) if noun.in_a_row else Count(0, max(fewest - 1, 0), group)
        if noun.in_a_row and most is None and fewest > 1:
            return Row(fewest, group)
        group = no_row(noun)
        if word == ELSE:
            return Count(1, None, replace(group, traits=(self._about_me(ELSE), *group.traits)))
        if word in (EVERY, NOT_EVERY):
            return Every(group) if word == EVERY else Not(Every(group))
        return WordedCount(fewest, most, group, word)

    # Relations

    def loosely_related(self, how: str, listed: Listed) -> Part:
        match related := self.related(how, listed):
            case Related(_, Joined("and", parts)) if how != "other than":
                return Related(how, Unbracketed("and", parts))
        return related

    def related(self, how: str, listed: Listed) -> Part:
        if how == "other than":
            return self._other_than(listed)
        word = scope.THAN_ANY if how.endswith("er than") else scope.BESIDE_ANY
        who = self.joined([replace(at, word=word) if word_of(at) == "any" else at for at in listed])
        self._revise(1, len(listed) > 1 and not _only_names(who))
        if how == "next to" and _are_two_sides(who):
            return Related(how, Distinct(parts_of(who)))
        if len(listed) > 1 and any(isinstance(at, Count) and at.most == 0 for at in listed):
            raise StatementError(say("reading-own-quantity"))
        return Related(how, who)

    def as_tall(self, ruled_out: str, name: Named) -> Part:
        return Not(Related(ruled_out, name))

    def _other_than(self, listed: Listed) -> Part:
        who = self.joined(listed)
        if _only_names(who):
            return Related("other than", join("and", listed[::2]))  # with "or" too: it is neither
        if isinstance(who, Every) or (
            isinstance(who, Count) and (who.fewest, who.most) == (1, None)
        ):
            return Not(as_trait(who.group))
        raise StatementError(say("reading-other-than"))

    def between(self, listed: Listed) -> Part:
        match who := self.joined(listed):
            case Count(2, None | 2, group):
                return Related("next to", Count(2, None, group))
            case Joined(_, sides) if _are_two_sides(who):
                return Related("next to", Distinct(sides))
        # "Between Panther and Iguana" could be a seat, a stretch of seats or a height.
        raise StatementError(say("reading-between"))

    def counted_object(self, amount: Amount, noun: Noun) -> Part:
        if amount.word == ELSE:
            raise _unclear_whom(ELSE)
        return self.counted(amount, noun)

    def the_object(self, noun: Noun) -> Part:
        return WordedCount(1, None, noun.group, scope.THE_PLURAL if noun.plural else "the")

    def extreme_object(self, which: str, noun: Noun | str | None) -> Part:
        return self.the_object(self.extreme(which, noun))

    def among(self, noun: Noun | str) -> Part:
        return as_trait(self._noun(noun).group)

    def height(self, bound: tuple[str, int], cm: int) -> Part:
        return Height(bound[0], cm + bound[1])

    def height_after(self, cm: int, bound: tuple[str, int]) -> Part:
        return self.height(bound, cm)


DEEDS = (DID, INNOCENT, LIES, TRUTHFUL)


def worded(group: Group, word: str) -> WordedGroup:
    following = group.following if isinstance(group, WordedGroup) else 0
    return WordedGroup(group.noun, group.traits, group.extreme, word, following)


def no_row(noun: Noun) -> Group:
    if noun.in_a_row:
        raise StatementError(say("reading-row-size"))
    return noun.group


def one_of(names: tuple[Part, ...]) -> Group:
    return Group(Related("same as", Joined("or", names)))


def check_size(group: Group, size: int) -> None:
    """Refuses "both" of a group that is not two: a card cannot know how many are in play."""
    match group:
        case Group(Related("same as", Joined(_, names))):
            fits = len(names) == size
        case Group(noun, (Related("next to", Named()),)) if noun == SUSPECT:
            fits = size == 2
        case _:
            # How many did it, or lie, is the dossier's to say.
            fits = any(at in DEEDS for at in (group.noun, *group.traits))
    if not fits:
        raise StatementError(say("reading-which-ones", size=size))


def _may_take_the_next(modifier: Part, joined_by: str | None) -> bool:
    """In "someone next to a liar taller than me", it may be the liar who is taller."""
    inner = modifier.part if isinstance(modifier, Not) else modifier
    if isinstance(inner, Related):
        return not _only_names(inner.who)
    return isinstance(modifier, Not) and isinstance(inner, Fact) and not joined_by


def _only_names(who: Part) -> bool:
    return isinstance(who, Named) or (isinstance(who, Joined) and all(map(_only_names, who.parts)))


def _are_two_sides(who: Part) -> bool:
    sides = parts_of(who)
    singles = all(not isinstance(at, Count) or at.fewest == 1 for at in sides)
    return can_be_distinct(who) and len(sides) == 2 and singles and not are_names(who, "and")


def _unclear_whom(word: str) -> StatementError:
    return StatementError(say("reading-whose-neighbour" if word == A_NEIGHBOUR else "reading-else"))
