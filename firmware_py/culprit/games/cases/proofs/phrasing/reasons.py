"""Why one card is true or false, once the culprits are supposed, in a sentence or two."""

from dataclasses import replace

from culprit.games.cases.logic.case import Case, Marks
from culprit.games.cases.proofs.facts import (
    CLEARED,
    GUILT,
    GUILTY,
    facts,
    from_marks,
    suspects_with,
)
from culprit.games.cases.proofs.phrasing.background import background, statement_of
from culprit.games.cases.proofs.phrasing.steps import StepPhraser
from culprit.games.cases.proofs.phrasing.terms import sentence, value
from culprit.games.cases.proofs.premises import Grounds, Known, premise_finder
from culprit.games.cases.statements.meaning import TRUE, meaning
from culprit.games.cases.statements.syntax import (
    CARNIVORE,
    DID,
    HERBIVORE,
    INNOCENT,
    ME,
    SUSPECT,
    Count,
    Every,
    Group,
    Height,
    Joined,
    Named,
    Not,
    Part,
    Related,
    Says,
    Together,
)
from culprit.games.cases.statements.writing.readback import clause_of
from culprit.text.message import Text, listed, say, sentences

_MOST_FACTS = 3


class CardReasons:
    """`marks` holds the supposed culprits, and the cards that settle the one asked about."""

    def __init__(self, case: Case) -> None:
        dossier = case.dossier
        self._case, self._phraser = case, StepPhraser(case)
        self._finder = premise_finder(dossier.suspects, dossier.culprits, dossier.lies)
        self._clauses = self._phraser.clauses

    def brief(self, suspect: int, true: bool, marks: Marks) -> Text:
        """As in "Shark is a carnivore, so Panther's card is false"."""
        card = say(f"why-card-{value(true)}", who=self._clauses.name(suspect))
        why = self._why(suspect, true, marks)
        if not why:
            return sentence("proof-whatever", fact=card)
        return sentence("proof-because", why=why, fact=card)

    def full(self, suspect: int, true: bool, marks: Marks) -> Text:
        rule = self._phraser.promise(suspect, true, self._grounds(suspect, true, marks))
        match self._said(suspect):
            case Joined(by) | Says(Joined(by), _) if (by, true) in (("and", False), ("or", True)):
                rule = (say(f"why-{by}"),)
        return sentences(self._givens(suspect, marks), self.brief(suspect, true, marks), *rule)

    def _said(self, suspect: int) -> Part | None:
        return statement_of(self._case.cards[suspect - 1], suspect, self._case.suspects)

    def clue(self, suspect: int, true: bool, marks: Marks) -> Text:
        """The reason, without the verdict."""
        why = self._why(suspect, true, marks)
        return sentences(
            self._givens(suspect, marks), why and sentence("proof-statement", fact=why)
        )

    def _givens(self, suspect: int, marks: Marks) -> Text:
        trait = _trait_asked(self._said(suspect))
        about_neighbours = isinstance(trait, Related) and trait.how == "next to"
        if self._of_the_culprits(suspect, marks) and not about_neighbours:
            return ""
        return sentences(*background(self._case.cards[suspect - 1], suspect, self._case.suspects))

    def _why(self, suspect: int, true: bool, marks: Marks) -> Text:
        if said := self._of_the_culprits(suspect, marks):
            return said
        clauses, grounds = self._clauses, self._grounds(suspect, true, marks)
        if grounds.culprit_count or not (cleared := suspects_with(CLEARED, grounds.facts)):
            return clauses.grounds(grounds)
        # "Panther is innocent" would sound like a finding, when it is only supposed.
        guilty = sorted(marks.guilty)
        instead = say(
            "why-instead",
            who=clauses.names(guilty),
            count=len(guilty),
            others=clauses.names(cleared, "or"),
        )
        rest = clauses.facts(grounds.facts & ~GUILT)
        return say("proof-comma-and", first=instead, last=rest) if rest else instead

    def _grounds(self, suspect: int, true: bool, marks: Marks) -> Grounds:
        """The facts that the card itself speaks of, unless they make too long a list."""
        finder = self._finder
        where = finder.worlds.where(self._case.cards[suspect - 1].meaning)
        otherwise = finder.worlds.all ^ where if true else where
        cleared = facts(CLEARED, set(finder.worlds.suspects) - marks.guilty)
        known = from_marks(marks) | cleared
        direct = finder.needed(otherwise, known & ~facts(GUILTY), known & facts(GUILTY))
        longest = _MOST_FACTS if direct & GUILT == direct else _MOST_FACTS - 1
        if not direct & cleared or direct.bit_count() <= longest:
            return Grounds(direct)
        return finder.grounds(otherwise, Known(known, cleared)) or Grounds(direct)

    def _of_the_culprits(self, suspect: int, marks: Marks) -> Text:
        """For a card on the culprits' diet, height or place: whether each of them has it."""
        cast, culprits = self._case.suspects, sorted(marks.guilty)
        trait = _trait_asked(self._said(suspect))
        if self._said(suspect) == Together(Group(DID)) and len(culprits) == 2:
            trait = Related("next to", Named(culprits.pop()))
        if trait is None:
            return ""
        if isinstance(trait, Related) and trait.who == ME:
            trait = replace(trait, who=Named(suspect))
        clauses: list[Text] = []
        for culprit in culprits:
            if isinstance(trait, Related) and trait.who == Named(culprit):
                clauses.append(self._not_of_oneself(culprit, trait))
                continue
            said = Says(Named(culprit), trait)
            holds = meaning(said, suspect, cast) == TRUE
            clauses.append(clause_of(said if holds else Says(said.who, Not(trait)), cast))
        return listed(clauses)

    def _not_of_oneself(self, culprit: int, trait: Related) -> Text:
        """In place of "Dog is not taller than Dog", which sounds like a misprint."""
        guilty = self._clauses.facts(facts(GUILTY, (culprit,)))
        return say(f"why-self-{trait.how.split()[0]}", fact=guilty)


def _trait_asked(said: Part | None) -> Part | None:
    match said:
        case Says(Count(_, _, group) | Every(group), what) if what in (DID, INNOCENT):
            match group:
                case Group(noun, (), None) if noun in (CARNIVORE, HERBIVORE):
                    return noun
                case Group(
                    noun,
                    (
                        Height()
                        | Related("next to" | "taller than" | "shorter than", Named()) as trait,
                    ),
                    None,
                ) if noun == SUSPECT:
                    return trait
    return None
