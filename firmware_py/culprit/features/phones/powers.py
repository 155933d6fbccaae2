"""A paired phone has the owner's powers for an hour, from one address.

Its pass travels over plain HTTP, so a copy of it must be worth little. A restart ends the hour.
"""

from culprit.api import phones as api
from culprit.api.phones import AskingIn
from culprit.errors import InputError
from culprit.features.phones.passes import PAIRING_SECONDS, Passes
from culprit.table.calls import Call
from culprit.text.message import say

POWER_SECONDS = 3600.0
_MOST_ASKING = 3


class Powers:
    def __init__(self, passes: Passes) -> None:
        self._passes = passes
        self._granted: dict[str, tuple[str, float]] = {}  # each pass's address, and until when
        self._asking: dict[tuple[str, str], float] = {}  # by pass and address

    def grant(self, key: str, address: str, now: float) -> None:
        self._granted[key] = address, now + POWER_SECONDS
        self._asking = {who: until for who, until in self._asking.items() if who[0] != key}

    @api.HasPowers.handler
    def has_powers(self, call: Call, query: api.HasPowers) -> bool:
        granted = self._passes.all.get(query.key)
        if granted is None or granted.role != "owner":
            return False
        address, until = self._granted.get(query.key, ("", 0.0))
        return granted.is_a_program or (address == query.address and call.now < until)

    @api.AskIn.handler
    def ask_in(self, call: Call, command: api.AskIn) -> None:
        others = [it for it in self._asking.items() if it[0] != (command.key, command.address)]
        self._asking = dict(others[1 - _MOST_ASKING :])
        self._asking[command.key, command.address] = call.now + PAIRING_SECONDS

    @api.ListAskingIn.handler
    def asking_in(self, call: Call, query: api.ListAskingIn) -> list[AskingIn]:
        passes = self._passes.all
        return [
            AskingIn(key, passes[key].label, address)
            for (key, address), until in self._asking.items()
            if key in passes and call.now < until
        ]

    @api.LetIn.handler
    def let_in(self, call: Call, command: api.LetIn) -> None:
        if call.now >= self._asking.get((command.key, command.address), 0.0):
            raise InputError(say("table-not-now"))
        self.grant(command.key, command.address, call.now)
