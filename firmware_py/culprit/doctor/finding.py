"""The result of one check."""

from msgspec import Struct

from culprit.text.message import Text


class Finding(Struct, frozen=True):
    """`ok` is None where the check does not apply or cannot tell. A fault has a remedy."""

    name: str
    ok: bool | None
    detail: Text
    remedy: Text = ""
