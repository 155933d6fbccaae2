"""`culprit backup`: everything that the table keeps, as one file."""

from pathlib import Path

import click

from culprit.folders import data_folder, settings_folder
from culprit.text.catalogue import english


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Save the cards, decks, settings and scores as one file.

    The table may be running. FILE is a zip file, and holds the owner's PIN if there is one.

    \b
    culprit backup culprit.zip
    """
    from culprit.store.backups.transfer import back_up, summary

    written, notice = back_up(file, data_folder(), settings_folder())
    if notice:
        click.echo(f"culprit: {english(notice)}", err=True)
    click.echo(f"Wrote {file}: {summary(written)}.")
