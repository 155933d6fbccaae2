"""Finding hands of cards that make a good case: one answer, and few cards to spare."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from culprit.games.cases.deck import Deck
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.worlds import Group, worlds_of
from culprit.games.cases.proofs.plans import Sliced
from culprit.games.cases.statements.errors import StatementError

_SWAPS = 120  # tried on one hand, before it is given up


class Choice(NamedTuple):
    """A card that a suspect may hold."""

    number: int
    fitting: int
    constant: bool  # true, or false, whatever happened


Hand = tuple[Choice, ...]


def choices_for(deck: Deck, dossier: Dossier) -> Sliced[list[list[Choice]]]:
    """For each suspect, the cards that name neither it nor an absent suspect."""
    worlds = worlds_of(dossier)
    choices: list[list[Choice]] = [[] for _ in worlds.suspects]
    for number in sorted(deck.statements):
        try:
            named = deck.named(number)
        except StatementError:  # a stored sentence that no longer reads
            continue
        for suspect in worlds.suspects:
            if suspect in named or any(other > dossier.suspects for other in named):
                continue
            try:
                true = worlds.where(deck.card(number, suspect, dossier).meaning)
            except StatementError:
                continue
            constant = true in (0, worlds.all)
            choices[suspect - 1].append(Choice(number, true ^ worlds.lies[suspect], constant))
        yield
    return choices


class Dealer:
    def __init__(self, dossier: Dossier, choices: list[list[Choice]], seed: str) -> None:
        self._worlds = worlds_of(dossier)
        self._idle_allowed = dossier.suspects // 3
        self._choices = choices
        # Of all that Random offers, only random() is promised to stay the same in every Python.
        self.random = Random(seed).random

    def ban_constants(self) -> None:
        self._choices = [[card for card in cards if not card.constant] for cards in self._choices]

    def deal(self, culprits: Group) -> Hand | None:
        """One try: pick who lies, lay cards that fit that, and swap them until the case is good."""
        block = self._worlds.with_culprits[culprits]
        world = (block & -block) << int(self.random() * len(self._worlds.liar_sets))
        rivals = self._worlds.all ^ block
        hand: list[Choice] = []
        for choices in self._choices:
            if (card := self._draw(choices, world, hand)) is None:
                return None
            hand.append(card)
        flaws = self._flaws(hand, rivals)
        for _ in range(_SWAPS):
            if flaws <= self._idle_allowed:
                return tuple(hand)
            suspect = int(self.random() * len(hand))
            if card := self._draw(self._choices[suspect], world, hand):
                old, hand[suspect] = hand[suspect], card
                if (now := self._flaws(hand, rivals)) <= flaws:
                    flaws = now
                else:
                    hand[suspect] = old
        return None

    def _draw(self, choices: list[Choice], world: int, hand: list[Choice]) -> Choice | None:
        for _ in range(min(2 * len(choices), 12)):
            card = choices[int(self.random() * len(choices))]
            if card.fitting & world and card.number not in [held.number for held in hand]:
                return card
        return None

    @staticmethod
    def _flaws(hand: Sequence[Choice], rivals: int) -> int:
        """The idle cards. While other culprits still fit: all cards, and one more a rival world."""
        before = []
        for card in hand:
            before.append(rivals)
            rivals &= card.fitting
        if rivals:
            return len(hand) + rivals.bit_count()
        idle, after = 0, -1
        for card in reversed(hand):
            idle += not before.pop() & after
            after &= card.fitting
        return idle
