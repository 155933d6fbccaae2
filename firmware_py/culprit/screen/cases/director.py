"""Which scene shows a case as it stands."""

from collections.abc import Container

from culprit.games.cases.play.state import Stage
from culprit.games.cases.stories import story_after
from culprit.games.cases.view import CasesView
from culprit.screen.cases.briefing import BRIEFED, CHAPTER_ENDED, Briefing, ChapterEnding
from culprit.screen.cases.interrogation import Interrogation
from culprit.screen.cases.ladder.trying import Trying
from culprit.screen.cases.laying import Laying
from culprit.screen.cases.rivals import Answering, Rivals
from culprit.screen.cases.sheet import FinalSheet
from culprit.screen.cases.solving import Countdown, Naming, Solving
from culprit.screen.cases.standings import Points, Standings
from culprit.screen.cases.testimony import HEARD, Testimony
from culprit.screen.cases.unmasking import Unmasking, shown
from culprit.screen.cases.verdict import Verdict
from culprit.screen.scene import Scene

_OF_STAGE = {Stage.COUNTDOWN: Countdown, Stage.ANSWERING: Answering, Stage.NAMING: Naming}


def scene_for(case: CasesView, seen: Container[object]) -> type[Scene]:
    if case.campaign and case.campaign.given_up:
        return FinalSheet
    if case.stage is Stage.LAYING:
        untold = case.gentle and case.cards[0].wanted and BRIEFED not in seen
        return Briefing if untold or (case.dealt and case.ready) else Laying
    if case.stage is Stage.SOLVING:
        if case.gentle and HEARD not in seen:
            return Testimony
        if case.hearing:
            return Interrogation
        return Rivals if case.rivals else Trying if case.coach else Solving
    if case.stage is not Stage.VERDICT:
        return _OF_STAGE[case.stage]
    if case.truth.guilty and shown(case) not in seen:
        return Unmasking
    if case.rung and story_after(case.rung) and not case.practice and CHAPTER_ENDED not in seen:
        return ChapterEnding
    return Standings if case.rivals else Points if case.hearing else Verdict
