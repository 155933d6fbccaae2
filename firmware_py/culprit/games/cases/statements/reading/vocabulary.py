"""The words behind each terminal of statements.lark, and what each stands for."""

from dataclasses import dataclass

from culprit.games.cases.statements.syntax import (
    CARNIVORE,
    DID,
    HERBIVORE,
    INNOCENT,
    LIES,
    ME,
    SUSPECT,
    TRUTHFUL,
    Group,
    Part,
)


@dataclass(frozen=True)
class Noun:
    """A group as it was worded, which settles what "the" or a number makes of it."""

    group: Group
    plural: bool = False
    in_a_row: bool = False


@dataclass(frozen=True)
class Amount:
    """How many of a group. `word` is one of those below, or a mark of marks.py."""

    word: str = ""
    fewest: int = 1
    most: int | None = None
    size: int | None = None  # "both" and "the three" also say how large the group is


@dataclass(frozen=True)
class Verb:
    """In "didn't do it or lie" and "didn't do it or lies", the form tells how far "not" reaches."""

    what: Part
    form: str = "finite"  # or "bare", "past", "negated"


@dataclass(frozen=True)
class Be:
    plural: bool = False
    each: str | None = None  # "are both", "are all"
    negated: bool = False


# For subjects.py: "else" and "a neighbour" leave unsaid that they are about the speaker.
IN_A_ROW, ELSE, A_NEIGHBOUR = "in a row", "else", "a neighbour"
EVERY, NOT_EVERY, NO_RUN = "every", "not every", "no run"
US = Noun(Group(SUSPECT), plural=True)
ALONE = Group(DID, extreme="only")

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven")

CONTRACTIONS = {
    spelling: (verb, "not")
    for verb in ("did", "does", "do", "is", "are", "was", "were", "has", "have")
    for spelling in (f"{verb}n't", f"{verb}nt")
} | {
    "i'm": ("i", "am"),
    "im": ("i", "am"),
    "i've": ("i", "have"),
    "we're": ("we", "are"),
    "ain't": ("is", "not"),
    "my": ("me", "'s"),
    "its": ("it", "'s"),
    "&": ("and",),
    "[": ("(",),
    "]": (")",),
}

# Spellings that the table below need not repeat.
SPELLINGS = {
    "neighbor": "neighbour",
    "neighbors": "neighbours",
    "neighboring": "neighbouring",
    "an": "a",
    "somebody": "someone",
    "everybody": "everyone",
    "anybody": "anyone",
}

CENTIMETRES = "cm|cm .|cms|centimetres|centimeters"
METRES = "m|metres|meters"

# Words that a person may well try, by the message that says why the table does not take them.
ADVICE = {
    word: advice
    for words, advice in {
        "left right opposite across clockwise": "direction",
        "he she they him her them his their you your": "pronoun",
        "feet foot ft inches": "unit",
        "most several many few half": "amount",
    }.items()
    for word in words.split()
}


def _nouns(singulars: str, meaning: Part) -> dict[str, object]:
    plurals = "|".join(f"{noun}s" for noun in singulars.split("|"))
    return {singulars: Noun(Group(meaning)), plurals: Noun(Group(meaning), plural=True)}


def _tails() -> dict[str, object]:
    return {
        "|".join(f"{tail}|( {tail} )" for tail in tails.split("|")): by
        for tails, by in {"or both": "or", "but not both|not both|and not both": "either"}.items()
    }


_AND_OR: dict[str, object] = {"and": "and", "or|and / or": "or"}
_LIST = _AND_OR | {",": ",", "nor": "nor"}
_AND_BUT = _AND_OR | {"but": "and", ",": ","}
_NONE = Amount("no", 0, 0)
_BOTH = Amount(EVERY, size=2)
_BESIDE = "next to|beside|adjacent to|sitting next to|standing next to|seated next to"
_HELPERS = ("is", "am", "are", "was", "were", "did", "does", "do", "has", "have")
_EACH_OTHER = "next to each other|next to one another|beside each other|sitting next to each other"

# A terminal, then its phrases (parted by "|", the usual one first) with what they stand for.
PHRASES: dict[str, dict[str, object]] = {
    "NAME": {"i|me|myself|mine|i am": ME},
    "PRONOUN": {
        "someone": Amount("a"),
        "the one": Amount("the"),
        "anyone": Amount("any"),
        "nobody|no one|noone": _NONE,
        "everyone": Amount(EVERY),
        "not everyone": Amount(NOT_EVERY),
    },
    "ONES": {"one": False, "ones": True},
    "NOUN": {
        **_nouns("suspect|animal", SUSPECT),
        **_nouns("carnivore|meat eater", CARNIVORE),
        **_nouns("herbivore|plant eater", HERBIVORE),
        **_nouns("culprit|criminal", DID),
        **_nouns("liar", LIES),
        **_nouns("truth teller", TRUTHFUL),
        "guilty one|guilty party": Noun(Group(DID)),
        "guilty ones": Noun(Group(DID), plural=True),
        "person": Noun(Group(SUSPECT)),
        "people": Noun(Group(SUSPECT), plural=True),
        "neighbour": A_NEIGHBOUR,
    },
    "NEIGHBOUR": {"neighbour": False, "neighbours|two neighbours": True},
    "US": {"us": US},
    "ADJECTIVE": {
        "guilty": DID,
        "innocent": INNOCENT,
        "lying": LIES,
        "truthful|honest": TRUTHFUL,
        "carnivorous": CARNIVORE,
        "herbivorous": HERBIVORE,
        "adjacent|neighbouring|consecutive": IN_A_ROW,
        "other": ELSE,
    },
    "EXTREME": {
        "tallest|tallest one": "tallest",
        "shortest|shortest one": "shortest",
    },
    "AFTERWORD": {"else": ELSE, f"in a row|side by side|{_EACH_OTHER}": IN_A_ROW},
    "VERB": {
        "did it|did do it|has done it|have done it|did it together": Verb(DID),
        "do it|done it|commit the crime": Verb(DID, "bare"),
        "committed the crime": Verb(DID, "past"),
        "did it alone|acted alone": Verb(ALONE),
        "lies|has lied|have lied|tells a lie": Verb(LIES),
        "lie|tell a lie": Verb(LIES, "bare"),
        "lied|told a lie": Verb(LIES, "past"),
        "'s statement is false|'s statement is a lie|'s statement is not true": Verb(LIES),
        "'s card is false|'s card is a lie|'s card is not true": Verb(LIES),
        "'s card is true": Verb(TRUTHFUL),
        "tells the truth|speaks the truth|'s statement is true": Verb(TRUTHFUL),
        "tell the truth|speak the truth": Verb(TRUTHFUL, "bare"),
        "told the truth": Verb(TRUTHFUL, "past"),
    },
    "STATE": {
        "guilty|responsible|to blame": DID,
        "innocent": INNOCENT,
        "lying|telling a lie|telling lies|dishonest|untruthful": LIES,
        "telling the truth|speaking the truth|truthful|honest": TRUTHFUL,
        "carnivorous": CARNIVORE,
        "herbivorous": HERBIVORE,
    },
    "TOGETHER": {f"{_EACH_OTHER}|adjacent|neighbours|side by side|in a row": True},
    "SAME_DIET": {"have the same diet": True, "have different diets": False},
    "RELATION": {
        _BESIDE: "next to",
        "taller than": "taller than",
        "shorter than|smaller than": "shorter than",
        "other than": "other than",
        "not as tall as": "shorter than",
        "with the same diet as|of the same diet as|on the same diet as|the same diet as": (
            "with the same diet as"
        ),
    },
    # Each stands for what it rules out.
    "AS_TALL": {
        "at least as tall as|no shorter than": "shorter than",
        "at most as tall as|at least as short as|no taller than": "taller than",
    },
    "HAS_DIET": {
        "has the same diet as|have the same diet as|eats the same as|eat the same as": True,
        "does not have the same diet as|do not have the same diet as": False,
        "has a different diet from|have a different diet from": False,
    },
    "VERDICT": {"true|right|correct|the truth": TRUTHFUL, "false|wrong|untrue|a lie": LIES},
    # Whether the clause before it must have a "not".
    "LIKEWISE": {
        "|".join(f"{start} {verb}" for start in starts.split("|") for verb in _HELPERS): denied
        for starts, denied in {"and so|as|, as": False, "and neither|and nor|nor": True}.items()
    },
    "A": {"a": Amount("a")},
    "ALL": {"all": Amount(EVERY), "both": _BOTH, "not all": Amount(NOT_EVERY)},
    "EITHER": {"either": Amount("a", size=2)},
    "QUANTITY": {
        "no|none|not one|not a single": _NONE,
        "neither": Amount("no", 0, 0, size=2),
        "some": Amount("number"),
        "any": Amount("any"),
        "every|each|all": Amount(EVERY),
        "both": _BOTH,
        "not every|not all": Amount(NOT_EVERY),
        "another": Amount(ELSE),
    },
    "NUMBER": {word: number for number, word in enumerate(NUMBERS)},
    "COUNT_BOUND": {
        "at least|no fewer than|no less than": "at least",
        "at most|no more than|not more than|up to": "at most",
        "exactly|only|just|precisely": "exactly",
        "more than": "more than",
        "fewer than|less than": "fewer than",
        "no": "no",
        "all|all the|the": "all",
    },
    "COUNT_AFTER": {
        "or more": "at least",
        "or fewer|or less": "at most",
        "and only one": "exactly",
    },
    # "At least 175 cm" is "taller than 174 cm", since heights are whole.
    "HEIGHT_BOUND": {
        "taller than|over|above|more than": ("taller than", 0),
        "shorter than|smaller than|under|below|less than": ("shorter than", 0),
        "at least|no shorter than": ("taller than", -1),
        "at most|no taller than": ("shorter than", 1),
    },
    "HEIGHT_AFTER": {
        "or taller|or more|or over": ("taller than", -1),
        "or shorter|or less|or under": ("shorter than", 1),
    },
    "BOTH": {"both": True},
    "EACH": {"both": "both", "all": "all", "each": "each"},
    "BE": {
        "is|am|was|'s|sits|stands|is both|am both": Be(),
        "are|were|sit|stand": Be(plural=True),
        "are both|were both": Be(plural=True, each="both"),
        "are all|were all": Be(plural=True, each="all"),
    },
    "NOT_EACH_BE": {
        "are not both|were not both|is not both|am not both": "both",
        "are not all|were not all": "all",
    },
    "NOT_EACH_DO": {
        "did not both|do not both|have not both": "both",
        "did not all|do not all|have not all": "all",
    },
    "ANOTHER": {
        "and another|but another|while another|, another|and another one": "another",
        "and the other|but the other|while the other|, the other|and the other one": "the other",
        "and one": "one",
    },
    "NOT": {"not": True},
    "LINK": {word: word for word in ("if", "unless", "only if", "if and only if")},
    "CLAUSE_JOIN": _AND_BUT,
    "WHO_JOIN": _LIST,
    "WHAT_JOIN": _AND_BUT | {"nor": "nor"},
    "TRAIT_JOIN": _AND_OR | {"nor": "nor", "but": "but", "but not|and not": "but not"},
    "NAME_JOIN": _LIST,
    "MODIFIER_JOIN": {"and|but": "and"},
    "CHAIN_TAIL": _tails(),
    "CLAUSE_TAIL": _tails(),
    "WHO_TAIL": _tails() | {"counting nobody twice|( counting nobody twice )": "distinct"},
}
# These only give a sentence its shape.
PHRASES |= {
    terminal: {phrases: None}
    for terminal, phrases in {
        "_IF": "if",
        "_THEN": "then|,",
        "_UNLESS": "unless",
        "_DENIAL": "it is not true that|it 's not true that|it is false that",
        "_WE": "we",
        "_THOSE": "those|the ones|all those",
        "_WHOEVER": "whoever",
        "_SOMEONE": "someone",
        "_EXCEPT": "except|except for|but|apart from",
        "_BUT_FOR": "except|except for|but|apart from|other than",
        "_AND_NOT": "not|and not|but not",
        "_WHAT": "what",
        "_SAID": "said|says|say|is saying|am saying",
        "_BETWEEN": "between|in between|sitting between|standing between|seated between",
        "_CLEFT": "who|that",
        "_ONLY": "only|just",
        "_IT": "it",
        "_THERE": "there",
        "_OPEN": "(",
        "_CLOSE": ")",
        "_NEITHER": "neither",
        "_OF": "of",
        "_THE": "the",
        "_POSSESSIVE": "'s",
        "_NOT": "not",
        "_WHO": "who|that|which",
        "_AMONG": "among the|amongst the",
        "_DO_NOT": "did not|does not|do not|has not|have not",
        "_ONE_OF": "one of",
        "_THE_ONLY": "the only",
    }.items()
}
