import os
import socket

import pytest

from culprit.process.notify import Notifier


class Manager:
    """The listening end of the notify socket."""

    def __init__(self, line, address):
        self.line, self.address = line, address
        line.bind(address.replace("@", "\0", 1) if address[0] == "@" else address)
        line.setblocking(False)

    def notifier(self, **more):
        environment = {"NOTIFY_SOCKET": self.address, "WATCHDOG_USEC": "20000000"}
        return Notifier.from_environment(environment | more)

    def heard(self):
        lines = []
        while True:
            try:
                lines += self.line.recv(4096).decode().split("\n")
            except BlockingIOError:
                return lines


@pytest.fixture(params=["path", "abstract"])
def manager(request, tmp_path):
    address = str(tmp_path / "n") if request.param == "path" else f"@culprit-test-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        yield Manager(line, address)


def test_a_life_is_reported_in_order(manager):
    notifier = manager.notifier()
    notifier.ready()
    notifier.status("Playing")
    notifier.stopping()
    assert manager.heard() == ["READY=1", "STATUS=Playing", "STOPPING=1"]


def test_a_status_stays_one_short_line(manager):
    manager.notifier().status("Zoë\nSTOPPING=1\0\udc80" + "💩" * 9000)
    (line,) = manager.heard()
    assert line.startswith("STATUS=Zoë STOPPING=1 ?💩")
    assert len(line.encode()) < 4096


def test_the_watchdog_is_fed_only_when_due(manager):
    notifier = manager.notifier(WATCHDOG_PID=str(os.getpid()))
    assert [notifier.feed(now, True) for now in (100, 101, 104.9)] == [105, 105, 105]
    assert manager.heard() == ["WATCHDOG=1"]
    assert notifier.feed(105, True) == 110
    assert manager.heard() == ["WATCHDOG=1"]


def test_a_sick_table_starves_the_watchdog_until_it_is_well(manager):
    notifier, now = manager.notifier(), 0
    while now < 60:
        later = notifier.feed(now, False)
        assert later > now
        now = later
    assert manager.heard() == []
    notifier.feed(now, True)
    assert manager.heard() == ["WATCHDOG=1"]


@pytest.mark.parametrize(
    "more", [{"WATCHDOG_PID": "0"}, *({"WATCHDOG_USEC": text} for text in ("", "0", "-5", "soon"))]
)
def test_no_feeding_without_a_watchdog_of_our_own(manager, more):
    assert manager.notifier(**more).feed(0, True) is None
    assert manager.heard() == []


def test_a_full_queue_neither_blocks_nor_loses_ready(manager):
    notifier = manager.notifier()
    for count in range(5000):
        notifier.status(str(count))
    notifier.ready()
    retry = notifier.feed(0, True)
    assert "READY=1" not in manager.heard()
    notifier.feed(retry, True)
    assert manager.heard() == ["STATUS=4999", "READY=1", "WATCHDOG=1"]


def test_a_socket_that_has_gone_is_tried_again(tmp_path):
    notifier = Notifier.from_environment({"NOTIFY_SOCKET": str(tmp_path / "gone")})
    notifier.ready()
    assert notifier.feed(0, True) == 1


def test_outside_systemd_nothing_is_asked_of_the_loop(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.setenv("WATCHDOG_USEC", "1000000")
    notifier = Notifier.from_environment()
    notifier.ready()
    assert notifier.feed(0, True) is None
