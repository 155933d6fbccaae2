"""All that one viewer may know of the table, as plain data."""

from typing import Any, Literal

from msgspec import Struct

from culprit.games.commands import Command
from culprit.games.party import Party
from culprit.games.plugin import Buzzer, Event
from culprit.settings.model import Cafe, Hardware, Screen, Sound
from culprit.text.message import Text

# What the table's screen is busy with, which phones wait for. An unmasking must not be given away.
Moment = Literal["", "youngest", "unmasking", "tally"]
# A seat, to a phone that has none: it may be taken, is someone's, is asked for, or was just denied.
Claim = Literal["open", "owned", "asked", "denied"]


class PlayView(Struct, frozen=True):
    game: str
    key: str
    at: float  # the game's own clock, on which every time in `state` is given
    paused: bool
    working: bool
    state: object  # the game's own view
    is_open: bool = False  # people may come and go now
    moment: Moment = ""


class PhonesView(Struct, frozen=True):
    enabled: bool
    seats: dict[int, bool]  # that phones have, and whether each phone is there
    claims: dict[int, Claim] = {}
    waiting: tuple[int, ...] = ()  # the seats that come in with the next round
    address: str = ""  # this and the rest are for the table's screen and the owner alone
    player_link: str = ""
    trouble: Text = ""
    port: int = 0
    revision: int = 0  # of the list of passes
    last_sticker: tuple[int, str] = (
        0,
        "",
    )  # on the lent pad, after a number that rises by one for each


class TableView(Struct, frozen=True):
    play: PlayView | None
    commands: tuple[str, ...]  # the tags of all that this viewer may send now
    buzzer: Buzzer  # the viewer's own
    is_owner: bool
    has_pin: bool
    pin_wait: float
    has_reader: bool
    attention: int  # how many things need the owner
    is_held: bool  # nothing can be played until a new version has passed its trial
    warnings: tuple[Text, ...]  # what changes the game
    notice: Text | None  # to be read before play goes on
    clears_in: float | None  # the seconds until a game that seems abandoned is cleared away
    hardware: Hardware
    screen: Screen
    sound: Sound
    cafe: Cafe
    party: Party
    phones: PhonesView
    language: str  # that the table now speaks
    voices: int  # rises when one is added or removed
    first_start: bool  # the table is yet to be set up
    is_linked: bool  # to other tables

    def offers(self, kind: type[Command[Any]]) -> bool:
        return kind.tag in self.commands


class Update(Struct, frozen=True):
    """What a watcher gets at each change."""

    view: TableView
    events: tuple[Event, ...]
