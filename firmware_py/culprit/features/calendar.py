"""Which day it is. Most tables have no clock, and do not count the time that they are off."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from culprit.api.attention import Concern
from culprit.devices.events import Clock
from culprit.store.store import Store
from culprit.text.message import say

FIRST_DAY = date(2024, 1, 1)  # a clock that says less has never been set
_DAY_SECONDS = 86_400
_PATIENCE_SECONDS = 300.0  # for the network to set the clock


class Calendar:
    def __init__(self, store: Store, clock: Clock, wall: Clock, boot_id: str, is_set: bool) -> None:
        """A desktop's clock `is_set`. A Pi's needs the network, a battery or the owner."""
        self.is_set = is_set
        self._store, self._clock, self._wall, self._boot_id = store, clock, wall, boot_id
        self._started = clock()
        self.is_patient = True  # the first start is not: it has just asked for the time
        self._own_day = max(date.fromtimestamp(wall()), FIRST_DAY)
        with suppress(ValueError, TypeError, OverflowError):
            day, boot = store.preference("calendar")
            is_new_day = not boot_id or boot != boot_id
            self._own_day = max(self._own_day, date.fromisoformat(day) + timedelta(is_new_day))

    @property
    def is_trusted(self) -> bool:
        return self.is_set and date.fromtimestamp(self._wall()) >= FIRST_DAY

    def today(self) -> date:
        """With no clock to trust, each start is a new day, and so is each 24 hours after it."""
        if self.is_trusted:
            day = date.fromtimestamp(self._wall())
        else:
            day = self._own_day + timedelta((self._clock() - self._started) // _DAY_SECONDS)
        # A desktop's clock can be relied on to be right at the next start too.
        is_needed = self._boot_id or not self.is_trusted
        if is_needed and self._store.preference("calendar") != [str(day), self._boot_id]:
            self._store.set_preference("calendar", [str(day), self._boot_id])
        return day

    def concerns(self, now: float) -> Iterator[Concern]:
        is_waiting = self.is_patient and now <= self._started + _PATIENCE_SECONDS
        if not (self.is_trusted or is_waiting):
            yield Concern("clock", say("attention-clock"), say("attention-clock-remedy"), True)
