"""What can happen in a case. A move carries the cards' meanings, so a journal needs no deck."""

from msgspec import field

from culprit.games.cases.logic.case import Hint
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.play.state import ClaimKind, LaidCard
from culprit.games.plugin import Move, Tick


class Order(Move, frozen=True, tag="order"):
    """Choose a case whose cards the players will fetch."""

    number: int | None
    cards: tuple[int, ...]


class Deal(Move, frozen=True, tag="deal"):
    """Lay a whole case on screen."""

    number: int | None
    cards: tuple[LaidCard, ...]


class Lay(Move, frozen=True, tag="lay"):
    """Lay a card beside the next suspect who has none."""

    card: LaidCard


class TakeBack(Move, frozen=True, tag="take-back"):
    suspect: int | None = field(default=None, name="seat")  # the last card laid, if none is given


class Reread(Move, frozen=True, tag="reread"):
    """The cards that lie face down, as the deck has them after a correction."""

    cards: tuple[LaidCard | None, ...]


class Clear(Move, frozen=True, tag="clear"):
    """Take back every card, and the choice of case."""


class TrustDossier(Move, frozen=True, tag="trust-dossier"):
    """Play these cards as they lie, and check the answer on the printed dossier."""


class Start(Move, frozen=True, tag="start"):
    countdown: float = 0.0
    order: tuple[int, ...] = ()  # in which an interrogation calls the suspects


class MarkStatement(Move, frozen=True, tag="mark-statement"):
    """Go from unmarked to true to false and back."""

    suspect: int = field(name="seat")


class MarkSuspect(Move, frozen=True, tag="mark-suspect"):
    """Clear a suspect, or suspect them again."""

    suspect: int = field(name="seat")


class TakeHint(Move, frozen=True, tag="take-hint"):
    hint: Hint


class Warn(Move, frozen=True, tag="warn"):
    """What loses the case, or a campaign's place on the boards, must be asked for twice."""


class Suppose(Move, frozen=True, tag="suppose"):
    """Try a suspect as a culprit, or stop trying them. With none, only get ready to."""

    suspect: int | None = None


class StopSupposing(Move, frozen=True, tag="stop-supposing"):
    pass


class JudgeCard(Move, frozen=True, tag="judge-card"):
    """If the suspects being tried did it, this card is true, or a lie."""

    suspect: int
    true: bool


class JudgeCount(Move, frozen=True, tag="judge-count"):
    """The marks fit the dossier's count, or they do not."""

    fits: bool


class Show(Move, frozen=True, tag="show"):
    """The table takes the next step of its example."""


class Reveal(Move, frozen=True, tag="reveal"):
    suspect: int


class Point(Move, frozen=True, tag="point"):
    """Whoever has the floor says whom their claim is about."""

    seat: int
    suspect: int


class MakeClaim(Move, frozen=True, tag="claim"):
    kind: ClaimKind
    suspect: int
    seat: int | None = None  # or else whoever has the floor


class Pass(Move, frozen=True, tag="pass"):
    seat: int


class ChangeDossier(Move, frozen=True, tag="change-dossier"):
    """Between cases, so that rivals keep their tally."""

    dossier: Dossier


class Name(Move, frozen=True, tag="name"):
    """Name a suspect after the accusation, or take the name back."""

    suspect: int


class Pick(Move, frozen=True, tag="pick"):
    """One name of a rival's guess. A sealed one, from release 2, goes in when its time is up."""

    seat: int
    suspect: int
    sealed: bool = False


class Accuse(Move, frozen=True, tag="accuse"):
    """Stop the stopwatch; the names must follow."""


class Withdraw(Move, frozen=True, tag="withdraw"):
    """Name nobody after all. The stopwatch catches up."""


class Answer(Move, frozen=True, tag="answer"):
    culprits: tuple[int, ...]
    seat: int | None = None  # the rival whose guess it is, or else whoever is guessing


class SelfCheck(Move, frozen=True, tag="self-check"):
    """The players turned the dossier over."""

    right: bool


class Buzz(Move, frozen=True, tag="buzz"):
    seat: int


class Badge(Move, frozen=True, tag="badge"):
    pass


class Unpick(Move, frozen=True, tag="unpick"):
    """Take one name out of a guess that is not complete."""

    seat: int
    suspect: int


class Reseat(Move, frozen=True, tag="reseat"):
    """These are the rivals from now on."""

    seats: tuple[int, ...]


class Stop(Move, frozen=True, tag="stop"):
    """End the campaign, or the guessing."""


class Next(Move, frozen=True, tag="next"):
    pass


class Unrank(Move, frozen=True, tag="unrank"):
    """The run was paused or repeats a case."""


AnyMove = (
    Order
    | Deal
    | Lay
    | TakeBack
    | Reread
    | Clear
    | TrustDossier
    | Start
    | MarkStatement
    | MarkSuspect
    | TakeHint
    | Warn
    | Suppose
    | StopSupposing
    | JudgeCard
    | JudgeCount
    | Show
    | Reveal
    | Point
    | MakeClaim
    | Pass
    | ChangeDossier
    | Name
    | Pick
    | Unpick
    | Reseat
    | Accuse
    | Withdraw
    | Answer
    | SelfCheck
    | Buzz
    | Badge
    | Stop
    | Next
    | Unrank
    | Tick
)
