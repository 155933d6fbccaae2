"""`culprit bridge`: the link to other tables, which `culprit run` or its own unit starts."""

import logging
import time

import click

from culprit.folders import data_folder, settings_folder
from culprit.settings.file import load

_LOOK_SECONDS = 2.0


@click.command("bridge")
@click.option("--with-table", is_flag=True, hidden=True)
def command(with_table: bool) -> None:
    """Join the table on this data folder to others. `culprit run` does this by itself."""
    from culprit.process.sidecar import end_with_the_table

    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    if with_table:
        end_with_the_table()
    while True:
        # From the file, so that a table alone is never even asked.
        if load(settings_folder()).settings.is_linked:
            from culprit.bridge.service import Service

            Service(data_folder()).run()
        time.sleep(_LOOK_SECONDS)
