"""Finds a language's recordings: in the voice that the owner added, or among the shipped ones."""

import re
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from culprit.folders import asset
from culprit.text.catalogue import catalogue
from culprit.text.message import say

SHIPPED_LANGUAGE = "en"
LANGUAGE_ENTRY = "language.txt"  # in an added voice, which is a zip of clips


def clip_name(words: str, language: str = SHIPPED_LANGUAGE) -> str:
    """A clip is found by its words, so that none can say the wrong thing."""
    for name, line in named_lines(language).items():
        if line == words:
            return f"voice/{name}"
    return f"speech/{zlib.crc32(words.encode(errors='replace')):08x}"


def added_voice(data: Path, language: str) -> Path:
    return data / "voices" / f"{language}.zip"


def read_clip(data: Path, language: str, name: str) -> bytes | None:
    """A language never borrows another's clips, and an added voice none of the shipped ones."""
    if (added := added_voice(data, language)).exists():
        import zipfile

        with (
            suppress(KeyError, OSError, EOFError, zipfile.BadZipFile, zlib.error),
            zipfile.ZipFile(added) as voice,
        ):
            return voice.read(f"{name}.ogg")
    elif language == SHIPPED_LANGUAGE:
        with suppress(OSError):
            return asset(f"{name}.ogg").read_bytes()
    return None


@cache
def named_lines(language: str) -> dict[str, str]:
    """The lines of voice.ftl, whose clips are named after their keys."""
    keys = re.findall(
        r"^voice-([\w-]+) =", asset("text", "en", "voice.ftl").read_text("utf-8"), re.M
    )
    return {name: catalogue(language).word(say(f"voice-{name}")) for name in keys}
