"""From the file's statements to settings, with every mistake named."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import Struct, structs

from culprit.settings.keys import KEYS, PIN, SECTIONS, shown_value, value_of
from culprit.settings.model import Hardware, Settings
from culprit.settings.statements import Statement, statements
from culprit.settings.values import Value, spell
from culprit.text.message import Message, Text, say, sentences

_SPI_PINS = (7, 8, 9, 10, 11)
_MOST_PROBLEMS = 40
# Put under the wrong heading, these still hold: the table would be unlocked or deaf without them.
_VITAL = {key.split(".")[1]: key for key in KEYS if key == PIN or key.startswith("hardware.")}


class Entry(Struct, frozen=True):
    key: str
    value: object
    statement: Statement
    misplaced: bool = False


class ParsedFile:
    """A mistake may hide any key, so in a file with one, each key not read takes the `fallback`."""

    def __init__(self, lines: list[str], fallback: Settings | None = None) -> None:
        self._fallback = fallback or Settings()
        self.settings = Settings()
        self.entries: list[Entry] = []
        self.headings: dict[str, int] = {}
        self.problems: list[tuple[int, Text]] = []
        self._lines: dict[str, int] = {}
        section = ""
        for statement in statements(lines):
            if statement.heading:
                section = self._enter(statement)
            elif statement.name:
                self._sort(section, statement)
            else:
                self._salvage(section, statement, lines[statement.first - 1])
        for entry in sorted(self.entries, key=lambda entry: not entry.misplaced):
            self._take(entry)
        self.keys_read = set(self._lines)
        for key in KEYS.keys() - self.keys_read if self.problems else ():
            self.settings = with_value(self.settings, key, value_of(self._fallback, key))
        self._settle_pins()
        self.problems.sort(key=lambda problem: problem[0])
        if len(self.problems) > _MOST_PROBLEMS:
            self.problems[_MOST_PROBLEMS:] = [
                (self.problems[_MOST_PROBLEMS][0], say("setting-more-mistakes"))
            ]

    def _note(self, statement: Statement, problem: Text) -> None:
        self.problems.append((statement.first, problem))

    def _enter(self, heading: Statement) -> str:
        section = heading.name
        if section not in SECTIONS:
            section = self._nearest(section, SECTIONS) or section
        if section not in SECTIONS:
            self._note(heading, say("setting-no-section", name=_masked(section)))
        elif heading.broken or section != heading.name:
            self._note(heading, say("setting-bad-heading", name=section))
        self.headings.setdefault(section, heading.first)
        return section

    def _nearest(self, name: str, names: Iterable[str]) -> str | None:
        # Suggestions are slow, and a file that is something else would want thousands.
        return nearest(name, names) if len(self.problems) < _MOST_PROBLEMS else None

    def _sort(self, section: str, statement: Statement) -> None:
        for key, value in _flat(section, statement):
            name = key.rpartition(".")[2]
            if key in KEYS:
                self.entries.append(Entry(key, value, statement))
            elif statement.name in KEYS:
                self.entries.append(Entry(statement.name, value, statement))
            elif name in _VITAL:
                self.entries.append(Entry(_VITAL[name], value, statement, misplaced=True))
                home = _VITAL[name].split(".")[0]
                self._note(statement, say("setting-misplaced", name=name, home=home))
            else:
                self._note(statement, unknown(key, self._nearest(key, KEYS)))

    def _salvage(self, section: str, statement: Statement, line: str) -> None:
        """Names a line with no equals sign by its first word, and keeps a vital one."""
        name, _space, rest = " ".join(line.split()).partition(" ")
        key = f"{section}.{name.lower()}"
        if key not in KEYS:
            self._note(statement, say("setting-meaningless"))
            return
        self._note(statement, say("setting-no-equals", key=key))
        if rest:
            [mended] = statements([f"{name} = {rest}"])
            mended = structs.replace(mended, first=statement.first, last=statement.last)
            self.entries.append(Entry(key, mended.value, mended))

    def _take(self, entry: Entry) -> None:
        key, statement = entry.key, entry.statement
        kind = KEYS[key].kind
        value = kind.read(entry.value)
        if value is None and isinstance(entry.value, str):
            value = kind.read(entry.value.strip("\"'“”‘’;, ") or None)
            if value is not None:
                self._note(statement, say("setting-stray-quote", key=key))
        if value is None:
            if key == PIN:
                outcome = say("setting-pin-not-in-force")
            else:
                used = shown_value(self.settings if key in self._lines else self._fallback, key)
                outcome = say("setting-using", value=spell(used))
            self._note(statement, sentences(wrong(key, entry.value), outcome))
        elif entry.misplaced or key not in self._lines or self._second(entry, value):
            self._lines[key] = statement.first
            self.settings = with_value(self.settings, key, value)

    def _second(self, entry: Entry, value: Value) -> bool:
        """Whether a key's second value holds. The file's own default never beats the owner's."""
        holds = value != value_of(Settings(), entry.key)
        other = self._lines[entry.key]
        used = entry.statement.first if holds else other
        self._note(entry.statement, say("setting-twice", key=entry.key, other=other, used=used))
        return holds

    def _settle_pins(self) -> None:
        """The defaults never clash, so going back to them one key at a time ends."""
        while found := clash(self.settings.hardware):
            keys, problem = found
            moved = [key for key in keys if value_of(self.settings, key) != _default(key)]
            key = max(moved, key=lambda key: self._lines.get(key, 1))
            self.settings = with_value(self.settings, key, _default(key))
            outcome = say("setting-using-key", key=key, value=spell(_default(key)))
            self.problems.append((self._lines.get(key, 1), sentences(problem, outcome)))


def _default(key: str) -> Value:
    return value_of(Settings(), key)


def _flat(section: str, statement: Statement) -> Iterator[tuple[str, object]]:
    key = f"{section}.{statement.name}" if section else statement.name
    if key in SECTIONS and isinstance(statement.value, dict):
        yield from ((f"{key}.{name}", value) for name, value in statement.value.items())
    else:
        yield key, statement.value


def _masked(name: str) -> str:
    """Problems are shown to guests, and a mangled line may hold the PIN."""
    return re.sub(r"\d{4,}", "…", name)[:40]


def nearest(name: str, names: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    names = list(names)
    same_end = [known for known in names if known.endswith("." + name.rpartition(".")[2])]
    return next(iter(same_end or get_close_matches(name[:40], names, 1, 0.75)), None)


def unknown(key: str, suggestion: str | None) -> Text:
    text = say("setting-unknown", key=_masked(key))
    return sentences(text, say("setting-suggestion", key=suggestion) if suggestion else "")


def wrong(key: str, value: object) -> Text:
    kind = KEYS[key].kind
    return sentences(say("setting-wrong", key=key, wanted=kind.wanted), kind.hint(value))


def with_value(settings: Settings, key: str, value: Value) -> Settings:
    section, name = key.split(".")
    return replace(settings, **{section: replace(getattr(settings, section), **{name: value})})


def clash(hardware: Hardware) -> tuple[tuple[str, ...], Message] | None:
    """The keys that give one pin two jobs, and the complaint. A buzzer would short a lamp's pin."""
    rc522 = hardware.reader in ("rc522", "mfrc522")
    uses = (
        ("", _SPI_PINS if rc522 else ()),
        ("hardware.reader_reset_pin", (hardware.reader_reset_pin,) if rc522 else ()),
        ("hardware.buzzer_pins", hardware.buzzer_pins if hardware.buzzers else ()),
        ("hardware.lamp_pins", hardware.lamp_pins if hardware.lamps else ()),
    )
    users: dict[int, str] = {}
    for key, pins in uses:
        for pin in pins:
            if (other := users.setdefault(pin, key)) != key:
                if not other:
                    return (key,), say("setting-spi-clash", key=key, pin=pin)
                return (key, other), say("setting-pin-clash", key=key, other=other, pin=pin)
    return None
