"""What the screen does when nobody touches it: call passers-by over, and at last dim."""

from culprit.screen.menus.attract import Attract
from culprit.screen.scene import Scene, Ui

_HOME_SECONDS = 180.0


class Screensaver:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._since = ui, ui.now
        self.dimmed = False

    def wake(self, scene: Scene) -> bool:
        """Note an input. True if it only woke the screen, and should do nothing else."""
        self._since = self._ui.now
        asleep, self.dimmed = self.dimmed, False
        if isinstance(scene, Attract):
            self._ui.close(scene)
        return asleep or isinstance(scene, Attract)

    def start(self) -> None:
        self._ui.close()
        self._ui.hushed = self._ui.focus.shown = False
        self._ui.narrator.forget_players()
        self._ui.open(Attract(self._ui))

    def tick(self, scene: Scene, now: float) -> float | None:
        """In a café it is the table that says when a party has left."""
        view = self._ui.view
        if isinstance(scene, Attract):
            dim_at = self._since + 60 * view.cafe.dim_minutes
            self.dimmed = view.cafe.enabled and now >= dim_at
            return dim_at if view.cafe.enabled and not self.dimmed else None
        self.dimmed = False
        if view.play or view.cafe.enabled or not self._ui.at_base:
            return None
        if now < self._since + _HOME_SECONDS:
            return self._since + _HOME_SECONDS
        self.start()
        return now
