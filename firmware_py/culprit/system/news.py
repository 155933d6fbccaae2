"""What an update brings, from the CHANGELOG.md inside it."""

import re

from culprit.system.protocol import News


def order(version: str) -> list[int]:
    numbers = [int(it) for it in re.findall(r"[0-9]+", version)]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers


def since(changelog: str, installed: str) -> tuple[News, ...]:
    """Each item or paragraph under a `## 3.1.0` that is newer than the installed version."""
    found = []
    for version, section in re.findall(r"(?ms)^## ([0-9.]+)\s*$(.*?)(?=^## |\Z)", changelog):
        heading = ""
        for block in re.split(r"\n\s*\n|\n(?=- |#)", re.sub(r"(?m)^#.*", r"\g<0>\n", section)):
            text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", " ".join(block.split()))
            text = re.sub(r"^(- |#+ )|\*\*|`", "", text)
            if block.lstrip().startswith("#"):
                heading = text
            elif text and order(version) > order(installed):
                found.append(News(version, heading, text))
    return tuple(found)
