"""Why the table ruled as it did on a claim."""

from functools import lru_cache

from culprit.games.cases.logic.case import Case, Marks
from culprit.games.cases.play.interrogation import fact_of
from culprit.games.cases.play.state import Claim
from culprit.games.cases.proofs.evidence import Evidence
from culprit.games.cases.proofs.facts import GUILTY, LYING, facts, opposite
from culprit.games.cases.proofs.phrasing.terms import Clauses, sentence
from culprit.text.message import Text, say, sentences


@lru_cache(maxsize=8)
def explained(
    case: Case, turned: tuple[int, ...], claim: Claim
) -> tuple[Text, Marks, tuple[int, ...]]:
    """The words, a way in which it could be otherwise, and the cards that the ruling rests on."""
    clauses, claimed = Clauses(case), fact_of(claim)
    evidence = Evidence(case.dossier, [card.meaning for card in case.cards], turned)
    if claim.ruling == "unproved":
        culprits, liars = evidence.otherwise(claimed)
        way = clauses.facts(facts(GUILTY, culprits) | facts(LYING, liars))
        everyone, lying = frozenset(range(1, case.dossier.suspects + 1)), frozenset(liars)
        marks = Marks(everyone - lying, lying, guilty=frozenset(culprits))
        return say("claim-unproved", way=way), marks, ()
    holds = claimed if claim.ruling == "proved" else opposite(claimed)
    cards = evidence.needed_for(holds)
    rule = clauses.lie_count()
    why: Text = sentence("proof-statement", fact=rule)
    if cards:
        why = say("claim-because", cards=clauses.cards(cards), rule=rule)
    return sentences(say(f"claim-{claim.ruling}", fact=clauses.facts(holds)), why), Marks(), cards
