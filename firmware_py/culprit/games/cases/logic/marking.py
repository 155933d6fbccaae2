"""A player's own working: these suspects are supposed guilty, and the cards are marked in turn."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from culprit.games.cases.logic.case import Formula, Marks
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.worlds import worlds_within

Outcome = Literal["too-many", "too-few", "clash", "fits", "open"]


class Mark(Struct, frozen=True):
    card: int
    true: bool
    way: int = 0  # 1 or 2 for a card that nothing settles, which is tried one way, then the other


class Working:
    def __init__(
        self,
        dossier: Dossier,
        formulas: Sequence[Formula],
        culprits: Sequence[int],
        marks: Sequence[Mark] = (),
    ) -> None:
        self._dossier, self._culprits, self._marks = dossier, frozenset(culprits), tuple(marks)
        self._worlds = worlds_within(dossier.suspects, (len(culprits),) * 2, (0, dossier.suspects))
        self._true_in = {at: self._worlds.where(it) for at, it in enumerate(formulas, 1)}
        self.marked = {mark.card: mark.true for mark in marks}
        self.settled = self._follow({mark.card: mark.true for mark in marks if mark.way})

    def _value(self, card: int, given: dict[int, bool]) -> bool | None:
        worlds = self._worlds
        left = worlds.with_culprits[tuple(sorted(self._culprits))]
        for at, true in given.items():
            left &= ~worlds.lies[at] if true else worlds.lies[at]
        holds = left & self._true_in[card]
        return bool(holds) if holds in (0, left) else None

    def _follow(self, given: dict[int, bool]) -> dict[int, bool]:
        """With every card that these settle, each after those that it rests on."""
        given = dict(given)
        for _ in self._true_in:
            for card in self._true_in:
                if card not in given and (true := self._value(card, given)) is not None:
                    given[card] = true
        return given

    @property
    def next_card(self) -> int | None:
        """One that the marks settle, or else the open card that settles most others."""
        unmarked = [card for card in self._true_in if card not in self.marked]
        if ready := [card for card in self.settled if card in unmarked]:
            return ready[0]
        return max(unmarked, key=self._reach, default=None)

    def _reach(self, card: int) -> int:
        return sum(len(self._follow(self.settled | {card: true})) for true in (True, False))

    @property
    def clash(self) -> int | None:
        """A card that was tried one way, and that the marks make come out the other."""
        tried = (mark for mark in self._marks if mark.way)
        return next(
            (it.card for it in tried if self._value(it.card, self.marked) is (not it.true)), None
        )

    @property
    def outcome(self) -> Outcome:
        """What the marks made so far show."""
        if miscount := self._miscount(self._marks):
            return miscount
        if self.clash:
            return "clash"
        return "fits" if len(self.marked) == self._dossier.suspects else "open"

    def _miscount(self, marks: Sequence[Mark]) -> Outcome | None:
        (fewest, most), true = self._dossier.lies, sum(mark.true for mark in marks)
        if len(marks) - true > most:
            return "too-many"
        return "too-few" if self._dossier.suspects - true < fewest else None

    def other_way(self) -> tuple[Mark, ...] | None:
        """The marks from which to go on after a failure, if an open card has a way left."""
        for at, mark in reversed(list(enumerate(self._marks))):
            if mark.way == 1 and not self._miscount(self._marks[:at]):
                return (*self._marks[:at], Mark(mark.card, not mark.true, 2))
        return None

    def as_marks(self, values: dict[int, bool]) -> Marks:
        truthful = frozenset(card for card, true in values.items() if true)
        return Marks(truthful, frozenset(values) - truthful, guilty=self._culprits)
