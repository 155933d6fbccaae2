"""From a parse tree to a statement: one method for each name in statements.lark."""

from itertools import combinations

from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading import scope
from culprit.games.cases.statements.reading.conjunctions import (
    MOST_DISTINCT,
    Listed,
    are_names,
    is_pair,
    join,
    with_tail,
)
from culprit.games.cases.statements.reading.groups import DEEDS, check_size, one_of
from culprit.games.cases.statements.reading.marks import (
    Members,
    OneClause,
    Unbracketed,
    We,
    Whole,
    WordedGroup,
    as_trait,
    plain,
    rewritten,
    unmarked,
    word_of,
)
from culprit.games.cases.statements.reading.predicates import PredicateReader
from culprit.games.cases.statements.reading.subjects import check_reach
from culprit.games.cases.statements.reading.vocabulary import ALONE, Be, Noun, Verb
from culprit.games.cases.statements.syntax import (
    CARNIVORE,
    DID,
    HERBIVORE,
    INNOCENT,
    SUSPECT,
    Another,
    Count,
    Distinct,
    Every,
    Group,
    If,
    Joined,
    MadeUpOf,
    Named,
    Not,
    Part,
    Related,
    Row,
    Says,
    Together,
    opposite,
    parts_of,
    within,
)
from culprit.text.message import say


class ClauseReader(PredicateReader):
    def finished(self, sentence: Part) -> Part:
        statement: Part = rewritten(self._settled(sentence, scope.PLAIN), unmarked)
        return statement

    # Clauses joined

    def conditional(self, condition: Part, outcome: Part) -> Part:
        return If(self._settled(condition, scope.IN_A_CONDITION), outcome)

    def unless(self, condition: Part, outcome: Part) -> Part:
        return Joined("or", (outcome, self._settled(condition, scope.IN_A_CONDITION)))

    def linked(self, left: Part, link: str, right: Part) -> Part:
        right = self._settled(right, scope.DOUBTFUL if "only" in link else scope.IN_A_CONDITION)

        def tie(part: Part) -> Part:
            if link == "if and only if":
                return Joined("and", (If(part, right), If(right, part)))
            if link == "unless":
                return Joined("or", (part, right))
            return If(right, part) if link == "if" else If(part, right)

        if isinstance(left, Joined) and not isinstance(left, OneClause):
            last_only = Joined(left.by, (*left.parts[:-1], tie(left.parts[-1])))
            return self._choose(tie(left), last_only)
        return tie(left)

    def denial(self, clauses: Listed) -> Part:
        def denied(part: Part) -> Part:
            return opposite(self._settled(part, scope.AFTER_A_NEGATIVE))

        whole = denied(self.joined(clauses))
        if len(clauses) == 1:
            return whole
        return self._choose(whole, self.joined([denied(clauses[0]), *clauses[1:]]))

    def joined_clauses(self, listed: Listed, tail: str | None) -> Part:
        return with_tail(self.joined(listed), tail)

    def another(
        self, who: Part, each: str | None, first: Listed, word: str, noun: object, second: Listed
    ) -> Part:
        one = isinstance(who, Count) and word_of(who) in ("a", "number") and who.fewest == 1
        if not one or each or self._each or not isinstance(who, Count) or who.most is not None:
            raise StatementError(say("reading-another"))
        same_noun = isinstance(noun, Noun) and noun.group == plain(who.group) and word != "one"
        if noun and not same_noun:
            raise StatementError(say("reading-else"))
        if word == "the other":
            check_size(who.group, 2)
        return Another(who.group, self._predicate(first), self._predicate(second))

    def likewise(
        self, who: Part, each: str | None, whats: Listed, denied: bool, names: Listed
    ) -> Part:
        if _is_negative(who) or denied != self._is_denied(self._predicate(whats)):
            raise StatementError(say("reading-likewise"))
        first = self.says(who, each, whats, None)
        return OneClause("and", (first, self.says(self.joined(names), None, whats, None)))

    def and_not(self, who: Part, each: str | None, whats: Listed, names: Listed) -> Part:
        what, others = self._predicate(whats), join("or", names[::2])
        first = self.says(who, each, whats, None)
        if isinstance(who, Count) and isinstance(what, Related) and what.how == "same as":
            return OneClause("and", (first, _denied(others, as_trait(who.group))))
        # In "Shark is taller than Dog, not me", I may stand in for either of them.
        others_named = any(isinstance(at, Named) for at in within(what))
        if others_named or _is_negative(who) or self._is_denied(what):
            raise StatementError(say("reading-likewise"))
        return OneClause("and", (first, _denied(others, what)))

    def it_was_and_not(self, be: Be, who: Part, names: Listed) -> Part:
        if be.negated or _is_negative(who):
            raise StatementError(say("reading-likewise"))
        cleared = _denied(join("or", names[::2]), DID)
        return OneClause("and", (self.it_was(be, who, None), cleared))

    def what_was_said(self, name: Named, be: Be, verdict: Part) -> Part:
        return Says(name, opposite(verdict) if be.negated else verdict)

    # A who-part and a what-part

    def says(self, who: Part, each: str | None, whats: Listed, tail: str | None) -> Part:
        what = self._predicate(whats)
        floats = each or self._each
        who = self._floating(who, each, what)
        if isinstance(who, Group):  # a bare plural: "Carnivores are lying"
            who = Every(who) if isinstance(what, Not) else self._all_or_some(who)
        if _is_negative(who):
            who, what = (self._settled(at, scope.AFTER_A_NEGATIVE) for at in (who, what))
        if isinstance(who, Every) and isinstance(what, Related) and what.how == "next to":
            what = self._settled(what, scope.BESIDE_A_PLURAL)
        if _are_several(who) and (one_each := self._one_beside_each(who, what)):
            return self._choose(Says(who, what), one_each)
        if floats and not tail and is_pair(what):
            # "The culprits are all carnivores or liars": each is one or the other, or all alike?
            alike = OneClause("or", tuple(Says(who, at) for at in parts_of(what)))
            return self._choose(self._of_each(who, what), alike)
        if not tail:
            return self._of_the_whole(who, what) or self._of_each(who, what)
        if tail == "or" and isinstance(who, Count) and who.most is None:
            return Says(who, what)
        if isinstance(what, Related) and what.how == "same as":
            return Says(who, what) if tail == "or" else self._either_is(who, what.who)
        if not is_pair(what):
            return Says(with_tail(who, tail), what)
        said = Says(who, with_tail(what, tail))
        return self._choose(said, Says(with_tail(who, tail), what)) if is_pair(who) else said

    def says_except(self, who: Part, each: str | None, whats: Listed, exception: Part) -> Part:
        who = self._floating(who, each, SUSPECT)
        check_reach(who, self._predicate(whats))
        return self.says(self.excepting(who, exception), None, whats, None)

    def _one_beside_each(self, who: Part, what: Part) -> Part | None:
        """The other reading of "The culprits are next to Dog and Panther"."""
        match who, what:
            case (Every(group) | Count(_, _, group), Related("next to", Unbracketed() as whom)) if (
                isinstance(who, Count) or word_of(group)
            ):
                some = Count(1, None, group)
                return OneClause(
                    "and", tuple(Says(some, Related("next to", at)) for at in whom.parts)
                )
        return None

    def _floating(self, who: Part, each: str | None, what: Part) -> Part:
        """Holds the "both" or "all" that stands by the verb against the subject."""
        each, self._each = each or self._each, None
        if isinstance(who, We) and each in ("all", "each"):
            return Every(who.group)
        # In "Dog both did it and lied", the two are not suspects.
        if each == "both" and (_are_several(who) or not isinstance(what, Joined)):
            if isinstance(who, Every | Group):
                check_size(who.group if isinstance(who, Every) else who, 2)
            elif not _are_two(who):
                raise StatementError(say("reading-which-ones", size=2))
        return who

    def _of_each(self, who: Part, what: Part) -> Part:
        denied = all(map(self._is_denied, parts_of(what)))
        if denied and word_of(who) == "the" and isinstance(who, Count) and not who.group.extreme:
            # "The culprit is not…" is the opposite of "The culprit is…", so it holds of none.
            said = tuple(self._of_none(who.group, opposite(at)) for at in parts_of(what))
            return OneClause(what.by, said) if isinstance(what, Joined) else said[0]
        if not _are_several(who):
            return Says(who, what)
        if any(at == ALONE or isinstance(at, Whole) for at in parts_of(what)):
            raise StatementError(say("reading-only-first"))
        both = what.parts if isinstance(what, Joined) and what.by == "and" else ()
        if not any(_exclude_each_other(*pair) for pair in combinations(both, 2)):
            return Says(who, what)
        if len(both) > 2:
            raise StatementError(say("reading-nobody-is-both"))
        # "The culprits are carnivores and herbivores": there are some of each.
        self._revise(1, both[0] in DEEDS)
        return Says(Joined("and", tuple(Count(1, None, Group(at)) for at in both)), _as_group(who))

    def _of_none(self, group: Group, what: Part) -> Part:
        match what:
            case Related("same as") | Group(extreme=str()):
                self._revise(1)
            case _:
                self._revise(2)
        return Says(Count(0, 0, group), what)

    def _of_the_whole(self, who: Part, what: Part) -> Part | None:
        """Clauses that say who a group's members are, rather than something of each."""
        if isinstance(what, Members):
            self._revise(1)
            if are_names(what, "and") and isinstance(who, Every):
                return _these_alone(Joined("and", what.parts), as_trait(who.group))
            return _made_up_of(_as_group(who), what.parts)
        if not _are_several(who) or not (what == ALONE or isinstance(what, Whole)):
            return None
        self._revise(1)
        assert isinstance(what, Group)
        group = Group(what.noun, what.traits)
        if are_names(who, "and"):
            return _these_alone(who, as_trait(group))
        if isinstance(who, Every) and isinstance(what, Whole):
            no_others = Says(Every(group), as_trait(who.group))
            if what.only:
                return no_others
            return OneClause("and", (Says(who, as_trait(group)), no_others))
        if isinstance(who, Joined | Distinct):
            singles = [at for at in who.parts if isinstance(at, Count) and at.fewest == 1]
            if len(singles) == len(who.parts) and all(at.most is None for at in singles):
                return _made_up_of(group, tuple(at.group for at in singles))
        raise StatementError(say("reading-only-first"))

    def _either_is(self, who: Part, names: Part) -> Part:
        if not isinstance(who, Count) or (who.fewest, who.most) != (1, None):
            raise StatementError(say("reading-names-first"))
        return Says(with_tail(names, "either"), who.group)

    def not_each_is(self, who: Part, each: str, traits: Listed) -> Part:
        return self._not_each(who, each, self.joined_traits(traits))

    def not_each_does(self, who: Part, each: str, verb: Verb) -> Part:
        return self._not_each(who, each, verb.what)

    def _not_each(self, who: Part, each: str, what: Part) -> Part:
        who = self._floating(who, each, what)
        what = self._settled(what, scope.AFTER_A_NEGATIVE)
        if isinstance(who, Group):
            who = Every(who)
        if isinstance(who, Every):
            return Says(Not(who), what)
        if not are_names(who, "and"):
            raise StatementError(say("reading-not-all"))
        return Says(who, Not(what)) if isinstance(who, Named) else Not(Says(who, what))

    def only(self, who: Part, whats: Listed) -> Part:
        what = self._settled(self._predicate(whats), scope.AFTER_A_NEGATIVE)
        who = self._floating(who, None, what)
        if are_names(who, "and"):
            return _these_alone(who, what)
        if isinstance(who, Count) and word_of(who) in ("a", "the"):
            return OneClause("and", (Says(who, what), _none_but(who.group, what)))
        if isinstance(who, Group | Every) and not isinstance(who, We):
            return _none_but(who if isinstance(who, Group) else who.group, what)
        raise StatementError(say("reading-only-misplaced"))

    def together(self, who: Part, be: Be, _: object) -> Part:
        said: Part
        match self._floating(who, None, SUSPECT):
            case We():
                raise StatementError(say("reading-we"))
            case Every(group) | (Group() as group) if be.negated:
                self._revise(2)
                return Says(Not(Row(2, group)), SUSPECT)
            case Every(group) | (Group() as group):
                said = Together(group)
            case Joined("and", names) if are_names(who, "and"):
                said = Together(one_of(names))
                if be.negated and len(names) > 2:
                    pairs = (Not(Together(one_of(two))) for two in combinations(names, 2))
                    self._revise(2)
                    return OneClause("and", tuple(pairs))
            case Count(size, None, group) if size > 1 and not be.negated:
                said = Says(Row(size, group), SUSPECT)
            case Count(0, int(most), group) if not be.negated:
                said = Says(Not(Row(max(most + 1, 2), group)), SUSPECT)
            case Row(_, _) | Not(Row(_, _)) if not be.negated:
                said = Says(who, SUSPECT)
            case _:
                raise StatementError(say("reading-who-is-together"))
        return Not(said) if be.negated else said

    def not_all_together(self, who: Part, each: str, _: object) -> Part:
        return Not(Together(_as_group(who, refusal="reading-who-is-together")))

    def same_diet(self, who: Part, same: bool) -> Part:
        group = _as_group(who, refusal="reading-whose-diets")
        if same:
            return OneClause("or", (Says(who, CARNIVORE), Says(who, HERBIVORE)))
        some = Count(1, None, group)
        return OneClause("and", (Says(some, CARNIVORE), Says(some, HERBIVORE)))

    # "It was" and "There is"

    def it_was(self, be: Be, who: Part, tail: str | None) -> Part:
        last = parts_of(opposite(who) if isinstance(who, Not) else who)[-1]
        if _ends_in_a_deed(last.group if isinstance(last, Count | Every) else last):
            raise StatementError(say("reading-unclear-it"))  # `it_is_who` reads these
        if be.negated and isinstance(who, Named) and not tail:
            return Says(who, INNOCENT)
        return self._it_is(be, with_tail(who, tail), DID)

    def it_is_who(self, be: Be, who: Part, whats: Listed) -> Part:
        what = self._predicate(whats)
        if not all(isinstance(at, Named) for at in parts_of(who)):
            # "It was someone who is taller than me" says who did it.
            if not _is_a_deed(what):
                raise StatementError(say("reading-unclear-it"))
            self._revise(1, what != DID or not isinstance(who, Count))
        return self._it_is(be, self._floating(who, None, what), what)

    def _it_is(self, be: Be, who: Part, what: Part) -> Part:
        who = self._all_or_some(who)
        if not be.negated:
            return self.says(self._settled(who, scope.DOUBTFUL), None, [what], None)
        who = self._settled(who, scope.AFTER_A_NEGATIVE)
        if isinstance(who, Every) or (isinstance(who, Joined) and who.by == "and"):
            # "It wasn't the carnivores": not all of them, or none?
            none = (
                Count(0, 0, who.group) if isinstance(who, Every) else Not(Joined("or", who.parts))
            )
            return self._choose(_denied(who, what), Says(none, what))
        return _denied(who, what)

    def there(self) -> None:
        self._after_there = True

    def there_is(self, _: None, be: Be, who: Part) -> Part:
        who = self._all_or_some(who)
        self._after_there = False
        if any(isinstance(at, Named | Every) for at in parts_of(who)):
            raise StatementError(say("reading-there-is"))
        who = self._settled(who, scope.AFTER_A_NEGATIVE if be.negated else scope.IN_A_CONDITION)
        return _denied(who, SUSPECT) if be.negated else Says(who, SUSPECT)


def _denied(who: Part, what: Part) -> Part:
    match who:
        case Count(1, None, group) if not group.extreme:
            return Says(Count(0, 0, group), what)
        case Joined("or"):
            return Says(Not(who), what)
        case Named():
            return Says(who, opposite(what))
    return Not(Says(who, what))


def _these_alone(names: Part, what: Part) -> Part:
    others = Count(0, 0, Group(SUSPECT, (Related("other than", names),)))
    return OneClause("and", (Says(names, what), Says(others, what)))


def _none_but(group: Group, what: Part) -> Part:
    if isinstance(what, Joined):  # too long to read back as "every suspect who …"
        return Says(Count(0, 0, Group(SUSPECT, (Not(group),))), what)
    return Says(Every(Group(what)), group)


def _made_up_of(group: Group, members: tuple[Part, ...]) -> Part:
    groups = tuple(at for at in members if isinstance(at, Group))
    if len(groups) != len(members) or len(members) > MOST_DISTINCT:
        raise StatementError(say("reading-nobody-is-both"))
    return MadeUpOf(group, groups)


def _as_group(who: Part, refusal: str = "reading-nobody-is-both") -> Group:
    if isinstance(who, We):
        raise StatementError(say("reading-we"))
    if isinstance(who, Every):
        return who.group
    if isinstance(who, Joined) and are_names(who, "and"):
        return one_of(who.parts)
    raise StatementError(say(refusal))


def _is_negative(who: Part) -> bool:
    return any(
        isinstance(at, Not) or (isinstance(at, Count) and at.most is not None)
        for at in parts_of(who)
    )


def _are_several(who: Part) -> bool:
    match who:
        case Every() | Row() | Distinct() | Joined("and") | Group():
            return True
    return isinstance(who, Count) and (who.fewest > 1 or word_of(who) == scope.ANY)


def _are_two(who: Part) -> bool:
    match who:
        case Joined("and", parts) | Distinct(parts):
            return len(parts) == 2
        case Count(2) | Row(2) | Not(Row(2)) | Count(0, 1):
            return True
    return False


def _exclude_each_other(one: Part, other: Part) -> bool:
    return {one, other} == {CARNIVORE, HERBIVORE} or (one in DEEDS and one == opposite(other))


def _is_a_deed(what: Part) -> bool:
    """Whether it speaks of guilt or honesty, and not only of what anyone can see."""
    match what:
        case Not(inner) | Group(inner):
            return _is_a_deed(inner)
        case Joined(_, parts):
            return any(map(_is_a_deed, parts))
    return what in DEEDS


def _ends_in_a_deed(group: Part) -> bool:
    """After a bare "someone", "who is lying" may also be all that tells which one did it."""
    if not isinstance(group, WordedGroup) or (group.noun == SUSPECT and len(group.traits) == 1):
        return False
    return any(map(_is_a_deed, group.traits[len(group.traits) - group.following :]))
