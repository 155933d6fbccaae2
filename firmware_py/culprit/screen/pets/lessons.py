"""What the practice round says and shows, and the rules on one sheet."""

from culprit import theme
from culprit.games.pets.state import Way
from culprit.games.pets.view import PetsView
from culprit.screen.drawing.canvas import Action, Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import art_row, button, main_button
from culprit.screen.scene import Scene, Ui
from culprit.text.message import Text, say

Rule = tuple[list[str], Text]


def race_steps(way: Way) -> list[str]:
    last = "slap" if way.opens_on_screen else "card-tap"
    return ["cards", *["buzzer"] * way.buzzers, last]


def race_lesson(way: Way) -> Text:
    if way.opens_on_screen:
        return say("pets-learn-slap")
    return say("pets-learn-tap") if way.buzzers else say("pets-learn-pad")


def coaching(game: PetsView) -> Text:
    """Why the practice round asks what it does just now."""
    if game.claim and game.way.slap:
        return say("pets-learn-prove")
    if game.accused or game.way.spoken:
        return race_lesson(game.way)
    return say("pets-learn-blame")


def endings() -> list[Rule]:
    return [
        (["fish", "cross", "token"], say("pets-learn-nobody")),
        (["cards", "next", "token"], say("pets-learn-last")),
        (["token-empty", "next", "trophy"], say("pets-learn-fewest")),
    ]


def draw_rules(c: Canvas, ui: Ui, body: Box, rules: list[Rule], label: Text, done: Action) -> None:
    """The rule that is being said is lit."""
    foot, body = body.bottom(64, 6)
    saying = ui.narrator.saying
    for row, (arts, text) in zip(body.rows(len(rules), 4, 130), rules, strict=True):
        c.panel(row, theme.GOLD if saying and saying.text == text else theme.PAPER)
        pictures, words = row.inset(10, 4).left(row.w * 0.32)
        art_row(c, pictures, arts)
        c.text(c.spoken(text), words, 26, align=0)
    button(c, foot.middle(300, foot.h), main_button(label, done, "play"), 28)


class Rules(Scene):
    backdrop = "room"

    def __init__(self, ui: Ui, way: Way) -> None:
        super().__init__(ui)
        self.way = way

    def draw(self, c: Canvas) -> None:
        rules = [
            (["cat", "speech", "fish"], say("pets-learn-blame")),
            (race_steps(self.way), race_lesson(self.way)),
            *endings(),
        ]
        draw_rules(
            c, self.ui, self.bar(c, say("menu-how-to")), rules, say("howto-got-it"), self.back
        )
