"""Every table's status, and how long each has been silent by this table's own monotonic clock."""

from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from msgspec.structs import replace

from culprit.api.tables import KnownTable
from culprit.bridge.cache import OWN, Cache
from culprit.bridge.messages import Status, decode


class Roster:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self.tables = {source: it for source, it in cache.said("status", Status) if source != OWN}
        self._silent = dict.fromkeys(self.tables, monotonic())

    def hear(self, source: str, payload: bytes) -> None:
        status = decode(payload, Status)
        if status.online:
            self._silent.pop(source, None)
        else:
            self._silent.setdefault(source, monotonic())
            # A will was written long ago, so what the table last said is fresher.
            status = self.tables.get(source, status)
        self.tables[source] = status
        self._cache.remember(source, "status", replace(status, playing=False))

    def lose_all(self) -> None:
        self._silent = dict.fromkeys(self.tables, monotonic()) | self._silent

    def name(self, source: str) -> str:
        return self.tables[source].name if source in self.tables else source

    def hidden(self, runs: set[str]) -> set[str]:
        """The tables that the owner has said are gone for good, and that have not come back."""
        return {source for source in self._silent if self.tables[source].run in runs}

    def overview(self, runs_gone: set[str]) -> list[KnownTable]:
        hidden = self.hidden(runs_gone)
        lines = [
            known_table(source, it, self._silent.get(source))
            for source, it in self.tables.items()
            if source not in hidden
        ]
        return sorted(lines, key=lambda it: (it.name, it.id))


def known_table(id: str, status: Status, silent_since: float | None = None) -> KnownTable:
    about = (status.run, status.playing, status.version, status.faults, status.last_backup)
    return KnownTable(id, status.name, *about, silent_since)


def written_at(path: str) -> str:
    """By this table's wall clock, so it is only ever shown."""
    try:
        when = datetime.fromtimestamp(Path(path).stat().st_mtime, UTC) if path else None
    except OSError:
        return ""
    return when.astimezone().isoformat(timespec="seconds") if when else ""
