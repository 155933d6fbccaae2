"""Loading and changing the settings file, whose last good copy stands in for what is lost."""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from culprit import durable
from culprit.errors import InputError
from culprit.settings.keys import KEYS, PIN, SECTIONS, value_of
from culprit.settings.model import Settings
from culprit.settings.reading import ParsedFile, clash, nearest, unknown, with_value, wrong
from culprit.settings.statements import lines_of
from culprit.settings.values import spell
from culprit.text.catalogue import english
from culprit.text.decoding import decode
from culprit.text.message import Text, say, sentences

NAME = "settings.toml"
LARGEST = 64_000

# With this after it, deleting the PIN's line can be told from losing the file's end.
_LAST_LINE = "# End of the settings."


@dataclass(frozen=True)
class Loaded:
    settings: Settings
    problems: tuple[Text, ...] = ()


def load(folder: Path) -> Loaded:
    """The settings as far as they can be read. Never raises, and writes nothing."""
    return _load(folder)[0]


def parse(content: bytes, good: bytes | None = None) -> Loaded:
    """What the content has lost is taken from its last `good` copy."""
    fallback = parse(good).settings if good and good != content else Settings()
    lines = lines_of(decode(content[:LARGEST]))
    too_long = len(content) > LARGEST
    reading = ParsedFile(lines[:-1] if too_long else lines, fallback)
    if too_long:
        reading.problems.insert(0, (len(lines), say("setting-too-long")))
    settings = reading.settings
    problems = [
        say("setting-at-line", file=NAME, line=str(line), problem=problem)
        for line, problem in reading.problems
    ]
    lost_its_end = good and _LAST_LINE in decode(good) and _LAST_LINE not in lines
    if fallback.owner.pin and PIN not in reading.keys_read and (problems or lost_its_end):
        settings = with_value(settings, PIN, fallback.owner.pin)
        problems.insert(0, say("setting-last-pin-holds", file=NAME))
    return Loaded(settings, tuple(problems))


def changed(settings: Settings, key: str, value: object) -> Settings:
    return changed_all(settings, {key: value})


def changed_all(settings: Settings, values: Mapping[str, object]) -> Settings:
    """Raises InputError, which names the key, if any value is wrong."""
    for key, value in values.items():
        if key not in KEYS:
            raise InputError(unknown(key, nearest(key, KEYS)))
        checked = KEYS[key].kind.read(value)
        if checked is None:
            raise InputError(wrong(key, value))
        settings = with_value(settings, key, checked)
    if found := clash(settings.hardware):
        raise InputError(found[1])
    return settings


def change(folder: Path, key: str, value: object) -> Settings:
    return change_all(folder, {key: value})


def change_all(folder: Path, values: Mapping[str, object]) -> Settings:
    """Sets all of the keys or none. Every other line stays as it is, comments and mistakes too."""
    path = folder / NAME
    changed_all(load(folder).settings, values)  # so that a refusal leaves no trace
    try:
        with durable.editing(folder):
            loaded, content = _load(folder)
            if len(content or b"") > LARGEST:
                raise InputError(say("setting-file-too-large", file=str(path)))
            settings = changed_all(loaded.settings, values)
            content = _with_values(content or template().encode(), settings, *values)
            # What the copy has stood in for goes back, or mending the last mistake would drop it.
            named = dict(_entries(content))
            lost = [key for key in _differing(content, settings) if key not in named]
            content = _with_values(content, settings, *lost)
            _content(path)  # a file that cannot be read may be whole, so it is left alone
            durable.write_with_copy(path, content, _mended(content, settings))
    except OSError as error:
        cause = error.strerror or ""
        raise InputError(say("setting-file-unwritable", file=str(path), cause=cause)) from error
    return settings


def edited(content: bytes | None, values: Mapping[str, object]) -> bytes:
    content = content or template().encode()
    return _with_values(content, changed_all(parse(content).settings, values), *values)


def afresh(settings: Settings, keys: Container[str]) -> bytes:
    """A new file with those of the settings, and defaults for the rest."""
    content = template().encode()
    kept = [key for key in _differing(content, settings) if key in keys]
    return _with_values(content, settings, *kept)


def good_content(folder: Path) -> bytes | None:
    """The settings in force, as a file. Raises OSError if there is a file and nothing to be had."""
    loaded, content = _load(folder)
    if content is None:
        _content(folder / NAME)
        return None
    return _mended(content, loaded.settings) if loaded.problems else content


def is_lost(folder: Path) -> bool:
    """Whether the file and its copy hold nothing, and not because both were deleted."""
    try:
        both = [_content(it) for it in (folder / NAME, durable.last_good(folder / NAME))]
    except OSError:
        return False
    return both != [None, None] and all(durable.is_blank(it or b"") for it in both)


def keep_copy(folder: Path) -> None:
    """Makes what was edited by hand the last good settings, as far as it is good."""
    path, copy = folder / NAME, durable.last_good(folder / NAME)
    with suppress(OSError):
        if _content(path) not in (None, _content(copy)):
            with durable.editing(folder):
                if (content := good_content(folder)) and content != _content(copy):
                    durable.write(copy, content)


def template() -> str:
    """The whole file, commented, at its defaults."""
    from textwrap import wrap

    lines = [
        "# Culprit's settings. The table reads them when it starts.",
        "# `culprit settings check` names any mistake.",
    ]
    for section, about in SECTIONS.items():
        lines += ["", "", f"# {about}", f"[{section}]"]
        for key, about_key in KEYS.items():
            if key.startswith(f"{section}."):
                comment = f"{english(about_key.help)} Use {english(about_key.kind.wanted)}."
                lines += ["", *(f"# {line}" for line in wrap(comment, 86))]
                lines.append(f"{key.split('.')[1]} = {spell(value_of(Settings(), key))}")
    return "\n".join([*lines, "", _LAST_LINE, ""])


def _load(folder: Path) -> tuple[Loaded, bytes | None]:
    """Also gives the content that was used: the file's, or else its copy's."""
    good = None
    with suppress(OSError):
        good = _content(durable.last_good(folder / NAME))
    if good is not None and durable.is_blank(good):
        good = None
    try:
        content = _content(folder / NAME)
    except OSError as error:
        fault = say("setting-file-unreadable", file=NAME, cause=error.strerror or "")
    else:
        if content is None and good is None:
            return Loaded(Settings()), None
        if content is None:
            fault = say("setting-file-gone", file=NAME)
        elif durable.is_blank(content):
            fault = say("setting-file-empty", file=NAME)
        elif good and durable.is_cut_from(content, good) and _entries(content) != _entries(good):
            fault = say("setting-file-cut", file=NAME)
        else:
            return parse(content, good), content
    outcome = say("setting-last-good-hold" if good else "setting-defaults-hold")
    return Loaded(parse(good or b"").settings, (sentences(fault, outcome),)), good


def _content(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST + 1)
    except FileNotFoundError:
        return None


def _entries(content: bytes) -> list[tuple[str, object]]:
    return [(entry.key, entry.value) for entry in ParsedFile(lines_of(decode(content))).entries]


def _differing(content: bytes, settings: Settings) -> list[str]:
    alone = parse(content).settings
    return [key for key in KEYS if value_of(alone, key) != value_of(settings, key)]


def _mended(content: bytes, settings: Settings) -> bytes:
    """The content, edited to give these settings by itself."""
    content = content[:LARGEST]
    return _with_values(content, settings, *_differing(content, settings))


def _with_values(content: bytes, settings: Settings, *keys: str) -> bytes:
    if not keys:
        return content
    text = decode(content)
    lines = lines_of(text)
    for key in keys:
        _edit(lines, settings, key)
    newline = "\r\n" if "\r\n" in text else "\n"
    return (newline.join(lines) + newline).encode()


def _edit(lines: list[str], settings: Settings, key: str) -> None:
    """Not by tomlkit, which takes no file with a mistake in it."""
    reading, spelt = ParsedFile(lines), spell(value_of(settings, key))
    section, name = key.split(".")
    entries = [entry for entry in reading.entries if entry.key == key]
    kin = [e for e in reading.entries if e.key.startswith(f"{section}.") and not e.misplaced]
    inline = next((e.statement for e in kin if e.statement.name == section), None)
    if inline:
        table = {e.key.split(".")[1]: value_of(settings, e.key) for e in kin}
        pairs = {name: spell(value) for name, value in table.items()} | {name: spelt}
        spelt = "{ " + ", ".join(f"{name} = {value}" for name, value in pairs.items()) + " }"
    targets = {entry.statement.first: entry.statement for entry in entries}
    if inline:
        targets[inline.first] = inline
    if targets:
        kept = inline or min(entries, key=lambda entry: entry.misplaced).statement
        for first, statement in sorted(targets.items(), reverse=True):
            span = slice(first - 1, statement.last)
            if statement is kept:
                lines[span] = [kept.lead + spelt + kept.comment]
            else:
                lines[span] = [f"# {line}" for line in lines[span]]
    elif section in reading.headings:
        lines.insert(reading.headings[section], f"{name} = {spelt}")
    elif kin:
        lines.insert(kin[-1].statement.last, f"{key} = {spelt}")
    else:
        lines += ["", f"[{section}]", f"{name} = {spelt}"]
