"""`culprit run --headless`, `culprit send`, and clients that misbehave."""

import json
import socket
import stat
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from culprit.api.client import Client
from culprit.api.playing import Lines
from culprit.api.protocol import LONGEST_REQUEST, NAME, VERSION, address_in, new_socket
from culprit.errors import InputError
from culprit.games.seats import GUEST, Sender
from culprit.table.server import MOST_CLIENTS
from tests.support.cafe import until
from tests.support.commands import call_plainly
from tests.support.running import cli, running_table, send

RACE = ("pets 1 2 3 no-reader", "open cat", "accuse fish", "buzz 3")


@pytest.fixture
def table():
    with running_table() as process:
        yield process


def connect(home):
    line = new_socket()
    line.settimeout(60)
    with address_in(home) as address:
        line.connect(address)
    return line


def test_with_no_table_running_send_says_so(home):
    assert (result := cli("send", "--json")).exit_code == 2
    assert "no table is running" in result.stderr and not result.stdout
    with running_table():
        assert send() == {"game": None}
    assert (home / NAME).exists() and cli("send").exit_code == 2  # a killed table's socket


def test_a_game_goes_on_by_itself_after_a_kill():
    with running_table():
        assert send(*RACE)["pile"] == [[1, "cat"], [3, "fish"]]
    with running_table():
        assert send("accuse cat", "buzz 2")["pile"][-1] == [2, "cat"]


def test_no_result_screen_holds_a_line_up_and_a_first_line_ends_the_game(table):
    assert cli("settings", "set", "pets.normal_seconds", 30).exit_code == 0  # the disk may be slow
    round_ = ("tap 1 cat", "accuse cat", "buzz 2", "tap 2 cat", "accuse cat")
    assert send("pets 1 2", *round_, "tap 2 fish")["pile"] == [[2, "fish"]]
    report = send("case 1", "pick 1", "start", "answer 1", "pick 2", "start", "hint", "answer 2")
    assert report["game"] == "cases" and len(report["results"]) == 2


def test_a_line_that_cannot_be_read_changes_nothing_and_a_refused_one_is_no_error(table):
    send(*RACE)
    result = cli("send", "accuse cat", "tap 1 dog")
    assert result.exit_code == 2 and "line 2: 'dog' is not a pet" in result.stderr
    assert send("hint", "open cat", "buzz 6", "", "# a note")["pile"] == [[1, "cat"], [3, "fish"]]


def test_only_the_tables_user_and_group_can_use_it_and_it_goes_with_the_table(table, home):
    assert stat.S_IMODE((home / NAME).stat().st_mode) == 0o660
    table.terminate()
    assert table.wait(60) == 0 and not (home / NAME).exists()


def test_a_folder_too_deep_for_a_sockets_address(tmp_path, monkeypatch):
    monkeypatch.setenv("CULPRIT_HOME", str(tmp_path / ("deep" * 40)))
    with running_table():
        assert send(*RACE)["game"] == "pets"


def raw(tag, *args):
    """Nothing checks it before the table does."""
    return SimpleNamespace(tag=tag, args=args, reply_type=lambda: None)


def test_each_sender_may_do_only_what_is_theirs(table, home):
    send(*RACE)
    with Client(home) as client:
        for sender, command, why in (
            (GUEST, ("touch", 1), "not for you"),
            (Sender("seat", 1), ("touch", 2), "another player"),
            (Sender("seat", 1), ("accuse", "cat"), "not for you"),
            (Sender("seat", 3), ("accuse", "dog"), "bad value.*pet"),
            (Sender("seat", 3), ("accuse",), "takes these values: pet"),
            (Sender("seat", 3), ("change-settings", {"sound.volume": 0}), "Only the owner"),
            (Sender("seat", 3), ("fly",), "no command fly"),
        ):
            with pytest.raises(InputError, match=why):
                client.reply_to(raw(*command), sender)
        call_plainly(client, "accuse", "cat", sender=Sender("seat", 3))
        assert call_plainly(client, "show-view", sender=GUEST)["play"]["state"]["accused"] == "cat"


def test_what_is_sent_on_close_has_only_its_senders_powers(table, home):
    send(*RACE)
    request = b'{"command": "end-game", "how": "on-close", "as": {"role": "%s"}}\n'
    for role, game in ((b"guest", "pets"), (b"owner", None)):
        with connect(home) as line, line.makefile("rb") as lines:
            line.sendall(request % role)
            line.shutdown(socket.SHUT_WR)
            lines.read()
        until(lambda game=game: send()["game"] == game)


def test_a_watcher_is_sent_each_change(table, home):
    with connect(home) as line, line.makefile("rb") as lines:
        line.sendall(b'{"how": "watch", "as": {"role": "seat", "seat": 2}}\n')
        assert json.loads(lines.readline()) == {"culprit": VERSION}
        assert json.loads(lines.readline())["value"]["view"]["play"] is None
        send(*RACE)
        said = []
        while said.count("played") < 2:
            update = json.loads(lines.readline())["value"]
            said += [event["what"] for event in update["events"]]
    assert len(update["view"]["play"]["state"]["hand"]) == 6


@pytest.mark.parametrize(
    "rubbish",
    [
        b"\xff\xfe\x00",
        b"[]",
        b'{"command": 7}',
        b'{"command": "show-view", "args": ' + b"[" * 100_000,
        b'{"command": "show-view", "as": {"role": "god"}}',
    ],
    ids=range(5),
)
@pytest.mark.sweep
def test_a_garbled_request_is_refused_and_the_next_is_served(table, home, rubbish):
    with connect(home) as line, line.makefile("rb") as lines:
        line.sendall(rubbish + b'\n{"command": "show-view"}\n')
        _, refusal, answer = (json.loads(lines.readline()) for _ in range(3))
    assert "no request" in refusal["message"] and answer["ok"]


def test_slow_dead_and_endless_clients_cost_the_game_nothing(table, home):
    with ExitStack() as stack:
        silent, deaf, dead, endless = (stack.enter_context(connect(home)) for _ in range(4))
        silent.sendall(b'{"command": "vi')
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.sendall(b'{"command": "show-stock"}\n' * 500 + b'{"how": "watch"}\n')
        dead.sendall(b'{"how": "watch"}\n')
        dead.close()
        endless.sendall(b"x" * LONGEST_REQUEST)
        assert b"at most" in endless.makefile("rb").read()
        assert send(*RACE)["pile"] == [[1, "cat"], [3, "fish"]]


def test_a_client_past_the_limit_is_turned_away(table, home):
    with ExitStack() as stack:
        clients = [stack.enter_context(Client(home)) for _ in range(MOST_CLIENTS)]
        with pytest.raises(InputError, match="too many clients"):
            Client(home)
        assert clients[0].call(Lines(RACE))["game"] == "pets"


def test_neither_side_imports_pygame(table):
    code = "import sys, culprit.cli.send, culprit.api.client; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
    assert "pygame" not in Path(f"/proc/{table.pid}/maps").read_text()
