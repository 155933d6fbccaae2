"""Who takes each command, and to whom it is offered. One rule serves the views and the door."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from culprit.errors import InputError
from culprit.games.commands import Command, Offer
from culprit.games.plugin import Game
from culprit.games.seats import SCREEN, Role, Sender
from culprit.table.play import Play
from culprit.text.message import say


class Handler(NamedTuple):
    offer: Offer
    run: Callable[[Any, Any], Any]


class Handlers:
    def __init__(self, features: Sequence[object], games: Sequence[Game[Any]]) -> None:
        """Raises ValueError if one command could shadow another."""
        self.kinds: dict[str, type[Command[Any]]] = {}  # by tag
        self._of_table: dict[type, Handler] = {}
        self._of_games: dict[str, dict[type, Handler]] = {game.name: {} for game in games}
        self._offered: dict[tuple[Role, bool], tuple[str, ...]] = {}
        for feature in features:
            for handler in _handlers_of(feature):
                self._add(handler, self._of_table)
        for game in games:
            for handler in _handlers_of(game.handlers):
                self._add(handler, self._of_games[game.name])
            self._name(game.opening_type)

    def read(self, tag: str, args: Sequence[object]) -> Command[Any]:
        if tag not in self.kinds:
            raise InputError(say("command-unknown", name=tag[:40]))
        return self.kinds[tag].read(args)

    def of_table(self, command: Command[Any]) -> Handler | None:
        return self._of_table.get(type(command))

    def of_game(self, command: Command[Any], standing: Sender, play: Play | None) -> Handler:
        """Raises InputError unless the game under way offers it."""
        handler = self._of_games[play.game.name].get(type(command)) if play else None
        if play is None or handler is None:
            raise InputError(say("table-other-game"))
        if why := _why_not_now(handler.offer, standing, play):
            raise InputError(say(why))
        return handler

    def offered(self, sender: Sender, standing: Sender, play: Play | None) -> tuple[str, ...]:
        who = standing.role, sender == SCREEN
        if who not in self._offered:
            of_games = {kind for known in self._of_games.values() for kind in known}
            self._offered[who] = tuple(
                tag
                for tag, kind in self.kinds.items()
                if kind not in of_games and not _why_never(kind, sender, standing)
            )
        if play is None:
            return self._offered[who]
        offers = (handler.offer for handler in self._of_games[play.game.name].values())
        return self._offered[who] + tuple(
            it.kind.tag
            for it in offers
            if it.kind.is_for(standing.role) and not _why_not_now(it, standing, play)
        )

    def _add(self, handler: Handler, known: dict[type, Handler]) -> None:
        kind = handler.offer.kind
        if kind in known or kind in self._of_table:
            raise ValueError(f"the command {kind.tag} has two handlers")
        self._name(kind)
        known[kind] = handler

    def _name(self, kind: type[Command[Any]]) -> None:
        if (other := self.kinds.setdefault(kind.tag, kind)) is not kind:
            places = f"{other.__module__} and {kind.__module__}"
            raise ValueError(f"both {places} have a command called {kind.tag}")


def check_sender(command: Command[Any], sender: Sender, standing: Sender) -> None:
    if why := _why_never(type(command), sender, standing):
        raise InputError(say(why))
    if standing.role == "seat" and getattr(command, "seat", standing.seat) != standing.seat:
        raise InputError(say("command-other-seat"))


def _why_never(kind: type[Command[Any]], sender: Sender, standing: Sender) -> str:
    """The key of the refusal, or nothing."""
    if not kind.is_for(standing.role):
        if standing.role == "remote":
            return "about-at-the-table"
        return "command-not-yours" if kind.is_for("screen") else "command-owners"
    return "about-at-the-table" if kind.screen_only and sender != SCREEN else ""


def _why_not_now(offer: Offer, standing: Sender, play: Play) -> str:
    if standing.role == "script":
        return ""
    if standing.role == "seat" and play.paused:
        return "table-paused"
    # What is shown lags behind the state while a token or a verdict is being saved.
    for state in (play.shown,) if play.shown is play.state else (play.shown, play.state):
        if standing.role == "seat" and offer.whose and offer.whose(state) != standing.seat:
            return "command-not-yours"
        if offer.when and not offer.when(state):
            return "table-not-now"
    return ""


def _handlers_of(owner: object) -> Iterator[Handler]:
    for name, method in vars(type(owner)).items():
        if hasattr(method, "offer"):
            yield Handler(method.offer, getattr(owner, name))
