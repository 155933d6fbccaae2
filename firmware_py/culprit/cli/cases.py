"""`culprit cases`: the stored cases, or fresh ones."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click

from culprit.cli.common.language import language_option
from culprit.cli.common.loading import deck_in
from culprit.decks.stock import house_cases, stored_cases
from culprit.errors import InputError
from culprit.games.cases.generating.generator import DeckTooSmall, fresh_cases
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.logic.case import Case
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.proofs.export import formula_json, proof_json, proof_lines
from culprit.games.cases.proofs.phrasing.terms import Clauses
from culprit.games.cases.proofs.proof import prove
from culprit.text.catalogue import catalogue
from culprit.text.message import Text, say

_DEFAULT_SEED = "0"


@click.command()
@click.option(
    "--deck",
    "deck_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Make cases from this deck file, or from `retail`, not from the house deck.",
)
@click.option("--dossier", "number", type=int, metavar="N", help="Only this dossier, 1 to 20.")
@click.option(
    "--seed", metavar="S", help="Make a fresh set: any number or word, and the same set for it."
)
@click.option("--ladder", is_flag=True, help="List the ladder's cases, in its order.")
@click.option("--explain", is_flag=True, help="Add each case's cards in words, and its proof.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON list and nothing else.")
@language_option
def command(
    deck_file: Path | None,
    number: int | None,
    seed: str | None,
    ladder: bool,
    explain: bool,
    as_json: bool,
    language: str,
) -> None:
    """List each dossier's 100 cases, with their answers. They go from easier to harder.

    Cards are in seat order. Without --seed or --deck these are the house deck's stored cases,
    whose numbers never change.
    """
    if ladder and (deck_file or seed is not None):
        raise InputError("--ladder lists stored house cases, so it takes no --deck or --seed")
    numbered = _ladder(number) if ladder else _sets(deck_file, number, seed)
    word = catalogue(language).word
    if as_json:
        click.echo(json.dumps([_entry(it, explain, word) for it in numbered]))
    else:
        for it in numbered:
            click.echo("\n".join(_lines(it, explain, word)))


class _Listed(NamedTuple):
    place: int
    case: Case
    rung: int | None = None


def _ladder(number: int | None) -> list[_Listed]:
    deck = deck_in(None)
    dossiers = deck.dossiers if number is None else (deck.dossier(number),)
    return [
        _Listed(it.case, deck.case(dossier, house_cases(it.dossier)[it.case - 1]), rung)
        for rung, it in enumerate(LADDER, 1)
        if (dossier := deck.dossier(it.dossier)) in dossiers
    ]


def _sets(deck_file: Path | None, number: int | None, seed: str | None) -> list[_Listed]:
    deck = deck_in(deck_file)
    try:
        dossiers = deck.dossiers if number is None else (deck.dossier(number),)
        # All are made before any is printed, so that a refusal leaves no half of a list.
        sets = [
            (seed is None and stored_cases(deck, dossier))
            or fresh_cases(deck, dossier, _DEFAULT_SEED if seed is None else seed)
            for dossier in dossiers
        ]
    except DeckTooSmall as error:
        raise InputError(f"{deck_file or deck.name}: {error}") from None
    return [
        _Listed(place, deck.case(dossier, cards))
        for dossier, cases in zip(dossiers, sets, strict=True)
        for place, cards in enumerate(cases, 1)
    ]


def _culprits(case: Case) -> tuple[int, ...]:
    return solve(case.dossier, [card.meaning for card in case.cards]).solutions[0].culprits


def _entry(listed: _Listed, explain: bool, word: Callable[[Text], str]) -> dict[str, Any]:
    place, case, rung = listed
    entry: dict[str, Any] = {
        "dossier": case.dossier.number,
        "case": place,
        "cards": [card.number for card in case.cards],
        "statements": [formula_json(card.meaning) for card in case.cards],
        "culprits": _culprits(case),
    }
    if rung:
        lessons = LADDER[rung - 1].lessons
        entry |= {"rung": rung, "idea": next(iter(lessons), None), "ideas": lessons}
    return {**entry, "proof": proof_json(prove(case), word)} if explain else entry


def _lines(listed: _Listed, explain: bool, word: Callable[[Text], str]) -> Iterator[str]:
    place, case, rung = listed
    clauses = Clauses(case)
    if rung:
        yield from (word(say(f"idea-{idea}-title")) for idea in LADDER[rung - 1].lessons)
    elif place == 1:
        culprits, lies = clauses.culprit_count(), clauses.lie_count()
        yield word(say("check-dossier", number=case.dossier.number, culprits=culprits, lies=lies))
    row = {
        "rung": f"{rung or 0:>2}",
        "dossier": f"{case.dossier.number:>2}",
        "place": f"{place:>3}",
        "cards": " ".join(f"{card.number:>2}" for card in case.cards),
        "culprits": word(clauses.names(_culprits(case))),
    }
    yield "  " + word(say("check-rung" if rung else "check-case", **row))
    if explain:
        for at in range(1, len(case.cards) + 1):
            yield f"    {word(clauses.name(at))}: {word(clauses.quote(at))}"
        yield from (f"      {line}" for line in proof_lines(prove(case), word))
        yield ""
