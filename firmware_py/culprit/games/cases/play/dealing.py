"""Turns the choice of a case or a card into moves that carry the cards' meanings."""

import zlib
from random import Random

from culprit.games.cases.deck import IN_THE_BOX, Deck
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.library import HOUSE, Library
from culprit.games.cases.logic.case import Case
from culprit.games.cases.logic.loops import has_loop
from culprit.games.cases.play import laying, moves
from culprit.games.cases.play.state import CaseFile, CasesState, Dealing, LaidCard, Mode, Stage
from culprit.games.cases.proofs.evidence import best_order
from culprit.games.cases.proofs.plans import Sliced
from culprit.games.cases.statements.errors import StatementError
from culprit.games.plugin import Context, Steps, trouble
from culprit.text.message import say

CasesContext = Context[CasesState]

_TRIES = 30  # an owner's deck may have no case that suits


def _for_beginners(state: CasesState) -> bool:
    """A Normal campaign's first two cases have no card whose truth hangs on itself."""
    return state.level == "normal" and len(state.results) < 2


def _suits(state: CasesState, case: Case) -> Sliced[bool]:
    """In an interrogation most cards should settle something."""
    if state.mode is Mode.INTERROGATION:
        best = yield from best_order(case.dossier, [card.meaning for card in case.cards])
        return 2 * best.telling > len(case.cards)
    return not (_for_beginners(state) and has_loop(case))


def _may_be_new(key: str, deck: Deck, number: int) -> bool:
    return key != HOUSE and (number in IN_THE_BOX if deck.retail else number > 0)


class Dealer:
    def __init__(self, library: Library) -> None:
        self._library = library

    def lay(self, state: CasesState, number: int, unread: bool = False) -> Steps:
        """With `unread`, a card that the deck lacks is laid all the same."""
        if state.dealing is Dealing.BOX:
            yield trouble("no-cards-needed", say("cases-clock-only"))
            return
        case = laying.case_for_card(laying.moved_on(state))
        suspect, deck = case.next_suspect, self._library.deck(state.deck)
        # The rules refuse these with a better reason than any that the deck could give.
        if (
            case.stage is not Stage.LAYING
            or not suspect
            or number in case.numbers
            or (case.wanted and case.wanted[suspect - 1] != number)
        ):
            yield moves.Lay(LaidCard(number, ""))
        elif number not in deck.statements and _may_be_new(state.deck, deck, number):
            text = say("cases-new-card", number=number)
            yield moves.Lay(LaidCard(number, "")) if unread else trouble("new-card", text, number)
        else:
            try:
                card = deck.card(number, suspect, case.dossier)
            except StatementError as error:
                yield trouble("unplayable-card", error.message, number)
            else:
                yield moves.Lay(LaidCard.of(card))

    def reread(self, state: CasesState) -> Steps:
        case, deck = state.current_case, self._library.deck(state.deck)
        if case.stage is Stage.LAYING and any(case.cards):
            yield moves.Reread(
                tuple(
                    LaidCard.of(deck.card(card.number, suspect, case.dossier))
                    if card and card.number is not None and card.number in deck.statements
                    else card
                    for suspect, card in enumerate(case.cards, 1)
                )
            )

    def pick(self, state: CasesState, number: int, on_screen: bool = False) -> Steps:
        """A house case by its number. It is dealt on screen, or the players fetch its cards."""
        stock = self._stock(state.deck, laying.moved_on(state).current_case)
        if 1 <= number <= len(stock):
            yield self._set_out(state, number, stock[number - 1], on_screen)
        elif stock:
            yield trouble("no-such-case", say("cases-no-such-case", last=len(stock)))
        else:
            yield trouble("no-such-case", say("cases-no-stock"))

    def switch(self, state: CasesState, by_hand: bool) -> moves.Order | moves.Deal:
        """The same case, with real cards or on screen."""
        case = state.current_case
        cards = case.wanted or tuple(number or 0 for number in case.numbers)
        if by_hand:
            return moves.Order(case.number, cards)
        return self._set_out(state, case.number, cards, on_screen=True)

    def practice(self, state: CasesState, rng: Random) -> Sliced[moves.Order | moves.Deal]:
        from culprit.games.cases.generating.practice import practice_case

        assert state.rung
        rung = LADDER[state.rung - 1]
        own = self._library.house_cases(rung.dossier)[rung.case - 1]
        cards = yield from practice_case(self._library.deck(HOUSE), state.rung, own, rng)
        return self._set_out(state, None, cards, on_screen=False)

    def draw(self, context: CasesContext) -> Steps:
        """A house case not yet played, or a fresh one when none that suits is left."""
        state = context.state
        if state.practice:
            yield (yield from self.practice(state, context.rng))
            return
        case = laying.moved_on(state).current_case
        stock = self._stock(state.deck, case)
        played = self._library.played(HOUSE, case.dossier.number)
        unplayed = sorted(set(range(1, len(stock) + 1)) - played - {case.number})
        while unplayed:
            number = context.rng.choice(unplayed)
            if (
                yield from _suits(
                    state, self._library.deck(HOUSE).case(case.dossier, stock[number - 1])
                )
            ):
                yield from self.pick(state, number)
                return
            unplayed.remove(number)
        yield from self.fresh(context)

    def draw_the_next(self, context: CasesContext) -> Steps:
        """The table also picks the cards that an interrogation's players will fetch."""
        if context.state.mode is Mode.INTERROGATION:
            return self.draw(context)
        return self.draw_if_on_screen(context)

    def draw_if_on_screen(self, context: CasesContext) -> Steps:
        case = context.state.current_case
        if (
            context.state.dealing is Dealing.SCREEN
            and case.stage is Stage.LAYING
            and not case.dealt
        ):
            yield from self.draw(context)

    def fresh(self, context: CasesContext) -> Steps:
        from culprit.games.cases.generating.generator import DeckTooSmall, fresh_case

        state = context.state
        deck, dossier = self._library.deck(state.deck), laying.moved_on(state).current_case.dossier
        try:
            for _ in range(_TRIES):
                numbers = yield from fresh_case(deck, dossier, context.rng.getrandbits(32))
                if (yield from _suits(state, deck.case(dossier, numbers))):
                    break
        except DeckTooSmall as error:
            yield trouble("deck-too-small", error.message)
        else:
            yield self._set_out(state, None, numbers, on_screen=False)

    def is_repeat(self, context: CasesContext) -> bool:
        """Whether this party has seen these cards face up before."""
        state, known_as = context.state, self._known_as(context.state)
        dossier = state.current_case.dossier.number
        return bool(
            known_as and self._library.has_seen(context.party.id, state.deck, dossier, known_as)
        )

    def note_as_played(self, context: CasesContext) -> Steps:
        state = context.state
        if self.is_repeat(context):
            yield moves.Unrank()
        elif known_as := self._known_as(state):
            dossier = state.current_case.dossier.number
            self._library.mark_played(context.party.id, state.deck, dossier, known_as)

    def _known_as(self, state: CasesState) -> int | None:
        """A house case goes by its number however its cards were laid, and any other by a hash."""
        case = state.current_case
        if case.next_suspect:
            return None
        stock = self._stock(state.deck, case)
        numbers = tuple(number or 0 for number in case.numbers)
        hashed = zlib.crc32(repr(numbers).encode()) | 1 << 31
        return stock.index(numbers) + 1 if numbers in stock else hashed

    def _stock(self, deck: str, case: CaseFile) -> tuple[tuple[int, ...], ...]:
        return self._library.house_cases(case.dossier.number) if deck == HOUSE else ()

    def _set_out(
        self, state: CasesState, number: int | None, cards: tuple[int, ...], on_screen: bool
    ) -> moves.Order | moves.Deal:
        if not on_screen and state.dealing is not Dealing.SCREEN:
            return moves.Order(number, cards)
        dossier = laying.moved_on(state).current_case.dossier
        case = self._library.deck(state.deck).case(dossier, cards)
        return moves.Deal(number, tuple(map(LaidCard.of, case.cards)))
