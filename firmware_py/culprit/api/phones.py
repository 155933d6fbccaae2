"""Pairing phones and seating them, and what the web service tells the table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from culprit.games.commands import Command, Query
from culprit.games.seats import Seat, Sender

PassRole = Literal["owner", "player"]
PROGRAM = "culprit link"  # the label of its tokens
Address = Annotated[str, Meta(max_length=64)]


class Pass(Struct, frozen=True):
    """What a phone's token lets it be. It is stored, under the token's digest."""

    role: PassRole
    label: str = ""  # what kind of device it was given to
    day: str = ""  # with the time and the address for an owner's phone, to tell it from others
    seat: int | None = None

    @property
    def is_a_program(self) -> bool:
        """Its token lasts until it is revoked."""
        return self.label == PROGRAM

    def sender(self, key: str = "") -> Sender:
        if self.role == "owner":
            return Sender("remote", None, key)
        return Sender("seat" if self.seat else "guest", self.seat, key)


def digest(token: str) -> str:
    """Only this is kept of a token."""
    from hashlib import sha256

    return sha256(token.encode(errors="replace")).hexdigest()


class Link(Struct, frozen=True):
    url: str
    token: str | None


class Admission(Struct, frozen=True):
    role: PassRole
    token: str | None  # None for a player who has one already


class AskingIn(Struct, frozen=True):
    key: str
    label: str
    address: str


class MakeLink(Command[Link | None]):
    """The address for a QR code, and a program's token. None while the service is coming up."""

    role: PassRole
    with_token: bool = False


class ListPasses(Query[dict[str, Pass]]):
    audience = "owner"


class HasPowers(Query[bool]):
    """Whether an owner's pass may act now. A phone's may for an hour, from one address."""

    key: str
    address: Address


class AskIn(Command[None]):
    key: str
    address: Address


class ListAskingIn(Query[list[AskingIn]]):
    pass


class LetIn(Command[None]):
    screen_only = True
    key: str
    address: Address


class Revoke(Command[None]):
    audience = "owner"
    key: str


class RenewLink(Command[None]):
    audience = "owner"


class Redeem(Command[Admission]):
    code: Annotated[str, Meta(max_length=64)]
    label: Annotated[str, Meta(max_length=40)]
    has_pass: bool
    address: Address = ""
    paired_as: str = ""  # the key of the owner's pass that this phone has already


class SeatPhone(Command[None]):
    """For a seat that is someone's, it asks the table."""

    key: str
    seat: Seat
    name: str


class AnswerForSeat(Command[None]):
    """Whether the phone that has asked for this seat may have it."""

    audience = "table"
    seat: Seat
    agreed: bool


class Touch(Command[None]):
    """A phone's buzz. It is ranked with the wired ones, by the time with which it was sent."""

    audience = "players"
    seat: Seat


class LendPad(Command[None]):
    """For a few seconds, stickers go to the owner's view and nowhere else."""

    audience = "owner"


class WebComing(Command[None]):
    pass


class WebUp(Command[None]):
    address: Annotated[str, Meta(max_length=200)]


class WebFailed(Command[None]):
    address: str
    why: str


class WebLags(Command[None]):
    lags: dict[Seat, Annotated[float, Meta(ge=0, le=60)]]


class WebDown(Command[None]):
    """Buzzes may have died with the service, so a race under way is run again."""
