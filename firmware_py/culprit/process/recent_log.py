"""The last lines of the table's log, for an owner with no terminal."""

import logging
from collections import deque

LINES: deque[str] = deque(maxlen=200)


class RecentLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        LINES.append(self.format(record)[-2000:])
