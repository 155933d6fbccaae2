"""`culprit check`: solve one case."""

import json
import re
from collections.abc import Callable
from pathlib import Path

import click

from culprit.cli.common.language import language_option
from culprit.cli.common.loading import deck_in
from culprit.decks.faults import excerpt
from culprit.decks.full import dossier_fault, parse_range
from culprit.errors import InputError
from culprit.games.cases.deck import Deck
from culprit.games.cases.logic.case import Card, Case
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.solver import Verdict, solve
from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.writing.wording import wording_of
from culprit.text.catalogue import catalogue, english
from culprit.text.message import Text, listed, say

_MOST_LIAR_SETS = 4


@click.command()
@click.option(
    "--deck",
    "file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A deck file, or `retail` for the retail box, in place of the house deck.",
)
@click.option("--dossier", "number", type=int, metavar="N", help="Take the counts of dossier N.")
@click.option("--culprits", type=int, metavar="K", help="How many did it, without --dossier.")
@click.option("--lies", metavar="R", help="How many statements are false: 2, or 1-2.")
@click.option("--truths", metavar="R", help="How many are true, in place of --lies.")
@click.option("--explain", is_flag=True, help="Prove the answer, if there is just one.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
@language_option
@click.argument("cards", nargs=-1, required=True, metavar="CARD...")
def command(
    file: Path | None,
    number: int | None,
    culprits: int | None,
    lies: str | None,
    truths: str | None,
    explain: bool,
    as_json: bool,
    language: str,
    cards: tuple[str, ...],
) -> None:
    """Solve a case of A Carnivore Did It!

    Give one CARD for each suspect, in seat order: a card's number in the deck, or a sentence.
    Give either --dossier, or --culprits with one of --lies and --truths.

    The exit status is 0 if the case has a single answer, 1 if it has none or several, and 2 for
    bad input.

    \b
    Example:
      culprit check --dossier 1 --explain \\
        "Someone shorter than 170 cm did it" "Shark did it" "Peacock is lying"
    """
    deck = deck_in(file)
    if number is None:
        dossier = _own_dossier(len(cards), culprits, lies, truths)
    elif (culprits, lies, truths) != (None, None, None):
        raise InputError("--dossier has its own counts: leave out --culprits, --lies and --truths.")
    else:
        dossier = _printed_dossier(deck, number, len(cards))
    case = _lay(deck, dossier, cards)
    formulas = [card.meaning for card in case.cards]
    verdict = solve(dossier, formulas)
    answer: dict[str, object] = {
        "status": verdict.status,
        "solutions": [{"culprits": at.culprits, "liars": at.liars} for at in verdict.solutions],
        "statements": formulas,
    }
    word = catalogue(language).word
    lines = _in_words(case, verdict, word)
    if explain and verdict.status == "unique":
        from culprit.games.cases.proofs.export import proof_json, proof_lines
        from culprit.games.cases.proofs.proof import prove

        proof = prove(case)
        answer["proof"] = proof_json(proof, word)
        lines += ["", *proof_lines(proof, word)]
    click.echo(json.dumps(answer) if as_json else "\n".join(lines))
    raise SystemExit(0 if verdict.status == "unique" else 1)


def _printed_dossier(deck: Deck, number: int, cards: int) -> Dossier:
    try:
        dossier = deck.dossier(number)
    except StatementError as error:
        raise InputError(f"--dossier: {error}") from None
    if cards != dossier.suspects:
        raise InputError(
            f"Dossier {number} has {dossier.suspects} suspects, so it needs {dossier.suspects} "
            f"cards, not {cards}. Put each sentence in quotation marks."
        )
    return dossier


def _own_dossier(cards: int, culprits: int | None, lies: str | None, truths: str | None) -> Dossier:
    if culprits is None or (lies is None) == (truths is None):
        raise InputError("Give --dossier, or --culprits with one of --lies and --truths.")
    if not 2 <= cards <= 7:
        raise InputError(
            f"A case has 2 to 7 cards, not {cards}. Put each sentence in quotation marks."
        )
    if culprits < 1:
        raise InputError(f"--culprits must be 1 or more, not {culprits}.")
    counted, given = ("truths", truths) if lies is None else ("lies", lies)
    if not (count := parse_range(given)):
        raise InputError(
            f"--{counted} is a number or a range, like 2 or 1-2, not {excerpt(given)}."
        )
    dossier = Dossier(0, cards, culprits, counted, count, (0, 0, 0))
    if fault := dossier_fault(dossier):
        raise InputError(f"--{'culprits' if culprits > cards else counted}: {english(fault)}")
    return dossier


def _lay(deck: Deck, dossier: Dossier, given: tuple[str, ...]) -> Case:
    cards: list[Card] = []
    faults = []
    for suspect, card in zip(deck.suspects, given, strict=False):
        try:
            if re.fullmatch("[0-9]{1,12}", card.strip()):
                cards.append(deck.card(int(card), suspect.number, dossier))
            else:
                cards.append(deck.loose_card(card, suspect.number, dossier))
        except StatementError as error:
            faults.append(f"seat {suspect.number} ({suspect.name}), {excerpt(card)}: {error}")
    if faults:
        raise InputError("\n  ".join(faults))
    return Case(dossier, deck.suspects[: dossier.suspects], tuple(cards))


def _in_words(case: Case, verdict: Verdict, word: Callable[[Text], str]) -> list[str]:
    def names(group: tuple[int, ...]) -> Text:
        return listed([case.suspects[at - 1].label for at in group]) or say("check-nobody")

    lines = [
        f"{word(who.label)}: {word(wording_of(card, case.suspects))}"
        for who, card in zip(case.suspects, case.cards, strict=True)
    ]
    lines += ["", word(say(f"check-{verdict.status}"))]
    for solution in verdict.solutions:
        liars, *others = [names(group) for group in solution.liars[:_MOST_LIAR_SETS]]
        if (more := len(solution.liars) - _MOST_LIAR_SETS) > 0:
            others.append(say("check-more-ways", count=more))
        for other in others:
            liars = say("check-or", first=liars, last=other)
        culprits = names(solution.culprits)
        lines.append("  " + word(say("check-solution", culprits=culprits, liars=liars)))
    return lines
