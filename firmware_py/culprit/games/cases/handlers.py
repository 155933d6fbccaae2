"""When each command of A Carnivore Did It! is offered, and the moves that it stands for."""

from collections.abc import Callable

from culprit.games.cases import commands
from culprit.games.cases.climbing import open_rung
from culprit.games.cases.ladder import LADDER
from culprit.games.cases.library import HOUSE, Library
from culprit.games.cases.logic.case import Idea
from culprit.games.cases.play import interrogation, moves, rules, trying, verdicts
from culprit.games.cases.play.dealing import CasesContext, Dealer
from culprit.games.cases.play.state import CasesState, Dealing, Mode, Stage
from culprit.games.cases.proofs.evidence import best_order
from culprit.games.cases.proofs.plans import finish
from culprit.games.cases.setup import dossiers_for
from culprit.games.commands import Undo
from culprit.games.plugin import Restart, Steps, trouble
from culprit.text.message import say

COUNTDOWN_SECONDS = 3.0

When = Callable[[CasesState], bool]


def _at(stage: Stage, holds: Callable[[CasesState], object] = lambda state: True) -> When:
    return lambda state: state.current_case.stage is stage and not state.over and bool(holds(state))


def _as_a_team(state: CasesState) -> bool:
    return not state.racing


def _first_in_line(state: CasesState) -> int | None:
    return next((guess.seat for guess in state.current_case.queue), None)


def _guessing(state: CasesState) -> bool:
    return state.mode is Mode.COMPETE and bool(state.current_case.queue)


def _claiming(state: CasesState) -> bool:
    return state.mode is Mode.INTERROGATION and bool(state.current_case.queue)


def _marking(state: CasesState) -> bool:
    case = state.current_case
    return state.checks_marks and not case.notebook.showing and bool(trying.working_of(case))


def _may_explain(state: CasesState) -> bool:
    return state.current_case.stage is Stage.VERDICT and not state.current_case.self_checked


def _may_stop(state: CasesState) -> bool:
    if state.mode is Mode.CAMPAIGN:
        return not state.over
    return state.racing and state.current_case.stage is Stage.SOLVING


def _may_trust_dossier(state: CasesState) -> bool:
    case = state.current_case
    misdealt = case.stage is Stage.LAYING and case.faulty and not case.self_checked
    return (misdealt and state.mode is not Mode.INTERROGATION) or verdicts.may_overrule(state)


def _goes_on(state: CasesState) -> bool:
    if state.gentle:
        return state.rung is not None and state.rung < len(LADDER)
    return not state.failed


def _has_a_choice(state: CasesState) -> bool:
    return state.dealing is not Dealing.BOX and not state.gentle


_choosing = _at(Stage.LAYING, _has_a_choice)
_between = _at(Stage.VERDICT, lambda it: it.mode is Mode.OPEN or it.racing)
_laying = _at(Stage.LAYING, lambda state: state.dealing is Dealing.CARDS)
_solving = _at(Stage.SOLVING, _as_a_team)
_helped = _at(Stage.SOLVING, lambda it: _as_a_team(it) and not it.current_case.self_checked)
_questioning = _at(Stage.SOLVING, lambda state: state.mode is Mode.INTERROGATION)
_given = _at(
    Stage.LAYING, lambda it: it.gentle and (it.current_case.wanted or it.current_case.dealt)
)
_undrawn = _at(Stage.LAYING, lambda it: it.practice and not _given(it))
_naming = _at(Stage.NAMING, lambda it: not (it.current_case.self_checked and _as_a_team(it)))


def _hint_would_help(state: CasesState) -> bool:
    case = state.current_case
    told = state.checks_marks and (case.notebook.showing or trying.needs_no_hint(case))
    return _helped(state) and not told


class CasesHandlers:
    def __init__(self, dealer: Dealer, library: Library) -> None:
        self._dealer, self._library = dealer, library

    @commands.Lay.offered(_laying)
    def lay(self, context: CasesContext, command: commands.Lay) -> Steps:
        return self._dealer.lay(context.state, command.number, command.unread)

    @commands.LayAll.offered(lambda it: _laying(it) and it.current_case.wanted)
    def lay_all(self, context: CasesContext, command: commands.LayAll) -> Steps:
        case = context.state.current_case
        for number, card in zip(case.wanted, case.cards, strict=False):
            if card is None:
                yield from self._dealer.lay(context.state, number)

    @Undo.offered(lambda it: _laying(it) and any(it.current_case.cards))
    def take_back(self, context: CasesContext, command: Undo) -> Steps:
        yield moves.TakeBack()

    @commands.TakeBack.offered(lambda it: _laying(it) and any(it.current_case.cards))
    def take_back_one(self, context: CasesContext, command: commands.TakeBack) -> Steps:
        yield moves.TakeBack(command.suspect)

    @commands.UseCards.offered(_given)
    def use_cards(self, context: CasesContext, command: commands.UseCards) -> Steps:
        yield self._dealer.switch(context.state, command.by_hand)

    @commands.Clear.offered(lambda state: _laying(state) and not state.gentle)
    def clear(self, context: CasesContext, command: commands.Clear) -> Steps:
        yield moves.Clear()

    @commands.Reread.offered(_laying)
    def reread(self, context: CasesContext, command: commands.Reread) -> Steps:
        return self._dealer.reread(context.state)

    @commands.Draw.offered(lambda state: _choosing(state) or _undrawn(state))
    def draw(self, context: CasesContext, command: commands.Draw) -> Steps:
        return self._dealer.draw(context)

    @commands.Fresh.offered(_choosing)
    def fresh(self, context: CasesContext, command: commands.Fresh) -> Steps:
        return self._dealer.fresh(context)

    @commands.Pick.offered(lambda state: _choosing(state) and state.deck == HOUSE)
    def pick(self, context: CasesContext, command: commands.Pick) -> Steps:
        return self._dealer.pick(context.state, command.number, command.on_screen)

    @commands.TrustDossier.offered(_may_trust_dossier)
    def trust_dossier(self, context: CasesContext, command: commands.TrustDossier) -> Steps:
        yield moves.TrustDossier()

    @commands.Start.offered(_at(Stage.LAYING, lambda state: state.current_case.ready))
    def start(self, context: CasesContext, command: commands.Start) -> Steps:
        if context.state.mode is Mode.INTERROGATION and not any(context.state.current_case.cards):
            # Only a script gets here, and leaves the choice of case to the table.
            yield from self._dealer.draw(context)
            yield from self.lay_all(context, commands.LayAll())
        state, case = context.state, context.state.current_case
        was_laying = case.stage is Stage.LAYING
        # A script starts with no countdown, and at once.
        at_stake = command.countdown and was_laying and case.ready and state.for_the_boards
        if at_stake and not case.warned and self._dealer.is_repeat(context):
            yield moves.Warn()
            return
        if state.mode is Mode.INTERROGATION and case.culprits:
            formulas = [card.meaning for card in state.case.cards]
            yield moves.Start(order=finish(best_order(case.dossier, formulas)).order)
        else:
            yield moves.Start(COUNTDOWN_SECONDS if command.countdown and not state.gentle else 0.0)
        if was_laying and context.state.current_case.stage is not Stage.LAYING:
            yield from self._dealer.note_as_played(context)

    @commands.MarkStatement.offered(_solving)
    def mark_statement(self, context: CasesContext, command: commands.MarkStatement) -> Steps:
        yield moves.MarkStatement(command.suspect)

    @commands.MarkSuspect.offered(_solving)
    def mark_suspect(self, context: CasesContext, command: commands.MarkSuspect) -> Steps:
        yield moves.MarkSuspect(command.suspect)

    @commands.Suppose.offered(_helped)
    def suppose(self, context: CasesContext, command: commands.Suppose) -> Steps:
        yield moves.Suppose(command.suspect)

    @commands.StopSupposing.offered(
        lambda it: _solving(it) and it.current_case.supposed is not None
    )
    def stop_supposing(self, context: CasesContext, command: commands.StopSupposing) -> Steps:
        yield moves.StopSupposing()

    @commands.JudgeCard.offered(_at(Stage.SOLVING, _marking))
    def judge_card(self, context: CasesContext, command: commands.JudgeCard) -> Steps:
        yield moves.JudgeCard(command.suspect, command.true)

    @commands.JudgeCount.offered(_at(Stage.SOLVING, _marking))
    def judge_count(self, context: CasesContext, command: commands.JudgeCount) -> Steps:
        yield moves.JudgeCount(command.fits)

    @commands.ShowStep.offered(lambda state: state.current_case.notebook.showing)
    def show_step(self, context: CasesContext, command: commands.ShowStep) -> Steps:
        yield moves.Show()

    @commands.AskHint.offered(_hint_would_help)
    def hint(self, context: CasesContext, command: commands.AskHint) -> Steps:
        from culprit.games.cases.proofs.hints import hint

        state, case = context.state, context.state.current_case
        if case.stage is not Stage.SOLVING or case.self_checked:
            yield trouble("not-now", say("cases-no-hint"))
            return
        from culprit.games.cases.coaching import next_hint

        given = next_hint(state) if state.checks_marks else hint(state.case, case.marks, case.hints)
        loses = given.names_culprit and state.house.last_hint_fails and _as_a_team(state)
        warns = loses and not (case.warned or command.whatever_it_costs)
        yield moves.Warn() if warns else moves.TakeHint(given)

    @commands.CallCulprit.offered(lambda state: _solving(state) and not state.checks_marks)
    def call_culprit(self, context: CasesContext, command: commands.CallCulprit) -> Steps:
        yield moves.Accuse()

    @commands.Withdraw.offered(_at(Stage.NAMING, _as_a_team))
    def withdraw(self, context: CasesContext, command: commands.Withdraw) -> Steps:
        yield moves.Withdraw()

    @commands.NameSuspect.offered(_naming)
    def name_suspect(self, context: CasesContext, command: commands.NameSuspect) -> Steps:
        yield moves.Name(command.suspect)

    @commands.Answer.offered(_naming)
    def answer(self, context: CasesContext, command: commands.Answer) -> Steps:
        case = context.state.current_case
        if not command.culprits and len(case.named) < case.dossier.culprits:
            yield trouble("too-few", say("cases-name-all"))
        else:
            yield moves.Answer(command.culprits or case.named)

    @commands.Judge.offered(_at(Stage.NAMING, lambda it: not _naming(it)))
    def judge(self, context: CasesContext, command: commands.Judge) -> Steps:
        yield moves.SelfCheck(command.right)

    @commands.Guess.offered(_guessing, whose=_first_in_line)
    def guess(self, context: CasesContext, command: commands.Guess) -> Steps:
        yield moves.Pick(command.seat, command.suspect)

    @commands.GiveAnswer.offered(_at(Stage.ANSWERING))
    def give_answer(self, context: CasesContext, command: commands.GiveAnswer) -> Steps:
        yield moves.Pick(command.seat, command.suspect)

    @commands.Unpick.offered(lambda it: _guessing(it) or it.current_case.stage is Stage.ANSWERING)
    def unpick(self, context: CasesContext, command: commands.Unpick) -> Steps:
        yield moves.Unpick(command.seat, command.suspect)

    @commands.TurnCard.offered(
        lambda it: _questioning(it) and interrogation.called(it.current_case)
    )
    def turn_card(self, context: CasesContext, command: commands.TurnCard) -> Steps:
        # Two players may ask for the same card at once, and only one card is turned.
        if command.suspect == interrogation.called(context.state.current_case):
            yield moves.Reveal(command.suspect)

    @commands.Reveal.offered(_questioning)
    def reveal(self, context: CasesContext, command: commands.Reveal) -> Steps:
        yield moves.Reveal(command.suspect)

    @commands.PointAt.offered(_claiming, whose=_first_in_line)
    def point_at(self, context: CasesContext, command: commands.PointAt) -> Steps:
        yield moves.Point(command.seat, command.suspect)

    @commands.Claim.offered(_claiming, whose=_first_in_line)
    def claim(self, context: CasesContext, command: commands.Claim) -> Steps:
        yield moves.MakeClaim(command.kind, command.suspect, command.seat)

    @commands.Pass.offered(_claiming, whose=_first_in_line)
    def pass_on(self, context: CasesContext, command: commands.Pass) -> Steps:
        yield moves.Pass(command.seat)

    @commands.Stop.offered(_may_stop)
    def stop(self, context: CasesContext, command: commands.Stop) -> Steps:
        yield moves.Stop()

    @commands.Badge.offered(_at(Stage.VERDICT, lambda state: state.failed))
    def badge(self, context: CasesContext, command: commands.Badge) -> Steps:
        yield moves.Badge()
        yield from self._dealer.draw_if_on_screen(context)

    @commands.Next.offered(_at(Stage.VERDICT, _goes_on))
    def next_case(self, context: CasesContext, command: commands.Next) -> Steps:
        state = context.state
        if state.rung and state.results and _goes_on(state):
            book, rung = state.books[0], state.rung + 1
            state = open_rung(self._library, context, book, state.seats, rung, state.dealing)
            if state.practice:
                deal = yield from self._dealer.practice(state, context.rng)
                state, _ = rules.apply(state, deal, 0.0)
            yield Restart(state)
            return
        yield moves.Next()
        yield from self._dealer.draw_the_next(context)

    @commands.ChangeDossier.offered(_between)
    def change_dossier(self, context: CasesContext, command: commands.ChangeDossier) -> Steps:
        state = context.state
        known = dossiers_for(state.deck, self._library.deck(state.deck), state.dealing)
        yield moves.ChangeDossier(known[command.number - 1])
        yield from self._dealer.draw_the_next(context)

    @commands.Why.offered(_may_explain)
    def why(self, context: CasesContext, command: commands.Why) -> tuple[Idea, ...]:
        from culprit.games.cases.proofs.outline import by_trying, outline

        state, case = context.state, context.state.current_case
        given = [state.results[-1].answer, case.missed, *(it.culprits for it in case.guesses)]
        wrong = [frozenset(it) for it in dict.fromkeys(given) if it and it != case.culprits]
        tried = by_trying(state.case, wrong) if state.rung else ()
        return tried or outline(state.case, wrong, every_step=state.gentle)
