"""Choosing decks, leafing through them, and adding or correcting a card."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count

from culprit.api import decks as api
from culprit.api.decks import CardChoices, DeckCard, DeckSummary, DeckView, Owned
from culprit.decks.built_in import HOUSE, based_on_retail, retail_deck, without_retail
from culprit.decks.changes import Change, import_deck, remove_deck
from culprit.decks.shelf import with_statement, without_statement
from culprit.errors import InputError
from culprit.features.library import TableLibrary
from culprit.features.settings import LiveSettings
from culprit.games.cards import StatementCard
from culprit.games.cases.deck import IN_THE_BOX, Deck
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.play.state import CasesState, Stage
from culprit.games.cases.setup import dossiers_for
from culprit.games.plugin import Event
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import Text, say

OUR_BOX = "our-box"
_OWNS_BOX, _RETAIL_OFFERED = "owns_box", "retail_offered"
CARDS_OWNED = "cards_owned"


def tags_by_deck(call: Call) -> Counter[str]:
    registry = call.store.registry
    cards = map(registry.card, registry.uids())
    return Counter(card.deck for card in cards if isinstance(card, StatementCard))


def _is_unfinished_box(key: str, deck: Deck) -> bool:
    return key != HOUSE and not deck.retail and set(deck.statements) < set(IN_THE_BOX)


class Decks:
    def __init__(self, table: Table, library: TableLibrary, settings: LiveSettings) -> None:
        self._table, self._library, self._settings = table, library, settings

    @api.ListDecks.handler
    def decks(self, call: Call, query: api.ListDecks) -> list[DeckSummary]:
        def summary(key: str) -> DeckSummary:
            in_use = key == self._settings.now.cases.deck
            try:
                deck = self._library.deck(key)
            except InputError as error:
                return DeckSummary(key, key, 0, in_use, fault=error.message, label=key)
            return DeckSummary(
                key, deck.name, len(deck.statements), in_use, deck.retail, label=deck.label
            )

        return list(map(summary, self._library.keys()))

    @api.ShowDeck.handler
    def deck(self, call: Call, query: api.ShowDeck) -> DeckView:
        deck = self._library.deck(query.key)
        flags, built_in = deck.flags() if query.key != HOUSE else {}, retail_deck().statements
        cards = tuple(
            DeckCard(
                number,
                deck.statements[number].text if number in deck.statements else "",
                deck.is_built_in(number),
                deck.retail and number in built_in and not deck.is_built_in(number),
                flags.get(number, ""),
                deck.wording(number) if number in deck.statements else "",
                it.means if (it := deck.statements.get(number)) and it.means != it.text else "",
            )
            for number in sorted({*deck.statements, *(IN_THE_BOX if deck.retail else ())})
        )
        unfinished = _is_unfinished_box(query.key, deck)
        return DeckView(
            query.key,
            deck.name,
            deck.retail,
            query.key != HOUSE,
            unfinished,
            deck.suspects,
            cards,
            deck.label,
            self._is_built_in(query.key),
        )

    @api.ListDossiers.handler
    def dossiers(self, call: Call, query: api.ListDossiers) -> tuple[Dossier, ...]:
        return dossiers_for(query.key, self._library.deck(query.key), query.dealing)

    @api.ShowCardChoices.handler
    def card_choices(self, call: Call, query: api.ShowCardChoices) -> CardChoices:
        return self._card_choices(call)

    def _card_choices(self, call: Call) -> CardChoices:
        store, settings = call.store, self._settings.now
        key, box, deals_own, unfinished = (
            settings.cases.deck,
            self._library.retail_key(),
            False,
            None,
        )
        # A family may have begun its box, and gone back to the house deck.
        for candidate in (OUR_BOX, key):
            with suppress(InputError):
                deck = self._library.deck(candidate)
                box = candidate if deck.retail else box
                deals_own = candidate == key and bool(deck.statements)
                unfinished = candidate if _is_unfinished_box(candidate, deck) else unfinished
        own = None if key in (HOUSE, box) else key
        # The answers last, so they are not a guest's to give.
        asks = not (settings.owner.pin or settings.cafe.enabled)
        offers = asks and not store.preference(_RETAIL_OFFERED)
        new = asks and key == HOUSE and store.preference(_OWNS_BOX) is None and not unfinished
        said: Owned | None = store.preference(CARDS_OWNED)
        owned = said
        if said != "none":  # the deck may have been changed since the owner answered
            owned = "box" if key == box else "kit" if (key, said) == (HOUSE, "kit") else None
        return CardChoices(
            own,
            box,
            bool(own) and deals_own,
            new,
            unfinished if offers else None,
            owned,
            may_have_house=not (owned == said == "box") or HOUSE in tags_by_deck(call),
        )

    @api.OwnCards.handler
    def own_cards(self, call: Call, command: api.OwnCards) -> Task[None]:
        choices, owned = self._card_choices(call), command.owned
        if owned != "none":
            yield from self._choose(call, choices.box if owned == "box" else HOUSE)
        call.store.set_preference(_OWNS_BOX, owned == "box")
        yield call.store.set_preference(CARDS_OWNED, owned)

    @api.OwnBox.handler
    def own_box(self, call: Call, command: api.OwnBox) -> Task[None]:
        if command.owned:
            yield from self._choose(call, self._library.retail_key())
        call.store.set_preference(_OWNS_BOX, command.owned)

    @api.AdoptRetail.handler
    def adopt_retail(self, call: Call, command: api.AdoptRetail) -> Task[None]:
        if command.wanted:
            yield from self._library.edit(
                call, command.key, lambda: based_on_retail(self._library.deck(command.key))
            )
            yield from self._choose_too(call, command.key)
        call.store.set_preference(_RETAIL_OFFERED, True)

    @api.DropRetail.handler
    def drop_retail(self, call: Call, command: api.DropRetail) -> Task[None]:
        key = command.key
        return self._library.edit(call, key, lambda: without_retail(self._own_deck(key)))

    @api.RenameDeck.handler
    def rename(self, call: Call, command: api.RenameDeck) -> Task[None]:
        from culprit.decks.faults import name_fault, tidy

        key, name = command.key, tidy(command.name)
        if fault := name_fault(name):
            raise InputError(fault)
        call.warn_of_fonts(name)
        return self._library.edit(call, key, lambda: replace(self._own_deck(key), name=name))

    @api.ChooseDeck.handler
    def choose(self, call: Call, command: api.ChooseDeck) -> Task[None]:
        return self._choose(call, command.key)

    @api.NewDeck.handler
    def new_deck(self, call: Call, command: api.NewDeck) -> Task[tuple[Text, ...]]:
        taken = self._library.keys()
        keys = (OUR_BOX if number == 1 else f"{OUR_BOX}-{number}" for number in count(1))
        key = next(key for key in keys if key not in taken)
        yield from self._library.edit(call, key, lambda: Deck(command.name, {}))
        call.store.set_preference(_RETAIL_OFFERED, True)
        yield from self._choose_too(call, key)
        # Without the deck's key, which only the command line shows.
        inherited = tags_by_deck(call)[key]
        return (say("web-deck-inherited-tags", count=inherited),) if inherited else ()

    @api.ImportDeck.handler
    def import_deck(self, call: Call, command: api.ImportDeck) -> Task[Change]:
        tagged = tags_by_deck(call)
        return self._library.change_shelf(
            lambda it: import_deck(it, command.deck, command.key, command.merge, tagged)
        )

    @api.RemoveDeck.handler
    def remove_deck(self, call: Call, command: api.RemoveDeck) -> Task[Change]:
        tagged = tags_by_deck(call)
        key, library = command.key, self._library
        # The choice goes first, so that no power cut leaves the table with a deck that is gone.
        was_in_play = key == self._settings.now.cases.deck and not self._is_built_in(key)
        if was_in_play:
            yield from self._choose(call, HOUSE)
        change = yield from library.change_shelf(lambda it: remove_deck(it, key, tagged))
        return Change(key, (*change.notes, *[say("decks-house-in-play")] * was_in_play))

    @api.SaveCard.handler
    def save_card(self, call: Call, command: api.SaveCard) -> Task[None]:
        library = self._library
        yield from library.edit(
            call,
            command.key,
            lambda: with_statement(
                library.deck(command.key), command.number, command.sentence, command.means
            ),
        )
        self._table.say(Event("taught", say("decks-card-saved", number=command.number)))
        call.warn_of_fonts(command.sentence)
        state = self._table.play and self._table.play.state
        if isinstance(state, CasesState) and state.deck == command.key:
            case = state.current_case
            if command.number in case.numbers and case.stage not in (Stage.LAYING, Stage.VERDICT):
                call.notes.append(say("decks-next-case"))

    @api.RemoveCard.handler
    def remove_card(self, call: Call, command: api.RemoveCard) -> Task[None]:
        return self._library.edit(
            call,
            command.key,
            lambda: without_statement(self._library.deck(command.key), command.number),
        )

    @api.ConfirmCard.handler
    def confirm_card(self, call: Call, command: api.ConfirmCard) -> Task[None]:
        return self._library.edit(
            call, command.key, lambda: self._library.deck(command.key).confirm(command.number)
        )

    def _is_built_in(self, key: str) -> bool:
        return key in (HOUSE, self._library.retail_key())

    def _own_deck(self, key: str) -> Deck:
        if self._is_built_in(key):
            raise InputError(say("deck-house-fixed" if key == HOUSE else "deck-retail-fixed"))
        return self._library.deck(key)

    def _choose_too(self, call: Call, key: str) -> Task[None]:
        """The deck itself is saved by now, so the command is not refused for this."""
        try:
            yield from self._choose(call, key)
        except InputError as error:
            call.notes.append(error.message)

    def _choose(self, call: Call, key: str) -> Task[None]:
        self._library.deck(key)
        return self._settings.change(call, {"cases.deck": key})
