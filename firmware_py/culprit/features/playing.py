"""Pausing and leaving games, and playing the lines of a script."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from culprit.api import playing as api
from culprit.api.view import TableView
from culprit.errors import InputError
from culprit.features.cards import Stickers
from culprit.features.party.keeper import PartyKeeper
from culprit.features.party.leaving import Leaving
from culprit.features.script import Grammar
from culprit.games.cards import PetCard, StatementCard
from culprit.games.commands import Command
from culprit.games.plugin import Event, Pressed, Signal, Tapped
from culprit.games.seats import SCREEN, SCRIPT, SEATS
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import say


def report(table: Table) -> dict[str, Any]:
    play = table.play
    return {"game": play.game.name, **play.game.report(play.state)} if play else {"game": None}


class Playing:
    def __init__(
        self, table: Table, stickers: Stickers, party: PartyKeeper, leaving: Leaving
    ) -> None:
        self._table, self._referee = table, table.referee
        self._stickers, self._party, self._leaving = stickers, party, leaving

    @api.ShowView.handler
    def view(self, call: Call, query: api.ShowView) -> TableView:
        return self._table.view(call.sender)

    @api.EndGame.handler
    def end_game(self, call: Call, command: api.EndGame) -> None:
        (self._referee.end if command.for_good else self._referee.put_away)(call.now)

    @api.ShowParked.handler
    def parked(self, call: Call, query: api.ShowParked) -> object:
        play = self._referee.parked
        return play.game.view(play.state, call.sender, play.at, True) if play else None

    @api.Unpark.handler
    def unpark(self, call: Call, command: api.Unpark) -> None:
        self._referee.unpark(call.now)

    @api.Pause.handler
    def pause(self, call: Call, command: api.Pause) -> None:
        self._referee.pause(call.now)
        if call.sender != SCREEN and self._table.play:
            self._table.say(Event("waiting"))

    @api.Resume.handler
    def resume(self, call: Call, command: api.Resume) -> None:
        play = self._table.play
        if play and play.paused:
            play.resume(call.now)
            if call.sender != SCREEN:
                self._party.confirm(*SEATS)  # only the screen can ask who is still here
                self._table.say(Event("resumed"))

    # A script's lines

    @api.Lines.handler
    def lines(self, call: Call, command: api.Lines) -> Task[dict[str, Any]]:
        """All are read before any is played. One that the rules refuse is no error."""
        table, read = self._table, list[Sequence[Command[Any]]]()
        grammar = Grammar(table.games.values())
        for place, line in enumerate(command.lines, 1):
            try:
                read.append(grammar.read_line(line))
            except ValueError as error:
                raise InputError(f"line {place}: {error}") from None
            yield None
        for commands in filter(None, read):
            self._leaving.note_activity(table.clock())
            for each in (api.Resume(), api.Hurry(), *commands):
                with suppress(InputError):
                    yield from table.perform(each, replace(call, sender=SCRIPT, now=table.clock()))
            yield call.store.ticket
        return report(table)

    @api.Hurry.handler
    def hurry(self, call: Call, command: api.Hurry) -> Task[None]:
        return self._table.signal("hurry", call)

    @api.Buzz.handler
    def buzz(self, call: Call, command: api.Buzz) -> Task[None]:
        return self._input(call, Pressed(command.seat))

    @api.PressDown.handler
    def press_down(self, call: Call, command: api.PressDown) -> Task[None]:
        return self._input(call, Pressed(command.seat))

    @api.LetGo.handler
    def let_go(self, call: Call, command: api.LetGo) -> None:
        """No game has a use for it."""

    @api.TapPet.handler
    def tap_pet(self, call: Call, command: api.TapPet) -> Task[None]:
        return self._input(call, Tapped(PetCard(command.colour, command.pet)))

    @api.TapStatement.handler
    def tap_statement(self, call: Call, command: api.TapStatement) -> Task[None]:
        card = StatementCard(self._stickers.deck_in_play(), command.number)
        return self._input(call, Tapped(card))

    def _input(self, call: Call, signal: Signal) -> Task[None]:
        if not self._table.is_playing:
            raise InputError(say("table-paused" if self._table.play else "table-not-now"))
        try:
            yield from self._table.signal(signal, call)
        finally:
            if isinstance(signal, Tapped):
                self._referee.signal_now("pad-clear", call.now)
