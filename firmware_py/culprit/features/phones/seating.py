"""Which phone has which seat. A seat that is someone's changes hands only if the table agrees."""

from dataclasses import replace
from typing import NamedTuple

from culprit.api.phones import AnswerForSeat, SeatPhone
from culprit.api.view import Claim
from culprit.errors import InputError
from culprit.features.party.keeper import PartyKeeper
from culprit.features.party.leaving import Leaving
from culprit.features.party.seats import Seats
from culprit.features.phones.passes import Passes
from culprit.games.party import name_key, seat_name, tidy_name
from culprit.games.plugin import Event
from culprit.games.seats import SEATS, Sender
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import say

ASKING_SECONDS = 60.0
DENIED_SECONDS = 20.0  # in which nobody can ask for that seat again


class _Request(NamedTuple):
    key: str  # of the phone's pass; empty once it is denied
    until: float


class PhoneSeats:
    def __init__(
        self, table: Table, passes: Passes, party: PartyKeeper, seats: Seats, leaving: Leaving
    ) -> None:
        self._table, self._passes = table, passes
        self._party, self._seats, self._leaving = party, seats, leaving
        self._requests: dict[int, _Request] = {}
        self._last_taken: dict[int, str] = {}  # the party in which a phone last took each seat

    @property
    def asked(self) -> dict[int, Claim]:
        return {seat: "asked" if it.key else "denied" for seat, it in self._requests.items()}

    def claims(self) -> dict[int, Claim]:
        usual: dict[int, Claim] = {it: "owned" if self._is_owned(it) else "open" for it in SEATS}
        return usual | self.asked

    def tick(self, now: float) -> float | None:
        for seat, request in list(self._requests.items()):
            is_moot = request.key and not self._is_looking(request.key)
            if request.until <= now or is_moot or seat not in self._party.now.seats:
                del self._requests[seat]
                self._table.note_change()
        return min((it.until for it in self._requests.values()), default=None)

    @SeatPhone.handler
    def seat_phone(self, call: Call, command: SeatPhone) -> Task[None]:
        self._passes.follow(party := self._party.now)
        key, seat, name = command.key, command.seat, tidy_name(command.name)
        if not self._is_looking(key):
            raise InputError(say("table-not-now"))
        member = party.member(seat) if seat in party.present else None
        is_another = name and member and member.name and name_key(name) != name_key(member.name)
        if self._is_owned(seat) or is_another:
            self._ask(key, seat, call.now)
        else:
            yield from self._give(call, key, seat, name)

    @AnswerForSeat.handler
    def answer(self, call: Call, command: AnswerForSeat) -> Task[None]:
        request = self._requests.get(command.seat)
        if request is None or not self._is_looking(request.key):
            raise InputError(say("table-not-now"))
        if command.agreed:
            del self._requests[command.seat]
            yield from self._give(call, request.key, command.seat, "")
        else:
            self._requests[command.seat] = _Request("", call.now + DENIED_SECONDS)

    def _is_looking(self, key: str) -> bool:
        granted = self._passes.all.get(key)
        return granted is not None and granted.role == "player" and not granted.seat

    def _is_owned(self, seat: int) -> bool:
        """A phone that sleeps keeps its seat. One with no phone is open, unless it has a secret."""
        play = self._table.play
        return seat in self._passes.seats or bool(play and play.game.keeps_secret(play.shown, seat))

    def _ask(self, key: str, seat: int, now: float) -> None:
        if request := self._requests.get(seat):
            if request.key != key:
                raise InputError(say("phone-seat-taken"))
            return
        self._requests = {other: it for other, it in self._requests.items() if it.key != key}
        self._requests[seat] = _Request(key, now + ASKING_SECONDS)
        who = seat_name(self._party.now, seat)
        self._table.say(Event("seat-asked", say("phone-seat-asked", who=who), seat=seat))

    def _give(self, call: Call, key: str, seat: int, name: str) -> Task[None]:
        as_seat = replace(call, sender=Sender("seat", seat, key))
        if name:  # first, so that one who is refused their name has no seat yet, and can mend it
            saving = self._seats.name(as_seat, seat, name)
        else:
            self._party.sit(seat)
            saving = self._seats.tell_game(as_seat, seat)
        self._passes.seat(key, seat)
        # Only the first time, or standing up and sitting down would keep a café's table for ever.
        if self._last_taken.get(seat) != (party := self._party.now.id):
            self._last_taken[seat] = party
            self._leaving.note_activity(call.now)
        return saving
