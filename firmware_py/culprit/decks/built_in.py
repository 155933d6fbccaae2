"""The decks that come with the table. Their sentences are good, so none is read until needed."""

import re
import tomllib
from dataclasses import replace
from functools import cache

from culprit.folders import asset
from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.library import HOUSE as HOUSE
from culprit.games.cases.logic.dossiers import DOSSIERS, HOUSE_DOSSIERS
from culprit.games.cases.logic.suspects import SUSPECTS, Suspect

RETAIL = "retail"


@cache
def house_deck() -> Deck:
    return replace(_shipped(HOUSE), dossiers=HOUSE_DOSSIERS)


@cache
def retail_deck() -> Deck:
    return based_on_retail(Deck(_shipped(RETAIL).name, {}))


def based_on_retail(deck: Deck) -> Deck:
    """The deck's own sentences, laid over what the retail box's cards mean."""
    own = deck.own_statements()
    meanings = {
        number: _renamed(statement, deck.suspects)
        for number, statement in _shipped(RETAIL).statements.items()
        if number not in own
    }
    statements = dict(sorted({**meanings, **own}.items()))
    return replace(deck, statements=statements, retail=True, built_in=frozenset(meanings))


def without_retail(deck: Deck) -> Deck:
    """Only the deck's own sentences."""
    return replace(deck, statements=deck.own_statements(), retail=False, built_in=frozenset())


def is_house_copy(deck: Deck) -> bool:
    """A copy in the short form, or from release 1, does not say what its dossier 18 is."""
    house = house_deck()
    same_cards = (_sentences(deck), deck.suspects) == (_sentences(house), house.suspects)
    return same_cards and deck.dossiers in (HOUSE_DOSSIERS, DOSSIERS)


def _sentences(deck: Deck) -> dict[int, str]:
    """A copy from before release 3 lacks an "(or both)" on three cards, and means the same."""
    return {at: card.means.replace(" (or both)", "") for at, card in deck.statements.items()}


@cache
def _shipped(key: str) -> Deck:
    document = tomllib.loads(asset("decks", f"{key}.toml").read_text(encoding="utf-8"))
    statements = {
        int(number): Statement(text, built_in=True)
        for number, text in document["statements"].items()
    }
    return Deck(document["name"], statements)


def _renamed(statement: Statement, suspects: tuple[Suspect, ...]) -> Statement:
    """A built-in meaning is about a place in the circle, whatever the owner calls its suspect."""
    from culprit.games.cases.statements.reading.tokens import lexicon_of

    if suspects == SUSPECTS:
        return statement
    renamed = {standard.name: own for standard, own in zip(SUSPECTS, suspects, strict=True)}
    names, safe_name = re.compile("|".join(renamed)), lexicon_of(suspects).safe_name
    return Statement(
        names.sub(lambda name: renamed[name[0]].name, statement.text),
        names.sub(lambda name: safe_name(renamed[name[0]]), statement.text),
        built_in=True,
    )
