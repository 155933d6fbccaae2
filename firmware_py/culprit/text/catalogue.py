"""Puts messages into words, from the Fluent files of one language.

Importing Fluent and parsing a whole language would double the table's start-up. So a key's first
word names its file, an entry that only fills in its arguments is worded here, and Fluent gets the
others one at a time, as they are needed.

An entry may ask for an argument in a form of the language's own choosing, as `$who-dat`. That is
the first there is of: the argument's attribute `.dat`; the entry `grammar-dat`, applied to its
words; its plain words, in which `$form` is "dat" and `$part-same` stands for `$part-dat`. Further
endings, as in `$who-dat-capital`, each apply a `grammar-` entry, or one of `_EDITS`.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from culprit.folders import asset
from culprit.text.message import Message, Text

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

ENGLISH = "en"

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *= *(.*(?:\n+ .*)*)", re.MULTILINE)
_ATTRIBUTE = re.compile(r"\n +\.([a-zA-Z][\w-]*) *= *")
_ARGUMENT = re.compile(r"\{ \$([\w-]+) \}")
# A selector or a reference; or a further line that is not indented by four.
_NEEDS_FLUENT = re.compile(r"\{|\n(?!    [^ ])")
_REFERENCE = re.compile(r"\{ *(-?[a-z][\w-]*)(?:\.([\w-]+))?")
_EDITS: dict[str, Callable[[str], str]] = {
    "capital": lambda text: re.sub(r"^[(¿¡]*.", lambda start: start[0].upper(), text),
    "bare": lambda text: text.removesuffix(","),  # for a clause that other punctuation closes
}


class _Pattern(NamedTuple):
    """An entry's value, or one of its attributes."""

    plain: str | None  # if it only fills in its arguments
    variables: frozenset[str]  # with those of the entries that it quotes


class Catalogue:
    def __init__(self, language: str, folder: Path, fallback: "Catalogue | None" = None) -> None:
        """`fallback` words whatever this language lacks, or has got wrong."""
        self.language = language
        self._folder = folder
        self._fallback = fallback
        self._files: dict[str, dict[str, str]] = {}
        self._bundle: FluentBundle | None = None
        self._given_to_fluent: set[str] = set()
        self._patterns = cache(self._read_patterns)
        self._cached = lru_cache(maxsize=2048)(self._word)

    def word(self, text: Text) -> str:
        return text if isinstance(text, str) else self._cached(text, "")

    def pattern(self, key: str) -> str | None:
        """The entry as it stands in its file."""
        topic = key.lstrip("-").partition("-")[0]
        if topic not in self._files:
            path = self._folder / f"{topic}.ftl"
            known = topic.isalnum() and path.exists()
            text = path.read_text("utf-8-sig", errors="replace") if known else ""
            self._files[topic] = {name: it.rstrip() for name, it in _ENTRY.findall(text)}
        return self._files[topic].get(key)

    def load_fluent(self) -> "FluentBundle":
        """For a spare moment, so that no frame waits for the import."""
        if self._bundle is None:
            from fluent.runtime import FluentBundle

            self._bundle = FluentBundle([self.language], use_isolating=False)
        return self._bundle

    def parse_ahead(self) -> Iterator[bool]:
        """For spare moments too: one entry at a time, of those that need Fluent."""
        for path in self._folder.glob("*.ftl"):
            self.pattern(path.stem)
            for key, entry in self._files.get(path.stem, {}).items():
                if "->" in entry and not key.startswith("-"):
                    yield True
                    self._with_entry(key).get_message(key)

    def _word(self, message: Message, form: str) -> str:
        if message.key == "capital":
            return _EDITS["capital"](self._in_form(message.args["text"], form))
        try:
            return self._fill(message.key, message.args, form)
        except (LookupError, RecursionError):
            if self._fallback is None:
                raise
            return self._fallback.word(message)

    def _in_form(self, value: object, form: str) -> str:
        own = not isinstance(value, Message)
        if self._patterns(f"grammar-{form}") and not (
            isinstance(value, Message) and form in self._patterns(value.key)
        ):
            return self._edited(self._in_form(value, ""), form, own)
        return self._cached(value, form) if isinstance(value, Message) else str(value)

    def _edited(self, text: str, edit: str, own: bool) -> str:
        if edit in _EDITS:
            return _EDITS[edit](text)
        word = unicodedata.normalize("NFD", text.partition(" ")[0].lower())
        word = "".join(filter(str.isalnum, word))
        spelling = {"word": word, "initial": word[:1], "start": word[:2], "ending": word[-2:]}
        return self._fill(f"grammar-{edit}", {"text": text, "own": str(own).lower(), **spelling})

    def _fill(self, key: str, given: Mapping[str, Any], form: str = "") -> str:
        patterns = self._patterns(key)
        if not patterns:
            raise KeyError(f"There is no message {key} in {self._folder}")
        attribute = form if form in patterns else ""
        plain, variables = patterns[attribute]
        args = {
            name: form if name == "form" else self._argument(given, name, form)
            for name in variables
            if name == "form" or name.partition("-")[0] in given
        }
        if plain is None or not _are_plain(args):
            return self._format(key, args, attribute)
        return _ARGUMENT.sub(lambda found: str(args[found[1]]), plain)

    def _argument(self, given: Mapping[str, Any], variable: str, asked: str) -> Any:
        name, *endings = variable.split("-")
        value = given[name]
        if not endings:
            return self.word(value) if isinstance(value, Message) else value
        form = asked if endings[0] == "same" else "" if endings[0] in _EDITS else endings[0]
        text = self._in_form(value, form)
        for edit in endings[endings[0] not in _EDITS :]:
            text = self._edited(text, edit, not isinstance(value, Message))
        return text

    def _read_patterns(self, key: str) -> dict[str, _Pattern]:
        return {
            name: _Pattern(
                None
                if _NEEDS_FLUENT.search(_ARGUMENT.sub("x", source))
                else source.replace("\n    ", "\n").lstrip("\n"),
                frozenset(self._variables(source)),
            )
            for name, source in self._sources(key).items()
        }

    def _sources(self, key: str) -> dict[str, str]:
        if (entry := self.pattern(key)) is None:
            return {}
        parts = ["", *_ATTRIBUTE.split(entry)]
        return dict(zip(parts[::2], parts[1::2], strict=True))

    def _variables(self, source: str) -> set[str]:
        found = set(re.findall(r"\$([\w-]+)", source))
        for key, attribute in _REFERENCE.findall(source):
            found |= self._variables(self._sources(key).get(attribute, ""))
        return found

    def _format(self, key: str, args: dict[str, Any], attribute: str = "") -> str:
        entry = self._with_entry(key).get_message(key)
        pattern: Any = entry.attributes[attribute] if attribute else entry.value
        text, errors = self.load_fluent().format_pattern(pattern, args)
        if errors:
            raise KeyError(f"Message {key}: {errors[0]}")
        return str(text)

    def _with_entry(self, key: str) -> "FluentBundle":
        bundle = self.load_fluent()
        if key not in self._given_to_fluent and (pattern := self.pattern(key)) is not None:
            from fluent.runtime import FluentResource

            self._given_to_fluent.add(key)
            bundle.add_resource(FluentResource(f"{key} = {pattern}\n"))
            for other, _ in _REFERENCE.findall(pattern):
                self._with_entry(other)
        return bundle


def _are_plain(args: dict[str, Any]) -> bool:
    """Languages differ in how they write fractions and thousands."""
    return all(isinstance(v, str) or (isinstance(v, int) and 0 <= v < 1000) for v in args.values())


def catalogue(language: str = ENGLISH) -> Catalogue:
    return _catalogue(language)


@cache
def _catalogue(language: str) -> Catalogue:
    fallback = None if language == ENGLISH else catalogue()
    return Catalogue(language, asset("text", language), fallback)


def english(text: Text) -> str:
    return catalogue().word(text)
