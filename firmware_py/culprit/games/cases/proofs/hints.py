"""Hints in rising steps: where to look, what to suppose, what follows."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from culprit.games.cases.logic.case import Case, Hint, Marks
from culprit.games.cases.logic.trials import Trial as TriedOut
from culprit.games.cases.logic.trials import try_out
from culprit.games.cases.proofs.facts import (
    CLEARED,
    GUILT,
    GUILTY,
    HONESTY,
    Facts,
    each,
    fact,
    facts,
    from_marks,
    honesty_of,
    opposite,
    suspect_of,
    verdict_on,
)
from culprit.games.cases.proofs.outline import breaking_cards
from culprit.games.cases.proofs.phrasing.background import background
from culprit.games.cases.proofs.phrasing.terms import MOST_NAMES, Clauses, counted, sentence, value
from culprit.games.cases.proofs.plans import Plan, Trial, after_move, finish
from culprit.games.cases.proofs.proof import solvable
from culprit.games.cases.proofs.reasoner import Reasoner
from culprit.games.cases.proofs.search import best_plan
from culprit.text.message import Text, say, sentences

_BEFORE_THE_ANSWER = 3


def hint(case: Case, marks: Marks, given: Sequence[Hint]) -> Hint:
    """The lowest rung not yet given, of the ladder from the players' marks to the culprits."""
    reasoner = solvable(case)
    clauses = Clauses(case)
    marked = from_marks(marks)
    rungs = _ladder(case, reasoner, clauses, marked)
    if len(given) < _BEFORE_THE_ANSWER:
        rungs = chain(rungs, _last_checks(reasoner, clauses, marked, given))
    said = {earlier.text for earlier in given}
    # Release 1 stored a hint as English. Each of those stands for the next rung on the same card.
    worded = [earlier.seat for earlier in given if isinstance(earlier.text, str)]
    for rung in rungs:
        if rung.seat in worded:
            worded.remove(rung.seat)
        elif rung.text not in said:
            return rung
    culprits, _ = next(reasoner.worlds.each(reasoner.fits))
    return Hint(say("hint-answer", fact=clauses.the_culprits(culprits)), names_culprit=True)


def _ladder(case: Case, reasoner: Reasoner, clauses: Clauses, marked: Facts) -> Iterator[Hint]:
    right = wrong = 0
    for mark in each(marked & sum(reasoner.holding)):
        # Where the liars may differ, a mark can be neither.
        holds = reasoner.fits & reasoner.holding[mark]
        right |= mark if holds == reasoner.fits else 0
        wrong |= 0 if holds else mark
    for mark in each(wrong & HONESTY):
        suspect = suspect_of(mark)
        called = value(mark == verdict_on(suspect, True))
        yield Hint(say(f"hint-wrong-mark-{called}", who=clauses.name(suspect)), suspect)
    if wrong & GUILT:
        # To say which would be the answer. The number makes it news again after further marks.
        count = len({suspect_of(mark) for mark in each(marked & GUILT)})
        yield Hint(counted("hint-wrong-suspect", count))
    state, told = reasoner.knowing(reasoner.start, right), right
    for move in finish(best_plan(reasoner, state)):
        after = after_move(reasoner, state, move)
        new = after & ~state
        # Counting may point at a culprit, and then even "Dog is innocent" says too much.
        spoils = bool(new & facts(GUILTY))
        if isinstance(move, Trial):
            if spoils and case.dossier.culprits == 1:
                yield from _elimination_rungs(case, clauses, state)
            yield from _trial_rungs(clauses, move, spoils)
            told |= opposite(move.supposed)
        else:
            news = new & (honesty_of(move) | GUILT) or new
            yield from _card_rungs(case, clauses, move, state, told, news)
            told |= news
            if not spoils:
                text = say("hint-follows", who=clauses.name(move), fact=clauses.facts(news))
                yield Hint(text, move, cards=_speakers(news))
        if spoils:
            return
        state = after


def _card_rungs(
    case: Case, clauses: Clauses, suspect: int, state: Facts, told: Facts, news: Facts
) -> Iterator[Hint]:
    """Each says what the card is good for: whom it is about, but never who did it."""
    who, rule = clauses.name(suspect), sentence("proof-statement", fact=clauses.lie_count())
    others = news & ~honesty_of(suspect)
    about = "guilt" if others & GUILT else "about"
    named = _speakers(others) if about == "about" else ()
    names = clauses.names(named) if len(named) < MOST_NAMES else say("hint-ringed")
    args = {"who": who, "names": names} if about == "about" else {"who": who}
    notes = background(case.cards[suspect - 1], suspect, case.suspects)[:1]
    honesty = state & honesty_of(suspect)
    if not honesty:
        honesty = news & honesty_of(suspect)
        look = say("hint-look-honesty", who=who) if honesty else say(f"hint-look-{about}", **args)
        if accused := clauses.accused_by(suspect):
            pair = clauses.names(sorted((suspect, accused)))
            yield Hint(say("hint-pair", names=pair), suspect, cards=(accused,))
            one_lies = say("proof-pair", names=pair)
            yield Hint(sentences(one_lies, rule, say("hint-others")), suspect, cards=(accused,))
        else:
            yield Hint(sentences(look, *notes), suspect, cards=() if honesty else named)
            yield Hint(say("hint-both-ways", who=who, rule=rule), suspect)
        if not (honesty and others):
            return
        notes = ()
    elif not honesty & told:
        yield Hint(say("hint-look-count", who=who, rule=rule), suspect)
    true = value(honesty == verdict_on(suspect, True))
    yield Hint(sentences(sentence(f"hint-{true}-{about}", **args), *notes), suspect, cards=named)


def _speakers(found: Facts) -> tuple[int, ...]:
    """Those whose cards these facts call true or false."""
    return tuple(suspect_of(one) for one in each(found & HONESTY))


def _elimination_rungs(case: Case, clauses: Clauses, state: Facts) -> Iterator[Hint]:
    """Rules out the suspects whom the marks leave, until the next would give the culprit away."""
    left = [it for it in range(1, case.dossier.suspects + 1) if not state & fact(CLEARED, it)]
    formulas = [card.meaning for card in case.cards]
    failing = [trial for it in left if (trial := try_out(case.dossier, formulas, (it,))).fails]
    for trial in failing[: len(left) - 2]:
        yield from hints_against(clauses, trial)


def hints_against(clauses: Clauses, trial: TriedOut) -> Iterator[Hint]:
    """Where to look if these suspects are supposed guilty, and then why that fails."""
    culprits, cards = sorted(trial.marks.guilty), breaking_cards(clauses, trial)
    who = clauses.names(culprits)
    yield Hint(say("hint-try", who=who, cards=clauses.cards(cards)), cards[0], cards=cards)
    why: Text = say(f"why-not-{trial.outcome}", who=who, rule=clauses.lie_count())
    if len(culprits) == 1:
        why = sentences(why, say("proof-so", fact=clauses.facts(facts(CLEARED, culprits))))
    yield Hint(why, cards[0], cards=cards)


def _trial_rungs(clauses: Clauses, trial: Trial, spoils: bool) -> Iterator[Hint]:
    suspects = tuple(dict.fromkeys(_cards(trial.moves)))
    cards, on_them = clauses.cards(suspects), partial(Hint, seat=suspects[0], cards=suspects)
    if trial.supposed & facts(CLEARED) or (spoils and trial.supposed & GUILT):
        # To name the suspect would be to name the culprit, or the last one who is not.
        innocent = trial.supposed & facts(CLEARED) and clauses.most(GUILTY) > 1
        yield on_them(say("hint-each-innocent" if innocent else "hint-each-guilty", cards=cards))
        return
    yield on_them(say("hint-look-together", cards=cards))
    supposed = clauses.facts(trial.supposed)
    yield on_them(say("hint-suppose", supposed=supposed, cards=cards))
    if not spoils:
        learnt = clauses.facts(opposite(trial.supposed))
        yield Hint(
            say("hint-cannot-fit", supposed=supposed, fact=learnt), suspect_of(trial.supposed)
        )


def _cards(plan: Plan) -> Iterator[int]:
    for move in plan:
        yield from _cards(move.moves) if isinstance(move, Trial) else (move,)


def _last_checks(
    reasoner: Reasoner, clauses: Clauses, marked: Facts, given: Sequence[Hint]
) -> Iterator[Hint]:
    """For when so little is left to find that the ladder has too few rungs."""
    hinted = {earlier.seat for earlier in given}
    for one in each(HONESTY & sum(reasoner.holding) & ~marked):
        suspect = suspect_of(one)
        if suspect not in hinted and reasoner.fits & reasoner.holding[one] == reasoner.fits:
            true = value(one == verdict_on(suspect, True))
            yield Hint(say(f"hint-check-{true}", who=clauses.name(suspect)), suspect)
    yield Hint(say("hint-close", rule=clauses.culprit_count()))
    yield Hint(say("hint-test", rule=clauses.lie_count()))
    yield Hint(say("hint-trust"))
