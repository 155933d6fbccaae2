"""Pairing phones, and what the web service tells the table."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from culprit.api import phones as api
from culprit.api.attention import Concern
from culprit.api.party import ClearSeats
from culprit.api.phones import PROGRAM, Admission, Link, Pass, digest
from culprit.api.protocol import LONGEST_LAG
from culprit.api.view import PhonesView
from culprit.errors import InputError
from culprit.features.party.keeper import PartyKeeper
from culprit.features.party.leaving import Leaving
from culprit.features.party.seats import Seats
from culprit.features.phones.passes import Passes
from culprit.features.phones.powers import Powers
from culprit.features.phones.seating import PhoneSeats
from culprit.features.scores.records import day_of
from culprit.features.settings import LiveSettings
from culprit.games.plugin import Event
from culprit.games.seats import SEATS, Sender
from culprit.table.calls import Call, Task
from culprit.table.inputs import PhonePress
from culprit.table.table import Table
from culprit.text.message import Text, say

_PAD_LENT_SECONDS = 6.0


class Phones:
    def __init__(
        self,
        table: Table,
        data: Path | None,
        settings: LiveSettings,
        party: PartyKeeper,
        seats: Seats,
        leaving: Leaving,
    ) -> None:
        self._table, self._settings = table, settings
        self._party, self._seats = party, seats
        self.passes = Passes(table.store, data, self.note_change)
        self.powers = Powers(self.passes)
        self.seating = PhoneSeats(table, self.passes, party, seats, leaving)
        self._revision = 0
        self._address = ""  # of the web service, while it is up
        self._is_expected = False  # the service is on its way up
        self._trouble: Text = ""  # why the service cannot listen
        self._lags: dict[int, float] = {}  # how late each connected seat's buzz can be
        self._pad_lent_until = 0.0
        # The count starts anywhere, so that a phone can tell that the table has restarted.
        self._last_sticker = (int(table.wall() * 1000), "")

    def view(self, viewer: Sender) -> PhonesView:
        settings = self._settings.now.phones
        seats = {seat: seat in self._lags for seat in sorted(self.passes.seats)}
        claims = self.seating.claims() if viewer.role == "guest" else self.seating.asked
        shared = (settings.enabled, seats, claims, self._seats.waiting)
        if viewer.role in ("seat", "guest"):
            return PhonesView(*shared)
        links = (self._address, self._link(self.passes.players_code), self._trouble)
        return PhonesView(*shared, *links, settings.port, self._revision, self._last_sticker)

    def concerns(self, now: float) -> Iterator[Concern]:
        if self._trouble and self._settings.now.phones.enabled:
            yield Concern("phones", self._trouble, say("attention-phones-remedy"))

    def note_change(self) -> None:
        """The web service then reads the passes again, and looks for its own address."""
        self._revision += 1
        self._lags = {seat: lag for seat, lag in self._lags.items() if seat in self.passes.seats}
        self._table.note_change()

    def follow_party(self) -> None:
        if self._address or self.passes.all:
            self.passes.follow(self._party.now)

    def check_pass(self, sender: Sender) -> None:
        """The web service may not have heard yet that a pass, or its seat, is gone."""
        self.follow_party()
        granted = self.passes.all.get(sender.pass_key)
        if granted is None or granted.sender(sender.pass_key) != sender:
            raise InputError(say("phone-stale-link"))

    def longest_lag(self) -> float:
        return min(LONGEST_LAG, max(self._lags.values(), default=0.0))

    def is_pad_lent(self, now: float) -> bool:
        return now < self._pad_lent_until

    def take_lent_card(self, uid: str) -> None:
        self._last_sticker = (self._last_sticker[0] + 1, uid)
        self._table.say(Event("sticker"))

    # Pairing

    @api.MakeLink.handler
    def make_link(self, call: Call, command: api.MakeLink) -> Task[Link | None]:
        passes, role = self.passes, command.role
        if not self._address:
            if self._trouble:
                raise InputError(self._trouble)
            if self._is_expected or self._settings.now.phones.enabled:
                return None
            raise InputError(say("phone-off"))
        self.follow_party()
        code = passes.new_owners_code(call.now) if role == "owner" else passes.players_code
        granted = Pass(role, PROGRAM, day_of(self._table.wall()))
        token = (yield from self._issue(call, granted)) if command.with_token else None
        yield call.store.ticket
        return Link(self._link(code), token)

    @api.Redeem.handler
    def redeem(self, call: Call, command: api.Redeem) -> Task[Admission]:
        self.follow_party()
        role = self.passes.role_for(command.code, call.now)
        if role == "player" and command.has_pass:
            return Admission(role, None)
        when = day_of(wall := self._table.wall())
        if role == "owner":
            when += f" {datetime.fromtimestamp(wall):%H:%M} ({command.address})"
        granted = Pass(role, command.label, when)
        token = yield from self._issue(call, granted, command.paired_as)
        if role == "owner":
            self.powers.grant(digest(token), command.address, call.now)
            self._table.say(Event("paired", say("phone-paired")))
        return Admission(role, token)

    @api.ListPasses.handler
    def list_passes(self, call: Call, query: api.ListPasses) -> dict[str, Pass]:
        return self.passes.all

    @api.Revoke.handler
    def revoke(self, call: Call, command: api.Revoke) -> Task[None]:
        passes = self.passes
        return passes.lastingly(call, lambda: passes.revoke(lambda key, _: key == command.key))

    @api.RenewLink.handler
    def renew_link(self, call: Call, command: api.RenewLink) -> Task[None]:
        return self.passes.lastingly(call, self.passes.renew_players_code)

    @api.LendPad.handler
    def lend_pad(self, call: Call, command: api.LendPad) -> None:
        if not self._table.has_reader:
            raise InputError(say("teach-needs-reader"))
        if self._table.is_playing:
            raise InputError(say("phone-pad-busy"))
        self._pad_lent_until = call.now + _PAD_LENT_SECONDS

    # Playing

    @api.Touch.handler
    def touch(self, call: Call, command: api.Touch) -> None:
        self._table.post(PhonePress(call.now, command.seat))

    @ClearSeats.handler
    def clear_seats(self, call: Call, command: ClearSeats) -> Task[None]:
        return self._seats.stand_up(call, *(it for it in SEATS if it not in self.passes.seats))

    # From the web service

    @api.WebComing.handler
    def web_coming(self, call: Call, command: api.WebComing) -> None:
        self._is_expected = True

    @api.WebUp.handler
    def web_up(self, call: Call, command: api.WebUp) -> None:
        self._address, self._is_expected = command.address, False
        self._trouble = "" if command.address else self._trouble
        self.passes.follow(self._party.now)

    @api.WebFailed.handler
    def web_failed(self, call: Call, command: api.WebFailed) -> None:
        self._trouble = say("phone-cannot-listen", address=command.address, why=command.why)

    @api.WebLags.handler
    def web_lags(self, call: Call, command: api.WebLags) -> None:
        self._lags = {seat: lag for seat, lag in command.lags.items() if seat in self.passes.seats}
        self._party.confirm(*self._lags)

    @api.WebDown.handler
    def web_down(self, call: Call, command: api.WebDown) -> None:
        if self._lags and self._table.is_playing:
            self._table.inputs.drop_presses()
            self._table.referee.signal_now("buzzes-lost", call.now)
        self._lags, self._is_expected, self._address = {}, bool(self._address), ""

    def _issue(self, call: Call, granted: Pass, replaces: str = "") -> Task[str]:
        """A player gets in on a full disk too, since play goes on then."""

        def pair() -> str:
            self.passes.revoke(lambda key, it: key == replaces and not it.is_a_program)
            return self.passes.issue(granted)

        if granted.role == "owner":
            return (yield from self.passes.lastingly(call, pair))
        token = self.passes.issue(granted)
        yield call.store.ticket
        return token

    def _link(self, code: str) -> str:
        """The owner's page waits for a touch, since a scanner's own window would spend the code."""
        page = "/j" if code == self.passes.players_code else "/j?pair"
        return f"{self._address}{page}#{code}" if self._address else ""
