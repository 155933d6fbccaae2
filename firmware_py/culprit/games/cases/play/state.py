"""A sitting of A Carnivore Did It!: the way of playing, and the case on the table."""

from enum import StrEnum
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from culprit.games.cases.logic.case import Card, Case, Formula, Hint, Marks
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.logic.marking import Mark
from culprit.games.cases.logic.solver import Verdict, solve
from culprit.games.cases.logic.suspects import Suspect
from culprit.games.cases.play.campaign import BADGES, MOST_STARS, rank_for, stars_for

_CROWD = 5


class Mode(StrEnum):
    OPEN = "open"
    CAMPAIGN = "campaign"
    COMPETE = "compete"
    LADDER = "ladder"
    DAILY = "daily"
    INTERROGATION = "interrogation"


class Dealing(StrEnum):
    CARDS = "cards"  # tapped, or keyed by number
    SCREEN = "screen"
    BOX = "box"  # the table knows no card, and only runs the clock


class Stage(StrEnum):
    LAYING = "laying"
    COUNTDOWN = "countdown"
    SOLVING = "solving"
    ANSWERING = "answering"  # rivals give the guesses that they have kept secret, all at once
    NAMING = "naming"
    VERDICT = "verdict"


class HouseRules(Struct, frozen=True):
    hint_stars: int
    last_hint_fails: bool


class LaidCard(Struct, frozen=True):
    """It carries its meaning, so a saved game ends as it began, whatever becomes of the deck."""

    number: int | None
    text: str
    meaning: Formula = ()  # empty for a card that the table cannot read
    means: str = ""
    built_in: bool = False

    def __post_init__(self) -> None:
        force_setattr(self, "meaning", _nested_tuples(self.meaning))

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls(card.number, card.text, card.meaning, card.means, card.built_in)


def _nested_tuples(part: Any) -> Any:
    """JSON gives lists back."""
    return tuple(map(_nested_tuples, part)) if isinstance(part, list | tuple) else part


class Guess(Struct, frozen=True):
    seat: int
    buzzed: float
    culprits: tuple[int, ...] = ()


class Result(Struct, frozen=True):
    dossier: int
    seconds: float
    solved: bool
    stars: int
    how: str  # "answer", "time", "hint" or "dossier" (the players checked it)
    answer: tuple[int, ...] = ()
    winner: int | None = None
    badge: bool = False


class Step(Struct, frozen=True):
    """The latest step in trying suspects, which the table has something to say about."""

    what: str
    card: int = 0
    true: bool = False
    culprits: tuple[int, ...] = ()


class Notebook(Struct, frozen=True):
    """A climber's own working."""

    marks: tuple[Mark, ...] = ()  # for the suspects now supposed
    ruled_out: tuple[tuple[int, ...], ...] = ()
    slips: int = 0
    showing: bool = False  # the table does the marking, to show a new idea
    last: Step | None = None


ClaimKind = Literal["innocent", "guilty", "lying", "honest"]


class Claim(Struct, frozen=True):
    seat: int
    kind: ClaimKind
    suspect: int
    ruling: str  # "proved", "unproved" or "refuted"
    turned: int  # cards that were face up
    scores: bool = False


class Hearing(Struct, frozen=True):
    """An interrogation."""

    order: tuple[int, ...] = ()  # in which the table calls the suspects
    turned: tuple[int, ...] = ()
    claims: tuple[Claim, ...] = ()
    board: Marks = Marks()
    out: dict[int, float | None] = {}  # who sits out: until that time, or until the next card
    waited: bool = False  # whoever has the floor had to queue for it


class CaseFile(Struct, frozen=True, dict=True):
    """The case on the table."""

    dossier: Dossier
    cards: tuple[LaidCard | None, ...]
    stage: Stage = Stage.LAYING
    number: int | None = None
    wanted: tuple[int, ...] = ()  # the cards to fetch for a chosen case
    dealt: bool = False  # on screen, with no cards to flip
    self_checked: bool = False
    started: float = 0.0
    stopped: float = 0.0
    limits_passed: int = 0
    marks: Marks = Marks()
    hints: tuple[Hint, ...] = ()
    queue: tuple[Guess, ...] = ()  # the first of them is guessing
    guess_ends: float = 0.0
    guesses: tuple[Guess, ...] = ()
    named: tuple[int, ...] = ()  # since the accusation
    warned: bool = False  # that this case is a repeat, or that the next hint loses it
    supposed: tuple[int, ...] | None = None  # the suspects being tried; None when not supposing
    tried: tuple[tuple[int, ...], ...] = ()
    missed: tuple[int, ...] = ()  # the first answer, where there is a second try
    notebook: Notebook = Notebook()
    hearing: Hearing = field(default_factory=Hearing)

    @property
    def next_suspect(self) -> int | None:
        return self.cards.index(None) + 1 if None in self.cards else None

    @property
    def numbers(self) -> tuple[int | None, ...]:
        return tuple(card.number if card else None for card in self.cards)

    @property
    def unread(self) -> tuple[int, ...]:
        return tuple(card.number or 0 for card in self.cards if card and not card.meaning)

    @cached_property
    def verdict(self) -> Verdict | None:
        """What the cards say, once all are laid."""
        if self.next_suspect or self.unread:
            return None
        return solve(self.dossier, [card.meaning for card in self.cards if card])

    @property
    def culprits(self) -> tuple[int, ...] | None:
        verdict = self.verdict
        return verdict.solutions[0].culprits if verdict and verdict.status == "unique" else None

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.tried or self.missed or self.notebook.slips)

    @property
    def faulty(self) -> bool:
        return self.verdict is not None and self.culprits is None

    @property
    def ready(self) -> bool:
        return self.self_checked or self.culprits is not None

    @property
    def clock_runs(self) -> bool:
        return self.stage in (Stage.SOLVING, Stage.NAMING)

    def seconds(self, at: float) -> float:
        """The stopwatch, to the millisecond, so that a time equal to a limit is within it."""
        if self.stage in (Stage.LAYING, Stage.COUNTDOWN):
            return 0.0
        return round((at if self.stage is Stage.SOLVING else self.stopped) - self.started, 3)


def blank_case(dossier: Dossier, dealing: Dealing) -> CaseFile:
    return CaseFile(dossier, (None,) * dossier.suspects, self_checked=dealing is Dealing.BOX)


class CasesState(Struct, frozen=True):
    house: HouseRules
    mode: Mode
    dealing: Dealing
    deck: str
    suspects: tuple[Suspect, ...]
    dossiers: tuple[Dossier, ...]  # a campaign's eight, or else one
    current_case: CaseFile = field(name="file")
    level: str | None = None
    seats: tuple[int, ...] = ()
    timed: bool = True
    lesson: bool = False  # the coached first case of releases 1 and 2
    results: tuple[Result, ...] = ()
    given_up: bool = False
    ranked: bool = True
    may_overrule: bool = False  # the deck has printed answers of its own
    story: int = 0  # of the first case; it is chosen with no sight of the cards
    rung: int | None = None  # from 1
    day: str | None = None  # of the case of the day
    books: tuple[str, ...] = ()  # the casebooks that get the stars
    forfeit: int = 0  # stars that were spent on this case before it was last left
    checks_marks: bool = False  # the players mark the cards, as on every ladder since release 3
    practice: bool = False  # a fresh case on the idea of this rung
    met_before: bool = False
    team: bool = False  # the seats of an interrogation play together
    all_at_once: bool = False  # rivals keep their guesses to themselves until the end

    @property
    def gentle(self) -> bool:
        """There is no clock, and the case is given."""
        return self.mode in (Mode.LADDER, Mode.DAILY)

    @property
    def racing(self) -> bool:
        """The seats play with their buzzers."""
        return self.mode in (Mode.COMPETE, Mode.INTERROGATION)

    @property
    def for_the_boards(self) -> bool:
        """Only the table's own verdicts count: players who judge themselves can say anything."""
        judged = self.current_case.self_checked or any(it.how == "dossier" for it in self.results)
        return self.mode is Mode.CAMPAIGN and self.ranked and not judged

    @property
    def case(self) -> Case:
        case = self.current_case
        cards = tuple(
            Card(it.number, it.text, it.meaning, it.means, it.built_in) for it in case.cards if it
        )
        return Case(case.dossier, self.suspects[: case.dossier.suspects], cards)

    def stars_left(self, at: float) -> int:
        case = self.current_case
        helps = len(case.hints) + (0 if self.mode is Mode.LADDER else len(case.tried))
        spent = helps * self.house.hint_stars
        if self.checks_marks:
            # A crowd takes so many more marks that two slips count as one.
            slips = -(-case.notebook.slips // (1 if case.dossier.suspects <= _CROWD else 2))
            return max(0, MOST_STARS - spent - slips)
        if self.team:
            spent += sum(claim.ruling != "proved" for claim in case.hearing.claims)
        if self.gentle:
            return max(1, MOST_STARS - self.forfeit - spent - bool(case.missed))
        return max(0, stars_for(case.dossier, case.seconds(at)) - spent) if self.timed else 0

    def hint_price(self, at: float) -> int:
        """The stars that one more hint would take away."""
        kept = self.gentle and not self.checks_marks
        return min(self.house.hint_stars, self.stars_left(at) - kept)

    @property
    def medal(self) -> bool:
        """A rung that is met for the first time, and needs no help."""
        return (
            bool(self.rung) and self.current_case.unaided and not (self.met_before or self.practice)
        )

    @property
    def badges(self) -> int:
        return BADGES - sum(result.badge for result in self.results)

    @property
    def score(self) -> int:
        return sum(result.stars - result.badge for result in self.results)

    @property
    def failed(self) -> bool:
        """The campaign's latest case failed, and no badge has been spent on it."""
        if self.mode is not Mode.CAMPAIGN or self.current_case.stage is not Stage.VERDICT:
            return False
        return not (self.results[-1].solved or self.results[-1].badge)

    @property
    def over(self) -> bool:
        """The campaign has ended."""
        if self.mode is not Mode.CAMPAIGN:
            return False
        ran_out = self.failed and not self.badges
        return self.given_up or ran_out or len(self.results) == len(self.dossiers)

    @property
    def parks(self) -> bool:
        """It is a campaign that has begun and not ended."""
        begun = bool(self.results) or self.current_case.stage is not Stage.LAYING
        return self.mode is Mode.CAMPAIGN and begun and not self.over

    @property
    def rank(self) -> str | None:
        return rank_for(self.score) if self.over else None


class Ruling(NamedTuple):
    """Something that the table says: what happened, or why a move was refused."""

    what: str
    seat: int | None = None
    suspect: int | None = None
    number: int | None = None


Outcome = tuple[CasesState, tuple[Ruling, ...]]


def says(
    state: CasesState,
    what: str,
    seat: int | None = None,
    suspect: int | None = None,
    number: int | None = None,
) -> Outcome:
    return state, (Ruling(what, seat, suspect, number),)


def with_case(state: CasesState, **changes: Any) -> CasesState:
    return replace(state, current_case=replace(state.current_case, **changes))
