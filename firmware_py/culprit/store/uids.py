"""The ways in which different readers, and spreadsheets, write the same sticker."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from operator import xor
from typing import TypeVar

from culprit.settings.reader_spec import parse_reader

T = TypeVar("T")

# A smaller number could be another sticker's by chance.
_LEAST_NUMBER = 100_000
# The lengths in bytes that each kind of reader gives. The other kinds might give any.
_NFC, _LOW_FREQUENCY = (4, 7, 10), (5,)
_LENGTHS: dict[str, tuple[int, ...]] = dict.fromkeys(("rc522", "mfrc522", "pn532"), _NFC)
_LENGTHS |= dict.fromkeys(("rdm6300", "id12"), _LOW_FREQUENCY)


def other_spellings(uid: str, known: Iterable[str]) -> list[str]:
    """Those of the `known` that are this sticker, as another kind of reader gives it."""
    return [it for it in known if _is_spelling(uid, it) or _is_spelling(it, uid)]


def look_up(uid: str, known: Mapping[str, T]) -> T | None:
    """What this sticker is known as, in any spelling. Two answers that fit mean that none does."""
    if uid in known:
        return known[uid]
    alike = {known[it] for it in other_spellings(uid, known)}
    return alike.pop() if len(alike) == 1 else None


@lru_cache(maxsize=4096)
def can_match(uid: str, reader: str) -> bool:
    """Whether anything that this reader gives could be that sticker."""
    spec = parse_reader(reader)
    if not (lengths := _LENGTHS.get(spec.protocol or spec.kind)):
        return True
    if uid.isdecimal() and _LEAST_NUMBER <= int(uid) < 256 ** max(lengths):
        return True
    return len(uid) / 2 in lengths or (lengths is _NFC and _has_check_byte(uid))


def _has_check_byte(uid: str) -> bool:
    """The mfrc522 package gives four bytes and their XOR. After 88, they are only a beginning."""
    return len(uid) == 10 and uid[:2] != "88" and not reduce(xor, bytes.fromhex(uid))


def _is_spelling(one: str, other: str) -> bool:
    if one.isdecimal() and other.isdecimal() and one.lstrip("0") == other.lstrip("0"):
        return True
    try:
        whole = bytes.fromhex(other)
    except ValueError:
        return False
    # Release 2 took a sketch's decimal bytes for hex, if all were under 100.
    if one in (whole[::-1].hex().upper(), "".join(f"{it:02}" for it in whole)):
        return True
    checked = whole + bytes([reduce(xor, whole)]) if len(whole) == 4 else whole
    if one == checked.hex().upper():
        return True
    if not one.isdecimal() or int(one) < _LEAST_NUMBER:
        return False
    # A USB reader types four bytes as one number: the last of a 125 kHz tag, or else the first.
    parts = (whole, checked, whole[-4:] if len(whole) == 5 else whole[:4])
    return any(
        int(one) in (int.from_bytes(it, "big"), int.from_bytes(it, "little")) for it in parts
    )
