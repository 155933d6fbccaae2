"""The text of a file that an owner wrote: a deck, a list of cards, the settings or a script."""

import re
from contextlib import suppress

# What editors and spreadsheets write in the table's five languages, the likelier first.
_ENCODINGS = ["utf_8", "cp1252", "mac_roman", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# Signs of the wrong encoding: a character that none of those languages uses, an accented capital
# after a small letter, and the dashes that Windows makes of a Mac's "ñ" and "ón".
_UNLIKELY = re.compile(
    r"[^\t\n\r -~\xa0àáâäçèéêëìíîïñòóôöùúûüœßÀÁÂÄÇÈÉÊËÌÍÎÏÑÒÓÔÖÙÚÛÜŒ¡¿«»‘’“”„–—…€°]"
    r"|[a-z][À-Ü]|[A-Za-z]–[a-z]|—n\b"
)


def decode(content: bytes) -> str:
    """Never fails. What is not text comes back with control characters in it."""
    text = _read(content).removeprefix("\ufeff")
    if "â€" in text:  # UTF-8 that a spreadsheet opened as Windows text and saved again
        with suppress(UnicodeError):
            return text.encode("cp1252").decode()
    return text


def _read(content: bytes) -> str:
    # The table's own files are UTF-8, so it starts without importing the library.
    if b"\0" not in content[:2]:
        with suppress(UnicodeDecodeError):
            return content.decode()
    from charset_normalizer import from_bytes

    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=float("inf"))
    # The library's own best guess knows too many languages: it reads a Mac's "volé" as "volŽ".
    return str(
        min(
            matches, key=lambda it: (len(_UNLIKELY.findall(str(it))), _ENCODINGS.index(it.encoding))
        )
    )
