"""Importing and removing decks, with what the owner should be told about each."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct

from culprit.decks.built_in import based_on_retail
from culprit.decks.shelf import Shelf, key_for
from culprit.errors import InputError
from culprit.games.cases.deck import MOST_CARDS, Deck
from culprit.games.cases.logic.dossiers import DOSSIERS
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.text.fonts import font_warning
from culprit.text.message import Message, say

# How many tags the table knows for each deck's key.
Tagged = Mapping[str, int]

_MOST_GAPS = 10


class Change(Struct, frozen=True):
    key: str
    notes: tuple[Message, ...]


def deck_to_replace(shelf: Shelf, key: str) -> Deck | None:
    """What a file for this key is read over. A damaged deck has nothing to hand on."""
    shelf.require(key)
    with suppress(InputError):
        return shelf.load(key)
    return None


def import_deck(shelf: Shelf, deck: Deck, key: str | None, merge: bool, tagged: Tagged) -> Change:
    """As a new deck, or else into the one with that key."""
    if key is None:
        return add_deck(shelf, deck, tagged)
    return (merge_deck if merge else replace_deck)(shelf, key, deck)


def add_deck(shelf: Shelf, deck: Deck, tagged: Tagged) -> Change:
    twin = key_for(deck.name)
    has_twin = shelf.has_file(twin)
    key = shelf.add(deck)
    notes = _imported(key, deck) + inherited_tags(key, tagged)
    if has_twin and not tagged.get(key):
        notes += (say("deck-twin", name=deck.name, twin=twin, key=key),)
    return Change(key, notes)


def replace_deck(shelf: Shelf, key: str, deck: Deck) -> Change:
    old = deck_to_replace(shelf, key)
    shelf.save(key, deck)
    notes = _imported(key, deck)
    if old is not None:
        notes += _kept(old, deck)
        if dropped := old.own_statements().keys() - deck.own_statements().keys():
            notes += (say("deck-dropped-cards", numbers=_listed(dropped)),)
    return Change(key, notes)


def merge_deck(shelf: Shelf, key: str, deck: Deck) -> Change:
    """Add the cards to those of the shelved deck. Where both have a number, the new card wins."""
    shelf.require(key)
    old = shelf.load(key)
    had, given = old.own_statements(), deck.own_statements()
    merged = replace(
        deck,
        statements=dict(sorted({**had, **given}.items())),
        built_in=frozenset(),
        confirmed=old.confirmed.difference(given) | deck.confirmed,
    )
    merged = based_on_retail(merged) if merged.retail else merged
    if len(merged.statements) > MOST_CARDS:
        raise InputError(say("deck-full", limit=MOST_CARDS))
    # The file may rename a suspect whom one of the other cards names.
    for number in sorted((merged.flags().keys() - old.flags().keys()) & had.keys()):
        merged.named(number)
    shelf.save(key, merged)
    notes = _imported(key, merged) + _kept(old, merged)
    if changed := [number for number in had if given.get(number, had[number]) != had[number]]:
        notes += (say("deck-merged-over", numbers=_listed(changed)),)
    return Change(key, notes)


def with_own_edits(sent: Deck, last: Deck, own: Deck) -> tuple[Deck, bool]:
    """A deck from another table, with what was changed here since its `last` one.

    Also says whether both changed the same thing, in which case the other table's way stands.
    """
    if (own.suspects, own.dossiers, own.retail) != (last.suspects, last.dossiers, last.retail):
        return sent, True
    theirs, before, ours = (it.own_statements() for it in (sent, last, own))
    edited = {it for it in {*before, *ours} if before.get(it) != ours.get(it)}
    # Our sentences may name suspects that are gone.
    is_recast = (sent.suspects, sent.dossiers) != (last.suspects, last.dossiers)
    kept = {
        it for it in edited if not is_recast and theirs.get(it) in (before.get(it), ours.get(it))
    }
    cards = {it: (ours if it in kept else theirs).get(it) for it in sorted({*theirs, *kept})}
    merged = replace(
        sent,
        name=own.name if sent.name == last.name else sent.name,
        statements={number: card for number, card in cards.items() if card},
        built_in=frozenset(),
        confirmed=(sent.confirmed - kept) | (own.confirmed & kept),
    )
    merged = based_on_retail(merged) if merged.retail else merged
    return (sent, True) if len(merged.statements) > MOST_CARDS else (merged, kept != edited)


def remove_deck(shelf: Shelf, key: str, tagged: Tagged) -> Change:
    """The caller chooses another deck if this was the one in play and its key is gone."""
    shelf.require_file(key)
    retail = shelf.retail_key()
    if tagged.get(retail) and not shelf.has_file(retail):
        # Or the retail deck could move to the key that comes free, and leave its stickers behind.
        shelf.save(retail, shelf.load(retail))
    shelf.remove(key)
    if key == retail:
        return Change(key, (say("deck-corrections-removed", key=key),))
    notes: tuple[Message, ...] = (say("deck-removed", key=key),)
    if count := tagged.get(key):
        notes += (say("deck-tags-stay", key=key, count=count),)
    return Change(key, notes)


def inherited_tags(key: str, tagged: Tagged) -> tuple[Message, ...]:
    """For a new deck, whose key a removed one may have had."""
    count = tagged.get(key)
    return (say("deck-inherited-tags", key=key, count=count),) if count else ()


def gaps(deck: Deck) -> tuple[Message, ...]:
    """A few numbers missing from a run are more likely a slip than a choice."""
    numbers = deck.statements
    missing = [at for at in range(1, max(numbers, default=0)) if at not in numbers]
    return (say("deck-gaps", numbers=_listed(missing)),) if 0 < len(missing) <= _MOST_GAPS else ()


def _imported(key: str, deck: Deck) -> tuple[Message, ...]:
    imported = say("deck-imported", name=deck.name, key=key, count=len(deck.statements))
    return imported, *gaps(deck), *unshowable(deck)


def unshowable(deck: Deck) -> tuple[Message, ...]:
    """Each card, and the names, with a character that no font has."""
    names = font_warning(deck.name, *(suspect.name for suspect in deck.suspects))
    cards = [
        say("font-on-card", number=number, warning=warning)
        for number, card in deck.own_statements().items()
        if (warning := font_warning(card.text))
    ]
    return *filter(None, [names]), *cards[:_MOST_GAPS]


def _kept(old: Deck, new: Deck) -> tuple[Message, ...]:
    kept = {
        "suspects": SUSPECTS != old.suspects == new.suspects,
        "dossiers": DOSSIERS != old.dossiers == new.dossiers,
        "retail": bool(new.built_in),
    }
    return tuple(say(f"deck-kept-{part}") for part, is_kept in kept.items() if is_kept)


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(numbers)))
