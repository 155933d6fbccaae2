"""Moves the sound card that the installer of releases 1 and 2 chose into `sound.output`.

The table does this itself, because an update from a file never runs the installer.
"""

import logging
import re
from pathlib import Path

from culprit import durable
from culprit.errors import InputError
from culprit.kernel_files import read_text
from culprit.settings import file

log = logging.getLogger(__name__)

INSTALLERS_FILE = Path("/etc/default/culprit")
# The table cannot change root's file, so it notes here that it has looked at it.
_DONE = "sound-carried-over"


def carry_over(folder: Path, installers_file: Path = INSTALLERS_FILE) -> None:
    """Happens once, and never replaces a card that the owner chose."""
    cards = re.findall(r"""(?m)^ALSA_CARD=["']?([\w-]+)""", read_text(installers_file))
    if not cards or (folder / _DONE).exists():
        return
    try:
        if file.load(folder).settings.sound.output == "auto":
            file.change(folder, "sound.output", cards[-1])
        durable.write(folder / _DONE, b"")
    except (InputError, OSError) as error:
        log.warning("The sound card in %s was not carried over: %s", installers_file, error)
