"""`culprit send`: lines for the table that is running."""

import json

import click

from culprit.api.playing import Lines
from culprit.cli.replay import summary
from culprit.folders import data_folder


@click.command("send")
@click.argument("lines", metavar="[LINE]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print how the game stands as JSON.")
def command(lines: tuple[str, ...], as_json: bool) -> None:
    """Give moves to the running table. They are lines of a replay script, with no times.

    \b
    culprit send "pets 1 2 3 no-reader" "open cat" "accuse fish" "buzz 3"
    """
    from culprit.api.client import Client

    with Client(data_folder()) as table:
        report = table.call(Lines([line.encode(errors="replace").decode() for line in lines]))
    click.echo(json.dumps(report) if as_json else summary(report))
