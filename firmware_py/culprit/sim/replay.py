"""Plays a script through the real table, and reports how the game stands."""

from collections.abc import Callable, Sequence
from typing import Any

from culprit.api.playing import Buzz, Hurry, LetGo, PressDown, TapPet, TapStatement
from culprit.api.protocol import Reply
from culprit.assembly import Home
from culprit.features.playing import report
from culprit.features.script import Action, Grammar, Script
from culprit.games.commands import Command
from culprit.games.plugin import Event, trouble
from culprit.games.seats import SCRIPT
from culprit.settings.model import Settings, ThisTable
from culprit.sim import stickers
from culprit.sim.virtual_table import VirtualTable

RUN_ON_SECONDS = 5.0
_POWER_UP_SECONDS = 1.0
_SHOT_DELAY_SECONDS = 0.7


class Replay:
    def __init__(self, sim: VirtualTable | None = None) -> None:
        self.sim = sim or VirtualTable()
        self.table = self.sim.table
        self.grammar = Grammar(self.table.games.values())
        self.events: list[tuple[float, Event]] = []
        self.sim.wait(_POWER_UP_SECONDS)
        self._zero = self.sim.clock()
        self.table.watch(self._note)

    @classmethod
    def speaking(cls, language: str) -> "Replay":
        return cls(VirtualTable(Home(settings=Settings(table=ThisTable(language=language)))))

    @property
    def time(self) -> float:
        return self.sim.clock() - self._zero

    def run_until(self, at: float) -> None:
        self.sim.run_until(self._zero + at)

    def run(self, script: Script, after: Callable[[Action], None] | None = None) -> None:
        """`after` is called once each action has had time to show, but before the next."""
        actions = script.actions
        self._act(script.opening)
        last = actions[-1].at if actions else 0.0
        following = [action.at for action in actions[1:]] + [last + RUN_ON_SECONDS]
        for action, following_at in zip(actions, following, strict=False):
            self.run_until(action.at)
            self._act(action.commands)
            if after:
                self.run_until(min(action.at + _SHOT_DELAY_SECONDS, following_at))
                after(action)
        self.run_until(last + RUN_ON_SECONDS)

    def act(self, line: str) -> None:
        """A first line or an action, now."""
        self._act(self.grammar.read_line(line))

    def report(self) -> dict[str, Any]:
        return report(self.table)

    def _act(self, commands: Sequence[Command[Any]]) -> None:
        sim = self.sim
        self.table.send(Hurry(), SCRIPT)
        sim.wait(0)
        for command in commands:
            match command:
                case PressDown(seat):
                    sim.rig.press(seat)
                case LetGo(seat):
                    sim.rig.release(seat)
                case Buzz(seat):
                    sim.buzz(seat)
                case TapStatement(number):
                    sim.tap(stickers.statement_uid(number))
                case TapPet(colour, pet):
                    sim.tap(stickers.pet_uid(colour, pet))
                case _:
                    self.table.send(command, SCRIPT, self._note_refusal)
                    sim.wait(0)

    def _note(self, events: Sequence[Event]) -> None:
        self.events += [(self.time, event) for event in events if event.text]

    def _note_refusal(self, reply: Reply) -> None:
        if not (reply.ok or reply.said):
            self._note([trouble("refused", reply.message)])
        self._note([trouble("note", note) for note in reply.notes])
