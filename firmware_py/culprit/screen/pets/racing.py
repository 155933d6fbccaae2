"""A round: the top card, the blame and the race."""

from functools import cache, partial

from msgspec.structs import replace

from culprit import theme
from culprit.devices.events import Press
from culprit.games.pets.cards import PETS, pet_name
from culprit.games.pets.commands import Accuse, Open, ShowHolders
from culprit.games.pets.labels import TWIST_ART, twist_line
from culprit.games.pets.state import PRACTICE
from culprit.games.pets.twists import DARK_SECONDS
from culprit.games.pets.view import ClaimView
from culprit.games.plugin import Event
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import Button, art_row, bounce, button, pet_card
from culprit.screen.narrator import TIMES_TO_LEARN
from culprit.screen.pets import calls, side_panels
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.crimes import chant, crime_art
from culprit.screen.pets.facing import on_every_side
from culprit.screen.pets.lessons import race_steps
from culprit.screen.pets.seats import draw_seats
from culprit.screen.players.portrait import short
from culprit.screen.scene import Ui
from culprit.text.message import Text, say
from culprit.theme import COLOURS

SWEEP_DELAY_SECONDS = 0.3
_READING_SECONDS = 3.0
_OTHER_KEYS = "uw"  # Undo, and Who has it?


def _split(c: Canvas, stage: Box) -> tuple[Box, Box]:
    """The top card's side of the stage, and the blame's."""
    return stage.lead(0.25 if c.wide else 0.31, 12)


class Racing(PetsScene):
    sweeps = True
    sweep_step = 0.45  # a pet is picked at every turn, so the spotlight must not dawdle

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._news_stands_until = 0.0

    @property
    def turn(self) -> int:
        return self.game.turn or 0

    @property
    def flat(self) -> bool:
        return self.ui.view.screen.flat

    @property
    def asks_for(self) -> str:
        return "a blame" if self.game.top else "an opening"

    def draw(self, c: Canvas) -> None:
        game = self.game
        if game.top is None:
            if game.twist:  # it is said before the crime, since a quick starter cuts both short
                c.spoken(twist_line(game.twist), occasion=game.round, once=True)
            self._opening(c, self._stage(c))
            return
        side, stage = _split(c, self._stage(c))
        self._side(c, side, *game.top)
        if game.dog:
            self._dog(c, stage)
        elif game.accused and game.claim and game.way.slap:
            c.call(say(f"voice-{game.accused}"))  # still the same call, if the proof fails
            self._prove(c, stage, game.claim, game.accused)
        elif game.accused and game.twist == "dark" and self.time < game.opened + DARK_SECONDS:
            age = self.time - game.opened
            calls.in_the_dark(c, stage, game.accused, age, self.flat, game.played)
        elif game.accused:
            self._accusation(c, stage, game.accused)
        elif game.way.spoken:
            self._spoken(c, stage, game.top[1])
        else:
            self._blaming(c, stage, game.top[1])

    def prerender(self, c: Canvas) -> None:
        game, (side, stage) = self.game, _split(c, self._stage(c))
        for pet in PETS:
            self._accusation(c, stage, pet)
        if game.twist == "dog":
            self._dog(c, stage)
        if game.twist == "dark":
            calls.in_the_dark(c, stage, PETS[0], 0.0, self.flat, 0)
        for claim in (ClaimView(seat, 0.0, 2.0, 1.0, True) for seat in game.seats):
            if not game.way.slap:
                side_panels.draw_claim(c, side, self, claim)
                continue
            for pet in PETS:
                self._prove(c, stage, claim, pet)

    def on_event(self, event: Event) -> bool:
        super().on_event(event)
        game = self.game
        if event.what in ("played", "accused", "dog", "undone"):
            self.ui.focus.drop_holds(keeping=self.turn)
        if event.trouble:
            self._news_stands_until = self.time + _READING_SECONDS
        is_bar_busy = game.twist == PRACTICE or self.time < self._news_stands_until
        if event.what in ("just-late", "photo") and is_bar_busy:
            return True
        if event.what == "queued" and (game.way.slap or not game.claim):
            return True  # its seat shows that it waits, and a proof must have the screen
        if event.what in ("overtaken", "overtook"):
            self._explain_head_start(event)
            return True
        if event.what == "accused" and game.twist == "dark":
            self.ui.speaker.play("race")  # for those whose eyes are shut
        if event.what == "played" and (game.way.opens_on_screen or self.robot(event.seat or 0)):
            # With no card at the pad, this is the only sign of whose buzz won.
            self.ui.tell(Event("claimed", seat=event.seat))
            return True
        return False

    def _explain_head_start(self, event: Event) -> None:
        """It is always shown, but said only until that player knows it, lest the table nag."""
        told = [(event.what, event.seat, it) for it in range(TIMES_TO_LEARN)]
        untold = next((it for it in told if it not in self.ui.seen), None)
        if untold:
            self.ui.seen.add(untold)
        self.ui.tell(replace(event, trouble=untold is not None))

    def is_for_game(self, press: Press) -> bool:
        return press.seat != self.turn

    def sweep_delay(self, seat: int) -> float | None:
        return SWEEP_DELAY_SECONDS if seat == self.turn else None

    def _stage(self, c: Canvas) -> Box:
        return self.far_tally(c, draw_seats(c, self.game_bar(c), self))

    def _side(self, c: Canvas, side: Box, seat: int, pet: str) -> None:
        game = self.game
        if game.claim and not game.way.slap:
            side_panels.draw_claim(c, side, self, game.claim)
        elif game.robbery:
            side_panels.draw_robbery(c, side, self, game.robbery)
        elif game.twist == PRACTICE and game.accused and not game.claim:
            side_panels.draw_steps(c, self._offer_holders(c, side), race_steps(game.way))
        elif game.photo and self.time < game.photo.at + side_panels.PHOTO_SHOWN_SECONDS:
            side_panels.draw_photo(c, side, self, game.photo)
        else:
            hop = bounce(c.progress(self.time - game.played_at, 0.35))
            card = self._offer_holders(c, side).inset(4).moved(0, -10 * hop)
            pet_card(c, card, self.colour(seat), pet)

    def _offer_holders(self, c: Canvas, side: Box) -> Box:
        """After a long wait for a card. Returns the room left."""
        holders_at = self.game.holders_at
        if holders_at is not None and holders_at > self.time:
            c.again_in(holders_at - self.time)
        elif holders_at is not None:
            spot, side = side.bottom(64) if side.h > side.w else side.right(side.w * 0.45)
            show = partial(self.ui.send, ShowHolders())
            offer = Button(say("pets-who-has-it"), show, "magnifier", key="w")
            button(c, spot.middle(spot.w, 64), offer)
        return side

    def _accusation(self, c: Canvas, stage: Box, pet: str) -> None:
        calls.accusation(c, stage, pet, c.call(say(f"voice-{pet}")), self.flat)

    def _dog(self, c: Canvas, stage: Box) -> None:
        calls.accusation(c, stage, TWIST_ART["dog"], c.call(say("pets-dog-call")), self.flat)

    def _prove(self, c: Canvas, stage: Box, claim: ClaimView, pet: str) -> None:
        face, colour = self.face(claim.seat), self.colour(claim.seat)
        left = claim.left / claim.seconds
        calls.prove_it(c, stage, face, colour, pet, left, claim.running, self.flat)

    def _opening(self, c: Canvas, stage: Box) -> None:
        game, who = self.game, self._who(self.turn)
        if not game.way.opens_on_screen and not game.twist:
            stage = self._call_on(c, stage, self.turn, say("pets-open-tap", who=who), 72)
            art_row(c, stage.inset(0, 6), [crime_art(game.crime), "card-tap"], 24)
            return
        side, stage = stage.lead(0.36 if c.wide else 0.26, 12) if game.twist else _split(c, stage)
        if game.twist:
            self._twist(c, side, game.twist)
        else:
            c.art(crime_art(game.crime), side)
        if game.way.opens_on_screen:
            stage = self._call_on(c, stage, self.turn, say("pets-open-pick", who=who), 68)
            self._pets(c, stage, Open, 3 if stage.w > stage.h else 2)
        else:
            stage = self._call_on(c, stage, self.turn, say("pets-open-tap", who=who), 68)
            c.art("card-tap", stage)

    def _twist(self, c: Canvas, box: Box, twist: str) -> None:
        c.panel(box, theme.GOLD, radius=24)
        picture, words = box.inset(12).lead(0.5, 4)
        c.art(TWIST_ART[twist], picture)
        c.title(twist_line(twist), words, 25)

    def _who(self, seat: int) -> Text:
        return short(self.name(seat)) if self.flat else self.name(seat)

    def _call_on(self, c: Canvas, stage: Box, seat: int, text: Text, height: float) -> Box:
        """A banner in the colour of whoever must act. Returns the room left."""

        def banner(box: Box) -> None:
            c.panel(box, COLOURS[self.colour(seat)].tint, radius=min(24, box.h / 3))
            room = box.inset(6, 3) if self.flat else box.inset(12, 5)
            face, words = room.left(min(64, room.h), 4)
            self.portrait(c, face, seat)
            c.text(text, words, min(34, box.h * 0.55), face="title", least=11)

        c.instruction(text, seat)
        if self.flat:
            return on_every_side(c, stage, banner)
        box, stage = stage.top(height)
        banner(box)
        return stage

    def _chant(self, c: Canvas, stage: Box, pet: str, height: float) -> Box:
        """The card just played is not guilty of the crime. Returns the room under it.

        The players say it themselves, so the table speaks only in practice and for a robot.
        """
        game = self.game
        if not game.is_party:
            return stage
        text = chant(game.crime, pet)
        if game.twist == PRACTICE or self.robot(self.turn):
            text = c.spoken(say(f"voice-chant-{pet}"), occasion=game.played)
        bubble, stage = stage.top(height, 6)
        c.panel(bubble, theme.WHITE, radius=24)
        room = bubble.inset(12, 6)
        side = min(room.h, room.w * 0.22)
        picture, room = room.left(side)
        crime, words = room.right(side)
        c.art(pet, picture)
        c.art("tick", picture.shaped(1).bottom(side * 0.45)[0].right(side * 0.45)[0])
        c.title(text, words, min(32, height * 0.36))
        c.art(crime_art(game.crime), crime)
        return stage

    def _blaming(self, c: Canvas, stage: Box, pet: str) -> None:
        game, who = self.game, self._who(self.turn)
        if not self.may(Accuse):
            art, text = "question", say("pets-robot-thinks", who=who)
            if game.twist == "rush":
                art, text = TWIST_ART["rush"], say("pets-rush-ready")
            self._prompt(c, self._chant(c, stage, pet, stage.h * 0.5), self.turn, art, text)
            return
        text = say("pets-pass-blame", who=who)
        if game.twist == "dark":
            text = say("pets-dark-blame", who=who)
        elif game.way.opens_on_screen and game.played_at:
            text = say("pets-slap-and-blame", who=who)
        if stage.h >= 290 and not self.flat:
            stage = self._chant(c, stage, pet, 64)
        stage = self._call_on(c, stage, self.turn, text, 52)
        self._pets(c, stage, Accuse, 3 if stage.w > stage.h else 2)

    def _spoken(self, c: Canvas, stage: Box, pet: str) -> None:
        claim = self.game.claim
        seat, art = (claim.seat, "card-tap") if claim else (self.turn, "speech")
        text = say("pets-tap-now" if claim else "pets-blame-aloud", who=self._who(seat))
        if self.flat:
            label, picker = self._call_on(c, stage, seat, text, 0).top(26, 2)
            self._pets(c, picker, Accuse, 3)
        else:
            picker, stage = stage.bottom(68 if c.wide else 124, 2)
            label, stage = stage.bottom(26, 2)
            stage = stage if claim else self._chant(c, stage, pet, stage.h * 0.5)
            self._prompt(c, stage, seat, art, c.instruction(text, seat))
            self._pets(c, picker, Accuse, 6 if c.wide else 3)
        c.text(say("pets-nobody-has-it"), label, 19)

    def _prompt(self, c: Canvas, box: Box, seat: int, art: str, text: Text) -> None:
        """Who is to do what now."""
        c.panel(box, COLOURS[self.colour(seat)].tint, radius=24)
        room = box.inset(12, 6)
        side = min(room.h, room.w * 0.22)
        face, room = room.left(side)
        picture, words = room.right(side)
        self.portrait(c, face, seat)
        c.title(text, words, 36)
        c.art(art, picture)

    def _pets(self, c: Canvas, box: Box, command: type[Open | Accuse], across: int) -> None:
        keys = pet_keys(tuple(c.word(pet_name(pet)) for pet in PETS))
        for cell, pet, key in zip(box.grid(len(PETS), across), PETS, keys, strict=True):
            gone, choose = pet in self.game.gone, partial(self.ui.send, command(pet))
            is_dark = self.game.twist == "dark" and command is Accuse
            fill = theme.MUTED if gone else theme.FADED if is_dark else theme.PAPER
            button(c, cell, Button("", choose, pet, fill=fill, key=key))
            if gone:
                c.art("cross", cell.inset(6).top(26)[0].right(26)[0])


@cache
def pet_keys(names: tuple[str, ...]) -> list[str]:
    """Each name's first letter, or its next free one where another name begins the same."""
    initials = [name[0].lower() for name in names]
    keys: list[str] = []
    for name, initial in zip(names, initials, strict=True):
        taken = {*keys, *_OTHER_KEYS, *(initials if initial in keys else ())}
        keys.append(next((it for it in name.lower() if it.isalpha() and it not in taken), ""))
    return keys
