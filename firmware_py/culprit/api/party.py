"""Sitting down, taking a name or a face, standing up, and the end of a party."""

from culprit.games.commands import Command
from culprit.games.party import Face
from culprit.games.seats import Seat


class Sit(Command[None]):
    audience = "table"
    seat: Seat


class Stand(Command[None]):
    audience = "players"
    seat: Seat


class SetName(Command[None]):
    """That player, new or known, has this seat. With no name, a stranger has."""

    audience = "players"
    seat: Seat
    name: str


class SetFace(Command[None]):
    audience = "players"
    seat: Seat
    face: Face


class PickPlayer(Command[None]):
    audience = "table"
    seat: Seat
    player_id: str


class ConfirmPlayers(Command[None]):
    """Of last time's players these are here, and the others stand up."""

    audience = "table"
    seats: tuple[Seat, ...]


class ClearSeats(Command[None]):
    """Everyone but the phones stands up, for a script's game. The party goes on."""


class EndParty(Command[None]):
    audience = "table"


class ChooseLanguage(Command[None]):
    """The owner's choice at home is the table's own. Any other lasts for the party."""

    audience = "table"
    language: str


class NoteActivity(Command[None]):
    """Someone has touched the screen or a key."""

    audience = "table"
    screen_only = True
