"""Decides what is said, from the text that the scene has marked on its canvas.

Only words that are on the screen are said, and a line stops when they leave it.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Protocol
from weakref import WeakKeyDictionary

from msgspec import Struct

from culprit.api.view import TableView
from culprit.games.seats import colour_name
from culprit.screen.drawing.canvas import Canvas, Caption, Mark
from culprit.screen.voice import Voice
from culprit.speech.lines import can_say, with_stand_ins
from culprit.text.message import Text

HESITATION_SECONDS = 8.0
TIMES_TO_LEARN = 2


class Listeners(Protocol):
    """The screen, as the narrator sees it."""

    @property
    def view(self) -> TableView: ...

    def word(self, text: Text) -> str: ...

    def is_covered(self, scene: object) -> bool: ...

    def touched(self) -> None: ...


class _Showing(Struct):
    since: float
    is_said: bool = False
    went_wrong: bool = False  # a move was refused meanwhile


class Narrator:
    def __init__(self, ui: Listeners, voice: Voice) -> None:
        self._ui, self._voice = ui, voice
        self.saying: Mark | None = None
        self._asked_for: Mark | None = None
        self._scene: object = None
        self._language = ""
        self._showing: dict[Mark, _Showing] = {}
        self._said_under_menus: WeakKeyDictionary[object, set[Mark]] = WeakKeyDictionary()
        self._said_this_game: set[tuple[Text, Hashable]] = set()
        self._followed: Counter[Hashable] = Counter()
        self._quiet_since, self._has_more = 0.0, False

    @property
    def is_done(self) -> bool:
        """Nothing is being said, and nothing is left but what waits for a hesitation."""
        return self.saying is None and not self._has_more

    def repeat(self, text: Text, suspect: int | None = None) -> None:
        """Say this text of the scene now. If it is marked, its mark gives the voice."""
        self._asked_for = Mark(text, suspect)
        self._ui.touched()

    def read_out(self, canvas: Canvas, caption: Caption) -> None:
        """A touch on any words says them."""
        marked = (it.text for it in canvas.marks if canvas.word(it.text) == caption.text)
        self.repeat(next(marked, caption.source))

    def note_mistake(self) -> None:
        for showing in self._showing.values():
            showing.went_wrong = True

    def begin_game(self) -> None:
        self._said_this_game.clear()

    def forget_players(self) -> None:
        self._followed.clear()

    def step(self, scene: object, canvas: Canvas, now: float) -> float | None:
        """Returns when to be called again."""
        before = self.saying
        self._follow(scene, canvas, now)
        if self.saying and not canvas.shows(self.saying.text):
            self._voice.stop()
        self._voice.step(now)
        if self.saying and not self._voice.is_busy:
            self.saying, self._quiet_since = None, now
        due = self._say_next(canvas, now)
        if self.saying != before:
            self._ui.touched()
            return now
        return self._voice.step(now) if self.saying else due

    def _follow(self, scene: object, canvas: Canvas, now: float) -> None:
        """Note which marks have come, and which have gone."""
        if canvas.language != self._language:
            self._language, self._showing, self.saying = canvas.language, {}, None
        old, said = self._showing, self._said_under_menus.pop(scene, set())
        is_paused = scene is not self._scene and self._ui.is_covered(self._scene)
        if is_paused:
            self._said_under_menus[self._scene] = {mark for mark in old if old[mark].is_said}
        self._scene, self._showing = scene, {}
        for mark in canvas.marks:
            is_old = mark in said or (mark.text, mark.occasion) in self._said_this_game
            self._showing[mark] = old.get(mark) or _Showing(now, is_old)
        for mark in old.keys() - self._showing.keys():
            if mark == self.saying:
                self._voice.stop()
            if mark.lesson and not is_paused and not old[mark].went_wrong:
                self._followed[mark.lesson] += 1

    def _say_next(self, canvas: Canvas, now: float) -> float | None:
        asked_for, self._asked_for = self._asked_for, None
        if asked_for:
            asked_for = next((it for it in self._showing if it.text == asked_for.text), asked_for)
        unsaid = [m for m, it in self._showing.items() if not it.is_said and canvas.shows(m.text)]
        self._has_more = not all(map(self._delay, unsaid))
        cutting_in = [mark for mark in unsaid if mark.is_call]
        # Nothing talks over a call, which some players need in order to race.
        if not (self.saying and self.saying.is_call):
            cutting_in += [asked_for] if asked_for and canvas.shows(asked_for.text) else []
            cutting_in += [mark for mark in unsaid if mark.urgent]
        if cutting_in:
            self._say(cutting_in[0], now)
        elif unsaid and not self.saying:
            first = min(unsaid, key=lambda mark: max(now, self._due(mark)))
            if now < self._due(first):
                return self._due(first)
            self._say(first, now)
        return None

    def _delay(self, mark: Mark) -> float:
        is_known = mark.lesson and self._followed[mark.lesson] >= TIMES_TO_LEARN
        return HESITATION_SECONDS if is_known else mark.after

    def _due(self, mark: Mark) -> float:
        """Listening is not hesitating, so a wait starts when the table falls quiet."""
        return max(self._showing[mark].since, self._quiet_since) + self._delay(mark)

    def _say(self, mark: Mark, now: float) -> None:
        self.saying = mark
        if mark in self._showing:
            self._showing[mark].is_said = True
        if mark.once:
            self._said_this_game.add((mark.text, mark.occasion))
        words = self._ui.word(with_stand_ins(mark.text, self._colours_for_names()))
        self._voice.say(words, now, mark.suspect, mark.is_call)

    def _colours_for_names(self) -> Mapping[str, Text]:
        members = self._ui.view.party.members
        return {
            it.name: colour_name(it.colour) for it in members if it.name and not can_say(it.name)
        }
