"""The end of a round: a drumroll, the token, then every hand as proof."""

import math

from culprit import theme
from culprit.devices.events import Press
from culprit.games.pets.cards import PETS, pet_name
from culprit.games.pets.labels import TWIST_ART
from culprit.games.pets.state import LATE_SECONDS, NOBODY
from culprit.games.pets.view import PlayerView, Reveal
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import art_row, bounce, button, main_button, tally
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.calls import accusation
from culprit.screen.pets.crimes import crime_art
from culprit.screen.pets.seats import draw_seats
from culprit.screen.scene import Ui
from culprit.text.message import Text, say

_DROP_SECONDS = 0.7
_SWAY_SECONDS = 0.25
# After the reveal: the token lands with the sound's plop, and then the hands show.
_FALL_SECONDS, _HANDS_AT = 1.2, 2.0
NEXT_ROUND_SECONDS = 5.8
_LANDED = 0.6  # of a bounce


class Drumroll(PetsScene):
    def draw(self, c: Canvas) -> None:
        game = self.game
        assert game.drumroll and game.accused
        title = say("pets-search")
        if seat := game.drumroll.only_hand:
            title = say("pets-search-yours", who=self.name(seat))
        body = self.bar(c, c.instruction(title), leave="")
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
    """The next round comes by itself, unless somebody touches the hands to look them over."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.lingers = False

    def draw(self, c: Canvas) -> None:
        reveal = self.game.reveal
        assert reveal
        age = self.time - reveal.at
        verdict, hands = self._halves(c, reveal)
        self._verdict(c, verdict, reveal)
        if self._moves_on:
            c.control(Control("linger", hands, self._linger, focus_last=True))
        if reveal.guilty == NOBODY:
            self._robber(c, hands, reveal, c.progress(age, _FALL_SECONDS))
        elif not self.game.is_party:
            self._hands(c, hands, reveal, age)
        elif age < _HANDS_AT:
            c.again_in(_HANDS_AT - age)
            self._splat(c, hands, reveal, c.progress(age, _FALL_SECONDS))
        else:
            self._hands(c, hands, reveal, age - _HANDS_AT)

    def prerender(self, c: Canvas) -> None:
        if (reveal := self.game.reveal) and reveal.guilty != NOBODY:
            _, hands = self._halves(c, reveal)
            self._hands(c, hands, reveal, _DROP_SECONDS)
            self._splat(c, hands, reveal, 1.0)

    def _halves(self, c: Canvas, reveal: Reveal) -> tuple[Box, Box]:
        return self.far_tally(c, self.game_bar(c, reveal.crime)).lead(0.38, 12)

    @property
    def _moves_on(self) -> bool:
        return self.game.hosted and not (self.game.winners or self.lingers)

    def _linger(self) -> None:
        self.lingers = True

    def tick(self, now: float) -> float | None:
        reveal = self.game.reveal
        if reveal is None or not self._moves_on or self.play.paused:
            return None
        if (left := reveal.at + NEXT_ROUND_SECONDS - self.time) <= 0:
            self.ui.seen.add(reveal.at)
        return now + max(0.0, left) + 1e-3

    def is_for_game(self, press: Press) -> bool:
        return press.seat not in self.game.seats and self.game.may_join

    def on_press(self, press: Press) -> bool:
        """A team's round ends in mid-race, when the slower ones are still buzzing."""
        reveal = self.game.reveal
        return bool(reveal and reveal.guilty == NOBODY and press.at < self.opened + LATE_SECONDS)

    def _verdict(self, c: Canvas, box: Box, reveal: Reveal) -> None:
        game = self.game
        onward, box = box.bottom(84)
        detail: Text = ""
        label, icon = say("pets-who-won"), "trophy"
        if game.turn and not game.winners:
            label, icon = (
                say("pets-next-round"),
                TWIST_ART.get(game.twist)
                or (crime_art(game.crime) if game.mixes_crimes else "next"),
            )
            starter = self.name(game.turn)
            detail = (
                say("pets-starts-tap", who=starter)
                if not game.way.opens_on_screen
                else say("pets-starts", who=starter)
            )
        button(c, onward, main_button(label, lambda: self.ui.seen.add(reveal.at), icon, detail), 26)
        if reveal.guilty == NOBODY:
            self._team_verdict(c, box, reveal.why == "team-won")
        else:
            self._culprit(c, box, reveal)
        c.instruction(detail, game.turn)

    def _team_verdict(self, c: Canvas, box: Box, has_won: bool) -> None:
        c.panel(box, theme.RIGHT_TINT if has_won else theme.PAPER, radius=22)
        words, faces = box.inset(12).bottom(box.h * 0.45, 2)
        seats = self.game.seats
        across = len(seats) if not c.wide else -(-len(seats) // 2)
        for cell, seat in zip(faces.grid(len(seats), across, 4), seats, strict=True):
            self.portrait(c, cell, seat)
        verdict = say("pets-ruling-team-won") if has_won else say("pets-ruling-team-lost")
        c.title(c.spoken(verdict), words, 30)

    def _robber(self, c: Canvas, box: Box, reveal: Reveal, fallen: float) -> None:
        if reveal.why == "team-won":
            self._splat(c, box, reveal, fallen)
            return
        c.panel(box, theme.WHITE, radius=22)
        pets, robber = box.inset(12).bottom(box.h * 0.25)
        c.art("robber", robber.inset(8).moved(0, -16 * bounce(fallen)))
        art_row(c, pets, PETS)

    def _culprit(self, c: Canvas, box: Box, reveal: Reveal) -> None:
        who = self.name(reveal.guilty)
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

    def _splat(self, c: Canvas, box: Box, reveal: Reveal, fallen: float) -> None:
        """The token drops on its taker's head."""
        c.panel(box, theme.WHITE, radius=22)
        stage = box.inset(10).shaped(1)
        token, head = stage.top(stage.h * 0.46, -stage.h * 0.1)
        shake = 0.0
        if fallen >= _LANDED:
            c.art("splat", stage)
            shake = 40 * (1 - fallen) * math.sin(40 * fallen)
        head = head.inset(6).moved(shake, 0)
        if reveal.guilty == NOBODY:
            c.art("robber", head)
        else:
            self.portrait(c, head, reveal.guilty)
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
                if tokens.h >= 70:
                    help_box, tokens = tokens.bottom(38, 0)
                else:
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
