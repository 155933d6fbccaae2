"""The choices with which a sitting begins."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from culprit.games.cases.deck import Deck
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.library import HOUSE
from culprit.games.cases.logic.dossiers import DOSSIERS, Dossier
from culprit.games.cases.play.state import Dealing, Mode
from culprit.games.seats import Seat


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = Mode.OPEN
    dealing: Dealing = Dealing.SCREEN
    deck: str = HOUSE
    dossier: Annotated[int, Meta(ge=1, le=len(DOSSIERS))] = 1
    level: Literal["normal", "advanced", "hard"] = "normal"
    seats: tuple[Seat, ...] = ()  # who buzz, or whose ladder it is
    timed: bool = True
    rung: Annotated[int, Meta(ge=1, le=len(LADDER))] | None = None  # or else the next
    team: bool = False  # the seats of an interrogation play together
    all_at_once: bool = False  # rivals have no phones on which to guess in secret


def dossiers_for(key: str, deck: Deck, dealing: Dealing) -> tuple[Dossier, ...]:
    """Just the clock is played from the box, whose dossier 18 is not the house deck's."""
    return DOSSIERS if key == HOUSE and dealing is Dealing.BOX else deck.dossiers
