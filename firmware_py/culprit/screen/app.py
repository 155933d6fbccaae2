"""The table's screen: the scene of the game, the menus over it, and each frame."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import Rect, Surface

from culprit import theme
from culprit.api.attention import DismissNotice, ReportFault
from culprit.api.party import NoteActivity
from culprit.api.playing import EndGame, Pause, Resume
from culprit.api.protocol import Reply
from culprit.api.settings import Lock
from culprit.api.view import Moment, TableView
from culprit.devices.events import Lamp, Press, Release
from culprit.errors import InputError
from culprit.games.commands import Command, Query, R
from culprit.games.plugin import Event, trouble
from culprit.games.seats import SCREEN
from culprit.screen import director
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Viewport
from culprit.screen.drawing.painter import Painter
from culprit.screen.focus import Focus
from culprit.screen.menus.attract import Attract
from culprit.screen.menus.dialogs import Question
from culprit.screen.narrator import Narrator
from culprit.screen.scene import TALLY_SECONDS, Scene
from culprit.screen.screensaver import Screensaver
from culprit.screen.sound import Speaker, cue_for
from culprit.screen.voice import Voice
from culprit.speech.lines import seconds_to_say
from culprit.table.table import PlayerInput, Table
from culprit.text.catalogue import catalogue
from culprit.text.message import Text, say

log = logging.getLogger(__name__)

# Events that the scenes show in pictures.
_UNSAID = frozenset(
    {"played", "accused", "claimed", "begun", "drumroll", "unanswered", "last-hand", "over"}
    | {"photo", "prove", "dog", "practised", "team-won", "team-lost"}
    | {"dealt", "ordered", "countdown", "started", "hint", "accusing", "buzzed", "solved", "failed"}
    | {"supposed", "try-again"}
)
_MOST_FAULTS_IN_A_ROW = 5
_MOMENT_SECONDS = 0.0009
_DIMMED = 215
_MOST_PATCHES = 32


class App:
    def __init__(self, table: Table, surface: Surface, *, onlooker: bool = False) -> None:
        """An onlooker only draws: every input goes to the game, as if there were no screen."""
        self._table = table
        self._view: tuple[int, float, TableView] | None = None
        self.speaker = Speaker()
        self.voice = Voice(self.speaker, table.woken.set)
        self.narrator = Narrator(self, self.voice)
        self.focus = Focus(self)
        self.screensaver = Screensaver(self)
        self.painter = Painter(surface, Viewport(surface.get_size(), self.view.screen.rotate))
        self.patches: list[Rect] = []  # painted, and not yet on the display
        self.hurried = False  # frames may be rough, since `prepare_one` is called between them
        self.faults = 0
        self.may_quit = self.quitting = self.hushed = False
        self.seen: set[object] = set()
        self.notice: Scene | None = None
        self._overlays: list[Scene] = []
        self._base: tuple[tuple[type[Scene], str | None], Scene] | None = None
        self._has_paused = False  # the game, for as long as a menu is open
        self._canvas: Canvas | None = None
        self._painted: Canvas | None = None
        self._prerendered: Scene | None = None
        self._changes = -1
        self._moment: Moment = ""  # as the phones were last told
        self._news: tuple[Event, float] | None = None
        self.news_count = 0
        self._voice_fault = self._sound_fault = ""  # as the owner was last told
        self._faults_in_a_row = 0
        table.watch(self._hear)
        if not onlooker:
            table.attach(self)

    def begin(self) -> None:
        """Open on the saved game if there is one."""
        if self.view.first_start and not self.view.play:
            self._guarded(lambda: director.welcome(self))
        elif self.view.play:
            self._guarded(lambda: director.offer_to_go_on(self))
        elif self.view.cafe.enabled and not self.view.notice:
            self.screensaver.start()
        self._ask_for_missing_pin()

    def _ask_for_missing_pin(self) -> None:
        if self.view.cafe.enabled and not (self.view.has_pin or self.view.first_start):
            self._guarded(lambda: director.ask_for_pin(self))

    # The table

    @property
    def view(self) -> TableView:
        if self._view is None or self._view[0] != self._table.changes:
            self._view = self._table.changes, self.now, self._table.view(SCREEN)
        return self._view[2]

    def _age_view(self) -> None:
        """A view tells the time, so it serves for one moment."""
        if self._view and self.now - self._view[1] > _MOMENT_SECONDS:
            self._view = None

    @property
    def now(self) -> float:
        return self._table.clock()

    def send(
        self,
        command: Command[R],
        *,
        then: Callable[[R], object] | None = None,
        refused: Callable[[Text], object] | None = None,
    ) -> None:
        def on_reply(reply: Reply) -> None:
            if reply.ok and then:
                self._guarded(partial(then, reply.value))
            elif not reply.ok and refused:
                self._guarded(partial(refused, reply.message))
            elif not (reply.ok or reply.said):
                self.tell(trouble("refused", reply.message))
            for note in reply.notes:
                self.tell(trouble("note", note))
            self.touched()

        self._table.send(command, SCREEN, on_reply)

    def ask(self, query: Query[R]) -> R:
        return self._table.ask(query, SCREEN)

    def word(self, text: Text) -> str:
        return catalogue(self.view.language).word(text)

    def buzz(self, seat: int) -> None:
        self._table.post(Press(self.now, seat))
        self._table.post(Release(self.now, seat))

    # As the table's console

    def takes(self, event: PlayerInput) -> bool:
        self._age_view()
        taken = [True]
        self._guarded(lambda: taken.append(self._take(event)))
        self.touched()
        return taken[-1]

    def wants_cards(self) -> bool:
        return bool(self._overlays) and self._overlays[-1].wants_cards

    def lamps(self) -> Mapping[int, Lamp] | None:
        return self._overlays[-1].lamps() if self._overlays else None

    def moment(self) -> Moment:
        """A menu over the game's scene does not end that scene's moment."""
        return self.scene.moment or self._base_scene().moment

    # Scenes

    @property
    def scene(self) -> Scene:
        view = self.view
        if self._overlays and view.clears_in is None and not view.is_held:
            return self._overlays[-1]
        return self._base_scene()

    def _base_scene(self) -> Scene:
        view = self.view
        kind = director.scene_for(view, self.seen)
        place = (kind, view.play.key if view.play else None)
        if self._base is None or self._base[0] != place:
            self._base = (place, kind(self))
            self.touched()
        return self._base[1]

    @property
    def at_base(self) -> bool:
        return not self._overlays

    def open(self, scene: Scene) -> None:
        self._overlays.append(scene)
        self._news = None
        self.touched()

    def is_open(self, scene: Scene) -> bool:
        return scene in self._overlays

    def is_covered(self, scene: object) -> bool:
        """A menu has opened over it."""
        return scene in self._overlays or bool(self._base and self._base[1] is scene)

    def close(self, scene: Scene | None = None) -> None:
        if scene is None or scene in self._overlays:
            del self._overlays[self._overlays.index(scene) if scene else 0 :]
        self.touched()

    def go_home(self) -> None:
        self.send(EndGame())
        self._news = None
        self.close()

    def quit(self) -> None:
        self.quitting = True

    def touched(self) -> None:
        """Something has changed, so the scene must be laid out again."""
        self._canvas = None

    def resize(self, surface: Surface) -> None:
        self.painter = Painter(surface, Viewport(surface.get_size(), self.view.screen.rotate))
        self.touched()

    # What every scene's bar shows

    def tell(self, event: Event) -> None:
        if cue := cue_for(event):
            self.speaker.play(cue)
        if event.text and event.what not in _UNSAID:
            self._news = (event, self.now + 0.6 + seconds_to_say(self.word(event.text)))
            self.news_count += 1
            if event.trouble:
                self.narrator.note_mistake()
        elif event.what != "claimed":  # which may follow a miss that is still being read
            self._news = None
        self.touched()

    def news(self, c: Canvas) -> Event | None:
        if self._news is None or c.now >= self._news[1]:
            return None
        c.again_in(self._news[1] - c.now)
        return self._news[0]

    def show_warnings(self) -> None:
        for text in reversed(self.view.warnings):
            self.open(Question(self, say("menu-warning"), text, "warning"))

    # Inputs and frames

    def handle(self, action: Callable[[], object]) -> None:
        """Do what a touch or a key asks, unless it only wakes the table."""
        self._age_view()
        asked_if_there = self.view.clears_in is not None
        self.send(NoteActivity())
        self._guarded(lambda: asked_if_there or self.screensaver.wake(self.scene) or action())
        self.touched()

    def step(self) -> float | None:
        """Step the table, and paint if need be. Returns when to be called again."""
        return self._guarded(self._step)

    @property
    def stale(self) -> bool:
        return self._canvas is None

    @property
    def canvas(self) -> Canvas:
        now, canvas = self.now, self._canvas
        stale = canvas is not None and canvas.again is not None and canvas.again <= now
        if canvas is None or stale or self._changes != self._table.changes:
            self._changes = self._table.changes
            self._canvas = canvas = self._lay_out(now)
        return canvas

    def paint(self, canvas: Canvas) -> None:
        if len(self.patches) > _MOST_PATCHES:  # with no window, nothing takes them
            self.patches = [self.patches[0].unionall(self.patches)]
        self.patches += self.painter.paint(canvas.shapes, self.hurried)

    def prepare_one(self) -> bool:
        """Do one small job ahead of need. False when there is none to do."""
        if self._prerendered is self.scene or not self.painter.is_sharp:
            patches = self.painter.prepare_one()
            self.patches += patches or []
            return patches is not None
        self._prerendered = self.scene
        canvas = Canvas(self.painter.view, self.now, language=self.view.language)
        self._guarded(lambda: self.scene.prerender(canvas))
        self.painter.expect(canvas.shapes)
        self.voice.keep_ready(self.word(mark.text) for mark in canvas.marks if mark.is_call)
        return True

    def _step(self) -> float | None:
        self._follow_menus()
        dues = [self._table.step()]
        self._age_view()
        now, dimmed = self.now, self.screensaver.dimmed
        dues += [self.focus.tick(now), self.screensaver.tick(self.scene, now), self.scene.tick(now)]
        self._follow_menus()
        self._follow_sound()
        dues.append(self._follow_moment(now))
        if self._table.woken.is_set():
            dues.append(now)
        if self.painter.view.rotate != self.view.screen.rotate:
            self.resize(self.painter.surface)
        elif dimmed != self.screensaver.dimmed:
            self.touched()
        canvas = self.canvas
        dues.append(self.narrator.step(self.scene, canvas, now))
        if canvas is not self._painted:
            self.paint(canvas)
            self._painted = canvas
        self._faults_in_a_row = 0
        return min((due for due in (*dues, canvas.again) if due is not None), default=None)

    def _follow_sound(self) -> None:
        view = self.view
        self.speaker.volume = (
            0.0 if view.sound.mute or self.hushed else (view.sound.volume / 100) ** 2
        )
        self.speaker.output = view.sound.output
        self.voice.follow(view.language, view.voices)
        if (cause := self.voice.fault) != self._voice_fault:
            self._voice_fault = cause
            what = say("attention-voice", cause=cause[:200]) if cause else ""
            self.send(ReportFault("voice", what, say("attention-report-remedy")))
        # An owner who has silenced the table may well have built it with no speaker.
        cause = self.speaker.fault if view.sound.volume and not view.sound.mute else ""
        if cause != self._sound_fault:
            self._sound_fault = cause
            what = say("attention-sound", cause=cause[:200]) if cause else ""
            self.send(ReportFault("sound", what, say("selftest-sound-remedy")))

    def _follow_menus(self) -> None:
        """The game stands still under a menu, and the owner is known only while one is open."""
        view = self.view
        if view.is_held:
            return
        if view.notice and self.notice not in self._overlays and not self.scene.pause_costs:
            self.notice = Question(self, say("menu-notice"), view.notice, "warning")
            self.open(self.notice)
            self.send(DismissNotice())
        if not self._overlays and view.party.unconfirmed:
            director.ask_who_plays_on(self, self.scene)
        if "asked" in view.phones.claims.values():
            director.ask_about_seat(self, self.scene)
        if self._has_paused != (pausing := bool(self._overlays)):
            self._has_paused = pausing
            if not isinstance(self.scene, Attract):
                self.send(Pause() if pausing else Resume())
            if not pausing:
                self.send(Lock())

    def _follow_moment(self, now: float) -> float | None:
        if not self.view.phones.address:
            return None
        if self._moment != (moment := self.moment()):
            self._moment = moment
            self._table.note_change()
            return now
        ends = self._base_scene().opened + TALLY_SECONDS
        return ends if moment == "tally" and ends > now else None

    def _lay_out(self, now: float) -> Canvas:
        self._age_view()
        dimmed = self.screensaver.dimmed
        canvas = Canvas(
            self.painter.view, now, self.view.screen.less_motion or dimmed, self.view.language
        )
        scene = self.scene
        canvas.backdrop(scene.backdrop)
        scene.draw(canvas)
        if any(it.is_quiet for it in self._overlays) and self.view.clears_in is None:
            canvas.marks.clear()
        if ringed := self.focus.ringed(canvas.stops, now):
            canvas.panel(ringed.box.inset(-5), None, theme.WHITE, 19, 8)
            canvas.panel(ringed.box.inset(-3), None, theme.FOCUS, 17, 6)
        if dimmed:
            canvas.veil(_DIMMED)
        return canvas

    def _take(self, event: PlayerInput) -> bool:
        if isinstance(event, Release):
            self.focus.release(event)
            return True
        if self.screensaver.wake(self.scene):
            return True
        return self.focus.press(event) if isinstance(event, Press) else self.scene.on_card(event)

    def _hear(self, events: Sequence[Event]) -> None:
        for event in events:
            self._guarded(partial(self._heed, event))

    def _heed(self, event: Event) -> None:
        match event.what:
            case "new-game":
                self.seen.clear()
                self.narrator.begin_game()
                self._news = None
                self.close()
            case "settings":
                pass
            case "party-here":
                self.screensaver.wake(self.scene)
            case "resumed":
                self.close()
            case "locked" if not isinstance(self.scene, Attract) and self.scene is not self.notice:
                self.close()
                self.begin()
            # The table finds the file for a forgotten PIN only after its first screen is up.
            case "pin-cleared":
                self._ask_for_missing_pin()
            case "waiting" if self.view.play:
                self.close()
                director.offer_to_go_on(self)
            # A café's backup may have turned its mode on in the middle of the first start.
            case "party-left" if self.view.first_start:
                if not self.view.is_owner:
                    self.close()
                    self.begin()
            # A notice waits to be read.
            case "party-left" if not (self.scene is self.notice or isinstance(self.scene, Attract)):
                self.screensaver.start()
            case _ if not self.scene.on_event(event):
                self.tell(event)

    def _guarded(self, work: Callable[[], object]) -> float | None:
        """A scene's fault is not the game's, which waits for the players to go on or give up."""
        try:
            due = work()
        except Exception as error:
            self._faults_in_a_row += 1
            if self._faults_in_a_row > _MOST_FAULTS_IN_A_ROW:
                raise
            self._base = self._news = None
            self.close()
            if isinstance(error, InputError):
                self.tell(trouble("refused", error.message))
                return self.now
            self.faults += 1
            log.exception("A scene failed")
            if self.view.play:
                director.offer_to_go_on(self)
            return self.now
        return due if isinstance(due, float) else None
