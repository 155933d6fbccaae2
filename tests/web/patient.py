"""`culprit`, with the limits lifted that a busy machine could overrun in a test's own steps."""

import sys
from contextlib import ExitStack
from unittest.mock import patch

from culprit.cli import main
from culprit.process.sidecar import Sidecar

_LIMITS = {
    "run": ["culprit.games.cases.play.verdicts.GUESS_SECONDS"],
    "web": ["culprit.web.players._AWAY_SECONDS", "culprit.web.limits.SILENT_SECONDS"],
}
_AN_HOUR = 3600.0


def run():
    make = Sidecar.__init__

    def as_patient(sidecar, arguments):
        make(sidecar, arguments)
        sidecar._command[1:3] = ["-m", "tests.web.patient"]

    with patch.object(Sidecar, "__init__", as_patient), ExitStack() as stack:
        for limit in _LIMITS.get(sys.argv[1], ()):
            stack.enter_context(patch(limit, _AN_HOUR))
        main()


if __name__ == "__main__":
    run()
