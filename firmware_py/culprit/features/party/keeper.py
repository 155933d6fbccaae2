"""Keeps the party: who is in which seat, and what lasts only as long as they stay."""

import dataclasses
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from culprit.features.players.careers import career_of
from culprit.features.players.roster import Roster
from culprit.games.party import FACES, Member, Party, Seating
from culprit.games.seats import SEATS, Seat
from culprit.store.players import Player
from culprit.store.rows import new_id
from culprit.store.store import Store
from culprit.text.languages import language_codes

MOST_UNPLAYED = 6  # players that one party's guests made, and who stood up without a game

_PREFERENCE = "party"


class _Place(Struct, frozen=True):
    colour: Seat
    pace: str = "normal"
    player_id: str | None = None
    face: str = ""  # worn for this party alone, by a player whom a guest may not change
    by_guest: bool = False  # a guest chose the colour or the pace


class _Stored(Struct):
    id: str
    places: dict[Seat, _Place] = {}
    choices: dict[str, Any] = {}  # by game
    language: str = ""
    made: list[str] = []  # the ids of the players that its guests have made
    active_at: float | None = None  # on the wall clock, and only roughly
    late: dict[Seat, str] = {}  # who sat down in mid-round, with the tag of any phone


class PartyKeeper:
    """It reads the store each time, so a restored backup or a deleted player shows at once."""

    def __init__(self, store: Store, roster: Roster) -> None:
        self._store, self._roster = store, roster
        # Nobody knows how long the table was off, so a start counts as a new evening.
        self._unconfirmed = set(self._read().places)

    @property
    def now(self) -> Party:
        stored = self._read()
        members = tuple(self._member(*it) for it in sorted(stored.places.items()))
        unconfirmed = (it.seat for it in members if it.player_id and it.seat in self._unconfirmed)
        return Party(stored.id, members, tuple(unconfirmed))

    @property
    def language(self) -> str:
        return it if (it := self._read().language) in language_codes() else ""

    def choose_language(self, language: str) -> None:
        with self._editing() as stored:
            stored.language = language

    @property
    def active_at(self) -> float | None:
        return self._read().active_at

    def note_active(self, wall: float) -> None:
        with self._editing() as stored:
            stored.active_at = wall

    def choices(self, game: str) -> Any:
        return self._read().choices.get(game)

    def remember_choices(self, game: str, choices: object) -> None:
        with self._editing() as stored:
            stored.choices[game] = msgspec.json.decode(msgspec.json.encode(choices))

    def end(self, *, keep_seats: bool, keep_choices: bool) -> None:
        """The next party has another id, which ends its phones and a café's casebook too."""
        with self._editing() as stored:
            places = stored.places.items() if keep_seats else ()
            stored.places = {seat: replace(it, face="") for seat, it in places}
            stored.choices = stored.choices if keep_choices else {}
            stored.id, stored.language, stored.made, stored.active_at = new_id(), "", [], None
        self._unconfirmed = set(stored.places)

    # Seats

    def confirm(self, *seats: int) -> None:
        """Whoever is in these seats is here this evening."""
        self._unconfirmed -= set(seats)

    @property
    def late(self) -> dict[int, str]:
        return self._read().late

    def note_late(self, late: Mapping[int, str]) -> None:
        with self._editing() as stored:
            stored.late = dict(late)

    def player(self, seat: int) -> Player | None:
        place = self._read().places.get(seat)
        return self._store.players.get(place.player_id or "") if place else None

    def sit(self, seat: int) -> None:
        self.follow({}, {seat: Seating()})
        self.confirm(seat)

    def stand(self, *seats: int) -> None:
        self.follow(dict.fromkeys(seats, Seating()), {})

    def follow(
        self, before: Mapping[int, Seating], after: Mapping[int, Seating], by_guest: bool = False
    ) -> None:
        """Take over a change in a game's seats."""
        if before == after:
            return
        with self._editing() as stored:
            for seat in before.keys() - after.keys():
                stored.places.pop(seat, None)
                self.confirm(seat)
            for seat, seating in after.items():
                if seating != before.get(seat):
                    _place(stored.places, seat, seating, by_guest)

    def seat_player(self, seat: int, player: Player | None, by_guest: bool) -> None:
        """They bring their colour and their pace, and leave any other seat to a stranger."""
        with self._editing() as stored:
            places, old = stored.places, self.player(seat)
            for other, place in places.items():
                if player and place.player_id == player.id:
                    places[other] = replace(place, player_id=None, face="")
            wanted = (
                Seating(player.colour, player.pace, player.id) if player else Seating(player_id="")
            )
            _place(places, seat, wanted, by_guest)
            if old and old.id in self._unplayed(stored):
                self._drop(stored, old.id)

    def wear_face(self, seat: int, face: str) -> None:
        with self._editing() as stored:
            stored.places[seat] = replace(stored.places[seat], face=face)

    # What guests may change

    def has_made(self, player: Player) -> bool:
        return player.id in self._read().made

    def note_made(self, player: Player) -> None:
        """By a guest. Past the limit, the oldest who has stood up without a game makes room."""
        with self._editing() as stored:
            for unplayed in self._unplayed(stored)[:-MOST_UNPLAYED]:
                self._drop(stored, unplayed)
            stored.made.append(player.id)

    def remember_habits(self) -> None:
        """Each player keeps their seat's colour and pace, unless a guest chose them."""
        stored = self._read()
        for place in stored.places.values():
            player = self._store.players.get(place.player_id or "")
            if player is None or (place.by_guest and player.id not in stored.made):
                continue
            if (player.colour, player.pace) != (place.colour, place.pace):
                self._store.players.save(
                    dataclasses.replace(player, colour=place.colour, pace=place.pace)
                )

    def _unplayed(self, stored: _Stored) -> list[str]:
        """Those made by its guests who have no seat, and have had no game."""
        seated = {place.player_id for place in stored.places.values()}
        made = filter(None, map(self._store.players.get, stored.made))
        return [it.id for it in made if it.id not in seated and not career_of(it).totals.plays]

    def _drop(self, stored: _Stored, player_id: str) -> None:
        stored.made.remove(player_id)
        self._store.players.delete(player_id)

    def _member(self, seat: int, place: _Place) -> Member:
        if (player := self._store.players.get(place.player_id or "")) is None:
            return Member(seat, place.colour, place.pace)
        face = place.face or (player.face if player.face in FACES else "")
        waits = bool(career_of(player).wanted_name)
        return Member(seat, place.colour, place.pace, player.id, player.name, face, waits)

    def _read(self) -> _Stored:
        try:
            return msgspec.convert(self._store.preference(_PREFERENCE), _Stored, str_keys=True)
        except msgspec.ValidationError:
            return _Stored("first")

    @contextmanager
    def _editing(self) -> Iterator[_Stored]:
        old, stored = self._read(), self._read()
        with self._store.transaction():
            yield stored
            if stored != old:
                self._store.set_preference(_PREFERENCE, msgspec.to_builtins(stored, str_keys=True))
            # A café's guest is kept from when they last sat down or stood up.
            before, after = ({it.player_id for it in of.places.values()} for of in (old, stored))
            for player_id in filter(None, before ^ after):
                self._roster.note_visit(player_id)


def _place(places: dict[int, _Place], seat: int, wanted: Seating, by_guest: bool) -> None:
    """Whoever had the wanted colour gets this seat's old one."""
    if seat not in places:
        taken = {place.colour for place in places.values()}
        places[seat] = _Place(next(colour for colour in (seat, *SEATS) if colour not in taken))
    old = places[seat]
    for other, place in places.items():
        if other != seat and place.colour == wanted.colour:
            places[other] = replace(place, colour=old.colour, by_guest=by_guest)
    player_id = old.player_id if wanted.player_id is None else wanted.player_id or None
    face = old.face if player_id == old.player_id else ""
    new = _Place(
        wanted.colour or old.colour, wanted.pace or old.pace, player_id, face, old.by_guest
    )
    places[seat] = old if new == old else replace(new, by_guest=by_guest)
