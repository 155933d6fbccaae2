"""A phone's clock, as the table's clock sees it.

A ping leaves at `sent`, the phone reads its clock, and the answer arrives at `received`. The
phone's clock is therefore ahead by no more than `read - sent`, and no less than `read - received`.
The quickest trips in each direction give the tightest bounds, and the estimate is their middle.
"""

import math
from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from culprit.api.protocol import LONGEST_LAG

_REMEMBERED = 120  # a minute of pings, in which two crystals drift apart by a few milliseconds
_DRIFT = 0.012
_FEWEST = 4
_USUAL = 0.95
_MARGIN = 0.002
_SLACK = 0.9  # of the wait, below which it is worth shortening


class _Trip(NamedTuple):
    least: float
    most: float


class PhoneClock:
    def __init__(self) -> None:
        self._trips: deque[_Trip] = deque(maxlen=_REMEMBERED)
        self._ahead = 0.0
        self.lag = 0.0  # how late this phone's buzz can be

    def note(self, sent: float, read: float, received: float) -> None:
        trip, trips = _Trip(read - received, read - sent), self._trips
        # A phone's clock stands still while it sleeps, and then what was known of it is wrong.
        if not trip.least - _DRIFT <= self._ahead <= trip.most + _DRIFT and any(
            old.least > trip.most + _DRIFT or old.most < trip.least - _DRIFT for old in trips
        ):
            trips.clear()
        trips.append(trip)
        self._ahead = (max(it.least for it in trips) + min(it.most for it in trips)) / 2
        ways_back = sorted(self._ahead - it.least for it in trips)
        usual = ways_back[int(_USUAL * len(trips))]
        self.lag = min(LONGEST_LAG, max(0.0, usual) + _MARGIN) if len(trips) >= _FEWEST else 0.0

    def stamp(self, read: float, received: float) -> float:
        """When a touch was made. Whatever the phone says, it is no earlier than its link allows."""
        return min(received, max(read - self._ahead, received - self.lag))


def whole_ms(lag: float) -> float:
    return math.ceil(lag * 1000) / 1000


def is_news(told: Mapping[int, float], lags: Mapping[int, float]) -> bool:
    """The table waits for the slowest seat only, and each report costs it a round of views."""
    wait, needed = (max(it.values(), default=0.0) for it in (told, lags))
    return told.keys() != lags.keys() or not _SLACK * wait <= needed <= wait
