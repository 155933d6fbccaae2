"""The one list of all that needs the owner's attention."""

from typing import Literal

from msgspec import Struct

from culprit.games.commands import Command, Query
from culprit.text.message import Text


class Concern(Struct, frozen=True):
    """Its fields' names are stored."""

    part: str  # of the table, such as "reader"
    what: Text
    remedy: Text = ""
    may_dismiss: bool = False  # or else it stays until it is mended


class ShowAttention(Query[list[Concern]]):
    audience = "owner"


class MarkSeen(Command[None]):
    audience = "owner"
    concern: Concern


class ReportFault(Command[None]):
    """Of a part that only the screen can see fail. With nothing in `what`, it works again."""

    audience = "table"
    screen_only = True
    part: Literal["voice", "sound"]
    what: Text
    remedy: Text = ""


class SaveReport(Command[str]):
    """Puts the list, the versions and the log on the table's stick. Gives the folder's name."""

    audience = "owner"


class DismissNotice(Command[None]):
    """The players have been shown the view's notice."""

    audience = "table"
