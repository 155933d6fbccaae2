"""Runs Mosquitto for a hosting table: its key, its options, and who may do what."""

import os
import pwd
import shutil
import signal
import subprocess
from collections.abc import Mapping
from pathlib import Path

from culprit import durable
from culprit.bridge import home_assistant
from culprit.bridge.messages import JOIN_TOPIC, LARGEST, REFUSED_TOPIC, topic

HOME_ASSISTANT = "homeassistant"


def program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin")


class Mosquitto:
    def __init__(self, own_id: str, folder: Path, network: str, port: int) -> None:
        """`port` is without TLS, and is open only while some login still needs it."""
        self.port, self.tls_port = port, port + 1 if port < 65535 else port - 1
        self._id, self._folder, self._network = own_id, folder.absolute(), network
        self._process: subprocess.Popen[bytes] | None = None
        self._has_plain = False

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def certificate(self) -> str:
        """Made when it is first needed, under the host's id, so a copied card gets its own."""
        if not (path := self._folder / f"certificate-{self._id}.pem").exists():
            key_type = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
            about = ["-subj", f"/CN=culprit-{self._id}", "-days", "36500"]
            with (
                durable.replacing(path) as certificate,
                durable.replacing(self._folder / f"key-{self._id}.pem") as key,
            ):
                files = ["-keyout", str(key), "-out", str(certificate)]
                command = ["openssl", "req", "-x509", *key_type, *about, *files]
                subprocess.run(command, check=True, capture_output=True)
        return path.read_text()

    def serve(self, passwords: Mapping[str, str], in_clear: Mapping[str, str]) -> None:
        """Start it, or have it drop each client that these lists no longer let in."""
        self._write_passwords("passwords", passwords)
        self._write_passwords("passwords-in-clear", in_clear)
        self._write_access(passwords)
        if self._process and self.is_running and self._has_plain == bool(in_clear):
            self._process.send_signal(signal.SIGHUP)
            return
        self.stop()
        self._has_plain = bool(in_clear)
        self._write_options()
        # So that it ends with this process, however that ends.
        tied = ["setpriv", "--pdeathsig", "TERM"] if shutil.which("setpriv") else []
        command = [*tied, program("mosquitto") or "mosquitto", "-c", "mosquitto.conf"]
        self._process = subprocess.Popen(command, cwd=self._folder, stdin=subprocess.DEVNULL)

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()
        self._process = None

    def _write_options(self) -> None:
        def listener(port: int, passwords: str, *more: str) -> list[str]:
            shared = ["acl_file access", "max_connections 200"]
            return [
                f"listener {port} {self._network}",
                f"password_file {passwords}",
                *shared,
                *more,
            ]

        keys = f"certfile certificate-{self._id}.pem", f"keyfile key-{self._id}.pem"
        lines = [
            "per_listener_settings true",
            f"user {pwd.getpwuid(os.geteuid()).pw_name}",  # or root would become another user
            "persistence false",  # the tables refill it, and the SD card is spared
            f"max_packet_size {2 * LARGEST}",
            "set_tcp_nodelay true",
            "log_type error",
            *listener(self.tls_port, "passwords", "allow_anonymous true", *keys),  # only to knock
            *(listener(self.port, "passwords-in-clear") if self._has_plain else ()),
        ]
        durable.write(self._folder / "mosquitto.conf", "\n".join([*lines, ""]).encode())

    def _write_passwords(self, name: str, users: Mapping[str, str]) -> None:
        with durable.replacing(self._folder / name) as draft:
            draft.write_text("".join(f"{user}:{password}\n" for user, password in users.items()))
            if users:
                hasher = program("mosquitto_passwd") or "mosquitto_passwd"
                subprocess.run([hasher, "-U", draft], check=True)

    def _write_access(self, users: Mapping[str, str]) -> None:
        lines = [f"topic write {JOIN_TOPIC}", f"topic read {REFUSED_TOPIC}"]
        for user in users:
            lines.append(f"user {user}")
            if user == HOME_ASSISTANT:
                lines += [f"topic read {topic('+', 'status')}", "topic readwrite homeassistant/#"]
                continue
            lines += ["topic read culprit/#", f"topic read {home_assistant.BIRTH_TOPIC}"]
            writes = [topic(user, "#"), *home_assistant.config_topics(user)]
            if user == self._id:
                lines.append(f"topic read {JOIN_TOPIC}")
                writes += [topic("+", "status"), REFUSED_TOPIC, "homeassistant/+/+/config"]
            lines += [f"topic write {it}" for it in writes]
        durable.write(self._folder / "access", "\n".join([*lines, ""]).encode())
