"""The end of a round: a drumroll, the token, then every hand as proof."""

import math

from culprit import theme
from culprit.devices.events import Press
from culprit.games.pets.cards import pet_name
from culprit.games.pets.view import PlayerView, Reveal
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import bounce, button, main_button, tally
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.crimes import crime_art
from culprit.screen.pets.racing import accusation
from culprit.screen.pets.seats import draw_seats
from culprit.text.message import Text, say

_DROP_SECONDS = 0.7
_SWAY_SECONDS = 0.25
# After the reveal: the token lands with the sound's plop, and then the hands show.
_FALL_SECONDS, _HANDS_AT = 1.2, 2.6
_LANDED = 0.6  # of a bounce


class Drumroll(PetsScene):
    def draw(self, c: Canvas) -> None:
        game = self.game
        assert game.drumroll and game.accused
        body = self.bar(c, c.instruction(say("pets-search")), leave="")
        stage = self.far_tally(c, draw_seats(c, body, self))
        sway = (
            0
            if c.less_motion
            else c.beat(self.time - game.drumroll.began, _SWAY_SECONDS) % 2 * 8 - 4
        )
        text = say("pets-who-has", pet=pet_name(game.accused))
        accusation(
            c, stage.middle(580, stage.h), game.accused, text, self.ui.view.screen.flat, sway
        )

    def is_for_game(self, press: Press) -> bool:
        return True


class Proof(PetsScene):
    def draw(self, c: Canvas) -> None:
        reveal = self.game.reveal
        assert reveal
        age = self.time - reveal.at
        verdict, hands = self._halves(c, reveal)
        self._verdict(c, verdict, reveal)
        if not self.game.is_party:
            self._hands(c, hands, reveal, age)
        elif age < _HANDS_AT:
            c.again_in(_HANDS_AT - age)
            self._splat(c, hands, reveal, c.progress(age, _FALL_SECONDS))
        else:
            self._hands(c, hands, reveal, age - _HANDS_AT)

    def prerender(self, c: Canvas) -> None:
        if reveal := self.game.reveal:
            _, hands = self._halves(c, reveal)
            self._hands(c, hands, reveal, _DROP_SECONDS)
            self._splat(c, hands, reveal, 1.0)

    def _halves(self, c: Canvas, reveal: Reveal) -> tuple[Box, Box]:
        return self.far_tally(c, self.game_bar(c, reveal.crime)).lead(0.38, 12)

    def is_for_game(self, press: Press) -> bool:
        return press.seat not in self.game.seats and self.game.may_join

    def _verdict(self, c: Canvas, box: Box, reveal: Reveal) -> None:
        game, who = self.game, self.name(reveal.guilty)
        onward, box = box.bottom(84)
        detail: Text = ""
        label, icon = say("pets-who-won"), "trophy"
        if game.turn and not game.winners:
            label, icon = (
                say("pets-next-round"),
                crime_art(game.crime) if game.mixes_crimes else "next",
            )
            starter = self.name(game.turn)
            detail = (
                say("pets-starts-tap", who=starter)
                if game.way.reader
                else say("pets-starts", who=starter)
            )
        button(c, onward, main_button(label, lambda: self.ui.seen.add(reveal.at), icon, detail), 26)
        c.panel(box, theme.COLOURS[self.colour(reveal.guilty)].tint, radius=22)
        words, picture = (
            box.inset(12).bottom(120, 2) if c.wide else box.inset(10).right(box.w * 0.5)
        )
        pet, crime = picture.left(picture.w * 0.62, 0)
        c.art(reveal.culprit, pet)
        c.art(crime_art(reveal.crime), crime.bottom(min(crime.h, crime.w * 1.2))[0])
        headline, reason = words.top(words.h * 0.56, 0)
        verdict = say("pets-did-it", who=who, pet=pet_name(reveal.culprit))
        c.title(c.spoken(verdict), headline, 30)
        why = say("pets-why-last-hand", who=who)
        if reveal.why == "unanswered":
            why = say("pets-why-unanswered", pet=pet_name(reveal.accused))
        c.text(c.spoken(why), reason, 20, face="text")
        c.instruction(detail, game.turn)

    def _splat(self, c: Canvas, box: Box, reveal: Reveal, fallen: float) -> None:
        """The token drops on its taker's head."""
        c.panel(box, theme.WHITE, radius=22)
        stage = box.inset(10).shaped(1)
        token, head = stage.top(stage.h * 0.46, -stage.h * 0.1)
        shake = 0.0
        if fallen >= _LANDED:
            c.art("splat", stage)
            shake = 40 * (1 - fallen) * math.sin(40 * fallen)
        self.portrait(c, head.inset(6).moved(shake, 0), reveal.guilty)
        c.art("token", token.moved(0, -bounce(fallen) * token.y))

    def _hands(self, c: Canvas, box: Box, reveal: Reveal, age: float) -> None:
        players, falling = self.game.players, None
        most = max(4, *map(len, reveal.hands.values()))
        for row, player in zip(box.rows(len(players), 5, 96), players, strict=True):
            guilty, colour = player.seat == reveal.guilty, theme.COLOURS[player.colour]
            c.panel(row, colour.tint, colour.fill if guilty else theme.INK, 14, 6 if guilty else 2)
            face, rest = row.inset(9, 5).left(min(64, row.h - 8), 4)
            self.portrait(c, face, player.seat)
            tokens, cards = rest.right(rest.w * 0.28)
            if self.game.even and not self.game.winners:
                help_box, cards = cards.right(104, 4)
                _help(c, help_box, player)
            hand = reveal.hands.get(player.seat)
            for cell, pet in zip(cards.columns(most, 1), hand or ["tick"], strict=False):
                c.art(pet, cell if hand else cell.middle(40, 40))
            slots = tally(c, tokens, "token", player.tokens - guilty)
            if guilty:
                falling = slots[min(len(slots), player.tokens) - 1]
        if falling:
            c.art("token", falling.moved(0, -bounce(c.progress(age, _DROP_SECONDS)) * falling.y))


def _help(c: Canvas, box: Box, player: PlayerView) -> None:
    """What the even pace gives this player in the next round."""
    seconds, count = round(player.head_start, 1), player.second_chances
    lines = [say("pets-help-start", seconds=seconds)] * bool(seconds)
    lines += [say("pets-help-chances", count=count)] * bool(count)
    for row, line in zip(box.rows(len(lines), 0, 24), lines, strict=True):
        c.text(line, row, 17, least=11)
