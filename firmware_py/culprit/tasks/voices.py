"""Voices that the owner adds, one for a language."""

import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from culprit import durable
from culprit.errors import InputError
from culprit.games.commands import command
from culprit.games.pets.cards import PETS
from culprit.store.backups.archive import unzip
from culprit.table.calls import Task
from culprit.table.table import Call
from culprit.tasks.backups import BackupTasks, UploadId
from culprit.text.languages import language_codes
from culprit.text.message import say
from culprit.text.speech import LANGUAGE_ENTRY, added_voice

_MOST_CLIPS, _LARGEST_CLIP, _LARGEST_VOICE = 1000, 1_000_000, 50_000_000


class VoiceTasks:
    def __init__(self, data: Path | None, backups: BackupTasks) -> None:
        self._data, self._backups = data, backups

    @command("voices", "owner", is_query=True)
    def voices(self, call: Call) -> list[str]:
        """The languages that have an added voice."""
        data = self._data
        return [code for code in language_codes() if data and added_voice(data, code).exists()]

    @command("add-voice", "owner")
    def add_voice(self, call: Call, upload: UploadId) -> Task:
        path = self._backups.incoming(upload)

        def add() -> None:
            try:
                place = added_voice(path.parent.parent, _language_of(path))
                durable.make_folder(place.parent)
                durable.write(place, path.read_bytes())
            finally:
                path.unlink(missing_ok=True)

        return _changing(call, add)

    @command("remove-voice", "owner")
    def remove_voice(self, call: Call, language: str) -> Task:
        if self._data is None or language not in self.voices(call):
            raise InputError(say("voices-none", language=language[:20]))
        return _changing(call, added_voice(self._data, language).unlink)


def _changing(call: Call, change: Callable[[], None]) -> Task:
    yield from call.kept(call.table.store.run(change))
    call.table.voices_revision += 1
    call.table.changes += 1


def _language_of(path: Path) -> str:
    """The whole file is checked, so that no race finds its call missing."""
    try:
        with zipfile.ZipFile(path) as voice:
            sizes = [entry.file_size for entry in voice.infolist()]
            if (
                len(sizes) > _MOST_CLIPS
                or max(sizes) > _LARGEST_CLIP
                or sum(sizes) > _LARGEST_VOICE
            ):
                raise InputError(say("voices-too-large"))
            language = unzip(voice, LANGUAGE_ENTRY).decode().strip()
            calls = {f"voice/{pet}.ogg" for pet in PETS}
            for name in sorted({*voice.namelist(), *calls} - {LANGUAGE_ENTRY}):
                if name not in voice.namelist() or not unzip(voice, name).startswith(b"OggS"):
                    raise InputError(say("voices-bad-clip", name=name[:60]))
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, RuntimeError, EOFError):
        raise InputError(say("voices-not-one")) from None
    if language not in language_codes():
        raise InputError(say("voices-other-language", language=language[:20]))
    return language
