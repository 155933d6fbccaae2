"""A real table in a process of its own, on the test's data folder."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from click.testing import CliRunner

from culprit.cli import culprit

HEADLESS = ("-m", "culprit", "run", "--headless")
_ROOT = Path(__file__).parents[2]


@contextmanager
def running_table(program=HEADLESS):
    """It is ready when it says so, as it would to systemd. It is killed at the end."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line,
    ):
        line.bind(f"{scratch}/notify")
        line.settimeout(120)
        environment = {**os.environ, "NOTIFY_SOCKET": f"{scratch}/notify"}
        with subprocess.Popen([sys.executable, *program], env=environment, cwd=_ROOT) as table:
            try:
                while b"READY=1" not in line.recv(4096):
                    pass
                yield table
            finally:
                table.kill()


def cli(*args):
    return CliRunner().invoke(culprit, list(map(str, args)))


def send(*lines):
    result = cli("send", *lines, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)
