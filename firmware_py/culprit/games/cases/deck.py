"""A deck: numbered statements, with the suspects and the dossiers that they are played with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from culprit.games.cases.logic.case import Card, Case
from culprit.games.cases.logic.dossiers import DOSSIERS, Dossier
from culprit.games.cases.logic.suspects import SUSPECTS, Suspect
from culprit.games.cases.statements.errors import StatementError
from culprit.text.message import Message, Text, listed, say

if TYPE_CHECKING:
    from culprit.games.cases.statements.syntax import Part

MOST_CARDS = 500
HIGHEST_NUMBER = 9999
IN_THE_BOX = range(1, 51)
_LABELS = {"House deck": say("deck-label-house"), "Retail box": say("deck-label-retail")}


@dataclass(frozen=True)
class Statement:
    """`text` is what the card shows. `means` is the sentence that is read: by default the same."""

    text: str
    means: str = ""
    built_in: bool = field(default=False, compare=False)  # so it is translated

    def __post_init__(self) -> None:
        if not self.means:
            object.__setattr__(self, "means", self.text)


@dataclass(frozen=True)
class Deck:
    """Sentences are read when they are first needed, so a deck costs nothing to hold or import."""

    name: str
    statements: Mapping[int, Statement] = field(hash=False)
    suspects: tuple[Suspect, ...] = SUSPECTS
    dossiers: tuple[Dossier, ...] = DOSSIERS
    retail: bool = False  # the owner's sentences lie over the retail box's meanings
    built_in: frozenset[int] = frozenset()  # the cards that have such a meaning
    confirmed: frozenset[int] = frozenset()  # these once read another way, as the owner knows

    @property
    def label(self) -> Text:
        """The name for a message: ours are translated, and an owner's are not."""
        return _LABELS.get(self.name, self.name)

    def wording(self, number: int) -> Text:
        """What the card shows, in the reader's language unless an owner wrote it."""
        card = self._statement(number)
        if not card.built_in:
            return card.text
        from culprit.games.cases.statements.writing.wording import built_in_wording

        return built_in_wording(card.text, card.means, self.suspects)

    def is_built_in(self, number: int) -> bool:
        """Whether the card has a model-labelled meaning, and no sentence of the owner's."""
        return number in self.built_in

    def own_statements(self) -> dict[int, Statement]:
        return {at: card for at, card in self.statements.items() if at not in self.built_in}

    def flags(self) -> Mapping[int, Message]:
        """The cards that the owner should look at, since an upgrade changed how they read."""
        from culprit.games.cases.statements.reading.parser import parse

        flags = {}
        for number, statement in self.own_statements().items():
            try:
                parse(statement.means, self.suspects)
            except StatementError as error:
                flags[number] = say("deck-flag-refused", cause=error.message)
                continue
            if number not in self.confirmed and self.last_misread_by(number):
                flags[number] = say("deck-flag-changed", reading=self.read_back(number))
        return flags

    def warnings(self) -> Mapping[int, Message]:
        """The owner's cards that are always true, always false, or fit no case."""
        from culprit.games.cases.statements.checks import constant_warning

        return {
            number: warning
            for number, card in self.own_statements().items()
            if (warning := constant_warning(card.means, self.suspects, self.dossiers))
        }

    def confirm(self, *numbers: int) -> "Deck":
        """The owner accepts how these cards read now."""
        changed = frozenset(filter(self.last_misread_by, numbers))
        return replace(self, confirmed=self.confirmed.difference(numbers) | changed)

    def dossier(self, number: int) -> Dossier:
        if not 1 <= number <= len(self.dossiers):
            raise StatementError(
                say("deck-no-dossier", number=str(number), last=len(self.dossiers))
            )
        return self.dossiers[number - 1]

    def card(self, number: int, speaker: int, dossier: Dossier) -> Card:
        return self._lay(number, self._statement(number), speaker, dossier)

    def loose_card(self, sentence: str, speaker: int, dossier: Dossier) -> Card:
        """A sentence about this deck's suspects that is on none of its cards."""
        return self._lay(None, Statement(sentence), speaker, dossier)

    def case(self, dossier: Dossier, numbers: Sequence[int]) -> Case:
        if len(numbers) != dossier.suspects:
            raise StatementError(
                say("deck-card-count", suspects=dossier.suspects, cards=len(numbers))
            )
        cards = tuple(
            self.card(number, speaker, dossier) for speaker, number in enumerate(numbers, 1)
        )
        return Case(dossier, self.suspects[: dossier.suspects], cards)

    def named(self, number: int) -> frozenset[int]:
        """The suspects that the card names. "I" names nobody."""
        from culprit.games.cases.statements.syntax import named_in

        return named_in(self._read(number, self._statement(number)))

    def read_back(self, number: int) -> Message:
        from culprit.games.cases.statements.writing.readback import read_back

        return read_back(self._read(number, self._statement(number)), self.suspects)

    def last_misread_by(self, number: int) -> int:
        """The last release that read this card another way, or 0."""
        from culprit.games.cases.statements.checks import last_misread_by

        return last_misread_by(self._statement(number).means, self.suspects)

    def _statement(self, number: int) -> Statement:
        if number not in self.statements:
            in_the_box = self.retail and number in IN_THE_BOX
            key = "deck-card-unknown" if in_the_box else "deck-no-card"
            raise StatementError(say(key, number=str(number)))
        return self.statements[number]

    def _read(self, number: int | None, statement: Statement) -> "Part":
        from culprit.games.cases.statements.reading.parser import parse

        try:
            return parse(statement.means, self.suspects)
        except StatementError as error:
            if number is None:
                raise
            raise StatementError(
                say("deck-card-fault", number=str(number), cause=error.message)
            ) from None

    def _lay(
        self, number: int | None, statement: Statement, speaker: int, dossier: Dossier
    ) -> Card:
        from culprit.games.cases.statements.meaning import meaning
        from culprit.games.cases.statements.syntax import named_in

        said = self._read(number, statement)
        absent = [
            self.suspects[at - 1].label for at in sorted(named_in(said)) if at > dossier.suspects
        ]
        if absent:
            raise StatementError(
                say(
                    "deck-sentence-names-absent" if number is None else "deck-card-names-absent",
                    number=str(number),
                    names=listed(absent),
                    count=len(absent),
                    suspects=dossier.suspects,
                )
            )
        formula = meaning(said, speaker, self.suspects[: dossier.suspects])
        means = "" if statement.means == statement.text else statement.means
        return Card(number, statement.text, formula, means, statement.built_in)
