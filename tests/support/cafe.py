"""Real tables, bridges and a real Mosquitto on loopback, for the tests and the benchmarks.

Run as a program, it is a headless table that also takes ready-made results.
"""

import os
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from paho.mqtt.client import Client as MqttClient
from paho.mqtt.enums import CallbackAPIVersion

from culprit.api.client import Client
from culprit.bridge.hosted.mosquitto import program
from culprit.errors import InputError
from culprit.games.commands import Command
from culprit.settings.file import change_all
from tests.support.commands import call_plainly

MOSQUITTO = program("mosquitto")
_ROOT = Path(__file__).parents[2]
_RESERVED: list[socket.socket] = []


def until(look: Callable[[], Any], seconds: float = 90.0, pause: float = 0.02) -> Any:
    """Waits for other processes. The limit only ends a wait that would never end."""
    end, last = time.monotonic() + seconds, None
    while time.monotonic() < end:
        try:
            if last := look():
                return last
        except (InputError, OSError) as error:
            last = error
        time.sleep(pause)
    raise TimeoutError(f"it never came true; the last look gave {last!r}")


def free_port() -> int:
    """It stays bound, so that the kernel gives it to nobody but a server that asks for it."""
    _RESERVED.append(spare := socket.socket())
    spare.bind(("127.0.0.1", 0))
    spare.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return spare.getsockname()[1]


class Process:
    errors: int | None = None

    def __init__(self, command: Sequence[object], **environment: str) -> None:
        self._command, self._environment = list(map(str, command)), os.environ | environment
        self.running: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if self.running is None:
            self.running = subprocess.Popen(
                self._command, env=self._environment, cwd=_ROOT, stderr=self.errors
            )

    def kill(self) -> None:
        if self.running:
            self.running.kill()
            self.running.wait()
        self.running = None


class Mosquitto(Process):
    """It keeps nothing, so each start is one of a broker that has lost everything."""

    errors = subprocess.DEVNULL  # it warns at each start as root

    def __init__(self, folder: Path, more: str = "allow_anonymous true") -> None:
        self.port = free_port()
        self.url = f"mqtt://127.0.0.1:{self.port}"
        options = f"listener {self.port} 127.0.0.1\nuser root\nlog_dest none\n{more}\n"
        (folder / "mosquitto.conf").write_text(options)
        super().__init__([MOSQUITTO, "-c", folder / "mosquitto.conf"])

    def start(self) -> None:
        super().start()
        until(lambda: socket.create_connection(("127.0.0.1", self.port)).close() or True)


class Listener:
    """A plain MQTT client, which notes the last payload of each topic."""

    def __init__(
        self, port: int, *filters: str, login: Sequence[str] = (), tls: bool = False
    ) -> None:
        self.heard: dict[str, bytes] = {}
        self.answer: str | None = None
        self.client = client = MqttClient(CallbackAPIVersion.VERSION2)

        def connected(_: Any, __: Any, ___: Any, reason: Any, ____: Any) -> None:
            for it in filters:
                client.subscribe(it, 1)
            self.answer = str(reason)

        client.on_connect = connected
        client.on_message = lambda _, __, it: self.heard.update({it.topic: it.payload})
        if login:
            client.username_pw_set(*login)
        if tls:
            client.tls_set(cert_reqs=ssl.CERT_NONE)
        client.connect("127.0.0.1", port)
        client.loop_start()
        until(lambda: self.answer)

    def say(self, topic: str, payload: bytes | str, retain: bool = True) -> None:
        self.client.publish(topic, payload, 1, retain).wait_for_publish(60)

    def close(self) -> None:
        self.client.disconnect()
        self.client.loop_stop()


class CafeTable:
    """As on a Pi, the table and its bridge are started, and can be killed, each by itself."""

    def __init__(self, home: Path, settings: dict[str, object]) -> None:
        self.home = home
        change_all(home, {"table.name": home.name, "table.network": "127.0.0.1"} | settings)
        own = {"CULPRIT_HOME": str(home)}
        self.table = Process([sys.executable, "-m", "tests.support.cafe"], **own)
        self.bridge = Process([sys.executable, "-m", "culprit", "bridge"], **own)

    def start(self) -> None:
        self.table.start()
        self.bridge.start()

    def kill(self) -> None:
        self.bridge.kill()
        self.table.kill()

    def call(self, command: str, *args: object) -> Any:
        with Client(self.home) as client:
            return call_plainly(client, command, *args)

    def cli(self, *args: object) -> str:
        command = [sys.executable, "-m", "culprit", *map(str, args)]
        environment = os.environ | {"CULPRIT_HOME": str(self.home)}
        return subprocess.check_output(command, env=environment, text=True)

    @property
    def overview(self) -> dict[str, Any]:
        return until(lambda: self.call("show-tables"))

    @property
    def id(self) -> str:
        return self.overview["tables"][0]["id"]

    def online(self) -> list[str]:
        return sorted(it["name"] for it in self.overview["tables"] if it["silent_since"] is None)

    def plays(self) -> int:
        return sum(self.call("show-plays")["totals"].values())

    def board(self) -> list[tuple[str, str]]:
        return [(it["key"], it["name"]) for it in self.call("show-boards")["ever"]]


class Cafe:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.folder, self._stack = folder, stack
        self.broker = self.mosquitto()

    def mosquitto(self, *more: str) -> Mosquitto:
        broker = Mosquitto(self.folder, *more)
        self._stack.callback(broker.kill)
        broker.start()
        return broker

    def listener(self, *filters: str, port: int = 0, **how: Any) -> Listener:
        listener = Listener(port or self.broker.port, *filters, **how)
        return self._stack.enter_context(closing(listener))

    def table(self, name: str, settings: dict[str, object] | None = None) -> CafeTable:
        """Started, but perhaps not ready yet."""
        table = CafeTable(self.folder / name, settings or {"cafe.broker": self.broker.url})
        self._stack.callback(table.kill)
        table.start()
        return table

    def tables(self, *names: str) -> list[CafeTable]:
        """Once they all see each other."""
        tables = [self.table(name) for name in names]
        until(lambda: all(it.online() == sorted(names) for it in tables))
        return tables


@contextmanager
def open_cafe(folder: Path) -> Iterator[Cafe]:
    with ExitStack() as stack:
        yield Cafe(folder, stack)


class Save(Command[None]):
    """Saving a key again counts once, so whoever got no reply may repeat it."""

    key: str
    game: str
    score: int = 0
    name: str = ""


class Retract(Command[None]):
    key: str


def _run_table() -> None:
    from culprit.cli import run
    from culprit.features.scores.records import day_of
    from culprit.features.upkeep import Upkeep
    from culprit.process.sidecar import Sidecar
    from culprit.store.results import Result

    def save(self: Any, call: Any, it: Save) -> Any:
        figures = (it.score, "normal", 100.0, True, it.name) if it.game == "campaign" else ()
        result = Result(it.key, it.game, day_of(time.time()), time.time(), *figures)
        return call.wait_until_saved(call.store.results.save(result))

    def retract(self: Any, call: Any, it: Retract) -> Any:
        return call.wait_until_saved(call.store.results.retract(it.key))

    Upkeep.save, Upkeep.retract = Save.handler(save), Retract.handler(retract)
    with patch.object(Sidecar, "start"):  # its bridge is started apart
        run.run_headless()


if __name__ == "__main__":
    _run_table()
