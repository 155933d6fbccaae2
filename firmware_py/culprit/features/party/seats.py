"""Sitting down, taking a name or a face, and standing up."""

import dataclasses

from culprit.api.party import ConfirmPlayers, PickPlayer, SetFace, SetName, Sit, Stand
from culprit.errors import InputError
from culprit.features.party.keeper import PartyKeeper
from culprit.features.pin import PinLock
from culprit.features.players.careers import career_of
from culprit.features.players.roster import Roster
from culprit.games.party import NICKNAMES, tidy_name
from culprit.games.plugin import Event, Reseated
from culprit.store.players import Player
from culprit.table.calls import Call, Task
from culprit.table.game_fault import blaming_the_game
from culprit.table.table import Table
from culprit.text.message import say

_PHONE_TAG = 8  # letters of a pass's key


class Seats:
    """Anyone may sit as a known player, but a guest changes only those that their party made."""

    def __init__(self, table: Table, party: PartyKeeper, roster: Roster, lock: PinLock) -> None:
        self._table, self._party, self._roster, self._lock = table, party, roster, lock
        self._late = party.late  # a copy, since it is looked at on every tick

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(self._late)

    def deal_in(self, now: float) -> None:
        """Tell the game of the latecomers, once it can take them."""
        for seat, phone in list(self._late.items()):
            if not self._must_wait(seat):
                del self._late[seat]
                self._table.referee.signal_now(Reseated(seat, phone), now)
                self._party.note_late(self._late)
                self._table.note_change()

    @Sit.handler
    def sit(self, call: Call, command: Sit) -> Task[None]:
        self._party.sit(command.seat)
        return self.tell_game(call, command.seat)

    @Stand.handler
    def stand(self, call: Call, command: Stand) -> Task[None]:
        return self.stand_up(call, command.seat)

    @ConfirmPlayers.handler
    def confirm(self, call: Call, command: ConfirmPlayers) -> Task[None]:
        self._party.confirm(*command.seats)
        return self.stand_up(call, *self._party.now.unconfirmed)

    @SetName.handler
    def set_name(self, call: Call, command: SetName) -> Task[None]:
        return self.name(call, command.seat, command.name)

    @SetFace.handler
    def set_face(self, call: Call, command: SetFace) -> Task[None]:
        seat, party = command.seat, self._party
        player = party.player(seat) or self._roster.newcomer()
        may_change = self._may_change(call, player)
        changed = dataclasses.replace(player, face=command.face) if may_change else player
        saving = self._seat(call, seat, changed)
        party.wear_face(seat, "" if may_change else command.face)
        return saving

    @PickPlayer.handler
    def pick_player(self, call: Call, command: PickPlayer) -> Task[None]:
        return self._seat(call, command.seat, self._roster.known(command.player_id))

    def name(self, call: Call, seat: int, typed: str) -> Task[None]:
        roster, name = self._roster, tidy_name(typed)
        call.warn_of_fonts(name)
        if not name:
            return self._seat(call, seat, None)
        if known := roster.named(name):
            return self._seat(call, seat, known)
        player = self._party.player(seat)
        if player is None or not self._is_mending_name(call, player):
            player = roster.newcomer()
        if not roster.must_wait(call.sender, name, NICKNAMES):
            return self._seat(call, seat, roster.with_name(player, name))
        saving = self._seat(call, seat, roster.with_waiting_name(player, name))
        self._table.say(Event("name-waits", say("players-name-waits"), seat=seat))
        return saving

    def stand_up(self, call: Call, *seats: int) -> Task[None]:
        self._party.stand(*seats)
        return self.tell_game(call, *seats)

    def tell_game(self, call: Call, *seats: int) -> Task[None]:
        for seat in seats:
            phone = call.sender.pass_key[:_PHONE_TAG]
            if self._must_wait(seat):
                self._late[seat] = phone
            else:
                self._late.pop(seat, None)
                self._table.referee.signal_now(Reseated(seat, phone), call.now, call.sender)
        self._party.note_late(self._late)
        return _until_stored(call)

    def _must_wait(self, seat: int) -> bool:
        play = self._table.play
        if play is None:
            return False
        with blaming_the_game():
            if play.game.is_open_to_join(play.state) or seat in play.game.seating(play.state):
                return False
        return seat in self._party.now.seats

    def _may_change(self, call: Call, player: Player) -> bool:
        is_new = call.store.players.get(player.id) is None
        return is_new or not self._lock.is_guest(call.sender) or self._party.has_made(player)

    def _is_mending_name(self, call: Call, player: Player) -> bool:
        """Before their first game, a player who types another name is still that player."""
        is_typed = call.sender.role in ("seat", "screen")
        is_unfinished = not player.name or (is_typed and not career_of(player).totals.plays)
        return is_unfinished and self._may_change(call, player)

    def _seat(self, call: Call, seat: int, player: Player | None) -> Task[None]:
        party, store, by_guest = self._party, call.store, self._lock.is_guest(call.sender)
        elsewhere = [
            it.seat
            for it in party.now.members
            if player and it.player_id == player.id and it.seat != seat
        ]
        last_times = [it for it in elsewhere if it in party.now.unconfirmed]
        if elsewhere != last_times and call.sender.role == "seat":
            raise InputError(say("players-seated", seat=elsewhere[0]))
        with store.transaction():
            if player and by_guest and store.players.get(player.id) is None:
                party.note_made(player)
            if player and player != store.players.get(player.id):
                store.players.save(player)
            if player is None or (old := party.player(seat)) is None or old.id != player.id:
                party.seat_player(seat, player, by_guest)
        party.confirm(seat)
        party.stand(*last_times)
        return self.tell_game(call, *elsewhere, seat)


def _until_stored(call: Call) -> Task[None]:
    """Seats work on a full disk too, as play does."""
    yield call.store.ticket
