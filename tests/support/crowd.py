"""Guests who half play and half hit everything, for the soak and the kills."""

from collections import Counter
from functools import partial
from random import Random

from culprit.api.decks import ListDecks
from culprit.games.cases.play.state import CasesState, Stage
from culprit.games.pets.cards import PETS
from culprit.games.pets.state import PetsState, Phase
from culprit.games.seats import SEATS
from culprit.sim import stickers
from tests.support.player import Player

PIN = "2468"
_NEW_STICKERS = [f"04{number:012X}" for number in range(120)]
_ONWARD = (
    "Go on",
    "Start",
    "Flip!",
    "Draw a case",
    "Next case",
    "Spend a badge",
    "Next round",
    "Hear them",
    "go-on",
)
_MOST_DECKS = 4


class Crowd:
    def __init__(self, player: Player, rng: Random) -> None:
        self.p, self.rng = player, rng
        self.keenness = 0.7  # the share of inputs that try to play properly
        self.is_owner = False
        self.faults: Counter[str] = Counter()

    def act(self) -> None:
        """One input, or the few that make one move, and a moment's wait."""
        rng = self.rng
        if rng.random() >= self.keenness or not self.play():
            rng.choice(
                [self._touch_a_control] * 4
                + [self._touch_anywhere, self._type, self._buzz, self._buzz, self._tap]
            )()
        self.p.wait(rng.choice((0.01, 0.1, 0.3, 0.3, 0.6, 1.5)))

    def upset(self) -> None:
        """Something breaks, and is mended within a minute."""
        sim, rng = self.p.sim, self.rng
        chip, seat = sim.rig.chip, rng.choice(SEATS)
        troubles = {
            "brown-out": (chip.brown_out, None),
            "register upset": (partial(chip.upset, rng.randrange(1, 48), rng.randrange(256)), None),
            "loose lead": (
                partial(chip.stick_miso, rng.choice((0, 1, "loose"))),
                partial(chip.stick_miso, None),
            ),
            "radio noise": (partial(chip.add_noise, 5, 7), chip.add_noise),
            "short replies": (partial(chip.cut_short, 20), None),
            "stuck buzzer": (partial(sim.rig.press, seat), partial(sim.rig.release, seat)),
            "card left on the pad": (partial(sim.tap, self._any_card(), 20), None),
            "clock jump": (self._jump_the_clock, None),
            "scene fault": (partial(self.p.app.handle, _fail), None),
        }
        name = rng.choice(list(troubles))
        cause, mend = troubles[name]
        self.faults[name] += 1
        cause()
        if mend:
            sim.clock.call_at(sim.clock() + rng.uniform(0.1, 30), mend)

    def _jump_the_clock(self) -> None:
        """As a Pi's does when it finds the network, and back again."""
        sim, by = self.p.sim, self.rng.uniform(-400, 400) * 86_400
        sim.wall_offset += by
        sim.clock.call_at(
            sim.clock() + 50, lambda: setattr(sim, "wall_offset", sim.wall_offset - by)
        )

    def _choose(self, name: object) -> bool:
        if name not in self.p.names:
            return False
        self.p.app.handle(partial(self.p.app.focus.choose, self.p.control(str(name))))
        return True

    def play(self) -> bool:
        """Do what a keen player would. False if there is nothing obvious."""
        p, state = self.p, self.p.state
        if p.scene == "PinPad" and self.is_owner:
            typed = p.app.scene.typed
            p.app.handle(partial(p.app.focus.type, (PIN + "\n")[min(len(typed), len(PIN))]))
            return True
        if p.scene == "Home":
            return self._choose("gear" if self.is_owner else self.rng.choice(("pets", "cases")))
        if p.scene == "Teaching":
            p.sim.tap(self.rng.choice(_NEW_STICKERS))
            return True
        if p.app.at_base and isinstance(state, PetsState) and self._play_pets(state):
            return True
        if p.app.at_base and isinstance(state, CasesState) and self._play_case(state):
            return True
        return any(map(self._choose, _ONWARD))

    def _play_pets(self, game: PetsState) -> bool:
        sim, rng, board = self.p.sim, self.rng, game.board
        if board.phase is Phase.JOINING and len(game.people) < 2:
            sim.buzz(rng.choice(SEATS))
        elif self.p.scene != "Racing":
            return False
        elif board.phase is Phase.OPENING and game.way.reader:
            sim.tap(stickers.pet_uid(game.player(board.turn).colour, rng.choice(PETS)))
        elif board.accused is None or not (holders := game.holders(board.accused)):
            return self._choose(rng.choice(PETS))
        elif game.way.buzzers and not game.race.claim:
            sim.buzz(rng.choice(holders))
        else:
            seat = game.race.claim.seat if game.race.claim else rng.choice(holders)
            sim.tap(stickers.pet_uid(game.player(seat).colour, board.accused))
        return True

    def _play_case(self, inquiry: CasesState) -> bool:
        file = inquiry.current_case
        if file.stage is Stage.LAYING and file.wanted and file.next_suspect:
            self.p.sim.tap(stickers.statement_uid(file.wanted[file.next_suspect - 1]))
            return True
        if file.stage is Stage.SOLVING and self.rng.random() < 0.2:
            self.p.wait(self.rng.uniform(0, 60))
        elif self.p.scene == "Naming":
            unnamed = [seat for seat in file.culprits or () if seat not in file.named]
            return any(map(self._choose, ("Right", *(f"suspect {n}" for n in unnamed), "answer")))
        return self._choose("Accuse!")

    def _touch_a_control(self) -> None:
        names = self.p.names
        if "New deck" in names and len(self.p.app.ask(ListDecks())) >= _MOST_DECKS:
            names.remove("New deck")
        if names:
            self._choose(self.rng.choice(names))

    def _touch_anywhere(self) -> None:
        app, rng = self.p.app, self.rng
        x, y = (rng.randrange(side) for side in app.painter.surface.get_size())
        app.handle(partial(app.focus.touch, *app.painter.view.locate(x, y)))

    def _type(self) -> None:
        app, rng = self.p.app, self.rng
        keys = [
            partial(app.focus.type, rng.choice("\n\n\n 0179abcfghkprtuwé=\b")),
            partial(app.focus.steer, *rng.choice(((1, 0), (-1, 0), (0, 1), (0, -1)))),
            app.focus.advance,
            lambda: app.scene.back(),
        ]
        app.handle(rng.choice(keys))

    def _buzz(self) -> None:
        seconds = self.rng.choice((0.0005, 0.03, 0.08, 0.08, 0.7, 2.5))
        self.p.sim.buzz(self.rng.choice(SEATS), seconds)

    def _tap(self) -> None:
        self.p.sim.tap(self._any_card(), self.rng.choice((0.004, 0.15, 0.15, 1.0)))

    def _any_card(self) -> str:
        rng = self.rng
        pet = stickers.pet_uid(rng.choice(SEATS), rng.choice(PETS))
        statement = stickers.statement_uid(rng.randint(1, 52))
        return rng.choice((pet, pet, statement, statement, rng.choice(_NEW_STICKERS)))


class Sabotage(Exception):
    """A fault put into a scene on purpose."""


def _fail() -> None:
    raise Sabotage
