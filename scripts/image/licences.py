"""Prints Culprit's licence and those of its libraries, from wheels or a site-packages folder.

A text that a library's wheel leaves out is kept in licence-texts/, under the library's name.
"""

import re
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
LEFT_OUT = Path(__file__).with_name("licence-texts")
_IS_TEXT = re.compile(r"licen[cs]e|copying|notice|(^|/)(ofl|lgpl)\.txt$", re.IGNORECASE)
_IS_CODE = (".py", ".pyc", ".so", ".html")


def licences(libraries: Iterable[Distribution]) -> str:
    parts = [(REPOSITORY / it).read_text("utf-8") for it in ("LICENSE", "docs/licences.md")]
    named = {re.sub(r"[-_.]+", "-", it.name).lower(): it for it in libraries}
    named.pop("culprit-table", None)
    for name, library in sorted(named.items()):
        files = [it for it in library.files or () if _IS_TEXT.search(str(it))]
        texts = [library.locate_file(it).read_bytes() for it in files if it.suffix not in _IS_CODE]
        if (kept := LEFT_OUT / f"{name}.txt").exists():
            texts.append(kept.read_bytes())
        if not texts:
            raise SystemExit(f"{library.name} comes with no licence text. Put it in {kept}.")
        parts.append(f"{'=' * 80}\n{library.name} {library.version}\n{'=' * 80}")
        parts += [it.decode(errors="replace") for it in dict.fromkeys(texts)]
    return "\n\n".join(it.strip("\n") for it in parts) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(licences(distributions(path=sys.argv[1:])).encode())
