"""One table hosts and others join. Multicast stays in a network namespace of the test's own."""

import json
import shutil
import socket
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
    until(lambda: "tables-knocking" in (it := str(table.call("show-attention"))) and code in it)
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
    stranger = cafe.listener("#", port=port + 1, tls=True)
    assistant = until(
        lambda: (
            (it := cafe.listener("#", port=port + 1, tls=True, login=login)).answer == "Success"
            and it
        )
    )
    until(lambda: len(assistant.heard) == 3 * 7)  # a status and six entities each, and no more
    as_a = cafe.listener(port=port + 1, tls=True, login=(a.id, password))
    for forger in (stranger, as_a, assistant):
        forger.say("culprit/forged/status", '{"v": 1, "name": "forged", "online": true}')
    as_a.say(f"culprit/{a.id}/weather", "fine")
    until(lambda: host.overview["set_aside"])
    assert host.online() == ["a", "b", "host"] and list(stranger.heard) == ["culprit-refused"]

    # The broker ends with the host's bridge, and is found again where it comes back.
    host.kill()
    until(lambda: not a.overview["connected"])
    host.cli("settings", "set", "table.broker_port", port := free_port())
    host.start()
    until(lambda: host.online() == ["a", "b", "host"])

    host.call("ask-bridge", "revoke", a.id)
    until(lambda: a.overview["joining"]["is_refused"])
    assert host.overview["hosting"]["requests"] == []
    until(lambda: [it["name"] for it in host.overview["tables"] if it["is_revoked"]] == ["a"])
    assert cafe.listener(port=port + 1, tls=True, login=(a.id, password)).answer == "Not authorized"
    a.call("save", "unheard", "pets")
    b.call("save", "heard", "case")
    until(lambda: host.call("show-plays")["totals"] == {"pets": 1, "case": 1})
    until(lambda: host.online() == ["b", "host"])
    a.call("ask-bridge", "join", host.id)
    (request,) = until(lambda: host.overview["hosting"]["requests"])
    host.call("ask-bridge", "refuse", a.id, request["code"])
    until(lambda: a.overview["joining"]["is_refused"])
    move_over(cafe, host, b, port)


def is_open(port):
    with socket.socket() as line:
        return line.connect_ex(("127.0.0.1", port)) == 0


def move_over(cafe, host, member, port):
    """From the files that release 2 left: its logins work in clear until each has moved to TLS."""
    assert not is_open(port)
    members = host.home / f"bridge/members-{host.id}.json"
    chosen = member.home / f"bridge/host-{member.id}.json"
    host.bridge.kill(), member.bridge.kill()
    old = {
        key: {"name": it["name"], "password": it["password"]}
        for key, it in json.loads(members.read_text()).items()
    }
    members.write_text(json.dumps(old))
    kept = json.loads(chosen.read_text())
    chosen.write_text(
        json.dumps(
            {"host_id": kept["host_id"], "host": kept["host"][:3], "password": kept["password"]}
        )
    )
    host.start()
    until(lambda: host.overview["in_clear"] == ["b", "Home Assistant"] and is_open(port))
    assert "tables-in-clear" in str(host.call("show-attention"))
    for user, it in old.items():
        assert cafe.listener(port=port, login=(user, it["password"])).answer == "Success"
    member.start()
    until(lambda: host.overview["in_clear"] == ["Home Assistant"])
    login = (member.id, kept["password"])
    until(lambda: cafe.listener(port=port, login=login).answer == "Not authorized")
    host.call("ask-bridge", "admit", "homeassistant")
    until(lambda: not is_open(port) and host.online() == ["b", "host"])

    # Another key, under the host's name and address, gets no password.
    certificate = host.home / f"bridge/certificate-{host.id}.pem"
    host.bridge.kill()
    certificate.unlink()
    host.start()
    until(lambda: "tables-other-key" in str(member.overview["trouble"]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, open_cafe(Path(scratch)) as cafe:
        host_and_join(cafe)
