"""Cuts a settings file into statements, so that one mistake spoils nothing around it.

tomllib reads each value. Given the whole file, it would stop at the first mistake, and it tells
no key's line.
"""

import re
import tomllib

from msgspec import Struct

_NAME = r"""(?:[\w-]+(?: [\w-]+)*|"[\w-]+"|'[\w-]+')"""
_ASSIGNMENT = re.compile(rf"\s*({_NAME}(?:\s*\.\s*{_NAME})*)\s*[=:]\s*")
_HEADING = re.compile(r"""\s*(\[*)\s*["']?([^\W\d][\w .-]*)["']?\s*(\]*)\s*(?:#.*)?""")
_CODE = re.compile(r"""(?:"(?:\\.|[^"\\]){0,300}"|'[^']*'|[^#])*""")
_STRAIGHT = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_LONGEST_VALUE = 40  # lines


class Statement(Struct, frozen=True):
    """Lines `first` to `last`, counted from 1. A line that means nothing has no `name`."""

    first: int
    last: int
    name: str = ""
    heading: bool = False
    broken: bool = False  # a heading without its brackets
    value: object = None
    lead: str = ""  # what stands before the value
    comment: str = ""


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text.rstrip("\r\n\x1a"))


def read_value(text: str) -> object:
    """A TOML value; failing that, the text as typed, for the key's kind to judge."""
    for attempt in (text, text.translate(_STRAIGHT)):
        try:
            return tomllib.loads(f"value = {attempt}")["value"]
        except (ValueError, RecursionError):
            continue
    return _code(text).strip() or None


def statements(lines: list[str]) -> list[Statement]:
    found = []
    at = 0
    while at < len(lines):
        line, first = lines[at], at + 1
        at += 1
        if assignment := _ASSIGNMENT.match(line):
            at = _end(lines, first, line[assignment.end() :])
            value = "\n".join([line[assignment.end() :], *lines[first:at]])
            last = lines[at - 1]
            found.append(
                Statement(
                    first,
                    at,
                    _plain(assignment[1]),
                    value=read_value(value),
                    lead=line[: assignment.end(1)] + " = ",
                    comment=last[len(_code(last).rstrip()) :].rstrip(),
                )
            )
        elif heading := _heading(line):
            broken = (heading[1], heading[3]) != ("[", "]")
            found.append(Statement(first, at, _plain(heading[2]), heading=True, broken=broken))
        elif _code(line).strip():
            found.append(Statement(first, at))
    return found


def _end(lines: list[str], first: int, value: str) -> int:
    """The last line of a value. A list that is never closed ends before the next key or section."""
    value = _code(value).strip()
    if not value.startswith("[") or value.endswith("]"):
        return first
    last = first
    for number, line in enumerate(lines[first : first + _LONGEST_VALUE], first + 1):
        if _ASSIGNMENT.match(line) or _heading(line):
            break
        if code := _code(line).strip():
            last = number
            if code.endswith("]"):
                break
    return last


def _heading(line: str) -> re.Match[str] | None:
    line = " ".join(line.split())
    heading = _HEADING.fullmatch(line)
    bracketed = heading and (heading[1] or (heading[3] and line[0] not in "\"'"))
    return heading if bracketed else None


def _code(line: str) -> str:
    """A line without its comment."""
    code = _CODE.match(line)
    return code[0] if code else line


def _plain(name: str) -> str:
    parts = (part.strip().strip("\"'") for part in name.lower().split("."))
    return re.sub(r"[ -]", "_", ".".join(parts)).replace("é", "e")
