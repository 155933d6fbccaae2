"""What the table's queries give: plain data, for any front end."""

from msgspec import Struct

from culprit.doctor.finding import Finding
from culprit.games.cards import Card
from culprit.games.cases.logic.suspects import Suspect
from culprit.system.protocol import Clock, Update
from culprit.text.message import Text


class DeckSummary(Struct, frozen=True):
    key: str
    name: str
    cards: int
    in_use: bool
    retail: bool = False
    fault: Text = ""  # why it cannot be read
    label: Text = ""  # the name, for a reader of any language


class DeckCard(Struct, frozen=True):
    number: int
    text: str  # empty for a card of the box whose meaning is not known
    built_in: bool  # a model-labelled meaning
    corrects: bool  # the owner's, in place of such a meaning
    flag: Text  # it is now refused, or read differently
    wording: Text = ""  # the text, for a reader of any language


class DeckView(Struct, frozen=True):
    key: str
    name: str
    retail: bool
    may_edit: bool
    may_adopt_retail: bool
    suspects: tuple[Suspect, ...]
    cards: tuple[DeckCard, ...]
    label: Text = ""


class CardChoices(Struct, frozen=True):
    """The decks that a case can be played with, and what to ask the family first."""

    own: str | None  # the deck in use, unless it is the house deck or the box's
    box: str
    deals_own: bool
    ask_if_box_owned: bool
    offer_retail_for: str | None  # an empty or half-filled deck


class Stock(Struct, frozen=True):
    deck: str
    cards: tuple[Card, ...]  # all that a whole box holds
    untaught: tuple[Card, ...]
    place: int  # where the teaching of a whole box stands


class Score(Struct, frozen=True):
    key: str
    name: str
    score: int
    level: str
    seconds: float


class PlayerPage(Struct, frozen=True):
    id: str
    name: str
    face: str
    colour: int | None
    plays: int
    wins: int
    quickest_buzz: float | None
    cases: int
    rank: str
    points: int
    next_rank_at: int | None  # points


class WaitingName(Struct, frozen=True):
    key: str
    name: str
    of: str  # "player" or "team"


class Plays(Struct, frozen=True):
    totals: dict[str, int]
    days: dict[str, dict[str, int]]  # the latest first


class DeviceReadings(Struct, frozen=True):
    held: tuple[int, ...]
    stuck: tuple[int, ...]
    has_reader: bool
    good_reads: int
    faults: tuple[Finding, ...]
    unread: str = ""  # what the reader said, if it has never named a card


class SoundOutput(Struct, frozen=True):
    value: str  # for the setting sound.output
    label: Text


class Restoration(Struct, frozen=True):
    summary: str  # in English, for the command line
    changes: tuple[Text, ...]
    replaced: str  # the path of the backup that undoes it


class StickFile(Struct, frozen=True):
    stick: str
    name: str
    table: str = ""  # this and the next are known only of a table's own copy
    made: float | None = None


class Sticks(Struct, frozen=True):
    is_in: bool
    backups: tuple[StickFile, ...]
    updates: tuple[StickFile, ...]
    last_copy: float | None
    trouble: Text  # why the stick that is in has no copy


class Updates(Struct, frozen=True):
    waiting: Update | None  # checked, and yet to be confirmed
    last: Text  # how the last one ended


class About(Struct, frozen=True):
    version: str
    has_service: bool
    now: float
    clock: Clock | None
