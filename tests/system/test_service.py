import json
import socket
import struct
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from culprit.errors import InputError
from culprit.system.client import NoService, System


def test_with_no_service_the_client_says_so(tmp_path, monkeypatch):
    monkeypatch.delenv("CULPRIT_SYSTEM", raising=False)
    assert not System.from_environment().present
    with pytest.raises(NoService, match="not set up as a table"):
        System.from_environment().wifi()
    with pytest.raises(NoService, match="does not answer"):
        System(tmp_path / "gone").wifi()


@pytest.mark.parametrize(
    "line",
    [
        b"\xff\xfe",
        b'{"type": "Run", "command": "id"}',
        b'{"type": "SetClock", "seconds": "now"}',
        b'{"type": "Mount", "stick": "sda1-1", "writable": true, "options": "exec"}',
        b'{"type": "CheckUpdate"}',
        b'{"type": "Wipe", "settings": "%s"}' % (b"x" * 60_000),
    ],
    ids=lambda line: str(line[:30]),
)
def test_what_is_not_on_the_list_is_refused_and_runs_nothing(pi, line):
    with socket.socket(socket.AF_UNIX) as connection, connection.makefile() as replies:
        connection.connect(str(pi.address))
        connection.sendall(line + b"\n")
        assert json.loads(replies.readline())["refusal"]
    assert pi.commands == []


def test_a_restart_finishes_the_request_in_hand_and_leaves_the_next_to_the_new_service(pi):
    begun, go_on, run = threading.Event(), threading.Event(), pi.run
    pi.run = lambda *command, **how: begun.set() or (go_on.wait(60) and run(*command, **how))
    with ThreadPoolExecutor(2) as pool:
        in_hand = pool.submit(pi.system.set_zone, "Europe/Berlin")
        assert begun.wait(60)
        pi.stopper.close()
        waiting = pool.submit(pi.system.clock)
        go_on.set()
        pi.service.join()
        assert pi.zone == "Europe/Berlin" and not waiting.done()
        pi.start_service()
        assert in_hand.result() is None and waiting.result().zone == "Europe/Berlin"


def test_another_user_is_refused(pi):
    pi.user += 1
    with pytest.raises(InputError, match="only the table's user"):
        pi.system.wifi_off()
    assert pi.commands == []


@pytest.mark.parametrize("name", ["forgot-pin", "FORGOT-PIN.TXT", "Forgot-pin.txt.txt"])
def test_the_file_for_a_forgotten_pin_counts_once(pi, name):
    for file in (name, "config.txt", "forgot-pins"):
        (pi.boot_partition / file).touch()
    assert [pi.system.take_pin_file(), pi.system.take_pin_file()] == [True, False]
    assert {it.name for it in pi.boot_partition.iterdir()} == {"config.txt", "forgot-pins"}


def test_the_clock_and_its_zone(pi):
    pi.system.set_zone("Europe/Berlin")
    pi.system.set_clock(1_800_000_000)
    assert pi.system.clock().zone == "Europe/Berlin"
    assert ("date", "--set=@1800000000") in pi.commands
    with pytest.raises(InputError, match="not a time zone"):
        pi.system.set_zone("--help")
    with pytest.raises(InputError, match="2024 to 2099"):
        pi.system.set_clock(0)


def test_the_battery_clock_is_set_too(pi):
    pi.system.set_clock(1_800_000_000)
    ((device, request, when),) = pi.controls
    # _IOW('p', 0x0a, struct rtc_time), for Friday 15 January 2027, 08:00 UTC.
    assert (device, request) == ("rtc0", 1 << 30 | len(when) << 16 | ord("p") << 8 | 0x0A)
    assert struct.unpack("9i", when) == (0, 0, 8, 15, 0, 127, 5, 14, 0)


@pytest.mark.parametrize(
    ("country", "in_imager", "layout"),
    [
        ("DE", 'XKBLAYOUT="gb"\nXKBVARIANT=""', "de"),
        ("MX", "", "latam"),
        ("NL", "", "us"),
        ("UA", "", "us"),
        ("DE", 'XKBLAYOUT="us"\nXKBVARIANT="dvorak"', "us dvorak"),
    ],
)
def test_the_keyboard_follows_the_country_unless_one_was_chosen(pi, country, in_imager, layout):
    pi.lay("etc/default/keyboard", in_imager)
    pi.system.set_country("FR")
    pi.system.set_country(country)
    assert pi.layout == layout


def test_a_layout_that_cannot_be_loaded_does_not_hold_up_the_country(pi):
    pi.failing.add("ckbcomp")
    assert pi.system.set_country("DE").country == "DE"


def test_a_failing_command_is_named(pi):
    pi.failing.add("nmcli")
    with pytest.raises(InputError, match="nmcli failed: it was told to"):
        pi.system.wifi()
