import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from culprit.cli import culprit, doctor
from culprit.devices import hardware
from culprit.doctor import health, system_checks
from culprit.sim.clock import VirtualClock
from culprit.sim.rig import Rig
from culprit.store.store import Store
from tests.support.file_trees import lay


@pytest.fixture
def table(home, monkeypatch):
    """A sound computer, with simulated parts on a virtual clock. `stuck` buzzers are down."""
    clock = VirtualClock()
    table = SimpleNamespace(stuck=[], opened=0)

    def open_devices(_hardware, _clock, post):
        table.opened += 1
        rig = Rig(clock, post)
        for seat in table.stuck:
            rig.press(seat)
        return rig.devices

    virtual = SimpleNamespace(monotonic=clock, sleep=lambda time: clock.run_until(clock() + time))
    monkeypatch.setattr(doctor, "time", virtual)
    monkeypatch.setattr(hardware, "open_devices", open_devices)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(system_checks, "_open_sound", lambda clip, device: "")
    monkeypatch.setattr(system_checks, "nodes", lambda hardware: [])
    monkeypatch.setattr(health, "_file_system", lambda place, root: "ext4")
    monkeypatch.setattr(health, "undervoltage", lambda: health.Finding("power", None, ""))
    lay(home, {"settings.toml": "[hardware]\nbuzzers = true\n"})
    return table


def run(*options, typed=""):
    return CliRunner().invoke(culprit, ["doctor", *options], input=typed, catch_exceptions=False)


def faults(result):
    lines = result.stdout.splitlines()
    found = [number for number, line in enumerate(lines) if line.startswith("FAULT")]
    assert all("->" in lines[number + 1] for number in found), "a fault has no remedy"
    assert result.exit_code == (1 if found else 0)
    return [" ".join(lines[number].split()[1:]) for number in found]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_sound_table_has_no_fault(table):
    result = run()
    assert faults(result) == []
    assert result.stdout.endswith("No fault found.\n")


def test_a_mistake_in_the_settings_is_named_and_the_rest_is_still_checked(table, home):
    lay(home, {"settings.toml": "[hardware]\nbuzzers = true\nlamsp = true\n"})
    table.stuck = [2, 5]
    mistake, *others = faults(run())
    assert "line 3" in mistake and "lamsp" in mistake
    assert others == ["buzzer 2 Stuck down.", "buzzer 5 Stuck down."]


def test_a_running_table_keeps_its_parts_and_its_idle_buzzer_is_flagged(table, home):
    with Store.open(home, home) as store:
        store.set_preference("games_since_hit", {"1": 0, "3": 10, "4": 9})
        store.flush()
        result, live = run(), run("--live")
    assert faults(result) == ["buzzer use Not hit for ten games or more: buzzer 3."]
    assert "the table is running" in result.stdout
    assert (live.exit_code, live.stdout) == (2, "")
    assert "already running" in live.stderr
    assert table.opened == 0


def test_a_garbled_store_is_reported_and_left_as_it_is(table, home):
    with Store.open(home, home) as store:
        store.set_preference("games_since_hit", {})
    largest = max(home.glob("*.*"), key=lambda path: path.stat().st_size)
    largest.write_bytes(b"garbled" * 1000)
    before = contents(home)
    [fault] = faults(run())
    assert fault.startswith("saved data The saved data was damaged")
    assert contents(home) == before


def test_live_takes_the_owners_word_on_the_sound_and_the_lamps(table, home):
    lay(home, {"settings.toml": "[hardware]\nlamps = true\n"})
    sound, lamp = faults(run("--live", typed="n\ny\nmaybe\nYes\nn\ny\ny\ny\n"))
    assert sound.startswith("sound Nothing was heard.")
    assert lamp.startswith("lamp 3")


def test_live_with_nobody_to_answer_still_ends(table, home):
    lay(home, {"settings.toml": "[hardware]\nlamps = true\n"})
    result = run("--live")
    assert faults(result) == []
    assert "nobody to ask" in result.stdout


def test_the_doctor_imports_no_pygame_and_makes_no_folder(home):
    command = [sys.executable, "-X", "importtime", "-m", "culprit", "doctor"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert "The sound opens." in done.stdout
    assert "click" in done.stderr and "pygame" not in done.stderr
    assert not home.exists()
