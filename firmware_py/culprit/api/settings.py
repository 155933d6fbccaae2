"""The settings, and the PIN that guards them."""

from typing import Any

from culprit.games.commands import Command, Query


class ShowSettings(Query[dict[str, Any]]):
    """By their keys, with no PIN or password."""

    audience = "owner"


class ChangeSettings(Command[None]):
    """All of them or none. They take effect once they are on disk."""

    audience = "owner"
    values: dict[str, Any]


class Unlock(Command[None]):
    audience = "table"
    screen_only = True
    pin: str


class SetPin(Command[None]):
    """Whoever sets it at the table need not give it at once."""

    pin: str


class Lock(Command[None]):
    audience = "table"
    screen_only = True
