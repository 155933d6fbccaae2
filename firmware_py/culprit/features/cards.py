"""Teaching the table which card each sticker is on."""

from collections.abc import Callable, Iterator, Sequence

from culprit.api import cards as api
from culprit.api.attention import Concern
from culprit.api.cards import DeckStickers, Stock
from culprit.errors import InputError
from culprit.features.decks import CARDS_OWNED, OUR_BOX, tags_by_deck
from culprit.features.library import TableLibrary
from culprit.features.machine.setting_up import was_set_up
from culprit.features.settings import LiveSettings
from culprit.games.cards import Card, PetCard, StatementCard, card_label, deck_label
from culprit.games.cases.deck import HIGHEST_NUMBER, IN_THE_BOX
from culprit.games.cases.library import HOUSE
from culprit.games.pets.cards import PETS
from culprit.games.plugin import Event
from culprit.games.seats import SEATS
from culprit.store.uids import can_match, other_spellings
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import Text, say, sentences

_PLACE = "teaching_place"

# Knows cards that were never taught, by their UID and the deck in play.
ReadyMade = Callable[[str, str], Card | None]


class Stickers:
    def __init__(
        self,
        table: Table,
        settings: LiveSettings,
        library: TableLibrary,
        ready_made: ReadyMade | None,
    ) -> None:
        self._table, self._store, self._registry = table, table.store, table.store.registry
        self._settings, self._library, self._ready_made = settings, library, ready_made

    def deck_in_play(self) -> str:
        """The deck of the case under way, or else the table's own."""
        play = self._table.play
        deck: str = getattr(play and play.state, "deck", self._settings.now.cases.deck)
        return deck

    def knows_pet_cards(self) -> bool:
        taught = self._registry.cards()
        return self._ready_made is not None or any(isinstance(it, PetCard) for it in taught)

    def card_under(self, uid: str) -> Card | None:
        if card := self._registry.card(uid):
            return card
        if self._ready_made and (card := self._ready_made(uid, self.deck_in_play())):
            return card
        # It may have been taught on another kind of reader. Two cards that fit mean that none does.
        alike = set(map(self._registry.card, other_spellings(uid, self._registry.uids())))
        return alike.pop() if len(alike) == 1 else None

    def concerns(self, now: float) -> Iterator[Concern]:
        yield from self._of_another_reader()
        yield from self._cards_to_teach()

    def _of_another_reader(self) -> Iterator[Concern]:
        """Cards that were imported, restored or shared from a table with another kind of reader."""
        if count := len(self._unmatchable()):
            what = say("cards-other-reader", count=count)
            yield Concern("cards", what, say("cards-other-reader-remedy"), may_dismiss=True)

    def warning(self) -> Text:
        return next((sentences(it.what, it.remedy) for it in self._of_another_reader()), "")

    @api.Identify.handler
    def identify(self, call: Call, query: api.Identify) -> Card | None:
        return self.card_under(query.uid)

    @api.ShowTaughtCard.handler
    def taught_card(self, call: Call, query: api.ShowTaughtCard) -> Card | None:
        return self._registry.card(query.uid)

    @api.ListStickers.handler
    def stickers(self, call: Call, query: api.ListStickers) -> tuple[str, ...]:
        return self._registry.tags(query.card)

    @api.WhyUnteachable.handler
    def why_unteachable(self, call: Call, query: api.WhyUnteachable) -> Text:
        return say("cards-random") if self._is_random(query.uid) else ""

    def _cards_to_teach(self) -> Iterator[Concern]:
        """Only an owner who was asked about the cards expects the table to know them."""
        owned = self._store.preference(CARDS_OWNED)
        if owned == "none" or not (owned or was_set_up(self._store)):
            return
        cards = self._whole_box(self._settings.now.cases.deck)
        if (left := len(set(cards) - self._registry.cards())) and not self._only_game(cards):
            what = say("attention-cards", left=left, all=len(cards))
            remedy = "cards" if self._table.has_reader else "cards-reader"
            yield Concern("cards", what, say(f"attention-{remedy}-remedy"), may_dismiss=True)

    def _only_game(self, cards: Sequence[Card]) -> Text:
        """The two games are sold apart, so a table with just one of them lacks nothing."""
        if self._store.preference(CARDS_OWNED) != "box":
            return ""
        pets = {it for it in cards if isinstance(it, PetCard)}
        taught = self._registry.cards()
        if taught == pets:
            return say("home-pets")
        return say("home-cases") if taught == set(cards) - pets else ""

    @api.ShowStock.handler
    def stock(self, call: Call, query: api.ShowStock) -> Stock:
        key, taught, counts = self.deck_in_play(), self._registry.by_card(), tags_by_deck(call)
        cards, useless = self._whole_box(key), self._unmatchable()
        fullest = max(sorted(counts), key=lambda it: counts[it], default=key)
        mistaken = DeckStickers(fullest, self._label(fullest), counts[fullest])
        is_kit = counts[HOUSE] or self._store.preference(CARDS_OWNED) == "kit"
        return Stock(
            key,
            cards,
            untaught=tuple(card for card in cards if card not in taught or card in useless),
            place=self._store.preference(_PLACE, 0) % len(cards),
            stickers=tuple(taught.get(it, ()) for it in cards),
            label=self._label(key),
            is_deck_in_doubt=key == HOUSE and not is_kit,
            mistaken=mistaken if counts[fullest] > counts[key] else None,
            only_game=self._only_game(cards),
        )

    @api.MoveStickers.handler
    def move_stickers(self, call: Call, command: api.MoveStickers) -> Task[int]:
        source, target = command.source, command.target
        is_box = self._library.deck(target).retail
        moved = [
            (uid, StatementCard(target, card.number))
            for card, uids in self._registry.by_card().items()
            if isinstance(card, StatementCard) and card.deck == source != target
            for uid in uids
        ]
        if not moved:
            raise InputError(say("cards-none-to-move", deck=self._label(source)))
        # The choice goes first: after a power cut between the two, the move is offered again.
        if self._settings.now.cases.deck == source:
            yield from self._settings.change(call, {"cases.deck": target})
        yield from call.save(lambda: self._registry.enrol_all(moved, replace=True))
        if is_box:  # whatever was answered before, these are the cards that the table has
            self._store.set_preference(CARDS_OWNED, "box")
        done = say("cards-moved", count=len(moved), deck=self._label(target))
        self._table.say(Event("taught", done))
        return len(moved)

    @api.Teach.handler
    def teach(self, call: Call, command: api.Teach) -> Task[None]:
        uid, card = command.uid, command.card
        if not self._exists(card):
            raise InputError(say("cards-no-such"))
        if self._is_random(uid):
            raise InputError(say("cards-random"))
        if not command.move and (other := self._registry.card(uid)) and other != card:
            raise InputError(say("cards-in-use", card=card_label(other)))
        yield from call.save(lambda: self._registry.enrol(uid, card))
        self._table.say(Event("taught", say("cards-taught", card=card_label(card))))

    @api.ImportCards.handler
    def import_cards(self, call: Call, command: api.ImportCards) -> Task[list[Card | None]]:
        before = yield from call.save(
            lambda: self._registry.enrol_all(command.tags, command.replace)
        )
        if warning := self.warning():
            call.notes.append(warning)
        return before

    @api.Forget.handler
    def forget(self, call: Call, command: api.Forget) -> Task[None]:
        return self._forget(call, command.uids)

    @api.ForgetCard.handler
    def forget_card(self, call: Call, command: api.ForgetCard) -> Task[None]:
        return self._forget(call, self._registry.tags(command.card))

    @api.SetTeachingPlace.handler
    def set_teaching_place(self, call: Call, command: api.SetTeachingPlace) -> None:
        self._store.set_preference(_PLACE, command.place)

    def _whole_box(self, key: str) -> tuple[Card, ...]:
        numbers, is_box = set[int](), True
        if not self._library.why_unusable(key):
            deck = self._library.deck(key)
            numbers, is_box = set(deck.statements), deck.retail or key.startswith(OUR_BOX)
        if not numbers or is_box:
            numbers |= set(IN_THE_BOX)
        pets = (PetCard(colour, pet) for colour in SEATS for pet in PETS)
        return *pets, *(StatementCard(key, number) for number in sorted(numbers))

    def _label(self, key: str) -> Text:
        return deck_label(key) if self._library.why_unusable(key) else self._library.deck(key).label

    def _forget(self, call: Call, uids: Sequence[str]) -> Task[None]:
        yield from call.save(lambda: list(map(self._registry.forget, uids)))
        self._table.say(Event("forgotten", say("cards-forgotten", count=len(uids))))

    def _unmatchable(self) -> set[Card | None]:
        registry, reader = self._registry, self._settings.now.hardware.reader
        if not (foreign := {it for it in registry.uids() if not can_match(it, reader)}):
            return set()
        usable = {registry.card(it) for it in registry.uids() if it not in foreign}
        return set(map(registry.card, foreign)) - usable

    def _is_random(self, uid: str) -> bool:
        """ISO/IEC 14443-3 keeps 4-byte UIDs that start with 08 for those drawn anew each time."""
        decimal = self._settings.now.hardware.reader == "keyboard" and uid.isdecimal()
        drawn = len(uid) == 8 and uid.startswith("08") and not decimal
        return drawn and self._registry.card(uid) is None

    def _exists(self, card: Card) -> bool:
        if isinstance(card, PetCard):
            return card.pet in PETS
        deck = self._library.deck(card.deck)
        if card.deck == HOUSE or deck.retail:
            return card.number in deck.statements or card.number in IN_THE_BOX
        return 1 <= card.number <= HIGHEST_NUMBER
