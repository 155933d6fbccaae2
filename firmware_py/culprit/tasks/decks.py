"""Choosing decks, leafing through them, and adding or correcting a card."""

from collections import Counter
from contextlib import suppress
from itertools import count

from culprit.decks.built_in import HOUSE, based_on_retail, retail_deck
from culprit.decks.changes import import_deck, inherited_tags, remove_deck
from culprit.decks.shelf import with_statement, without_statement
from culprit.errors import InputError
from culprit.games.cards import StatementCard
from culprit.games.cases.deck import IN_THE_BOX, Deck
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.play.state import Dealing
from culprit.games.cases.setup import dossiers_for
from culprit.games.commands import command
from culprit.games.plugin import Event
from culprit.table.calls import Task
from culprit.table.table import Call
from culprit.tasks.answers import CardChoices, DeckCard, DeckSummary, DeckView
from culprit.tasks.library import TableLibrary
from culprit.tasks.settings import SettingsTasks
from culprit.text.message import say

_OUR_BOX = "our-box"
_OWNS_BOX, _RETAIL_OFFERED = "owns_box", "retail_offered"


def tags_by_deck(call: Call) -> Counter[str]:
    registry = call.table.store.registry
    cards = (card for card in registry.cards() if isinstance(card, StatementCard))
    return Counter(card.deck for card in cards for _ in registry.tags(card))


def _is_unfinished_box(key: str, deck: Deck) -> bool:
    return key != HOUSE and not deck.retail and set(deck.statements) < set(IN_THE_BOX)


class DeckTasks:
    def __init__(self, library: TableLibrary, settings: SettingsTasks) -> None:
        self._library, self._settings = library, settings

    @command("decks", is_query=True)
    def decks(self, call: Call) -> list[DeckSummary]:
        def summary(key: str) -> DeckSummary:
            in_use = key == call.table.settings.cases.deck
            try:
                deck = self._library.deck(key)
            except InputError as error:
                return DeckSummary(key, key, 0, in_use, fault=error.message, label=key)
            return DeckSummary(
                key, deck.name, len(deck.statements), in_use, deck.retail, label=deck.label
            )

        return list(map(summary, self._library.keys()))

    @command("deck", is_query=True)
    def deck(self, call: Call, key: str) -> DeckView:
        deck = self._library.deck(key)
        flags, built_in = deck.flags() if key != HOUSE else {}, retail_deck().statements
        cards = tuple(
            DeckCard(
                number,
                deck.statements[number].text if number in deck.statements else "",
                deck.is_built_in(number),
                deck.retail and number in built_in and not deck.is_built_in(number),
                flags.get(number, ""),
                deck.wording(number) if number in deck.statements else "",
            )
            for number in sorted({*deck.statements, *(IN_THE_BOX if deck.retail else ())})
        )
        unfinished = _is_unfinished_box(key, deck)
        return DeckView(
            key, deck.name, deck.retail, key != HOUSE, unfinished, deck.suspects, cards, deck.label
        )

    @command("dossiers", "anyone", is_query=True)
    def dossiers(self, call: Call, key: str, dealing: Dealing) -> tuple[Dossier, ...]:
        return dossiers_for(key, self._library.deck(key), dealing)

    @command("card-choices", is_query=True)
    def card_choices(self, call: Call) -> CardChoices:
        store, settings = call.table.store, call.table.settings
        key, box, deals_own, unfinished = (
            settings.cases.deck,
            self._library.retail_key(),
            False,
            None,
        )
        # A family may have begun its box, and gone back to the house deck.
        for candidate in (_OUR_BOX, key):
            with suppress(InputError):
                deck = self._library.deck(candidate)
                box = candidate if deck.retail else box
                deals_own = candidate == key and bool(deck.statements)
                unfinished = candidate if _is_unfinished_box(candidate, deck) else unfinished
        own = None if key in (HOUSE, box) else key
        # The answers last, so they are not a guest's to give.
        asks = not settings.owner.pin
        offers = asks and not store.preference(_RETAIL_OFFERED)
        new = asks and key == HOUSE and store.preference(_OWNS_BOX) is None and not unfinished
        return CardChoices(own, box, bool(own) and deals_own, new, unfinished if offers else None)

    @command("own-box", "owner")
    def own_box(self, call: Call, owned: bool) -> Task:
        call.table.store.set_preference(_OWNS_BOX, owned)
        if owned:
            yield from self.choose(call, self._library.retail_key())

    @command("adopt-retail", "owner")
    def adopt_retail(self, call: Call, key: str, wanted: bool = True) -> Task:
        """The retail meanings fill the deck's gaps. It keeps its key, stickers and sentences."""
        if wanted:
            yield from self._library.edit(
                call, key, lambda: based_on_retail(self._library.deck(key))
            )
            yield from self.choose(call, key)
        call.table.store.set_preference(_RETAIL_OFFERED, True)

    @command("choose-deck", "owner")
    def choose(self, call: Call, key: str) -> Task:
        self._library.deck(key)
        return self._settings.set(call, {"cases.deck": key})

    @command("new-deck", "owner")
    def new_deck(self, call: Call, name: str) -> Task:
        """An empty deck, to be filled as its cards come up. Gives what the owner should know."""
        taken = self._library.keys()
        keys = (_OUR_BOX if number == 1 else f"{_OUR_BOX}-{number}" for number in count(1))
        key = next(key for key in keys if key not in taken)
        yield from self._library.edit(call, key, lambda: Deck(name, {}))
        call.table.store.set_preference(_RETAIL_OFFERED, True)
        yield from self.choose(call, key)
        return inherited_tags(key, tags_by_deck(call))

    @command("import-deck", "owner")
    def import_deck(self, call: Call, deck: Deck, key: str | None, merge: bool) -> Task:
        """The client has read the file, which would take the table too long."""
        tagged = tags_by_deck(call)
        return self._library.change_shelf(lambda it: import_deck(it, deck, key, merge, tagged))

    @command("remove-deck", "owner")
    def remove_deck(self, call: Call, key: str) -> Task:
        tagged = tags_by_deck(call)
        change = yield from self._library.change_shelf(lambda it: remove_deck(it, key, tagged))
        left = self._library.keys()
        if call.table.settings.cases.deck not in left:
            yield from self.choose(call, HOUSE)
        return change

    @command("save-card", "owner")
    def save_card(self, call: Call, key: str, number: int, sentence: str, means: str = "") -> Task:
        library = self._library
        yield from library.edit(
            call, key, lambda: with_statement(library.deck(key), number, sentence, means)
        )
        call.table.say(Event("taught", say("decks-card-saved", number=number)))
        call.warn_of_fonts(sentence)

    @command("remove-card", "owner")
    def remove_card(self, call: Call, key: str, number: int) -> Task:
        """A built-in meaning takes the place of a correction."""
        return self._library.edit(
            call, key, lambda: without_statement(self._library.deck(key), number)
        )

    @command("confirm-card", "owner")
    def confirm_card(self, call: Call, key: str, number: int) -> Task:
        return self._library.edit(call, key, lambda: self._library.deck(key).confirm(number))
