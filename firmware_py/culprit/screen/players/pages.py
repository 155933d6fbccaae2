"""The players whom the table knows, a page for each, and the names that wait for the owner."""

from functools import partial

from culprit import theme
from culprit.api.players import (
    DeletePlayer,
    JudgeName,
    ListPlayers,
    ListWaitingNames,
    PlayerPage,
    RenamePlayer,
    WaitingName,
)
from culprit.games.party import LONGEST_NAME
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button_row, drain
from culprit.screen.menus.dialogs import Menu, Question, confirm
from culprit.screen.menus.letters import LetterPad
from culprit.screen.owner.pin import as_owner
from culprit.screen.players.portrait import face_art
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say


def name_of(page: PlayerPage) -> Text:
    return page.name or say(f"players-face-{page.face or 'none'}")


def player_button(page: PlayerPage, action: Action) -> Button:
    fill = theme.COLOURS[page.colour].tint if page.colour else theme.MANILA
    art = face_art(page.face) or "stranger"
    return Button(name_of(page), action, art, fill=fill, name=f"player {page.id}")


def open_players(ui: Ui) -> None:
    shown: tuple[PlayerPage, ...] | None = None
    buttons: list[Button] = []

    def items() -> list[Button]:
        """There may be thousands, so they are made again only when the table's answer is new."""
        nonlocal shown, buttons
        if (pages := ui.ask(ListPlayers())) is not shown:
            shown, buttons = pages, [player_button(it, partial(open_page, it)) for it in pages]
        return buttons

    def open_page(page: PlayerPage) -> None:
        ui.open(Page(ui, page))

    title = say("players-title")
    if items():
        ui.open(Menu(ui, title, items))
    else:
        text = say("players-nobody")
        ui.open(Question(ui, title, text, "people"))


class Page(Scene):
    def __init__(self, ui: Ui, page: PlayerPage) -> None:
        super().__init__(ui)
        self.page = page

    def draw(self, c: Canvas) -> None:
        page = self.page = next(
            (it for it in self.ui.ask(ListPlayers()) if it.id == self.page.id), self.page
        )
        row, body = self.bar(c, c.spoken(name_of(page))).bottom(64)
        card, figures = body.lead(0.4, 12)
        self._card(c, card)
        buzz = page.quickest_buzz
        facts = (
            ("cards", str(page.plays), say("players-games", count=page.plays)),
            ("trophy", str(page.wins), say("players-wins", count=page.wins)),
            ("buzzer", seconds_text(buzz) if buzz else "–", say("players-quickest")),
            ("magnifier", str(page.cases), say("players-cases", count=page.cases)),
        )
        for cell, (art, figure, label) in zip(figures.grid(4, 2), facts, strict=True):
            c.panel(cell, theme.PAPER, radius=18)
            below, above = cell.inset(12).middle(cell.w, 130).bottom(40, 0)
            picture, number = above.left(above.w * 0.38, 4)
            c.art(art, picture)
            c.title(figure, number, 52)
            c.text(label, below, 22)
        rename = Button(say("players-rename"), partial(as_owner, self.ui, self._rename), "keyboard")
        delete = Button(say("players-delete"), partial(as_owner, self.ui, self._delete), "cross")
        button_row(c, row, [rename, delete])

    def _card(self, c: Canvas, card: Box) -> None:
        page = self.page
        c.panel(card, theme.COLOURS[page.colour].tint if page.colour else theme.MANILA, radius=22)
        rank, face = card.inset(14).bottom(84)
        c.art(face_art(page.face) or "stranger", face)
        badge, rank = rank.left(76)
        c.art(f"rank-{page.rank}", badge)
        words, bar = rank.top(50, 2)
        c.title(c.spoken(say(f"players-rank-{page.rank}")), words, 30)
        share = page.points / page.next_rank_at if page.next_rank_at else 1
        drain(c, bar.top(24)[0], share, theme.RIGHT, moving=False)

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.ui.send(RenamePlayer(self.page.id, name))

        self.ui.open(LetterPad(self.ui, say("players-rename"), LONGEST_NAME, rename))

    def _delete(self) -> None:
        text = say("players-delete-sure", who=name_of(self.page))
        delete = partial(self.ui.send, DeletePlayer(self.page.id), then=lambda _: self.back())
        confirm(self.ui, say("players-delete"), text, "cross", delete)


def seconds_text(seconds: float) -> Text:
    return say("players-seconds", seconds=round(seconds, 2))


def waiting_names_button(ui: Ui) -> list[Button]:
    """For the owner's menu, while any name waits."""

    def judge(waiting: WaitingName) -> None:
        answers = [
            Button(
                say("players-refuse"),
                partial(ui.send, JudgeName(waiting.key, False, waiting.name)),
                "cross",
            ),
            Button(
                say("players-approve"),
                partial(ui.send, JudgeName(waiting.key, True, waiting.name)),
                "tick",
            ),
        ]
        ui.open(Question(ui, say("players-may-show"), waiting.name, "people", answers))

    def items() -> list[Button]:
        names = ui.ask(ListWaitingNames())
        return [Button(it.name, partial(judge, it), name=f"name {it.key}") for it in names]

    if not (count := len(items())):
        return []
    title = say("players-waiting", count=count)
    menu = Menu(ui, say("players-waiting-title"), items)
    return [Button(title, partial(ui.open, menu), "people", fill=theme.GOLD)]
