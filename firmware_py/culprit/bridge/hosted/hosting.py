"""The table that hosts: who has asked to join, who is in, and who has been refused."""

import subprocess
from contextlib import suppress
from pathlib import Path
from time import monotonic

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from culprit import durable
from culprit.api.tables import Errand, HostView, JoinRequest, Overview
from culprit.bridge.access import Access
from culprit.bridge.hosted.discovery import Discovery, addresses
from culprit.bridge.hosted.mosquitto import HOME_ASSISTANT, Mosquitto, program
from culprit.bridge.identity import token
from culprit.bridge.link import Link
from culprit.bridge.messages import REFUSED_TOPIC, Knock, Refused, Status, decode, encode, topic
from culprit.settings.broker import Broker
from culprit.settings.model import EVERY_NETWORK
from culprit.text.message import Text, say

_MOST_KNOCKS = 20
_MOST_REFUSED = 200
_KNOCK_SECONDS = 10.0
_LOOK_SECONDS = 2.0


class _Member(Struct, frozen=True):
    name: str
    password: str
    uses_tls: bool = False  # a login of release 2 works without, until it has moved over


class Hosting(Access):
    def __init__(self, own_id: str, folder: Path, network: str, port: int) -> None:
        super().__init__()
        self._id, self._password, self._network = own_id, token(16), network
        self._mosquitto = Mosquitto(own_id, folder, network, port)
        # By the host's id, so that a copy of its SD card lets nobody in.
        self._members_file = folder / f"members-{own_id}.json"
        self._refused_file = folder / f"refused-{own_id}.json"
        self._members: dict[str, _Member] = {}
        self._refused: dict[str, str] = {}  # each knock's digest, so a new password may ask again
        with suppress(OSError, msgspec.DecodeError):  # then each table asks again
            self._members = msgspec.json.decode(
                self._members_file.read_bytes(), type=dict[str, _Member]
            )
        with suppress(OSError, msgspec.DecodeError):
            self._refused = msgspec.json.decode(
                self._refused_file.read_bytes(), type=dict[str, str]
            )
        self._dropped: dict[str, str] = {}  # the names of members that were revoked just now
        self._knocks: dict[Knock, float] = {}
        self._discovery: Discovery | None = None
        self._announced: object = None
        self._trouble: Text = ""
        self._next_look = 0.0

    def tend(self, name: str, link: Link | None) -> None:
        now = monotonic()
        if now < self._next_look:
            return
        self._next_look = now + _LOOK_SECONDS
        self._knocks = {it: at for it, at in self._knocks.items() if now < at + _KNOCK_SECONDS}
        if link:
            refused = Refused(tuple(self._refused.values()))
            link.keep(REFUSED_TOPIC, encode(refused))
        while link and link.connected and self._dropped:  # Mosquitto sends no will for these
            member, called = self._dropped.popitem()
            link.say(topic(member, "status"), encode(Status(called, False)))
        try:
            if self._mosquitto.is_running:
                self._trouble = ""
            else:
                self._start()
            if self.broker and self._announced != (wanted := (name, addresses(self._network))):
                self._stop_announcing()
                self._discovery = Discovery(self._network)
                ports = self._mosquitto.port, self._mosquitto.tls_port
                self._discovery.announce(self._id, name, *ports)
                self._announced = wanted
        except (OSError, subprocess.CalledProcessError) as error:
            self._trouble = say("tables-cannot-host", why=str(error))

    def hear_knock(self, payload: bytes) -> None:
        knock = decode(payload, Knock)
        known = self._members.get(knock.id)
        if knock.id == self._id or (known and known.password == knock.password):
            return
        is_refused = self._refused.get(knock.id) == knock.digest
        if not is_refused and (knock in self._knocks or len(self._knocks) < _MOST_KNOCKS):
            self._knocks[knock] = monotonic()

    def note_tls(self, table: str) -> None:
        if (member := self._members.get(table)) and not member.uses_tls:
            self._members[table] = replace(member, uses_tls=True)
            self._keep()

    def do(self, errand: Errand) -> None:
        who = errand.subject
        if errand.kind == "revoke":
            if (gone := self._members.pop(who, None)) and who != HOME_ASSISTANT:
                self._refuse(Knock(who, gone.name, gone.password))
                self._dropped[who] = gone.name
                self._next_look = monotonic() + _LOOK_SECONDS
        elif errand.kind == "admit" and who == HOME_ASSISTANT:
            self._members[who] = _Member("Home Assistant", token(12), True)
        else:
            for it in [
                it for it in self._knocks if (it.id, self._code(it)) == (who, errand.detail)
            ]:
                del self._knocks[it]
                if errand.kind == "admit":
                    self._members[who] = _Member(it.name, it.password, True)
                    self._refused.pop(who, None)
                elif errand.kind == "refuse":
                    self._refuse(it)
        self._keep()

    def added_to(self, overview: Overview) -> Overview:
        reader, mosquitto = self._members.get(HOME_ASSISTANT), self._mosquitto
        hosting = HostView(
            tuple(JoinRequest(it.id, it.name, self._code(it)) for it in self._knocks),
            {key: it.name for key, it in self._members.items()},
            mosquitto.port if reader and not reader.uses_tls else mosquitto.tls_port,
            reader.password if reader else None,
        )
        revoked = self._refused.keys() - self._members.keys()
        return replace(
            overview,
            hosting=hosting,
            trouble=self._trouble or overview.trouble,
            tables=tuple(replace(it, is_revoked=it.id in revoked) for it in overview.tables),
            in_clear=tuple(it.name for it in self._members.values() if not it.uses_tls),
        )

    def close(self) -> None:
        self._stop_announcing()
        self._mosquitto.stop()

    def _code(self, knock: Knock) -> str:
        return knock.code(self.broker.pinned if self.broker else "")

    def _refuse(self, knock: Knock) -> None:
        refused = self._refused | {knock.id: knock.digest}
        self._refused = dict(list(refused.items())[-_MOST_REFUSED:])

    def _keep(self) -> None:
        durable.write(self._refused_file, msgspec.json.encode(self._refused))
        durable.write(self._members_file, msgspec.json.encode(self._members))
        if self.broker:
            self._serve()

    def _stop_announcing(self) -> None:
        if self._discovery:
            self._discovery.close()
        self._discovery = self._announced = None

    def _start(self) -> None:
        if not program("mosquitto"):
            self._trouble = say("tables-no-mosquitto")
            return
        port = self._mosquitto.tls_port
        if self.broker:
            self._trouble = say("tables-broker-stopped", port=str(port))
        address = "127.0.0.1" if self._network == EVERY_NETWORK else self._network
        pinned = self._mosquitto.certificate()
        self.broker = Broker(address, port, self._id, self._password, tls=True, pinned=pinned)
        self._serve()

    def _serve(self) -> None:
        passwords = {key: it.password for key, it in self._members.items()}
        in_clear = {key: it.password for key, it in self._members.items() if not it.uses_tls}
        self._mosquitto.serve(passwords | {self._id: self._password}, in_clear)
