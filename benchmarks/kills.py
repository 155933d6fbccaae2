"""Kill the whole table at random moments, and look for all that its screen had shown."""

import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.support.kills import kill, lost

KILLS = 500
_LONGEST_LIFE = 1.0


def main() -> None:
    rng, shown, gone, unshown = Random(1), set(), [], 0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(KILLS):
            life = rng.uniform(0, _LONGEST_LIFE)
            facts = kill(Path(scratch), seed, lambda _, life=life: time.sleep(life) or [])
            missing = lost(Path(scratch), facts)
            shown |= {fact for fact in facts if fact[0]}
            gone += [fact for fact in missing if fact[0]]
            unshown += bool(missing)
    print(f"{KILLS} kills. Shown: {dict(Counter(kind for _, kind, _ in shown))}")
    print(f"  lost, of what was shown: {len(gone)} {gone[:5] or ''}")
    print(f"  baseline, showing without waiting for the disk: a loss in {unshown} kills")


if __name__ == "__main__":
    main()
