"""Reads the lines of `culprit replay` and `culprit send`. docs/commands.md has the format."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from culprit.api.party import ClearSeats, SetName
from culprit.api.playing import Buzz, EndGame, LetGo, PressDown, TapPet, TapStatement
from culprit.errors import InputError
from culprit.games.commands import Command
from culprit.games.party import tidy_name
from culprit.games.pets.cards import PETS
from culprit.games.plugin import Game
from culprit.games.script_words import LineReader, line, number, one_of, read_seat, values
from culprit.text.decoding import decode

MOST_BYTES = 1_000_000
MOST_SECONDS = 86_400


class Action(Struct, frozen=True):
    at: float
    name: str
    commands: Sequence[Command[Any]]


class Script(Struct, frozen=True):
    opening: Sequence[Command[Any]]
    actions: tuple[Action, ...]


def _tap(words: Sequence[str]) -> list[Command[None]]:
    example = "tap 2 cat' or 'tap statement 31"
    if words and words[0].lower() == "statement":
        return [TapStatement(*values(example, words[1:], number("a statement card", 9999)))]
    return [TapPet(*values(example, words, read_seat, one_of("a pet", PETS)))]


def _name(words: Sequence[str]) -> list[Command[None]]:
    if len(words) < 2:
        raise ValueError("write it like 'name 2 Zoé Müller'")
    try:
        return [SetName(read_seat(words[0]), tidy_name(" ".join(words[1:])))]
    except InputError as error:
        raise ValueError(str(error)) from None


def _with_empty_seats(opening: LineReader) -> LineReader:
    """A script's game is the same whoever played before. Phones keep their seats."""
    return lambda words: [EndGame(for_good=True), ClearSeats(), *opening(words)]


_TABLE_LINES: dict[str, LineReader] = {
    "press": line("press 2", PressDown, read_seat),
    "release": line("release 2", LetGo, read_seat),
    "buzz": line("buzz 2", Buzz, read_seat),
    "tap": _tap,
    "name": _name,
}


class Grammar:
    """The lines that the buzzers, the pad and these games know."""

    def __init__(self, games: Iterable[Game[Any]]) -> None:
        self._openings: dict[str, LineReader] = {}
        self._actions = dict(_TABLE_LINES)
        for game in games:
            self._openings |= {word: _with_empty_seats(it) for word, it in game.openings.items()}
            self._actions |= game.actions

    def read_line(self, text: str) -> Sequence[Command[Any]]:
        """A first line or an action, with no time. Raises ValueError."""
        words = _words(text)
        return (
            _read({**self._openings, **self._actions}, "a game or an action", words)
            if words
            else ()
        )

    def read_file(self, path: Path) -> Script:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise InputError(f"{path}: a script may be 1 MB at most")
        return self.read_script(decode(data), str(path))

    def read_script(self, text: str, name: str = "script") -> Script:
        opening = None
        actions: list[Action] = []
        for place, row in enumerate(re.split(r"\r\n|\r|\n", text), 1):
            words = _words(row)
            try:
                if words and opening is None:
                    opening = _read(self._openings, "a game", words)
                elif words:
                    at = _time(words, actions[-1].at if actions else 0.0)
                    commands = _read(self._actions, "an action", words[1:])
                    actions.append(Action(at, words[1].lower(), commands))
            except ValueError as error:
                raise InputError(f"{name}, line {place}: {error}") from None
        if opening is None:
            raise InputError(
                f"{name}, line 1: the script is empty; start it with, say, 'pets 1 2 3'"
            )
        return Script(opening, tuple(actions))


def _words(text: str) -> list[str]:
    return text.partition("#")[0].split()


def _read(readers: dict[str, LineReader], what: str, words: list[str]) -> Sequence[Command[Any]]:
    return readers[one_of(what, readers)(words[0])](words[1:])


def _time(words: list[str], earliest: float) -> float:
    if not re.fullmatch(r"(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", words[0].lower(), re.ASCII):
        raise ValueError(f"{words[0][:30]!r} is not a time; start the line with seconds, like 1.5")
    at = float(words[0])
    if at > MOST_SECONDS:
        raise ValueError(f"a script may run for {MOST_SECONDS} seconds at most")
    if at < earliest:
        raise ValueError(f"the time falls from {earliest:g} to {at:g}")
    if len(words) == 1:
        raise ValueError("an action must follow the time")
    return at
