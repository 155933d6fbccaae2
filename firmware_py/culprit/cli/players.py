"""`culprit players`: whom the table knows."""

import json

import click

from culprit.folders import data_folder
from culprit.text.catalogue import english


@click.command("players")
@click.option("--json", "as_json", is_flag=True, help="Print the players as JSON.")
def command(as_json: bool) -> None:
    """List the players, with their games and wins. The table may be running."""
    from culprit.features.players.roster import page_of
    from culprit.store.recovery import peek
    from culprit.store.statistics import printable
    from culprit.store.store import Store

    found = peek(data_folder())
    if found.notice:
        click.echo(f"culprit: {english(found.notice)}", err=True)
    pages = list(map(page_of, Store(found.contents.live).players.all()))
    if as_json:
        keys = ("name", "plays", "wins", "face", "quickest_buzz", "cases", "rank")
        click.echo(json.dumps([{key: getattr(page, key) for key in keys} for page in pages]))
        return
    if not pages:
        click.echo("No players yet. Touch a seat on the join screen to take a name or a face.")
        return
    click.echo("Games  Wins  Quickest  Cases  Rank       Name")
    for page in pages:
        buzz = "-" if page.quickest_buzz is None else f"{page.quickest_buzz:.2f} s"
        name = printable(page.name) or f"({page.face or 'no name'})"
        click.echo(
            f"{page.plays:>5} {page.wins:>5} {buzz:>9} {page.cases:>6}"
            f"  {page.rank.capitalize():<10} {name}"
        )
