"""A café table that is never switched off: 90 virtual days of random inputs and faults."""

import os
import tempfile
import time
from pathlib import Path

from tests.support.soak import (
    Soak,
    cafe_table,
)

DAYS = 90
INPUTS = 300_000


def main(days: int = DAYS, inputs: int = INPUTS, seed: int = 1) -> None:
    began = time.perf_counter()
    # So many commits would wear a real disk to no purpose.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=memory) as scratch, cafe_table(Path(scratch), seed) as p:
        soak = Soak(p, Path(scratch), seed)
        print("  day     inputs  games  objects  resident  descriptors     store   backups")
        for it in soak.days(days, inputs):
            if it.day == 1 or it.day % 10 == 0:
                print(
                    f"  {it.day:3} {it.inputs:10,} {it.games:6,} {it.objects:8,} "
                    f"{it.resident_mb:6.1f} MB {it.descriptors:12} "
                    f"{it.store_mb:6.2f} MB {it.backups_mb:6.2f} MB",
                    flush=True,
                )
        print(f"No crash or dead end: {soak.parties:,} parties in {len(soak.scenes)} scenes.")
        print(f"Games: {dict(p.table.store.results.totals())}")
        print(f"{soak.crowd.faults.total():,} faults: {dict(soak.crowd.faults)}")
    print(f"It took {(time.perf_counter() - began) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
