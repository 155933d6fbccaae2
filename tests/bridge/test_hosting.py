"""One table hosts and others join. Multicast stays in a network namespace of the test's own."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.cafe import MOSQUITTO, free_port, open_cafe, until

_APART = ["unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]


@pytest.mark.sweep
def test_a_table_finds_the_host_is_approved_and_is_revoked():
    if not MOSQUITTO:
        pytest.skip("several tables need Mosquitto")
    if not shutil.which("unshare") or subprocess.run([*_APART, "true"]).returncode:
        pytest.skip("finding a host needs a network namespace, and `ip`")
    subprocess.run(
        [*_APART, sys.executable, "-m", __name__], check=True, cwd=Path(__file__).parents[2]
    )


def join(table, host):
    until(lambda: table.overview["joining"]["other_hosts"] == {host.id: "host"})
    table.call("ask-bridge", "join", host.id)
    code = until(lambda: table.overview["joining"]["code"])
    until(
        lambda: (
            {"id": table.id, "name": table.home.name, "code": code}
            in host.overview["hosting"]["requests"]
        )
    )
    assert not table.overview["connected"]
    host.call("ask-bridge", "admit", table.id, code)
    until(lambda: "host" in table.online())


def host_and_join(cafe):
    port = free_port()
    host = cafe.table("host", {"table.sharing": "host", "table.broker_port": port})
    a, b = (cafe.table(name, {"table.sharing": "join"}) for name in "ab")
    join(a, host)
    join(b, host)
    a.call("save", "first", "pets")
    until(lambda: host.plays() == b.plays() == 1)

    password = json.loads((a.home / f"bridge/host-{a.id}.json").read_text())["password"]
    host.call("ask-bridge", "admit", "homeassistant")
    login = ("homeassistant", until(lambda: host.overview["hosting"]["home_assistant_password"]))
    stranger = cafe.listener("#", port=port)
    assistant = until(
        lambda: (it := cafe.listener("#", port=port, login=login)).answer == "Success" and it
    )
    until(lambda: len(assistant.heard) == 3 * 7)  # a status and six entities each, and no more
    as_a = cafe.listener(port=port, login=(a.id, password))
    for forger in (stranger, as_a, assistant):
        forger.say("culprit/forged/status", '{"v": 1, "name": "forged", "online": true}')
    as_a.say(f"culprit/{a.id}/weather", "fine")
    until(lambda: host.overview["set_aside"])
    assert host.online() == ["a", "b", "host"] and stranger.heard == {}

    # The broker ends with the host's bridge, and is found again where it comes back.
    host.kill()
    until(lambda: not a.overview["connected"])
    host.cli("settings", "set", "table.broker_port", port := free_port())
    host.start()
    until(lambda: host.online() == ["a", "b", "host"])

    host.call("ask-bridge", "revoke", a.id)
    until(lambda: a.overview["joining"]["code"])
    assert cafe.listener(port=port, login=(a.id, password)).answer == "Not authorized"
    a.call("save", "unheard", "pets")
    b.call("save", "heard", "case")
    until(lambda: host.call("show-plays")["totals"] == {"pets": 1, "case": 1})
    until(lambda: host.online() == ["b", "host"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, open_cafe(Path(scratch)) as cafe:
        host_and_join(cafe)
