"""The commands that a page may name, in its templates and in what it sends back."""

from types import ModuleType
from typing import Any

from culprit.api import attention, backups, cards, decks, party, phones, players, scores, tables
from culprit.games.cases import commands as cases
from culprit.games.commands import Command, Query
from culprit.games.pets import commands as pets
from culprit.games.seats import Role

Kinds = dict[str, type[Command[Any]]]


def _by_tag(role: Role, *modules: ModuleType) -> Kinds:
    """The table checks the sender again, and whether the command is offered just now."""
    return {
        it.tag: it
        for module in modules
        for it in vars(module).values()
        if isinstance(it, type) and it.__module__ == module.__name__ and issubclass(it, Command)
        if it.is_for(role) and not issubclass(it, Query)
    }


OF_PLAYERS = _by_tag("seat", party, pets, cases)
OF_OWNER = _by_tag("remote", attention, backups, cards, decks, phones, players, scores, tables)
