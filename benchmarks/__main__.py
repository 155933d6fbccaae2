"""Run every benchmark, or those named: `make bench ONLY="cases screen"`."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

# These time nothing, so they come first and share the machine. It need be quiet only for the rest.
UNTIMED = ("soak", "devices", "party", "kills")
BENCHMARKS = (*UNTIMED, "cases", "screen", "speech", "phones", "store", "tables")


def run(name: str) -> int:
    """In a process of its own, so that none inherits another's caches, memory or window."""
    program = f"from benchmarks.{name} import main; main()"
    done = subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True)
    print(f"\n== {name} ==\n{done.stdout}", end="", flush=True)
    return done.returncode


if __name__ == "__main__":
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", "1000000")  # as in culprit.service
    names = sys.argv[1:] or BENCHMARKS
    if unknown := [name for name in names if name not in BENCHMARKS]:
        sys.exit(f"No benchmark is called {unknown[0]}. There are: {', '.join(BENCHMARKS)}.")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(run, [name for name in names if name in UNTIMED]))
    failures += [run(name) for name in names if name not in UNTIMED]
    sys.exit(any(failures))
