"""Lets a burst of requests through, and after that only a steady rate."""

import threading
import time
from collections import OrderedDict

_MOST_KEYS = 2048


class RateLimit:
    """Each key, such as a caller's address, has its own allowance."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._step, self._burst = 1 / per_second, burst
        self._free_at: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    def allows(self, key: str = "", now: float | None = None) -> bool:
        """For a caller that refuses what is too early. A refusal costs no turn."""
        return not self._take_turn(key, now, queue=False)

    def book_turn(self, key: str = "", now: float | None = None) -> float:
        """For a caller that waits instead. Returns the seconds until its turn."""
        return self._take_turn(key, now, queue=True)

    def _take_turn(self, key: str, now: float | None, *, queue: bool) -> float:
        now = time.monotonic() if now is None else now
        with self._lock:
            free_at = max(now, self._free_at.pop(key, now))
            wait = max(0.0, round(free_at - now - (self._burst - 1) * self._step, 6))
            self._free_at[key] = free_at + self._step * (queue or not wait)
            if len(self._free_at) > _MOST_KEYS:
                self._free_at.popitem(last=False)
        return wait
