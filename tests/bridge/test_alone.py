"""A table alone, and the settings that end that."""

import subprocess
import sys

import pytest

from culprit.settings.broker import Broker, parse_broker, without_password
from culprit.settings.file import parse
from culprit.text.catalogue import english
from tests.support.running import cli

_BRIDGE = ("bridge", "paho", "zeroconf", "tasks.tables", "wire.cafe")
_ALONE = """
import sys, threading
from culprit.cli.run import run_headless
from culprit.sim.headless import Headless
Headless.run = lambda loop: print(*sys.modules, *(it.name for it in threading.enumerate()))
run_headless()
"""


def test_a_table_alone_has_no_module_thread_or_folder_of_the_bridge(home):
    names = subprocess.check_output([sys.executable, "-c", _ALONE], text=True).split()
    assert "culprit.table.table" in names and "MainThread" in names
    assert [it for it in names if any(word in it for word in _BRIDGE)] == []
    assert not (home / "bridge").exists()
    assert cli("stats", "--all-tables", "--csv").stdout.strip().endswith("name,table")


@pytest.mark.parametrize(
    ("text", "broker"),
    [
        ("mqtt://bar.local", Broker("bar.local", 1883)),
        ("MQTTS://me@bar/", Broker("bar", 8883, "me", "", True)),
        ("mqtt://me:p%40ss@[::1]:99", Broker("::1", 99, "me", "p@ss", has_escapes=True)),
        ("mqtt://a@b.example:p@ss/#:@bar", Broker("bar", 1883, "a@b.example", "p@ss/#:")),
    ],
)
def test_a_broker_as_people_write_it(text, broker):
    assert parse_broker(text) == broker
    assert "ss" not in without_password(text)


@pytest.mark.parametrize(
    "text",
    ["bar", "http://me:secret@bar", "mqtt://me:secret@", "mqtt://bar:70000", "mqtt://me:***@bar"],
)
def test_a_wrong_broker_is_refused_by_its_key(text):
    result = cli("settings", "set", "cafe.broker", text)
    assert result.exit_code == 2 and "cafe.broker" in result.stderr
    assert "secret" not in result.stderr


@pytest.mark.parametrize("line", ["broker = 5", 'broker = "mqtt://me:secret@bar', "broker"])
def test_a_mistake_in_the_file_shows_no_password(line):
    good = b'[cafe]\nbroker = "mqtt://me:secret@bar"\n'
    problems = parse(f"[cafe]\n{line}\n".encode(), good).problems
    assert problems and "secret" not in " ".join(map(english, problems))
