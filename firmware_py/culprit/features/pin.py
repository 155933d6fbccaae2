"""The owner's PIN. Wrong guesses bring longer and longer waits, which a restart does not end."""

from collections.abc import Iterator

from culprit.api.attention import Concern
from culprit.api.settings import Lock, SetPin, Unlock
from culprit.errors import InputError
from culprit.features.settings import LiveSettings
from culprit.games.seats import SCREEN, Sender
from culprit.settings.keys import PIN
from culprit.store.store import Store
from culprit.table.calls import Call, Task
from culprit.text.message import say

_MISSES = "pin_misses"
_FREE_TRIES = 3
_FIRST_WAIT_SECONDS = 30
_LONGEST_WAIT_SECONDS = 900
_MOST_MISSES = 8  # with which the wait is at its longest
WEARING_SECONDS = 3600.0  # after which one wrong guess no longer counts


class PinLock:
    def __init__(self, store: Store, settings: LiveSettings, now: float) -> None:
        self._store, self._settings = store, settings
        self._missed_at = self._worn_at = now
        self.unlocked_at: float | None = None  # since when the screen counts as the owner

    @property
    def is_open(self) -> bool:
        """Whether the screen may do what the owner may."""
        return self.unlocked_at is not None or not self._settings.now.owner.pin

    @property
    def expects_guests(self) -> bool:
        return bool(self._settings.now.owner.pin) or self._settings.now.cafe.enabled

    def is_guest(self, sender: Sender) -> bool:
        """A family with no PIN are all hosts at the table itself. A player's phone never is."""
        if sender == SCREEN:
            return self.expects_guests and self.unlocked_at is None
        return sender.role in ("seat", "guest")

    def wait(self, now: float) -> float:
        misses: int = self._store.preference(_MISSES, 0)
        if misses < _FREE_TRIES:
            return 0.0
        seconds = min(_FIRST_WAIT_SECONDS << min(misses - _FREE_TRIES, 10), _LONGEST_WAIT_SECONDS)
        return max(0.0, self._missed_at + seconds - now)

    def tick(self, now: float) -> None:
        if worn := int((now - self._worn_at) // WEARING_SECONDS):
            self._worn_at += worn * WEARING_SECONDS
            if misses := min(self._store.preference(_MISSES, 0), _MOST_MISSES):
                self._store.set_preference(_MISSES, max(0, misses - worn))

    def concerns(self, now: float) -> Iterator[Concern]:
        if self._settings.now.lacks_pin:
            yield Concern("pin", say("attention-no-pin"), say("attention-pin-remedy"))

    def forgive(self) -> None:
        self._store.set_preference(_MISSES, 0)

    def stay_open_for(self, call: Call) -> None:
        """For an owner at the screen whose command may bring a PIN."""
        if call.sender == SCREEN:
            self.unlocked_at = call.now

    @Unlock.handler
    def unlock(self, call: Call, command: Unlock) -> None:
        import hmac

        if self.wait(call.now):
            raise InputError(say("pin-locked"))
        if not hmac.compare_digest(command.pin.encode(), self._settings.now.owner.pin.encode()):
            self._store.set_preference(_MISSES, self._store.preference(_MISSES, 0) + 1)
            self._missed_at = self._worn_at = call.now
            raise InputError(say("pin-wrong"))
        self.forgive()
        self.unlocked_at = call.now

    @SetPin.handler
    def set_pin(self, call: Call, command: SetPin) -> Task[None]:
        if not command.pin and self._settings.now.cafe.enabled and call.sender == SCREEN:
            raise InputError(say("pin-cafe-keeps"))
        self.stay_open_for(call)
        return self._settings.change(call, {PIN: command.pin})

    @Lock.handler
    def lock(self, call: Call, command: Lock) -> None:
        self.unlocked_at = None
