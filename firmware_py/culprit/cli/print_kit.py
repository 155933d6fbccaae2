"""`culprit print`: the cards, tokens and sheets as a PDF."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from culprit.cli.common.language import language_option
from culprit.errors import InputError
from culprit.games.cases.logic.dossiers import Dossier
from culprit.printing import PAPERS, PARTS
from culprit.settings.model import BACK_OFFSETS

_PATH = click.Path(path_type=Path)


@click.command("print")
@click.argument("out", metavar="OUT.pdf", type=_PATH)
@click.option(
    "--deck", "deck_file", metavar="FILE", type=_PATH, help="Your own deck, not the house deck."
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the sheets. The cards are 63 × 88 mm on both.",
)
@click.option(
    "--only",
    metavar="PART",
    type=click.Choice(PARTS, case_sensitive=False),
    multiple=True,
    help=f"Just this part: {', '.join(PARTS)}. May be repeated.",
)
@click.option(
    "--card",
    "cards",
    metavar="CARD",
    multiple=True,
    help='Just this card: 31 (a statement), "blue cat" or Shark. May be repeated.',
)
@click.option(
    "--font",
    metavar="FILE",
    type=_PATH,
    help="A .ttf or .otf font for letters that the kit's fonts and the system's lack.",
)
@click.option(
    "--offset",
    metavar="RIGHT DOWN",
    type=click.IntRange(BACK_OFFSETS[0], BACK_OFFSETS[-1]),
    nargs=2,
    help="Move the backs by whole millimetres. `--only offset` prints a test that finds them. "
    "Without this, the settings kit.backs_right_mm and kit.backs_down_mm hold.",
)
@language_option
def command(
    out: Path,
    deck_file: Path | None,
    paper: str,
    only: tuple[str, ...],
    cards: tuple[str, ...],
    font: Path | None,
    offset: tuple[int, int] | None,
    language: str,
) -> None:
    """Make a PDF of the cards, tokens, dossiers and guide.

    Print it at actual size, on both sides, flipped on the long edge.

    \b
    culprit print kit.pdf --paper letter
    culprit print kit.pdf --offset 3 -2
    culprit print sheets.pdf --only campaign
    culprit print lost.pdf --card 31 --card "blue cat"
    """
    from culprit.cli.common.loading import deck_in, load_settings
    from culprit.printing.kit import print_cards, print_kit
    from culprit.printing.picks import pick_cards

    if only and cards:
        raise InputError("--only and --card do not go together")
    _check_place(out)
    deck = deck_in(deck_file)
    offset = offset or load_settings().settings.kit.offset
    if cards:
        kit = print_cards(deck, paper, pick_cards(deck, cards, language), font, language, offset)
    else:
        kit = print_kit(deck, paper, only, font, _with_progress, language, offset)
    _save(out, kit.pdf)
    if kit.left_out:
        which = f"dossier{'s' * (len(kit.left_out) > 1)} {', '.join(map(str, kit.left_out))}"
        if len(kit.left_out) == len(deck.dossiers):
            which = "the dossiers and answers"
        click.echo(f"culprit: left out {which}: the deck is too small for 100 good cases", err=True)
    click.echo(f"Wrote {out}: {kit.pages} page{'s' * (kit.pages > 1)}.")
    click.echo("Print at actual size, on both sides, flipped on the long edge.")


def _with_progress(dossiers: Sequence[Dossier]) -> Iterator[Dossier]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(dossiers, label="Cases", file=sys.stderr, hidden=hidden) as bar:
        yield from bar


def _check_place(out: Path) -> None:
    if out.is_dir():
        raise InputError(f"{out}: is a folder; name a file, such as {out / 'kit.pdf'}")
    if not out.parent.is_dir():
        raise InputError(f"{out}: there is no folder {out.parent}")
    # `culprit print box.csv`, with --deck forgotten, must not cost the owner their deck.
    if out.exists() and out.suffix.lower() != ".pdf":
        raise InputError(f"{out}: exists and is not named .pdf, so it is not overwritten")


def _save(out: Path, pdf: bytes) -> None:
    """Whole or not at all: a full disk leaves an earlier file as it was."""
    target = Path(os.path.realpath(out))
    draft = target.with_name(f".culprit-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(pdf)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{out}: {error.strerror}") from error
    finally:
        if draft.exists():
            draft.unlink()
