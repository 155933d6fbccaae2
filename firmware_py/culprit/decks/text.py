"""A deck file's text, or a refusal that says why it has none."""

import codecs
import re
from pathlib import Path

from culprit.decks.workbook import LARGEST_FILE
from culprit.errors import InputError
from culprit.text.decoding import decode
from culprit.text.message import say

_DOCUMENTS = (b"%PDF", b"{\\rtf")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(say("file-fault", file=str(path), cause=f"{error.strerror}.")) from None
    if len(data) > LARGEST_FILE:
        raise InputError(say("file-too-large", file=str(path)))
    return data


def decoded(path: Path, data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise InputError(say("file-document", file=str(path)))
    text = decode(data).rstrip("\x1a\0")
    if re.search("[\0-\x08]", text):
        was_text = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        raise InputError(say("file-damaged" if was_text else "file-not-text", file=str(path)))
    return re.sub("\r\r\n|\r\n?", "\n", text).replace("\ufeff", "")
