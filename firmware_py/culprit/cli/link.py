"""`culprit link`: the address that the table's QR code holds."""

import json
import time

import click
from msgspec.structs import asdict

from culprit.api.phones import MakeLink, PassRole
from culprit.errors import InputError
from culprit.folders import data_folder

_TRIES, _TRY_SECONDS = 200, 0.1


@click.command("link")
@click.argument("role", type=click.Choice(["owner", "player"]))
@click.option("--json", "as_json", is_flag=True, help="With a token for a program, as JSON.")
def command(role: PassRole, as_json: bool) -> None:
    """Print the address for a phone. It pairs the owner's, or lets players in."""
    from culprit.api.client import Client

    with Client(data_folder()) as table:
        for _ in range(_TRIES):
            if link := table.call(MakeLink(role, as_json)):
                click.echo(json.dumps(asdict(link)) if as_json else link.url)
                return
            time.sleep(_TRY_SECONDS)
    raise InputError("the web service has not come up; see the table's log")
