"""The six places at the table, and who may be asking."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from culprit.text.message import Message, say

SEATS = (1, 2, 3, 4, 5, 6)
COLOUR_KEYS = dict(zip(SEATS, ("red", "blue", "green", "yellow", "purple", "orange"), strict=True))

Seat = Annotated[int, Meta(ge=1, le=len(SEATS))]
Role = Literal["guest", "seat", "screen", "remote", "owner", "script"]


class Sender(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Who sends a command, or looks at a view.

    A `guest` only looks on, a `seat` is one player's phone, and the `screen` acts for everyone at
    the table. The `remote` is the owner's paired phone, and the `owner` a program on the table
    itself. A `script` is the owner too, but may try any move and leave it to the game's rules.
    """

    role: Role
    seat: Seat | None = None
    pass_key: str = ""  # of a phone; the table checks that the pass still holds


GUEST, SCREEN, REMOTE = Sender("guest"), Sender("screen"), Sender("remote")
OWNER, SCRIPT = Sender("owner"), Sender("script")


def colour_name(colour: int) -> Message:
    return say(f"colour-{COLOUR_KEYS[colour]}")
