"""Applies moves to the game under way, keeps them, and says when they may be shown."""

import logging
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from random import Random
from typing import Any, Protocol

from culprit.devices.events import Clock
from culprit.errors import InputError
from culprit.games.plugin import Event, Game, Move, Needs, Restart, Signal, Steps, Tick
from culprit.games.seats import SCREEN, Sender
from culprit.store.store import Store
from culprit.table.features import Features
from culprit.table.game_fault import blaming_the_game
from culprit.table.journal import Journal
from culprit.table.play import Play
from culprit.text.message import say

log = logging.getLogger(__name__)


class Venue(Protocol):
    """The table, as the referee sees it."""

    clock: Clock
    rng: Random
    store: Store
    features: Features

    @property
    def has_reader(self) -> bool: ...

    def say(self, event: Event) -> None: ...


class Context:
    """A game's window on the table, for one command or signal."""

    def __init__(self, table: Venue, play: Play | None, now: float) -> None:
        self._play, self._now = play, now
        self.rng, self.has_reader = table.rng, table.has_reader
        self._features = table.features
        self.party = table.features.current_party()
        self.last_choices, self.setting = table.features.last_choices, table.features.setting

    @property
    def knows_pet_cards(self) -> bool:
        return self._features.knows_pet_cards()

    @property
    def has_buzzers(self) -> bool:
        return self._features.has_buzzers()

    @property
    def state(self) -> Any:
        return self._play.state if self._play else None

    @property
    def at(self) -> float:
        return self._play.time(self._now) if self._play else 0.0


class Referee:
    def __init__(self, table: Venue, games: Mapping[str, Game[Any]]) -> None:
        self.play: Play | None = None
        self.working = False  # on something long, such as a fresh case
        self._table, self._store, self._games = table, table.store, games
        self._journal = Journal(table.store)
        self._faults = 0  # since the game's last token or verdict
        self._noted = 0.0
        self._unshown: deque[tuple[int, Any, Sequence[Event]]] = deque()

    def start(self, game: Game[Any], state: object, now: float) -> None:
        self.put_away(now)
        self._begin(Play(game, f"{self._table.rng.getrandbits(64):016x}", state), now)

    @property
    def parked(self) -> Play | None:
        return self._journal.parked(self._games)

    def put_away(self, now: float) -> None:
        """Park the game if it can wait, and else end it. One that was parked before is ended."""
        play = self.play
        if play is None or not self.needs(now).parks:
            self.end(now)
            return
        with self._store.transaction():
            self.pause(now)
            self._store.journal.end_game()
            self._drop()
            self.end_parked(now)
            self._journal.park(play)

    def unpark(self, now: float) -> None:
        if (play := self.parked) is None:
            raise InputError(say("table-nothing-parked"))
        with self._store.transaction():
            self._journal.park(None)
            self.put_away(now)
            self._begin(play, now)

    def end_parked(self, now: float) -> None:
        """With no game under way."""
        if play := self.parked:
            with self._store.transaction():
                self._journal.park(None)
                self.play = play
                self.end(now)

    def _begin(self, play: Play, now: float) -> None:
        self.play = play
        play.resume(now)
        self._journal.snapshot(play)
        self._table.features.seats_changed({}, play.game.seating(play.state), SCREEN)
        self._table.say(Event("new-game"))

    def restore(self, now: float) -> None:
        """Take up the saved game, paused."""
        try:
            self.play = play = self._journal.read(self._games)
            if play is None:
                return
            # So that the moves to come are stored under today's rules.
            self._journal.snapshot(play)
            self._table.features.seats_changed({}, play.game.seating(play.state), SCREEN)
            self.signal_now("restored", now)
            if not self.needs(now).worth_resuming:
                self.end(now)
        except Exception:
            log.exception("The saved game cannot be taken up")
            self._set_aside()

    def end(self, now: float) -> None:
        if play := self.play:
            with blaming_the_game():
                finished = play.game.record(play.state) is not None
            self._table.features.game_ended(play.at, finished)
            self.signal_now("leaving", now)
            self._store.journal.end_game()
            self._drop()

    def pause(self, now: float) -> None:
        if self.play and not self.play.paused:
            self.play.pause(now)
            self.signal_now("paused", now)

    def recover(self, now: float) -> None:
        """After a GameFault: pause the game, or set it aside if it has failed before."""
        log.exception("The game failed")
        self._faults += 1
        if self.play and self._faults > 1:
            self._set_aside()
        elif self.play:
            self.play.pause(now)
            self._table.say(Event("waiting"))

    def signal(
        self, signal: Signal, now: float, by: Sender = SCREEN, quiet: bool = False
    ) -> Generator[None, None, Event | None]:
        """If `quiet`, trouble that changes nothing goes unsaid."""
        return self.perform(lambda game, context: game.interpret(context, signal), now, by, quiet)

    def signal_now(self, signal: Signal, now: float, by: Sender = SCREEN) -> None:
        for _ in self.signal(signal, now, by):
            pass

    def perform(
        self,
        ask: Callable[[Game[Any], Context], Steps],
        now: float,
        by: Sender,
        quiet: bool = False,
    ) -> Generator[None, None, Event | None]:
        """Take the game's steps, yielding where it breaks off. Returns its refusal, if any."""
        play = self.play
        if play is None:
            return None
        self.catch_up(now)
        first, said = play.state, list[Event]()
        with blaming_the_game():
            for step in ask(play.game, Context(self._table, play, now)):
                if isinstance(step, Move):
                    said += self.move(step, now, by, quiet)
                elif isinstance(step, Event):
                    said.append(step)
                    self._queue(0, play.state, [] if quiet and step.trouble else [step])
                elif isinstance(step, Restart):
                    self.start(play.game, step.state, now)
                    return None
                else:
                    before, self.working = play.state, True
                    yield None
                    now, self.working = self._table.clock(), False
                    if self.play is not play or play.state is not before:
                        return None
        return next((it for it in said if it.trouble), None) if play.state is first else None

    def catch_up(self, now: float) -> None:
        """Let the game do what has fallen due."""
        if (due := self.deadline) is not None and due <= now:
            self.move(Tick(), now)

    def move(
        self, move: Move, now: float, by: Sender = SCREEN, quiet: bool = False
    ) -> Sequence[Event]:
        play = self.play
        assert play is not None
        game, before, at = play.game, play.state, play.time(now)
        with blaming_the_game():
            after, events = game.apply(before, move, at)
            decided = game.outcome(before) != game.outcome(after)
            old, new = (game.record(before), game.record(after)) if decided else (None, None)
            seats = game.seating(before), game.seating(after)
            choices = game.choices(after)
            has_chosen = choices != game.choices(before)
        if quiet and after is before:
            events = [event for event in events if not event.trouble]
        play.state, play.at, ticket = after, at, 0
        features = self._table.features
        features.seats_changed(*seats, by)
        if has_chosen:
            features.remember_choices(game.name, choices)
        if decided:
            with self._store.transaction():
                self._journal.snapshot(play)
                features.game_decided(play.key, old, new, self.needs(now).buzzers)
            ticket, self._faults, self._noted = self._store.ticket, 0, at
        elif after is not before or isinstance(move, Tick):
            self._journal.note(play, move)
            self._noted = at
        self._queue(ticket, after, events)
        return events

    def show(self) -> bool:
        """Give out every state up to the first that is not yet on disk. True if there was one."""
        shown = False
        while self.play and self._unshown and self._unshown[0][0] <= self._store.committed:
            _, self.play.shown, events = self._unshown.popleft()
            shown = True
            for event in events:
                self._table.say(event)
        return shown

    @property
    def unshown_ticket(self) -> int:
        return max((ticket for ticket, _, _ in self._unshown), default=0)

    def needs(self, now: float) -> Needs:
        if self.play is None:
            return Needs()
        with blaming_the_game():
            return self.play.game.needs(self.play.shown, self.play.time(now))

    @property
    def deadline(self) -> float | None:
        """When, on the table's clock, the game next needs a Tick."""
        play = self.play
        if play is None or play.paused:
            return None
        with blaming_the_game():
            due = play.game.deadline(play.state)
            beat = play.game.needs(play.state, play.at).heartbeat
        if beat is not None and (due is None or self._noted + beat < due):
            due = self._noted + beat
        return play.when(due)

    def _queue(self, ticket: int, state: object, events: Sequence[Event]) -> None:
        self._unshown.append((ticket, state, events))
        self.show()

    def _set_aside(self) -> None:
        self._store.journal.set_aside()
        self._drop()
        self._table.features.game_set_aside()

    def _drop(self) -> None:
        self.play, self.working, self._faults, self._noted = None, False, 0, 0.0
        self._unshown.clear()
