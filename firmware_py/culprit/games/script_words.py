"""Readers for the words of a script's line. Each raises ValueError with the remedy."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from culprit.games.commands import Command
from culprit.games.seats import SEATS

# From the words after a line's first to the commands that the line stands for.
LineReader = Callable[[Sequence[str]], Sequence[Command[Any]]]


def one_of(what: str, choices: Iterable[str]) -> Callable[[str], str]:
    def read(word: str) -> str:
        if word.lower() not in choices:
            raise ValueError(f"{word[:30]!r} is not {what}; use one of {', '.join(choices)}")
        return word.lower()

    return read


def number(what: str, most: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        if not (re.fullmatch("[0-9]{1,6}", word) and 1 <= int(word) <= most):
            raise ValueError(f"{word[:30]!r} is not {what}; use a number from 1 to {most}")
        return int(word)

    return read


read_seat = number("a seat", len(SEATS))


def read_seats(words: Sequence[str], fewest: int = 2) -> tuple[int, ...]:
    seats = tuple(map(read_seat, words))
    if len(set(seats)) < len(seats):
        raise ValueError("a seat is named twice")
    if len(seats) < fewest:
        raise ValueError(f"this game needs {'two seats' if fewest > 1 else 'one seat'} or more")
    return seats


def values(example: str, words: Sequence[str], *readers: Callable[[str], Any]) -> tuple[Any, ...]:
    if len(words) != len(readers):
        raise ValueError(f"write it like '{example}'")
    return tuple(read(word) for read, word in zip(readers, words, strict=True))


def line(
    example: str, make: Callable[..., Command[Any]], *readers: Callable[[str], Any]
) -> LineReader:
    """A line that is one command, made from what the `readers` read."""
    return lambda words: [make(*values(example, words, *readers))]
