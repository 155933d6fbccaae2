import itertools
import os
import shutil

import pytest

from culprit import durable
from culprit.errors import InputError
from culprit.system import changeover, updates
from culprit.system.protocol import News
from tests.support.pretend_pi import PretendPi

pytestmark = pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs ssh-keygen")


class PowerCut(BaseException):
    pass


@pytest.fixture(autouse=True)
def table(monkeypatch):
    """It answers while it runs, and version 2.0 migrates its data as it starts."""

    def answers(pi):
        if pi.version == "2.0":
            (pi.data / "scores").write_text("migrated")
            (pi.data / "new file").touch()
        return pi.table_runs

    monkeypatch.setattr(changeover, "_answers", answers)


def begin(pi):
    (pi.data / "scores").write_text("old")
    pi.system.install_update(pi.system.check_update(pi.update_file("2.0")).digest)


def state(pi):
    """The program, its unit, its data and what the owner is told."""
    unit = (pi.root / "etc/systemd/system/culprit.service").read_text()
    data = {it.name: it.read_text() for it in pi.data.iterdir()}
    assert pi.table_runs and not changeover.is_underway(pi)
    assert (pi.program / "good").resolve() == (pi.program / "current").resolve()
    assert len(list(pi.program.glob("build-*"))) == 1
    return pi.version, unit, data, pi.system.last_update().state


NEW = "2.0", "2.0", {"scores": "migrated", "new file": ""}, "installed"
OLD = "1.0.0", "1.0.0", {"scores": "old"}, "failed"


def finish(pi):
    changeover.finish(pi, lambda: None)


def test_what_was_checked_is_what_is_installed(pi):
    assert pi.system.last_update() is None
    path = pi.update_file("1.10")
    update = pi.system.check_update(path)
    assert (update.version, update.installed) == ("1.10", "1.0.0")
    path.unlink()
    with pytest.raises(InputError, match="Choose the update file again"):
        pi.system.install_update("0" * 64)
    pi.system.install_update(update.digest)
    with pytest.raises(InputError, match="still finishing"):
        pi.system.wipe("")
    finish(pi)
    assert pi.version == "1.10"


CHANGELOG = """# Changes

## 1.10.0

### Games

- A **new** twist, with [its rules](docs/playing.md)
  on a second line.
- `culprit say` speaks.

## 1.9.0
Only mends.

## 1.0

- Known already.
"""


def test_a_table_that_skips_a_version_is_told_all_that_it_gains(pi):
    update = pi.system.check_update(pi.update_file("1.10.0", changelog=CHANGELOG))
    assert update.news == (
        News("1.10.0", "Games", "A new twist, with its rules on a second line."),
        News("1.10.0", "Games", "culprit say speaks."),
        News("1.9.0", "", "Only mends."),
    )
    assert pi.system.check_update(pi.update_file("1.10.0")).news == ()


def test_news_that_was_changed_after_signing_is_never_shown(pi):
    path = pi.update_file("1.10.0", changelog=CHANGELOG)
    path.write_bytes(path.read_bytes().replace(b"Only mends", b"Only bends"))
    with pytest.raises(InputError, match="damaged"):
        pi.system.check_update(path)


def test_a_file_that_is_not_the_makers_is_refused(pi):
    def refusal(path):
        with pytest.raises(InputError) as refused:
            pi.system.check_update(path)
        assert list(pi.state.iterdir()) == []
        return str(refused.value)

    assert "does not come from the maker" in refusal(pi.update_file("2.0", key="stranger"))
    assert "already has 1.0.0" in refusal(pi.update_file("1.0"))
    assert "already has 1.0.0" in refusal(pi.update_file("0.9"))
    path = pi.update_file("2.0")
    whole = path.read_bytes()
    for damaged in (whole[:-1], whole + b"\0", whole.replace(b"2.0", b"3.0")):
        path.write_bytes(damaged)
        assert "damaged" in refusal(path)
    path.write_bytes(b"holiday")
    assert "not an update" in refusal(path)
    os.mkfifo(pi.root / "pipe")
    assert "not an update" in refusal(pi.root / "pipe")
    assert "cannot be read" in refusal(pi.root / "missing")
    path.write_bytes(whole)
    (pi.root / updates.KEY).unlink()
    assert "without a key" in refusal(path)


def test_a_build_that_fails_never_stops_the_table(pi):
    pi.failing.add("pip")
    with pytest.raises(InputError, match="pip failed"):
        begin(pi)
    assert not [it for it in pi.commands if it[0] == "systemctl"]
    assert [it.name for it in pi.program.glob("build-*")] == ["build-first"]
    assert pi.system.last_update().state == "failed"


def test_with_no_room_to_copy_the_data_the_old_version_stays(pi):
    begin(pi)
    pi.failing.add("cp")
    finish(pi)
    assert state(pi) == OLD


def test_a_version_that_runs_but_never_answers_is_undone(pi, monkeypatch):
    begin(pi)
    monkeypatch.setattr(changeover, "_answers", lambda pi: False)
    finish(pi)
    assert state(pi) == OLD


def test_a_version_that_takes_the_computer_down_is_given_up(pi, monkeypatch):
    def hang(seconds):
        raise PowerCut

    begin(pi)
    monkeypatch.setattr(pi, "wait", hang)
    for _ in range(changeover.MOST_TRIES):
        with pytest.raises(PowerCut):
            finish(pi)
        assert pi.system.last_update().state == "trying"
    finish(pi)
    assert state(pi) == (*OLD[:3], "interrupted")


def cut_short(pi, steps, monkeypatch):
    """Ends the changeover at one of its commands or flushes. Says whether it got that far."""
    count = itertools.count()

    def mortal(call):
        def wrapped(*words, **more):
            if "show" not in words and next(count) == steps:
                raise PowerCut
            return call(*words, **more)

        return wrapped

    with monkeypatch.context() as patch:
        patch.setattr(pi, "run", mortal(pi.run))
        patch.setattr(durable, "sync", mortal(lambda path: None))
        try:
            finish(pi)
        except PowerCut:
            return True
    return False


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.sweep
def test_a_cut_at_any_step_leaves_one_version_with_its_own_data(tmp_path, monkeypatch, crashes):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for steps in itertools.count():
        with PretendPi(tmp_path / str(steps)) as pi:
            pi.crashing = {"2.0"} if crashes else set()
            begin(pi)
            was_cut = cut_short(pi, steps, monkeypatch)

            def let_start(pi=pi):
                assert pi.version == "2.0" or (pi.data / "scores").read_text() == "old"

            changeover.finish(pi, let_start)
            assert state(pi) == (OLD if crashes else NEW), steps
        if not was_cut:
            break
    assert steps > 20


IMAGERS = (
    *(f"boot/firmware/{it}" for it in ("network-config", "user-data", "firstrun.sh")),
    "etc/netplan/50-cloud-init.yaml",
    "var/lib/cloud/instances/rpi-imager-1/network-config.json",
    "var/log/cloud-init.log",
)


def test_a_wipe_leaves_nothing_of_the_owners_wherever_it_is_cut(tmp_path, monkeypatch):
    for steps in itertools.count():
        with PretendPi(tmp_path / str(steps)) as pi:
            pi.networks["Cafe"] = "secret password"
            pi.system.set_country("FR")
            own = pi.system.make_network("Table").password
            pi.system.join("Cafe", "secret password")
            for place in (
                "etc/machine-id",
                "var/lib/culprit/bridge/members.json",
                "var/lib/culprit/settings.toml",
                "var/lib/NetworkManager/secret_key",
                "var/log/journal/1/system.journal",
            ):
                pi.lay(place, "secret")
            for place in IMAGERS:
                pi.lay(place, "wifis: secret")
            pi.lay("etc/netplan/cable.yaml", "ethernets:")
            pi.lay("etc/cloud/cloud.cfg", "")
            pi.lay("boot/firmware/cmdline.txt", "rootwait cfg80211.ieee80211_regdom=DE quiet\n")
            pi.system.wipe("[hardware]\n")
            was_cut = cut_short(pi, steps, monkeypatch)
            finish(pi)
            left = "".join(it.read_text() for it in pi.root.rglob("*") if it.is_file())
            assert "secret" not in left and own not in left
            assert [it.read_text() for it in pi.boot_partition.iterdir()] == ["rootwait quiet\n"]
            for kept in ("etc/netplan/cable.yaml", "etc/cloud/cloud-init.disabled"):
                assert (pi.root / kept).exists()
            data = {it.name: it.read_text() for it in pi.data.iterdir()}
            assert data == {"settings.toml": "[hardware]\n", "first-start": ""}
            assert (pi.system.wifi().mode, pi.system.wifi().country) == ("off", "")
        if not was_cut:
            break
    assert steps > 5 and ("systemctl", "reboot") in pi.commands
