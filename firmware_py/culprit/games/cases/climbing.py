"""Opening a case of the ladder or of the day, in the right casebook."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from culprit.errors import InputError
from culprit.games.cases import casebook
from culprit.games.cases.ladder import LADDER, Rung, case_of_the_day
from culprit.games.cases.library import HOUSE, Library
from culprit.games.cases.play.campaign import MOST_STARS
from culprit.games.cases.play.state import (
    CaseFile,
    CasesState,
    Dealing,
    HouseRules,
    LaidCard,
    Mode,
    Stage,
    blank_case,
)
from culprit.games.cases.stories import STORIES
from culprit.games.party import Party
from culprit.games.plugin import Context
from culprit.text.message import say


def shared_book(party: Party, cafe: bool) -> str:
    """A household has one for good. A café's goes with its party."""
    return f"party:{party.id}" if cafe else "table"


def ladder_book(party: Party, cafe: bool, seats: Sequence[int]) -> str:
    """A player's own, a team's, or the shared one where nobody in these seats has a name."""
    ids = sorted(it.player_id for it in party.members if it.player_id and it.seat in seats)
    if not ids:
        return shared_book(party, cafe)
    return f"team:{'+'.join(ids)}" if ids[1:] else f"player:{ids[0]}"


def daily_books(party: Party, cafe: bool) -> tuple[str, ...]:
    """In a café the day's case also stays with each named player."""
    players = (
        f"player:{it.player_id}"
        for it in party.members
        if cafe and it.player_id and it.seat in party.present
    )
    return (shared_book(party, cafe), *players)


def open_rung(
    library: Library,
    context: Context[Any],
    book: str,
    seats: tuple[int, ...],
    rung: int | None,
    dealing: Dealing,
) -> CasesState:
    """A fresh case takes the next rung's place while one is due."""
    entries = library.entries([book])
    rung, due = rung or casebook.next_rung(entries), casebook.practice_due(entries)
    practice = due is not None and rung == due + 1
    if not (practice or rung in casebook.open_rungs(entries)):
        raise InputError(say("casebook-locked", rung=rung, next=casebook.next_rung(entries)))
    rung -= practice
    state = _opened(library, context, Mode.LADDER, LADDER[rung - 1], dealing)
    if practice:
        case = blank_case(state.dossiers[0], dealing)
        state = replace(state, current_case=case, story=context.rng.randrange(len(STORIES)))
    met = f"rung {rung}" in entries or f"rung {rung} met" in entries
    return replace(
        state,
        rung=rung,
        books=(book,),
        seats=seats,
        checks_marks=True,
        practice=practice,
        met_before=met,
    )


def open_daily(library: Library, context: Context[Any], dealing: Dealing) -> CasesState:
    """Only the day's first verdict goes in the book, since it gives the answer away."""
    books, today = daily_books(context.party, context.setting("cafe.enabled")), library.today()
    state = _opened(library, context, Mode.DAILY, case_of_the_day(today), dealing)
    entries = library.entries(books)
    state = replace(state, story=today.toordinal(), day=str(today))
    if f"day {today}" in entries:
        return state
    return replace(state, books=books, forfeit=entries.get(f"forfeit {today}", 0))


def note_leaving(library: Library, state: CasesState) -> None:
    """Leaving a case and beginning again wins back no star of the day's, and no medal."""
    case = state.current_case
    if state.day and (spent := MOST_STARS - state.stars_left(0.0)):
        library.note(state.books, f"forfeit {state.day}", spent)
    elif state.rung and case.stage is not Stage.LAYING and not case.unaided:
        library.note(state.books, f"rung {state.rung} met", 1)


def _opened(
    library: Library, context: Context[Any], mode: Mode, rung: Rung, dealing: Dealing
) -> CasesState:
    deck = library.deck(HOUSE)
    dossier, numbers = deck.dossier(rung.dossier), library.house_cases(rung.dossier)[rung.case - 1]
    if dealing is Dealing.CARDS:
        case = replace(blank_case(dossier, dealing), number=rung.case, wanted=numbers)
    else:
        cards = tuple(map(LaidCard.of, deck.case(dossier, numbers).cards))
        case, dealing = CaseFile(dossier, cards, number=rung.case, dealt=True), Dealing.SCREEN
    house = HouseRules(context.setting("cases.hint_stars"), last_hint_fails=False)
    return CasesState(house, mode, dealing, HOUSE, deck.suspects, (dossier,), case, timed=False)
