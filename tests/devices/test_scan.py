import select
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from culprit.cli import culprit
from culprit.games.cards import StatementCard
from culprit.store.store import Store
from tests.devices.helpers import CAT, DOG, PATIENCE


def scan(*arguments, typed=None):
    return CliRunner().invoke(culprit, ["scan", *arguments], input=typed)


@contextmanager
def sending(cable, data):
    """Again and again, since what is sent before the port is opened is thrown away."""
    done = threading.Event()

    def send():
        while not done.wait(0.05):
            cable.send(data)

    thread = threading.Thread(target=send)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def test_it_prints_the_uids_from_a_serial_reader_without_pygame(cable):
    command = [sys.executable, "-X", "importtime", "-m", "culprit", "scan", "--count", "2"]
    with sending(cable, f"ready\nCard UID: {CAT.lower()}\n{CAT}\n{DOG}\n".encode()):
        ran = subprocess.run(
            [*command, "--reader", f"serial:{cable.name}:text"],
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
    assert (ran.returncode, sorted(ran.stdout.split())) == (0, [DOG, CAT])
    assert "pygame" not in ran.stderr


def test_it_takes_the_reader_from_the_settings_and_lists_both_of_a_pair(bus, home):
    home.mkdir()
    (home / "settings.toml").write_text('[hardware]\nreader = "rc522"\nbuzzers = true\n')
    bus.chip.place(CAT, 0)
    bus.chip.place(DOG, 0)
    result = scan("--count", "2")
    assert (result.exit_code, result.stdout.split()) == (0, [DOG, CAT])
    assert "Two or more" in result.stderr


def test_it_quotes_a_reader_that_it_cannot_understand(cable):
    command = [sys.executable, "-m", "culprit", "scan", "--reader", f"serial:{cable.name}:text"]
    with (
        sending(cable, b"Tag number 17\r\n"),
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as scanning,
    ):
        select.select([scanning.stderr], [], [], PATIENCE)
        scanning.terminate()
        assert "The reader said “Tag number 17" in scanning.stderr.read()


def test_it_names_an_enrolled_card(home):
    with Store.open(home, home) as store:
        store.registry.enrol(CAT, StatementCard("house", 31))
    result = scan("--reader", "keyboard", typed=f"{CAT}\n{DOG}\n")
    assert result.stdout == f"{CAT} Statement 31 (house)\n{DOG}\n"


def test_it_names_a_card_in_another_spelling_unless_two_cards_fit(home):
    with Store.open(home, home) as store:
        for number, uid in enumerate(("09351929", "1BF07641", "04A3C6CA01", "01CAC6A304"), 1):
            store.registry.enrol(uid, StatementCard("house", number))
    both = int("04A3C6CA01", 16)
    result = scan("--reader", "keyboard", typed=f"0009351929\n1098313755\n0{both}\n")
    assert result.stdout.splitlines() == [
        "0009351929 Statement 1 (house)",
        "1098313755 Statement 2 (house)",
        f"0{both}",
    ]


def test_a_keyboard_reader_types_a_card_a_line_and_other_lines_are_passed_over():
    typed = b"\xef\xbb\xbf0012345678\r\n\nhello\xff\n" + b"1" * 1010 + b"\n04:a3:c6:ca"
    result = scan("--reader", "keyboard", typed=typed)
    assert (result.exit_code, result.stdout) == (0, "0012345678\n04A3C6CA\n")
    assert result.stderr.count("is not a card's number") == 2


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([], "no reader is chosen"),
        (["--reader", "rc552"], "not a reader"),
        (["--reader", "rc522"], "spidev"),
        (["--reader", "serial:{folder}/missing:text"], "no card reader at"),
        (["--reader", "serial:{folder}:text"], "not a serial port"),
        (["--reader", "keyboard", "--count", "0"], "--count"),
    ],
)
def test_a_reader_that_cannot_start_is_bad_input(tmp_path, arguments, named):
    result = scan(*(argument.format(folder=tmp_path) for argument in arguments))
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in result.stderr
