"""`culprit web`: the web service, which `culprit run` or its own unit starts."""

import logging

import click

from culprit.folders import data_folder


@click.command("web")
@click.option("--web", "address", metavar="HOST:PORT", help="Listen here, also with phones off.")
@click.option("--with-table", is_flag=True, hidden=True)
def command(address: str | None, with_table: bool) -> None:
    """Serve phones for the table on this data folder. `culprit run` does this by itself."""
    import asyncio

    from culprit.process.sidecar import end_with_the_table
    from culprit.web.addresses import read_address
    from culprit.web.service import Service

    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    asked = read_address(address) if address else None
    if with_table:
        end_with_the_table()
    asyncio.run(Service(data_folder(), asked).run())
