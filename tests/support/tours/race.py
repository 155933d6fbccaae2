"""The tours of Buzz and slap: the practice round, Prove it! and every twist."""

from collections.abc import Iterator

from msgspec.structs import replace

from culprit.games.pets.cards import PETS
from culprit.games.pets.twists import TWISTS
from culprit.sim import stickers
from tests.support.player import Player
from tests.support.tours.party import LONG_NAME, choose_plainly, take_face

# What a table with release 2 remembers after a game in the default way.
RELEASE_2_CHOICES = {
    **{"way": None, "crime": None, "easy": False, "even": False, "classic": False},
    **{"robots": [], "seats": [1, 2, 3], "youngest": 2, "head_starts": {}},
}


def order_twists(p: Player, *order: str) -> None:
    """In place of the shuffle, which nobody at the table can choose."""
    play = p.table.play
    assert play
    play.state = play.shown = replace(play.state, twists=order)


def blame(p: Player) -> str:
    """The pet that most others hold, by touch."""
    pet = max(PETS, key=lambda it: len(p.state.holders(it)))
    p.touch(pet)
    return pet


def win_race(p: Player, seat: int | None = None) -> None:
    """Honestly: with the card in hand."""
    p.until(lambda: p.state.board.accused and not p.state.race.dog)
    game = p.state
    pet, played = game.board.accused, len(game.board.pile)
    seat = seat or game.holders(pet)[0]
    p.wait(0.3 if game.board.twist == "team" else 1.0)
    p.buzz(seat)
    p.until(lambda: p.state.race.claim or len(p.state.board.pile) != played)
    if p.state.race.claim:
        p.sim.tap(stickers.pet_uid(game.player(seat).colour, pet))
        p.wait(0.3)


def play_on(p: Player, pet: str | None = None) -> None:
    """To the end of the round, and through its drumroll. Blaming one `pet` throughout is quickest.

    Whoever has most tokens wins each race, so that the game goes on.
    """
    done = len(p.state.board.rounds)
    while len((game := p.state).board.rounds) == done:
        if game.board.accused:
            win_race(p, max(game.holders(game.board.accused), key=game.tokens))
        elif "cat" in p.names:
            p.touch(pet) if pet else blame(p)
        else:
            p.wait(0.5)
    p.until(lambda: not p.state.drumroll)


def practice(p: Player) -> Iterator[str]:
    p.touch("pets")
    p.buzz(1, 2, 3, 4)
    take_face(p, 2, "dragon", LONG_NAME)
    p.touch("Start")
    p.buzz(2)
    yield "practice-opening"
    p.touch("cat")
    yield "practice-blame"
    p.touch("fish")
    yield "practice-race"
    win_race(p)
    p.touch("rabbit")
    p.buzz(2)
    yield "practice-prove"
    p.tap_pet(2, "rabbit")
    yield "slap-and-blame"
    p.touch("parrot")
    win_race(p)
    p.wait(2.5)
    yield "after-practice"
    p.touch("pause", "How to play")
    yield "rules"
    p.touch("Got it", "Leave the game", "Yes", "pets", "more", "way", "pad")
    yield "way-pad"
    p.touch("Done", "more", "starter")
    yield "youngest-taps"
    p.touch("Red")
    yield "practice-pad-opening"
    p.tap_pet(1, "cat")
    p.touch("fish")
    yield "practice-pad"


def twists(p: Player) -> Iterator[str]:
    p.touch("pets")
    p.buzz(1, 2, 3, 4)
    take_face(p, 1, "unicorn", "Zoé")
    choose_plainly(p)
    order_twists(p, "team", *TWISTS)
    p.touch("Start", "Zoé")
    for index, twist in enumerate(("", "team", *TWISTS)):
        if twist:
            p.touch("Next round")
            yield f"twist-{twist}-{index}"
        p.touch("cat")
        if twist:
            yield f"{twist}-blame-{index}"
        if twist == "dark":
            blame(p)
            p.wait(1.8)
            yield "dark-call"
        elif twist == "dog":
            blame(p)
            win_race(p)
            blame(p)
            p.buzz(p.state.racers[0])
            yield "dog-call"
            p.wait(4)
        elif index == 1:
            for _ in range(3):
                p.until(lambda: "cat" in p.names)
                blame(p)
                p.wait(0.5)
                if p.state.board.robbed == 1:
                    yield "robber-comes"
                p.until(lambda: not p.state.board.accused)
            p.wait(2.5)
            yield "team-lost"
            continue
        play_on(p, "cat" if twist in ("", "dark", "dog") else None)
        if twist == "team":
            p.wait(2.5)
            yield "team-won"


def offer_of_slap(p: Player) -> Iterator[str]:
    p.table.features.remember_choices("pets", RELEASE_2_CHOICES)
    p.touch("pets")
    yield "offer-of-slap"
