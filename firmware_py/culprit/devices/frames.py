"""The serial readers' frames. Each parser takes bytes cut anywhere, and holds only a few."""

import re
from functools import reduce
from operator import xor
from typing import Protocol

LONGEST_LINE = 200
LONGEST_QUOTE = 60

_LABEL = rb"(?<![a-z])(?:N?UID(?: tag| value)?(?: is| \(hex\))?|(?:in )?hex)[ \t]*[:=]"
_LABELLED = re.compile(rb".*" + _LABEL + rb"(.*)", re.IGNORECASE | re.DOTALL)
# JSON, or a dictionary as MicroPython prints it.
_QUOTED = re.compile(
    rb""".*["'](?:\w*_|card|tag|n)?uid["'] *: *["']([^"']*)["'].*""", re.IGNORECASE
)
# The common MicroPython driver prints the bytes as one number, the lowest first.
_NUMBER = re.compile(rb".*(?<![a-z])card id *: *([0-9]{1,25}) *", re.IGNORECASE | re.DOTALL)
_DECIMAL = re.compile(rb"[0-9]{1,3}(?: *, *[0-9]{1,3})+")
_BARE = re.compile(rb"[0-9A-F]{2}([ :-]?)[0-9A-F]{2}(?:\1[0-9A-F]{2})+")
_ANY_BYTES = re.compile(rb"[0-9A-F]{1,2}(?:[ ,:-]+[0-9A-F]{1,2})+")
# Arduino's print(byte, HEX) drops a leading zero.
_UNPADDED = re.compile(rb"[0-9A-F]{1,2}([ :])[0-9A-F]{1,2}(?:\1[0-9A-F]{1,2})+")
_ISO_SIZES = (4, 7, 10)
_EM4100_SIZE = 5


class UidParser(Protocol):
    def feed(self, data: bytes) -> list[str]: ...


class TextParser:
    """One UID a line, from an Arduino or a Pico. Banners and memory dumps are passed over.

    `mid_line` says that the first line may have lost its head.
    """

    def __init__(self, *, mid_line: bool = False) -> None:
        self._line = b""
        self._mid_line = mid_line

    def feed(self, data: bytes) -> list[str]:
        *lines, rest = re.split(rb"[\r\n]", self._line + data)
        # One more than fits, so that the tail of a long line is never taken for a short one.
        self._line = rest[-LONGEST_LINE - 1 :]
        uids = [self._uid(line) for line in lines]
        return [uid for uid in uids if uid]

    def _uid(self, line: bytes) -> str | None:
        mid_line, self._mid_line = self._mid_line, False
        tail = line[-LONGEST_LINE:]
        if number := _NUMBER.fullmatch(tail):
            value = int(number[1])
            size = next((it for it in _ISO_SIZES if value < 256**it), 0)
            return value.to_bytes(size, "little").hex().upper() if size and value else None
        labelled = _QUOTED.fullmatch(tail) or _LABELLED.fullmatch(tail)
        if not labelled and len(line) > LONGEST_LINE:
            return None
        text = (labelled[1] if labelled else line).upper().strip(b" \t\0")
        text = text.removeprefix(b"\xef\xbb\xbf")
        if labelled:
            text = re.sub(rb",? *DEC *:.*", b"", text)
        if is_list := text.startswith(b"[") and text.endswith(b"]"):
            text = text[1:-1].translate(None, b"'\"")
        is_decimal, text = _DECIMAL.fullmatch(text), re.sub(rb"\b0X", b"", text)
        if is_decimal:
            numbers = list(map(int, text.split(b",")))
            uid = [b"%02X" % it for it in numbers] if max(numbers) < 256 else []
            sizes: tuple[int, ...] = (*_ISO_SIZES, _EM4100_SIZE) if labelled else _ISO_SIZES
        elif bare := _BARE.fullmatch(text):
            uid = re.findall(rb"[0-9A-F]{2}", text)
            # Five spaced bytes with no label may be a page of a memory dump, and its number.
            sizes = _ISO_SIZES if bare[1] and not labelled else (*_ISO_SIZES, _EM4100_SIZE)
        elif (
            _ANY_BYTES.fullmatch(text)
            if labelled or is_list
            else _UNPADDED.fullmatch(text) and not mid_line
        ):
            uid = [byte.zfill(2) for byte in re.findall(rb"[0-9A-F]+", text)]
            sizes = (*_ISO_SIZES, _EM4100_SIZE) if labelled else _ISO_SIZES
        else:
            return None
        # The tail of a 7-byte UID looks just like a whole shorter one.
        if len(uid) not in sizes or (mid_line and not labelled and len(uid) < 7):
            return None
        return b"".join(uid).decode()


class Em4100Parser:
    """The RDM6300 and the ID-12: STX, ten hex digits, two of their XOR, perhaps CR LF, and ETX."""

    _FRAME = re.compile(rb"\x02([0-9A-Fa-f]{12})(?:\r\n)?\x03")
    _LONGEST = 16

    def __init__(self) -> None:
        self._held = b""

    def feed(self, data: bytes) -> list[str]:
        data = self._held + data
        self._held = data.rpartition(b"\x03")[2][-self._LONGEST :]
        frames = [bytes.fromhex(digits.decode()) for digits in self._FRAME.findall(data)]
        return [frame[:5].hex().upper() for frame in frames if not reduce(xor, frame)]


class Pn532Parser:
    """Gives the body of each sound frame from a PN532. A frame cut short swallows no other."""

    # A start code, then a length, its check and the mark of a frame for the host.
    _HEAD = re.compile(rb"\x00\xff(?=(..)\xd5)", re.DOTALL)
    _LONGEST = 260

    def __init__(self) -> None:
        self._held = b""

    def feed(self, data: bytes) -> list[bytes]:
        held, bodies, used = self._held + data, [], 0
        for head in self._HEAD.finditer(held):
            size, check = head[1]
            start, end = head.end() + 2, head.end() + 3 + size
            whole = head.start() >= used and end <= len(held)
            if whole and not (size + check) % 256 and not sum(held[start:end]) % 256:
                bodies.append(held[start : end - 1])
                used = end
        self._held = held[used:][-self._LONGEST :]
        return bodies


def quotable(data: bytes) -> str:
    """A reader's bytes on one line, with nothing in it that a terminal would obey."""
    spaced = b" ".join(data.split()) or data
    text = "".join(chr(byte) if 32 <= byte < 127 else f"\\x{byte:02X}" for byte in spaced)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def pn532_frame(body: bytes) -> bytes:
    return bytes((0, 0, 0xFF, len(body), -len(body) % 256, *body, -sum(body) % 256, 0))
