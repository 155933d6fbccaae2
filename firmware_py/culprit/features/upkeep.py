"""The self-test's readings, and shutting down."""

from msgspec.structs import replace

from culprit.api import upkeep as api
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
from culprit.text.message import Text, say

STUCK_SECONDS = 5.0
IDLE_BUZZERS = "games_since_hit"


class Upkeep:
    def __init__(self, table: Table, disk_warning: Text) -> None:
        """`disk_warning` is of a disk that takes every write and still keeps nothing."""
        self._table, self._disk_warning = table, disk_warning

    def warnings(self) -> tuple[Text, ...]:
        of_disk = self._table.store.warning or self._disk_warning
        return *self._table.device_warnings(), *filter(None, [of_disk])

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
