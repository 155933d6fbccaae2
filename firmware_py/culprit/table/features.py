"""What the table asks of its features, without knowing which they are."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from culprit.api.view import PlayView, TableView
from culprit.games.cards import Card
from culprit.games.commands import Command
from culprit.games.party import Party, Seating
from culprit.games.plugin import Buzzer, Record
from culprit.games.seats import Sender
from culprit.table.calls import Gate, R, Task


class Features(Protocol):
    @property
    def handlers(self) -> Sequence[object]:
        """Each has a method for some commands, marked as their `handler`."""

    def standing(self, sender: Sender) -> Sender:
        """Whom this sender counts as just now, such as an unlocked screen as the owner."""

    def gate(self, command: Command[Any], sender: Sender) -> Gate | None:
        """What the command must wait at, while nothing that it changed would be sure to last."""

    def view(
        self, viewer: Sender, play: PlayView | None, commands: tuple[str, ...], buzzer: Buzzer
    ) -> TableView: ...

    def tick(self, now: float) -> float | None:
        """Called at every step. Returns when there is next something to do."""

    # People at the table

    def note_input(self, now: float) -> bool:
        """A press or a card. True if it only answers the question whether anyone is there."""

    def while_screen_waits(self, task: Task[R]) -> Task[R]: ...

    def longest_lag(self) -> float:
        """How long a press must wait for one that was made sooner on a phone."""

    def is_pad_lent(self, now: float) -> bool: ...

    def take_lent_card(self, uid: str) -> None: ...

    def identify(self, uid: str) -> Card | None: ...

    # For a game

    def current_party(self) -> Party: ...

    def knows_pet_cards(self) -> bool: ...

    def has_buzzers(self) -> bool: ...

    def setting(self, key: str) -> Any: ...

    def last_choices(self, game: str) -> Any: ...

    def remember_choices(self, game: str, choices: object) -> None: ...

    def seats_changed(
        self, before: Mapping[int, Seating], after: Mapping[int, Seating], by: Sender
    ) -> None: ...

    def game_decided(
        self, key: str, old: Record | None, new: Record | None, with_buzzers: bool
    ) -> None:
        """A token or a verdict was given or undone. This is stored in one commit with it."""

    def game_set_aside(self) -> None: ...

    def game_ended(self, seconds: float, finished: bool) -> None: ...
