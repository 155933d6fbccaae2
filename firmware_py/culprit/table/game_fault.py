"""Tells a fault in a game's own code from any other."""

from collections.abc import Iterator
from contextlib import contextmanager

from culprit.errors import InputError


class GameFault(Exception):
    """The game's own code failed. Nothing else counts against a game."""


@contextmanager
def blaming_the_game() -> Iterator[None]:
    try:
        yield
    except (InputError, GameFault):
        raise
    except Exception as error:
        raise GameFault from error
