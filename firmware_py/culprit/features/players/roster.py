"""The players whom the table knows: their pages, and the one rule for their names."""

import dataclasses
from collections.abc import Collection

from msgspec.structs import replace

from culprit.api.players import (
    DeletePlayer,
    JudgeName,
    ListPlayers,
    ListWaitingNames,
    PlayerPage,
    RenamePlayer,
    WaitingName,
)
from culprit.devices.events import Clock
from culprit.errors import InputError
from culprit.features.players.careers import Career, career_of, with_career
from culprit.features.settings import LiveSettings
from culprit.games.party import FACES, NICKNAMES, name_key, tidy_name
from culprit.games.seats import Sender
from culprit.store.players import Player
from culprit.store.rows import new_id
from culprit.store.store import Store
from culprit.table.calls import Call, Task
from culprit.text.message import say

# Each rank, and the points that it takes. A game is one, a win two more, and a star one.
RANKS = {"rookie": 0, "cadet": 5, "officer": 15, "detective": 40, "inspector": 90, "profiler": 200}
MOST_PLAYERS = 2000
MOST_WAITING = 50  # players' names, and as many teams'

_WAITING_TEAMS = "teams_waiting"


def page_of(player: Player) -> PlayerPage:
    totals = career_of(player).totals
    points = totals.plays + 2 * totals.wins + totals.stars
    rank = [rank for rank, least in RANKS.items() if least <= max(0, points)][-1]
    return PlayerPage(
        player.id,
        player.name,
        player.face if player.face in FACES else "",
        player.colour if player.colour in range(1, 7) else None,
        totals.plays,
        totals.wins,
        totals.quickest_buzz,
        totals.cases,
        rank,
        points,
        next((least for least in RANKS.values() if least > points), None),
    )


class Roster:
    def __init__(self, store: Store, settings: LiveSettings, wall: Clock) -> None:
        self._store, self._settings, self._wall = store, settings, wall
        self._pages: tuple[int, tuple[PlayerPage, ...]] | None = None  # as of a store's ticket

    def known(self, player_id: str) -> Player:
        if (player := self._store.players.get(player_id)) is None:
            raise InputError(say("players-unknown"))
        return player

    def named(self, name: str) -> Player | None:
        """Many of a café's guests pick the same nickname, and are not one player."""
        if self._settings.now.cafe.enabled and name in NICKNAMES:
            return None
        key = name_key(name)
        return next((it for it in self._store.players.all() if name_key(it.name) == key), None)

    def newcomer(self) -> Player:
        """Not yet saved."""
        if (count := len(self._store.players.all())) >= MOST_PLAYERS:
            raise InputError(say("players-too-many", count=count))
        seen = self._wall() if self._settings.now.cafe.enabled else None
        return with_career(Player(new_id()), Career(guest_seen=seen))

    def must_wait(self, sender: Sender, name: str, listed: Collection[str]) -> bool:
        """In a café the owner sees a typed name before anyone else does."""
        is_guest = sender.role in ("seat", "screen")
        return self._settings.now.cafe.enabled and is_guest and name not in listed

    def with_name(self, player: Player, name: str) -> Player:
        """Every name is given here, so no two players have the same."""
        if name and (other := self.named(name)) and other.id != player.id:
            raise InputError(say("players-name-taken", name=other.name))
        career = replace(career_of(player), wanted_name="")
        return with_career(dataclasses.replace(player, name=name), career)

    def with_waiting_name(self, player: Player, name: str) -> Player:
        if len(self._waiting_players().keys() - {player.id}) >= MOST_WAITING:
            raise InputError(say("players-too-many-wait"))
        career = replace(career_of(player), wanted_name=name)
        return with_career(dataclasses.replace(player, name=""), career)

    def note_visit(self, player_id: str) -> None:
        player = self._store.players.get(player_id)
        if player and (career := career_of(player)).guest_seen is not None:
            self._store.players.save(with_career(player, replace(career, guest_seen=self._wall())))

    def waiting_teams(self) -> dict[str, str]:
        """The names that wait for the owner, by their result's key."""
        stored = self._store.preference(_WAITING_TEAMS)
        return stored if isinstance(stored, dict) else {}

    def set_waiting_team(self, key: str, name: str) -> int:
        """An empty name waits no longer."""
        names = [it for it in (self.waiting_teams() | {key: name}).items() if it[1]]
        return self._store.set_preference(_WAITING_TEAMS, dict(names[-MOST_WAITING:]))

    @ListPlayers.handler
    def pages(self, call: Call, query: ListPlayers) -> tuple[PlayerPage, ...]:
        """A menu asks at every frame, so the answer is kept until something is stored."""
        if self._pages is None or self._pages[0] != self._store.ticket:
            players = self._store.players.all()[::-1]
            players.sort(key=lambda player: player.last_played or "", reverse=True)
            self._pages = self._store.ticket, tuple(map(page_of, players))
        return self._pages[1]

    @RenamePlayer.handler
    def rename(self, call: Call, command: RenamePlayer) -> Task[None]:
        renamed = self.with_name(self.known(command.player_id), tidy_name(command.name))
        call.warn_of_fonts(renamed.name)
        yield from call.save(lambda: self._store.players.save(renamed))

    @DeletePlayer.handler
    def delete(self, call: Call, command: DeletePlayer) -> Task[None]:
        yield from call.save(lambda: self._store.players.delete(self.known(command.player_id).id))

    @ListWaitingNames.handler
    def waiting_names(self, call: Call, query: ListWaitingNames) -> list[WaitingName]:
        return [
            *(WaitingName(key, name, "player") for key, name in self._waiting_players().items()),
            *(WaitingName(key, name, "team") for key, name in self.waiting_teams().items()),
        ]

    @JudgeName.handler
    def judge_name(self, call: Call, command: JudgeName) -> Task[None]:
        store, key = self._store, command.key
        if (wanted := (self._waiting_players() | self.waiting_teams()).get(key)) is None:
            raise InputError(say("players-none-waiting"))
        if command.name not in (None, wanted):
            raise InputError(say("players-name-retyped", name=wanted))
        name = wanted if command.approved else ""

        def judge() -> None:
            if player := store.players.get(key):
                store.players.save(self.with_name(player, name))
            else:
                store.results.name(key, name)
                self.set_waiting_team(key, "")

        return call.save(judge)

    def _waiting_players(self) -> dict[str, str]:
        players = self._store.players.all()
        return {it.id: name for it in players if (name := career_of(it).wanted_name)}
