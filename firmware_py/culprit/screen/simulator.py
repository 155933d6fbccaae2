"""The panel beside the screen that stands in for the buzzers and the cards."""

from functools import partial

from pygame import Rect, Surface

from culprit import theme
from culprit.api.cards import ShowStock
from culprit.games.cards import StatementCard
from culprit.games.pets.cards import PETS
from culprit.games.seats import SEATS
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import PANEL_SIZE, Box, Viewport
from culprit.screen.drawing.painter import Painter
from culprit.screen.drawing.widgets import shape_of
from culprit.screen.scene import Ui
from culprit.sim import stickers
from culprit.sim.desktop_rig import DesktopRig
from culprit.text.message import say

_NUMBERS_A_PAGE = 50


class Simulator:
    def __init__(self, ui: Ui, desktop: DesktopRig, surface: Surface) -> None:
        self.ui, self.desktop = ui, desktop
        self._page = 0  # the pets, then the statements fifty at a time
        self._game: str | None = None
        self._drawn: object = None
        self._rest = False
        self.resize(surface)

    def resize(self, surface: Surface) -> None:
        self.painter = Painter(surface, Viewport(surface.get_size(), least=PANEL_SIZE))
        self._drawn = None
        self._controls: list[Control] = []

    def click(self, x: int, y: int, rest: bool) -> int | None:
        """With `rest`, a card stays on the pad until clicked again. Returns a buzzer pressed."""
        point = self.painter.view.locate(x, y)
        control = next((it for it in self._controls if it.box.holds(*point)), None)
        self._rest = rest
        if control:
            control.action()
        return control.buzzer if control else None

    def paint(self) -> list[Rect]:
        play = self.ui.view.play
        if play and play.key != self._game:
            self._game, self._page = play.key, int(play.game == "cases")
        lamps = [self.desktop.rig.lamp(seat) for seat in SEATS]
        language = self.ui.view.language
        look = (self._page, lamps, set(self.desktop.on_pad), self._game, language)
        if look == self._drawn:
            return []
        self._drawn = look
        c = Canvas(self.painter.view, 0.0, language=language)
        self._draw(c, lamps)
        self._controls = c.controls
        return self.painter.paint(c.shapes)

    def _draw(self, c: Canvas, lamps: list[bool]) -> None:
        c.panel(c.box, theme.INK, None, 0)
        label, body = c.box.inset(6).top(22, 2)
        c.title(say("simulator-title"), label, 18, theme.GOLD)
        label, body = body.top(18, 2)
        c.text(say("simulator-buzzers"), label, 13, theme.PAPER, "text", least=10)
        buzzers, body = body.top(48)
        for cell, seat, lit in zip(buzzers.columns(6, 2), SEATS, lamps, strict=True):
            c.control(
                Control(f"buzzer {seat}", cell, partial(self.desktop.press, seat), buzzer=seat)
            )
            c.panel(cell, theme.GOLD if lit else theme.MUTED, None, 8)
            shape, key = cell.inset(2).top(26, 0)
            c.art(shape_of(seat), shape)
            c.text(str(seat), key, 14)
        tabs, body = body.top(28, 6)
        numbers = [
            it.number for it in self.ui.ask(ShowStock()).cards if isinstance(it, StatementCard)
        ]
        pages = -(-len(numbers) // _NUMBERS_A_PAGE)
        following = self._page % pages + 1
        for cell, name, page in zip(
            tabs.columns(2, 4),
            (say("simulator-pets"), say("simulator-statements")),
            (0, following),
            strict=True,
        ):
            c.control(Control(name.key, cell, partial(setattr, self, "_page", page)))
            c.panel(cell, theme.GOLD if bool(page) == bool(self._page) else theme.MUTED, None, 8)
            c.text(name, cell.inset(2), 15)
        note, body = body.bottom(34, 2)
        c.text(
            say("simulator-how"),
            note,
            12,
            theme.PAPER,
            "text",
            least=10,
        )
        blank, body = body.bottom(26, 4)
        c.text(say("simulator-blank"), self._card(c, blank, stickers.BLANK, theme.MUTED), 14)
        if self._page:
            shown = numbers[(self._page - 1) % pages * _NUMBERS_A_PAGE :][:_NUMBERS_A_PAGE]
            for cell, number in zip(body.grid(_NUMBERS_A_PAGE, 5, 2), shown, strict=False):
                c.text(
                    str(number),
                    self._card(c, cell, stickers.statement_uid(number), theme.MANILA),
                    16,
                    least=9,
                )
            return
        cards = [(colour, pet) for pet in PETS for colour in theme.COLOURS]
        for cell, (colour, pet) in zip(body.grid(len(cards), 6, 2), cards, strict=True):
            c.art(
                pet, self._card(c, cell, stickers.pet_uid(colour, pet), theme.COLOURS[colour].fill)
            )

    def _card(self, c: Canvas, cell: Box, uid: str, fill: theme.Rgb) -> Box:
        c.control(Control(uid, cell, lambda: self.desktop.lay(uid, self._rest)))
        c.panel(cell, theme.WHITE if uid in self.desktop.on_pad else fill, None, 5)
        return cell.inset(1)
