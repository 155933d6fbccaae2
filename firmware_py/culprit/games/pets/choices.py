"""A new game: the party takes its seats, with the choices that it made last time."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from culprit.games.pets.state import (
    CRIMES,
    JUST_TAP,
    NO_READER,
    PAD,
    RELEASE,
    SLAP,
    HouseRules,
    PetsState,
    Player,
    Strength,
    Way,
)
from culprit.games.pets.twists import TWISTS
from culprit.games.plugin import Context
from culprit.games.seats import SEATS, Seat

_LESSONS = (SLAP.lesson, PAD.lesson)


class Choices(Struct, frozen=True):
    way: Way | None = None
    crime: str | None = None  # or else a new one each round
    easy: bool = False
    even: bool = False
    classic: bool = False
    robots: tuple[tuple[Seat, Strength], ...] = ()
    seats: tuple[Seat, ...] = ()
    youngest: int = 0
    head_starts: dict[str, Annotated[float, Meta(ge=0)]] = {}  # by seat and player
    to_learn: tuple[str, ...] | None = None  # release 2 kept no such thing
    offers_slap: bool = False


def choices_of(game: PetsState) -> Choices:
    return Choices(
        game.chosen_way,
        None if game.crimes else game.crime,
        game.easy,
        game.even,
        game.classic,
        tuple((it.seat, it.robot) for it in game.players if it.robot),
        game.last_seats,
        game.youngest,
        {_who(it): game.head_start(it.seat) for it in game.players if game.even},
        game.to_learn if game.release == RELEASE else None,
        game.offers_slap,
    )


def house_rules(context: Context[object]) -> HouseRules:
    return HouseRules(*(context.setting(f"pets.{it}") for it in HouseRules.__struct_fields__))


def all_crimes(context: Context[object]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*CRIMES, *context.setting("pets.crimes"))))


def shuffled_crimes(context: Context[object]) -> tuple[str, ...]:
    crimes = all_crimes(context)
    return tuple(context.rng.sample(crimes, len(crimes)))


def usual_way(context: Context[object]) -> Way:
    if not context.knows_pet_cards:  # so no proof could be given
        return NO_READER
    return SLAP if context.has_buzzers else PAD


def _last_choices(context: Context[object]) -> Choices:
    try:
        last = msgspec.convert(context.last_choices("pets"), Choices)
    except msgspec.ValidationError:
        return Choices(even=True, to_learn=_LESSONS)
    if last.to_learn is not None:
        return last
    way = last.way or JUST_TAP
    to_learn = tuple(it for it in _LESSONS if it != way.lesson)
    return replace(last, way=way, to_learn=to_learn, offers_slap=way == JUST_TAP)


def hosted_game(context: Context[object], way: Way | None = None) -> PetsState:
    last = _last_choices(context)
    players = [
        Player(it.seat, it.colour, it.pace, player_id=it.player_id or "")
        for it in context.party.members
    ]
    for seat, strength in last.robots:
        if seat not in {it.seat for it in players}:
            colour = next(c for c in (seat, *SEATS) if c not in {it.colour for it in players})
            players.append(Player(seat, colour, robot=strength))
    crime = last.crime if last.crime in all_crimes(context) else None
    chosen = way or last.way
    game = PetsState(
        house_rules(context),
        (chosen or usual_way(context)) if context.has_reader or way else NO_READER,
        crime or CRIMES[0],
        last.easy,
        youngest=last.youngest,
        hosted=True,
        classic=last.classic,
        even=last.even,
        crimes=() if crime else shuffled_crimes(context),
        seed=context.rng.getrandbits(32),
        chosen_way=chosen,
        last_seats=last.seats,
        release=RELEASE,
        usual_way=usual_way(context),
        offers_slap=last.offers_slap and not way,
        twists=tuple(context.rng.sample(TWISTS, len(TWISTS))),
        to_learn=last.to_learn or (),
    )
    for player in players:
        game = game.with_player(replace(player, head_start=last.head_starts.get(_who(player))))
    return replace(game, way=game.playable(game.way))


def _who(player: Player) -> str:
    return f"{player.seat} {player.player_id}"
