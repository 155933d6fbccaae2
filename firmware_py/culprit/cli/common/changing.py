"""A change goes to the running table. With none running, this process is the table for a moment."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from random import Random
from typing import Any

import click

from culprit.api.client import Caller, running_table
from culprit.api.protocol import Refused, Reply
from culprit.api.settings import ChangeSettings
from culprit.errors import InputError
from culprit.folders import data_folder, settings_folder
from culprit.games.commands import Command
from culprit.games.seats import Sender
from culprit.settings import file
from culprit.store.store import Store
from culprit.text.catalogue import english


class _OwnTable(Caller):
    """It has no devices, and leaves the saved game alone."""

    def __init__(self, store: Store) -> None:
        from culprit.assembly import Home, build_table
        from culprit.cli.common.loading import load_settings, table_shelf
        from culprit.devices.events import NoDevices

        super().__init__()
        loaded, shelf = load_settings(), table_shelf()
        home = Home(
            store, loaded.settings, settings_folder(), shelf, data_folder(), loaded.problems
        )
        self._table = build_table(
            time.monotonic, lambda post: NoDevices(), home, Random(), plays=False
        )

    def reply_to(self, command: Command[Any], sender: Sender) -> Reply:
        table, replies = self._table, list[Reply]()
        table.send(command, sender, replies.append)
        while not replies:
            if not table.store.alive():
                raise InputError(f"nothing can be stored in {data_folder()}")
            if table.step() is None and not replies:
                table.woken.wait(1)
        if not replies[0].ok:
            raise Refused(replies[0])
        return replies[0]


@contextmanager
def the_table(*, writes_store: bool = False) -> Iterator[Caller]:
    """Settings and decks are files, which can be changed whatever state the store is in."""
    with ExitStack() as stack:
        if running := running_table(data_folder()):
            yield stack.enter_context(running)
        elif writes_store:
            store = stack.enter_context(Store.open(data_folder(), settings_folder()))
            yield _OwnTable(store)
            for notice in store.notices:
                click.echo(f"culprit: {english(notice)}", err=True)
        else:
            yield _OwnTable(_copy_of_store())


def change_setting(key: str, value: object) -> None:
    from culprit.store.settings_rescue import rescue

    if notice := rescue(data_folder(), settings_folder()):
        click.echo(f"culprit: {english(notice)}", err=True)
    file.changed(file.load(settings_folder()).settings, key, value)  # a bad value is named here
    with the_table() as table:
        table.call(ChangeSettings({key: value}))


def _copy_of_store() -> Store:
    from culprit.store.recovery import peek

    with suppress(InputError, OSError):
        return Store(peek(data_folder()).contents.live)
    return Store.in_memory()
