"""The table's own health: its faults, the self-test's readings, and shutting down."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from culprit.api import upkeep as api
from culprit.api.attention import Concern
from culprit.api.upkeep import DeviceReadings, SoundOutput
from culprit.devices import speakers
from culprit.doctor import health
from culprit.doctor.finding import Finding
from culprit.errors import InputError
from culprit.folders import data_folder
from culprit.games.seats import SEATS
from culprit.process import power, recent_log
from culprit.table.calls import Call, Task
from culprit.table.table import Table
from culprit.text.message import Text, say, sentences

STUCK_SECONDS = 5.0  # for the self-test
JAMMED_SECONDS = 60.0  # longer than anyone leans on a buzzer
_CHECK_SECONDS = 60.0
IDLE_BUZZERS = "games_since_hit"


class Upkeep:
    def __init__(self, table: Table, watched: Path | None) -> None:
        """`watched` is the data folder of a table with real hardware, whose power counts too."""
        self._table, self._watched = table, watched
        self._checked: list[Finding] = []
        self._check_at = 0.0

    def players_warnings(self) -> tuple[Text, ...]:
        """Only what changes their game."""
        return *self._table.device_warnings(), *filter(None, [self._table.store.warning])

    def concerns(self, now: float) -> Iterator[Concern]:
        table, store = self._table, self._table.store
        for name, fault in table.faults.items():
            yield Concern(name, fault.problem, fault.remedy)
        held = table.inputs.debouncer.held
        if stuck := sorted(seat for seat, since in held.items() if now - since > JAMMED_SECONDS):
            what = say("selftest-stuck", seats=", ".join(map(str, stuck)))
            yield Concern("buzzers", what, say("selftest-stuck-remedy"))
        if said := table.devices.unread:
            yield Concern("reader", say("device-unread", said=said), say("device-unread-remedy"))
        if store.warning:
            yield Concern("storage", store.warning, say("upkeep-check-card"))
        elif store.backup_trouble:
            why = sentences(say("attention-backup"), store.backup_trouble)
            yield Concern("backups", why, say("upkeep-check-card"))
        if now >= self._check_at and not table.is_playing:  # a race must not wait for these
            self._check_at = now + _CHECK_SECONDS
            self._checked = [health.idle_buzzers(store.preference(IDLE_BUZZERS))]
            if self._watched:
                self._checked += [health.storage(self._watched), health.undervoltage()]
        for it in self._checked:
            if it.ok is False and not (it.name == "storage" and store.warning):
                yield Concern(it.name, it.detail, it.remedy, may_dismiss=it.name != "storage")

    def count_idle_buzzers(self) -> None:
        """After a game, add one to the count of each buzzer that nobody hit in it."""
        store, hit = self._table.store, self._table.inputs.buzzers_hit
        stored = store.preference(IDLE_BUZZERS)
        counts = stored if isinstance(stored, dict) else {}
        fresh = {str(seat): 0 if seat in hit else counts.get(str(seat), 0) + 1 for seat in SEATS}
        store.set_preference(IDLE_BUZZERS, fresh)
        hit.clear()

    @api.ShowDevices.handler
    def devices(self, call: Call, query: api.ShowDevices) -> DeviceReadings:
        table = self._table
        held = table.inputs.debouncer.held
        return DeviceReadings(
            tuple(sorted(held)),
            tuple(sorted(seat for seat, since in held.items() if call.now - since > STUCK_SECONDS)),
            table.devices.has_reader,
            table.devices.good_reads,
            tuple(Finding(name, False, it.problem, it.remedy) for name, it in table.faults.items()),
            table.devices.unread,
        )

    @api.ListSoundOutputs.handler
    def sound_outputs(self, call: Call, query: api.ListSoundOutputs) -> list[SoundOutput]:
        """A desktop has its own place to choose."""
        cards = [] if speakers.on_a_desktop() else speakers.cards()
        named = [
            SoundOutput(it.name, say(f"upkeep-output-{it.kind}", name=it.title)) for it in cards
        ]
        return [SoundOutput("auto", say("setting-choice-auto")), *named]

    @api.ShowHealth.handler
    def health(self, call: Call, query: api.ShowHealth) -> list[Finding]:
        store = call.store
        checks = {
            "use": health.idle_buzzers(store.preference(IDLE_BUZZERS)),
            "storage": health.storage(data_folder()),
            "power": health.undervoltage(),
        }
        found = {name: replace(it, name=name) for name, it in checks.items()}
        if store.warning:
            found["storage"] = Finding("storage", False, store.warning, say("upkeep-check-card"))
        return list(found.values())

    @api.ShowLog.handler
    def log(self, call: Call, query: api.ShowLog) -> list[str]:
        return list(recent_log.LINES)

    @api.CanShutDown.handler
    def can_shut_down(self, call: Call, query: api.CanShutDown) -> bool:
        return power.can_power_off()

    @api.ShutDown.handler
    def shut_down(self, call: Call, command: api.ShutDown) -> Task[None]:
        """On the store's thread: it comes after every write, and a slow answer stalls no frame."""
        refusals: list[Text | None] = []
        yield from call.wait_until_saved(call.store.run(lambda: refusals.append(power.power_off())))
        if refusals[0]:
            raise InputError(refusals[0])
