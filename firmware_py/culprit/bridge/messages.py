"""Every payload that tables exchange, and the checks that one must pass. See docs/tables.md."""

from hashlib import sha256
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from culprit.errors import InputError
from culprit.games.cards import Card, PetCard
from culprit.games.cases.deck import HIGHEST_NUMBER, Deck
from culprit.games.pets.cards import PETS
from culprit.settings.values import deck_key
from culprit.text.message import say

VERSION = 1
LARGEST = 1_000_000
RESULTS_IN_A_PAGE = 250
JOIN_TOPIC = "culprit-join"
REFUSED_TOPIC = "culprit-refused"

Short = Annotated[str, Meta(max_length=200)]
Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{8,64}\Z")]
Day = Annotated[str, Meta(pattern=r"\A[0-9]{4}-[0-9]{2}-[0-9]{2}\Z")]
Word = Annotated[str, Meta(pattern=r"\A([A-Za-z][\w -]{0,39})?\Z")]
Count = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Seconds = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Payload(Struct, frozen=True, kw_only=True):
    v: int = VERSION


class Status(Payload, frozen=True):
    name: Short
    online: bool
    run: Short = ""  # drawn anew each time that the bridge meets its table
    playing: bool = False
    version: Short = ""
    faults: Annotated[tuple[Annotated[str, Meta(max_length=500)], ...], Meta(max_length=20)] = ()
    last_backup: Short = ""
    tls: bool = False  # it is connected that way


class Row(Struct, frozen=True, array_like=True):
    """A result, or the plays of one day that release 1 had only counted."""

    id: Short
    day: Day
    game: Word
    plays: Annotated[int, Meta(ge=1, le=10**6)] = 1
    key: Short = ""
    score: Count | None = None
    level: Word | None = None
    seconds: Seconds | None = None
    ranked: bool = False
    name: Short = ""
    played_here: bool = False  # not merely held, as after a clone or another table's backup


class Page(Payload, frozen=True):
    rows: Annotated[tuple[Row, ...], Meta(max_length=RESULTS_IN_A_PAGE)]


class Index(Payload, frozen=True):
    pages: Annotated[dict[Count, Token], Meta(max_length=5000)]  # the digest of each


class Place(Struct, frozen=True, array_like=True):
    key: Short
    day: Day
    name: Short
    score: Count
    level: Literal["normal", "advanced", "hard"]
    seconds: Seconds


class Board(Payload, frozen=True):
    places: Annotated[tuple[Place, ...], Meta(max_length=500)]
    season: Count | None = None  # a table of release 2 counts none


class Removals(Payload, frozen=True):
    scores: tuple[Short, ...] = ()  # results' keys
    names: tuple[Token, ...] = ()  # each the digest of a key and the name that it had
    retired: tuple[Short, ...] = ()  # keys that a new season took off the board
    tables: tuple[Short, ...] = ()  # runs of tables that are gone for good
    season: Count = 0  # the latest that this table has heard of


class Sticker(Struct, frozen=True, array_like=True):
    card: Card | None  # none once it is forgotten
    edits: frozenset[Token]  # all that led to this

    def __post_init__(self) -> None:
        card = self.card
        if isinstance(card, PetCard):
            if card.pet not in PETS:
                raise ValueError("there is no such pet")
        elif card and not (deck_key(card.deck) == card.deck and 1 <= card.number <= HIGHEST_NUMBER):
            raise ValueError("there is no such statement card")


class Stickers(Payload, frozen=True):
    stickers: dict[Annotated[str, Meta(min_length=1, max_length=64)], Sticker]


class Order(Payload, frozen=True):
    """Of two for one subject, that with the higher `count` wins, and then the higher `id`."""

    count: Annotated[int, Meta(ge=1, le=10**12)]
    id: Token
    settings: dict[str, Any] = {}
    deck: Deck | None = None


class Knock(Payload, frozen=True):
    id: Token
    name: Short
    password: Token

    @property
    def digest(self) -> str:
        return digest(self.id, self.password)

    def code(self, certificate: str) -> str:
        """Both tables show it, so the owner lets the right one in, and it has the right host."""
        shared = digest(self.digest, "".join(certificate.split())) if certificate else self.digest
        return f"{int(shared, 16) % 10**6:06}"


class Refused(Payload, frozen=True):
    knocks: tuple[Token, ...]  # their digests


class _Versioned(Struct):
    v: Annotated[int, Meta(ge=1)]


P = TypeVar("P", bound=Payload)

encode = msgspec.json.encode


def decode(payload: bytes, kind: type[P]) -> P:
    if len(payload) > LARGEST:
        raise InputError(say("tables-too-large", size=len(payload), limit=LARGEST))
    try:
        if (version := msgspec.json.decode(payload, type=_Versioned).v) > VERSION:
            raise InputError(say("tables-newer", version=str(version)[:20]))
        return msgspec.json.decode(payload, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(say("tables-malformed", why=str(error)[:200])) from None


def digest(*parts: object) -> str:
    return digest_of(ascii(parts).encode())


def digest_of(payload: bytes) -> str:
    return sha256(payload).hexdigest()[:16]


def topic(table: str, *rest: object) -> str:
    return "/".join(map(str, ("culprit", table, *rest)))
