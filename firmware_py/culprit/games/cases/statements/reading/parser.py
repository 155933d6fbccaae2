"""Read a sentence. One that has no reading, or more than one, is refused with the reason."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.logic.worlds import worlds_within
from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.meaning import meaning
from culprit.games.cases.statements.reading.clauses import ClauseReader
from culprit.games.cases.statements.reading.tokens import Lexicon, Word, as_typed, lexicon_of, split
from culprit.games.cases.statements.reading.vocabulary import ADVICE
from culprit.games.cases.statements.syntax import Part, named_in
from culprit.games.cases.statements.writing.readback import read_back
from culprit.text.message import Message, Text, say, sentences

if TYPE_CHECKING:
    from lark import Lark, Token

# The interactive parsers that have read up to each word.
_Reached = dict[int, list[Any]]

LONGEST_SENTENCE = 300
_MOST_BRANCHES = 32
_MOST_BRACKETS = 8
_MOST_COMPLAINTS = 3
_MOST_SLIPS = 2
_MOST_GUESSES = 4  # for each misspelt word

# What to suggest where a sentence goes astray, by a terminal that could have come next.
_EXPECTED = ("STATE", "NAME", "PRONOUN", "NOUN", "CM", "VERB", "BE")


class Parsed(NamedTuple):
    statement: Part
    revised: int  # the last release that gave one of its forms another meaning, or 0


def parse(text: str, suspects: tuple[Suspect, ...]) -> Part:
    return read(text, suspects).statement


@lru_cache(maxsize=2048)
def read(text: str, suspects: tuple[Suspect, ...]) -> Parsed:
    if len(text) > LONGEST_SENTENCE:
        raise StatementError(say("reading-too-long", length=len(text), limit=LONGEST_SENTENCE))
    words = split(text)
    if not words:
        raise StatementError(say("reading-empty"))
    _check_words(words, suspects)
    reached = _follow(words, lexicon_of(suspects))
    if not (trees := _taking(reached.get(len(words), []), "$END")):
        _refuse_words(_advised(words), {}, lexicon_of(suspects))
        raise StatementError(_where_it_fails(words, max(reached), reached[max(reached)]))
    first, *others = readings = _readings(trees)
    for other in others:
        if not _same_meaning(first.statement, other.statement, suspects):
            one, two = (read_back(reading.statement, suspects) for reading in (first, other))
            raise StatementError(say("reading-two-readings", one=one, other=two))
    return Parsed(first.statement, max(reading.revised for reading in readings))


def readable(text: str, suspects: tuple[Suspect, ...]) -> bool:
    """Whether `parse` would succeed, without the cost of guessing at misspelt words."""
    if len(text) > LONGEST_SENTENCE or not all(map(lexicon_of(suspects).knows, split(text))):
        return False
    try:
        parse(text, suspects)
    except StatementError:
        return False
    return True


def nearly_readable(text: str, suspects: tuple[Suspect, ...]) -> bool:
    """Whether it is a statement, but perhaps for a misspelt word or two."""
    if len(text) > LONGEST_SENTENCE:
        return False
    return _respellings(split(text), suspects) is not None


def _unknown(words: list[Word], lexicon: Lexicon) -> list[Word]:
    return [word for word in dict.fromkeys(words) if not lexicon.knows(word)]


def _respellings(words: list[Word], suspects: tuple[Suspect, ...]) -> dict[Word, str] | None:
    """A known word for each unknown one, close in spelling, with which the sentence reads."""
    lexicon = lexicon_of(suspects)
    unknown = _unknown(words, lexicon)
    if len(unknown) > _MOST_SLIPS:
        return None
    for guesses in product(*(lexicon.slips(word)[:_MOST_GUESSES] for word in unknown)):
        meant = dict(zip(unknown, guesses, strict=True))
        respelt = (meant[word] + _suffix(word) if word in meant else word.typed for word in words)
        if readable(" ".join(respelt), suspects):
            return meant
    return None


def _suffix(word: Word) -> str:
    return "'s" if word.typed.casefold().endswith("'s") else ""


def _advised(words: list[Word]) -> list[Word]:
    """The grammar knows "right", but not as a direction."""
    return [word for word in dict.fromkeys(words) if word.plain in ADVICE]


def _refuse_words(words: list[Word], meant: dict[Word, str], lexicon: Lexicon) -> None:
    if complaints := [lexicon.complaint(at, meant.get(at)) for at in words[:_MOST_COMPLAINTS]]:
        raise StatementError(sentences(*complaints))


def _check_words(words: list[Word], suspects: tuple[Suspect, ...]) -> None:
    lexicon = lexicon_of(suspects)
    if unknown := _unknown(words, lexicon)[:_MOST_COMPLAINTS]:
        # Where no respelling mends the whole sentence, only a name is still a likely slip.
        meant = _respellings(words, suspects) or {
            word: name
            for word in unknown
            for name in lexicon.slips(word)[:1]
            if lexicon.is_name(name) and name[0].casefold() == word.plain[0]
        }
        faulty = [it for it in dict.fromkeys(words) if it in unknown or it in _advised(words)]
        _refuse_words(faulty, meant, lexicon)
    plain = [word.plain for word in words]
    if plain.count("(") != plain.count(")"):
        raise StatementError(say("reading-lone-bracket"))
    if plain.count("(") > _MOST_BRACKETS:
        raise StatementError(say("reading-many-brackets", limit=_MOST_BRACKETS))


@cache
def _grammar() -> "Lark":
    from lark import Lark

    source = Path(__file__).with_name("statements.lark").read_text(encoding="utf-8")
    return Lark(source, parser="lalr", lexer="basic")


def _follow(words: list[Word], lexicon: Lexicon) -> _Reached:
    """The parser forks wherever a word could be more than one terminal."""
    from lark import Token

    plain = tuple(word.plain for word in words)
    reached: _Reached = {0: [_grammar().parse_interactive("")]}
    for at in range(len(words)):
        parsers = reached.get(at, [])
        if len(parsers) > _MOST_BRANCHES:
            raise StatementError(say("reading-too-many-ways"))
        for step in lexicon.steps(plain, at) if parsers else ():
            branches = parsers
            if step.terminal is not None:
                token = Token(step.terminal, "")
                token.value = step.value
                branches = [branch for branch, _ in _fed(parsers, token)]
            if branches:
                reached.setdefault(step.end, []).extend(branches)
    return reached


def _fed(parsers: list[Any], token: "Token") -> Iterator[tuple[Any, Any]]:
    """A copy of each parser that takes the token, with its tree if that was the end."""
    from lark import UnexpectedToken

    for parser in parsers:
        if token.type in parser.choices():
            branch = parser.copy(deepcopy_values=False)
            with suppress(UnexpectedToken):
                tree = branch.feed_token(token)
                yield branch, tree


def _taking(parsers: list[Any], terminal: str) -> list[Any]:
    from lark import Token

    return [tree for _, tree in _fed(parsers, Token(terminal, ""))]


def _where_it_fails(words: list[Word], at: int, parsers: list[Any]) -> Text:
    examples = [say(f"reading-example-{to.lower()}") for to in _EXPECTED if _taking(parsers, to)]
    advice: Message | None = None
    if len(examples) > 1:
        advice = say("reading-next-two", one=examples[0], other=examples[1])
    elif examples:
        advice = say("reading-next-one", one=examples[0])
    while 0 < at < len(words) and not words[at].typed:
        at -= 1
    if at == len(words):
        return sentences(say("reading-stops-short", words=as_typed(words)), advice or "")
    if _taking(parsers, "$END"):
        advice = say("reading-leave-out")
    rest = as_typed(words[at : at + 4])
    if not at:
        return sentences(say("reading-cannot-start", words=rest), advice or "")
    fault = say("reading-cannot-follow", words=rest, before=as_typed(words[:at]))
    return sentences(fault, advice or "")


def _readings(trees: list[Any]) -> list[Parsed]:
    readings: dict[Parsed, None] = {}
    refusals = []
    for tree in trees:
        try:
            readings.update(dict.fromkeys(_read(tree)))
        except StatementError as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return list(readings)


def _read(tree: Any) -> list[Parsed]:
    def by(reader: ClauseReader) -> Parsed:
        return Parsed(reader.finished(_build(tree, reader)), reader.revised)

    first = ClauseReader()
    return [by(first), *(by(ClauseReader(turn_at)) for turn_at in range(first.forks))]


def _build(node: Any, reader: ClauseReader) -> Any:
    if node is None:
        return None
    if isinstance(node, str):  # a token
        return node.value  # type: ignore[attr-defined]
    return getattr(reader, node.data)(*[_build(child, reader) for child in node.children])


def _same_meaning(one: Part, other: Part, suspects: tuple[Suspect, ...]) -> bool:
    """Whether two readings agree in every world, whoever speaks and however many are in play."""
    if named_in(one) != named_in(other):
        return False
    for size in range(len(suspects), max({2} | named_in(one)) - 1, -1):
        worlds = worlds_within(size, (0, size), (0, size))
        for seat in worlds.suspects:
            first, second = (meaning(each, seat, suspects[:size]) for each in (one, other))
            if first != second and worlds.where(first) != worlds.where(second):
                return False
    return True
