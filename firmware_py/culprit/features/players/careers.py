"""What the table keeps of a player beside their name: totals, and their standing in a café."""

import dataclasses
from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from culprit.games.plugin import Part
from culprit.store.players import Player, Players


class Totals(Struct, frozen=True, omit_defaults=True):
    plays: int = 0
    wins: int = 0
    quickest_buzz: float | None = None
    cases: int = 0
    stars: int = 0

    def plus(self, part: Part) -> "Totals":
        buzzes = [it for it in (self.quickest_buzz, part.quickest_buzz) if it is not None]
        return Totals(
            self.plays + 1,
            self.wins + part.won,
            min(buzzes, default=None),
            self.cases + part.cases,
            self.stars + (part.stars or 0),
        )


class Career(Struct, frozen=True, omit_defaults=True):
    """Stored as a player's `detail`."""

    totals: Totals = Totals()
    last_result: str = ""  # its key
    before_last: Totals = Totals()  # for when that result is undone or replaced
    wanted_name: str = ""  # waiting for the owner
    guest_seen: float | None = None  # on the wall clock; only a café's guests have it


def career_of(player: Player) -> Career:
    return _read_career(player.detail)


@lru_cache(maxsize=4096)
def _read_career(detail: str) -> Career:
    try:
        return msgspec.json.decode(detail, type=Career)
    except msgspec.DecodeError:
        return Career()


def with_career(player: Player, career: Career) -> Player:
    return dataclasses.replace(player, detail=msgspec.json.encode(career).decode())


def credit(players: Players, result: str, parts: Mapping[str, Part], day: str) -> None:
    """Count a result for these players' ids, in place of whatever it counted for before."""
    for player in players.all():
        old = career = career_of(player)
        if career.last_result == result:
            career = replace(career, totals=career.before_last, last_result="")
        if part := parts.get(player.id):
            totals = career.totals
            career = replace(
                career, totals=totals.plus(part), last_result=result, before_last=totals
            )
            player = dataclasses.replace(player, last_played=day)
        if career != old:
            players.save(with_career(player, career))
