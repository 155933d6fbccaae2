"""The steps of the first start that set up the screen, the sound and the reader."""

import re
from functools import partial

from culprit import theme
from culprit.api.party import ChooseLanguage
from culprit.api.settings import ChangeSettings
from culprit.api.upkeep import ListSoundOutputs
from culprit.devices.events import CardArrived
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.widgets import Button, art_row, button
from culprit.screen.owner.cards.reader import find_reader
from culprit.screen.welcome.step import Step, Walk
from culprit.settings.keys import choice_label
from culprit.text.languages import languages
from culprit.text.message import Text, say

_MOST_OUTPUTS = 6


class Language(Step):
    name, icon = "language", "speech"

    def draw(self, c: Canvas) -> None:
        hint, body = self.frame(c).bottom(48 if c.wide else 72)
        c.panel(hint, theme.PAPER, None)
        how = say("welcome-by-buzzer")
        c.text(how, hint.inset(10, 4), 20, face="text")
        faces, body = body.top(body.h * 0.3)
        art_row(c, faces, ("cat", "rabbit", "parrot", "hamster", "turtle", "fish"))
        chosen, known = self.ui.view.language, languages()
        cells = body.grid(len(known), 3 if c.wide else 2, tallest=110)
        for cell, (code, name) in zip(cells, known.items(), strict=True):
            button(c, cell, _option(name, partial(self._choose, code), code == chosen, code), 28)

    def _choose(self, code: str) -> None:
        """A café's party may have chosen another than the table's own."""
        self.ui.send(
            ChangeSettings({"table.language": code}),
            then=lambda _: self.ui.send(ChooseLanguage(code)),
        )


class Picture(Step):
    name, icon = "picture", "screen"

    def draw(self, c: Canvas) -> None:
        turn = {"screen.rotate": (self.ui.view.screen.rotate + 90) % 360}
        body = self.frame(
            c, [Button(say("welcome-turn"), partial(self.ui.send, ChangeSettings(turn)), "undo")]
        )
        heading = say("welcome-upright")
        self.note(c, body, heading, say("welcome-turn-how"), "cat")


class Sound(Step):
    name, icon = "sound", "speaker"

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk)
        self._outputs = self.ui.ask(ListSoundOutputs())
        self._plays_at: float | None = None

    def draw(self, c: Canvas) -> None:
        sound = self.ui.view.sound
        listen = Button(say("welcome-listen"), self._play, "speaker")
        volume, body = self.frame(c, [listen]).bottom(64)
        less, volume = volume.middle(460, 64).left(80)
        more, volume = volume.right(80)
        c.panel(volume, theme.PAPER)
        c.title(choice_label("sound.volume", sound.volume), volume.inset(8), 30)
        hello, body = body.top(52)
        c.panel(hello, theme.PAPER)
        radio, words = hello.inset(8, 4).left(44)
        c.art("radio", radio)
        c.text(c.spoken(say("welcome-radio")), words, 22)
        outputs = self._outputs[:_MOST_OUTPUTS]
        across = min(len(outputs), 3) if c.wide else 1
        cells = body.middle(330 * across + 130, body.h).grid(len(outputs), across, tallest=110)
        for cell, it in zip(cells, outputs, strict=True):
            choose = partial(self._set, "sound.output", it.value)
            button(c, cell, _option(it.label, choose, it.value == sound.output, it.value))
        for cell, icon, by in ((less, "minus", -10), (more, "plus", 10)):
            change = partial(self._set, "sound.volume", min(100, max(0, sound.volume + by)))
            button(c, cell, Button("", change, icon))

    def tick(self, now: float) -> float | None:
        if self._plays_at is not None and now >= self._plays_at:
            self._plays_at = None
            self._play()
        return self._plays_at or super().tick(now)

    def _play(self) -> None:
        self.ui.narrator.repeat(say("welcome-radio"))

    def _set(self, key: str, value: object) -> None:
        def play_soon(_: object) -> None:
            self._plays_at = self.ui.now + 0.5  # once the speaker has followed

        self.ui.send(ChangeSettings({key: value, "sound.mute": False}), then=play_soon)


class Reader(Step):
    name, icon = "reader", "card-tap"
    wants_cards = takes_typing = True

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk)
        self.has_read = False
        self._typed = ""

    def draw(self, c: Canvas) -> None:
        find = partial(find_reader, self.ui, self._found)
        look = Button(say("welcome-reader-find"), find, "magnifier")
        body = self.frame(c, [] if self.has_read else [look], self.has_read)
        if self.has_read:
            text = say("welcome-reader-teach") if len(self.walk.steps) == 1 else ""
            self.note(c, body, say("welcome-reader-works"), text, "tick")
        else:
            text = say("welcome-reader-how")
            self.note(c, body, say("welcome-reader-tap"), text)

    def on_card(self, card: CardArrived) -> bool:
        self._found()
        return True

    def on_key(self, char: str) -> bool:
        """A reader that passes for a keyboard gives itself away by typing a card's number."""
        if char != "\n":
            self._typed = (self._typed + char)[-64:]
            return char != " " or len(self._typed) > 1
        typed, self._typed = self._typed, ""
        if is_card := len(re.findall("[0-9A-Fa-f]", typed)) >= 8:
            self.ui.send(ChangeSettings({"hardware.reader": "keyboard"}), then=self._found)
        return is_card

    def _found(self, _: object = None) -> None:
        self.has_read = True
        self.ui.speaker.play("accept")


def _option(label: Text, choose: Action, is_chosen: bool, name: str) -> Button:
    fill = theme.RIGHT_TINT if is_chosen else theme.PAPER
    return Button(label, choose, "tick" if is_chosen else "", fill=fill, name=name)
