"""The menus that lead to a case: what to play, with which cards, and at which dossier."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from culprit import theme
from culprit.api.decks import CardChoices, DeckView, ListDossiers, OwnBox, ShowCardChoices, ShowDeck
from culprit.api.party import Sit
from culprit.api.playing import ShowParked, Unpark
from culprit.devices.events import Press
from culprit.games.cases.commands import Draw, StartCases, Stop
from culprit.games.cases.labels import rule_text
from culprit.games.cases.library import HOUSE
from culprit.games.cases.logic.dossiers import Dossier
from culprit.games.cases.play.campaign import LEVELS
from culprit.games.cases.play.state import Dealing, Mode
from culprit.games.cases.setup import Setup
from culprit.games.cases.view import CasesView
from culprit.games.party import seat_name
from culprit.games.plugin import Event, trouble
from culprit.games.seats import SEATS
from culprit.screen.cases.ladder.casebook import Climbers
from culprit.screen.cases.leaderboard import Leaderboard, level_name
from culprit.screen.cases.sheet import Sheet
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.widgets import Button, button, button_row, main_button, slab
from culprit.screen.menus.dialogs import Menu, Question, menu, nothing
from culprit.screen.menus.how_to import HowTo
from culprit.screen.menus.scan_code import CODE_SIZE, beside_phones_code
from culprit.screen.owner.decks import about_the_box, offer_retail
from culprit.screen.players.portrait import portrait, short
from culprit.screen.scene import Scene, Ui
from culprit.text.message import listed, say

_RANK_ART = {"normal": "rank-cadet", "advanced": "rank-officer", "hard": "rank-inspector"}


def open_cases(ui: Ui) -> None:
    def way(mode: Mode, icon: str) -> Button:
        choose = partial(_choose_cards, ui, mode)
        return Button(say(f"setup-{mode}"), choose, icon, say(f"setup-{mode}-detail"))

    ladder = say("setup-ladder-detail")
    items = [
        main_button(say("casebook-ladder"), lambda: ui.open(Climbers(ui)), "ladder", ladder),
        way(Mode.INTERROGATION, "lamp"),
        way(Mode.OPEN, "magnifier"),
        _campaign_item(ui),
        way(Mode.COMPETE, "buzzer"),
    ]
    ui.open(WaysToPlay(ui, say("home-cases"), lambda: items, "desk"))


class WaysToPlay(Menu):
    def draw(self, c: Canvas) -> None:
        ui = self.ui
        extras = [
            Button("", lambda: ui.open(HowTo(ui)), "help", name="menu-how-to"),
            Button("", partial(_open_scores, ui), "trophy", name="scores-menu"),
        ]
        menu(c, self.bar(c, c.spoken(self.title), extras), self.items())


def _campaign_item(ui: Ui) -> Button:
    title, parked = say("setup-campaign"), ui.ask(ShowParked())
    if not (isinstance(parked, CasesView) and (campaign := parked.campaign)):
        return Button(
            title, partial(_choose_cards, ui, Mode.CAMPAIGN), "badge", say("setup-campaign-detail")
        )
    place, cases = campaign.place, campaign.cases
    detail = say("setup-parked", place=place, cases=cases)
    text = say("setup-parked-question", place=place, cases=cases, count=campaign.attempt.score)
    end = partial(ui.send, Unpark(), then=lambda _: ui.send(Stop()))
    answers = [
        Button(say("setup-end-parked"), end, "cross"),
        main_button(say("pause-go-on"), partial(ui.send, Unpark()), "play"),
    ]
    return Button(
        title,
        lambda: ui.open(Question(ui, title, text, "badge", answers)),
        "badge",
        detail,
        theme.RIGHT_TINT,
    )


def _start(ui: Ui, setup: Setup) -> None:
    """In an interrogation the table also picks the cards that are to be fetched."""
    draws = setup.mode is Mode.INTERROGATION and setup.dealing is Dealing.CARDS
    ui.send(StartCases(setup), then=lambda _: ui.send(Draw()) if draws else None)


def _open_scores(ui: Ui) -> None:
    ui.open(Leaderboard(ui, [Button("", lambda: ui.open(Sheet(ui)), "chart")]))


def _choose_cards(ui: Ui, mode: Mode) -> None:
    ui.open(Menu(ui, say("setup-which-cards"), partial(_card_items, ui, mode), "desk"))
    choices: CardChoices = ui.ask(ShowCardChoices())
    if choices.offer_retail_for:
        offer_retail(ui, choices.offer_retail_for)
    elif choices.ask_if_box_owned:
        ui.send(OwnBox(False))  # so that it is asked once, even if it goes unanswered
        text = say("setup-own-box")
        yes = Button(
            say("setup-own-box-yes"),
            partial(ui.send, OwnBox(True), then=lambda _: about_the_box(ui)),
            "box",
        )
        no = main_button(say("menu-no"), nothing, "cross")
        ui.open(Question(ui, say("setup-question"), text, "box", [yes, no]))


def _card_items(ui: Ui, mode: Mode) -> list[Button]:
    choices: CardChoices = ui.ask(ShowCardChoices())

    def use(deck: str, dealing: Dealing) -> partial[None]:
        return partial(_use, ui, Setup(mode, dealing, deck))

    laying = say("setup-tap-or-key") if ui.view.has_reader else say("setup-key")
    box = Button(say("setup-box"), use(choices.box, Dealing.CARDS), "box", laying)
    printed, on_screen = say("setup-house-detail"), say("setup-no-cards-detail")
    house = Button(say("setup-house"), use(HOUSE, Dealing.CARDS), "card-tap", printed)
    items = [
        Button(say("setup-no-cards"), use(HOUSE, Dealing.SCREEN), "screen", on_screen),
        box,
        *[house] * choices.may_have_house,
        Button(
            say("setup-clock"),
            use(choices.own or choices.box, Dealing.BOX),
            "stopwatch",
            say("setup-clock-detail"),
        ),
    ]
    if mode is Mode.INTERROGATION:
        items.pop()  # which needs the table to know the cards
    if choices.own:
        items.insert(1, Button(say("setup-own"), use(choices.own, Dealing.CARDS), "cards", laying))
    if choices.own and choices.deals_own:
        items.append(
            Button(
                say("setup-fresh"),
                use(choices.own, Dealing.SCREEN),
                "dossier",
                say("setup-fresh-detail"),
            )
        )
    first = box if choices.owned == "box" else house if choices.owned == "kit" else items[0]
    main = main_button(first.label, first.action, first.icon, first.detail)
    return [main, *(it for it in items if it is not first)]


def _use(ui: Ui, setup: Setup) -> None:
    deck: DeckView = ui.ask(ShowDeck(setup.deck))
    if setup.mode is Mode.CAMPAIGN:
        ui.open(Menu(ui, say("setup-which-campaign"), partial(_level_items, ui, setup), "desk"))
    else:
        ui.open(Rivalry(ui, setup) if setup.mode is not Mode.OPEN else Dossiers(ui, setup))
    if setup.dealing is Dealing.BOX:
        return
    if flagged := [str(card.number) for card in deck.cards if card.flag]:
        text = say("setup-flagged", numbers=listed(flagged[:12]), count=len(flagged))
        ui.open(Question(ui, say("menu-notice"), text, "warning"))
    elif deck.retail:
        ui.tell(Event("caveat", say("setup-caveat")))


def _level_items(ui: Ui, setup: Setup) -> list[Button]:
    return [
        Button(
            level_name(level),
            partial(_start, ui, replace(setup, level=level)),
            _RANK_ART[level],
            say("setup-dossiers", first=dossiers[0], last=dossiers[-1]),
        )
        for level, dossiers in LEVELS.items()
    ]


class Dossiers(Scene):
    backdrop = "desk"

    def __init__(self, ui: Ui, setup: Setup, then: Callable[[Setup], object] | None = None) -> None:
        super().__init__(ui)
        self.setup, self._then = setup, then or partial(_start, ui)
        self._dossiers: tuple[Dossier, ...] = ui.ask(ListDossiers(setup.deck, setup.dealing))

    def draw(self, c: Canvas) -> None:
        setup = self.setup
        body = self.bar(c, c.spoken(say("setup-which-dossier")))
        if news := self.ui.news(c):  # such as the caveat about the box
            c.spoken(news.text)
        if setup.mode is Mode.OPEN:
            row, body = body.bottom(52)
            label = say("setup-timed") if setup.timed else say("setup-untimed")
            toggle = Button(
                label, self._toggle, "stopwatch" if setup.timed else "mug", name="clock"
            )
            button(c, row.middle(300, 52), toggle, 22, focus_last=True)
        cells = body.grid(len(self._dossiers), 5 if c.wide else 3, 6)
        for cell, dossier in zip(cells, self._dossiers, strict=True):
            start = partial(self._then, replace(setup, dossier=dossier.number))
            c.control(Control(f"dossier {dossier.number}", cell, start))
            fill = theme.MANILA if dossier.culprits == 1 else theme.WRONG_TINT
            number, rule = slab(c, cell, fill).top(cell.h * 0.44, 0)
            number, suspects = number.left(number.w * 0.34, 0)
            c.title(str(dossier.number), number, 32)
            c.text(say("setup-suspects", count=dossier.suspects), suspects, 17)
            c.text(rule_text(dossier), rule, 15, face="text", least=11)

    def _toggle(self) -> None:
        self.setup = replace(self.setup, timed=not self.setup.timed)


class Rivalry(Scene):
    """Who buzzes: the party, but for those who sit this one out."""

    backdrop = "desk"
    is_waiting_room = True

    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__(ui)
        self._setup, self._out = setup, set[int]()

    @property
    def setup(self) -> Setup:
        seats = tuple(seat for seat in self.ui.view.party.seats if seat not in self._out)
        phones = self.ui.view.phones.seats
        return replace(self._setup, seats=seats, all_at_once=not all(map(phones.get, seats)))

    def draw(self, c: Canvas) -> None:
        party, seats = self.ui.view.party, self.setup.seats
        height = CODE_SIZE if self.ui.view.phones.player_link else 84
        row, body = self.bar(c, c.instruction(say("menu-join"))).bottom(height, 14)
        row = beside_phones_code(self.ui, c, row)
        buttons = [main_button(say("menu-start"), self._go_on, "play")]
        if self._setup.mode is Mode.INTERROGATION and len(seats) > 1:
            buttons = [
                Button(say("setup-as-team"), partial(self._go_on, True), "people"),
                main_button(say("setup-as-rivals"), self._go_on, "trophy"),
            ]
        button_row(c, row, buttons, 32)
        for cell, seat in zip(body.grid(6, 3 if c.wide else 2), SEATS, strict=True):
            toggle, name = partial(self._toggle, seat), f"seat {seat}"
            if seat not in seats:
                label = say("menu-seat", seat=seat)
                button(c, cell, Button(label, toggle, "buzzer", fill=theme.MUTED, name=name), 26)
                continue
            c.control(Control(name, cell, toggle))
            words, picture = slab(c, cell, theme.COLOURS[party.colour(seat)].tint).bottom(44, 0)
            portrait(c, picture.inset(4), party, seat)
            c.title(short(seat_name(party, seat)), words, 26)

    def on_press(self, press: Press) -> bool:
        if joins := press.seat not in self.setup.seats:
            self._toggle(press.seat)
        return joins

    def _toggle(self, seat: int) -> None:
        def greet(_: object) -> None:
            who = seat_name(self.ui.view.party, seat)
            self.ui.tell(Event("joined", say("pets-ruling-joined", who=who), seat=seat))

        if seat in self.setup.seats:
            self._out.add(seat)
        else:
            self._out.discard(seat)
            self.ui.send(Sit(seat), then=greet)

    def _go_on(self, team: bool = False) -> None:
        setup = self.setup
        if not setup.seats and setup.mode is Mode.INTERROGATION:
            self.ui.tell(trouble("too-few", say("setup-nobody")))
        elif len(setup.seats) < 2 and setup.mode is Mode.COMPETE:
            self.ui.tell(trouble("too-few", say("table-too-few")))
        else:
            self.ui.open(Dossiers(self.ui, replace(setup, team=team)))
