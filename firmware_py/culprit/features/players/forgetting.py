"""Forgets a café's guests a while after their last visit, whatever the wall clock does."""

from collections.abc import Iterator

from msgspec.structs import replace

from culprit.features.calendar import FIRST_DAY, Calendar
from culprit.features.party.keeper import PartyKeeper
from culprit.features.players.careers import career_of, with_career
from culprit.features.players.roster import Roster
from culprit.features.settings import LiveSettings
from culprit.store.players import Player
from culprit.table.table import Table

LOOK_SECONDS = 600.0
JUMP_SECONDS = 120.0
_EVERY = 1000
_SWEEP_SECONDS = 86_400.0  # between looks for guests whom only an old backup still holds
_FIRST_SECOND = (FIRST_DAY.toordinal() - 719_163) * 86_400  # since 1970


class Forgetting:
    """Visits are stamped by the wall clock, so the stamps move with it when it jumps."""

    def __init__(
        self,
        table: Table,
        party: PartyKeeper,
        roster: Roster,
        settings: LiveSettings,
        calendar: Calendar,
    ) -> None:
        self._table, self._store, self._party = table, table.store, party
        self._roster, self._settings, self._calendar = roster, settings, calendar
        self._look_at = now = table.clock()
        self._sweep_at, self._offset = now + LOOK_SECONDS, table.wall() - now
        self._has_guests = self._has_looked = False
        self._rightly_stamped: set[tuple[str, float]] = set()

    def tick(self, now: float) -> float | None:
        """Café mode may have been turned off since, and its guests are forgotten all the same."""
        if not self._has_looked:
            self._follow_time_off()
        jump, self._offset = (offset := self._table.wall() - now) - self._offset, offset
        if abs(jump) > JUMP_SECONDS:
            self._shift(jump)
        if now >= self._look_at:
            self._look_at = now + LOOK_SECONDS
            self._forget(now)
        return self._look_at if self._has_guests or self._settings.now.cafe.enabled else None

    def _guests(self) -> Iterator[tuple[Player, float]]:
        for player in self._store.players.all():
            if (seen := career_of(player).guest_seen) is not None:
                yield player, seen

    def _follow_time_off(self) -> None:
        self._has_looked, wall = True, self._table.wall()
        last, was_trusted = self._store.preference("last_wall", (wall, False))
        if wall < last or last < _FIRST_SECOND:
            self._shift(wall - last)
        elif was_trusted and not self._calendar.is_trusted:
            # The network may yet set the clock, and that jump is the time that the table was off.
            self._rightly_stamped = {(player.id, seen) for player, seen in self._guests()}

    def _shift(self, seconds: float) -> None:
        with self._store.transaction():
            for player, seen in self._guests():
                if seconds < 0 or (player.id, seen) not in self._rightly_stamped:
                    career = replace(career_of(player), guest_seen=seen + seconds)
                    self._store.players.save(with_career(player, career))
            self._note_wall()
        self._rightly_stamped = set()

    def _forget(self, now: float) -> None:
        seen_before = self._table.wall() - 3600 * self._settings.now.cafe.forget_hours
        seated = {it.player_id for it in self._party.now.members}
        gone = {it.id for it, seen in self._guests() if seen < seen_before and it.id not in seated}
        for player_id in gone:
            self._store.players.delete(player_id)
        if waiting := self._roster.waiting_teams().keys():
            results = self._store.results.recent("campaign", _EVERY)
            for key in waiting - {it.key for it in results if it.ended >= seen_before}:
                self._roster.set_waiting_team(key, "")
        self._note_wall()
        if gone or now >= self._sweep_at:
            self._sweep_at = now + _SWEEP_SECONDS
            self._store.erase_guests(gone, seen_before)

    def _note_wall(self) -> None:
        self._has_guests = any(self._guests())
        if self._has_guests:
            self._store.set_preference("last_wall", (self._table.wall(), self._calendar.is_trusted))
        elif self._store.preference("last_wall"):
            self._store.remove_preference("last_wall")
