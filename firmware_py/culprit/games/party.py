"""Who sits at the table. The party outlasts its games."""

import unicodedata
from functools import lru_cache
from typing import Literal, get_args

from msgspec import Struct

from culprit.errors import InputError
from culprit.games.seats import colour_name
from culprit.text.message import Text, say

Face = Literal[
    "fox", "owl", "frog", "pig", "lion", "panda",
    "monkey", "penguin", "unicorn", "koala", "bee", "dragon",
]  # fmt: skip
FACES: tuple[Face, ...] = get_args(Face)
Pace = Literal["normal", "child", "quick"]  # "child" is the stored name of the slow pace
LONGEST_NAME = 30

# What a café's guests may pick without waiting for the owner. They read the same in any language.
NICKNAMES = (
    "Mango", "Pixel", "Ziggy", "Nacho", "Turbo", "Kiwi",
    "Banjo", "Cosmo", "Waffle", "Tango", "Pepper", "Yoyo",
)  # fmt: skip
TEAM_NAMES = ("Team Mango", "Team Pixel", "Team Turbo", "Team Kiwi", "Team Cosmo", "Team Tango")

# Marks that reorder the text around a name.
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# Letters and signs that Unicode counts as visible, and that fonts leave blank.
_BLANK = frozenset("\u115f\u1160\u3164\uffa0\u2800")


class Member(Struct, frozen=True):
    """Someone in a seat. They become a player, with an id, by taking a name or a face."""

    seat: int
    colour: int
    pace: str = "normal"
    player_id: str | None = None
    name: str = ""
    face: str = ""
    name_waits: bool = False  # for the owner, and is shown to nobody else until then


class Party(Struct, frozen=True):
    id: str = ""  # each new party has another; it is no secret
    members: tuple[Member, ...] = ()
    # The seats of players who were here last time, and have not been seen this evening.
    unconfirmed: tuple[int, ...] = ()

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(member.seat for member in self.members)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.unconfirmed)

    def colour(self, seat: int) -> int:
        member = self.member(seat)
        return member.colour if member else seat

    def member(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)


class Seating(Struct, frozen=True):
    """A seat in a game. What the game has no use for is None, and stays as the party has it."""

    colour: int | None = None
    pace: str | None = None
    player_id: str | None = None  # empty for a stranger


def seat_name(party: Party, seat: int, colour: int | None = None) -> Text:
    """The player's name, or else their colour: the one given, or their own."""
    member = party.member(seat)
    if member and member.name:
        return member.name
    return colour_name(colour or (member.colour if member else seat))


def is_control(char: str) -> bool:
    """Not the joiners of emoji and of Persian, nor emoji newer than Python's tables."""
    is_reordering = unicodedata.bidirectional(char) in _REORDERING
    return is_reordering or unicodedata.category(char) in ("Cc", "Cs")


def tidy_name(typed: str) -> str:
    """A name as it is kept. One with nothing to see is none. Raises InputError."""
    name = " ".join(unicodedata.normalize("NFC", typed[: 20 * LONGEST_NAME]).split())
    if len(name) > LONGEST_NAME or len(typed) > 20 * LONGEST_NAME:
        raise InputError(say("players-name-long", most=LONGEST_NAME))
    for char in name:
        if is_control(char):
            raise InputError(say("players-name-control", code=f"U+{ord(char):04X}"))
    return name if any(map(_is_visible, name)) else ""


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Names that look alike, but for their case, have the same key."""
    shown = "".join(it for it in name if it not in _BLANK and unicodedata.category(it) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", shown).casefold().split())


def _is_visible(char: str) -> bool:
    category = unicodedata.category(char)
    return char not in _BLANK and category != "Cf" and category[0] not in "MZ"
