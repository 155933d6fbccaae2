"""Putting the kit on the table's stick, for an owner who has no phone or command line to hand."""

import logging
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from culprit.api.machine import SaveKit
from culprit.errors import InputError
from culprit.features.machine.sticks import UsbSticks
from culprit.features.party.language import Language
from culprit.features.settings import LiveSettings
from culprit.table.calls import Call, Task
from culprit.text.message import say

log = logging.getLogger(__name__)

_LONGEST_SECONDS = 900


class KitOnStick:
    def __init__(self, sticks: UsbSticks, settings: LiveSettings, language: Language) -> None:
        self._sticks, self._settings, self._language = sticks, settings, language
        self._is_busy = False

    @SaveKit.handler
    def save(self, call: Call, command: SaveKit) -> Task[str]:
        if self._is_busy:
            raise InputError(say("stick-kit-busy"))
        self._sticks.own()  # refuses now, and not after a minute's work
        options = ["--paper", command.paper, "--language", self._language.now]
        options += ["--offset", *map(str, self._settings.now.kit.offset)]
        options += ["--only", command.part] * (command.part != "kit")
        self._is_busy = True
        try:
            pdf = yield from call.in_background(lambda: _make(options))
        finally:
            self._is_busy = False
        return (yield from self._sticks.write_file(call, f"culprit-{command.part}.pdf", pdf))


def _make(options: list[str]) -> bytes:
    """In a process of its own, since a busy thread would hold up the buzzers and the reader."""
    with TemporaryDirectory() as folder:
        pdf = Path(folder) / "kit.pdf"
        command = [sys.executable, "-m", "culprit", "print", str(pdf), *options]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_LONGEST_SECONDS)
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            log.error("The kit was not made: %s %s", error, error.stderr)
            raise InputError(say("table-failed")) from None
        return pdf.read_bytes()
