"""The end of the practice round."""

from culprit.devices.events import Press
from culprit.games.pets.state import LATE_SECONDS
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.lessons import draw_rules, endings
from culprit.text.message import say

RULES_SEEN = "the rules after practice"
_RULES_SECONDS = 12.0  # to read them, when the table is silent


class AfterPractice(PetsScene):
    """How a real round ends. It moves on by itself once that has been said."""

    def draw(self, c: Canvas) -> None:
        body = self.bar(c, c.spoken(say("pets-learn-done")), leave="pause")
        draw_rules(c, self.ui, body, endings(), say("pets-learn-play"), self._go_on)

    def tick(self, now: float) -> float | None:
        if now < self.opened + _RULES_SECONDS:
            return self.opened + _RULES_SECONDS
        if not self.ui.narrator.is_done:
            return now + 0.5
        self._go_on()
        return now

    def on_press(self, press: Press) -> bool:
        """Those who lost the last race are still buzzing."""
        return press.at < self.opened + LATE_SECONDS

    def _go_on(self) -> None:
        self.ui.seen.add(RULES_SEEN)
