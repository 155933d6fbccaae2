"""What is done to a stopped table: changing to a new version or back, and wiping it.

The step that is due is on disk before it starts, and may be done twice. So after a power cut
`culprit-changeover.service` just does it again, before the table starts. It runs from the link
`good`, which names the last version that came up, while the table runs from `current`.
"""

import logging
import os
import shutil
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from culprit import durable
from culprit.errors import InputError
from culprit.system import imager, wifi
from culprit.system.host import Failed, Host
from culprit.system.protocol import FIRST_START, Outcome, OutcomeState
from culprit.text.message import say

log = logging.getLogger(__name__)

UNITS = ("culprit.service", "culprit-web.service", "culprit-bridge.service")
# Longer than the watchdog waits, so that a table which hangs at once is caught too.
STEADY_SECONDS = 45
_PATIENCE_SECONDS = 300
_MOST_RESTARTS = 3
# A version that hangs the whole computer looks just like a power cut.
MOST_TRIES = 3


class _Update(Struct, frozen=True, tag="update"):
    step: Literal["copy", "try", "keep", "undo"]
    old: str
    new: str
    outcome: Outcome
    tries: int = 0


class _Wipe(Struct, frozen=True, tag="wipe"):
    settings: str


def is_underway(host: Host) -> bool:
    return _due(host).exists()


def begin_update(host: Host, build: Path, attempt: Outcome) -> None:
    _begin(host, _Update("copy", (host.program / "current").resolve().name, build.name, attempt))


def begin_wipe(host: Host, settings: str) -> None:
    if is_underway(host):
        raise InputError(say("system-update-underway"))
    _begin(host, _Wipe(settings))


def note(host: Host, attempt: Outcome, state: OutcomeState) -> None:
    durable.write(host.state / "outcome.json", msgspec.json.encode(replace(attempt, state=state)))


def last_outcome(host: Host) -> Outcome | None:
    try:
        return msgspec.json.decode((host.state / "outcome.json").read_bytes(), type=Outcome)
    except FileNotFoundError:
        return None


def drop_unused_builds(host: Host) -> None:
    used = {(host.program / link).resolve().name for link in ("current", "good")}
    for build in host.program.glob("build-*"):
        if build.name not in used:
            shutil.rmtree(build)


def finish(host: Host, let_start: Callable[[], None]) -> None:
    """systemd holds the table back until `let_start` is called."""
    while is_underway(host):
        due = msgspec.json.decode(_due(host).read_bytes(), type=_Update | _Wipe)
        if isinstance(due, _Wipe):
            _wipe(host, due.settings)
            return
        log.info("Update to %s: %s", due.outcome.version, due.step)
        if due.step == "copy":
            _store(host, _copy(host, due))
        elif due.step == "try":
            _store(host, _try(host, due, let_start))
        elif due.step == "keep":
            _keep(host, due)
        else:
            _undo(host, due)
    let_start()
    host.run("systemctl", "start", "--no-block", *UNITS)
    drop_unused_builds(host)


def _copy(host: Host, update: _Update) -> _Update:
    _stop(host)
    before, draft = host.state / "before", host.state / "before.draft"
    _remove(before, draft)
    try:
        host.run("cp", "--archive", host.data, draft, seconds=_PATIENCE_SECONDS)
        host.run("sync", seconds=_PATIENCE_SECONDS)
    except Failed:
        _remove(draft)
        return _giving_up(update, "failed")
    _move(draft, before)
    return replace(update, step="try")


def _try(host: Host, update: _Update, let_start: Callable[[], None]) -> _Update:
    if update.tries >= MOST_TRIES:
        return _giving_up(update, "interrupted")
    _store(host, replace(update, tries=update.tries + 1))
    note(host, update.outcome, "trying")
    try:
        _change_to(host, update.new)
        let_start()
        host.run("systemctl", "start", "--no-block", *UNITS)
        if _comes_up(host):
            return replace(update, step="keep")
    except (Failed, OSError):
        log.exception("The new version could not be started")
    return _giving_up(update, "failed")


def _comes_up(host: Host) -> bool:
    began = steady_since = host.now()
    seen: set[str] = set()
    while (now := host.now()) < began + _PATIENCE_SECONDS:
        processes = set(host.run("systemctl", "show", "--value", "-p", "MainPID", *UNITS).split())
        if "0" in processes or not processes <= seen or not _answers(host):
            steady_since = now
        seen |= processes - {"0"}
        if len(seen) >= len(UNITS) + _MOST_RESTARTS:
            return False
        if now - steady_since >= STEADY_SECONDS:
            return True
        host.wait(1)
    return False


def _answers(host: Host) -> bool:
    """The table serves its socket only once it has a screen, and has opened its store."""
    with suppress(OSError), socket.socket(socket.AF_UNIX) as line:
        line.settimeout(10)
        line.connect(str(host.data / "table.sock"))
        return bool(line.recv(1))
    return False


def _giving_up(update: _Update, why: OutcomeState) -> _Update:
    return replace(update, step="undo", outcome=replace(update.outcome, state=why))


def _keep(host: Host, update: _Update) -> None:
    _point(host, "good", update.new)
    note(host, update.outcome, "installed")
    _end(host)
    # The old version's, which would otherwise go on until it is idle.
    host.run("systemctl", "try-restart", "--no-block", "culprit-system.service")


def _undo(host: Host, update: _Update) -> None:
    _stop(host)
    if (before := host.state / "before").exists():
        _remove(host.data)
        _move(before, host.data)
    _change_to(host, update.old)
    note(host, update.outcome, update.outcome.state)
    _end(host)


def _wipe(host: Host, settings: str) -> None:
    _stop(host)
    with suppress(Failed):  # a table may have no NetworkManager
        wifi.forget(host)
    with suppress(Failed):
        host.run("journalctl", "--relinquish-var")
    root = host.root
    _remove(
        host.data,
        root / wifi.PROFILE,
        root / wifi.COUNTRY,
        root / wifi.NO_WPA3,
        *imager.forget(host),
        root / "var/cache/culprit",
        *(it for it in host.state.iterdir() if it != _due(host)),
        *(it for it in root.glob("var/lib/NetworkManager/*") if it.suffix != ".state"),
        *root.glob("var/log/journal/*"),
        root / "var/lib/dbus/machine-id",
    )
    # Empty, it is made anew at boot. Missing, it would also turn on every unit.
    (root / "etc/machine-id").write_bytes(b"")
    host.data.mkdir(mode=0o750)
    (host.data / "settings.toml").write_text(settings, encoding="utf-8")
    (host.data / FIRST_START).touch()
    for path in (*host.data.iterdir(), host.data):
        os.chown(path, host.user, host.group)
    host.run("sync")
    _end(host)
    host.run("systemctl", "reboot")


def _change_to(host: Host, build: str) -> None:
    """A version brings its own units, since it may need another sandbox."""
    _point(host, "current", build)
    for unit in UNITS:
        own = host.program / build / "systemd" / unit
        durable.write(host.root / "etc/systemd/system" / unit, own.read_bytes())
    host.run("systemctl", "daemon-reload")


def _point(host: Host, link: str, build: str) -> None:
    draft = host.program / "next"
    draft.unlink(missing_ok=True)
    draft.symlink_to(host.program / build)
    _move(draft, host.program / link)


def _begin(host: Host, due: _Update | _Wipe) -> None:
    _remove(host.state / "before")
    host.run("sync")
    _store(host, due)
    host.run("systemctl", "restart", "--no-block", "culprit-changeover.service")


def _end(host: Host) -> None:
    _due(host).unlink()
    durable.sync(host.state)
    _remove(host.state / "before")


def _stop(host: Host) -> None:
    host.run("systemctl", "stop", *UNITS, seconds=_PATIENCE_SECONDS)


def _store(host: Host, due: _Update | _Wipe) -> None:
    durable.write(_due(host), msgspec.json.encode(due))


def _due(host: Host) -> Path:
    return host.state / "underway.json"


def _move(source: Path, target: Path) -> None:
    source.replace(target)
    durable.sync(target.parent)


def _remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
