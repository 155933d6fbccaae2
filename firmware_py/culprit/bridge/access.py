"""How a table gets to its broker. This is the plain way: the owner has named one."""

from culprit.api.tables import Errand, Overview
from culprit.bridge.link import Link
from culprit.settings.broker import Broker


class Access:
    def __init__(self, broker: Broker | None = None) -> None:
        self.broker = broker

    def tend(self, name: str, link: Link | None) -> None:
        """Called several times a second, also with no link while the table is down."""

    def hear_knock(self, payload: bytes) -> None:
        """Only a host listens."""

    def note_tls(self, table: str) -> None:
        """That table has said that it connects with TLS."""

    def do(self, errand: Errand) -> None:
        """One of `join`, `admit`, `refuse` and `revoke`."""

    def added_to(self, overview: Overview) -> Overview:
        """With what the owner's page shows of a host, or of a table that joins one."""
        return overview

    def close(self) -> None:
        """Ends whatever it has started."""
