"""When a café's party counts as gone: after a silence, and for a game after a warning too."""

from typing import Literal

from culprit.games.plugin import Needs

WARNING_SECONDS = 30.0
MENU_SECONDS = 180.0


class Vacancy:
    def __init__(self, now: float) -> None:
        self.clears_at: float | None = None  # while the warning shows
        self._since = self._quiet_since = now
        self._vacant = False

    def note_activity(self, now: float) -> None:
        self._since = self._quiet_since = now
        self.clears_at, self._vacant = None, False

    def check(
        self, now: float, game: Needs | None, paused: bool, minutes: float
    ) -> float | Literal["warn", "clear"] | None:
        """What is to be done now, or else when to ask again."""
        if game is None:
            due = None if self._vacant else self._since + MENU_SECONDS
        elif self.clears_at is not None:
            due = self.clears_at
        else:
            if game.thinking:
                running = game.thinking_runs and not paused
                self._quiet_since = (now if running else self._since) + game.thinking
            due = self._quiet_since + 60 * minutes
        if due is None or now < due:
            return due
        if game and self.clears_at is None:
            self.clears_at = now + WARNING_SECONDS
            return "warn"
        self.clears_at, self._vacant = None, True
        return "clear"
