"""The people whom the table knows, and how far they have got."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from culprit.store.history import entry
from culprit.store.rows import Changes, Rows, Write, of_kind

_MOST_DATED = 400


@dataclass(frozen=True)
class Player:
    """The fields' names are stored. `id` is from `new_id`, and `detail` is the table's own JSON."""

    id: str
    name: str = ""
    face: str = ""
    colour: int | None = None
    pace: str | None = None
    last_played: str | None = None  # a day
    detail: str = "{}"


class Players:
    def __init__(self, live: Rows, write: Write) -> None:
        self._write = write
        self.load(live)

    def load(self, live: Rows) -> None:
        found = sorted(map(read_player, of_kind(live, "player").values()), key=lambda pair: pair[0])
        self._players = {player.id: (number, player) for number, player in found}

    def all(self) -> list[Player]:
        """In the order in which they came."""
        return [player for _, player in self._players.values()]

    def get(self, id: str) -> Player | None:
        return self._players[id][1] if id in self._players else None

    def save(self, player: Player) -> int:
        _, player = read_player(json.dumps([0, vars(player)]))  # a wrong type fails now
        last = max((number for number, _ in self._players.values()), default=0)
        number = self._players[player.id][0] if player.id in self._players else last + 1
        self._players[player.id] = number, player
        live = json.dumps([number, vars(player)])
        row = entry("players", number=number, **vars(player))
        return self._write(Changes({("player", player.id): live}, row))

    def delete(self, id: str) -> int:
        """Their results stay, with an id that names nobody."""
        changes = Changes()
        if id in self._players:
            changes.live["player", id] = None
            changes.history["players", self._players.pop(id)[0]] = None
        return self._write(changes)


class Progress:
    """Books of best values. A book is named "table", or as a kind and an id: "player:ID".

    A player's book goes with the player, and a team's, "team:ID+ID", with any of its players.
    Of any other kind only the latest is kept, since it belongs to a party.
    """

    def __init__(self, live: Rows, write: Write, players: Players) -> None:
        self._write, self._players = write, players
        self.load(live)

    def load(self, live: Rows) -> None:
        self._books = {
            book: msgspec.json.decode(row, type=dict[str, int])
            for book, row in of_kind(live, "progress").items()
        }

    def read(self, book: str) -> Mapping[str, int]:
        return self._books.get(book, {})

    def note(self, book: str, entry: str, value: int) -> int:
        entries = self._books.setdefault(book, {})
        entries[entry] = max(value, entries.get(entry, value))
        # Days and cases never run out, so the oldest make room. The ladder's rungs do.
        for old in [it for it in entries if not it.startswith("rung ")][:-_MOST_DATED]:
            del entries[old]
        changes = Changes({("progress", book): json.dumps(entries)})
        for other in [it for it in self._books if it != book and self._is_spent(it, book)]:
            del self._books[other]
            changes.live["progress", other] = None
        return self._write(changes)

    def _is_spent(self, book: str, latest: str) -> bool:
        kind, _, id = book.partition(":")
        if kind in ("player", "team"):
            return any(self._players.get(it) is None for it in id.split("+"))
        return latest.startswith(f"{kind}:")


def read_player(row: str) -> tuple[int, Player]:
    return msgspec.convert(json.loads(row), tuple[int, Player])
