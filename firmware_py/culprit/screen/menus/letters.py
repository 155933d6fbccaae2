"""Typing a name without a keyboard."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

from culprit import theme
from culprit.games.seats import SEATS
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, button, button_row
from culprit.screen.menus.buzzer_typing import BuzzerPad, Key, draw_group, split
from culprit.screen.menus.dialogs import ERASE
from culprit.screen.scene import Ui
from culprit.text.message import Text, say

_PLAIN = "abcdefghijklmnopqrstuvwxyz-"
_ACCENTED = "àáâäãåæçèéêëìíîïñòóôöøœßùúüûõýÿčšžłśćń"
_SIGNS = "1234567890'.&!?+"
_PASSWORD_SIGNS = ("1234567890!?@#$%&*_+=.,:;/", "([{<>}])\"'`^~|\\€£¥§°¿¡«»")
_MOST_SHOWN = 24


def _pages(own: str) -> list[str]:
    """The language's own letters lead the second page."""
    size, rest = len(_PLAIN), "".join(dict.fromkeys(own + _ACCENTED))
    *full, last = (rest[at : at + size] for at in range(0, len(rest), size))
    fits = len(_SIGNS + last) <= size
    return [_PLAIN, *full, *([_SIGNS + last] if fits else [last, _SIGNS])]


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter


class LetterPad(BuzzerPad):
    """A word begins with a capital by itself. A real keyboard may type anything.

    For buzzers the keys are shared out among them, and a press shares out that buzzer's again,
    until one key is left. A single buzzer moves the ring over six such groups.
    """

    def __init__(
        self,
        ui: Ui,
        title: Text,
        most: int,
        done: Callable[[str], object],
        digits_first: bool = False,
    ) -> None:
        """With `digits_first`, they come before the accents, as a name like Table 2 needs."""
        super().__init__(ui, title, most, done)
        self.page = 0
        self.pages = _pages(ui.word(say("language-letters")))
        if digits_first:
            self.pages.insert(1, self.pages.pop())
        self.shifted = False
        self._narrowed: list[Sequence[Key]] = []  # the groups picked so far, for the next key

    def draw(self, c: Canvas) -> None:
        display, body = self.bar(c, c.instruction(self.title)).top(68, 8)
        c.panel(display.middle(640, 68), theme.WHITE)
        self.draw_typed(c, display.middle(620, 60).inset(6, 0))
        (self._draw_groups if self.by_buzzers else self.draw_keys)(c, body)

    def draw_keys(self, c: Canvas, body: Box) -> None:
        row, body = body.bottom(64)
        capitals = self.wants_capital != self.shifted
        keys = [
            Button(shown, partial(self.on_key, shown), name=f"key {key}")
            for key in self.pages[self.page]
            for shown in [_capital(key) if capitals else key]
        ]
        following = self.pages[(self.page + 1) % len(self.pages)][:3]
        keys += [
            Button("Aa", self._shift, fill=theme.GOLD if capitals else theme.MUTED),
            Button(following, self._turn_page, fill=theme.MUTED, name="more keys"),
        ]
        for cell, key in zip(body.grid(len(keys), 10 if c.wide else 5, 6, 110), keys, strict=True):
            button(c, cell, key, 34)
        erase = Button(say("menu-erase"), partial(self.on_key, ERASE), "back")
        done = Button(say("menu-done"), self.enter, "tick", fill=theme.RIGHT_TINT)
        button_row(c, row, [erase, Button(say("menu-space"), partial(self.on_key, " ")), done])

    @property
    def wants_capital(self) -> bool:
        return self.typed[-1:] in " -"

    def draw_typed(self, c: Canvas, box: Box) -> None:
        c.title(self.typed, box, 44)

    def on_key(self, char: str) -> bool:
        if not char.isprintable():
            return super().on_key(char)
        self.typed, self.shifted = (self.typed + char).lstrip()[: self.most], False
        return True

    def back(self) -> None:
        if self.by_buzzers and self._narrowed:
            self._narrowed.pop()
            self.focus = ""
        else:
            super().back()

    @property
    def shows_ring(self) -> bool:
        return not (self.by_buzzers and len(self.buzzers) > 1)

    def start_key(self) -> None:
        self._narrowed, self.focus = [], ""

    def spell(self, seat: int, is_held: bool) -> bool:
        if len(self.buzzers) == 1:
            return False
        self.ui.speaker.play("click")
        groups, place = self.groups(), self.buzzers.index(seat)
        if is_held and self.typed and not self._narrowed:
            self.on_key(ERASE)
        elif is_held:
            self.back()
        elif place < len(groups):
            self._pick(groups[place])
        return True

    def groups(self) -> list[Sequence[Key]]:
        keys = self._narrowed[-1] if self._narrowed else self._all_keys()
        return split(keys, len(self.buzzers) if len(self.buzzers) > 1 else len(SEATS))

    def character_keys(self) -> list[Key]:
        case = _capital if self.wants_capital != self.shifted else str
        letters, rare = ("".join(map(case, it)) for it in (_PLAIN, "".join(self.pages[1:])))
        return [*self._keys(letters, 4), Key("Aa", "Aa", self._shift), self._rare_key(rare)]

    def _keys(self, characters: str, weight: float) -> list[Key]:
        return [Key(it, it, partial(self.on_key, it), weight) for it in characters]

    def _rare_key(self, characters: str) -> Key:
        """One key stands for them all, or they would crowd out the others."""
        keys = self._keys(characters, 1)
        return Key("more keys", f"{characters[:3]}…", lambda: self._narrowed.append(keys))

    def _all_keys(self) -> list[Key]:
        return [
            *self.character_keys(),
            Key(" ", say("menu-space"), partial(self.on_key, " "), 3),
            Key("menu-erase", say("menu-erase"), partial(self.on_key, ERASE), 4),
            Key("menu-done", say("menu-done"), self.enter, 8),
        ]

    def _pick(self, group: Sequence[Key]) -> None:
        if len(group) == 1:
            self.start_key()
            group[0].action()
        else:
            self._narrowed.append(group)
            self.focus = ""

    def _draw_groups(self, c: Canvas, body: Box) -> None:
        is_alone = len(self.buzzers) == 1
        hint, body = body.bottom(44 if c.wide else 72, 4)
        how = say("menu-type-one") if is_alone else say("menu-type-several")
        c.text(how, hint, 18, theme.PAPER, "text")
        seats = [None] * len(SEATS) if is_alone else self.buzzers
        across = (len(seats) if len(seats) < 4 else -(-len(seats) // 2)) if c.wide else 1
        cells = body.grid(len(seats), across, 6)
        for place, group in enumerate(self.groups()):
            control = Control(f"group {place}", cells[place], partial(self._pick, group))
            draw_group(c, group, seats[place], control)

    def _shift(self) -> None:
        self.shifted = not self.shifted

    def _turn_page(self) -> None:
        self.page = (self.page + 1) % len(self.pages)


class PasswordPad(LetterPad):
    """It has all of printable ASCII, and takes what is typed as it is, spaces and all."""

    def __init__(self, ui: Ui, title: Text, most: int, done: Callable[[str], object]) -> None:
        super().__init__(ui, title, most, done)
        self.pages = [_PLAIN, *_PASSWORD_SIGNS, self.pages[1]]

    @property
    def wants_capital(self) -> bool:
        return False

    def character_keys(self) -> list[Key]:
        accented = self.pages[-1]
        signs = (it for it in "".join(_PASSWORD_SIGNS) if not it.isascii())
        rare = dict.fromkeys([*accented, *map(_capital, accented), *signs])
        return [
            *self._keys(ascii_lowercase + digits, 4),
            *self._keys(ascii_uppercase, 2),
            *self._keys(punctuation, 0.5),
            self._rare_key("".join(rare)),
        ]

    def draw_typed(self, c: Canvas, box: Box) -> None:
        shown = self.typed if len(self.typed) <= _MOST_SHOWN else f"…{self.typed[-_MOST_SHOWN:]}"
        c.text(shown.replace(" ", "·"), box, 38)

    def on_key(self, char: str) -> bool:
        if not char.isprintable():
            return super().on_key(char)
        self.typed, self.shifted = (self.typed + char)[: self.most], False
        return True

    def enter(self) -> None:
        self.ui.close(self)
        if self.typed:
            self.done(self.typed)
