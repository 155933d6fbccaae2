"""Reading the what-parts of statements.lark."""

from dataclasses import replace

from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading import scope
from culprit.games.cases.statements.reading.conjunctions import Listed, join
from culprit.games.cases.statements.reading.groups import ANYONE, no_row, one_of, worded
from culprit.games.cases.statements.reading.marks import (
    Members,
    Unbracketed,
    Whole,
    as_trait,
    plain,
    word_of,
)
from culprit.games.cases.statements.reading.subjects import SubjectReader
from culprit.games.cases.statements.reading.vocabulary import Be, Noun, Verb
from culprit.games.cases.statements.syntax import (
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


class PredicateReader(SubjectReader):
    _each: str | None = None  # the "both" of "are both", for the clause to hold against its subject

    _denials: tuple[Part, ...] = ()  # the very parts that were worded with a "not"

    def _is_denied(self, what: Part) -> bool:
        """Only the wording tells "is not lying" from "is telling the truth"."""
        return any(what is denial for denial in self._denials)

    def _predicate(self, whats: Listed) -> Part:
        """A "didn't" covers the bare verbs after it: "didn't do it or lie" is neither."""
        listed: Listed = []
        denied: list[Part] = []
        for by, what in zip([None, *whats[1::2]], whats[::2], strict=True):
            form = what.form if isinstance(what, Verb) else None
            part = what.what if isinstance(what, Verb) else what
            if denied and self._stays_denied(by, form):
                self._revise(1)
                denied.append(part)
                listed[-1] = self.negated(join("and" if by == "and" else "or", denied))
                continue
            denied = [part] if form == "negated" else []
            listed += [by, self.negated(part) if denied else part]
        return self.joined(listed[1:])

    def _stays_denied(self, by: str | None, form: str | None) -> bool:
        if form == "bare":
            return by != "and" or self._choose(False, True)
        # "Lied" may go with "hasn't", or stand by itself.
        return form == "past" and (by == "nor" or (by == "or" and self._choose(False, True)))

    def does(self, verb: Verb | Part) -> Part:
        return self._predicate([verb])

    def does_not(self, verb: Verb) -> Verb:
        return Verb(verb.what, "negated")

    def negated(self, what: Part) -> Part:
        if any(isinstance(at, Group) and at.extreme == "only" for at in parts_of(what)):
            # "Dog is not the only liar" may or may not grant that Dog is one.
            raise StatementError(say("reading-not-the-only"))
        if isinstance(what, Related) and isinstance(what.who, Unbracketed):
            what = self._choose(what, Related(what.how, Joined("or", what.who.parts)))
        related = all(isinstance(at, Related) for at in parts_of(what))
        meanings = scope.RIGHT_AFTER_NOT if related else scope.AFTER_A_NEGATIVE
        return self._denial(opposite(self._settled(what, meanings)))

    def _denial(self, what: Part) -> Part:
        self._denials += (replace(what),)
        return self._denials[-1]

    def has_diet(self, same: bool, name: Named) -> Part:
        what = Related("with the same diet as", name)
        return what if same else self.negated(what)

    def be(self, be: Be, negated: bool | None) -> Be:
        self._each = be.each or self._each
        return replace(be, negated=bool(negated))

    def is_so(self, be: Be, what: Part) -> Part:
        return self.negated(what) if be.negated else what

    def is_a(self, be: Be, _: object, noun: Noun | str) -> Part:
        return self.is_so(be, self.among(noun))

    def is_extreme(self, be: Be, which: str, noun: Noun | str | None) -> Part:
        return self.is_so(be, as_trait(self.extreme(which, noun).group))

    def is_joined(self, be: Be, listed: Listed) -> Part:
        traits, joins = listed[::2], listed[1::2]
        if joins in (["but"], ["but not"]):
            first, last = (self.joined_traits([at]) for at in traits)
            last = self.negated(last) if joins == ["but not"] else last
            return Joined("and", (self.is_so(be, first), last))
        if be.plural and (collective := self._collective(be, listed)):
            return collective
        if be.negated and set(joins) == {"nor"}:
            return self.negated(opposite(self.neither(self._plain_traits(listed))))
        what = self.is_so(be, self.joined_traits(listed))
        if be.negated and "and" in joins:
            first, *rest = self._plain_traits(listed)
            return self._choose(what, self.joined([self.negated(first), *rest]))
        return what

    def _collective(self, be: Be, listed: Listed) -> Part | None:
        """What "are" says of a group as a whole, rather than of each member."""
        first, *others = traits = listed[::2]
        singles = all(word_of(at) == "a" for at in traits)
        if others and singles and set(listed[1::2]) == {"and"} and not be.each:
            if be.negated:
                raise StatementError(say("reading-nobody-is-both"))
            return Members("and", tuple(map(plain, self._sharing(listed)[::2])))
        if any(isinstance(at, Group) and at.extreme for at in traits):
            raise StatementError(say("reading-several-are-one"))
        if be.negated and word_of(first) == "the only":
            raise StatementError(say("reading-not-the-only"))
        if not others and not be.negated and word_of(first) in ("the", "the only"):
            return Whole(first.noun, first.traits, only=first.word == "the only")
        return None

    def joined_traits(self, listed: Listed) -> Part:
        if {"but", "but not"} & set(listed[1::2]):
            raise StatementError(say("reading-long-but"))
        return self.joined(self._plain_traits(listed))

    def bracketed_traits(self, listed: Listed) -> Part:
        if len(listed) == 1 and word_of(listed[0]) == "a":
            return worded(plain(listed[0]), "a")
        return self.joined_traits(listed)

    def is_bracketed(self, be: Be, listed: Listed) -> Part:
        return self.is_so(be, self.joined_traits(listed))

    def _plain_traits(self, listed: Listed) -> Listed:
        if any(word_of(at) == "the only" for at in listed):
            raise StatementError(say("reading-only-first"))
        return [as_trait(at) for at in self._sharing(listed)]

    def is_neither(self, be: Be, listed: Listed) -> Part:
        return self.is_so(be, self.negated(opposite(self.neither(self._plain_traits(listed)))))

    def is_named(self, be: Be, names: Listed) -> Part:
        who = self.joined(names)
        if not isinstance(who, Joined) or who.by == "or":
            return self.is_so(be, Related("same as", who))
        if be.negated:
            raise StatementError(say("reading-names-first"))
        return Members("and", who.parts)

    def is_neither_named(self, be: Be, names: Listed) -> Part:
        return self.is_so(be, self._denial(Not(Related("same as", opposite(self.neither(names))))))

    def is_one_of(self, be: Be, first: Named, _: str, names: Listed) -> Part:
        return self.is_so(be, one_of((first, *names[::2])).noun)

    # A noun as a trait. It is marked "a" if it stands for one suspect.

    def a_member(self, _: object, noun: Noun) -> Part:
        return worded(no_row(noun), "a")

    def someone(self, modifiers: Listed) -> Part:
        return self.a_member(None, self.group(None, ANYONE, modifiers))

    def one_member(self, noun: Noun) -> Part:
        if noun.group.extreme:
            raise StatementError(say("reading-extreme-plural"))
        return self.a_member(None, noun)

    def the_member(self, noun: Noun) -> Part:
        return no_row(noun) if noun.plural else self.a_member(None, noun)

    def the_one_who(self, plural: bool, modifiers: Listed) -> Part:
        return self.the_member(self.the(self.ones(plural, modifiers)))

    def described(self, noun: Noun | str, modifiers: Listed | None) -> Part:
        return no_row(self.group(None, noun, modifiers))
