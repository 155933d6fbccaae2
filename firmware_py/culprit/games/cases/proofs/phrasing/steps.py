"""What can be said of one card, in sentences, with the facts that they rest on."""

from typing import NamedTuple

from culprit.games.cases.logic.case import Case
from culprit.games.cases.proofs.facts import (
    HONESTY,
    LYING,
    TRUTHFUL,
    Facts,
    each,
    facts,
    honesty_of,
    opposite,
    verdict_on,
)
from culprit.games.cases.proofs.phrasing.background import background
from culprit.games.cases.proofs.phrasing.counting import CountPhraser, Opening
from culprit.games.cases.proofs.phrasing.terms import Clauses, Remark, sentence, value
from culprit.games.cases.proofs.premises import Grounds, Known, premise_finder
from culprit.text.message import Message, Text, say


class _Value(NamedTuple):
    """The worlds in which a card has one value."""

    any_speaker: int
    fitting: int  # those in which its speaker's honesty agrees


class StepPhraser:
    def __init__(self, case: Case) -> None:
        dossier = case.dossier
        self._finder = finder = premise_finder(dossier.suspects, dossier.culprits, dossier.lies)
        self._case = case
        self.clauses = Clauses(case)
        self.counting = CountPhraser(self.clauses, finder)
        self._values: dict[tuple[int, bool], _Value] = {}
        for suspect, card in enumerate(case.cards, 1):
            where = finder.worlds.where(card.meaning)
            for true, worlds in ((True, where), (False, where ^ finder.worlds.all)):
                honest = finder.holding[verdict_on(suspect, true)]
                self._values[suspect, true] = _Value(worlds, worlds & honest)

    def _fitting(self, suspect: int) -> int:
        return self._values[suspect, True].fitting | self._values[suspect, False].fitting

    def _grounds(self, unwanted: int, known: Known) -> Grounds:
        grounds = self._finder.grounds(unwanted, known)
        assert grounds is not None
        return grounds

    def _background(self, suspect: int) -> tuple[Message, ...]:
        return background(self._case.cards[suspect - 1], suspect, self._case.suspects)

    def _look(self, suspect: int) -> tuple[Message, ...]:
        who, quote = self.clauses.name(suspect), self.clauses.quote(suspect)
        return sentence("proof-says", who=who, quote=quote), *self._background(suspect)

    def _given(self, key: str, suspect: int, honesty: Facts) -> tuple[Message, ...]:
        """Opens a step on a card whose speaker's honesty is known."""
        fact, quote = self.clauses.facts(honesty), self.clauses.quote(suspect)
        return sentence(key, fact=fact, quote=quote), *self._background(suspect)

    def plain(self, suspect: int, known: Known, among: Facts) -> Facts:
        """Those of these facts that a card gives with no counting."""
        finder = self._finder
        return finder.shared(self._fitting(suspect) & finder.where(Grounds(known.facts)), among)

    def judged(self, suspect: int, true: bool, known: Known, by_lies: bool = True) -> Remark | None:
        """What is known makes the card true, or false, whoever says it."""
        clauses = self.clauses
        otherwise = self._values[suspect, not true].any_speaker
        grounds = self._finder.grounds(otherwise, known)
        if grounds is None or (grounds.lie_count and not by_lies):
            return None
        if overflow := self.counting.overflow(_were(not true), otherwise, grounds):
            return self._so_it_is(suspect, true, Remark(overflow, grounds.facts))
        honesty = verdict_on(suspect, true)
        card = say(
            f"proof-card-{value(true)}", who=clauses.name(suspect), quote=clauses.quote(suspect)
        )
        sentences = (
            *self._background(suspect),
            *self.promise(suspect, true, grounds),
            *clauses.because(grounds, card),
            say("proof-that-means", fact=clauses.facts(honesty)),
        )
        return Remark(sentences, grounds.facts, honesty)

    def promise(self, suspect: int, true: bool, grounds: Grounds) -> tuple[Message, ...]:
        """The rule by which an "if" card has this value."""
        kind, *parts = self._case.cards[suspect - 1].meaning
        if kind != "if":
            return ()
        if not true:
            return (say("proof-promise-broken"),)
        condition, outcome = map(self._finder.worlds.where, parts)
        left = self._finder.where(grounds)
        if not left & condition:
            return (say("proof-promise-idle"),)
        return () if left & ~outcome else (say("proof-promise-kept"),)

    def cornered(self, suspect: int, true: bool, known: Known) -> Remark:
        """The card has this value, since with the other its speaker would not fit."""
        return self._so_it_is(suspect, true, self._fails(suspect, not true, known))

    def _so_it_is(self, suspect: int, true: bool, fails: Remark) -> Remark:
        honesty = verdict_on(suspect, true)
        so = say(f"proof-so-card-{value(true)}", fact=self.clauses.facts(honesty))
        return Remark((*self._look(suspect), *fails.sentences, so), fails.rests_on, honesty)

    def neither(self, suspect: int, known: Known) -> Remark:
        """The card can be neither true nor false."""
        both = self._both_fail(suspect, known)
        return both._replace(sentences=(*self._look(suspect), *both.sentences))

    def _both_fail(self, suspect: int, known: Known, said: Facts = 0) -> Remark:
        yes, no = (self._fails(suspect, true, known, said) for true in (True, False))
        new = [text for text in no.sentences if text != yes.sentences[0]]
        return Remark((*yes.sentences, *new), yes.rests_on | no.rests_on)

    def _fails(self, suspect: int, true: bool, known: Known, said: Facts = 0) -> Remark:
        """Why a card whose speaker's honesty is still open cannot have this value."""
        clauses = self.clauses
        anywhere, fitting = self._values[suspect, true]
        grounds = self._grounds(fitting, known)
        if overflow := self.counting.overflow(_were(true), fitting, grounds, said):
            return Remark(overflow, grounds.facts)
        if not anywhere & self._finder.where(grounds):
            cannot = say(f"proof-cannot-be-{value(true)}")
            return Remark(clauses.because(grounds, cannot), grounds.facts)
        were = _were(true)(clauses.facts(verdict_on(suspect, true), would=True))
        turns = say(f"proof-would-make-{value(not true)}")
        return Remark((were, *self._but(grounds, turns, "proof-but")), grounds.facts)

    def _but(self, grounds: Grounds, fact: Message, with_no_grounds: str) -> tuple[Message, ...]:
        if grounds == Grounds():
            return (say(with_no_grounds, fact=fact),)
        return self.clauses.because(grounds, fact, but=True)

    def drawn(self, suspect: int, known: Known, wanted: Facts, spare: Facts, fresh: bool) -> Remark:
        """What follows from a card whose value is known: just now, if `fresh`."""
        clauses, finder = self.clauses, self._finder
        honesty = known.facts & honesty_of(suspect)
        true = honesty == verdict_on(suspect, True)
        fitting = self._values[suspect, true].fitting
        sentences = [] if fresh else [*self._given(f"proof-known-{value(true)}", suspect, honesty)]
        rests_on, found = honesty, 0
        # What needs no count of lies comes first, since the rest may follow from it.
        while left := wanted & ~found:
            so_far = known._replace(facts=known.facts | found)
            easy = finder.shared(fitting & finder.where(Grounds(so_far.facts, True)), left)
            if easy and (grounds := finder.grounds(fitting & finder.against(easy), so_far)):
                new = easy | finder.shared(fitting & finder.where(grounds), spare & ~found)
                reminder = clauses.reminder(grounds)
                lead = f"proof-as-{value(true)}" if fresh or found else "proof-that-means"
                so = say("proof-so" if reminder and not fresh else lead, fact=clauses.facts(new))
                part = Remark((*reminder, so), grounds.facts, new)
            else:
                part = self._counted(suspect, true, so_far, left, spare & ~found)
            sentences += part.sentences
            rests_on |= part.rests_on & known.facts
            found |= part.found
        return Remark(tuple(sentences), rests_on, found)

    def _counted(
        self, suspect: int, true: bool, known: Known, wanted: Facts, spare: Facts
    ) -> Remark:
        """At least one of these facts, from a card's value and the count of lies."""
        clauses, finder, honesty = self.clauses, self._finder, verdict_on(suspect, true)
        fitting = self._values[suspect, true].fitting
        if aim := wanted & HONESTY:
            grounds = self._grounds(fitting & finder.against(aim), known)
            found = aim | finder.shared(fitting & finder.where(grounds), spare & HONESTY)
            if filled := self.counting.filled(fitting, grounds, found, honesty):
                sentences = (
                    *clauses.reminder(grounds._replace(lie_count=False)),
                    say(f"proof-as-{value(true)}", fact=filled),
                    *self.counting.full(found, "proof-makes"),
                    say("proof-so", fact=clauses.facts(found)),
                )
                return Remark(sentences, grounds.facts, found)
        choices = []
        for one in each(wanted):
            worlds = fitting & finder.holding[opposite(one)]
            grounds = self._grounds(worlds, known)
            were = _opening(f"proof-if-and-{value(true)}", supposed=clauses.facts(opposite(one)))
            why = self.counting.overflow(were, worlds, grounds, honesty | opposite(one))
            so = say("proof-so", fact=clauses.facts(one))
            remark = Remark((*(why or clauses.reminder(grounds)), so), grounds.facts, one)
            choices.append((not why, grounds.facts.bit_count(), remark))
        return min(choices, key=lambda choice: choice[:2])[-1]

    def either_way(self, suspect: int, known: Known, wanted: Facts, spare: Facts) -> Remark:
        """What follows from a card whether it is true or false."""
        clauses, finder = self.clauses, self._finder
        grounds = self._grounds(self._fitting(suspect) & finder.against(wanted), known)
        more = finder.shared(self._fitting(suspect) & finder.where(grounds), spare)
        for found in (wanted | more, wanted):
            if_true, if_false = (self._way(suspect, true, grounds, found) for true in (True, False))
            if if_true and if_false:
                break
        else:
            return self._what_if(suspect, known, wanted)
        upshot, full = clauses.facts(found), self.counting.full
        reminder = clauses.reminder(grounds._replace(lie_count=False))
        ways = {"proof-if-true": if_true, "proof-if-false": if_false}
        sentences = [*self._look(suspect)]
        if upshot in ways.values():
            sentences += reminder
            for key, fact in ways.items():
                sentences.append(say(key, fact=fact))
                if fact != upshot:
                    sentences += [*full(found, "proof-makes"), say("proof-then", fact=upshot)]
            sentences.append(say("proof-either-way", fact=upshot))
            return Remark(tuple(sentences), grounds.facts, found)
        if other := clauses.accused_by(suspect):
            pair = say("proof-pair", names=clauses.names(sorted((suspect, other))))
            sentences += [pair, *reminder, *full(found, "proof-makes")]
        else:
            sentences += [*reminder, *(say(key, fact=fact) for key, fact in ways.items())]
            sentences += full(found, "proof-either-makes")
        return Remark((*sentences, say("proof-so", fact=upshot)), grounds.facts, found)

    def _way(self, suspect: int, true: bool, grounds: Grounds, found: Facts) -> Text | None:
        """How one value of a card leads to these facts: outright, or by filling the count."""
        anywhere, fitting = self._values[suspect, true]
        given = self._finder.where(grounds._replace(lie_count=False))
        if not anywhere & given & self._finder.against(found):
            return self.clauses.facts(found)
        return self.counting.filled(fitting, grounds, found) if grounds.lie_count else None

    def _what_if(self, suspect: int, known: Known, wanted: Facts) -> Remark:
        """For a card that bites its own tail: but for each fact, it is neither true nor false."""
        clauses = self.clauses
        sentences, rests_on = [*self._look(suspect)], 0
        for one in each(wanted):
            other = opposite(one)
            fails = self._both_fail(suspect, known._replace(facts=known.facts | other), said=other)
            sentences += [say("proof-what-if", fact=clauses.facts(other)), *fails.sentences]
            sentences.append(say("proof-neither", fact=clauses.facts(one)))
            rests_on |= fails.rests_on & known.facts
        return Remark(tuple(sentences), rests_on, wanted)

    def clash(self, suspect: int, known: Known) -> Remark:
        """The card has one value, and its speaker's honesty calls for the other."""
        clauses = self.clauses
        honesty = known.facts & honesty_of(suspect)
        true = honesty == verdict_on(suspect, True)
        if honesty & known.counted:
            kind = LYING if true else TRUTHFUL
            before = Known(known.facts & ~(known.counted & HONESTY), known.counted & ~HONESTY)
            if judged := self.judged(suspect, not true, before, by_lies=False):
                tally = clauses.too_many(kind, clauses.most(kind) + 1)
                rests_on = judged.rests_on | known.facts & facts(kind)
                return Remark((*judged.sentences, tally), rests_on, judged.found)
        worlds = self._values[suspect, true].any_speaker
        grounds = self._grounds(worlds, known)
        were = _opening(f"proof-but-were-{value(true)}")
        but = self.counting.overflow(were, worlds, grounds, honesty)
        but = but or self._but(grounds, say(f"proof-it-is-{value(not true)}"), "proof-but-whatever")
        should = self._given(f"proof-should-be-{value(true)}", suspect, honesty)
        return Remark((*should, *but), grounds.facts | honesty)


def _opening(key: str, **args: Text) -> Opening:
    return lambda fact: say(key, fact=fact, **args)


def _were(true: bool) -> Opening:
    return _opening(f"proof-were-{value(true)}")
