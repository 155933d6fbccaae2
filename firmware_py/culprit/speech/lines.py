"""Makes a line's words fit to be said: plain letters, respelt, and in short pieces."""

import re
import textwrap
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from culprit.text.message import Message, Text

LONGEST_LINE = 600  # characters; the table leaves the rest unsaid
LONGEST_PIECE = 120  # a line starts to sound once its first piece is made
_LONG_SENTENCE = 60  # it is made a clause at a time, which starts sooner and takes less memory
_CHARACTERS_A_SECOND = 13
_CHARACTERS_A_DIGIT = 6  # a number is far longer said than written
_BREATH_SECONDS = 1.4

# The engine skips a letter that its language lacks, so any other loses its accent.
_OWN_LETTERS = {"de": "äöüß", "es": "áéíñóúü", "fr": "àâçéèêëîïôùûü", "it": "àèéìòù"}
_PLAIN_LETTERS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d"}
_PLAIN_LETTERS |= {"þ": "th", "ı": "i", "ħ": "h", "ə": "e"}
_PLAIN_MARKS = str.maketrans(dict.fromkeys("’‘ʼ", "'") | dict.fromkeys("–—·()\n", ", "))
# No other sign reaches the engine, so nothing can be taken for its markup.
_SIGNS = " .,:;!?'-+&%/"


def seconds_to_say(words: str) -> float:
    """Time enough to hear them, or to read them with the sound off."""
    words = words[:LONGEST_LINE]
    length = len(words) + _CHARACTERS_A_DIGIT * sum(map(str.isdigit, words))
    return _BREATH_SECONDS + length / _CHARACTERS_A_SECOND


def can_say(words: str) -> bool:
    """False for another alphabet, and for emoji or punctuation alone."""
    letters = [char for char in unicodedata.normalize("NFC", words) if char.isalnum()]
    return bool(letters) and all(_plain(char, "en").strip() for char in letters)


def with_stand_ins(text: Text, stand_ins: Mapping[str, Text]) -> Text:
    """Replaces whole arguments, such as names, so that the grammar around them stays right."""
    if isinstance(text, str):
        return stand_ins.get(text, text)
    args = {
        name: with_stand_ins(value, stand_ins) if isinstance(value, Message | str) else value
        for name, value in text.args.items()
    }
    return Message(text.key, args)


def pieces(words: str, language: str) -> list[str]:
    """What the engine is given, a sentence or a clause at a time."""
    words = unicodedata.normalize("NFC", words[:LONGEST_LINE]).translate(_PLAIN_MARKS)
    words = " ".join("".join(_plain(char, language) for char in words).split())
    words = re.sub(r"(?: ?[.,:;!?])+", lambda run: min(run[0], key="?!.:;, ".index), words)
    words = re.sub(r"\d{9}(?=\d)", r"\g<0> ", words)  # a very long number stops the engine
    for written, spoken in _respellings(language):
        words = written.sub(spoken, words)
    found = []
    for sentence in re.split(r"(?<=[.!?]) ", words):
        clauses = (
            re.split(r"(?<=[,:;]) ", sentence) if len(sentence) > _LONG_SENTENCE else [sentence]
        )
        found += [piece for it in clauses for piece in textwrap.wrap(it, LONGEST_PIECE)]
    return [piece.lstrip(" .,:;") for piece in found if any(map(str.isalnum, piece))]


def _plain(char: str, language: str) -> str:
    if char in _SIGNS or char.lower() in _OWN_LETTERS.get(language, ""):
        return char
    parts = unicodedata.normalize("NFKD", char)
    plain = "".join(_PLAIN_LETTERS.get(part.lower(), part) for part in parts)
    return re.sub("[^A-Za-z0-9.]", "", plain) or " "


@cache
def _respellings(language: str) -> list[tuple[re.Pattern[str], str]]:
    table = tomllib.loads(Path(__file__).with_name("respellings.toml").read_text("utf-8"))
    return [
        (re.compile(rf"\b{re.escape(written)}\b", re.IGNORECASE), spoken)
        for written, spoken in table.get(language, {}).items()
    ]
