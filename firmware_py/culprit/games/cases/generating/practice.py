"""A fresh case on the idea of a rung, for whoever stumbled on it."""

from dataclasses import replace
from random import Random

from culprit.games.cases.deck import Deck
from culprit.games.cases.generating.generator import Cards, fresh_case
from culprit.games.cases.ladder import LADDER, cards_known, ideas_in, taught_by
from culprit.games.cases.proofs.plans import Sliced


def practice_case(house: Deck, rung: int, own: Cards, rng: Random) -> Sliced[Cards]:
    """It has the newest idea of the rung's `own` case, and none that is yet to be taught."""
    dossier, known = house.dossier(LADDER[rung - 1].dossier), taught_by(rung)
    idea = max(ideas_in(house.case(dossier, own)), key=known.index)
    deck = replace(house, statements={at: house.statements[at] for at in cards_known(rung)})
    while True:
        cards = yield from fresh_case(deck, dossier, rng.getrandbits(32))
        ideas = ideas_in(house.case(dossier, cards))
        if cards != own and idea in ideas and ideas.issubset(known):
            return cards
