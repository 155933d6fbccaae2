"""The self-test's readings, and shutting down."""

from msgspec.structs import replace

from culprit.devices import speakers
from culprit.doctor import health
from culprit.doctor.finding import Finding
from culprit.errors import InputError
from culprit.folders import data_folder
from culprit.games.commands import command
from culprit.process import power, recent_log
from culprit.table.calls import Task
from culprit.table.records import IDLE_BUZZERS, USAGE
from culprit.table.table import Call
from culprit.tasks.answers import DeviceReadings, SoundOutput
from culprit.text.message import Text, say

STUCK_SECONDS = 5.0


class UpkeepTasks:
    @command("devices", "owner", is_query=True)
    def devices(self, call: Call) -> DeviceReadings:
        table = call.table
        held = table.inputs.debouncer.held
        return DeviceReadings(
            tuple(sorted(held)),
            tuple(sorted(seat for seat, since in held.items() if call.now - since > STUCK_SECONDS)),
            table.devices.has_reader,
            table.devices.good_reads,
            tuple(Finding(name, False, it.problem, it.remedy) for name, it in table.faults.items()),
            table.devices.unread,
        )

    @command("sound-outputs", "owner", is_query=True)
    def sound_outputs(self, call: Call) -> list[SoundOutput]:
        """A desktop has its own place to choose."""
        cards = [] if speakers.on_a_desktop() else speakers.cards()
        named = [
            SoundOutput(it.name, say(f"upkeep-output-{it.kind}", name=it.title)) for it in cards
        ]
        return [SoundOutput("auto", say("setting-choice-auto")), *named]

    @command("health", "owner", is_query=True)
    def health(self, call: Call) -> list[Finding]:
        store = call.table.store
        checks = {
            "use": health.idle_buzzers(store.preference(IDLE_BUZZERS)),
            "storage": health.storage(data_folder()),
            "power": health.undervoltage(),
        }
        found = {name: replace(it, name=name) for name, it in checks.items()}
        if store.warning:
            found["storage"] = Finding("storage", False, store.warning, say("upkeep-check-card"))
        return list(found.values())

    @command("usage", "owner", is_query=True)
    def usage(self, call: Call) -> dict[str, tuple[int, int]]:
        """Each day's seconds played, and games abandoned."""
        days: dict[str, tuple[int, int]] = call.table.store.preference(USAGE, {})
        return days

    @command("log", "owner", is_query=True)
    def log(self, call: Call) -> list[str]:
        return list(recent_log.LINES)

    @command("can-shut-down", is_query=True)
    def can_shut_down(self, call: Call) -> bool:
        return power.can_power_off()

    @command("shut-down", "owner")
    def shut_down(self, call: Call) -> Task:
        """On the store's thread: it comes after every write, and a slow answer stalls no frame."""
        refusals: list[Text | None] = []
        yield from call.kept(call.table.store.run(lambda: refusals.append(power.power_off())))
        if refusals[0]:
            raise InputError(refusals[0])
