"""What can be checked without root. scripts/proofs/installer.sh runs the installer for real."""

import re
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from culprit.cli import culprit
from culprit.settings.reader_spec import PROTOCOLS
from tests.support.file_trees import REPOSITORY, lay, program

FOLDER = REPOSITORY / "systemd"
UNIT = (FOLDER / "culprit.service").read_text()


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def run(*command):
    return subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, timeout=60)


def complaints(folder, unit, name="culprit.service"):
    """systemd's word on a unit. A misspelt key gets a warning but no failing status."""
    program(folder, "program", "")
    unit = re.sub(r"(?m)^(Exec\w+=[-+]*)\S+", rf"\1{folder}/program", unit)
    lay(
        folder,
        {name: unit, "culprit-system.socket": (FOLDER / "culprit-system.socket").read_text()},
    )
    done = run("systemd-analyze", "verify", "--man=no", folder / name)
    ours = [line for line in done.stderr.splitlines() if "culprit" in line]
    return ours if ours or done.returncode == 0 else [done.stderr]


@needs("systemd-analyze")
@pytest.mark.parametrize("unit", sorted(FOLDER.glob("*.service")), ids=lambda unit: unit.stem)
def test_systemd_accepts_the_unit(tmp_path, unit):
    assert complaints(tmp_path, unit.read_text(), unit.name) == []


@needs("systemd-analyze")
def test_systemd_would_notice_a_slip(tmp_path):
    assert "WatchdogSecs" in complaints(tmp_path, UNIT.replace("WatchdogSec", "WatchdogSecs"))[0]


@needs("shellcheck")
def test_shellcheck_accepts_every_script():
    folders = ("systemd", "scripts", "tests/building")
    scripts = [script for folder in folders for script in (REPOSITORY / folder).rglob("*.sh")]
    done = run("shellcheck", *scripts)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_unit_restarts_for_ever_and_hides_no_device():
    lines = {line for line in UNIT.splitlines() if not line.startswith("#")}
    assert {"Type=notify", "Restart=always", "StartLimitIntervalSec=0", "User=culprit"} <= lines
    keys = {line.partition("=")[0] for line in lines}
    assert "WatchdogSec" in keys
    assert not keys & {"PrivateDevices", "DeviceAllow", "PrivateNetwork"}


@pytest.mark.parametrize("starter", ["culprit.service", "culprit.sh"])
def test_the_table_draws_with_the_library_that_is_installed(starter):
    assert "SDL_RENDER_DRIVER=opengles2" in (FOLDER / starter).read_text()
    assert "libgles2" in run("bash", FOLDER / "install.sh", "--dry-run").stdout


def test_starting_the_login_prompt_neither_fails_nor_stops_the_table():
    """Raspberry Pi OS starts it when Imager sets a user."""
    assert "Conflicts" not in UNIT
    assert not re.search(r"systemctl.* mask", (FOLDER / "install.sh").read_text())


def test_the_commands_that_pause_the_table_exist():
    cases = re.search(r"(?s)case .*?esac", (FOLDER / "culprit.sh").read_text())[0]
    commands = re.findall(r'"([a-z]+ [a-z]*)"', cases)
    assert commands == ["scan ", "doctor "]
    for words in commands:
        assert CliRunner().invoke(culprit, [*words.split(), "--help"]).exit_code == 0, words


@needs("getconf")
@pytest.mark.parametrize("action", [[], ["--purge"]])
@pytest.mark.parametrize(("home", "status"), [("/home/culprit", 2), ("/var/lib/culprit", 0)])
def test_a_login_called_culprit_is_neither_used_nor_deleted(tmp_path, action, home, status):
    program(tmp_path, "getent", f"echo culprit:x:1000:1000::{home}:/bin/bash")
    path = f"PATH={tmp_path}:/usr/bin:/bin"
    done = run("env", path, FOLDER / "install.sh", "--dry-run", *action)
    assert (done.returncode, "culprit is taken" in done.stderr) == (status, bool(status))


def test_a_dry_run_names_every_file_that_is_shipped():
    done = run("bash", FOLDER / "install.sh", "--dry-run", "--reader=mfrc522", "--no-lamps")
    assert done.returncode == 0, done.stderr
    assert "with the mfrc522 package" in done.stdout
    places = re.search(r"Would: Give .* install: (.*)", done.stdout)[1].split()
    shipped = {file.name for file in FOLDER.iterdir()} - {"install.sh", "program-files"}
    assert len(places) == len(shipped)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--lamps"], "--lamps is not an option"),
        (["--reader"], "--reader needs a value"),
        (["--reader", "--no-lamps"], "--reader needs a value"),
        (["--reader", "banana"], "--reader banana is not a reader"),
        (["--reader=serial:/dev/ttyUSB0"], "--reader serial:/dev/ttyUSB0 is not a reader"),
        (["--update-key"], "--update-key needs the public half"),
        (["--update-key=README.md"], "--update-key needs the public half"),
        (["--sound", "a card"], "--sound needs a card's name"),
    ],
)
def test_a_bad_option_is_named_before_any_step(options, cause):
    done = run("bash", FOLDER / "install.sh", "--dry-run", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@needs("getconf")
@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_installer_knows_every_serial_protocol(protocol):
    reader = f"serial:/dev/serial/by-path/usb-0:1.2:{protocol}:9600"
    assert reader in run("bash", FOLDER / "install.sh", "--dry-run", "--reader", reader).stdout
