"""`culprit deck`: type in the cards of your own box, and choose the deck in play."""

from dataclasses import replace
from pathlib import Path

import click

from culprit.api.decks import ChooseDeck, ImportDeck, RemoveDeck
from culprit.cli.common.changing import the_table
from culprit.cli.common.loading import deck_in, table_shelf
from culprit.decks import changes
from culprit.decks.built_in import HOUSE
from culprit.decks.faults import tidy
from culprit.decks.files import read_deck
from culprit.decks.writing import full_form, full_template, short_form, short_template
from culprit.errors import InputError
from culprit.folders import settings_folder
from culprit.games.cases.deck import Deck
from culprit.games.cases.logic.dossiers import DOSSIERS
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.settings.file import load
from culprit.text.catalogue import english
from culprit.text.message import say, sentences

_FILE = click.Path(path_type=Path)


@click.group()
def command() -> None:
    """Enter your own box's statements, and choose the deck in play.

    \b
    Example:
      culprit deck template box.csv     # then fill it in
      culprit deck check box.csv
      culprit deck import box.csv --choose
    """


@command.command()
@click.argument("file", type=_FILE)
def template(file: Path) -> None:
    """Write a deck file to fill in.

    FILE ends in .csv or .txt for numbers and sentences alone, or in .toml to change suspects and
    dossiers too. An existing file is never overwritten.
    """
    _write_new(file, full_template() if _is_full(file) else short_template())
    click.echo(f"Wrote {file}. Type each card's sentence beside its number.")


@command.command()
@click.argument("file", type=_FILE)
def check(file: Path) -> None:
    """Read each card of a deck file back in plain words.

    Everything that is wrong with the file is listed at once. Nothing is stored. FILE may also be
    the key of a deck on the table, such as `retail`.
    """
    shelf = table_shelf()
    keys = shelf.keys()
    deck = shelf.load(str(file)) if str(file) in keys and not file.is_file() else deck_in(file)
    flags, warnings = deck.flags(), deck.warnings()
    for number, card in deck.statements.items():
        yours = "  (yours)" if deck.retail and not deck.is_built_in(number) else ""
        click.echo(f"{number:>4}  {card.text}{yours}")
        if number not in flags:
            click.echo(f"      = {english(deck.read_back(number))}")
        if remark := flags.get(number) or warnings.get(number):
            click.echo(f"      ! {english(remark)}")
    for suspect in deck.suspects:
        if suspect not in SUSPECTS:
            click.echo(
                f"Suspect {suspect.number}: {suspect.name}, {suspect.diet}, {suspect.height_cm} cm"
            )
    for dossier in deck.dossiers:
        if dossier not in DOSSIERS:
            click.echo(
                f"Dossier {dossier.number}: suspects {dossier.suspects}, "
                f"culprits {dossier.culprits}, "
                f"{dossier.counted} {'-'.join(map(str, sorted(set(dossier.count))))}, "
                f"minutes {'/'.join(map(str, dossier.minutes))}"
            )
    if deck.built_in:
        click.echo(english(say("retail-honesty")))
    marked = ", ".join(map(str, sorted({*flags, *warnings})))
    outcome = f". Look again at card {marked}." if marked else ", with nothing to put right."
    click.echo(english(sentences(f"Read {_cards(deck)}{outcome}", *changes.gaps(deck))))
    for warning in changes.unshowable(deck):
        click.echo(f"! {english(warning)}")


@command.command("import")
@click.argument("file", type=_FILE)
@click.option("--name", help="What the table calls the deck. By default, the file says.")
@click.option(
    "--replace",
    "replaced",
    metavar="KEY",
    help="Put its cards in place of this deck's. Its stickers, suspects and dossiers stay.",
)
@click.option("--merge", "merged", metavar="KEY", help="Add its cards to those of this deck.")
@click.option("--choose", "play", is_flag=True, help="Also make it the deck in play.")
def import_(
    file: Path, name: str | None, replaced: str | None, merged: str | None, play: bool
) -> None:
    """Check a deck file and keep it on the table. If the check fails, nothing changes.

    FILE is a .csv, .txt, .xlsx, .ods or .toml file.
    """
    if replaced is not None and merged is not None:
        raise InputError("--replace and --merge do not go together.")
    shelf, key = table_shelf(), merged if replaced is None else replaced
    deck = read_deck(file, None if key is None else changes.deck_to_replace(shelf, key))
    if name is not None:
        deck = replace(deck, name=tidy(name))
    with the_table() as table:
        done = table.call(ImportDeck(deck, key, merge=merged is not None))
    _report(done)
    if play:
        _choose(done.key, deck)
    elif done.key != _chosen():
        click.echo(f"To play with it: culprit deck choose {done.key}")


@command.command("list")
def list_() -> None:
    """List the decks by key. A star marks the one in play."""
    shelf, chosen = table_shelf(), _chosen()
    keys = shelf.keys()
    for key in keys:
        try:
            deck = shelf.load(key)
            about = f"{deck.name}, {_cards(deck)}"
            if flags := deck.flags():
                about += f", {len(flags)} to look at with `culprit deck check {key}`"
        except InputError as error:
            about = f"cannot be read: {error}"
        click.echo(f"{'*' if key == chosen else ' '} {key:<{max(map(len, keys))}}  {about}")
    if chosen not in keys:
        click.echo(f"The settings choose {chosen}, which is not here. Choose another deck.")


@command.command()
@click.argument("key")
def choose(key: str) -> None:
    """Make a deck the one in play."""
    _choose(key, table_shelf().load(key))


@command.command()
@click.argument("key")
@click.argument("file", type=_FILE)
def export(key: str, file: Path) -> None:
    """Write a deck to a .toml, .csv or .txt file.

    An existing file is never overwritten.
    """
    deck = table_shelf().load(key)
    standard = (deck.suspects, deck.dossiers) == (SUSPECTS, DOSSIERS)
    if not _is_full(file) and deck.retail and not deck.own_statements():
        raise InputError(
            f"{file}: built-in meanings are not exported, and {key} has no sentence of yours. "
            "Write a .toml file to put corrections in."
        )
    if not _is_full(file) and not standard and key != HOUSE:
        raise InputError(f"{file}: only a .toml file can hold this deck's suspects and dossiers.")
    _write_new(file, full_form(deck) if _is_full(file) else short_form(deck))
    click.echo(f"Wrote {_cards(replace(deck, statements=deck.own_statements()))} to {file}.")
    if deck.retail:
        click.echo("The others have built-in meanings, which are not exported.")
    if not _is_full(file) and not standard:
        click.echo("Only a .toml file can hold the house deck's own dossier 18.")


@command.command()
@click.argument("key")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def remove(key: str, yes: bool) -> None:
    """Delete one of your decks, or your corrections to the retail deck.

    If the deck was in play, the house deck takes its place.
    """
    shelf = table_shelf()
    shelf.require_file(key)
    stays = key == shelf.retail_key()
    if not yes:
        what = "your corrections to" if stays else "the deck"
        click.confirm(f"Delete {what} {key} for good?", abort=True)
    with the_table() as table:
        _report(table.call(RemoveDeck(key)))


def _report(done: changes.Change) -> None:
    for note in done.notes:
        click.echo(english(note))


def _chosen() -> str:
    return load(settings_folder()).settings.cases.deck


def _choose(key: str, deck: Deck) -> None:
    with the_table() as table:
        table.call(ChooseDeck(key))
    click.echo(f'"{deck.name}" is the deck in play.')


def _cards(deck: Deck) -> str:
    return "1 card" if len(deck.statements) == 1 else f"{len(deck.statements)} cards"


def _is_full(file: Path) -> bool:
    if file.suffix.lower() not in (".toml", ".csv", ".txt"):
        raise InputError(f"{file}: end the name in .csv, .txt or .toml.")
    return file.suffix.lower() == ".toml"


def _write_new(file: Path, text: str) -> None:
    try:
        with file.open("xb") as out:
            out.write(text.encode())
    except FileExistsError:
        raise InputError(f"{file}: this exists already. Give another name.") from None
