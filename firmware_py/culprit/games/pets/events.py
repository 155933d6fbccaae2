"""The rulings of Who Did It?, as messages."""

from culprit.games.pets.cards import pet_name
from culprit.games.pets.state import PetsState, Player, Ruling
from culprit.games.plugin import Event
from culprit.games.seats import colour_name
from culprit.text.message import Message, say

# Every other ruling is a refusal or a miss.
_NEWS = frozenset(
    {"joined", "coloured", "left", "begun", "played", "accused", "claimed", "queued"}
    | {"drumroll", "unanswered", "last-hand", "over", "undone"}
    | {"returned", "robot", "photo", "spared", "just-late"}
    | {"prove", "overtook", "dog", "practised", "team-won", "team-lost"}
)


def robot_name(colour: int) -> Message:
    return say("pets-robot-name", colour=colour_name(colour))


def event_of(ruling: Ruling, before: PetsState, after: PetsState) -> Event:
    what, seat, pet = ruling
    args: dict[str, int | Message] = {"pet": pet_name(pet)} if pet else {}
    if seat:
        players = {player.seat: player for player in (*before.players, *after.players)}
        player = players.get(seat, Player(seat, seat))
        colour = colour_name(player.colour)
        args |= {
            "seat": seat,
            "who": robot_name(player.colour) if player.robot else colour,
            "colour": colour,
        }
    about = after.crime_in(0) if what == "begun" else pet
    return Event(what, say(f"pets-ruling-{what}", **args), what not in _NEWS, seat, about)
