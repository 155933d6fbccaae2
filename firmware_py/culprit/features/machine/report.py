"""A report for whoever helps the owner: what needs attention, the versions and the log."""

import re
import sys

from culprit.api.attention import SaveReport
from culprit.features.attention import Attention
from culprit.features.machine.about import version_number
from culprit.features.machine.sticks import UsbSticks
from culprit.features.players.careers import career_of
from culprit.features.players.roster import Roster
from culprit.features.settings import LiveSettings
from culprit.process import recent_log
from culprit.settings.broker import parse_broker
from culprit.table.calls import Call, Task
from culprit.text.catalogue import english
from culprit.text.message import sentences

NAME = "report.txt"
_EVERY = 1000


class Reports:
    def __init__(
        self, attention: Attention, sticks: UsbSticks, settings: LiveSettings, roster: Roster
    ) -> None:
        self._attention, self._sticks = attention, sticks
        self._settings, self._roster = settings, roster

    @SaveReport.handler
    def save(self, call: Call, command: SaveReport) -> Task[str]:
        import platform

        concerns = self._attention.concerns(call.now)
        versions = f"Python {sys.version.split()[0]}, {platform.platform()}"
        listed = [f"- {it.part}: {english(sentences(it.what, it.remedy))}" for it in concerns]
        rest = "\n".join(["Needs attention:", *listed, "", "Log:", *list(recent_log.LINES), ""])
        for private in sorted(self._private_words(call), key=len, reverse=True):
            rest = re.sub(rf"(?<!\w){re.escape(private)}(?!\w)", "***", rest, flags=re.IGNORECASE)
        text = f"Culprit {version_number()}, {versions}\n\n{rest}"
        return self._sticks.write_file(call, NAME, text.encode(errors="replace"))

    def _private_words(self, call: Call) -> set[str]:
        """Nothing is meant to log these, but an error's text may quote one."""
        settings, players = self._settings.now, call.store.players.all()
        words = {settings.owner.pin, settings.cafe.broker, *self._roster.waiting_teams().values()}
        if broker := parse_broker(settings.cafe.broker):
            words |= {broker.user, broker.password}
        words |= {it.name for it in call.store.results.recent("campaign", _EVERY)}
        words |= {name for it in players for name in (it.name, career_of(it).wanted_name)}
        return words - {""}
