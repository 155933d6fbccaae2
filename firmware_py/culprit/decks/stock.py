"""The 2,000 stored cases of the house deck."""

from collections.abc import Iterable, Sequence
from functools import cache

from culprit.decks.built_in import house_deck, is_house_copy
from culprit.folders import asset
from culprit.games.cases.deck import Deck
from culprit.games.cases.logic.dossiers import Dossier

STOCK_FILE = asset("decks", "house-cases.txt")

_HEADER = (
    "# The house deck's cases: the dossier, the case, then the cards in seat order.\n"
    "# Made by scripts/make_cases.py. Printed dossiers rest on these numbers, which never change.\n"
)


def house_cases(dossier_number: int) -> tuple[tuple[int, ...], ...]:
    """A dossier's cases from easier to harder, each as card numbers in seat order."""
    return _stock()[dossier_number]


def stored_cases(deck: Deck, dossier: Dossier) -> tuple[tuple[int, ...], ...]:
    """The house deck's cases, if they are this deck's too. Otherwise none."""
    stored = is_house_copy(deck) and dossier in house_deck().dossiers
    return house_cases(dossier.number) if stored else ()


@cache
def _stock() -> dict[int, tuple[tuple[int, ...], ...]]:
    stock: dict[int, list[tuple[int, ...]]] = {}
    for line in STOCK_FILE.read_text(encoding="ascii").splitlines():
        if not line.startswith("#"):
            dossier, _, *cards = map(int, line.split())
            stock.setdefault(dossier, []).append(tuple(cards))
    return {dossier: tuple(cases) for dossier, cases in stock.items()}


def stock_text(dossiers: Iterable[Sequence[tuple[int, ...]]]) -> str:
    """The stored form of the cases of dossier 1, 2 and so on."""
    return _HEADER + "".join(
        f"{dossier} {number} {' '.join(map(str, cards))}\n"
        for dossier, cases in enumerate(dossiers, 1)
        for number, cards in enumerate(cases, 1)
    )
