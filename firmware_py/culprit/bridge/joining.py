"""A table that joins a hosting one: it finds the host, and knocks until the owner lets it in."""

from contextlib import suppress
from pathlib import Path
from time import monotonic

import msgspec
from msgspec import Struct, structs
from msgspec.structs import replace

from culprit import durable
from culprit.api.tables import Errand, JoinerView, Overview
from culprit.bridge.access import Access
from culprit.bridge.discovery import Discovery, Found, addresses
from culprit.bridge.identity import token
from culprit.bridge.link import Link, say_once
from culprit.bridge.messages import JOIN_TOPIC, Knock, encode
from culprit.settings.broker import Broker

_LOOK_SECONDS = 1.0


class _Chosen(Struct, frozen=True):
    host_id: str
    host: Found  # where it last was
    password: str


class Joining(Access):
    def __init__(self, own_id: str, folder: Path, network: str) -> None:
        super().__init__()
        self._id, self._network = own_id, network
        # By this table's id, so that a copy of its SD card has to be let in by itself.
        self._file = folder / f"host-{own_id}.json"
        self._chosen: _Chosen | None = None
        with suppress(OSError, msgspec.DecodeError):
            self._use(msgspec.json.decode(self._file.read_bytes(), type=_Chosen))
        self._discovery: Discovery | None = None
        self._code = ""
        self._next_look = 0.0

    def tend(self, name: str, link: Link | None) -> None:
        if monotonic() < self._next_look:
            return
        self._next_look, self._code = monotonic() + _LOOK_SECONDS, ""
        if self._discovery is None or self._discovery.addresses != addresses(self._network):
            self.close()
            with suppress(OSError):  # the network is not up yet
                self._discovery = Discovery(self._network)
                self._discovery.look()
        if not (chosen := self._chosen):
            return
        if (host := self._hosts().get(chosen.host_id, chosen.host)) != chosen.host:
            self._keep(replace(chosen, host=host))
        if link and link.refused:
            knock = Knock(self._id, name, chosen.password)
            self._code = knock.code
            say_once(Broker(host.address, host.port), JOIN_TOPIC, encode(knock))

    def do(self, errand: Errand) -> None:
        if errand.kind == "join" and (host := self._hosts().get(errand.subject)):
            self._keep(_Chosen(errand.subject, host, token(16)))

    def added_to(self, overview: Overview) -> Overview:
        chosen = self._chosen
        others = {
            k: it.name for k, it in self._hosts().items() if not chosen or k != chosen.host_id
        }
        joining = JoinerView(others, chosen.host.name if chosen else None, self._code)
        return structs.replace(overview, joining=joining)

    def close(self) -> None:
        if self._discovery:
            self._discovery.close()
        self._discovery = None

    def _hosts(self) -> dict[str, Found]:
        return self._discovery.hosts if self._discovery else {}

    def _keep(self, chosen: _Chosen) -> None:
        durable.write(self._file, msgspec.json.encode(chosen))
        self._use(chosen)

    def _use(self, chosen: _Chosen) -> None:
        self._chosen = chosen
        self.broker = Broker(chosen.host.address, chosen.host.port, self._id, chosen.password)
