"""What a finished game leaves in the store."""

from datetime import date

from culprit.api.scores import ShowUsage
from culprit.devices.events import Clock
from culprit.features.calendar import Calendar
from culprit.features.party.keeper import PartyKeeper
from culprit.features.players.careers import credit
from culprit.games.plugin import Part, Record
from culprit.store.results import Participant, Result
from culprit.store.store import Store
from culprit.table.calls import Call
from culprit.table.journal import encode

USAGE = "usage"
_USAGE_DAYS = 90
_SHORTEST_SITTING = 30.0
_LONGEST_SITTING = 3 * 3600.0  # at home a game may wait all night


def day_of(wall: float) -> str:
    return date.fromtimestamp(wall).isoformat()


class Records:
    def __init__(self, store: Store, party: PartyKeeper, wall: Clock, calendar: Calendar) -> None:
        self._store, self._party, self._wall, self._calendar = store, party, wall, calendar

    def keep(self, sitting: str, old: Record | None, new: Record | None) -> bool:
        """Store the result that a move has made, or retract one undone. True for a new result."""
        store, wall = self._store, self._wall()
        day = str(self._calendar.today())
        if old and (new is None or (new.number or 0) < (old.number or 0)):
            store.results.retract(_key(sitting, old))
            credit(store.players, _key(sitting, old), {}, day)
            return False
        if new:
            about = (new.score, new.level, new.seconds, new.ranked)
            key, parts = _key(sitting, new), self._parts(new)
            people = tuple(
                Participant(player, seat, part.won, part.quickest_buzz, part.stars)
                for player, seat, part in parts
            )
            detail = encode(new.detail)
            store.results.save(
                Result(key, new.kind, day, wall, *about, detail=detail, participants=people)
            )
            for book, entry, value in new.progress:
                store.progress.note(book, entry, value)
            credit(store.players, key, {player: part for player, _, part in parts if player}, day)
        return new is not None

    def note_sitting(self, seconds: float, finished: bool) -> None:
        """Add to the day's time played and games abandoned. A mere look at a game is neither."""
        if seconds < _SHORTEST_SITTING:
            return
        days, today = self._store.preference(USAGE, {}), str(self._calendar.today())
        played, abandoned = days.pop(today, (0, 0))
        days[today] = (played + round(min(seconds, _LONGEST_SITTING)), abandoned + (not finished))
        self._store.set_preference(USAGE, dict(list(days.items())[-_USAGE_DAYS:]))

    @ShowUsage.handler
    def usage(self, call: Call, query: ShowUsage) -> dict[str, tuple[int, int]]:
        days: dict[str, tuple[int, int]] = self._store.preference(USAGE, {})
        return days

    def _parts(self, record: Record) -> list[tuple[str | None, int, Part]]:
        """Each with its player's id and its seat. A team is whoever is here this evening."""
        self._party.confirm(*(part.seat for part in record.participants if part.seat))
        party = self._party.now
        players = {member.seat: member.player_id for member in party.members}
        return [
            (players.get(seat), seat, part)
            for part in record.participants
            for seat in ((part.seat,) if part.seat else party.present)
        ]


def _key(sitting: str, record: Record) -> str:
    return sitting if record.number is None else f"{sitting}-{record.number}"
