"""Notices when the party, or the owner, has left, and ends what was theirs."""

from culprit.api.party import EndParty, NoteActivity
from culprit.features.party.keeper import PartyKeeper
from culprit.features.party.seats import Seats
from culprit.features.party.vacancy import Vacancy
from culprit.features.pin import PinLock
from culprit.features.settings import LiveSettings
from culprit.games.plugin import Event
from culprit.games.seats import SEATS
from culprit.table.calls import Call, R, Task
from culprit.table.game_fault import blaming_the_game
from culprit.table.table import Table

UNLOCKED_SECONDS = 180.0  # with no input at the table
EVENING_SECONDS = 4 * 3600.0  # with no play, after which a party is over at home too

_NOTING_SECONDS = 600.0  # between notes on disk that the party is still there


class Leaving:
    def __init__(
        self,
        table: Table,
        party: PartyKeeper,
        seats: Seats,
        lock: PinLock,
        settings: LiveSettings,
    ) -> None:
        self._table, self._party, self._seats = table, party, seats
        self._lock, self._settings = lock, settings
        self._input_at = now = table.clock()
        self._active_at: float | None = now  # None once the party has ended
        self._noted_at: float | None = None
        self._vacancy = Vacancy(now)
        self._paused_to_ask = False
        self._awaited = 0  # commands that someone at the screen is waiting for
        self._seen_state: object = None
        self._progress: object = None

    def clears_in(self, now: float) -> float | None:
        """While a café's table asks whether anyone is there."""
        clears_at = self._vacancy.clears_at
        return None if clears_at is None else clears_at - now

    def note_input(self, now: float) -> bool:
        """Someone is at the table itself. True if that answers the question whether anyone is."""
        self._input_at = now
        return self.note_activity(now)

    def note_activity(self, now: float) -> bool:
        asked, play = self._vacancy.clears_at is not None, self._table.play
        self._vacancy.note_activity(now)
        self._active_at = now
        if self._noted_at is None or now >= self._noted_at + _NOTING_SECONDS:
            self._noted_at = now
            self._party.note_active(self._table.wall())
        if asked:
            self._table.say(Event("party-here"))
        if asked and self._paused_to_ask and play:
            play.resume(now)
        return asked

    def while_screen_waits(self, task: Task[R]) -> Task[R]:
        """A long restore is no sign that the party, or the owner, has left."""
        self._awaited += 1
        began = self._table.clock()
        try:
            return (yield from task)
        finally:
            self._awaited -= 1
            if (now := self._table.clock()) > began + 1:
                self.note_input(now)

    def tick(self, now: float) -> list[float | None]:
        if self._awaited:
            return []
        self._notice_play(now)
        in_cafe = self._settings.now.cafe.enabled
        return [
            self._lock_when_left(now),
            self._end_evening(now),
            self._clear_when_left(now) if in_cafe else None,
        ]

    @NoteActivity.handler
    def touched(self, call: Call, command: NoteActivity) -> None:
        self.note_input(call.now)

    @EndParty.handler
    def end_party(self, call: Call, command: EndParty) -> Task[None]:
        self._end(call.now, keep_seats=False)
        return self._seats.tell_game(call, *SEATS)

    def _notice_play(self, now: float) -> None:
        """A phone keeps a game only by moving it on, and not by whatever else it may send."""
        play = self._table.play
        if play is None or play.state is self._seen_state:
            return
        with blaming_the_game():
            progress = play.key, play.game.report(play.state)
        if progress != self._progress and not play.paused:
            self.note_activity(now)
        self._seen_state, self._progress = play.state, progress

    def _lock_when_left(self, now: float) -> float | None:
        lock = self._lock
        if lock.unlocked_at is None:
            return None
        if now < (due := max(lock.unlocked_at, self._input_at) + UNLOCKED_SECONDS):
            return due
        lock.unlocked_at = None
        if not lock.is_open:
            self._table.say(Event("locked"))
        return None

    def _end_evening(self, now: float) -> float | None:
        if self._active_at is None:
            return None
        # Until someone plays, only the wall clock can tell how long the table was off.
        last = self._party.active_at if self._noted_at is None else None
        was_long_off = last is not None and self._table.wall() > last + EVENING_SECONDS
        if not was_long_off and now < (due := self._active_at + EVENING_SECONDS):
            return due
        self._end(now, keep_seats=not self._settings.now.cafe.enabled)
        self._active_at = None
        return None

    def _clear_when_left(self, now: float) -> float | None:
        table, play = self._table, self._table.play
        needs, paused = table.referee.needs(now) if play else None, not table.is_playing
        due = self._vacancy.check(now, needs, paused, self._settings.now.cafe.abandon_minutes)
        if not isinstance(due, str):
            return due
        if due == "warn":
            self._paused_to_ask = not paused
            table.referee.pause(now)
        else:
            self._end(now, keep_seats=False)
            self._lock.unlocked_at = self._active_at = None
        table.say(Event("still-there" if due == "warn" else "party-left"))
        return now

    def _end(self, now: float, keep_seats: bool) -> None:
        """At home the saved game and the parked campaign wait for the next evening."""
        if self._settings.now.cafe.enabled:
            self._table.referee.end(now)
            self._table.referee.end_parked(now)
        self._party.end(keep_seats=keep_seats, keep_choices=not self._lock.expects_guests)
        self._noted_at = None
        self._table.note_change()
