"""A command is a type: its fields are its arguments, and it names its reply and who may send it."""

import re
from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from culprit.errors import InputError
from culprit.games.seats import Role
from culprit.text.message import say

R = TypeVar("R")  # a reply
F = TypeVar("F")  # the feature, or the game's object, that has the handler
C = TypeVar("C")  # the call's context

Audience = Literal["anyone", "players", "table", "owner", "local"]

# A screen that is unlocked, or has no PIN, counts as the role "owner".
_ROLES: dict[Audience, tuple[Role, ...]] = {
    "local": ("owner", "script"),
    "owner": ("owner", "script", "remote"),
    "table": ("owner", "script", "remote", "screen"),
    "players": ("owner", "script", "remote", "screen", "seat"),
    "anyone": ("owner", "script", "remote", "screen", "seat", "guest"),
}


class Offer(NamedTuple):
    """What a handler takes. A game's handler also says in which states, and from which seat."""

    kind: "type[Command[Any]]"
    when: Callable[[Any], object] | None = None
    whose: Callable[[Any], int | None] | None = None


class Command(Struct, Generic[R]):
    """A field called `seat` must be the sender's own, if the sender is a seat."""

    audience: ClassVar[Audience] = "local"
    screen_only: ClassVar[bool] = False  # it takes someone who stands at the table
    tag: ClassVar[str]  # its name in views and on the socket: `SetPin` is "set-pin"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.tag = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    @classmethod
    def handler(
        cls, method: Callable[[F, C, Self], R | Generator[Any, None, R]]
    ) -> Callable[[F, C, Self], R | Generator[Any, None, R]]:
        """Marks the method that carries it out. One that has to wait is a generator."""
        return _marked(method, Offer(cls))

    @classmethod
    def is_for(cls, role: Role) -> bool:
        return role in _ROLES[cls.audience]

    @classmethod
    def reply_type(cls) -> Any:
        return get_args(cls.__orig_bases__[0])[0]  # type: ignore[attr-defined]

    @classmethod
    def read(cls, args: Sequence[object]) -> Self:
        """From plain data, in the order of its fields. Raises InputError."""
        names = cls.__struct_fields__
        if not len(names) - len(cls.__struct_defaults__) <= len(args) <= len(names):
            raise InputError(say("command-arguments", name=cls.tag, takes=", ".join(names) or "-"))
        try:
            return msgspec.convert(dict(zip(names, args, strict=False)), cls, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(say("command-value", name=cls.tag, why=str(error)[:200])) from None

    @property
    def args(self) -> tuple[Any, ...]:
        return astuple(self)


class Query(Command[R]):
    """It changes nothing, and is answered at once."""


class GameCommand(Command[None]):
    """Its handler gives the game's steps."""

    audience: ClassVar[Audience] = "table"

    @classmethod
    def offered(
        cls, when: Callable[[Any], object], whose: Callable[[Any], int | None] | None = None
    ) -> Callable[[Callable[[F, C, Self], Iterable[Any]]], Callable[[F, C, Self], Iterable[Any]]]:
        """Marks its handler. It is offered `when` that holds of the state, and refused otherwise.

        Of the seats, only the one that `whose` names may send it.
        """
        return lambda method: _marked(method, Offer(cls, when, whose))

    @classmethod
    def reply_type(cls) -> Any:
        return None


class GameQuery(Query[R]):
    audience: ClassVar[Audience] = "anyone"

    @classmethod
    def offered(
        cls, when: Callable[[Any], object]
    ) -> Callable[[Callable[[F, C, Self], R]], Callable[[F, C, Self], R]]:
        return lambda method: _marked(method, Offer(cls, when))


class Opening(Command[None]):
    """Starts a game, in place of the one under way. Each game has its own."""

    audience: ClassVar[Audience] = "table"

    @classmethod
    def reply_type(cls) -> Any:
        return None


class Undo(GameCommand):
    """Take back the last ruling, or the last card laid. Any game may have it."""


def _marked(method: F, offer: Offer) -> F:
    method.offer = offer  # type: ignore[attr-defined]
    return method
