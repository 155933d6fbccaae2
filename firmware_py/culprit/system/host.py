"""The computer below the service: its files and its commands. Tests put another in its place."""

import fcntl
import logging
import subprocess
import time
from pathlib import Path
from typing import IO

from culprit.errors import InputError
from culprit.text.message import say

log = logging.getLogger(__name__)

_ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LC_ALL": "C.UTF-8"}


class Failed(InputError):
    def __init__(self, program: str, cause: str) -> None:
        super().__init__(say("system-command-failed", program=program, cause=cause))
        self.cause = cause


class Host:
    def __init__(self, root: Path, user: int, group: int) -> None:
        self.root, self.user, self.group = root, user, group
        self.program = root / "opt/culprit"
        self.boot_partition = root / "boot/firmware"
        self.data = root / "var/lib/culprit"
        self.state = root / "var/lib/culprit-system"

    def run(self, *command: str | Path, seconds: float = 90, stdin: IO[bytes] | None = None) -> str:
        program = Path(command[0]).name
        try:
            done = subprocess.run(
                command,
                stdin=stdin or subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                env=_ENVIRONMENT,
                timeout=seconds,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Failed(program, str(error)) from None
        if done.returncode:
            log.warning("%s ended with status %d: %s", program, done.returncode, done.stderr)
            lines = [it for it in done.stderr.splitlines() if it and not it.startswith("Hint:")]
            raise Failed(program, lines[-1] if lines else str(done.returncode))
        return done.stdout

    def control(self, device: str, request: int, argument: bytes) -> None:
        with (self.root / "dev" / device).open("rb", buffering=0) as file:
            fcntl.ioctl(file, request, argument)

    def now(self) -> float:
        return time.monotonic()

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)
