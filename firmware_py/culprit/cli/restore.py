"""`culprit restore`: go back to a backup."""

import shlex
from pathlib import Path

import click

from culprit.api.backups import Restoration, Restore
from culprit.backup_parts import Preview
from culprit.folders import data_folder, settings_folder
from culprit.text.catalogue import english

_MOST_NAMED = 10


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--only", metavar="PART,...", help="Of cards, decks, scores, hardware and rules.")
@click.option(
    "--replace", is_flag=True, help="Where a sticker or a deck differs, take the backup's."
)
@click.option("--dry-run", is_flag=True, help="Say what would change, and change nothing.")
def command(file: Path, only: str | None, replace: bool, dry_run: bool) -> None:
    """Replace the cards, decks, settings and scores with a backup's.

    FILE is from `culprit backup`, or one of the automatic backups. All of it is checked first, and
    what it replaces is kept as another backup.

    With --only, cards and decks are added to the table's own, and the other parts replace them.

    \b
    culprit restore culprit.zip
    culprit restore other-table.zip --only cards,decks,rules
    """
    from culprit.settings.file import load
    from culprit.store.backups.transfer import preview

    parts = None if only is None else only.lower().replace(",", " ").split()
    if dry_run:
        _show(preview(file, data_folder(), settings_folder(), parts, replace), "would change")
        return
    restored = _restore(file, parts, replace)
    if parts is None:
        click.echo(f"Restored {restored.summary}.")
    else:
        _show(restored.preview, "has changed")
    click.echo(f"To undo: culprit restore {shlex.quote(restored.replaced)}")
    for problem in (*load(settings_folder()).problems, *filter(None, [restored.warning])):
        click.echo(f"culprit: {english(problem)}", err=True)


def _show(preview: Preview, verb: str) -> None:
    click.echo("\n".join(map(english, preview.changes)) or f"Nothing {verb}.")
    if names := list(map(english, preview.differing)):
        if (more := len(names) - _MOST_NAMED) > 0:
            names[_MOST_NAMED:] = [f"and {more} more"]
        told = "the table keeps its own, unless you add --replace, where the backup differs"
        click.echo(f"culprit: {told}: {'; '.join(names)}", err=True)


def _restore(file: Path, parts: list[str] | None, replace: bool) -> Restoration:
    from culprit.cli.common.changing import the_table
    from culprit.store.backups import restoring

    # First, so that a fault is named with the owner's own path, and leaves the folder as it is.
    if parts is not None:
        restoring.check_parts(parts)
    restoring.read(file)
    with the_table(writes_store=True) as table:
        return table.call(Restore(table.upload(file), parts, replace))
