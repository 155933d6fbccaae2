"""Modelled players of Who Did It?, on the real rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from culprit.games.pets import moves, robots, rules, twists
from culprit.games.pets.cards import PETS
from culprit.games.pets.robots import Skill
from culprit.games.pets.state import RELEASE, SLAP, HouseRules, PetsState, Phase, Ruling
from culprit.games.plugin import Tick
from culprit.settings.model import Pets


class Person(NamedTuple):
    """The times are medians, in seconds."""

    notice: float  # from the call to knowing which pet it is
    find: float  # from then to having its card in hand
    reach: float  # from "Prove it!", with the card in hand, to the pad
    memory: float  # the chance of remembering a card that was played
    fooled: float  # the chance of buzzing for the dog
    gambles: bool = False  # buzzes at once, and looks for the card afterwards


FAMILY = {
    1: Person(0.4, 0.7, 0.85, 0.9, 0.1),
    2: Person(0.5, 0.7, 0.9, 0.8, 0.15),
    3: Person(0.7, 0.8, 0.95, 0.7, 0.25),
    4: Person(1.0, 1.0, 1.5, 0.6, 0.4),
}
HOUSE = HouseRules(*(getattr(Pets(), rule) for rule in HouseRules.__struct_fields__))
OPEN_SECONDS, BLAME_SECONDS, PEER_SECONDS = 5.0, 1.5, 1.6  # the last is for a pet in the dark


class Sitting:
    """One game from scratch, as Buzz and slap. The last seat is the youngest."""

    def __init__(
        self,
        people: dict[int, Person],
        setup: Sequence[moves.AnyMove],
        rng: Random,
        order: tuple[str, ...] = (),
    ) -> None:
        self.people, self.rng, self.now = people, rng, 0.0
        seed = rng.getrandbits(32)
        self.game = PetsState(HOUSE, SLAP, hosted=True, seed=seed, release=RELEASE, twists=order)
        self.said: Counter[tuple[str, int | None]] = Counter()
        self.idle: list[float] = []  # each stretch in which no person had anything to do
        self._memories: dict[int, float] = {}
        self._idle_since: float | None = None
        for move in (*map(moves.Join, people), *setup, moves.Begin(max(people))):
            self._do(move, 0.0)
        while self.game.winners is None or self.game.drumroll:
            self._go_on()

    def _do(self, move: moves.AnyMove, at: float) -> tuple[Ruling, ...]:
        self.now = max(self.now, at)
        self.game, rulings = rules.apply(self.game, move, self.now)
        self.said.update((it.what, it.seat) for it in rulings)
        if self._is_idle():
            self._idle_since = self.now if self._idle_since is None else self._idle_since
        elif self._idle_since is not None:
            self.idle.append(self.now - self._idle_since)
            self._idle_since = None
        return rulings

    def _is_idle(self) -> bool:
        game, board = self.game, self.game.board
        if game.drumroll:
            return True
        if board.accused:
            return not set(game.holders(board.accused)) & set(self.people)
        return board.phase is Phase.ACCUSING and not self._person_blames()

    def _person_blames(self) -> bool:
        return self.game.board.turn in self.people and not twists.table_blames(self.game)

    def _about(self, seconds: float) -> float:
        return seconds * self.rng.lognormvariate(0, robots.SPREAD)

    def _tick(self) -> None:
        due = rules.deadline(self.game)
        assert due is not None
        self._do(Tick(), due)

    def _go_on(self) -> None:
        game, board, rng = self.game, self.game.board, self.rng
        if game.drumroll:
            self._tick()
        elif board.phase is Phase.OPENING:
            self._memories = {seat: rng.random() for seat in self.people}
            self._do(moves.Open(rng.choice(PETS)), self.now + OPEN_SECONDS)
        elif game.race.dog:
            for seat in game.racers:
                if seat in self.people and rng.random() < self.people[seat].fooled:
                    self._do(moves.Buzz(seat), game.race.opened - twists.DOG_SECONDS + 0.7)
            self._tick()
        elif board.accused:
            self._race(board.accused)
        elif self._person_blames():
            skill = Skill(0, self.people[board.turn].memory)
            sight, memory = robots.sight_of(game, board.turn), Random(self._memories[board.turn])
            pet = robots.blame(sight, skill, memory, rng)
            self._do(moves.Accuse(pet), self.now + BLAME_SECONDS)
        else:
            self._tick()

    def _race(self, pet: str) -> None:
        """Everyone who holds the pet buzzes, and again once a dead buzzer is back."""
        game, found, plans = self.game, {}, list[tuple[float, int, bool]]()
        for seat in (it for it in game.holders(pet) if it in self.people):
            person = self.people[seat]
            peering = self._about(PEER_SECONDS) if game.board.twist == "dark" else 0.0
            noticed = self.now + peering + self._about(person.notice)
            found[seat] = noticed + self._about(person.find)
            at = noticed if person.gambles else found[seat]
            plans.append((max(at, game.player(seat).dead_until), seat, False))
        while self.game.board.accused:
            plans.sort()
            due = rules.deadline(self.game)
            if plans and (due is None or plans[0][0] < due):
                at, seat, is_proof = plans.pop(0)
                rulings = self._do(moves.Tap(seat, pet) if is_proof else moves.Buzz(seat), at)
                if is_proof:
                    self._do(moves.Lift(), at)
            else:
                assert due is not None
                rulings = self._do(Tick(), due)
            for what, who, _ in rulings:
                if what == "prove" and who:
                    at = max(self.now, found[who]) + self._about(self.people[who].reach)
                    plans.append((at, who, True))
                elif what == "caught" and who:
                    plans = [it for it in plans if it[1] != who]
                    plans.append((max(found[who], self.game.player(who).dead_until), who, False))


def sittings(
    people: dict[int, Person], setup: Sequence[moves.AnyMove], games: int, twisted: bool = False
) -> Iterator[Sitting]:
    rng, every = Random(1), twists.TWISTS
    for _ in range(games):
        yield Sitting(people, setup, rng, tuple(rng.sample(every, len(every))) if twisted else ())


def shares(played: Sequence[Sitting]) -> dict[int, float]:
    """Each person's share of the wins. A shared win is split, so all seats add up to one."""
    wins = dict.fromkeys(played[0].game.seats, 0.0)
    for sitting in played:
        winners = sitting.game.winners or ()
        for seat in winners:
            wins[seat] += 1 / len(winners) / len(played)
    return {seat: wins[seat] for seat in played[0].people}


def failed_proofs(played: Sequence[Sitting]) -> dict[int, float]:
    said = sum((it.said for it in played), Counter[tuple[str, int | None]]())
    return {it: said["caught", it] / max(1, said["prove", it]) for it in played[0].people}
