"""Stopping a write before each of its file steps."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from culprit.store import database
from culprit.store.backups import archive

NEED_ROOM = [
    *((os, name) for name in ("replace", "mkdir", "fsync")),
    *((Path, name) for name in ("write_bytes", "write_text", "touch")),
    *((database, "create"), (database.Database, "commit"), (archive, "fill")),
]
NO_SUCH_PROCESS = 2**22 + 1


@contextmanager
def at_each_step(places, step):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "getpid", lambda: NO_SUCH_PROCESS)
        inside = []
        for owner, name in places:

            def stepped(*args, real=getattr(owner, name), **more):  # noqa: B008
                if not inside:
                    inside.append(True)
                    try:
                        step()
                    finally:
                        inside.clear()
                return real(*args, **more)

            patch.setattr(owner, name, stepped)
        yield
