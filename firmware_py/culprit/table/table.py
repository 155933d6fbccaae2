"""The table: one thread takes every input in turn, and sleeps until the next deadline."""

import logging
import threading
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, Protocol, cast

import msgspec
from msgspec import Struct

from culprit.api.protocol import LONGEST_LAG, Reply
from culprit.api.view import Moment, PlayView, TableView
from culprit.devices.events import (
    CardArrived,
    CardReturned,
    Clock,
    DeviceEvent,
    Devices,
    Fault,
    Lamp,
    PadClear,
    PadCrowded,
    Polling,
    Post,
    Press,
    Recovered,
    Release,
)
from culprit.errors import InputError
from culprit.games.commands import Command, Opening, Query
from culprit.games.party import Party
from culprit.games.plugin import (
    Event,
    Game,
    Needs,
    Pressed,
    Signal,
    Tapped,
    Tick,
    trouble,
    with_name,
)
from culprit.games.seats import SCREEN, Sender
from culprit.store.store import Store
from culprit.table.calls import Call, OnReply, R, RuledOut, Runner, Spawn, Task, in_a_thread
from culprit.table.features import Features
from culprit.table.game_fault import GameFault, blaming_the_game
from culprit.table.handlers import Handlers, check_sender
from culprit.table.inputs import Input, Inputs, PhonePress, QueuedCall
from culprit.table.play import Play
from culprit.table.referee import Context, Referee
from culprit.text.message import Text, say

log = logging.getLogger(__name__)

# What the players are told. The owner gets the cause, and hears of the lamps too.
_LOST = {"reader": say("table-lost-reader"), "buzzers": say("table-lost-buzzers")}

PlayerInput = Press | Release | CardArrived
Watcher = Callable[[Sequence[Event]], object]


class Console(Protocol):
    """A front end whose menus are worked by the table's own buzzers, pad and lamps."""

    def takes(self, event: PlayerInput) -> bool:
        """True if the input is not for the game."""

    def wants_cards(self) -> bool: ...

    def lamps(self) -> Mapping[int, Lamp] | None:
        """To show in place of the game's."""

    def moment(self) -> Moment: ...


class Parts(Struct, frozen=True):
    """What a table is made of, beside its clock and its devices."""

    store: Store
    games: Sequence[Game[Any]]
    make_features: Callable[["Table"], Features]
    rng: Random
    wall: Clock
    spawn: Spawn = in_a_thread
    plays: bool = True  # or else it only takes commands, and leaves the saved game alone


class Table:
    """Front ends `send`, `ask`, `view` and `watch`. The rest is for its features."""

    def __init__(self, clock: Clock, open_devices: Callable[[Post], Devices], parts: Parts) -> None:
        self.clock, self.wall, self.rng, self.store = clock, parts.wall, parts.rng, parts.store
        self.games = {game.name: game for game in parts.games}
        self.woken = threading.Event()  # set, from any thread, when a step is due
        self.changes = 0  # rises whenever a view may have changed
        self.inputs = Inputs(parts.rng, lambda now: self.devices.read_buzzers(now))
        self.faults: dict[str, Fault] = {}
        self.referee = Referee(self, self.games)
        self._spawn, self.plays = parts.spawn, parts.plays
        self._runner = Runner()
        self._card_is_stale = False  # someone has acted since the game saw the card on the pad
        self._console: Console | None = None
        self._watchers: list[Watcher] = []
        self._events: list[Event] = []
        self._told = 0
        self._party_before = Party()  # the latest command, by which somebody may have left
        self._lockout_ends: float | None = None
        self._outputs: tuple[Mapping[int, Lamp], Polling] | None = None
        self.features = parts.make_features(self)
        self.handlers = Handlers(self.features.handlers, parts.games)
        self.store.on_commit = self.woken.set
        self.devices: Devices = open_devices(self.post)
        if parts.plays:
            self.referee.restore(clock())

    # The door

    def send(
        self,
        command: Command[Any],
        sender: Sender,
        on_reply: OnReply | None = None,
        at: float | None = None,
    ) -> None:
        """From any thread. The reply comes on the table's, once the outcome is on disk.

        With `at` it takes its turn as of then, but no further back than the table waits for phones.
        """

        def take(at: float) -> None:
            call = self._call(sender, at)

            def answer(reply: Reply) -> None:
                if on_reply:
                    on_reply(msgspec.structs.replace(reply, notes=tuple(call.notes)))

            self._start(self.perform(command, call), answer)

        now = self.clock()
        self.post(QueuedCall(now if at is None else min(now, max(now - LONGEST_LAG, at)), take))

    def ask(self, query: Query[R], sender: Sender) -> R:
        """Answer at once, on the table's thread. A refusal is an InputError."""
        standing, now = self.features.standing(sender), self.clock()
        check_sender(query, sender, standing)
        if handler := self.handlers.of_table(query):
            return cast(R, handler.run(self._call(sender, now), query))
        handler = self.handlers.of_game(query, standing, self.play)
        return cast(R, handler.run(Context(self, self.play, now), query))

    def view(self, viewer: Sender) -> TableView:
        now, standing = self.clock(), self.features.standing(viewer)
        while play := self.play:
            try:
                with blaming_the_game():
                    game, at, seat = play.game, play.time(now), viewer.seat
                    state = game.view(play.shown, viewer, at, play.paused)
                    moment, is_open = self._moment(viewer), game.is_open_to_join(play.shown)
                    commands = self.handlers.offered(viewer, standing, None if moment else play)
                    is_live = seat is not None and not play.paused
                    buzzer = game.buzzer(play.shown, seat or 0, at) if is_live else "hidden"
            except GameFault:
                self.referee.recover(now)
            else:
                working = self.referee.working
                shown = PlayView(
                    game.name, play.key, at, play.paused, working, state, is_open, moment
                )
                return self.features.view(viewer, shown, commands, buzzer)
        commands = self.handlers.offered(viewer, standing, None)
        return self.features.view(viewer, None, commands, "hidden")

    def watch(self, watcher: Watcher) -> Callable[[], None]:
        """It is called with the events after each step that changed anything. Returns its end."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def attach(self, console: Console) -> None:
        self._console = console

    def post(self, event: DeviceEvent | Input) -> None:
        """Queue an input, from any thread."""
        self.inputs.post(event)
        self.woken.set()

    def step(self) -> float | None:
        """Do all that is due, and return when to be called again if no input comes first."""
        self.woken.clear()
        now = self.clock()
        try:
            due = self._step(now)
        except GameFault:
            self.referee.recover(now)
            self.changes += 1
            due = now
        if self._told != self.changes:
            self._told, events, self._events = self.changes, self._events, []
            for watcher in list(self._watchers):
                try:
                    watcher(events)
                except Exception:
                    log.exception("A front end failed to take the table's events")
        return due

    # For its features

    @property
    def play(self) -> Play | None:
        return self.referee.play

    @property
    def is_playing(self) -> bool:
        return self.play is not None and not self.play.paused

    @property
    def has_reader(self) -> bool:
        return self.devices.has_reader and "reader" not in self.faults

    def device_warnings(self) -> list[Text]:
        return [_LOST[device] for device in self.faults if device in _LOST]

    def reopen_devices(self, open_devices: Callable[[Post], Devices]) -> None:
        self.devices.close()
        for device in self.faults:
            self.post(Recovered(self.clock(), device))
        self.devices, self._outputs = open_devices(self.post), None
        if not self.devices.has_reader:
            self.referee.signal_now("reader-lost", self.clock())

    def note_change(self) -> None:
        self.changes += 1

    def say(self, event: Event) -> None:
        self.changes += 1
        if event.seat:
            party = self.features.current_party()
            event = with_name(event, party if party.member(event.seat) else self._party_before)
        self._events.append(event)

    def perform(self, command: Command[Any], call: Call) -> Task[Any]:
        """Every command passes here, and is refused unless the sender's view offers it."""
        sender, now, referee = call.sender, call.now, self.referee
        if isinstance(command, Query):
            return self.ask(command, sender)
        standing = self.features.standing(sender)
        check_sender(command, sender, standing)
        if gate := self.features.gate(command, sender):
            yield gate
            return (yield from self.perform(command, replace(call, now=self.clock())))
        self.changes += 1
        self._party_before = self.features.current_party()
        if handler := self.handlers.of_table(command):
            self._card_is_stale |= sender.role in ("screen", "script")
            result = handler.run(call, command)
            if not isinstance(result, Generator):
                return result
            task = self.features.while_screen_waits(result) if sender == SCREEN else result
            return (yield from task)
        self._card_is_stale = True
        if isinstance(command, Opening):
            game = next(it for it in self.games.values() if it.opening_type is type(command))
            referee.start(game, game.open(command, Context(self, None, now)), now)
            return (yield from self.signal("opened", call))
        referee.catch_up(now)
        if self._moment(sender):
            raise InputError(say("table-not-now"))
        with blaming_the_game():
            run = self.handlers.of_game(command, standing, self.play).run
        yield from self._ruled(referee.perform(lambda _, it: run(it, command), now, sender))

    def signal(self, signal: Signal, call: Call) -> Task[None]:
        return self._ruled(self.referee.signal(signal, call.now, call.sender))

    def _ruled(self, steps: Generator[None, None, Event | None]) -> Task[None]:
        refusal = yield from steps
        yield self.referee.unshown_ticket
        if refusal:
            raise RuledOut(refusal.text)

    def _moment(self, sender: Sender) -> Moment:
        is_phone = sender.role in ("seat", "guest")
        return self._console.moment() if is_phone and self._console else ""

    def _call(self, sender: Sender, now: float) -> Call:
        return Call(sender, now, self.store, self._spawn, self.woken.set)

    # One step

    def _step(self, now: float) -> float | None:
        referee, inputs = self.referee, self.inputs
        self.changes += referee.show() | self._runner.go_on(lambda: self.store.committed)
        while (event := inputs.take(now)) is not None:
            self._take(event)
        while (due := referee.deadline) is not None and due <= now:
            if not inputs.is_settled(due):
                due = inputs.read_again_at
                break
            self.changes += 1
            referee.move(Tick(), now if inputs.is_settled(now) else due)
        features_due = self.features.tick(now) if self.plays else None
        needs = referee.needs(now) if self.is_playing else Needs()
        inputs.wait = self.features.longest_lag() if needs.buzzers else 0.0
        dues = (due, inputs.deadline, features_due, self._drive_outputs(needs, now))
        if self._runner.has_slices:
            return now
        return min((due for due in dues if due is not None), default=None)

    def _start(self, task: Task[Any], on_reply: OnReply | None = None) -> None:
        self._runner.start(task, on_reply, lambda: self.store.committed)

    def _take(self, event: Input) -> None:
        if isinstance(event, Press | PadCrowded | CardArrived):
            self._card_is_stale = not isinstance(event, CardArrived)
        if isinstance(event, QueuedCall):
            event.run(event.at)
            return
        self.changes += 1
        running, features = self.is_playing, self.features
        match event:
            case Fault():
                self._fail(event)
            case Recovered(at, device) if self.faults.pop(device, None):
                if device == "reader":
                    self.referee.signal_now("reader-back", at)
                if device in _LOST:
                    self.say(Event("mended", say(f"table-mended-{device}")))
            case PadClear(at):
                self.referee.signal_now("pad-clear", at)
            case PadCrowded(at) if running:
                self.referee.signal_now("pad-crowded", at)
            case PadCrowded():
                self.say(trouble("crowded", say("cards-crowded")))
            case CardArrived(at, uid) if features.is_pad_lent(at) and not running:
                features.take_lent_card(uid)
            case Release():
                self._is_for_console(event)
            case PhonePress(at, seat):
                if running:
                    self._start(self._input(Pressed(seat), at, Sender("seat", seat)))
            case Press() | CardArrived() if features.note_input(event.at):
                pass
            case Press() | CardArrived() if self._is_for_console(event):
                pass
            case Press(at, seat) if running:
                self._start(self._input(Pressed(seat), at))
            case CardArrived(at, uid) if running:
                self._start(self._input(Tapped(features.identify(uid)), at))
            case CardReturned(at, uid) if running:
                self._start(self._second_tap(uid, at))

    def _second_tap(self, uid: str, at: float) -> Task[None]:
        """It may only be hovering. So it blocks the pad as any card does, but it is never scolded,
        and is ruled on only if someone has acted since it last was."""
        stale, self._card_is_stale = self._card_is_stale, False
        with suppress(InputError):
            yield from self.referee.signal(Tapped(None), at, quiet=True)
            if stale:
                yield from self.referee.signal(Tapped(self.features.identify(uid)), at, quiet=True)

    def _input(self, signal: Signal, at: float, by: Sender = SCREEN) -> Task[None]:
        """An input has nobody to reply to, so what goes wrong with it is said to all."""
        try:
            yield from self.referee.signal(signal, at, by)
        except InputError as error:
            self.say(trouble("refused", error.message))

    def _is_for_console(self, event: PlayerInput) -> bool:
        try:
            return self._console is not None and self._console.takes(event)
        except Exception:
            log.exception("The screen failed to take an input")
            return False

    def _fail(self, fault: Fault) -> None:
        known, self.faults[fault.device] = self.faults.get(fault.device), fault
        if fault.device == "reader":
            self.referee.signal_now("reader-lost", fault.at)
        if known is None and fault.device in _LOST:
            self.say(trouble("fault", _LOST[fault.device]))

    def _drive_outputs(self, needs: Needs, now: float) -> float | None:
        play, console = self.play, self._console
        lamps = console.lamps() if console else None
        if lamps is None:
            lamps = {seat: Lamp(light) for seat, light in needs.lamps.items()}
        lent = self.features.is_pad_lent(now)
        polling = Polling.SLOW if self.is_playing else Polling.DROWSY
        if needs.card or lent or (console is not None and console.wants_cards()):
            polling = Polling.FAST
        if (lamps, polling) != self._outputs:
            self._outputs = lamps, polling
            self.devices.light(lamps)
            self.devices.poll_reader(polling)
        # A buzzer comes back to life with no move, and its phone must hear of it.
        self.changes += self._lockout_ends is not None and self._lockout_ends <= now
        due = play.when(needs.lamps_until) if play else None
        self._lockout_ends = due if due is not None and due > now else None
        return due
