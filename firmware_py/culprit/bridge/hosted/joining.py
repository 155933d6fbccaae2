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
from culprit.bridge.connecting import certificate_at, say_once
from culprit.bridge.hosted.discovery import Discovery, Found, addresses
from culprit.bridge.identity import token
from culprit.bridge.link import Link
from culprit.bridge.messages import JOIN_TOPIC, REFUSED_TOPIC, Knock, encode
from culprit.settings.broker import Broker
from culprit.text.message import say, sentences

_LOOK_SECONDS = 1.0


class _Chosen(Struct, frozen=True):
    host_id: str
    host: Found  # where it last was
    password: str
    certificate: str = ""  # the host's, as it was first seen; once there is one, only TLS is used
    is_refused: bool = False  # so it knocks no more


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
        self._is_pin_wrong = False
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
        host = self._hosts().get(chosen.host_id, chosen.host)
        if chosen.certificate and not host.tls_port:
            host = chosen.host
        certificate = chosen.certificate
        if host.tls_port and not certificate:
            certificate = certificate_at(host.address, host.tls_port)
        if (now := replace(chosen, host=host, certificate=certificate)) != chosen:
            self._keep(now)
        self._is_pin_wrong = bool(link and link.is_pin_wrong)
        if link and link.refused and self.broker and now == chosen:
            knock = Knock(self._id, name, chosen.password)
            stranger = self.broker._replace(user="", password="")
            if knock.digest.encode() in say_once(
                stranger, JOIN_TOPIC, encode(knock), REFUSED_TOPIC
            ):
                self._keep(replace(chosen, is_refused=True))
            else:
                self._code = knock.code(certificate)

    def do(self, errand: Errand) -> None:
        if errand.kind == "join" and (host := self._hosts().get(errand.subject)):
            self._keep(_Chosen(errand.subject, host, token(16)))

    def added_to(self, overview: Overview) -> Overview:
        chosen = self._chosen
        others = {
            k: it.name for k, it in self._hosts().items() if not chosen or k != chosen.host_id
        }
        if chosen is None:
            return structs.replace(overview, joining=JoinerView(others, None, ""))
        name = chosen.host.name
        if self._is_pin_wrong:  # so that it can be joined afresh
            others[chosen.host_id] = name
        code, trouble = "" if overview.connected else self._code, overview.trouble
        if chosen.is_refused:
            trouble = say("tables-locked-out", host=name)
        elif code:  # the broker refuses it, as it should until then
            trouble = sentences(say("tables-knocking", host=name), f"{code}.")
        return structs.replace(
            overview,
            joining=JoinerView(others, name, code, chosen.host_id, chosen.is_refused),
            trouble=trouble,
            in_clear=() if chosen.host.tls_port else (name,),
        )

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
        host, pinned = chosen.host, chosen.certificate
        login = (host.address, host.tls_port or host.port, self._id, chosen.password)
        is_ready = bool(pinned or not host.tls_port) and not chosen.is_refused
        self.broker = Broker(*login, tls=bool(pinned), pinned=pinned) if is_ready else None
