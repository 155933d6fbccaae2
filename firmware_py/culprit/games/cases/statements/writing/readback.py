"""A statement in plain words that leave nothing open, as a message of statement.ftl."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.statements.reading.tokens import lexicon_of
from culprit.games.cases.statements.syntax import (
    CARNIVORE,
    DID,
    HERBIVORE,
    INNOCENT,
    LIES,
    ME,
    SUSPECT,
    TRUTHFUL,
    Another,
    Count,
    Distinct,
    Every,
    Group,
    Height,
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
    within,
)
from culprit.games.cases.statements.writing.negation import affirmed, one_negation_a_clause
from culprit.text.message import Message, Text, capital, listed, say

_NOUNS: dict[Part, str] = {
    SUSPECT: "suspect",
    CARNIVORE: "carnivore",
    HERBIVORE: "herbivore",
    DID: "culprit",
    LIES: "liar",
    TRUTHFUL: "truth-teller",
}
_STATES: dict[Part, str] = {
    DID: "guilty",
    INNOCENT: "innocent",
    LIES: "lying",
    TRUTHFUL: "truthful",
}
_ADJECTIVES = _STATES | {CARNIVORE: "carnivorous", HERBIVORE: "herbivorous"}
_TAILS = {"or": "statement-or-both", "either": "statement-not-both"}


def read_back(statement: Part, suspects: Sequence[Suspect]) -> Message:
    return say("statement-full-stop", sentence=in_words(statement, suspects))


def in_words(statement: Part, suspects: Sequence[Suspect]) -> Message:
    writer, plainer = _Writer(suspects), one_negation_a_clause(statement)
    words = capital(writer.sentence(statement))
    if plainer == statement:
        return words
    return say("statement-built-in", english=words, reading=capital(writer.sentence(plainer)))


def clause_of(statement: Part, suspects: Sequence[Suspect]) -> Text:
    """With no capital and no full stop, for use inside another sentence."""
    return _Writer(suspects).sentence(statement)


def name_of(suspect: Suspect, suspects: Sequence[Suspect]) -> Text:
    """The name, or "Suspect 5" where the name alone could be read as something else."""
    if lexicon_of(tuple(suspects)).safe_name(suspect) == suspect.name:
        return suspect.label
    return say("statement-numbered-suspect", seat=suspect.number)


class _Subject(NamedTuple):
    """All that a verb or an adjective may have to agree with. statement.ftl explains each."""

    subject: Text
    number: str
    person: str
    negative: str = "false"


class _Writer:
    def __init__(self, suspects: Sequence[Suspect]) -> None:
        self._suspects = suspects

    def sentence(self, part: Part) -> Text:
        match part:
            case If(condition, outcome):
                condition_, outcome_ = self._clause(condition), self._clause(outcome)
                return say("statement-if", condition=condition_, outcome=outcome_)
            case Joined():
                return _tailed(_listed(part, self._clause), part)
            case Together(group):
                return say("statement-together", group=self._all_of(group))
            case Not(Together(group)) if len(_names(group)) == 2:
                return say("statement-untrue", sentence=self.sentence(Together(group)))
            case Not(Together(group)):
                return say("statement-apart", group=self._all_of(group))
            case Not(inner):
                return say("statement-untrue", sentence=self._clause(inner))
            case Another(group, first, second):
                member = _Subject(_noun(group, "one"), "one", "one")
                one, other = self._what(first, member), self._what(second, member)
                return self._of("statement-another", group, "one", first=one, second=other)
            case MadeUpOf(group, members):
                each = listed(
                    [_bracketed(self._one(at)) if at.traits else self._one(at) for at in members]
                )
                return say("statement-made-up-of", group=self._all_of(group), members=each)
            case Says(Joined("and", (named, Count(0, 0) as no_other)), what):
                return self.sentence(Joined("and", (Says(named, what), Says(no_other, what))))
            case Says(who, what) if what == SUSPECT and _is_indefinite(who):
                there, negative = _tailed(self._who(who), who), str(_denies(who)).lower()
                return say("statement-there", who=there, number=_number(who), negative=negative)
            case Says(who, what):
                subject = self._who(who)
                of = _Subject(subject, _number(who), _person(who), str(_denies(who)).lower())
                said = self._what(what, of)
                if isinstance(who, Distinct) or (_has_tail(who) and isinstance(what, Joined)):
                    return say("statement-says-after-comma", who=_tailed(subject, who), what=said)
                return _tailed(say("statement-says", who=subject, what=said, person=of.person), who)
        raise TypeError(f"{part} is no sentence")

    def _clause(self, part: Part) -> Text:
        simple = isinstance(part, Says) and not any(map(_has_a_join, within(part)))
        return self.sentence(part) if simple else _bracketed(self.sentence(part))

    # Who

    def _who(self, part: Part) -> Text:
        match part:
            case Named(None):
                return say("statement-i")
            case Named(int(seat)):
                return name_of(self._suspects[seat - 1], self._suspects)
            case Joined("and", (Named(), Named())):
                return say("statement-both", names=_listed(part, self._who))
            case Joined():
                return _listed(part, self._nested_who)
            case Distinct(parts):
                return say("statement-distinct", parts=listed([*map(self._nested_who, parts)]))
            case Not(Joined(_, parts)):
                return _neither([*map(self._nested_who, parts)])
            case Row(size, group) | Not(Row(size, group)):
                key = "statement-row" if isinstance(part, Row) else "statement-no-row"
                return say(key, amount=_amount(size), group=self._group(group, "many", False))
            case Not(Every(group)):
                return self._of("statement-not-every", group, "one")
            case Every(group):
                return self._of("statement-every", group, "one")
            case Count(1, None, group) if group.extreme:
                return self._group(group, "one")
            case Count(0, 0, group):
                return self._of("statement-no", group, "one")
            case Count(fewest, most, group):
                bound = "at-least" if most is None else "exactly" if fewest else "at-most"
                amount = _amount(most or fewest)
                return self._of(f"statement-{bound}", group, _number(part), amount=amount)
        raise TypeError(f"{part} is no who-part")

    def _nested_who(self, part: Part) -> Text:
        """In a list, where nothing of it may seem to belong to its neighbours."""
        text = _tailed(self._who(part), part)
        match part:
            case Named():
                return text
            case Count(0, 0):
                return _bracketed(text)
            case Count(1, None, Group(_, (), str())):
                return text
            case Count(_, _, group) | Every(group) if _is_short(group):
                return text
        return _bracketed(text)

    def _of(self, key: str, group: Group, number: str, **args: Text) -> Message:
        if group.extreme or _names(group):
            return say(f"{key}-of", group=self._all_of(group), **args)
        return say(key, group=self._group(group, number), **args)

    def _all_of(self, group: Group) -> Text:
        if _names(group):
            return listed([self._object(name) for name in _names(group)])
        if group.extreme:
            return self._group(group, "one")
        return say("statement-the", group=self._group(group, "many"))

    def _group(self, group: Group, number: str, with_adjective: bool = True) -> Text:
        text, traits = _noun(group, number), _noun_and_traits(group)[1]
        of = _Subject(text, number, number)
        if with_adjective and traits and traits[0] in _ADJECTIVES:
            text = say(f"statement-adjective-{_ADJECTIVES[traits[0]]}", noun=text, number=number)
            traits = traits[1:]
        if traits:
            after = _chained("statement-and-also", [self._modifier(at, of) for at in traits])
            text = say("statement-narrowed", noun=text, traits=after, number=number)
        return say(f"statement-the-{group.extreme}", group=text) if group.extreme else text

    def _modifier(self, trait: Part, of: _Subject) -> Text:
        if isinstance(trait, Height) or (isinstance(trait, Related) and trait.how != "same as"):
            return self._trait(trait, of)
        inner = trait.part if isinstance(trait, Not) else trait
        if isinstance(inner, Joined) or (isinstance(inner, Group) and not _is_short(inner)):
            enclosed = self._trait(inner, of._replace(number="one"))
            enclosed = enclosed if isinstance(inner, Joined) else _bracketed(enclosed)
            what = _is(enclosed, of)
            if inner is not trait:
                what = say("statement-is-not", trait=enclosed, **of._asdict())
            return say("statement-who", what=what, number=of.number)
        return say("statement-who", what=self._what(trait, of), number=of.number)

    def _one(self, group: Group) -> Text:
        if group.extreme:
            return self._group(group, "one")
        innocent = _noun_and_traits(group)[1][:1] == (INNOCENT,)
        key = "statement-a-innocent" if innocent else "statement-a"
        return say(key, group=self._group(group, "one"))

    def _object(self, part: Part) -> Text:
        match part:
            case Named(None):
                return say("statement-me")
            case Joined():
                return _bracketed(_listed(part, self._object))
            case Count(1, None, group):
                return self._one(group)
        return self._who(part)

    # What

    def _what(self, part: Part, of: _Subject) -> Text:
        match part:
            case Group(noun, (), None):
                return self._what(noun, of)
            case Joined(_, parts) if not any(isinstance(each, Joined) for each in parts):
                return _tailed(_listed(part, lambda each: self._what(each, of)), part)
            case Joined():
                return _tailed(_is(_listed(part, partial(self._nested_trait, of)), of), part)
            case Not(Joined("or", parts)):
                return _is(_neither([self._nested_trait(of, at) for at in parts]), of, True)
            case Not(Group(noun, (), None)):
                return self._what(opposite(noun), of)
        if part in _STATES:
            return say(f"statement-is-{_STATES[part]}", **of._asdict())
        if isinstance(part, Not):
            return say("statement-is-not", trait=self._trait(part.part, of), **of._asdict())
        return _is(self._trait(part, of), of, isinstance(part, Related) and _denies(part.who))

    def _nested_trait(self, of: _Subject, part: Part) -> Text:
        inner = part.part if isinstance(part, Not) else part
        open_ended = isinstance(inner, Related) or (isinstance(inner, Group) and inner.traits)
        trait = self._trait(part, of._replace(number="one"))
        return _bracketed(trait) if open_ended else trait

    def _trait(self, part: Part, of: _Subject) -> Text:
        if part in _STATES:
            return say(f"statement-{_STATES[part]}", **of._asdict())
        match part:
            case Not(Group(noun, (), None)):
                return self._trait(opposite(noun), of)
            case Group(noun, (Related() | Height() as trait,), None) if noun == SUSPECT:
                return self._trait(trait, of)
            case Not(inner):
                return say("statement-not", trait=self._trait(inner, of))
            case Joined():
                return _bracketed(_listed(part, partial(self._nested_trait, of)))
            case Height(how, cm):
                return say(f"statement-{how.replace(' ', '-')}-cm", cm=str(cm), **of._asdict())
            case Related("same as", Joined() as who):
                return _listed(who, self._object)
            case Related("same as", who):
                return self._object(who)
            case Related("next to", Count(2, None, group)):
                both = self._group(group, "many")
                return say("statement-between-two", group=both, **of._asdict())
            case Related("next to", Distinct(sides)):
                each = self._object(Joined("and", sides))
                return say("statement-between", sides=each, **of._asdict())
            case Related(how, who):
                whom = self._object(who)
                return say(f"statement-{how.replace(' ', '-')}", whom=whom, **of._asdict())
        group = part if isinstance(part, Group) else Group(part)
        many = of.number == "many" and not group.extreme
        return self._group(group, "many", False) if many else self._one(group)


def _noun_and_traits(group: Group) -> tuple[Part, tuple[Part, ...]]:
    if group.noun in _NOUNS:
        return group.noun, group.traits
    return SUSPECT, (group.noun, *group.traits)


def _noun(group: Group, number: str) -> Message:
    return say(f"statement-{_NOUNS[_noun_and_traits(group)[0]]}-{number}")


def _names(group: Group) -> tuple[Part, ...]:
    match group:
        case Group(Related("same as", Joined(_, names)), ()):
            return names
    return ()


def _is_short(group: Group) -> bool:
    return group.noun in _NOUNS and not group.traits and not group.extreme


def _is_indefinite(who: Part) -> bool:
    match who:
        case Joined(_, parts) | Distinct(parts):
            return all(map(_is_indefinite, parts))
        case Not(inner):
            return _is_indefinite(inner)
    return isinstance(who, Count | Row)


def _has_a_join(part: Part) -> bool:
    several = isinstance(part, Group) and len(part.traits) > 1
    return several or isinstance(part, Joined | Distinct)


def _number(who: Part) -> str:
    match who:
        case Joined("and") | Row() | Distinct():
            return "many"
        case Joined(_, parts):
            return _number(parts[-1])
        case Not(inner):
            return _number(inner)
        case Count(fewest, most):
            return "many" if (most or fewest) > 1 else "one"
    return "me" if who == ME else "one"


def _person(who: Part) -> str:
    match who:
        case Joined(_, parts) | Distinct(parts) | Not(Joined(_, parts)) if ME in parts:
            return "we"
        case Not(Joined()):
            return "many"
    return _number(who)


def _denies(who: Part) -> bool:
    """Whether it is worded with "no" or "neither"."""
    return affirmed(who) is not None


def _amount(amount: int) -> Message:
    return say("statement-amount", amount=amount)


def _is(trait: Text, of: _Subject, denied: bool = False) -> Message:
    return say("statement-is", trait=trait, denied=str(denied).lower(), **of._asdict())


def _bracketed(part: Text) -> Message:
    return say("statement-brackets", part=part)


def _chained(key: str, parts: list[Text]) -> Text:
    return reduce(lambda first, last: say(key, first=first, last=last), parts)


def _neither(parts: list[Text]) -> Message:
    return say("statement-neither", parts=_chained("statement-nor", parts))


def _listed(joined: Joined, word: Callable[[Part], Text]) -> Text:
    return listed([*map(word, joined.parts)], "and" if joined.by == "and" else "or")


def _has_tail(part: Part) -> bool:
    return isinstance(part, Joined) and part.by in _TAILS and len(part.parts) == 2


def _tailed(text: Text, part: Part) -> Text:
    """With "or both" or "but not both", where `part` is two things joined by "or"."""
    if isinstance(part, Joined) and _has_tail(part):
        return say(_TAILS[part.by], parts=text)
    return text
