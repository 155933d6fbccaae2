"""What the players of A Carnivore Did It! may ask for."""

from typing import Annotated

from msgspec import Meta

from culprit.games.cases.deck import HIGHEST_NUMBER
from culprit.games.cases.logic.case import Idea
from culprit.games.cases.play.state import ClaimKind
from culprit.games.cases.setup import Setup
from culprit.games.commands import GameCommand, GameQuery, Opening
from culprit.games.seats import Seat

Suspect = Annotated[int, Meta(ge=1, le=7)]
CardNumber = Annotated[int, Meta(ge=0, le=HIGHEST_NUMBER)]


class StartCases(Opening):
    setup: Setup = Setup()


class Lay(GameCommand):
    audience = "players"
    number: CardNumber
    unread: bool = False


class LayAll(GameCommand):
    audience = "players"


class UseCards(GameCommand):
    """Lay a case of the ladder, or of the day, with the house cards. Or else deal it on screen."""

    by_hand: bool = True


class TakeBack(GameCommand):
    suspect: Suspect


class Clear(GameCommand):
    audience = "players"


class Reread(GameCommand):
    pass


class Draw(GameCommand):
    audience = "players"


class Fresh(GameCommand):
    audience = "players"


class Pick(GameCommand):
    audience = "players"
    number: int
    on_screen: bool = False


class TrustDossier(GameCommand):
    pass


class Start(GameCommand):
    audience = "players"
    countdown: bool = True


class MarkStatement(GameCommand):
    suspect: Suspect


class MarkSuspect(GameCommand):
    suspect: Suspect


class Suppose(GameCommand):
    suspect: Suspect | None = None


class StopSupposing(GameCommand):
    pass


class JudgeCard(GameCommand):
    """If the suspects being tried did it, this card is true, or a lie."""

    suspect: Suspect
    true: bool


class JudgeCount(GameCommand):
    fits: bool


class ShowStep(GameCommand):
    """The next step of the table's example."""


class AskHint(GameCommand):
    whatever_it_costs: bool = False


class CallCulprit(GameCommand):
    pass


class Withdraw(GameCommand):
    pass


class NameSuspect(GameCommand):
    suspect: Suspect


class Answer(GameCommand):
    """With no names, those named so far."""

    culprits: Annotated[tuple[int, ...], Meta(max_length=50)] = ()


class Judge(GameCommand):
    right: bool


class Guess(GameCommand):
    audience = "players"
    seat: Seat
    suspect: Suspect


class GiveAnswer(GameCommand):
    """One name of a guess that was kept secret until all answer."""

    audience = "players"
    seat: Seat
    suspect: Suspect


class Unpick(GameCommand):
    """Take a name out of a guess that still lacks one."""

    audience = "players"
    seat: Seat
    suspect: Suspect


class TurnCard(GameCommand):
    """The card of the suspect whom the table has called."""

    audience = "players"
    suspect: Suspect


class Reveal(GameCommand):
    """Any suspect's card, as a script turns it."""

    audience = "local"
    suspect: Suspect


class PointAt(GameCommand):
    audience = "players"
    seat: Seat
    suspect: Suspect


class Claim(GameCommand):
    audience = "players"
    kind: ClaimKind
    suspect: Suspect
    seat: Seat | None = None  # or else whoever has the floor


class Pass(GameCommand):
    audience = "players"
    seat: Seat


class Stop(GameCommand):
    pass


class Badge(GameCommand):
    pass


class Next(GameCommand):
    audience = "players"


class ChangeDossier(GameCommand):
    number: Annotated[int, Meta(ge=1, le=20)]


class Why(GameQuery[tuple[Idea, ...]]):
    """Why the wrong answers are wrong, and then the proof, in five steps that each unfold."""
