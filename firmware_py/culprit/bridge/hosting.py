"""The table that hosts: it runs Mosquitto, with a password and an access list for each member."""

import os
import pwd
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from time import monotonic

import msgspec
from msgspec import Struct, structs

from culprit import durable
from culprit.api.tables import Errand, HostView, JoinRequest, Overview
from culprit.bridge import home_assistant
from culprit.bridge.access import Access
from culprit.bridge.discovery import Discovery, addresses
from culprit.bridge.identity import token
from culprit.bridge.link import Link, say_once
from culprit.bridge.messages import JOIN_TOPIC, LARGEST, Knock, Status, decode, encode, topic
from culprit.settings.broker import Broker
from culprit.settings.model import EVERY_NETWORK
from culprit.text.message import Text, say

HOME_ASSISTANT = "homeassistant"
_MOST_KNOCKS = 20
_KNOCK_SECONDS = 10.0
_LOOK_SECONDS = 2.0


class _Member(Struct, frozen=True):
    name: str
    password: str


def program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin")


class Hosting(Access):
    def __init__(self, own_id: str, folder: Path, network: str, port: int) -> None:
        address = "127.0.0.1" if network == EVERY_NETWORK else network
        self._own = Broker(address, port, own_id, token(16))
        super().__init__(self._own)
        self._folder, self._network = folder.absolute(), network
        # By the host's id, so that a copy of its SD card lets nobody in.
        self._file = folder / f"members-{own_id}.json"
        self._members: dict[str, _Member] = {}
        with suppress(OSError, msgspec.DecodeError):  # then each table asks again
            self._members = msgspec.json.decode(self._file.read_bytes(), type=dict[str, _Member])
        self._revoked: dict[str, str] = {}
        self._knocks: dict[Knock, float] = {}
        self._mosquitto: subprocess.Popen[bytes] | None = None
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
        while self._revoked:  # Mosquitto has dropped it by now, and without its will
            member, called = self._revoked.popitem()
            say_once(self._own, topic(member, "status"), encode(Status(called, False)), retain=True)
        try:
            if self._mosquitto is None or self._mosquitto.poll() is not None:
                self._start()
            else:
                self._trouble = ""
            if self._mosquitto and self._announced != (wanted := (name, addresses(self._network))):
                self._stop_announcing()
                self._discovery = Discovery(self._network)
                self._discovery.announce(self._own.user, name, self._own.port)
                self._announced = wanted
        except (OSError, subprocess.CalledProcessError) as error:
            self._trouble = say("tables-cannot-host", why=str(error))

    def hear_knock(self, payload: bytes) -> None:
        knock = decode(payload, Knock)
        known = self._members.get(knock.id)
        if knock.id == self._own.user or (known and known.password == knock.password):
            return
        if knock in self._knocks or len(self._knocks) < _MOST_KNOCKS:
            self._knocks[knock] = monotonic()

    def do(self, errand: Errand) -> None:
        if errand.kind == "revoke":
            if (
                gone := self._members.pop(errand.subject, None)
            ) and errand.subject != HOME_ASSISTANT:
                self._revoked[errand.subject] = gone.name
                self._next_look = monotonic() + _LOOK_SECONDS
        elif errand.kind == "admit" and errand.subject == HOME_ASSISTANT:
            self._members[HOME_ASSISTANT] = _Member("Home Assistant", token(12))
        elif errand.kind == "admit":
            for it in [
                it for it in self._knocks if (it.id, it.code) == (errand.subject, errand.detail)
            ]:
                self._members[it.id] = _Member(it.name, it.password)
                del self._knocks[it]
        durable.write(self._file, msgspec.json.encode(self._members))
        if self._mosquitto:
            self._write_lists()
            # It reads them again, and drops each client that they no longer let in.
            self._mosquitto.send_signal(signal.SIGHUP)

    def added_to(self, overview: Overview) -> Overview:
        reader = self._members.get(HOME_ASSISTANT)
        hosting = HostView(
            tuple(JoinRequest(it.id, it.name, it.code) for it in self._knocks),
            {key: it.name for key, it in self._members.items()},
            self._own.port,
            reader.password if reader else None,
        )
        return structs.replace(overview, hosting=hosting, trouble=self._trouble or overview.trouble)

    def close(self) -> None:
        self._stop_announcing()
        if self._mosquitto:
            self._mosquitto.terminate()
            self._mosquitto.wait()

    def _stop_announcing(self) -> None:
        if self._discovery:
            self._discovery.close()
        self._discovery = self._announced = None

    def _start(self) -> None:
        if not (mosquitto := program("mosquitto")):
            self._trouble = say("tables-no-mosquitto")
            return
        if self._mosquitto:
            self._trouble = say("tables-broker-stopped", port=str(self._own.port))
        self._write_lists()
        options = {
            "listener": f"{self._own.port} {self._network}",
            "user": pwd.getpwuid(os.geteuid()).pw_name,  # or root would become another user
            "password_file": "passwords",
            "acl_file": "access",
            "allow_anonymous": "true",  # only to knock
            "persistence": "false",  # the tables refill it, and the SD card is spared
            "max_packet_size": 2 * LARGEST,
            "max_connections": 200,
            "set_tcp_nodelay": "true",
            "log_type": "error",
        }
        lines = "".join(f"{key} {value}\n" for key, value in options.items())
        durable.write(self._folder / "mosquitto.conf", lines.encode())
        # So that it ends with this process, however that ends.
        tied = ["setpriv", "--pdeathsig", "TERM"] if shutil.which("setpriv") else []
        self._mosquitto = subprocess.Popen(
            [*tied, mosquitto, "-c", "mosquitto.conf"], cwd=self._folder, stdin=subprocess.DEVNULL
        )

    def _write_lists(self) -> None:
        users = {key: it.password for key, it in self._members.items()}
        users[self._own.user] = self._own.password
        with durable.replacing(self._folder / "passwords") as draft:
            draft.write_text("".join(f"{user}:{password}\n" for user, password in users.items()))
            subprocess.run(
                [program("mosquitto_passwd") or "mosquitto_passwd", "-U", draft], check=True
            )
        lines = [f"topic write {JOIN_TOPIC}"]
        for user in users:
            lines.append(f"user {user}")
            if user == HOME_ASSISTANT:
                lines += [f"topic read {topic('+', 'status')}", "topic readwrite homeassistant/#"]
                continue
            lines += ["topic read culprit/#", f"topic read {home_assistant.BIRTH_TOPIC}"]
            own = (topic(user, "#"), *home_assistant.config_topics(user))
            lines += [f"topic write {it}" for it in own]
            if user == self._own.user:
                lines += [f"topic read {JOIN_TOPIC}", f"topic write {topic('+', 'status')}"]
        durable.write(self._folder / "access", "\n".join([*lines, ""]).encode())
