"""Which card each tag is stuck on."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from culprit.errors import InputError
from culprit.games.cards import Card, PetCard, StatementCard, card_label
from culprit.games.pets.cards import PETS
from culprit.store.recovery import peek
from culprit.store.rows import Changes, Rows, Write, of_kind
from culprit.store.uids import other_spellings
from culprit.text.catalogue import english


def card_name(card: Card) -> str:
    """As the command line and its files spell it."""
    return english(card_label(card, by_key=True))


def card_order(card: Card) -> tuple[str, int, int]:
    """A sort key: the pets by colour, then each deck by number."""
    if isinstance(card, PetCard):
        return "", card.colour, PETS.index(card.pet)
    return card.deck, card.number, 0


def enrolled(live: Rows) -> dict[str, Card]:
    return {uid: read_card(row) for uid, row in of_kind(live, "tag").items()}


def read_card(row: str) -> Card:
    stored = json.loads(row)
    if "pet" in stored:
        return PetCard(stored["colour"], stored["pet"])
    return StatementCard(stored["deck"], stored["number"])


def _card_row(card: Card) -> str:
    if isinstance(card, PetCard):
        return json.dumps({"colour": card.colour, "pet": card.pet})
    return json.dumps({"deck": card.deck, "number": card.number})


def read_names(data: Path) -> dict[str, str]:
    """Each tag's card, without disturbing a running table. Empty if no store can be read."""
    try:
        return {uid: card_name(card) for uid, card in enrolled(peek(data).contents.live).items()}
    except InputError:
        return {}


class Registry:
    def __init__(self, live: Rows, write: Write) -> None:
        self._write = write
        # It hears of each known tag that is moved or forgotten, before that is written.
        self.on_overruled: Callable[[str], None] | None = None
        self.load(live)

    def load(self, live: Rows) -> None:
        self._cards = enrolled(live)

    def card(self, uid: str) -> Card | None:
        return self._cards.get(uid)

    def tags(self, card: Card) -> tuple[str, ...]:
        return tuple(sorted(uid for uid, other in self._cards.items() if other == card))

    def uids(self) -> Iterable[str]:
        return self._cards.keys()

    def cards(self) -> set[Card]:
        return set(self._cards.values())

    def by_card(self) -> dict[Card, tuple[str, ...]]:
        tags: dict[Card, tuple[str, ...]] = {}
        for uid, card in sorted(self._cards.items()):
            tags[card] = (*tags.get(card, ()), uid)
        return tags

    def enrol(self, uid: str, card: Card) -> int:
        """A tag that was another card's moves to this one."""
        return self._overrule(uid, card)

    def enrol_all(self, tags: Iterable[tuple[str, Card]], replace: bool) -> list[Card | None]:
        """Gives what each tag was before. One that is known keeps its card, unless `replace`."""
        before, known = [], dict(self._cards)
        for uid, card in tags:
            spellings = [uid] if uid in known else other_spellings(uid, known)
            if len({known[it] for it in spellings}) > 1:  # so it is not certainly any of them
                spellings = []
            before.append(known[spellings[0]] if spellings else None)
            if replace or not spellings:
                for spelling in spellings or [uid]:
                    self.enrol(spelling, card)
        return before

    def forget(self, uid: str) -> int:
        return self._overrule(uid, None)

    def put(self, uid: str, card: Card | None) -> int:
        if card:
            self._cards[uid] = card
        else:
            self._cards.pop(uid, None)
        return self._write(Changes({("tag", uid): _card_row(card) if card else None}))

    def _overrule(self, uid: str, card: Card | None) -> int:
        if self.on_overruled and self.card(uid) not in (None, card):
            self.on_overruled(uid)
        return self.put(uid, card)
