"""Works the controls by touch, by keys, and by buzzers alone."""

from typing import Protocol

from msgspec import Struct

from culprit.devices.events import Press, Release
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.narrator import Narrator
from culprit.screen.scene import Scene
from culprit.screen.sound import Speaker

LONG_PRESS_SECONDS = 0.55
_SWEEP_LAPS = 3  # then the buzzer is taken to be stuck


class _Hold(Struct, frozen=True):
    scene: Scene
    due: float  # when it chooses, or when its spotlight starts
    sweeps: bool
    names: tuple[str, ...]


class Stage(Protocol):
    """The screen, as the focus sees it."""

    speaker: Speaker
    narrator: Narrator

    @property
    def scene(self) -> Scene: ...

    @property
    def canvas(self) -> Canvas: ...

    def touched(self) -> None: ...


class Focus:
    """In a menu a short press moves the focus and a long one chooses.

    Where presses belong to the game, a held buzzer sends a spotlight round the controls, and
    letting go chooses. Nobody else can tell where it will stop.
    """

    def __init__(self, app: Stage) -> None:
        self._app = app
        self._holds: dict[int, _Hold] = {}
        self.shown = False
        self.touches = 0
        self.buzzer: int | None = None  # that works the menus, until a touch or a key does

    @property
    def focused(self) -> Control | None:
        stops = self._app.canvas.stops
        named = (control for control in stops if control.name == self._app.scene.focus)
        return next(named, stops[0] if stops else None)

    def ringed(self, stops: list[Control], now: float) -> Control | None:
        """The control to draw the ring round."""
        for hold in self._holds.values():
            if name := self._spotlit(hold, now):
                return next((control for control in stops if control.name == name), None)
        if not (self.shown and stops and self._app.scene.shows_ring):
            return None
        return next((it for it in stops if it.name == self._app.scene.focus), stops[0])

    def touch(self, x: float, y: float) -> None:
        self.shown = False
        self.touches += 1
        canvas, self.buzzer = self._app.canvas, None
        if control := next((it for it in reversed(canvas.controls) if it.box.holds(x, y)), None):
            self.choose(control)
        elif caption := canvas.caption_at(x, y):
            self._app.narrator.read_out(canvas, caption)

    def type(self, char: str) -> None:
        app, self.buzzer = self._app, None
        if app.scene.on_key(char):
            self.shown = False
        elif char in "\n ":
            # In a race a stray Enter must not blame the first pet.
            hidden = app.scene.sweeps and not self.shown
            self.shown = True
            self.choose(None if hidden else self.focused)
        else:
            self.choose(next((it for it in app.canvas.controls if it.key == char.lower()), None))

    def advance(self, by: int = 1) -> None:
        stops, focused = self._app.canvas.stops, self.focused
        if focused and self.shown:
            self._app.scene.focus = stops[(stops.index(focused) + by) % len(stops)].name
        self.shown = True

    def steer(self, dx: int, dy: int) -> None:
        """Move the focus to the nearest control in that direction."""
        focused, self.buzzer = self.focused, None
        if focused and self.shown:
            x, y = focused.box.centre
            ahead = []
            for control in self._app.canvas.stops:
                across, down = control.box.centre[0] - x, control.box.centre[1] - y
                along, aside = across * dx + down * dy, abs(across * dy + down * dx)
                if along > 1:
                    ahead.append((along + 2 * aside, control.name))
            self._app.scene.focus = min(ahead, default=(0, focused.name))[1]
        self.shown = True

    def choose(self, control: Control | None) -> None:
        if control is None:
            return
        if control.buzzer is None:
            self._app.scene.focus = control.name
            self._app.speaker.play("click")
        control.action()

    def press(self, press: Press) -> bool:
        """True if the press is not for the game."""
        scene = self._app.scene
        self._holds.pop(press.seat, None)
        if scene.on_press(press):
            return True
        for_game = scene.is_for_game(press)
        if scene.sweeps:
            self.shown = False
            if (delay := scene.sweep_delay(press.seat)) is not None:
                names = tuple(control.name for control in self._app.canvas.stops)
                self._holds[press.seat] = _Hold(scene, press.at + delay, True, names)
        elif not for_game:
            self._holds[press.seat] = _Hold(scene, press.at + LONG_PRESS_SECONDS, False, ())
        return not for_game

    def release(self, release: Release) -> None:
        hold = self._holds.pop(release.seat, None)
        if hold is None or hold.scene is not self._app.scene:
            return
        if hold.sweeps:
            name = self._spotlit(hold, release.at)
            self.choose(next((it for it in self._app.canvas.stops if it.name == name), None))
        else:
            self._follow(release.seat, is_held=release.at >= hold.due)

    def drop_holds(self, keeping: int) -> None:
        """The turn has passed, so only that seat's spotlight still means anything."""
        self._holds = {seat: hold for seat, hold in self._holds.items() if seat == keeping}

    def tick(self, now: float) -> float | None:
        """Let long presses choose. Returns when the next will, or the spotlight next moves."""
        dues = []
        for seat, hold in list(self._holds.items()):
            steps = (now - hold.due) // hold.scene.sweep_step
            if hold.scene is not self._app.scene or steps >= _SWEEP_LAPS * (len(hold.names) + 1):
                del self._holds[seat]
            elif now < hold.due:
                dues.append(hold.due)
                continue
            elif hold.sweeps:
                dues.append(hold.due + (steps + 1) * hold.scene.sweep_step + 1e-4)
            else:
                del self._holds[seat]
                self._follow(seat, is_held=True)
            self._app.touched()
        return min(dues, default=None)

    def _follow(self, seat: int, is_held: bool) -> None:
        is_taken, self.buzzer = self._app.scene.on_buzzer(seat, is_held), seat
        if is_taken:
            return
        if is_held:
            self.shown = True
            self.choose(self.focused)
        else:
            self._app.speaker.play("click")
            self.advance()

    def _spotlit(self, hold: _Hold, now: float) -> str:
        """Each lap ends with a dark step, in which letting go chooses nothing."""
        if not hold.sweeps or now < hold.due:
            return ""
        step = int((now - hold.due) / hold.scene.sweep_step)
        return (*hold.names, "")[step % (len(hold.names) + 1)]
