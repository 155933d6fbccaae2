"""Brings the settings back from a backup when both the file and its copy are empty."""

from contextlib import suppress
from pathlib import Path

from culprit import durable
from culprit.settings import file
from culprit.store import recovery
from culprit.text.message import Message, say


def spare_content(data: Path, settings: Path) -> bytes | None:
    """The last backup's settings, if the table needs them."""
    if not file.is_lost(settings):
        return None
    held = (it.settings for _, it in recovery.good_backups(data) if it.settings)
    return next((it for it in held if not durable.is_blank(it)), None)


def rescue(data: Path, settings: Path) -> Message | None:
    """Gives what the owner must be told, if anything was done."""
    if content := spare_content(data, settings):
        with suppress(OSError), durable.editing(settings):
            durable.write_with_copy(settings / file.NAME, content)
            return say("store-settings-back")
    return None
