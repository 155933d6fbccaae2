"""Puts a table together: the one place that names its games and its features."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from culprit.api.machine import LookAtUpdate, LookAtWifi, TakePinFile
from culprit.api.view import PlayView, TableView
from culprit.decks.shelf import Shelf
from culprit.devices.events import Clock, Devices, Post
from culprit.features.attention import Attention
from culprit.features.backups import Backups
from culprit.features.calendar import Calendar
from culprit.features.cards import ReadyMade, Stickers
from culprit.features.decks import Decks
from culprit.features.library import TableLibrary
from culprit.features.machine.about import Machine
from culprit.features.machine.kit import KitOnStick
from culprit.features.machine.report import Reports
from culprit.features.machine.setting_up import SettingUp
from culprit.features.machine.sticks import UsbSticks
from culprit.features.machine.updates import Updater
from culprit.features.machine.wifi import WifiRadio
from culprit.features.party.keeper import PartyKeeper
from culprit.features.party.language import Language
from culprit.features.party.leaving import Leaving
from culprit.features.party.seats import Seats
from culprit.features.phones.phones import Phones
from culprit.features.pin import PinLock
from culprit.features.players.forgetting import Forgetting
from culprit.features.players.roster import Roster
from culprit.features.playing import Playing
from culprit.features.scores.boards import Boards
from culprit.features.scores.casebooks import Casebooks
from culprit.features.scores.records import Records
from culprit.features.settings import LiveSettings
from culprit.features.tables import OtherTables
from culprit.features.upkeep import Upkeep
from culprit.features.voices import Voices
from culprit.games.cases.game import CasesGame
from culprit.games.party import Party, Seating
from culprit.games.pets.game import PetsGame
from culprit.games.plugin import Buzzer, Event, Game, Record
from culprit.games.seats import OWNER, SCREEN, Sender
from culprit.settings.file import Loaded
from culprit.settings.keys import value_of
from culprit.settings.model import Hardware, Settings
from culprit.store.store import Store
from culprit.system.client import System, plugged_in
from culprit.table.calls import Spawn, in_a_thread
from culprit.table.table import Parts, Table
from culprit.text.message import Text, say

Rewire = Callable[[Hardware, Post], Devices]


@dataclass(frozen=True)
class Home:
    """Where a table keeps things. By default it keeps nothing."""

    store: Store = field(default_factory=Store.in_memory)
    settings: Settings = Settings()
    settings_folder: Path | None = None
    shelf: Shelf | None = None
    data_folder: Path | None = None
    problems: tuple[Text, ...] = ()  # in the settings file
    more_games: Sequence[Game[Any]] = ()
    system: System = field(default_factory=lambda: System(None))
    disks: Callable[[], object] = plugged_in
    has_hardware: bool = False  # then its disk and its power are watched too
    boot_id: str = ""  # tells a restart of the program from one of an installed table


def build_table(
    clock: Clock,
    open_devices: Callable[[Post], Devices],
    home: Home,
    rng: Random,
    wall: Clock = time.time,
    stickers: ReadyMade | None = None,
    rewire: Rewire | None = None,
    spawn: Spawn = in_a_thread,
    plays: bool = True,
) -> Table:
    calendar = Calendar(home.store, clock, wall, home.boot_id, is_set=not home.system.present)
    library = TableLibrary(home.shelf, home.store, calendar.today)
    games: tuple[Game[Any], ...] = (PetsGame(), CasesGame(library), *home.more_games)
    features = partial(AllFeatures, home, calendar, library, stickers, rewire)
    table = Table(clock, open_devices, Parts(home.store, games, features, rng, wall, spawn, plays))
    if home.system.present:
        for command in (LookAtUpdate(), TakePinFile(), LookAtWifi()):
            table.send(command, OWNER)
    return table


class AllFeatures:
    """Gives each feature the others that it calls, and passes on what the table asks or tells."""

    def __init__(
        self,
        home: Home,
        calendar: Calendar,
        library: TableLibrary,
        ready_made: ReadyMade | None,
        rewire: Rewire | None,
        table: Table,
    ) -> None:
        store, data, system = home.store, home.data_folder, home.system
        self._table, self._rewire, self._is_installed = table, rewire, system.present
        self.attention = attention = Attention(store, table.clock())
        loaded = Loaded(home.settings, home.problems)
        self.settings = settings = LiveSettings(loaded, home.settings_folder, library)
        self.lock = lock = PinLock(store, settings, table.clock())
        roster = Roster(store, settings, table.wall)
        self.party = party = PartyKeeper(store, roster)
        self.seats = seats = Seats(table, party, roster, lock)
        self.language = Language(party, settings, lock)
        self.leaving = leaving = Leaving(table, party, seats, lock, settings)
        self.forgetting = Forgetting(table, party, roster, settings, calendar)
        self.phones = phones = Phones(table, data, settings, party, seats, leaving)
        self.records = Records(store, party, table.wall, calendar)
        self.upkeep = Upkeep(table, data if home.has_hardware else None)
        self.others = OtherTables(table, settings, library, attention)
        stickers = Stickers(table, settings, library, ready_made)
        backups = Backups(data, settings, library, lock, stickers)
        self.voices = Voices(data, backups)
        self.setting_up = SettingUp(table, data, settings, rewire)
        calendar.is_patient = not self.setting_up.is_first_start
        self.sticks = UsbSticks(table, system, home.disks, data, backups, settings, self.setting_up)
        self.machine = Machine(table, system, settings, lock, self.language, calendar, attention)
        self.updater = Updater(table, system, self.sticks, backups, attention)
        troubled = (self.upkeep, settings, lock, self.sticks, phones, self.others, calendar)
        attention.sources += [it.concerns for it in (*troubled, stickers, self.setting_up)]
        self.handlers: Sequence[object] = (
            *(settings, lock, roster, seats, self.language, leaving, phones, self.records),
            *(self.upkeep, self.others, stickers, backups, self.voices, self.setting_up),
            *(self.sticks, self.machine, self.updater, attention, phones.powers, phones.seating),
            Playing(table, stickers, party, leaving),
            Decks(table, library, settings),
            Boards(table, roster, self.others, calendar),
            Casebooks(library, party, settings),
            Reports(attention, self.sticks, settings, roster),
            KitOnStick(self.sticks, settings, self.language),
            WifiRadio(system, settings, phones),
        )
        self.note_input, self.while_screen_waits = leaving.note_input, leaving.while_screen_waits
        self.longest_lag, self.identify = phones.longest_lag, stickers.card_under
        self.knows_pet_cards = stickers.knows_pet_cards
        self.is_pad_lent, self.take_lent_card = phones.is_pad_lent, phones.take_lent_card
        self.last_choices, self.remember_choices = party.choices, party.remember_choices
        self.game_ended, self.gate = self.records.note_sitting, self.updater.gate
        settings.followers.append(self._follow_settings)

    def standing(self, sender: Sender) -> Sender:
        if sender.pass_key:
            self.phones.check_pass(sender)
        return OWNER if sender == SCREEN and self.lock.is_open else sender

    def view(
        self, viewer: Sender, play: PlayView | None, commands: tuple[str, ...], buzzer: Buzzer
    ) -> TableView:
        table, settings, now = self._table, self.settings.now, self._table.clock()
        is_player = viewer.role in ("seat", "guest")
        return TableView(
            play=play,
            commands=commands,
            buzzer=buzzer,
            is_owner=self.lock.is_open if viewer == SCREEN else not is_player,
            has_pin=bool(settings.owner.pin),
            pin_wait=self.lock.wait(now),
            has_reader=table.has_reader,
            attention=0 if is_player or table.is_playing else len(self.attention.concerns(now)),
            is_held=self.updater.trial is not None,
            warnings=() if is_player else self.upkeep.players_warnings(),
            notice=None if is_player else next(iter(self.attention.notices), None),
            clears_in=self.leaving.clears_in(now),
            hardware=settings.hardware,
            screen=settings.screen,
            sound=settings.sound,
            cafe=replace(settings.cafe, broker="") if settings.cafe.broker else settings.cafe,
            party=self.party.now,
            phones=self.phones.view(viewer),
            language=self.language.now,
            voices=self.voices.revision,
            first_start=self.setting_up.is_first_start,
            is_linked=settings.is_linked,
        )

    def tick(self, now: float) -> float | None:
        if self.attention.take_stores_news():
            self._table.note_change()
        self.lock.tick(now)
        dues = [self.forgetting.tick(now), *self.leaving.tick(now)]
        if self._is_installed:
            dues += [it.tick(now) for it in (self.sticks, self.machine, self.updater)]
        self.seats.deal_in(now)
        self.phones.follow_party()
        dues.append(self.phones.seating.tick(now))
        return min((due for due in dues if due is not None), default=None)

    def current_party(self) -> Party:
        return self.party.now

    def has_buzzers(self) -> bool:
        hardware = self.settings.now.hardware
        is_wired = hardware.buzzers and "buzzers" not in self._table.faults
        # With no reader of its own either, it is the simulator, or is played by touch alone.
        others = (*hardware.usb_buzzers, *self.phones.passes.seats, hardware.reader == "none")
        return is_wired or any(others)

    def setting(self, key: str) -> Any:
        return value_of(self.settings.now, key)

    def seats_changed(
        self, before: Mapping[int, Seating], after: Mapping[int, Seating], by: Sender
    ) -> None:
        self.party.follow(before, after, self.lock.is_guest(by))

    def game_decided(
        self, key: str, old: Record | None, new: Record | None, with_buzzers: bool
    ) -> None:
        self.party.remember_habits()
        is_new_result = self.records.keep(key, old, new)
        if is_new_result and with_buzzers and self.settings.now.hardware.buzzers:
            self.upkeep.count_idle_buzzers()

    def game_set_aside(self) -> None:
        self.attention.notices.append(say("table-set-aside"))
        self.attention.add("game", say("attention-game"), say("attention-report-remedy"))

    def _follow_settings(self, old: Settings) -> None:
        self._table.say(Event("settings"))
        hardware = self.settings.now.hardware
        if self._rewire and hardware != old.hardware:
            self._table.reopen_devices(partial(self._rewire, hardware))
