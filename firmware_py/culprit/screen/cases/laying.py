"""Setting a case up: which cards to fetch, and each one confirmed face down."""

from dataclasses import replace
from functools import cached_property, partial

from culprit import theme
from culprit.api.cards import Identify, ShowStock, Teach, WhyUnteachable
from culprit.api.decks import ShowDeck
from culprit.devices.events import CardArrived
from culprit.games.cards import StatementCard
from culprit.games.cases.commands import (
    Clear,
    Draw,
    Fresh,
    Lay,
    LayAll,
    Pick,
    Reread,
    Start,
    TakeBack,
    TrustDossier,
    UseCards,
)
from culprit.games.cases.deck import HIGHEST_NUMBER
from culprit.games.cases.library import HOUSE
from culprit.games.cases.play.state import Dealing
from culprit.games.plugin import Event, trouble
from culprit.screen.cases.base import CaseScene, band, heading
from culprit.screen.cases.circle import Look, draw_circle, lay_out
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.widgets import Button, main_button
from culprit.screen.menus.dialogs import Menu, Pad, Question
from culprit.screen.owner.builder import build_card
from culprit.screen.owner.cards.which_cards import offer_to_move
from culprit.screen.owner.decks import correct_a_card
from culprit.screen.owner.pin import as_owner
from culprit.text.message import Text, say, sentences

_DIGITS = len(str(HIGHEST_NUMBER))


class Laying(CaseScene):
    def draw(self, c: Canvas) -> None:
        case = self.case
        extras = (
            [Button("", self._correct, "crime-own", name="correct")]
            if case.fault and case.deck != HOUSE
            else []
        )
        cells, middle = lay_out(
            c, self.bar(c, heading(case), extras, "pause"), case.dossier.suspects
        )
        text, buttons = self.next_step()
        warns = (case.fault and not case.ready) or (case.campaign and case.campaign.repeat)
        room = band(c, middle, buttons, theme.WRONG_TINT if warns else theme.PAPER)
        story: Text = ""
        if case.ready and not (warns or case.hearing):
            picture, room = room.left(64)
            c.art(case.story.picture, picture)
            story = c.spoken(case.story.text, once=True)
        elif len(buttons) < 3 and not (case.fault or case.unread):
            room = self.stopwatch(c, room, both_ways=False)
        c.text(sentences(story, c.instruction(text)), room, 21, least=12)
        take_back = self._take_back if self.may(TakeBack) and not case.dealt else None
        draw_circle(c, cells, case, Look(flipped=0, on_statement=take_back))

    def _take_back(self, suspect: int) -> None:
        self.ui.send(TakeBack(suspect))

    def on_card(self, card: CardArrived) -> bool:
        """A sticker that the table has not met is taught on the spot."""
        if not self.may(Lay):
            return False
        if known := self.ui.ask(Identify(card.uid)):
            return isinstance(known, StatementCard) and self._offer_to_move(known)
        if why := self.ui.ask(WhyUnteachable(card.uid)):
            self.ui.tell(trouble("refused", why))
            return True
        title = say("case-new-sticker")
        pad = Pad(self.ui, title, _DIGITS, lambda typed: self._teach(card.uid, int(typed)))
        as_owner(self.ui, lambda: self.ui.open(pad))
        return True

    def on_event(self, event: Event) -> bool:
        if event.what == "new-card" and isinstance(event.about, int):
            self._ask_when_to_read(event.about)
        return event.what == "new-card"

    def _offer_to_move(self, card: StatementCard) -> bool:
        """If no card at all is known as the box's, the box was probably taught as another deck."""
        ui, deck = self.ui, self.case.deck
        if card.deck == deck or not ui.ask(ShowDeck(deck)).retail:
            return False
        stock = ui.ask(ShowStock())
        is_taught = any(isinstance(it, StatementCard) for it in {*stock.cards} - {*stock.untaught})
        if is_taught or not stock.mistaken or stock.mistaken.deck != card.deck:
            return False
        offer_to_move(ui, stock, partial(ui.send, Lay(card.number)), say("cards-other-deck"))
        return True

    def _teach(self, uid: str, number: int) -> None:
        ui = self.ui
        ui.send(
            Teach(uid, StatementCard(self.case.deck, number)),
            then=lambda _: ui.send(Lay(number)),
        )

    def _ask_when_to_read(self, number: int) -> None:
        ui = self.ui
        text = say("case-new-card", number=number)
        now = partial(build_card, ui, self.case.deck, number, partial(ui.send, Lay(number)))
        answers = [
            Button(say("case-enter-now"), now, "crime-own"),
            main_button(say("case-enter-later"), partial(ui.send, Lay(number, True)), "next"),
        ]
        ui.open(Question(ui, say("case-new-card-title"), text, "card-back", answers))

    def _correct(self) -> None:
        numbers = [card.number for card in self.case.cards if card.number]
        correct_a_card(self.ui, self.case.deck, numbers, partial(self.ui.send, Reread()))

    def next_step(self) -> tuple[Text, list[Button]]:
        case, send = self.case, self.ui.send
        other = Button(say("case-other"), self._choose_case, "dossier")
        flip = main_button(say("case-flip"), partial(send, Start()), "play")
        if self.play.working:
            return say("case-making"), []
        if case.gentle:
            other = Button(say("case-use-screen"), partial(send, UseCards(False)), "screen")
        if case.hearing and case.ready and not case.unread:
            return say("claim-how"), [other, replace(flip, label=say("menu-start"))]
        if case.campaign and case.campaign.repeat:
            anyway = replace(flip, label=say("case-play-anyway"))
            return say("cases-ruling-repeat"), [other, anyway]
        if case.dealing is Dealing.BOX:
            return sentences(say("case-lay-box", dossier=case.dossier.number), self._stakes()), [
                flip
            ]
        if case.ready:
            text = say("case-ready-timed") if case.timed else say("case-ready")
            text = say("case-ready-unread") if case.unread else text
            return sentences(text, self._stakes()), [other, flip]
        if case.fault:
            causes = say("case-misdealt") if case.deck == HOUSE else say("case-fault-causes")
            again = main_button(say("case-lay-again"), partial(send, Clear()), "undo")
            anyway = Button(say("case-play-anyway"), partial(send, TrustDossier()), "dossier")
            take_back = say("case-take-back")
            fault = sentences(say(f"cases-ruling-{case.fault}"), causes, take_back)
            return fault, [anyway, again] if self.may(TrustDossier) else [again]
        draw = main_button(say("case-draw"), partial(send, Draw()), "cards")
        if case.practice and self.may(Draw):
            return say("case-draw-to-begin"), [draw]
        if case.dealing is Dealing.SCREEN:
            return say("case-draw-to-begin"), [other, draw]
        return self._next_card(other, draw)

    def _stakes(self) -> Text:
        if (campaign := self.case.campaign) is None:
            return ""
        if campaign.ranked:
            return say("case-ranked")
        return say("case-unranked")

    def _next_card(self, other: Button, draw: Button) -> tuple[Text, list[Button]]:
        case, has_reader = self.case, self.ui.view.has_reader
        keyed = Button(say("case-key"), self._key_card, "keyboard", key="k")
        wanted = [str(card.wanted) for card in case.cards if card.wanted]
        if case.deck == HOUSE and not wanted and not any(card.laid for card in case.cards):
            return say("case-draw-or-lay"), [keyed, other, draw]
        # An interrogation's cards go over the pad as they are turned.
        if wanted and (case.hearing or not has_reader):
            laid = main_button(say("case-all-laid"), partial(self.ui.send, LayAll()), "tick")
            return say("case-lay-shown"), [other, laid]
        name = self.suspect_name(case.next_suspect or 1)
        text = say("case-tap-card", name=name) if has_reader else say("case-key-card", name=name)
        begun = any(card.laid for card in case.cards)
        fetch = say("case-fetch", numbers=", ".join(wanted)) if wanted and not begun else ""
        if not (wanted or begun) and self._has_printed_cases:
            fetch = say("case-pick-printed")
        if case.gentle:
            keyed = Button(say("case-all-laid"), partial(self.ui.send, LayAll()), "tick")
        return sentences(fetch, text), [keyed, other]

    @cached_property
    def _has_printed_cases(self) -> bool:
        return self.ui.ask(ShowDeck(self.case.deck)).retail

    def _choose_case(self) -> None:
        ui = self.ui

        def then(action: Action) -> Action:
            def close_and_act() -> None:
                ui.close()
                action()

            return close_and_act

        def pick(typed: str) -> None:
            ui.send(Pick(int(typed)))

        items = [
            Button(
                say("case-fresh"), then(partial(ui.send, Fresh())), "bulb", say("case-fresh-detail")
            )
        ]
        if self.may(Pick):
            by_number = partial(ui.open, Pad(ui, say("case-which-number"), 3, pick))
            items[:0] = [
                Button(
                    say("case-draw-one"),
                    then(partial(ui.send, Draw())),
                    "cards",
                    say("case-draw-detail"),
                ),
                Button(
                    say("case-by-number"), then(by_number), "dossier", say("case-by-number-detail")
                ),
            ]
        if self.may(Clear):
            items.append(
                Button(
                    say("case-any-cards"),
                    then(partial(ui.send, Clear())),
                    "card-tap",
                    say("case-any-cards-detail"),
                )
            )
        ui.open(Menu(ui, say("case-which"), lambda: items, "desk"))

    def _key_card(self) -> None:
        """The pad comes back for each suspect in turn, for as long as the cards are taken."""
        ui = self.ui
        if suspect := self.case.next_suspect:
            title = say("case-number-of", name=self.suspect_name(suspect))
            ui.open(
                Pad(
                    ui,
                    title,
                    _DIGITS,
                    lambda typed: ui.send(Lay(int(typed)), then=lambda _: self._key_card()),
                )
            )
