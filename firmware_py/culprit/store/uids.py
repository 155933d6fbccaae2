"""The ways in which different readers, and spreadsheets, write the same sticker."""

from collections.abc import Iterable

# A smaller number could be another sticker's by chance.
_LEAST_NUMBER = 100_000


def other_spellings(uid: str, known: Iterable[str]) -> list[str]:
    """Those of the `known` that are this sticker, as another kind of reader gives it."""
    return [it for it in known if _is_spelling(uid, it) or _is_spelling(it, uid)]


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
    if not one.isdecimal() or int(one) < _LEAST_NUMBER:
        return False
    # A USB reader types four bytes as one number: the last of a 125 kHz tag, or else the first.
    parts = (whole, whole[-4:] if len(whole) == 5 else whole[:4])
    return any(
        int(one) in (int.from_bytes(it, "big"), int.from_bytes(it, "little")) for it in parts
    )
