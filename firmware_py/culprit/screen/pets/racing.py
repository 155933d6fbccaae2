"""A round: the top card, the blame and the race."""

from functools import cache, partial

from culprit import theme
from culprit.devices.events import Press
from culprit.games.pets.cards import PETS, pet_name
from culprit.games.pets.commands import Accuse, Open, ShowHolders
from culprit.games.pets.state import PHOTO_SECONDS
from culprit.games.pets.view import ClaimView, Photo
from culprit.games.plugin import Event
from culprit.screen.drawing.canvas import Canvas
from culprit.screen.drawing.geometry import Box
from culprit.screen.drawing.widgets import (
    Button,
    art_row,
    bounce,
    button,
    drain,
    pet_card,
)
from culprit.screen.pets.base import PetsScene
from culprit.screen.pets.crimes import chant, crime_art
from culprit.screen.pets.seats import draw_seats
from culprit.text.message import Text, say
from culprit.theme import COLOURS

_SWEEP_DELAY_SECONDS = 0.3
_PHOTO_SECONDS = 3.0
_PHOTO_RUN_SECONDS = 0.6


def accusation(c: Canvas, box: Box, pet: str, text: Text, flat: bool, sway: float = 0) -> None:
    """The accused pet, as large as it goes; on a flat screen, once for each side."""
    c.panel(box, theme.WHITE, radius=28)

    def draw(part: Box) -> None:
        caption, picture = part.bottom(min(56, part.h * 0.24), 0)
        c.art(pet, picture.moved(sway, 0))
        c.title(text, caption, 36)

    room = box.inset(12, 8)
    if flat:
        far, room = room.lead(0.49)
        with c.upside_down(far):
            draw(far)
    draw(room)


def _split(c: Canvas, stage: Box) -> tuple[Box, Box]:
    """The top card's side of the stage, and the blame's."""
    return stage.lead(0.25 if c.wide else 0.31, 12)


_OTHER_KEYS = "uw"  # Undo, and Who has it?


class Racing(PetsScene):
    sweeps = True

    @property
    def turn(self) -> int:
        return self.game.turn or 0

    def draw(self, c: Canvas) -> None:
        game, stage = self.game, self._stage(c)
        if game.top is None:
            self._opening(c, stage)
            return
        side, stage = _split(c, stage)
        if game.claim:
            self._claim(c, side, game.claim)
        elif game.photo and self.time < game.photo.at + _PHOTO_SECONDS:
            self._photo(c, side, game.photo)
        else:
            self._top_card(c, side, *game.top)
        if game.accused:
            self._accusation(c, stage, game.accused)
        elif game.way.spoken:
            self._spoken(c, stage, game.top[1])
        else:
            self._blaming(c, stage, game.top[1])

    def prerender(self, c: Canvas) -> None:
        side, stage = _split(c, self._stage(c))
        for pet in PETS:
            self._accusation(c, stage, pet)
        for seat in self.game.seats:
            self._claim(c, side, ClaimView(seat, 0.0, 2.0, 1.0, True))

    def on_event(self, event: Event) -> bool:
        super().on_event(event)
        if event.what in ("played", "accused", "undone"):
            self.ui.focus.drop_holds(keeping=self.turn)
        unseen = not self.game.way.reader or self.robot(event.seat or 0)
        if event.what == "queued" and not self.game.claim:
            return True  # it only waits out a head start, as its seat shows
        if event.what == "played" and unseen:
            # With no card at the pad, this is the only sign of whose buzz won.
            self.ui.tell(Event("claimed", seat=event.seat))
            return True
        return False

    def is_for_game(self, press: Press) -> bool:
        return press.seat != self.turn

    def sweep_delay(self, seat: int) -> float | None:
        return _SWEEP_DELAY_SECONDS if seat == self.turn else None

    def _stage(self, c: Canvas) -> Box:
        return self.far_tally(c, draw_seats(c, self.game_bar(c), self))

    def _accusation(self, c: Canvas, stage: Box, pet: str) -> None:
        accusation(c, stage, pet, c.call(say(f"voice-{pet}")), self.ui.view.screen.flat)

    def _opening(self, c: Canvas, stage: Box) -> None:
        game, who = self.game, self.name(self.turn)
        if game.way.reader:
            stage = self._call_on(c, stage, say("pets-open-tap", who=who), 72)
            art_row(c, stage.inset(0, 6), [crime_art(game.crime), "card-tap"], 24)
        else:
            stage = self._call_on(c, stage, say("pets-open-pick", who=who), 56)
            crime, stage = _split(c, stage)
            c.art(crime_art(game.crime), crime)
            self._pets(c, stage, Open, 3 if stage.w > stage.h else 2)

    def _call_on(self, c: Canvas, stage: Box, text: Text, height: float) -> Box:
        """A banner in the colour of whoever's turn it is. Returns the room under it."""
        banner, stage = stage.top(height)
        c.panel(banner, COLOURS[self.colour(self.turn)].tint, radius=24)
        shape, words = banner.inset(12, 6).left(min(64, height - 12))
        self.portrait(c, shape, self.turn)
        c.title(c.instruction(text, self.turn), words, min(38, height * 0.55))
        return stage

    def _chant(self, c: Canvas, stage: Box, pet: str, height: float) -> Box:
        """The card just played is not guilty of the crime. Returns the room under it."""
        if not self.game.is_party:
            return stage
        bubble, stage = stage.top(height, 6)
        c.panel(bubble, theme.WHITE, radius=24)
        room = bubble.inset(12, 6)
        side = min(room.h, room.w * 0.22)
        picture, room = room.left(side)
        crime, words = room.right(side)
        c.art(pet, picture)
        c.art("tick", picture.shaped(1).bottom(side * 0.45)[0].right(side * 0.45)[0])
        c.title(c.spoken(chant(self.game.crime, pet)), words, min(32, height * 0.36))
        c.art(crime_art(self.game.crime), crime)
        return stage

    def _blaming(self, c: Canvas, stage: Box, pet: str) -> None:
        who = self.name(self.turn)
        if self.robot(self.turn):
            stage = self._chant(c, stage, pet, stage.h * 0.5)
            self._prompt(c, stage, self.turn, "question", say("pets-robot-thinks", who=who))
            return
        if stage.h >= 290:
            stage = self._chant(c, stage, pet, 64)
        stage = self._call_on(c, stage, say("pets-pass-blame", who=who), 52)
        self._pets(c, stage, Accuse, 3 if stage.w > stage.h else 2)

    def _spoken(self, c: Canvas, stage: Box, pet: str) -> None:
        picker, stage = stage.bottom(68 if c.wide else 124, 2)
        label, stage = stage.bottom(26, 2)
        if claim := self.game.claim:
            text = say("pets-tap-now", who=self.name(claim.seat))
            self._prompt(c, stage, claim.seat, "card-tap", text)
        else:
            stage = self._chant(c, stage, pet, stage.h * 0.5)
            text = say("pets-blame-aloud", who=self.name(self.turn))
            self._prompt(c, stage, self.turn, "speech", text)
        c.text(say("pets-nobody-has-it"), label, 19)
        self._pets(c, picker, Accuse, 6 if c.wide else 3)

    def _prompt(self, c: Canvas, box: Box, seat: int, art: str, text: Text) -> None:
        """Who is to do what now."""
        c.panel(box, COLOURS[self.colour(seat)].tint, radius=24)
        room = box.inset(12, 6)
        side = min(room.h, room.w * 0.22)
        face, room = room.left(side)
        picture, words = room.right(side)
        self.portrait(c, face, seat)
        c.title(text if self.robot(seat) else c.instruction(text, seat), words, 36)
        c.art(art, picture)

    def _pets(self, c: Canvas, box: Box, command: type[Open | Accuse], across: int) -> None:
        keys = pet_keys(tuple(c.word(pet_name(pet)) for pet in PETS))
        for cell, pet, key in zip(box.grid(len(PETS), across), PETS, keys, strict=True):
            gone, choose = pet in self.game.gone, partial(self.ui.send, command(pet))
            fill = theme.MUTED if gone else theme.PAPER
            button(c, cell, Button("", choose, pet, fill=fill, key=key))
            if gone:
                c.art("cross", cell.inset(6).top(26)[0].right(26)[0])

    def _top_card(self, c: Canvas, side: Box, seat: int, pet: str) -> None:
        holders_at = self.game.holders_at
        if holders_at is not None and holders_at > self.time:
            c.again_in(holders_at - self.time)
        elif holders_at is not None:
            spot, side = side.bottom(64) if side.h > side.w else side.right(side.w * 0.55)
            show = partial(self.ui.send, ShowHolders())
            button(
                c,
                spot.middle(spot.w, 64),
                Button(say("pets-who-has-it"), show, "magnifier", key="w"),
            )
        hop = bounce(c.progress(self.time - self.game.played_at, 0.35))
        pet_card(c, side.inset(4).moved(0, -10 * hop), self.colour(seat), pet)

    def _photo(self, c: Canvas, side: Box, photo: Photo) -> None:
        """Beside the stage, so that the next race need not wait for it."""
        age = self.time - photo.at
        c.again_in(_PHOTO_SECONDS - age)
        c.panel(side, theme.GOLD, radius=22)
        room = side.inset(10)
        words, track = room.bottom(84, 2) if room.h > room.w else room.right(170)
        c.panel(track, theme.WHITE, radius=12, thickness=2)
        line, track = track.inset(6).right(20, 0)
        squares = line.grid(2 * (rows := int(line.h // 10)), 2, 0)
        for index in range(2 * rows):
            if (index + index // 2) % 2:
                c.panel(squares[index], theme.INK, None, 0)
        run = 1 - c.progress(age, _PHOTO_RUN_SECONDS)
        behind = (0.0, 0.3 + 0.6 * photo.margin / PHOTO_SECONDS)
        for lane, seat, gap in zip(
            track.rows(2, 2), (photo.first, photo.second), behind, strict=True
        ):
            runner, rest = lane.right(min(lane.h, lane.w * 0.6), 0)
            self.portrait(c, runner.moved(-rest.w * max(gap, run), 0), seat)
        title, margin = words.middle(words.w, 84).top(34, 0)
        c.title(say("pets-photo"), title, 26)
        by = (
            say("pets-photo-margin", seconds=photo.margin)
            if photo.margin
            else say("pets-photo-lot")
        )
        c.title(by, margin, 34)

    def _claim(self, c: Canvas, side: Box, claim: ClaimView) -> None:
        colour = COLOURS[self.colour(claim.seat)]
        c.panel(side, colour.tint, colour.fill, 22, 8)
        bar, room = side.inset(14).bottom(26, 6)
        shape, pad = room.lead(0.5, 0)
        self.portrait(c, shape, claim.seat)
        c.art("card-tap", pad)
        drain(c, bar, claim.left / claim.seconds, colour.fill, moving=claim.running)


@cache
def pet_keys(names: tuple[str, ...]) -> list[str]:
    """Each name's first letter, or its next free one where another name begins the same."""
    initials = [name[0].lower() for name in names]
    keys: list[str] = []
    for name, initial in zip(names, initials, strict=True):
        taken = {*keys, *_OTHER_KEYS, *(initials if initial in keys else ())}
        keys.append(next((it for it in name.lower() if it.isalpha() and it not in taken), ""))
    return keys
