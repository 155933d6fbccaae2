"""A deck as the text of a file that reads back as the same deck."""

import tomli_w

from culprit.decks.built_in import RETAIL
from culprit.games.cases.deck import IN_THE_BOX, Deck, Statement
from culprit.games.cases.logic.dossiers import DOSSIERS, Dossier
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.text.spreadsheets import csv_text

_FULL_TEMPLATE = """\
name = "Our box"

# Type each card's sentence between the quotation marks. A card in another language is written:
# 34 = {{ text = "Un carnivore est coupable", means = "A carnivore did it" }}
[statements]
{cards}

# If a suspect or a dossier in your box differs from the table's, give what differs.
# [suspects.5]
# name = "Fox"
# diet = "carnivore"
# height_cm = 150

# [dossiers.18]
# suspects = 7
# culprits = 2
# truths = "3-4"    # or lies
# minutes = [4, 6, 12]
"""


def full_template() -> str:
    return _FULL_TEMPLATE.format(cards="\n".join(f'{number} = ""' for number in IN_THE_BOX))


def short_template() -> str:
    return short_form(Deck("", dict.fromkeys(IN_THE_BOX, Statement(""))))


def full_form(deck: Deck) -> str:
    """Built-in meanings are left out, so that they follow the table's upgrades."""
    document: dict[str, object] = {"name": deck.name}
    if deck.retail:
        document["based_on"] = RETAIL
    again = {at for at in deck.confirmed & deck.statements.keys() if deck.last_misread_by(at) == 2}
    for key, numbers in (("confirmed", deck.confirmed - again), ("reconfirmed", again)):
        if numbers:
            document[key] = sorted(numbers)
    document["statements"] = {
        str(number): card.text
        if card.means == card.text
        else {"text": card.text, "means": card.means}
        for number, card in sorted(deck.own_statements().items())
    }
    if suspects := [it for it in deck.suspects if it not in SUSPECTS]:
        document["suspects"] = {
            str(it.number): {"name": it.name, "diet": it.diet, "height_cm": it.height_cm}
            for it in suspects
        }
    if dossiers := [it for it in deck.dossiers if it not in DOSSIERS]:
        document["dossiers"] = {str(it.number): _changed_keys(it) for it in dossiers}
    return tomli_w.dumps(document)


def _changed_keys(dossier: Dossier) -> dict[str, object]:
    standard = _keys(DOSSIERS[dossier.number - 1])
    return {key: value for key, value in _keys(dossier).items() if value != standard.get(key)}


def _keys(dossier: Dossier) -> dict[str, object]:
    fewest, most = dossier.count
    return {
        "suspects": dossier.suspects,
        "culprits": dossier.culprits,
        dossier.counted: fewest if fewest == most else f"{fewest}-{most}",
        "minutes": dossier.minutes,
    }


def short_form(deck: Deck) -> str:
    """Its own statements alone. The byte-order mark tells Excel that the file is UTF-8."""
    cards = deck.own_statements()
    width = 3 if any(card.means != card.text for card in cards.values()) else 2
    rows = [
        (number, card.text, "" if card.means == card.text else card.means)
        for number, card in sorted(cards.items())
    ]
    return "\ufeff" + csv_text(row[:width] for row in [("number", "statement", "means"), *rows])
