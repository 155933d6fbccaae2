"""The phones' passes and the players' code.

They stay out of the store, so that a backup holds none, and a restore revives none.
"""

import os
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from culprit import durable
from culprit.api.phones import Pass, PassRole, digest
from culprit.errors import InputError
from culprit.games.party import Party
from culprit.store.store import Store
from culprit.table.calls import Call, R, Task
from culprit.text.message import say

PAIRING_SECONDS = 300.0
MOST_PASSES = {"owner": 20, "player": 40}


class _Stored(Struct):
    party: str = ""
    party_code: str = ""
    passes: dict[str, Pass] = {}  # by their token's digest


def _secret(size: int) -> str:
    return urlsafe_b64encode(os.urandom(size)).decode()


class Passes:
    def __init__(self, store: Store, data: Path | None, on_change: Callable[[], None]) -> None:
        self._store, self._path = store, data / "phones.json" if data else None
        self._on_change = on_change
        self._stored = _Stored()
        with suppress(OSError, msgspec.DecodeError):  # then each phone pairs again
            if self._path:
                self._stored = msgspec.json.decode(self._path.read_bytes(), type=_Stored)
        self._pairing: dict[str, float] = {}  # each code's digest, and when it runs out

    @property
    def all(self) -> dict[str, Pass]:
        return dict(self._stored.passes)

    @property
    def seats(self) -> set[int]:
        return {it.seat for it in self._stored.passes.values() if it.seat}

    @property
    def players_code(self) -> str:
        return self._stored.party_code

    def new_owners_code(self, now: float) -> str:
        code = _secret(12)
        live = [(key, ends) for key, ends in self._pairing.items() if ends > now]
        self._pairing = dict([*live[-4:], (digest(code), now + PAIRING_SECONDS)])
        return code

    def role_for(self, code: str, now: float) -> PassRole:
        """An owner's code is spent by this."""
        if self._pairing.pop(digest(code), 0.0) > now:
            return "owner"
        if self._stored.party_code and digest(code) == digest(self._stored.party_code):
            return "player"
        raise InputError(say("phone-stale-link"))

    def issue(self, granted: Pass) -> str:
        """Gives the token. Past the limit, the oldest pass that has no seat goes."""
        passes = self._stored.passes
        alike = [key for key, it in passes.items() if it.role == granted.role]
        if len(alike) >= MOST_PASSES[granted.role]:
            if granted.role == "owner":
                raise InputError(say("phone-too-many", count=len(alike)))
            del passes[next(key for key in alike if passes[key].seat is None)]
        token = _secret(24)
        passes[digest(token)] = granted
        self._changed()
        return token

    def lastingly(self, call: Call, change: Callable[[], R]) -> Task[R]:
        """Make a change that is on disk, or else is taken back and refused."""
        code, before = self._stored.party_code, self.all
        result, after = change(), self.all
        try:
            yield from call.wait_until_saved(self._store.ticket)
        except InputError:
            left = {key: it for key, it in self.all.items() if key in before or key not in after}
            revoked = {key: it for key, it in before.items() if key not in after}
            self._stored.party_code, self._stored.passes = code, left | revoked
            self._changed()
            raise
        return result

    def seat(self, key: str, seat: int | None) -> None:
        passes = self._stored.passes
        for other, it in passes.items():
            if other == key or it.seat == seat:
                passes[other] = replace(it, seat=seat if other == key else None)
        self._changed()

    def revoke(self, gone: Callable[[str, Pass], bool]) -> None:
        self._stored.passes = {key: it for key, it in self.all.items() if not gone(key, it)}
        self._changed()

    def renew_players_code(self) -> None:
        self._stored.party_code = _secret(9)
        self.revoke(lambda key, it: it.role == "player")

    def follow(self, party: Party) -> None:
        """A player's link is for one party, and a phone's seat goes when its player does."""
        if party.id != self._stored.party:
            self._stored.party = party.id
            self.renew_players_code()
        for key, it in self.all.items():
            if it.seat and it.seat not in party.seats:
                self.seat(key, None)

    def _changed(self) -> None:
        self._on_change()
        if path := self._path:
            content = msgspec.json.encode(self._stored)
            self._store.run(lambda: durable.write(path, content))
