"""Make and grade the house deck's 2,000 cases: `python -m scripts.make_cases`."""

from culprit.decks.built_in import house_deck
from culprit.decks.stock import STOCK_FILE, stock_text
from culprit.games.cases.generating.generator import fresh_cases

SEED = "house"


def make_stock() -> str:
    deck = house_deck()
    return stock_text(fresh_cases(deck, dossier, SEED) for dossier in deck.dossiers)


if __name__ == "__main__":
    STOCK_FILE.write_text(make_stock(), encoding="ascii", newline="\n")
    print(f"Wrote {STOCK_FILE}")
