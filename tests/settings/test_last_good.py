"""A damaged settings file, and changes that must be whole."""

import subprocess
import sys

import pytest

from culprit.errors import InputError
from culprit.settings.file import Loaded, change, change_all, keep_copy, load
from culprit.settings.keys import KEYS, value_of
from culprit.store import recovery
from culprit.text.catalogue import english
from tests.store.helpers import files_in, open_store, run

TYPED = '[sound]\nvolume = 30\n[cafe]\nenabled = true\n[owner]\npin = "012345"\n'


@pytest.fixture(params=["by command", "by hand"])
def file(request, home):
    if request.param == "by command":
        change_all(home, {"sound.volume": 30, "cafe.enabled": True, "owner.pin": "012345"})
    else:
        home.mkdir()
        (home / "settings.toml").write_text(TYPED)
        open_store(home).close()
    return home / "settings.toml"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def holds(home, good):
    loaded = load(home)
    assert loaded.settings == good
    assert loaded.problems and "012345" not in "".join(map(english, loaded.problems))


@pytest.mark.sweep
def test_a_file_cut_anywhere_loses_nothing(home, file):
    good, content = load(home).settings, file.read_bytes()
    end = content.index(b'012345"') + 6
    for at in (*range(0, end, 1 + end // 60), *range(end - 25, end + 1)):
        file.write_bytes(content[:at] + bytes(at % 2 * 50))
        keep_copy(home)
        holds(home, good)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"012345"', '"01x345"'),
        ('"012345"', '"012"'),
        ('"012345"', ""),
        ('pin = "012345"', 'pim = "012345"'),
        ('pin = "012345"', "\0\0\0\xff"),
        ("volume = 30", "volume = 300"),
        ("enabled = true", "en\0\0\0\0"),
    ],
)
@pytest.mark.sweep
def test_a_spoilt_value_keeps_its_last_good_one_through_restarts_and_changes(home, file, old, new):
    good = load(home).settings
    edit(file, old, new)
    for _ in range(2):
        open_store(home).close()
        holds(home, good)
    change(home, "sound.mute", True)
    change(home, "sound.mute", False)
    assert load(home).settings == good


def test_a_deleted_file_holds_is_backed_up_and_is_written_again(home, file):
    good, content = load(home).settings, file.read_bytes()
    file.unlink()
    open_store(home).close()
    holds(home, good)
    assert next(recovery.good_backups(home))[1].settings == content
    assert run("settings", "check").exit_code == 2
    run("settings", "path")
    assert (load(home), file.read_bytes()) == (Loaded(good), content)


@pytest.mark.parametrize("line", [None, 'pin = ""', '# pin = "012345"'])
def test_a_pin_removed_on_purpose_stays_removed(home, file, line):
    if line:
        edit(file, 'pin = "012345"', line)
        open_store(home).close()
    else:
        assert run("settings", "set", "owner.pin", "").exit_code == 0
    assert (load(home).settings.owner.pin, load(home).problems) == ("", ())
    file.unlink()
    assert (load(home).settings.owner.pin, load(home).settings.sound.volume) == ("", 30)


def test_deleting_the_pins_line_is_told_from_losing_an_edited_files_end(home):
    change(home, "owner.pin", "012345")
    file = home / "settings.toml"
    edit(file, "volume = 80", "volume = 70")
    whole = file.read_text()
    file.write_text(whole.partition("[owner]")[0])
    assert load(home).settings.owner.pin == "012345" and load(home).problems
    file.write_text(whole.replace('pin = "012345"\n', ""))
    assert (load(home).settings.owner.pin, load(home).problems) == ("", ())


def test_several_settings_change_all_or_none(home, file):
    before = files_in(home)
    with pytest.raises(InputError, match=r"screen\.rotate must"):
        change_all(home, {"sound.volume": 10, "screen.rotate": 45})
    assert files_in(home) == before
    hardware = change_all(home, {"hardware.buzzers": True, "hardware.lamps": True}).hardware
    # Either alone would clash.
    swap = {"hardware.buzzer_pins": hardware.lamp_pins, "hardware.lamp_pins": hardware.buzzer_pins}
    assert Loaded(change_all(home, swap)) == load(home)
    assert load(home).settings.hardware.lamp_pins == hardware.buzzer_pins


@pytest.mark.sweep
def test_changes_from_several_processes_at_once_are_all_kept(home):
    script = """
import sys
from pathlib import Path
from culprit.settings.file import change, load
home, key = Path(sys.argv[1]), sys.argv[2]
for seconds in range(4, 25):
    change(home, "pets." + key, seconds)
    assert getattr(load(home).settings.pets, key) == seconds
"""
    keys = ["quick_seconds", "normal_seconds", "child_seconds"]
    setters = [subprocess.Popen([sys.executable, "-c", script, home, key]) for key in keys]
    assert [setter.wait() for setter in setters] == [0, 0, 0]
    assert sum(value_of(load(home).settings, key) == 24 for key in KEYS if "pets" in key) == 3
