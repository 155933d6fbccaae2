import random
import subprocess
import sys

import pytest

from culprit.settings.file import load
from culprit.store.registry import read_names
from tests.store.helpers import open_store
from tests.support.sweeps import few_or_all

# Says each number once it is committed, with backups going on all the while.
WRITER = """
import itertools, os, sys
from pathlib import Path
from culprit.settings.file import change
from culprit.games.cards import PetCard
from culprit.store.results import Result
from culprit.store.store import Store

home = Path(sys.argv[1])
store = Store.open(home, home)
for n in itertools.count(store.preference("n", 0) + 1):
    with store.transaction():
        store.set_preference("n", n)
        store.registry.enrol(f"{n:08X}", PetCard(1, "cat"))
        store.results.save(Result(str(n), "pets", "2026-01-01", 0))
        store.journal.snapshot(str(n))
    if n % 3 == 0:
        store.backup_now()
    store.run(lambda: change(home, "owner.pin", f"{n:08}"))
    store.flush()
    os.write(1, b"%d\\n" % n)
"""


@pytest.mark.parametrize("kills", few_or_all(4, 20))
@pytest.mark.sweep
def test_a_kill_loses_nothing_committed_and_splits_no_transaction(home, kills):
    rng = random.Random(6)
    for _ in range(kills):
        command = [sys.executable, "-c", WRITER, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
            said = [writer.stdout.readline() for _ in range(rng.randrange(1, 8))]
            # Reading beside the writer also moves the kill to a moment of no one's choosing.
            for _ in range(rng.randrange(6)):
                assert len(read_names(home)) >= int(said[-1])
            writer.kill()
            shown = int([*said, *writer.stdout][-1])
        with open_store(home) as store:
            n = store.preference("n")
            assert n >= shown
            assert len(read_names(home)) == store.results.totals()["pets"] == n
            assert store.journal.saved_game().snapshot == str(n)
            loaded = load(home)
            assert int(loaded.settings.owner.pin or 0) >= shown
        assert (store.notices, loaded.problems) == ([], ())
