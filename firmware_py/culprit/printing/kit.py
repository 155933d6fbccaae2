"""Putting the parts together into one PDF."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from culprit import progress
from culprit.errors import InputError
from culprit.games.cases.deck import Deck
from culprit.games.cases.generating.generator import DeckTooSmall
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.pets.cards import PETS
from culprit.games.seats import SEATS
from culprit.printing import PARTS
from culprit.printing.campaign_sheet import campaign_sheet
from culprit.printing.cards import pet_card, statement_card
from culprit.printing.casebook import Casebook, casebook
from culprit.printing.cover import cover
from culprit.printing.dossiers import answer_pages, dossier_pages
from culprit.printing.guide import guide
from culprit.printing.lettering import needs_shaping, tidy
from culprit.printing.mug_shots import suspect_card
from culprit.printing.offset_sheet import offset_pages
from culprit.printing.paper import Offset, Page, Paper
from culprit.printing.picks import Picks
from culprit.printing.sheets import card_pages
from culprit.printing.staff_sheet import staff_sheet
from culprit.printing.tokens import token_pages
from culprit.text.message import Text, lines, listed, say

_MOST_FAULTS = 10
_CASES_SHARE = 0.2  # of the time that a kit takes


@dataclass(frozen=True)
class Kit:
    pdf: bytes
    pages: int
    left_out: tuple[int, ...] = ()  # dossiers that the deck is too small for


def print_kit(
    deck: Deck,
    size: str,
    only: Collection[str] = (),
    font: Path | None = None,
    watch: Callable[[Sequence[Dossier]], Iterable[Dossier]] = progress.counted,
    language: str = "en",
    offset: Offset = (0, 0),
) -> Kit:
    """The whole kit behind a cover, or `only` some parts. The slow step runs through `watch`."""
    _refuse_retail(deck)
    paper = Paper(size, font, language, offset)
    parts = [part for part in PARTS if part in only or not only]
    with_cases = "dossiers" in parts or "answers" in parts
    _check_letters(
        paper,
        deck,
        statements=deck.statements if "statements" in parts else (),
        suspects="suspects" in parts or "answers" in parts,
        name="statements" in parts or with_cases,
    )
    books, left_out = [], []
    with progress.share(0, _CASES_SHARE):
        for dossier in watch(deck.dossiers) if with_cases else ():
            try:
                books.append(casebook(deck, dossier))
            except DeckTooSmall:
                left_out.append(dossier.number)

    pages: list[Page] = []
    contents: list[tuple[Text, range]] = []
    if not only:
        pages.append(partial(cover, deck, contents))
    bookmarks = {}
    for part in parts:
        title, own = _part(part, deck, books)
        if not own:
            continue
        # Each part has sheets of its own, so backs stay behind their cards and no answer is
        # behind a dossier. Only the guide shares: it is the back of the cover.
        if len(pages) % 2 and part != "guide":
            pages.append(lambda paper: None)
        bookmarks[len(pages) + 1] = title
        contents.append((title, range(len(pages) + 1, len(pages) + len(own) + 1)))
        pages += own
    if not pages:
        raise InputError(say("print-too-few", deck=deck.label, parts=listed(parts, "or")))
    with progress.share(_CASES_SHARE, 1):
        return Kit(_draw(paper, pages, bookmarks), len(pages), tuple(left_out))


def print_cards(
    deck: Deck,
    size: str,
    picks: Picks,
    font: Path | None = None,
    language: str = "en",
    offset: Offset = (0, 0),
) -> Kit:
    _refuse_retail(deck)
    paper = Paper(size, font, language, offset)
    _check_letters(paper, deck, picks.statements, bool(picks.suspects), bool(picks.statements))
    pages = card_pages(
        [pet_card(seat, pet) for seat, pet in picks.pets]
        + [suspect_card(suspect, deck.suspects) for suspect in picks.suspects]
        + [statement_card(deck, number) for number in picks.statements]
    )
    return Kit(_draw(paper, pages, {}), len(pages))


def _refuse_retail(deck: Deck) -> None:
    if deck.retail:
        raise InputError(say("print-retail", deck=deck.label))


def _part(part: str, deck: Deck, books: Sequence[Casebook]) -> tuple[Text, list[Page]]:
    match part:
        case "guide":
            return say("kit-part-guide"), [guide]
        case "offset":
            return say("kit-part-offset"), offset_pages()
        case "staff":
            return say("kit-part-staff"), [staff_sheet]
        case "pets":
            return say("kit-part-pets"), card_pages(
                [pet_card(s, pet) for s in SEATS for pet in PETS]
            )
        case "tokens":
            return say("kit-part-tokens"), token_pages()
        case "suspects":
            cards = [suspect_card(suspect, deck.suspects) for suspect in deck.suspects]
            return say("kit-part-suspects"), card_pages(cards)
        case "statements":
            cards = [statement_card(deck, number) for number in sorted(deck.statements)]
            return say("kit-part-statements", count=len(cards)), card_pages(cards)
        case "campaign":
            return say("kit-part-campaign"), [campaign_sheet, campaign_sheet]
        case "dossiers":
            return say("kit-part-dossiers", count=len(books)), dossier_pages(deck, books)
        case _:
            return say("kit-part-answers"), answer_pages(deck, books)


def _check_letters(
    paper: Paper, deck: Deck, statements: Iterable[int], suspects: bool, name: bool
) -> None:
    """Refuse an owner's text that would print with gaps, before any long work is done."""
    texts = {say("print-statement", number=at): deck.statements[at].text for at in statements}
    if suspects:
        texts |= {say("print-suspect", number=it.number): it.name for it in deck.suspects}
    if name:
        texts[say("print-deck-name")] = deck.name
    for place, text in texts.items():
        if any(map(needs_shaping, tidy(text))):
            raise InputError(say("print-unshaped", place=place))
    # Not worded here: whoever asked need not read the kit's language.
    faults = [
        say("print-letters", place=place, letters=", ".join(map(_with_code, letters[:5])))
        for place, text in texts.items()
        if (letters := paper.lettering.lacking(text))
    ]
    if (more := len(faults) - _MOST_FAULTS) > 0:
        faults[_MOST_FAULTS:] = [say("print-more", count=more)]
    if faults:
        raise InputError(say("print-lacking", gap="  ", faults=lines(faults)))


def _with_code(letter: str) -> str:
    return f"{letter} (U+{ord(letter):04X})"


def _draw(paper: Paper, pages: Sequence[Page], bookmarks: dict[int, Text]) -> bytes:
    paper.pdf.set_title("Culprit")
    for number, page in enumerate(progress.counted(pages), 1):
        paper.pdf.add_page()
        if number in bookmarks:
            paper.pdf.start_section(paper.word(bookmarks[number]))
        page(paper)
    return bytes(paper.pdf.output())
