"""`culprit cards`: the stickers that the table knows."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from culprit.errors import InputError
from culprit.folders import data_folder
from culprit.text.catalogue import english

if TYPE_CHECKING:
    from culprit.games.cards import Card
    from culprit.store.card_file import Row

_PATH = click.Path(path_type=Path)


@click.group("cards")
def command() -> None:
    """List, export, import or move the stickers that the table knows."""


@command.command("list")
def list_cards() -> None:
    """Show each card and its stickers."""
    from culprit.store.registry import card_name, card_order

    tags: dict[Card, list[str]] = {}
    for uid, card in sorted(enrolled_tags().items()):
        tags.setdefault(card, []).append(uid)
    for card in sorted(tags, key=card_order):
        click.echo(f"{card_name(card):<24} {' '.join(tags[card])}")
    if not tags:
        click.echo("The table knows no cards yet. Teach them from the owner's menu.")


@command.command("export")
@click.argument("file", type=_PATH, required=False)
def export_cards(file: Path | None) -> None:
    """Write each sticker and its card as CSV, to FILE or to standard output."""
    from culprit import durable
    from culprit.store import card_file

    tags = enrolled_tags()
    if file is not None and file.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InputError(f"{file}: the cards are written as CSV, so end the name in .csv")
    if file is None or str(file) == "-":
        click.echo(card_file.export(tags), nl=False)
        return
    if not tags:
        raise InputError(f"the table in {data_folder()} knows no cards, so {file} is not written")
    if file.exists() and not (file.is_file() and not file.stat().st_size):
        try:
            if not file.is_file():
                raise InputError("not a file")
            card_file.read(file)
        except InputError:
            raise InputError(
                f"{file} exists and is not a file of cards, so it is not overwritten"
            ) from None
    durable.write(file, card_file.export(tags).encode())
    click.echo(f"Wrote {file}: {len(tags)} sticker{'s' * (len(tags) != 1)}.")


@command.command("import")
@click.argument("file", type=_PATH)
@click.option("--replace", is_flag=True, help="Where the two differ, take the file's card.")
def import_cards(file: Path, replace: bool) -> None:
    """Add the stickers in FILE to those that the table knows.

    FILE is a .csv, .xlsx or .ods file. Each row has a sticker's number and a card, such as
    "04A3C6CAE26180,Blue cat" or "04A3C6CAE26181,Statement 31 (house)". A sticker that the table
    knows as another card is named and left as it is, and the exit status is then 1.
    """
    from culprit.api.cards import ImportCards
    from culprit.cli.common.changing import the_table
    from culprit.store import card_file
    from culprit.store.registry import card_name

    rows = card_file.read(file)
    tags = [(row.uid, row.card) for row in rows]
    with the_table(writes_store=True) as table:
        before = table.call(ImportCards(tags, replace))
    added = before.count(None)
    conflicts = [
        f"{file}, line {row.line}: sticker {row.uid} is {card_name(row.card)} in the "
        f"file and {'was ' * replace}{card_name(known)} on the table"
        for row, known in zip(rows, before, strict=True)
        if known and known != row.card
    ]
    for line in (*_strangers(file, rows), *conflicts, *map(english, table.notes)):
        click.echo(f"culprit: {line}", err=True)
    counts = f"{added} added, {len(rows) - added - len(conflicts)} known already"
    if not conflicts:
        click.echo(f"Stickers: {counts}.")
    elif replace:
        click.echo(f"Stickers: {counts}, {len(conflicts)} replaced.")
    else:
        click.echo(f"Stickers: {counts}, {len(conflicts)} left alone (--replace takes the file's).")
        raise SystemExit(1)


@command.command("move")
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def move_stickers(source: str, target: str) -> None:
    """Move the stickers that were taught as the deck FROM to the deck TO.

    For a bought box that was taught as the house deck: culprit cards move house retail
    """
    from culprit.api.cards import MoveStickers
    from culprit.cli.common.changing import the_table

    with the_table(writes_store=True) as table:
        count = table.call(MoveStickers(source, target))
    click.echo(f"Moved {count} sticker{'s' * (count != 1)} from the deck {source} to {target}.")


def _strangers(file: Path, rows: "list[Row]") -> list[str]:
    """Such stickers are kept all the same, since the deck or the card may be added later."""
    from culprit.cli.common.loading import table_shelf
    from culprit.games.cards import StatementCard

    shelf = table_shelf()
    lines: dict[str, dict[int, int]] = {}
    for row in rows:
        if isinstance(row.card, StatementCard):
            lines.setdefault(row.card.deck, {}).setdefault(row.card.number, row.line)
    found = []
    for key, numbers in lines.items():
        try:
            known = shelf.load(key).statements
        except InputError as error:
            found.append((min(numbers.values()), str(error)))
            continue
        lacking = (number for number in numbers if number not in known)
        found += [(numbers[each], f'The deck "{key}" has no card {each}.') for each in lacking]
    return [f"{file}, line {line}: not playable yet. {why}" for line, why in sorted(found)]


def enrolled_tags() -> "dict[str, Card]":
    from culprit.store.recovery import peek
    from culprit.store.registry import enrolled

    found = peek(data_folder())
    if found.notice:
        click.echo(f"culprit: {english(found.notice)}", err=True)
    return enrolled(found.contents.live)
